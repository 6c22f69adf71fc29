import { resolve } from "node:path";
import { core } from "../binding.js";
import { defineCommand } from "../command.js";
import { displayName, readBytes, STDIN } from "../files.js";
import { attemptEach } from "../intent/attempt.js";
import { type Comparison, comparisonsMarkdown, comparisonText, isNews, summary } from "../intent/diff-text.js";
import { type Version, type Versions, versionsSince } from "../intent/since.js";
import { SEARCH_FLAGS } from "../lint/intents.js";
import { exitOf } from "../lint/outcome.js";
import { printOutcome, printUnchecked } from "../lint/print.js";
import { print, write } from "../output.js";
import { style } from "../terminal.js";
import { UsageError } from "../trouble.js";

export const command = defineCommand({
  operands: "[PATH...]",
  details: [
    "Give two files, the old one first, or --since and the PATHs to search as lint does. Layout is no change. Exits 1 " +
      "if an evidence anchor now points at another item than before, or if a version cannot be read as an intent.",
  ],
  flags: {
    since: { value: "GIT-REF", help: "Compare each intent with what it was in this revision" },
    format: {
      choices: ["text", "markdown", "json", "sarif", "github"],
      default: "text",
      help: "How to print the changes; sarif has only the findings",
    },
    ...SEARCH_FLAGS,
  },
  examples: ["samewise diff old.md intent.md", "samewise diff --since main --format markdown specs"],
  async run({ flags, operands }) {
    const { since, format } = flags;
    if (since !== undefined && operands.includes(STDIN)) throw new UsageError("--since cannot compare standard input");
    const { pairs, unchecked, skipped } =
      since === undefined
        ? { pairs: [givenPair(operands)], unchecked: [], skipped: 0 }
        : versionsSince(since, operands, flags);
    const files = attemptEach(pairs, unchecked, (pair) => compare(pair, since !== undefined));
    const outcome = { ok: unchecked.length === 0 && files.every(({ ok }) => ok), files, unchecked, skipped };
    if (format === "markdown") write(comparisonsMarkdown(files, unchecked));
    else if (format === "text" || format === "github") write(files.filter(isNews).map(comparisonText).join(""));
    if (format === "markdown" || format === "text") printUnchecked(unchecked);
    else await printOutcome(outcome, format);
    if (files.length > 0 && (format === "text" || format === "github")) {
      print(`${outcome.ok ? style.green("✓") : style.red("✗")} ${summary(files)}`);
    }
    return exitOf(outcome);
  },
});

function givenPair(paths: string[]): Versions {
  if (paths.length !== 2) throw new UsageError("Give the old file and the new one, or --since and a git revision");
  if (paths.every((path) => path === STDIN)) throw new UsageError("Only one of the two can be standard input");
  const [before, after] = paths.map((path): Version => ({ path, name: displayName(path), bytes: readBytes(path) }));
  return { name: after?.name ?? "", before, after };
}

function compare({ name, before, after }: Versions, tracksPaths: boolean): Comparison {
  const side = (version?: Version) => ({ document: version?.bytes ?? "", name: version?.name });
  const { changes, ...verdict } = core().intent.diff(side(before), side(after));
  const isRenamed = tracksPaths && before && after && resolve(before.path) !== resolve(after.path);
  return {
    file: name,
    kind: "intent",
    status: !before ? "added" : !after ? "removed" : isRenamed ? "renamed" : "kept",
    from: isRenamed ? before.path : undefined,
    ...verdict,
    ok: verdict.diagnostics.length === 0,
    changes,
    sources: new Map([before, after].flatMap((version) => (version ? [[version.name, version.bytes]] : []))),
  };
}
