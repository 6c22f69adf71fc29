import type { Catalog, PipelineLintResult } from "../../js/src/chain.js";
import { loadSync } from "../../js/src/node.js";
import { CATALOG_FLAG, openCatalog, SOURCE_FLAG } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { errorLine, findingsText, type Sources } from "../diagnostics.js";
import { jsonText } from "../exact-json.js";
import { displayName, readBytes } from "../files.js";
import { print } from "../output.js";
import { errorStyle, isTerminal, printable, style } from "../terminal.js";
import { UsageError, withSources } from "../trouble.js";
import { padEnd, widthOf } from "../width.js";

export const command = defineCommand({
  operands: "[PIPELINE]",
  details: [
    "PIPELINE is a saved pipeline, or - for standard input. With --source and no PIPELINE, lists the operations " +
      "that can come first. Exits 1 if there are none.",
  ],
  flags: {
    format: { choices: ["text", "json"], default: "text", help: "How to print the operations" },
    catalog: CATALOG_FLAG,
    source: SOURCE_FLAG,
  },
  examples: ["samewise next pipeline.json", "samewise next --source image"],
  run({ flags, operands: [path] }) {
    if (path === undefined && flags.source === undefined) throw new UsageError("PIPELINE is missing");
    const catalog = openCatalog(loadSync(), flags.catalog);
    const [pipeline, name] = path === undefined ? [] : [readBytes(path), displayName(path)];
    const sources = new Map(pipeline && name ? [[name, pipeline]] : []);
    const result = withSources(sources, () => catalog.next(pipeline ?? [], { name, sourceFormat: flags.source }));
    if (pipeline) warnOfUnknownOutput(catalog.lint(pipeline, { name }), sources);
    const { operations } = result;
    if (flags.format === "json") print(jsonText(result));
    else if (operations.length === 0) console.error(errorLine("No operation of the catalog can follow"));
    else print((isTerminal(1) ? withOutputs(operations, catalog) : operations.map(printable)).join("\n"));
    return operations.length > 0 ? Exit.Clean : Exit.Findings;
  },
});

/** Every operation may follow a step whose output is unknown, which must not pass for an answer. */
function warnOfUnknownOutput({ steps, diagnostics }: PipelineLintResult, sources: Sources): void {
  const last = steps.length - 1;
  if (last < 0 || steps[last]?.output) return;
  const paint = errorStyle();
  const causes = findingsText(
    { diagnostics: diagnostics.filter(({ stepIndex }) => stepIndex === last) },
    sources,
    paint,
  );
  const warning = "What the last step produces is unknown, so no operation is ruled out";
  console.error("%s", `${causes}${paint.yellow("warning:")} ${warning}`);
}

function withOutputs(operations: string[], catalog: Catalog): string[] {
  const width = operations.reduce((widest, name) => Math.max(widest, widthOf(printable(name))), 0);
  return operations.map((operation) => {
    const { output } = catalog.tool(operation);
    const produced = output ? style.cyan(printable(output.format)) : style.dim("unknown");
    return `${padEnd(printable(operation), width)} ${style.dim("→")} ${produced}`;
  });
}
