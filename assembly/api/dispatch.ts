// From a parsed envelope to its `result` or `error`.
import { Diagnostics } from "../base/diagnostics";
import { renewSuggestionEffort, Suggester } from "../base/suggestion";
import { Kind, Value } from "../base/value";
import { describe, quote } from "../base/wording";
import { Call, ErrorCode, Kept, Refusal } from "../call/call";
import { Method } from "../call/method";
import { writeDiagnostics } from "../json/diagnostics";
import { JsonWriter } from "../json/writer";

/** Writes one member to `out`, and returns the call if it was answered with a result. */
export function dispatch(methods: Method[], envelope: Value, out: JsonWriter, kept: Kept | null): Call | null {
  const given = envelope.given("params");
  const call = new Call(given ? given : Value.create(Kind.Object), out, kept);
  const method = findMethod(methods, envelope, call);
  if (method) {
    const length = out.bytes.length;
    out.key("result").beginObject();
    runChecked(method, call);
    if (!call.refusal) {
      out.endObject();
      return call;
    }
    out.truncate(length);
  }
  writeRefusal(out, call.refusal!);
  return null;
}

/** Runs the method if the parameters fit it, and refuses the call otherwise. */
export function runChecked(method: Method, call: Call): void {
  renewSuggestionEffort(call.isMending);
  if (checkParams(method, call)) method.run(call);
}

function findMethod(methods: Method[], envelope: Value, call: Call): Method | null {
  const name = envelope.get("method");
  if (!name || name.kind != Kind.String) {
    call.refuse('A request must be an object with a "method" that is text');
    return null;
  }
  for (let i = 0; i < methods.length; i++) if (unchecked(methods[i]).name.equals(name)) return methods[i];
  renewSuggestionEffort(false);
  const suggester = new Suggester(name);
  for (let i = 0; i < methods.length; i++) suggester.offer(methods[i].name);
  const cure = suggester.best ? `Did you mean ${quote(suggester.best!)}?` : "core.info lists the methods";
  call.refusal = new Refusal(ErrorCode.UNKNOWN_METHOD, `There is no method ${quote(name)}. ${cure}`);
  return null;
}

function checkParams(method: Method, call: Call): bool {
  const params = call.params;
  if (params.kind != Kind.Object) {
    call.refuse(`"params" must be an object, not ${describe(params)}`);
    return false;
  }
  params.parent = null; // Paths start here, whether or not the call is in a batch.
  const diagnostics = new Diagnostics();
  if (method.params.check(params, diagnostics)) return true;
  call.refuseWith(`The parameters of ${method.name.toString()} are wrong`, diagnostics);
  return false;
}

export function writeRefusal(out: JsonWriter, refusal: Refusal): void {
  out.key("error").beginObject().key("code").word(refusal.code).key("message").string(refusal.message);
  if (refusal.diagnostics) writeDiagnostics(out, refusal.diagnostics!);
  out.endObject();
}
