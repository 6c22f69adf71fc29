import { existsSync } from "node:fs";
import { constants } from "node:os";
import { basename } from "node:path";
import type { NamedDocument } from "../../js/src/conform.js";
import { loadSync } from "../../js/src/node.js";
import { environment } from "../../js/src/suite-runner.js";
import { defineCommand, Exit } from "../command.js";
import { Run } from "../conform/run.js";
import { AdapterSubject, coreSubject } from "../conform/subject.js";
import { planSuites } from "../conform/suite-files.js";
import { errorLine } from "../diagnostics.js";
import { isFolder, readBytes, STDIN, writeWhole } from "../files.js";
import { print, write } from "../output.js";
import { problemsText, summaryText } from "../report/text.js";
import { counted, printable, style } from "../terminal.js";
import { UsageError } from "../trouble.js";

const SIGNAL_EXIT_BASE = 128; // As shells report a signal.

export const command = defineCommand({
  operands: "SUITE...",
  trailing: "ADAPTER COMMAND...",
  details: [
    "Sends each case to the adapter, one JSON object a line, and compares its reply with what the case expects. " +
      "Without a command, the core itself answers. A SUITE is in pdftract's format, as JSON or YAML, or is " +
      "Stirling's chain cases or one of IntentSpec's corpora. A folder stands for the suites in it.",
    "Exits with 1 if a case fails or errs, a known failure passes or names no case, and with 2 if no case ran.",
  ],
  flags: {
    report: { value: "FILE", default: "conformance-report.json", help: "Where to write the report" },
    sdk: { value: "NAME", help: "The implementation's name in the report" },
    "sdk-version": { value: "V", help: "Its version" },
    "schema-version": { value: "V", help: "Its output format; cases that need a later one are skipped" },
    features: { value: "A,B", repeats: true, help: "What it supports; cases that need more are skipped" },
    filter: { value: "GLOB", repeats: true, help: "Run only the cases whose id matches; !GLOB leaves them out" },
    timeout: { value: "S", default: "30", help: "Seconds for a case that has no options.timeout" },
    startup: { value: "S", default: "5", help: "Further seconds for an adapter's first reply" },
    "known-failures": { value: "FILE", help: "The ids of the cases that are known to fail, one a line" },
    "update-known-failures": { help: "Make that file list what fails now" },
    verbose: { help: "List the cases that pass, too" },
  },
  examples: [
    "samewise conform cases.json --sdk ruby -- ruby adapter.rb",
    "samewise conform suites --filter 'extract-*' --known-failures known.txt -- ./adapter",
  ],
  async run({ flags, operands, trailing }) {
    const limits = { timeout: secondsOf("timeout", flags.timeout), startup: secondsOf("startup", flags.startup) };
    if (limits.timeout === 0) throw new UsageError("--timeout must be more than 0");
    const { "known-failures": knownPath, "update-known-failures": updates } = flags;
    if (updates && knownPath === undefined) throw new UsageError("--update-known-failures needs --known-failures FILE");
    // Found only at the end, this would lose the whole run.
    if (["", STDIN].includes(flags.report) || isFolder(flags.report)) {
      throw new UsageError(`--report takes the name of a file, and "${flags.report}" is none`);
    }

    const samewise = loadSync();
    const plan = planSuites(samewise, operands, flags.report, {
      filters: flags.filter,
      features: flags.features.length > 0 ? flags.features.flatMap(wordsOf) : undefined,
      schemaVersion: flags["schema-version"],
      knownFailures: knownPath === undefined ? undefined : readKnownFailures(knownPath, updates),
    });
    const [program] = trailing;
    const subject = program === undefined ? coreSubject(samewise) : new AdapterSubject(samewise, trailing, limits);
    const run = new Run(samewise, plan.cases, subject, flags.verbose);
    const start = new Date();
    await run.execute();

    const { ok, problems, summary, text, knownFailures } = samewise.conform.report(plan.ticket, run.records, {
      sdk: flags.sdk ?? basename(program ?? "samewise"),
      sdkVersion: flags["sdk-version"] ?? (program === undefined ? samewise.core.info().version : undefined),
      timestamp: start.toISOString(),
      durationMs: Math.max(0, Date.now() - start.getTime()),
      environment: program === undefined ? environment() : { os: process.platform, arch: process.arch },
      interrupted: run.signal !== undefined,
    });
    // The report comes first: after a hangup, printing fails.
    writeWhole(flags.report, text);
    const cutShort = run.signal ? "The run was interrupted" : subject.surrender && `${subject.surrender}. Gave up`;
    const hasRun = summary.skipped < summary.total;
    const isUpdated = updates && hasRun && !cutShort;
    write(problemsText([...(cutShort ? [cutShort] : []), ...(isUpdated ? [] : problems)]));
    print(`${summaryText(summary)}\n${style.dim(`The report is in ${printable(flags.report)}`)}`);
    if (isUpdated) {
      writeWhole(knownPath as string, knownFailures as string);
      print(
        `${printable(knownPath as string)} now lists this run's ${counted(summary.failed + summary.errors, "failure")}`,
      );
    }
    if (run.signal) process.exit(SIGNAL_EXIT_BASE + constants.signals[run.signal]);
    if (hasRun) return ok || isUpdated ? Exit.Clean : Exit.Findings;
    console.error(errorLine(`Nothing was checked: every case was ${summary.total > 0 ? "skipped" : "filtered out"}`));
    return Exit.Trouble;
  },
});

function secondsOf(flag: string, text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new UsageError(`--${flag} takes a number of seconds, not "${text}"`);
  return Number(text);
}

function wordsOf(list: string): string[] {
  return list.split(",").map((word) => word.trim());
}

function readKnownFailures(path: string, mayBeNew: boolean): NamedDocument {
  return { document: mayBeNew && !existsSync(path) ? "" : readBytes(path), name: path };
}
