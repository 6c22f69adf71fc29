import { basename } from "node:path";
import { core } from "../binding.js";
import { BundleFolder, SHARED_FLAG } from "../bundle-folder.js";
import { defineCommand, Exit } from "../command.js";
import { Adapter } from "../conform/adapter.js";
import { demandFileName } from "../conform/suite-files.js";
import { exitIfInterrupted, isInterrupted } from "../conform/watch.js";
import { errorLine } from "../diagnostics.js";
import { coverageText, resultsText } from "../drive/print.js";
import { Session } from "../drive/session.js";
import { isEntry, readBytes, writeWhole } from "../files.js";
import { secondsOf, wholeNumberOf } from "../flag-numbers.js";
import { print, write } from "../output.js";
import { problemsText, summaryText } from "../report/text.js";
import { counted, printable, style } from "../terminal.js";
import { UsageError } from "../trouble.js";

const SEQUENCES_MAX = 1_000_000;

export const command = defineCommand({
  operands: "PROFILE",
  trailing: "ADAPTER COMMAND...",
  details: [
    "Checks a contract's interface, runs the profile's vectors, then generates sequences of calls and shrinks each " +
      "one that fails. PROFILE is a bundle's folder, or token for the SEP-41 profile that ships with Samewise. The " +
      "adapter is a program that makes the calls.",
    "Exits with 1 if something fails or errs, or a known failure passes, and with 2 if no call was judged.",
  ],
  flags: {
    seed: { value: "N", help: "Which sequences to generate; 1 by default" },
    sequences: { value: "N", help: "How many; 200 by default, and 0 for only the vectors" },
    strict: { help: "Also fail on a skip, a warning, or a call that no rule applies to" },
    verbose: { help: "List the results that pass, too" },
    report: { value: "FILE", help: "Where to write a conformance report" },
    name: { value: "NAME", help: "The contract's name in the report" },
    "known-failures": { value: "FILE", help: "The ids of the results that are known to fail, one a line" },
    "update-known-failures": { help: "Make that file list what fails now" },
    timeout: { value: "S", default: "10", help: "Seconds for one request" },
    startup: { value: "S", default: "5", help: "Further seconds for the adapter's first reply" },
    shared: SHARED_FLAG,
  },
  examples: [
    "samewise drive token -- target/release/my-adapter",
    "samewise drive my-profile --seed 7 --report report.json -- node adapter.js",
  ],
  async run({ flags, operands: [name = ""], trailing }) {
    const { "known-failures": knownPath, "update-known-failures": updates } = flags;
    const seed = flags.seed === undefined ? undefined : wholeNumberOf("seed", flags.seed, 0, Number.MAX_SAFE_INTEGER);
    const sequences =
      flags.sequences === undefined ? undefined : wholeNumberOf("sequences", flags.sequences, 0, SEQUENCES_MAX);
    const seconds = secondsOf("timeout", flags.timeout);
    if (!seconds) throw new UsageError("--timeout must be more than 0");
    if (trailing.length === 0) throw new UsageError("The adapter is missing: give its command after --");
    if (updates && knownPath === undefined) throw new UsageError("--update-known-failures needs --known-failures FILE");
    if (flags.report !== undefined) demandFileName("--report", flags.report);
    const knownFailures =
      knownPath === undefined
        ? undefined
        : { document: updates && !isEntry(knownPath) ? "" : readBytes(knownPath), name: knownPath };

    const bundle = BundleFolder.named(name, flags.shared);
    const profile = bundle.use((files) => core().profile(files));
    const first = bundle.use(() => profile.drive({ seed, sequences }));
    const adapter = new Adapter({ command: trailing, startup: secondsOf("startup", flags.startup) ?? 0 });
    const session = new Session(profile, adapter, seconds, first);
    const start = new Date();
    const ending = await session.run();

    const report = core().conform.report(ending.ticket, session.records, {
      sdk: flags.name ?? basename(trailing[0] as string),
      timestamp: start.toISOString(),
      durationMs: Math.max(0, Date.now() - start.getTime()),
      environment: { os: process.platform, arch: process.arch },
      interrupted: isInterrupted(),
      knownFailures,
    });
    // The report comes first: after a hangup, printing fails.
    if (flags.report !== undefined) writeWhole(flags.report, report.text);
    const isUpdated = updates && ending.judged > 0 && ending.complete;
    if (isUpdated) writeWhole(knownPath as string, report.knownFailures as string);
    write(resultsText(report.text, flags.verbose) + (ending.judged > 0 ? coverageText(ending) : ""));
    write(problemsText([...(adapter.surrender ? [adapter.surrender] : []), ...(isUpdated ? [] : report.problems)]));
    const { summary } = report;
    print(summaryText(summary));
    if (flags.report !== undefined) print(style.dim(`The report is in ${printable(flags.report)}`));
    if (isUpdated)
      print(
        `${printable(knownPath as string)} now lists this run's ${counted(summary.failed + summary.errors, "failure")}`,
      );

    exitIfInterrupted();
    if (ending.judged === 0) {
      console.error(errorLine("Nothing was checked: the adapter made no call that could be judged"));
      return Exit.Trouble;
    }
    const isLax = flags.strict && summary.skipped + ending.warnings + ending.uncovered > 0;
    if (isLax) print(style.red("With --strict, a skip, a warning or a call without a rule fails the run"));
    return (report.ok || isUpdated) && !isLax ? Exit.Clean : Exit.Findings;
  },
});
