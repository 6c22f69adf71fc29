import { basename } from "node:path";
import { loadSync } from "../../js/src/node.js";
import { SHARED_FLAG } from "../bundle-folder.js";
import { CATALOG_FLAG, openCatalog, SOURCE_FLAG } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { errorLine } from "../diagnostics.js";
import { jsonText } from "../exact-json.js";
import { Checker } from "../lint/checker.js";
import { annotations } from "../lint/github.js";
import { applyFlags, type Outcome, summaryLine } from "../lint/outcome.js";
import { Search } from "../lint/search.js";
import { printText } from "../lint/text.js";
import { print, write } from "../output.js";
import { clearProgress } from "../progress.js";
import { counted, listed, printable, style } from "../terminal.js";

const FORMATS = ["text", "json", "sarif", "github"] as const;
const KIND_PLURALS = { pipeline: "pipelines", intent: "intents", behavior: "behaviour profiles" };

export const command = defineCommand({
  operands: "[PATH...]",
  details: [
    "A PATH is a file, a folder, or - for standard input; the default is the current folder. In folders, files are " +
      "recognized by name and content, and what git ignores is left out. Any Markdown file that you name is an " +
      "intent. A file of a profile's bundle stands for the whole bundle.",
  ],
  flags: {
    format: { choices: FORMATS, default: "text", help: "How to print the findings" },
    strict: { help: "Fail on warnings too" },
    ignore: { value: "CODE", repeats: true, help: "Leave out the findings that have this code" },
    exclude: { value: "GLOB", repeats: true, help: "Leave out the files and folders that match" },
    kind: {
      choices: ["pipeline", "intent", "behavior"],
      help: "What the named files are, and all that is looked for in folders",
    },
    "skip-unknown": { help: "Treat named files like those found in a folder, and pass if none is left to check" },
    catalog: CATALOG_FLAG,
    source: SOURCE_FLAG,
    input: { value: "FILE", repeats: true, help: "The name of a file that a pipeline's first step must take" },
    explain: { help: "Draw each pipeline, with the format that flows out of each step" },
    shared: SHARED_FLAG,
  },
  examples: [
    "samewise lint",
    "samewise lint --explain --input scan.tiff pipeline.json",
    "samewise lint --format sarif --exclude drafts specs > samewise.sarif",
  ],
  async run({ flags, operands }) {
    const samewise = loadSync();
    const checker = new Checker(samewise, {
      catalog: openCatalog(samewise, flags.catalog),
      sourceFormat: flags.source,
      inputs: flags.input.length > 0 ? flags.input.map((input) => basename(input)) : undefined,
      shared: flags.shared,
      explain: flags.explain,
    });
    const search = new Search(checker, {
      kind: flags.kind,
      skipUnknown: flags["skip-unknown"],
      isExcluded: flags.exclude.length > 0 ? (await import("../lint/exclude.js")).excluder(flags.exclude) : () => false,
    });
    const paths = operands.length > 0 ? operands : ["."];
    try {
      for (const path of paths) await search.add(path);
    } finally {
      clearProgress();
    }

    const ignored = new Set(flags.ignore.flatMap((codes) => codes.split(",")).map((code) => code.trim()));
    const files = search.reports.map((report) => applyFlags(report, ignored, flags.strict));
    const { unchecked, skipped } = search;
    if (files.length + unchecked.length === 0 && !flags["skip-unknown"]) {
      const wanted = listed(flags.kind ? [KIND_PLURALS[flags.kind]] : Object.values(KIND_PLURALS), "or");
      const others = skipped > 0 ? ` (${counted(skipped, "other file")} skipped)` : "";
      const places = operands.length > 0 ? listed(paths, "or") : "this folder";
      unchecked.push({ file: paths[0] ?? ".", message: `Nothing to check: found no ${wanted} in ${places}${others}` });
    }
    const ok = unchecked.length === 0 && files.every((file) => file.ok);
    await printOutcome({ ok, files, unchecked, skipped }, flags.format, flags.source);
    return unchecked.length > 0 ? Exit.Trouble : ok ? Exit.Clean : Exit.Findings;
  },
});

async function printOutcome(outcome: Outcome, format: (typeof FORMATS)[number], source?: string): Promise<void> {
  const { files, unchecked } = outcome;
  if (format === "text") printText(outcome, source);
  else if (format === "github") write(annotations(outcome));
  else if (format === "sarif") print(jsonText((await import("../lint/sarif.js")).sarifLog(outcome)));
  else {
    const entries = files.map(({ sources, pipeline, ...entry }) => ({ ...entry, steps: pipeline?.steps }));
    print(jsonText({ ...outcome, files: entries }));
  }
  // Annotations carry these already, and GitHub would obey a workflow command inside a file's name.
  if (format !== "github") for (const { message } of unchecked) console.error("%s", errorLine(printable(message)));
  const hasSummary = files.length > 0 || unchecked.length === 0;
  if ((format === "text" || format === "github") && hasSummary) print(summaryLine(outcome, style));
}
