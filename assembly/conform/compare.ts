// conform.compare: whether a value fits an expectation.
import { Diagnostics } from "../base/diagnostics";
import { Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openData } from "../document/data";
import { FILE } from "../document/document";
import { writeDiagnostics } from "../json/diagnostics";
import { JsonWriter } from "../json/writer";
import { ANYTHING, BOOLEAN, reportBadValue } from "../shape";
import { Comparison } from "./comparison";
import { writeCarried } from "./ticket";
import { TOLERANCES } from "./tolerances";

const DOCUMENTS = params().required("actual", FILE).required("expected", FILE);

export const COMPARE_PARAMS = params()
  .required("actual", ANYTHING)
  .required("expected", ANYTHING)
  .optional("tolerances", TOLERANCES)
  .optional("tolerancesFile", FILE)
  .optional("documents", BOOLEAN)
  .optional("asText", BOOLEAN)
  .rule((given: Value, diagnostics: Diagnostics): void => {
    if (given.flag("documents")) DOCUMENTS.check(given, diagnostics);
    if (!given.given("tolerances") || !given.given("tolerancesFile")) return;
    reportBadValue(
      diagnostics,
      given.field("tolerancesFile"),
      "conflict",
      'cannot stand beside "tolerances". Keep one',
    );
  });

export function compare(call: Call): void {
  const given = call.params;
  const diagnostics = new Diagnostics();
  const actual = operandOf(given, "actual", diagnostics);
  const expected = operandOf(given, "expected", diagnostics);
  const file = given.given("tolerancesFile");
  const tolerances = file ? openData(file, diagnostics) : given.given("tolerances");
  if (file && tolerances) TOLERANCES.check(tolerances, diagnostics);
  if (!diagnostics.isOk) {
    call.refuseWith("Nothing was compared: there is a mistake", diagnostics);
    return;
  }
  const comparison = new Comparison().run(actual!, expected!, tolerances);
  if (!comparison.diagnostics.isOk) {
    call.refuseWith("The expectation cannot be used", comparison.diagnostics);
    return;
  }
  write(call.out, comparison);
  if (given.flag("asText")) writeCarried(call.out, "text", write(new JsonWriter().beginObject(), comparison));
}

/** Null after an error. */
function operandOf(given: Value, name: string, diagnostics: Diagnostics): Value | null {
  return given.flag("documents") ? openData(given.field(name), diagnostics) : given.field(name);
}

function write(out: JsonWriter, comparison: Comparison): JsonWriter {
  const shown = comparison.mismatches.shown;
  const omitted = comparison.mismatches.count - shown.length;
  out.key("ok").boolean(shown.length == 0);
  out.key("mismatches").beginList();
  for (let i = 0; i < shown.length; i++) {
    const entry = shown[i].toValue();
    entry.set("expected", shown[i].expected.share());
    if (shown[i].actual) entry.set("actual", shown[i].actual!.share());
    out.value(entry);
  }
  out.endList();
  if (omitted > 0) out.key("omittedMismatches").integer(omitted);
  writeDiagnostics(out, comparison.diagnostics);
  return out;
}
