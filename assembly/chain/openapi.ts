// Turns an OpenAPI 3 description into a catalog's data.
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { OBJECT, record, Unknown } from "../shape";
import { BUILT_IN } from "./built-in";
import { DECLARATION } from "./catalog-shape";
import { isMarker } from "./files";
import { copyMember } from "./openapi-facts";
import { SchemaReader } from "./openapi-schema";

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
  // Stirling puts its own base before a step's path.
  const isRooted = namesBuiltIn(paths);
  let isLater = false;
  for (let i = 0; i < paths.count; i++) {
    const path = pathItemOf(reader, paths.at(i), diagnostics);
    const post = path ? path.get("post") : null;
    if (!post) continue;
    const key = paths.at(i).key!;
    const name = isRooted ? key : Value.ofString(basePathOf([post, path!, description]) + key.toString());
    const declaration = declarationOf(name, post, diagnostics);
    addParameters(declaration, reader, path!, post);
    operations.put(name, declaration);
    if (post.given(DECLARATION_KEY)) isLater = true;
  }
  if (diagnostics.isOk && operations.count == 0) {
    const message = "This description has no operation, since none of its paths takes a POST";
    diagnostics.error(Code.BAD_VALUE, message).atKey(paths).reason("no-operations");
  }
  if (!diagnostics.isOk) return null;
  const data = Value.create(Kind.Object);
  data.set("formats", formatsOf(description, operations));
  data.set("operations", operations);
  if (namesBuiltIn(operations)) data.set("server", serverOf(isLater));
  return data;
}

function namesBuiltIn(object: Value): bool {
  for (let i = 0; i < object.count; i++) if (BUILT_IN.operationsByName.has(object.at(i).key!)) return true;
  return false;
}

/** The other facts are inherited. A server that declares its formats is later than the observed one. */
function serverOf(isLater: bool): Value {
  const server = Value.create(Kind.Object);
  copyMember(server, "callable", BUILT_IN.data.field("server").given("callable"));
  if (isLater) server.set("unpacks", Value.ofString("maybe"));
  return server;
}

function pathItemOf(reader: SchemaReader, item: Value, diagnostics: Diagnostics): Value | null {
  if (item.key!.startsWith("x-")) return null;
  if (item.get("post")) return item;
  reader.isIncomplete = false;
  const path = reader.follow(item);
  if (reader.isIncomplete && !diagnostics.omit(Severity.Error)) {
    const message = `The path ${quote(item.key!)} is described in another file. Bundle the description into one`;
    diagnostics.error(Code.BAD_VALUE, message).at(item.field("$ref")).reason("other-file");
  }
  return path;
}

/** The path of the first server of the nearest of `holders` that names one, without a slash at its end. */
function basePathOf(holders: Value[]): string {
  for (let i = 0; i < holders.length; i++) {
    const servers = holders[i].get("servers");
    const given = servers && servers.count > 0 ? servers.at(0).get("url") : null;
    if (!given) continue;
    const variables = servers!.at(0).get("variables");
    let url = given.toString();
    for (let j = 0; variables && variables.kind == Kind.Object && j < variables.count; j++) {
      const fallback = variables.at(j).get("default");
      spend(url.length * 10);
      if (fallback) url = url.replaceAll(`{${variables.at(j).key!.toString()}}`, fallback.toString());
    }
    spend(url.length * 10);
    const host = url.indexOf("//");
    const start = host >= 0 ? url.indexOf("/", host + 2) : url.startsWith("/") ? 0 : -1;
    return start < 0 ? "" : url.substring(start, url.length - i32(url.endsWith("/")));
  }
  return "";
}

function declarationOf(name: Text, post: Value, diagnostics: Diagnostics): Value {
  const own = post.given(DECLARATION_KEY);
  const given = own ? own : BUILT_IN.data.field("operations").find(name);
  const declaration = Value.create(Kind.Object);
  for (let i = 0; given && i < DECLARED_FIELDS.length; i++) {
    copyMember(declaration, DECLARED_FIELDS[i], given.given(DECLARED_FIELDS[i]));
  }
  if (own) {
    // The copy has no unknown keys. It is checked in the original's place, so that paths lead into the description.
    declaration.key = own.key;
    declaration.parent = post;
    DECLARATION.check(declaration.count > 0 ? declaration : own, diagnostics);
  }
  return declaration;
}

/** Adds none if the description names none, not even the file: then it says nothing about them. */
function addParameters(declaration: Value, reader: SchemaReader, path: Value, post: Value): void {
  reader.isIncomplete = false;
  const all = Value.create(Kind.Object);
  const body = reader.follow(post.get("requestBody"));
  const schema = body ? bodySchema(body) : null;
  if (schema) reader.addProperties(all, schema);
  const others = schema ? reader.otherProperties(schema) : null;
  const seen = new TextMap<Value>();
  addQuery(reader, all, post.get("parameters"), seen);
  addQuery(reader, all, path.get("parameters"), seen);
  if (reader.isIncomplete || (all.count == 0 && (!others || others.count == 0))) return;
  const parameters = Value.create(Kind.Object);
  for (let i = 0; i < all.count; i++) {
    if (!isMarker(BUILT_IN, all.at(i).key!)) parameters.put(all.at(i).key!, all.at(i).share());
  }
  declaration.set("parameters", parameters);
  copyMember(declaration, "otherParameters", others);
}

/** A pipeline sends forms, so their schema is preferred. */
function bodySchema(body: Value): Value | null {
  const content = body.get("content");
  if (!content || content.kind != Kind.Object || content.count == 0) return null;
  let chosen = content.at(0);
  for (let i = 0; i < content.count; i++) {
    const type = content.at(i).key!;
    if (type.startsWith("multipart/form-data")) return content.at(i).get("schema");
    if (type.startsWith("application/x-www-form")) chosen = content.at(i);
  }
  return chosen.get("schema");
}

/** A server takes query parameters from the form too. Those already `seen` are an operation's own, and win. */
function addQuery(reader: SchemaReader, parameters: Value, list: Value | null, seen: TextMap<Value>): void {
  for (let i = 0; list && i < list.count; i++) {
    const parameter = reader.follow(list.at(i));
    if (!parameter) continue;
    const name = parameter.get("name");
    const place = parameter.get("in");
    if (!name || name.kind != Kind.String || !place || !place.is("query") || seen.has(name)) continue;
    seen.set(name, name);
    const schema = parameter.get("schema");
    if (schema && isExploded(parameter) && reader.addProperties(parameters, schema)) continue;
    reader.addParameter(parameters, name, schema, parameter.flag("required"), false);
  }
}

/** Whether an object is sent as its properties, without its own name. That is OpenAPI's default. */
function isExploded(parameter: Value): bool {
  const style = parameter.get("style");
  return (!style || style.is("form")) && (!parameter.get("explode") || parameter.flag("explode"));
}

/** The description's vocabulary, or else the built-in one, and whichever others it names. */
function formatsOf(description: Value, operations: Value): Value {
  const formats = Value.create(Kind.Object);
  const known = BUILT_IN.data.field("formats");
  const vocabulary = description.get("x-stirling-io-vocabulary");
  if (vocabulary) addFormats(formats, vocabulary.get("formats"));
  else for (let i = 0; i < known.count; i++) addFormats(formats, known.at(i).key);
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
  if (names && names.kind == Kind.String) {
    const extensions = BUILT_IN.data.field("formats").find(names);
    formats.put(names.share(), extensions ? extensions.share() : Value.create(Kind.List));
  }
  for (let i = 0; names && i < names.count; i++) addFormats(formats, names.at(i));
}
