// The part of the catalog format that tells what a server really does. chain.check and chain.tool read none of it.
import {
  ANYTHING,
  BOOLEAN,
  either,
  integer,
  LIST,
  listOf,
  mapOf,
  number,
  oneOf,
  RecordShape,
  record,
  Shape,
  TEXT,
  TEXTS,
} from "../shape";

const VALUES_BY_PARAMETER = mapOf(LIST);
const BITS = integer().atLeast(8).atMost(64);
const MATCH = oneOf(["exact", "any-case", "trimmed"]);

/** A fact that holds only for some of a step's parameters. */
function guarded(): RecordShape {
  return record().optional("if", VALUES_BY_PARAMETER).optional("unless", VALUES_BY_PARAMETER);
}

const RULE = guarded()
  .optional("match", MATCH)
  .optional("values", LIST)
  .optional("min", number())
  .optional("max", number())
  .optional("multipleOf", integer().atLeast(1).atMost(i32.MAX_VALUE))
  .optional("type", oneOf(["integer", "number"]))
  .optional("units", TEXTS)
  .optional("characters", TEXT)
  .optional("holding", TEXT)
  .optional("means", TEXT)
  .optional("ignored", BOOLEAN)
  .optional("json", listOf(oneOf(["list", "object"])));

export function withParameterFacts(parameter: RecordShape): RecordShape {
  return parameter
    .optional("needed", either(BOOLEAN, guarded()))
    .optional("enforced", either(MATCH, either(RULE, listOf(RULE))))
    .optional("mayBeEmpty", BOOLEAN)
    .optional("readAs", oneOf(["string", "integer", "number", "boolean"]))
    .optional("integerBits", BITS)
    .optional("assumed", ANYTHING)
    .optional("offer", ANYTHING)
    .optional("ignoresText", BOOLEAN)
    .optional("secret", BOOLEAN)
    .optional("editorWrites", oneOf(["percent", "iso-date"]));
}

const CAVEAT = guarded()
  .optional("without", TEXT)
  .optional("after", TEXT)
  .optional("content", TEXT)
  .optional("setup", TEXT)
  .optional("idle", TEXT);

export function withOperationFacts(declaration: RecordShape): RecordShape {
  return declaration
    .optional("observed", BOOLEAN)
    .optional("takes", TEXTS)
    .optional("refuses", TEXTS)
    .optional("gathers", BOOLEAN)
    .optional("gives", listOf(TEXT).atLeast(1))
    .optional("givesIf", listOf(guarded().required("gives", listOf(TEXT).atLeast(1))))
    .optional("partial", BOOLEAN)
    .optional("locks", record().required("password", TEXT).optional("owner", TEXT))
    .optional("unlocks", TEXT)
    .optional("takesLocked", BOOLEAN)
    .optional("keepsLock", BOOLEAN)
    .optional("refusesRestricted", either(BOOLEAN, guarded().optional("by", VALUES_BY_PARAMETER)))
    .optional("needsOneOf", listOf(TEXT).atLeast(1))
    .optional("refusesEmpty", TEXTS)
    .optional("caveats", listOf(CAVEAT))
    .optional("scanned", BOOLEAN);
}

const BINDING = record()
  .optional("trueWords", TEXTS)
  .optional("falseWords", TEXTS)
  .optional("integerBits", BITS)
  .optional("firstOfList", BOOLEAN)
  .optional("sendsText", BOOLEAN);

const FOLDER_SCANNING = record()
  .optional("suffix", TEXT)
  .optional("signs", TEXTS)
  .optional("needs", mapOf(TEXT))
  .optional("distinctBy", mapOf(TEXT));

export const SERVER: Shape = record()
  .optional("version", TEXT)
  .optional("callable", TEXTS)
  .optional("exactNames", BOOLEAN)
  .optional("needsParameters", BOOLEAN)
  .optional("binding", BINDING)
  .optional("archive", TEXT)
  .optional("unpacks", oneOf(["always", "maybe"]))
  .optional("parts", mapOf(listOf(TEXT).atLeast(1)))
  .optional("folderScanning", FOLDER_SCANNING)
  .optional("idleParameters", TEXTS);
