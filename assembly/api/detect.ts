import { Call } from "../call/call";
import { params } from "../call/method";
import { withDocument } from "../document/document";

export const DETECT_PARAMS = withDocument(params());

export function detect(call: Call): void {
  call.out.key("kind").value(null);
}
