import type { Catalog, PipelineLintResult } from "../binding.js";
import { CATALOG_FLAG, SOURCE_FLAG } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { CONFIG_FLAG, loadConfig } from "../config.js";
import { errorLine, findingsText, type Sources } from "../diagnostics.js";
import { displayName, readBytes } from "../files.js";
import { jsonText } from "../json-text.js";
import { Settings } from "../lint/settings.js";
import { print } from "../output.js";
import { errorStyle, isTerminal, padEnd, printable, style, widthOf } from "../terminal.js";
import { UsageError, withSources } from "../trouble.js";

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
    config: CONFIG_FLAG,
  },
  examples: ["samewise next pipeline.json", "samewise next --source image"],
  run({ flags, operands: [path] }) {
    const { catalog, source: sourceFormat } = new Settings(loadConfig(flags.config), flags).of(path);
    if (path === undefined && sourceFormat === undefined) throw new UsageError("PIPELINE is missing");
    const [pipeline, name] = path === undefined ? [] : [readBytes(path), displayName(path)];
    const sources = new Map(pipeline && name ? [[name, pipeline]] : []);
    // Lint knows where the secrets are, even in a file that `next` refuses.
    const linted = pipeline && catalog.lint(pipeline, { name });
    const result = withSources(sources, () => catalog.next(pipeline ?? [], { name, sourceFormat }), linted?.secrets);
    if (linted) warnOfUnknownOutput(linted, sources);
    const { operations } = result;
    if (flags.format === "json") print(jsonText(result));
    else if (operations.length === 0) console.error(errorLine("No operation of the catalog can follow"));
    else print((isTerminal(1) ? withOutputs(operations, catalog) : operations.map(printable)).join("\n"));
    return operations.length > 0 ? Exit.Clean : Exit.Findings;
  },
});

/** Every operation may follow a step whose output is unknown, which must not pass for an answer. */
function warnOfUnknownOutput({ steps, diagnostics, secrets }: PipelineLintResult, sources: Sources): void {
  const last = steps.length - 1;
  if (last < 0 || steps[last]?.output) return;
  const paint = errorStyle();
  const causes = findingsText(
    { diagnostics: diagnostics.filter(({ stepIndex }) => stepIndex === last), secrets },
    sources,
    paint,
  );
  const warning = "What the last step produces is unknown, so no operation is ruled out";
  console.error("%s", `${causes}${paint.yellow("warning:")} ${warning}`);
}

function withOutputs(operations: string[], catalog: Catalog): string[] {
  const width = operations.reduce((widest, name) => Math.max(widest, widthOf(printable(name))), 0);
  return operations.map((operation) => {
    const { output } = catalog.lint([{ operation }]).steps[0] ?? {};
    const produced = output ? style.cyan(printable(output.format)) : style.dim("unknown");
    return `${padEnd(printable(operation), width)} ${style.dim("→")} ${produced}`;
  });
}
