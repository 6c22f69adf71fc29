// chain.next: the operations that can follow, for a picker.
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { Cargo } from "./cargo";
import { catalogOf, catalogParams } from "./catalog";
import { Facts } from "./facts";
import { Handover } from "./handover";
import { newStep } from "./new-step";
import { Form, withPipeline } from "./pipeline";
import { Reading } from "./reading";

export const NEXT_PARAMS = withPipeline(catalogParams());

export function next(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  // Faults of the steps themselves are for chain.lint.
  const reading = Reading.orRefusal(call, catalog);
  if (!reading) return;
  const server = reading.server;
  const cargo = reading.cargoBefore(reading.pipeline.steps.count, Cargo.named(call, server, "sourceFormat"));
  const canUpload = reading.pipeline.form == Form.Policy;
  const names: Text[] = [];
  for (let i = 0; i < catalog.operations.length; i++) {
    const facts = new Facts(server, catalog.operations[i]);
    const operation = facts.operation;
    if (!operation.isDeclared || !server.canName(operation) || new Handover(cargo, facts, null).fails) continue;
    if (facts.needsUpload && !canUpload) continue;
    if (!server.isRunByEditor || newStep(facts, Value.create(Kind.Object), null)) names.push(operation.name);
  }
  call.out.key("operations").texts(names.sort((left: Text, right: Text): i32 => left.compare(right)));
}
