// How a step is spelt in a file.
import type { CatalogData, Condition, PlannedStep, Step } from "samewise";

type Tool = string | { when?: Condition[]; operation: string; sets?: object }[];

const PLACEHOLDER = "change me";

/** The step with a placeholder for each value that the user must supply. */
export function withPlaceholders({ operation, parameters, needs = [] }: PlannedStep): Step {
  const all = { ...parameters, ...Object.fromEntries(needs.map((name) => [name, PLACEHOLDER])) };
  return Object.keys(all).length > 0 ? { operation, parameters: all } : { operation };
}

/** The step as an Automate file names it, if the editor has a tool for its operation. */
export function asTool(step: Step, catalog: CatalogData): Step | undefined {
  const tools = Object.entries((catalog.editor as { tools?: Record<string, Tool> } | undefined)?.tools ?? {});
  const [plainId] = tools.find(([, tool]) => tool === step.operation) ?? [];
  if (plainId) return { ...step, operation: plainId };
  for (const [id, tool] of tools) {
    // The last route is the one with the fewest options switched on.
    const route = typeof tool === "string" ? undefined : tool.findLast(({ operation }) => operation === step.operation);
    if (!route) continue;
    const choices = (route.when ?? []).map(({ param, matches }) => [param, matches[0]]);
    return { operation: id, parameters: { ...Object.fromEntries(choices), ...step.parameters } };
  }
  return undefined;
}

/** `/api/v1/convert/pdf/img` is `convert/pdf/img`, and `/api/v1/misc/repair` is `repair`. */
export function shortName(operation: string): string {
  return operation.replace(/^\/api\/v\d+\/(?:[^/]+\/(?=[^/]+$))?/, "");
}
