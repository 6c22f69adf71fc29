import { defineCommand, type Exit, type FlagValues } from "../command.js";
import { CONFIG_FLAG, type ConfigFile, loadConfig } from "../config.js";
import { runAlone } from "../conform/alone.js";
import { explore } from "../conform/explore.js";
import {
  configuredImplementations,
  type Implementation,
  implementationNamed,
  implementationOf,
  type Overrides,
} from "../conform/implementation.js";
import { recordAnswers } from "../conform/record.js";
import { reportPathOf, runSideBySide } from "../conform/side-by-side.js";
import { demandFileName, SuiteFiles } from "../conform/suite-files.js";
import { warn } from "../diagnostics.js";
import { isEntry, isFolder } from "../files.js";
import { secondsOf, wholeNumberOf } from "../flag-numbers.js";
import { UsageError } from "../trouble.js";

const REPORT = "conformance-report.json";
const REPORT_DIR = "conformance-reports";
const VARIANTS_MAX = 100_000;
const SEED_MAX = 2 ** 31 - 1;

const FLAGS = {
  config: CONFIG_FLAG,
  filter: { value: "GLOB", repeats: true, help: "Run only the cases whose id matches; !GLOB leaves them out" },
  timeout: { value: "S", help: "Seconds for a case that has no options.timeout; 30 by default" },
  startup: { value: "S", help: "Further seconds for an adapter's first reply; 5 by default" },
  verbose: { help: "List the cases that pass, too" },
  report: { value: "FILE", help: `Where to write the report of one implementation; ${REPORT} by default` },
  sdk: { value: "NAME", help: "That implementation's name in the report" },
  "sdk-version": { value: "V", help: "Its version" },
  "schema-version": { value: "V", help: "Its output format; cases that need a later one are skipped" },
  features: { value: "A,B", repeats: true, help: "What it supports; cases that need more are skipped" },
  "known-failures": { value: "FILE", help: "The ids of the cases that it is known to fail, one a line" },
  "update-known-failures": { help: "Make each such file list what fails now" },
  only: { value: "NAME", repeats: true, help: "Run only this implementation of the configuration" },
  jobs: { value: "N", help: "How many implementations run at a time; all by default" },
  "report-dir": { value: "DIR", help: `Where to write NAME.json for each, and matrix.html; ${REPORT_DIR} by default` },
  against: { value: "DIR", help: "Compare each with its NAME.json there, and fail on a regression" },
  summary: { value: "FILE", help: "Add the outcome to this file, as Markdown" },
  record: { value: "NAME", help: "Write this implementation's answers into the agree cases" },
  explore: { value: "N", help: "Ask N variants of the cases' options, and list where implementations part" },
  seed: { value: "N", help: "Which variants to make; 1 by default" },
  save: { value: "FILE", help: "Write what exploring finds as a suite of agree cases" },
} as const;

type Given = FlagValues<typeof FLAGS>;
type FlagName = keyof Given;

const SIDE_BY_SIDE_FLAGS: FlagName[] = ["jobs", "report-dir", "against", "summary"];
const CONFIG_FLAGS: FlagName[] = ["config", "only", "record", "explore", ...SIDE_BY_SIDE_FLAGS];
const VERDICT_FLAGS: FlagName[] = ["against", "known-failures", "update-known-failures"];

export const command = defineCommand({
  operands: "[SUITE...]",
  trailing: "ADAPTER COMMAND...",
  details: [
    "Sends each case to an adapter, one JSON object a line, and compares its reply with what the case expects. " +
      "A SUITE is JSON or YAML, and a folder stands for the suites in it.",
    "With no argument, it runs the suites and implementations of samewise.yaml side by side. With a SUITE and no " +
      "command, the core itself answers.",
    "Exits with 1 if a case fails or errs, a known failure passes or names no case, or exploring finds something, " +
      "and with 2 if no case ran.",
  ],
  flags: FLAGS,
  examples: [
    "samewise conform cases.json --sdk ruby -- ruby adapter.rb",
    "samewise conform --against baseline",
    "samewise conform --explore 2000 --save suites/drift.json",
  ],
  run({ flags, operands, trailing }) {
    checkCombination(flags);
    const isConfigured = trailing.length === 0 && (operands.length === 0 || firstOf(flags, CONFIG_FLAGS) !== undefined);
    const file = isConfigured || operands.length === 0 ? demandConfig(flags, operands) : undefined;
    const paths = file && operands.length === 0 ? suitePathsOf(file) : operands;
    const all =
      file && isConfigured
        ? configuredImplementations(file, overridesOf(flags))
        : [implementationOf(trailing, flags.sdk ?? flags.record, overridesOf(flags))];
    return start(paths, chosen(all, flags), flags, isConfigured);
  },
});

