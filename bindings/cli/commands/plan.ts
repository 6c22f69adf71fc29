import type { Catalog, PlannedStep } from "../../js/src/chain.js";
import { loadSync } from "../../js/src/node.js";
import { CATALOG_FLAG, openCatalog } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { errorLine, stepText } from "../diagnostics.js";
import { jsonText } from "../exact-json.js";
import { print } from "../output.js";
import { printable, style } from "../terminal.js";

export const command = defineCommand({
  details: ["Prints at most five routes, best first. Exits 1 if there is none."],
  flags: {
    from: { value: "FORMAT", required: true, help: "The format that you have" },
    to: { value: "FORMAT", required: true, help: "The format that you want" },
    format: { choices: ["text", "json"], default: "text", help: "How to print the routes" },
    catalog: CATALOG_FLAG,
  },
  examples: ["samewise plan --from image --to word"],
  run({ flags: { from, to, ...flags } }) {
    const catalog = openCatalog(loadSync(), flags.catalog);
    const result = catalog.plan(from, to);
    const { routes } = result;
    if (flags.format === "json") print(jsonText(result));
    else if (routes.length === 0) console.error("%s", errorLine(printable(`No route leads from ${from} to ${to}`)));
    else if (routes[0]?.length === 0) print("No step is needed");
    else print(routes.map((route, index) => routeText(route, index + 1, from, catalog)).join("\n\n"));
    return routes.length > 0 ? Exit.Clean : Exit.Findings;
  },
});

function routeText(route: PlannedStep[], rank: number, from: string, catalog: Catalog): string {
  const produced = route.map((step) => formatOutOf(step, catalog));
  const formats = [from.toUpperCase(), ...produced].map((format) => style.cyan(printable(format ?? "?")));
  const heading = `${style.bold(`${rank}.`)} ${formats.join(style.dim(" → "))}`;
  return [heading, ...route.map((step) => `   ${printable(stepText(step))}`)].join("\n");
}

function formatOutOf({ operation, parameters, needs = [] }: PlannedStep, catalog: Catalog): string | undefined {
  // The route counts on the user giving these, and any value will do.
  const supplied = Object.fromEntries(needs.map((name) => [name, "given"]));
  return catalog.tool(operation, { parameters: { ...supplied, ...parameters } }).output?.format;
}
