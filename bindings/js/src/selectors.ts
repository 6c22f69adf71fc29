// chain.check and chain.tool read only the parameters that select an output, which the core names. The others, which
// may be uploads or anything else, are left where they are.
import type { Invoke } from "./caller.js";
import { SamewiseError } from "./error.js";
import { entriesOf, isPlainObject, simplify } from "./values.js";

type Members = Record<string, unknown>;
type Selectors = ReadonlyMap<unknown, readonly string[]>;

const NO_PARAMETERS = {};

/**
 * Returns the function that takes from a call's `params` what the core would not read.
 * @internal
 */
export function slimmer(invoke: Invoke): (method: string, params: object | undefined) => object | undefined {
  let usual: Selectors | undefined;

  function ask(catalog: unknown): Selectors | undefined {
    try {
      return new Map(
        Object.entries(invoke<{ selectors: Record<string, string[]> }>("chain.selectors", { catalog }).selectors),
      );
    } catch (error) {
      if (error instanceof SamewiseError) return undefined; // The call itself will be refused, in its own words.
      throw error;
    }
  }

  return (method, given) => {
    const params = (method === "chain.check" || method === "chain.tool") && membersOf(given);
    if (!params) return given;
    if (params.catalog === undefined) usual ??= ask(undefined);
    const selectors = params.catalog === undefined ? usual : ask(params.catalog);
    if (!selectors) return given;
    if (method === "chain.tool") return { ...params, parameters: selected(params, selectors) };
    return Array.isArray(params.steps)
      ? { ...params, steps: params.steps.map((step) => slimStep(step, selectors)) }
      : given;
  };
}

function slimStep(given: unknown, selectors: Selectors): unknown {
  const step = membersOf(given);
  if (!step) return given;
  const parameters = selected(step, selectors);
  let slim: Members = { operation: step.operation, parameters: parameters === NO_PARAMETERS ? undefined : parameters };
  // The core looks at the names of other members, for misspellings.
  for (const name in step) {
    if (name !== "operation" && name !== "parameters" && step[name] !== undefined)
      slim = { ...slim, parameters, [name]: null };
  }
  return slim;
}

function selected({ operation, parameters }: Members, selectors: Selectors): unknown {
  const all = membersOf(parameters);
  if (!all) return parameters;
  const names = selectors.get(simplify(operation));
  if (!names) return NO_PARAMETERS;
  return Object.fromEntries(names.filter((name) => Object.hasOwn(all, name)).map((name) => [name, all[name]]));
}

function membersOf(value: unknown): Members | undefined {
  if (isPlainObject(value) && !("toJSON" in value)) return value;
  const entries = entriesOf(value);
  return entries && Object.fromEntries(entries);
}
