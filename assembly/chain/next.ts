// chain.next: the operations that can follow, for a picker.
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Call } from "../call/call";
import { catalogOf, catalogParams, formatParam } from "./catalog";
import { Fit, Flow } from "./flow";
import { readPipeline, withPipeline } from "./pipeline";
import { StepResolver } from "./step";

export const NEXT_PARAMS = withPipeline(catalogParams());

export function next(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const flow = new Flow(formatParam(call, catalog, "sourceFormat"));
  const diagnostics = new Diagnostics();
  const pipeline = readPipeline(call.params, diagnostics);
  if (!pipeline || !diagnostics.isOk) {
    call.refuseWith("The pipeline cannot be read", diagnostics);
    return;
  }
  // Only the last step bears on what follows; faults before it are for chain.lint.
  if (pipeline.steps.count > 0) {
    const last = new StepResolver(catalog, pipeline, diagnostics).resolve(pipeline.steps.count - 1);
    flow.advance(last ? last.output : null);
  }
  const names: Text[] = [];
  for (let i = 0; i < catalog.operations.length; i++) {
    const operation = catalog.operations[i];
    if (operation.isDeclared && flow.fitOf(operation) < Fit.Mismatch) names.push(operation.name);
  }
  call.out.key("operations").texts(names.sort((left: Text, right: Text): i32 => left.compare(right)));
}
