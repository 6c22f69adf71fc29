// --record: one implementation's answers become the expectations of the `agree` cases.
import { core, type PlannedCase, type RecordedCase } from "../binding.js";
import { Exit } from "../command.js";
import { STDIN, writeWhole } from "../files.js";
import { print } from "../output.js";
import { counted, printable, style } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";
import type { Implementation } from "./implementation.js";
import { Run } from "./run.js";
import type { SuiteFiles } from "./suite-files.js";
import { exitIfInterrupted, watch } from "./watch.js";

export async function recordAnswers(suites: SuiteFiles, implementation: Implementation): Promise<Exit> {
  if (suites.has(STDIN)) throw new UsageError("--record writes into the suites, so none can be standard input");
  const plan = suites.plan({ ...implementation, knownFailures: undefined }, { sideBySide: true });
  const cases = plan.cases.filter(({ agree }) => agree);
  if (cases.length === 0) throw new Trouble('There is nothing to record: no case has "agree: true"');
  const run = new Run(implementation, { ...plan, cases });
  await watch(
    [run.subject],
    () => run.progressInFull,
    () => run.execute(),
  );
  exitIfInterrupted();
  if (run.startTrouble) throw run.startTrouble;

  const attempts = Array.from(run.attempts, ([position, { reply, fault }]) => {
    return { ticket: (cases[position] as PlannedCase).ticket, reply, fault };
  });
  const recorded = core().conform.record(suites.documents, attempts);
  suites.demandOk(recorded, "Nothing was recorded");
  for (const { name, base64 = "" } of recorded.suites) {
    writeWhole(suites.paths.get(name) as string, Buffer.from(base64, "base64"));
  }
  for (const { id, outcome, reason } of recorded.cases) {
    if (reason === undefined) continue;
    print(
      `${outcome === "failed" ? style.red("[ERROR]") : style.dim("[SKIP]")} ${printable(id)}\n    ${printable(reason)}`,
    );
  }
  const count = (outcome: RecordedCase["outcome"]): number =>
    recorded.cases.filter((each) => each.outcome === outcome).length;
  const files = recorded.suites.map(({ name }) => suites.paths.get(name)).join(", ");
  const parts = [
    `Recorded ${counted(count("recorded"), "answer")} of ${implementation.name}${files && ` in ${files}`}`,
    count("unchanged") > 0 && `${count("unchanged")} unchanged`,
    count("skipped") > 0 && `${count("skipped")} skipped`,
    count("failed") > 0 && `${count("failed")} could not be recorded`,
  ];
  print(printable(parts.filter(Boolean).join(", ")));
  if (count("skipped") === cases.length) throw new Trouble("Nothing was recorded: every case was skipped");
  return count("failed") > 0 ? Exit.Findings : Exit.Clean;
}
