import { checkpoint, release } from "../base/arena";
import { Call, ErrorCode, Refusal } from "../call/call";
import { params } from "../call/method";
import { LIST } from "../shape";
import { dispatch, writeRefusal } from "./dispatch";
import { METHODS } from "./registry";

export const BATCH_PARAMS = params().required("calls", LIST);

export function batch(call: Call): void {
  const calls = call.params.field("calls");
  const out = call.out;
  out.key("replies").beginList();
  for (let i = 0; i < calls.count; i++) {
    const envelope = calls.at(i);
    const method = envelope.get("method");
    const start = checkpoint();
    const capacity = out.bytes.capacity;
    out.beginObject();
    if (method && method.is("core.batch")) {
      writeRefusal(out, new Refusal(ErrorCode.BAD_REQUEST, "A batch cannot hold a batch"));
    } else dispatch(METHODS, envelope, out, call.kept);
    out.endObject();
    // Unless the reply's buffer grew among them, nothing needs this call's allocations any more.
    if (out.bytes.capacity == capacity) release(start);
  }
  out.endList();
}
