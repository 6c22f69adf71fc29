import { isBehavior } from "../behavior/detect";
import { Call } from "../call/call";
import { params } from "../call/method";
import { isPipeline } from "../chain/detect";
import { openDocumentLoosely, withDocument } from "../document/document";
import { isIntent } from "../intent/detect";

export const DETECT_PARAMS = withDocument(params());

export function detect(call: Call): void {
  const source = openDocumentLoosely(call.params);
  const out = call.out.key("kind");
  if (isIntent(source)) out.word("intent");
  else if (isPipeline(source)) out.word("pipeline");
  else if (isBehavior(source)) out.word("behavior");
  else out.value(null);
}