function start(
  paths: readonly string[],
  implementations: Implementation[],
  flags: Given,
  isConfigured: boolean,
): Promise<Exit> {
  const suitesBut = (outputs: string[]): SuiteFiles => new SuiteFiles(paths, flags.filter, outputs);
  const { summary: summaryPath, save: savePath, verbose: isVerbose, "update-known-failures": updatesKnown } = flags;
  const jobs = flags.jobs === undefined ? implementations.length : wholeNumberOf("jobs", flags.jobs, 1);
  if (flags.record !== undefined) {
    return recordAnswers(suitesBut([]), implementationNamed(implementations, flags.record, "--record"));
  }
  if (flags.explore !== undefined) {
    const count = wholeNumberOf("explore", flags.explore, 1, VARIANTS_MAX);
    const seed = wholeNumberOf("seed", flags.seed ?? "1", 0, SEED_MAX);
    return explore(suitesBut([]), implementations, { count, seed, jobs, savePath, summaryPath });
  }
  if (updatesKnown && implementations.every(({ knownFailures }) => knownFailures === undefined)) {
    const cure = isConfigured ? "an implementation with knownFailures" : "--known-failures FILE";
    throw new UsageError(`--update-known-failures needs ${cure}`);
  }
  const lists = implementations.flatMap(({ knownFailures }) => knownFailures ?? []);
  const shared = updatesKnown && lists.find((path, i) => lists.indexOf(path) < i);
  if (shared) throw new UsageError(`Several implementations would update ${shared}. Choose one with --only NAME`);
  if (flags.report !== undefined || !(isConfigured || firstOf(flags, SIDE_BY_SIDE_FLAGS))) {
    const reportPath = flags.report ?? REPORT;
    demandFileName("--report", reportPath);
    return runAlone(suitesBut([reportPath]), implementations[0] as Implementation, {
      reportPath,
      updatesKnown,
      isVerbose,
    });
  }
  const { "report-dir": reportDir = REPORT_DIR, against } = flags;
  if (reportDir === "" || (isEntry(reportDir) && !isFolder(reportDir))) {
    throw new UsageError(`--report-dir takes the name of a folder, and "${reportDir}" is none`);
  }
  const suites = suitesBut(implementations.map((each) => reportPathOf(reportDir, each)));
  return runSideBySide(suites, implementations, { jobs, reportDir, against, summaryPath, updatesKnown, isVerbose });
}

/** The first of these flags that was given. */
function firstOf(flags: Given, names: readonly FlagName[]): FlagName | undefined {
  return names.find((name) => [flags[name]].flat().some((value) => value !== undefined && value !== false));
}

/** A flag that would do nothing is a slip, and one that asks for a verdict must not seem to have been heeded. */
function checkCombination(flags: Given): void {
  const clashes: [FlagName, FlagName[]][] = [
    ["record", ["explore", "summary", ...VERDICT_FLAGS]],
    ["explore", VERDICT_FLAGS],
    ["report", SIDE_BY_SIDE_FLAGS],
  ];
  for (const [flag, others] of clashes) {
    const other = flags[flag] !== undefined && firstOf(flags, others);
    if (other) throw new UsageError(`--${flag} cannot be used with --${other}`);
  }
  const mode = firstOf(flags, ["record", "explore"]);
  const idle = mode && firstOf(flags, ["report", "report-dir", "verbose"]);
  if (idle) warn(`--${mode} reports no cases, so --${idle} has no effect`);
  const orphan = flags.explore === undefined && firstOf(flags, ["seed", "save"]);
  if (orphan) throw new UsageError(`--${orphan} needs --explore N`);
  if (flags.save !== undefined) demandFileName("--save", flags.save);
  if (flags.summary !== undefined) demandFileName("--summary", flags.summary);
}

function demandConfig(flags: Given, operands: readonly string[]): ConfigFile {
  const file = loadConfig(flags.config);
  if (file?.config.conform) return file;
  const lack = file ? `${file.path} has no conform section` : "there is no samewise.yaml";
  if (operands.length === 0) throw new UsageError(`SUITE is missing, and ${lack} that names one`);
  throw new UsageError(
    `--${firstOf(flags, CONFIG_FLAGS)} needs implementations, and ${lack}. Add one, or an adapter after --`,
  );
}

function suitePathsOf(file: ConfigFile): string[] {
  return (file.config.conform?.suites ?? []).map((written, i) => {
    const path = file.pathOf(written);
    if (!isEntry(path)) throw file.mistake(`/conform/suites/${i}`, `There is no file or folder ${path}`);
    return path;
  });
}

function chosen(all: Implementation[], flags: Given): Implementation[] {
  const named = flags.only.flatMap(wordsOf).map((name) => implementationNamed(all, name, "--only"));
  const implementations = named.length > 0 ? all.filter((each) => named.includes(each)) : all;
  const isSeveral = implementations.length > 1 && flags.record === undefined;
  const singular = isSeveral && firstOf(flags, ["report", "sdk", "sdk-version", "known-failures"]);
  if (singular) throw new UsageError(`--${singular} is for one implementation. Choose it with --only NAME`);
  return implementations.map((each) => ({
    ...each,
    name: flags.record === undefined ? (flags.sdk ?? each.name) : each.name,
  }));
}

function overridesOf(flags: Given): Overrides {
  const timeout = secondsOf("timeout", flags.timeout);
  if (timeout === 0) throw new UsageError("--timeout must be more than 0");
  return {
    timeout,
    startup: secondsOf("startup", flags.startup),
    version: flags["sdk-version"],
    schemaVersion: flags["schema-version"],
    features: flags.features.length > 0 ? flags.features.flatMap(wordsOf) : undefined,
    knownFailures: flags["known-failures"],
  };
}

function wordsOf(list: string): string[] {
  return list.split(",").map((word) => word.trim());
}
