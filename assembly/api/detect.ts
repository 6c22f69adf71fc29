import { Source } from "../base/source";
import { isBehavior } from "../behavior/detect";
import { Call } from "../call/call";
import { params } from "../call/method";
import { isPipeline } from "../chain/detect";
import { openDocumentLoosely, withDocument } from "../document/document";
import { isIntent } from "../intent/detect";

export const DETECT_PARAMS = withDocument(params());

export function detect(call: Call): void {
  const kind = kindOf(openDocumentLoosely(call.params));
  const out = call.out.key("kind");
  if (kind != null) out.word(kind);
  else out.value(null);
}

export function kindOf(source: Source): string | null {
  if (isIntent(source)) return "intent";
  if (isPipeline(source)) return "pipeline";
  return isBehavior(source) ? "behavior" : null;
}
