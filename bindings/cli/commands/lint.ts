import { basename, resolve } from "node:path";
import { SHARED_FLAG } from "../bundle-folder.js";
import { CATALOG_FLAG, SOURCE_FLAG } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { type ConfigFile, isConfigName, loadConfig } from "../config.js";
import { findingsText } from "../diagnostics.js";
import { STDIN } from "../files.js";
import { Checker, checkAll } from "../lint/checker.js";
import { rulesOfIgnored } from "../lint/ignore-flag.js";
import { SEARCH_FLAGS } from "../lint/intents.js";
import { exitOf, mendedLine, type Outcome, repairsLine, summaryLine } from "../lint/outcome.js";
import { FORMAT_FLAG, printOutcome, printUnchecked } from "../lint/print.js";
import { Scope } from "../lint/scope.js";
import { Settings } from "../lint/settings.js";
import { outcomeText } from "../lint/text.js";
import { write } from "../output.js";
import { errorStyle, type Style, style } from "../terminal.js";
import { UsageError } from "../trouble.js";

export const command = defineCommand({
  operands: "[PATH...]",
  details: [
    "A PATH is a file, a folder, or - for standard input; the default is the current folder. In folders, files are " +
      "recognized by name and content, and what git ignores is left out. Any Markdown file that you name is an " +
      "intent. A file of a profile's bundle stands for the whole bundle.",
    "Settings come from samewise.yaml, in this folder or one above, and options win over them.",
  ],
  flags: {
    format: FORMAT_FLAG,
    fix: { help: "Make the safe repairs in the files, and report what remains" },
    unsafe: { help: "With --fix or --diff, also make the repairs that a person should look at" },
    diff: { help: "Print what --fix would change, and write nothing" },
    strict: { help: "Fail on warnings too" },
    ignore: { value: "CODE", repeats: true, help: "Leave out the findings that have this code, or CODE/REASON" },
    ...SEARCH_FLAGS,
    kind: {
      choices: ["pipeline", "intent", "behavior"],
      help: "What the named files are, and all that is looked for in folders",
    },
    catalog: CATALOG_FLAG,
    source: SOURCE_FLAG,
    input: { value: "FILE", repeats: true, help: "The name of a file that a pipeline's first step must take" },
    explain: { help: "Draw each pipeline, with the format that flows out of each step" },
    shared: SHARED_FLAG,
  },
  examples: [
    "samewise lint",
    "samewise lint --fix --unsafe --diff pipeline.json",
    "samewise lint --explain --input scan.tiff pipeline.json",
    "samewise lint --format sarif --exclude drafts specs > samewise.sarif",
  ],
  async run({ flags, operands }) {
    const { diff, unsafe, format } = flags;
    const mends = flags.fix || diff;
    // Standard output is then the diff's, or the mended file's.
    const isOutputTaken = diff || (flags.fix && operands.includes(STDIN));
    if (unsafe && !mends) throw new UsageError("--unsafe needs --fix or --diff");
    if (isOutputTaken && format !== "text") {
      throw new UsageError(
        `--format ${format} cannot share standard output with ${diff ? "--diff" : "the mended input"}`,
      );
    }

    // A configuration can be mended even while it cannot be used.
    const isConfigMended = mends && operands.length > 0 && operands.every(isConfigName);
    const config = isConfigMended ? undefined : loadConfig(flags.config);
    const scope = new Scope(config, flags.exclude);
    const unsaved = new Map<string, Buffer>();
    const checker = new Checker(new Settings(config, { ...flags, rules: rulesOfIgnored(flags.ignore) }), {
      inputs: flags.input.length > 0 ? flags.input.map((input) => basename(input)) : undefined,
      shared: flags.shared,
      explain: flags.explain,
      unsaved,
    });
    const worker = mends ? new (await import("../lint/mender.js")).Mender(checker, { unsafe, diff, unsaved }) : checker;
    const outcome = checkAll(worker, operands, { scope, kind: flags.kind, skipUnknown: flags["skip-unknown"] });
    if (config) printWarnings(config, scope, flags.exclude.length === 0 && searchesAll(config, operands));

    const closing = (paint: Style): string => closingText(outcome, { mends, diff, unsafe }, paint);
    if (isOutputTaken) {
      if (!diff) process.stderr.write(outcomeText(outcome, errorStyle()));
      printUnchecked(outcome.unchecked);
      process.stderr.write(closing(errorStyle()));
    } else {
      await printOutcome(outcome, format);
      if (format === "text" || format === "github") write(closing(style));
    }
    const exit = exitOf(outcome);
    return exit === Exit.Clean && diff && outcome.files.some(({ fixed }) => fixed) ? Exit.Findings : exit;
  },
});

function closingText(outcome: Outcome, how: Record<"mends" | "diff" | "unsafe", boolean>, paint: Style): string {
  if (outcome.files.length === 0 && outcome.unchecked.length > 0) return "";
  const lines = [
    how.mends && mendedLine(outcome, !how.diff),
    summaryLine(outcome, paint),
    !how.unsafe && repairsLine(outcome, how.mends),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

function searchesAll({ folder }: ConfigFile, paths: string[]): boolean {
  return (paths.length > 0 ? paths : ["."]).some((path) => resolve(path) === resolve(folder));
}

function printWarnings(config: ConfigFile, scope: Scope, isWhole: boolean): void {
  const diagnostics = [...config.diagnostics, ...(isWhole ? scope.unusedIncludes() : [])];
  const text = findingsText({ diagnostics }, new Map([[config.path, config.bytes]]), errorStyle());
  if (text) process.stderr.write(text);
}
