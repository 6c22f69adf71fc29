// chain.tool: what one operation takes and produces.
import { Text } from "../base/text";
import { Call } from "../call/call";
import { BOOLEAN, OBJECT, TEXT } from "../shape";
import { catalogOf, catalogParams, formatParam } from "./catalog";
import { Encryption, extensionOf, extensionsOf, InputFile } from "./files";
import { ARITY_NAMES, namesOf } from "./model";
import { resolveOutput } from "./output";

export const TOOL_PARAMS = catalogParams()
  .required("operation", TEXT)
  .optional("parameters", OBJECT)
  .optional("format", TEXT)
  .optional("file", TEXT)
  .optional("mimeType", TEXT)
  .optional("encrypted", BOOLEAN);

export function tool(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const params = call.params;
  const operation = catalog.declared(params.field("operation"));
  const out = call.out.key("declared").boolean(operation != null);
  out.key("accepts").texts(operation ? namesOf(operation.accepts) : []);
  out.key("extensions").texts(operation ? extensionsOf(operation) : []);
  if (operation) {
    out.key("arity").word(ARITY_NAMES[operation.ownCase.arity]);
    resolveOutput(operation, params.given("parameters")).write(out);
  }
  const format = formatParam(call, catalog, "format");
  const name = params.given("file");
  const mimeType = params.given("mimeType");
  const encryption = params.flag("encrypted") ? Encryption.Yes : Encryption.No;
  const asksOfFile = name != null || mimeType != null || encryption == Encryption.Yes;
  if (!format && !asksOfFile) return;
  const file = new InputFile(catalog, name ? extensionOf(name) : new Text(0, 0), mimeType, encryption);
  const takesFormat = format && operation ? operation.takes(format) : true;
  out.key("takes").boolean(takesFormat && (!asksOfFile || file.isTakenBy(operation)));
}
