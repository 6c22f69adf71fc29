import type { Catalog, PlannedStep } from "../binding.js";
import { CATALOG_FLAG } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { CONFIG_FLAG, loadConfig } from "../config.js";
import { errorLine, stepText } from "../diagnostics.js";
import { jsonText } from "../json-text.js";
import { Settings } from "../lint/settings.js";
import { print } from "../output.js";
import { printable, style } from "../terminal.js";

export const command = defineCommand({
  details: ["Prints at most five routes, best first. Exits 1 if there is none."],
  flags: {
    from: { value: "FORMAT", required: true, help: "The format or extension that you have" },
    to: { value: "FORMAT", required: true, help: "The format or extension that you want" },
    format: { choices: ["text", "json"], default: "text", help: "How to print the routes" },
    catalog: CATALOG_FLAG,
    config: CONFIG_FLAG,
  },
  examples: ["samewise plan --from image --to word", "samewise plan --from docx --to png"],
  run({ flags: { from, to, ...flags } }) {
    const { catalog } = new Settings(loadConfig(flags.config), flags).of(undefined);
    const result = catalog.plan(from, to);
    const { routes, caveats } = result;
    if (flags.format === "json") print(jsonText(result));
    else if (routes.length === 0) console.error("%s", errorLine(printable(`No route leads from ${from} to ${to}`)));
    else if (routes[0]?.length === 0) print("No step is needed");
    else {
      const texts = routes.map((route, index) => {
        const between = route.slice(0, -1).map((step) => formatOutOf(step, catalog) ?? "?");
        return routeText(index + 1, [from.toUpperCase(), ...between, to.toUpperCase()], route, caveats?.[index]);
      });
      print(texts.join("\n\n"));
    }
    return routes.length > 0 ? Exit.Clean : Exit.Findings;
  },
});

function routeText(rank: number, formats: string[], route: PlannedStep[], caveats: string[] = []): string {
  return [
    `${style.bold(`${rank}.`)} ${formats.map((format) => style.cyan(printable(format))).join(style.dim(" → "))}`,
    ...route.map((step) => `   ${printable(stepText(step))}`),
    ...caveats.map((caveat) => `   ${style.yellow("but")} ${printable(caveat)}`),
  ].join("\n");
}

function formatOutOf({ operation, parameters, needs = [] }: PlannedStep, catalog: Catalog): string | undefined {
  // The route counts on the user giving these, and any value will do.
  const supplied = Object.fromEntries(needs.map((name) => [name, "given"]));
  return catalog.tool(operation, { parameters: { ...supplied, ...parameters } }).output?.format;
}
