import { Diagnostics } from "../base/diagnostics";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openDocument, withDocument } from "../document/document";
import { readIntent } from "./reader";

export const NORMALIZE_PARAMS = withDocument(params());

export function normalize(call: Call): void {
  const diagnostics = new Diagnostics();
  const source = openDocument(call.params, diagnostics);
  const file = source ? readIntent(source, diagnostics) : null;
  call.writeVerdict(diagnostics);
  if (file) call.out.key("intent").value(file.intent);
}
