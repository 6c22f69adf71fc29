// Several implementations in one run: a report for each, one table, and the matrix.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type CaseVerdict, core, type PeerAttempt, type PlannedCase, SamewiseError, unjudged } from "../binding.js";
import { Exit } from "../command.js";
import { warn } from "../diagnostics.js";
import { writeWhole } from "../files.js";
import { print, write } from "../output.js";
import { html } from "../report/html.js";
import { detailBlocks } from "../report/markdown.js";
import { compared, openReport, readReport, type SavedReport } from "../report/read.js";
import { changesText, problemsText } from "../report/text.js";
import { printable, style } from "../terminal.js";
import { Trouble } from "../trouble.js";
import type { Implementation } from "./implementation.js";
import { appendSummary } from "./job-summary.js";
import { idleness, Run } from "./run.js";
import { type Standing, standingsMarkdown, standingsText } from "./standings.js";
import type { SuiteFiles } from "./suite-files.js";
import { exitIfInterrupted, inParallel, watch } from "./watch.js";

const MATRIX_CELLS_MAX = 50_000; // A browser takes many seconds for more.

export interface SideBySideSettings {
  jobs: number;
  reportDir: string;
  /** The folder of an earlier run's reports. */
  against: string | undefined;
  /** The file to which the table is added, as Markdown. */
  summaryPath: string | undefined;
  updatesKnown: boolean;
  isVerbose: boolean;
}

export const reportPathOf = (folder: string, { name }: Implementation): string => join(folder, `${name}.json`);

export async function runSideBySide(
  suites: SuiteFiles,
  implementations: readonly Implementation[],
  settings: SideBySideSettings,
): Promise<Exit> {
  const { reportDir, against, summaryPath } = settings;
  const planSettings = { sideBySide: implementations.length > 1, mayCreateKnown: settings.updatesKnown };
  const runs = implementations.map((each) => new Run(each, suites.plan(each, planSettings)));
  // These are read now, since the run may write over them.
  const baselines = against === undefined ? [] : readBaselines(against, implementations);
  await watch(
    runs.map(({ subject }) => subject),
    () => runs.map((run) => `${printable(run.implementation.name)} ${run.progress}`).join("  "),
    () => inParallel(runs, settings.jobs, (run) => run.execute()),
  );
  settleAgreements(runs);

  // The files come first: after a hangup, printing fails.
  const standings = runs.map((run, i) => conclude(run, baselines[i], settings));
  const reports = standings.map(({ report }) => report);
  const matrixPath = join(reportDir, "matrix.html");
  writeWhole(matrixPath, html(reports, MATRIX_CELLS_MAX));
  if (summaryPath)
    appendSummary(summaryPath, ["## Conformance", standingsMarkdown(standings), ...detailBlocks(reports)]);
  for (const [i, run] of runs.entries()) write(detailsText(run, standings[i] as Standing, settings.isVerbose));
  print(style.dim(`The reports are in ${printable(reportDir)}, and the matrix is ${printable(matrixPath)}`));
  write(standingsText(standings));
  exitIfInterrupted();
  if (runs.every(({ startTrouble }) => startTrouble))
    throw new Trouble("Nothing was checked: no adapter can be started");
  if (standings.every(({ idle }) => idle)) throw new Trouble(standings[0]?.idle as string);
  return standings.every(({ ok }) => ok) ? Exit.Clean : Exit.Findings;
}

/** A new implementation has none yet, but a folder with none at all is a slip. */
function readBaselines(folder: string, implementations: readonly Implementation[]): (SavedReport | undefined)[] {
  const paths = implementations.map((each) => reportPathOf(folder, each));
  const missing = paths.filter((path) => !existsSync(path));
  if (missing.length === paths.length) throw new Trouble(`--against: there is no baseline such as ${paths[0]}`);
  for (const path of missing) warn(`There is no baseline ${path}, so that implementation is compared with none`);
  return paths.map((path) => (missing.includes(path) ? undefined : openReport(path)));
}

/** Replaces the verdicts on `agree` cases, which so far knew of one implementation only. */
function settleAgreements(runs: readonly Run[]): void {
  for (const position of runs[0]?.attempts.keys() ?? []) {
    const attempts = runs.map(({ implementation, plan, attempts }) => ({
      ...attempts.get(position),
      implementation: implementation.name,
      ticket: (plan.cases[position] as PlannedCase).ticket,
    }));
    const verdicts = withinLimits(attempts, (given) => core().conform.agree(given).verdicts);
    for (const [i, run] of runs.entries()) run.verdicts[position] = verdicts[i] as CaseVerdict;
  }
}

/** Replies that are too large for the core to take together cost only their own case. */
export function withinLimits<Given extends Omit<PeerAttempt, "ticket">, Result>(
  attempts: Given[],
  call: (attempts: Given[]) => Result,
): Result {
  try {
    return call(attempts);
  } catch (error) {
    if (!(error instanceof SamewiseError) || error.code !== "limit-exceeded") throw error;
    return call(attempts.map((attempt) => (attempt.reply === undefined ? attempt : unjudged(attempt, error))));
  }
}

/** Writes the run's files. */
function conclude(run: Run, baseline: SavedReport | undefined, settings: SideBySideSettings): Standing {
  const result = run.report();
  const path = reportPathOf(settings.reportDir, run.implementation);
  writeWhole(path, result.text);
  const updated = settings.updatesKnown ? run.updateKnownFailures(result) : undefined;
  const report = compared(readReport({ document: result.text, name: path }), baseline);
  report.problems = [...(run.cutShort ? [run.cutShort] : []), ...(updated ? [] : result.problems)];
  // Even if every case is a known failure, an adapter that does not run has not passed.
  const ok = (result.ok || updated !== undefined) && !run.cutShort && !report.comparison?.regressions;
  return { report, ok, updated, hasStarted: !run.startTrouble, idle: idleness(result) };
}

function detailsText(run: Run, { report, updated, hasStarted }: Standing, isVerbose: boolean): string {
  const cases = run.verdicts.map((_, position) => run.caseText(position, isVerbose)).join("");
  const changes = report.comparison && hasStarted ? changesText(report.results, report.comparison) : "";
  const body = cases + changes + problemsText(report.problems) + (updated ? `${updated}\n` : "");
  return body && `${style.bold(printable(report.name))}\n${body}\n`;
}
