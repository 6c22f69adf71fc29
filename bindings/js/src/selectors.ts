// chain.check and chain.tool read only the parameters that select an output, which the core names. The others, which
// may be uploads or anything else, are left where they are.
import { entriesOf, isPlainObject, simplify } from "./values.js";

type Members = Record<string, unknown>;

/**
 * The names of those parameters, by operation.
 * @internal
 */
export type Selectors = ReadonlyMap<unknown, readonly string[]>;

/**
 * The `params` of one of those two methods, without what the core would not read.
 * @internal
 */
export function slim(method: string, params: Members, selectors: Selectors): Members {
  if (method === "chain.tool") return { ...params, parameters: selected(params, selectors) };
  const steps = simplify(params.steps);
  return Array.isArray(steps) ? { ...params, steps: steps.map((step) => slimStep(step, selectors)) } : params;
}

function slimStep(given: unknown, selectors: Selectors): unknown {
  const step = membersOf(given);
  if (!step) return given;
  // The core looks at the names of other members, for misspellings.
  const names = Object.keys(step).filter((name) => step[name] !== undefined);
  const slimmed: Members = Object.fromEntries(names.map((name) => [name, null]));
  slimmed.operation = step.operation;
  slimmed.parameters = selected(step, selectors);
  return slimmed;
}

function selected({ operation, parameters }: Members, selectors: Selectors): unknown {
  const all = membersOf(parameters);
  if (!all) return parameters;
  const names = selectors.get(simplify(operation)) ?? [];
  return Object.fromEntries(names.filter((name) => Object.hasOwn(all, name)).map((name) => [name, all[name]]));
}

/** @internal */
export function membersOf(value: unknown): Members | undefined {
  if (isPlainObject(value) && !("toJSON" in value)) return value;
  const entries = entriesOf(value);
  return entries && Object.fromEntries(entries);
}
