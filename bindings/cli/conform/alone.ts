// One implementation: prints each case as it ends, and writes one report.
import { Exit } from "../command.js";
import { writeWhole } from "../files.js";
import { print, write } from "../output.js";
import { clearProgress } from "../progress.js";
import { problemsText, summaryText } from "../report/text.js";
import { printable, style } from "../terminal.js";
import { Trouble } from "../trouble.js";
import type { Implementation } from "./implementation.js";
import { idleness, Run } from "./run.js";
import type { SuiteFiles } from "./suite-files.js";
import { exitIfInterrupted, watch } from "./watch.js";

export interface AloneSettings {
  reportPath: string;
  updatesKnown: boolean;
  isVerbose: boolean;
}

export async function runAlone(
  suites: SuiteFiles,
  implementation: Implementation,
  settings: AloneSettings,
): Promise<Exit> {
  const { reportPath, updatesKnown, isVerbose } = settings;
  const run = new Run(implementation, suites.plan(implementation, { sideBySide: false, mayCreateKnown: updatesKnown }));
  const show = (position: number): void => {
    const text = run.caseText(position, isVerbose);
    if (text) clearProgress();
    write(text);
  };
  await watch(
    [run.subject],
    () => run.progressInFull,
    () => run.execute(show),
  );
  if (run.startTrouble) throw run.startTrouble;

  const report = run.report();
  // The files come first: after a hangup, printing fails.
  writeWhole(reportPath, report.text);
  const updated = updatesKnown ? run.updateKnownFailures(report) : undefined;
  write(problemsText([...(run.cutShort ? [run.cutShort] : []), ...(updated ? [] : report.problems)]));
  print(`${summaryText(report.summary)}\n${style.dim(`The report is in ${printable(reportPath)}`)}`);
  if (updated) print(updated);
  exitIfInterrupted();
  const idle = idleness(report);
  if (idle) throw new Trouble(idle);
  return report.ok || updated ? Exit.Clean : Exit.Findings;
}
