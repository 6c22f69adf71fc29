// Turns an OpenAPI 3 description into a catalog's data.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { OBJECT, record, Unknown } from "../shape";
import { BUILT_IN } from "./built-in";
import { isMarker } from "./files";
import { copyMember, SchemaReader } from "./openapi-schema";

const DECLARATION_KEY = "x-stirling-io";
const DECLARED_FIELDS = ["accepts", "produces", "arity", "cases", "inputExtensions"];
const DESCRIPTION = record(Unknown.Ignored).required("paths", OBJECT);

export function isOpenApi(data: Value): bool {
  const version = data.get("openapi") ? data.get("openapi") : data.get("swagger");
  return version != null && !version.isCollection;
}

/** The operations are the paths that take a POST. Their declarations keep their places in the description. */
export function importOpenApi(description: Value, diagnostics: Diagnostics): Value | null {
  const version = description.get("openapi");
  if (!version || !version.startsWith("3")) {
    diagnostics
      .error(Code.BAD_VALUE, "Only OpenAPI 3 can be read. Convert this description")
      .at(version ? version : description.field("swagger"))
      .reason("version");
    return null;
  }
  if (!DESCRIPTION.check(description, diagnostics)) return null;
  const reader = new SchemaReader(description, diagnostics);
  const paths = description.field("paths");
  const operations = Value.create(Kind.Object);
  for (let i = 0; i < paths.count; i++) {
    const name = paths.at(i).key!;
    const path = reader.follow(paths.at(i));
    const post = path ? path.get("post") : null;
    if (!post) continue;
    const declaration = declarationOf(name, post);
    reader.isIncomplete = false;
    const parameters = parametersOf(reader, path!, post);
    if (!reader.isIncomplete) declaration.set("parameters", parameters);
    operations.put(name, declaration);
  }
  const data = Value.create(Kind.Object);
  data.set("formats", formatsOf(description, operations));
  data.set("operations", operations);
  return data;
}

function declarationOf(name: Text, post: Value): Value {
  const own = post.given(DECLARATION_KEY);
  const given = own ? own : BUILT_IN.data.field("operations").find(name);
  const declaration = Value.create(Kind.Object);
  if (own) declaration.withSpan(own.source, own.start, own.end);
  for (let i = 0; given && i < DECLARED_FIELDS.length; i++) {
    copyMember(declaration, DECLARED_FIELDS[i], given.given(DECLARED_FIELDS[i]));
  }
  return declaration;
}

function parametersOf(reader: SchemaReader, path: Value, post: Value): Value {
  const all = Value.create(Kind.Object);
  const body = reader.follow(post.get("requestBody"));
  const schema = body ? bodySchema(body) : null;
  if (schema) reader.addProperties(all, schema);
  addQuery(reader, all, post.get("parameters"));
  addQuery(reader, all, path.get("parameters"));
  const parameters = Value.create(Kind.Object);
  for (let i = 0; i < all.count; i++) {
    if (!isMarker(BUILT_IN, all.at(i).key!)) parameters.put(all.at(i).key!, all.at(i).share());
  }
  return parameters;
}

/** A pipeline sends forms, so their schema is preferred. */
function bodySchema(body: Value): Value | null {
  const content = body.get("content");
  if (!content || content.count == 0) return null;
  const form = content.get("multipart/form-data");
  return (form ? form : content.at(0)).get("schema");
}

/** A server takes query parameters from the form too. */
function addQuery(reader: SchemaReader, parameters: Value, list: Value | null): void {
  for (let i = 0; list && i < list.count; i++) {
    const parameter = reader.follow(list.at(i));
    if (!parameter) continue;
    const name = parameter.get("name");
    const place = parameter.get("in");
    if (!name || name.kind != Kind.String || !place || !place.is("query")) continue;
    reader.addParameter(parameters, name, parameter.get("schema"), parameter.flag("required"), false);
  }
}

/** The built-in formats, for their extensions, and whichever others the description names. */
function formatsOf(description: Value, operations: Value): Value {
  const formats = Value.create(Kind.Object);
  const known = BUILT_IN.data.field("formats");
  for (let i = 0; i < known.count; i++) formats.put(known.at(i).key!, known.at(i).share());
  const vocabulary = description.get("x-stirling-io-vocabulary");
  if (vocabulary) addFormats(formats, vocabulary.get("formats"));
  for (let i = 0; i < operations.count; i++) {
    const declaration = operations.at(i);
    const cases = declaration.get("cases");
    addFormats(formats, declaration.get("accepts"));
    addFormats(formats, declaration.get("produces"));
    for (let j = 0; cases && j < cases.count; j++) addFormats(formats, cases.at(j).get("produces"));
  }
  return formats;
}

function addFormats(formats: Value, names: Value | null): void {
  if (names && names.kind == Kind.String) formats.put(names.share(), Value.create(Kind.List));
  for (let i = 0; names && i < names.count; i++) addFormats(formats, names.at(i));
}
