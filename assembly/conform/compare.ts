import { Call } from "../call/call";
import { params } from "../call/method";
import { writeDiagnostics } from "../json/diagnostics";
import { ANYTHING } from "../shape";
import { Comparison } from "./comparison";
import { TOLERANCES } from "./tolerances";

export const COMPARE_PARAMS = params()
  .required("actual", ANYTHING)
  .required("expected", ANYTHING)
  .optional("tolerances", TOLERANCES);

export function compare(call: Call): void {
  const given = call.params;
  const comparison = new Comparison().run(given.field("actual"), given.field("expected"), given.given("tolerances"));
  if (!comparison.diagnostics.isOk) {
    call.refuseWith("The expectation cannot be used", comparison.diagnostics);
    return;
  }
  const out = call.out;
  const shown = comparison.mismatches.shown;
  const omitted = comparison.mismatches.count - shown.length;
  out.key("ok").boolean(shown.length == 0);
  out.key("mismatches").beginList();
  for (let i = 0; i < shown.length; i++) {
    shown[i].begin(out).key("expected").value(shown[i].expected);
    if (shown[i].actual) out.key("actual").value(shown[i].actual);
    out.endObject();
  }
  out.endList();
  if (omitted > 0) out.key("omittedMismatches").integer(omitted);
  writeDiagnostics(out, comparison.diagnostics);
}
