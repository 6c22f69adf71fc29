import { Diagnostics } from "../base/diagnostics";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openDocument, withDocument } from "../document/document";
import { layOut } from "../json/layout";
import { BOOLEAN } from "../shape";
import { readIntent } from "./reader";
import { writeUnread } from "./unread";

export const NORMALIZE_PARAMS = withDocument(params()).optional("unread", BOOLEAN).optional("asText", BOOLEAN);

export function normalize(call: Call): void {
  const diagnostics = new Diagnostics();
  const source = openDocument(call.params, diagnostics);
  const file = source ? readIntent(source, diagnostics, call.params.flag("unread")) : null;
  call.writeVerdict(diagnostics);
  if (!file) return;
  call.out.key("intent").value(file.intent);
  if (call.params.flag("asText")) call.out.key("text").text(layOut(file.intent));
  writeUnread(call.out, file);
}
