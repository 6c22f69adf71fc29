// The catalog format.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import {
  ANYTHING,
  BOOLEAN,
  either,
  integer,
  LIST,
  listOf,
  mapOf,
  number,
  OBJECT,
  oneOf,
  RecordShape,
  record,
  reportMissing,
  Shape,
  TEXT,
  TEXTS,
  text,
  Unknown,
} from "../shape";
import { SERVER, withOperationFacts, withParameterFacts } from "./facts-shape";
import { ARITY_NAMES } from "./model";

export const CATALOG_VERSION = 1;

/** In the order of the choices of `PARAMETER_TYPE`. */
export enum ParameterType {
  String,
  Integer,
  Number,
  Boolean,
  File,
  Object,
}

export const PARAMETER_TYPE = oneOf(["string", "integer", "number", "boolean", "file", "object"]);
export const ARITY = oneOf(ARITY_NAMES);

/** Stirling adds keys to its declarations from time to time, so only a near miss is refused. */
function fields(): RecordShape {
  return record(Unknown.RefusedIfMisspelt).nullable();
}

export function isTextMember(object: Value, name: string): bool {
  const member = object.get(name);
  return member != null && member.kind == Kind.String;
}

const NAME = text(1);
const CONDITIONS = listOf(
  fields()
    .required("param", TEXT)
    .required("matches", LIST)
    .optional("default", ANYTHING)
    .optional("paramDefault", ANYTHING),
);
const CASE = fields().required("when", CONDITIONS).required("produces", NAME).required("arity", ARITY);

/** These are ours alone, so an unknown one, such as JSON Schema's `enum`, is a check that would never be made. */
const PARAMETER = withParameterFacts(record().nullable())
  .optional("description", TEXT)
  .optional("type", PARAMETER_TYPE)
  .optional("list", BOOLEAN)
  .optional("required", BOOLEAN)
  .optional("default", ANYTHING)
  .optional("values", LIST)
  .optional("min", number())
  .optional("max", number())
  .optional("exclusiveMin", BOOLEAN)
  .optional("exclusiveMax", BOOLEAN);

const DECLARING_FIELDS = ["accepts", "produces", "arity"];

/** An operation is declared in full or not at all. */
function demandWholeDeclaration(declaration: Value, diagnostics: Diagnostics): void {
  const saysMore = declaration.get("parameters") != null || declaration.get("takes") != null;
  let isDeclared = (declaration.count > 0 && !saysMore) || declaration.given("cases") != null;
  for (let i = 0; i < DECLARING_FIELDS.length; i++) if (declaration.given(DECLARING_FIELDS[i])) isDeclared = true;
  for (let i = 0; isDeclared && i < DECLARING_FIELDS.length; i++) {
    if (!declaration.given(DECLARING_FIELDS[i])) reportMissing(diagnostics, declaration, Text.of(DECLARING_FIELDS[i]));
  }
}

export const DECLARATION: Shape = withOperationFacts(fields())
  .optional("accepts", listOf(NAME))
  .optional("produces", NAME)
  .optional("arity", ARITY)
  .optional("cases", listOf(CASE))
  .optional("inputExtensions", TEXTS)
  .optional("parameters", mapOf(PARAMETER))
  .optional("otherParameters", PARAMETER)
  .rule(demandWholeDeclaration);

export const OPERATIONS: Shape = mapOf(DECLARATION);

const COPY = record()
  .required("from", TEXT)
  .optional("has", TEXT)
  .optional("each", TEXT)
  .optional("join", TEXT)
  .optional("append", TEXT)
  .optional("json", BOOLEAN);

const ROUTE = fields()
  .optional("when", CONDITIONS)
  .required("operation", NAME)
  .optional("sets", OBJECT)
  .optional("copies", mapOf(either(TEXT, COPY)));

const EDITOR = fields()
  .required("tools", mapOf(either(NAME, listOf(ROUTE))))
  .optional("ownParameters", mapOf(TEXTS))
  .optional("browserOnly", TEXTS)
  .optional("notAutomatable", TEXTS);

const FILES = fields()
  .optional("markers", TEXTS)
  .optional("encryptedFormat", NAME)
  .optional("mimeTypes", mapOf(NAME))
  .optional("extensionAliases", mapOf(NAME));

function demandKnownVersion(version: Value, diagnostics: Diagnostics): void {
  if (version.is(CATALOG_VERSION.toString())) return;
  const message = `This release reads catalogs of version ${CATALOG_VERSION}. Upgrade Samewise`;
  diagnostics.error(Code.BAD_VALUE, message).at(version).reason("version");
}

export const CATALOG: Shape = fields()
  .optional("samewiseCatalog", integer().rule(demandKnownVersion))
  .optional("asOf", TEXT)
  .optional("formats", mapOf(TEXTS))
  .optional("files", FILES)
  .required("operations", OPERATIONS)
  .optional("server", SERVER)
  .optional("editor", EDITOR);
