// chain.check: Stirling's own check, with one answer where its three implementations give several.
import { Diagnostics } from "../base/diagnostics";
import { Call } from "../call/call";
import { listOf, OBJECT, record, Shape, TEXT, Unknown } from "../shape";
import { catalogOf, catalogParams, formatParam } from "./catalog";
import { Flow, NO_DECLARATION, reportUndeclared } from "./flow";
import { resolveOutput } from "./output";

export const STEPS: Shape = listOf(
  record(Unknown.RefusedIfMisspelt).nullable().required("operation", TEXT).optional("parameters", OBJECT),
);

export const CHECK_PARAMS = catalogParams().required("steps", STEPS).optional("sourceFormat", TEXT);

export function check(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const flow = new Flow(formatParam(call, catalog, "sourceFormat"));
  const steps = call.params.field("steps");
  const diagnostics = new Diagnostics();
  for (let i = 0; i < steps.count; i++) {
    const name = steps.at(i).field("operation");
    const operation = catalog.declared(name);
    if (operation) flow.report(diagnostics, i, operation, flow.fitOf(operation));
    else reportUndeclared(diagnostics, i, name, NO_DECLARATION);
    flow.advance(operation ? resolveOutput(operation, steps.at(i).given("parameters")) : null);
  }
  call.writeVerdict(diagnostics);
  if (flow.previous) flow.previous!.write(call.out);
}
