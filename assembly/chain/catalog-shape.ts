// The catalog format.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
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

const NAME = text(1);
const CONDITIONS = listOf(fields().required("param", TEXT).required("matches", LIST).optional("default", ANYTHING));
const CASE = fields().required("when", CONDITIONS).required("produces", NAME).required("arity", ARITY);

/** These are ours alone, so an unknown one, such as JSON Schema's `enum`, is a check that would never be made. */
const PARAMETER = record()
  .nullable()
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
  let isDeclared = (declaration.count > 0 && !declaration.get("parameters")) || declaration.given("cases") != null;
  for (let i = 0; i < DECLARING_FIELDS.length; i++) if (declaration.given(DECLARING_FIELDS[i])) isDeclared = true;
  for (let i = 0; isDeclared && i < DECLARING_FIELDS.length; i++) {
    if (!declaration.given(DECLARING_FIELDS[i])) reportMissing(diagnostics, declaration, Text.of(DECLARING_FIELDS[i]));
  }
}

export const DECLARATION: Shape = fields()
  .optional("accepts", listOf(NAME))
  .optional("produces", NAME)
  .optional("arity", ARITY)
  .optional("cases", listOf(CASE))
  .optional("inputExtensions", TEXTS)
  .optional("parameters", mapOf(PARAMETER))
  .rule(demandWholeDeclaration);

export const OPERATIONS: Shape = mapOf(DECLARATION);

const ROUTE = fields()
  .optional("when", CONDITIONS)
  .required("operation", NAME)
  .optional("sets", OBJECT)
  .optional("copies", mapOf(TEXT));

const EDITOR = fields()
  .required("tools", mapOf(either(NAME, listOf(ROUTE))))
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
  .optional("editor", EDITOR);
