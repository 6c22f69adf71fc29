import { Diagnostics } from "../base/diagnostics";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openDocument, withDocument } from "../document/document";
import { readJson } from "../json/reader";
import { oneOf } from "../shape";

export const PARSE_PARAMS = withDocument(params().optional("format", oneOf(["json"])));

export function parse(call: Call): void {
  const diagnostics = new Diagnostics();
  const source = openDocument(call.params, diagnostics);
  const value = source ? readJson(source, diagnostics) : null;
  call.writeVerdict(diagnostics);
  call.out.key("documents").beginList();
  if (diagnostics.isOk) call.out.value(value);
  call.out.endList();
}
