// chain.selectors: the parameters that chain.check and chain.tool read. The bindings send those two no others.
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Call } from "../call/call";
import { catalogOf } from "./catalog";
import { Condition, Operation } from "./model";

export function selectors(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const out = call.out.key("selectors").beginObject();
  for (let i = 0; i < catalog.operations.length; i++) {
    const operation = catalog.operations[i];
    if (operation.cases.length > 1) out.textKey(operation.name).texts(selectorsOf(operation));
  }
  out.endObject();
}

function selectorsOf(operation: Operation): Text[] {
  const names: Text[] = [];
  const seen = new TextMap<Condition>();
  for (let i = 0; i < operation.cases.length; i++) {
    const conditions = operation.cases[i].when;
    for (let j = 0; j < conditions.length; j++) {
      const condition = conditions[j];
      if (seen.has(condition.param)) continue;
      seen.set(condition.param, condition);
      names.push(condition.param);
    }
  }
  return names;
}
