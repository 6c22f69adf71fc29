// One implementation's way through its plan, and its report.
import { type Attempt, type CaseVerdict, core, missingFixture, type PlannedCase, type RunReport } from "../binding.js";
import { writeWhole } from "../files.js";
import { resultOf } from "../report/model.js";
import { isRemarkable, resultText } from "../report/text.js";
import { counted, printable } from "../terminal.js";
import { Trouble } from "../trouble.js";
import { factsOf, type Implementation } from "./implementation.js";
import { type Subject, subjectOf, type Trial, trialOf } from "./subject.js";
import type { Plan } from "./suite-files.js";
import { isInterrupted } from "./watch.js";

export class Run {
  readonly subject: Subject;
  /** One for each case, even if the run was cut short. */
  readonly verdicts: CaseVerdict[] = [];
  /** Those at the `agree` cases, by the case's position. */
  readonly attempts = new Map<number, Attempt>();
  /** Why its adapter could not be started at all. */
  startTrouble: Trouble | undefined;
  /** How many cases were taken before it gave up or was interrupted. */
  private takenCount = 0;
  private failing = 0;
  private start = new Date();
  private durationMs = 0;

  constructor(
    readonly implementation: Implementation,
    readonly plan: Plan,
  ) {
    this.subject = subjectOf(implementation);
  }

  /** `onTaken` gets the position of each case as it ends. */
  async execute(onTaken?: (position: number) => void): Promise<void> {
    this.start = new Date();
    for (const [position, planned] of this.plan.cases.entries()) {
      const { surrender } = this.subject;
      const { attempt, verdict } = await this.trialOf(planned);
      this.verdicts.push(verdict);
      if (planned.agree) this.attempts.set(position, attempt);
      if (!verdict.ok) this.failing++;
      if (isInterrupted() || surrender || this.startTrouble) continue;
      this.takenCount++;
      onTaken?.(position);
    }
    this.durationMs = Math.max(0, Date.now() - this.start.getTime());
    await this.subject.close();
  }

  private async trialOf(planned: PlannedCase): Promise<Trial> {
    if (isInterrupted() || planned.skip !== undefined) return trialOf(planned, {});
    const missing = missingFixture(planned);
    if (missing) return trialOf(planned, missing);
    try {
      return await this.subject.run(planned);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.startTrouble = error;
      return trialOf(planned, { fault: { kind: "abandoned", detail: error.message } });
    }
  }

  /** What to print of a case; nothing for an ordinary pass, unless `isVerbose`. */
  caseText(position: number, isVerbose: boolean): string {
    const { record, message, input } = this.verdicts[position] as CaseVerdict;
    const result = resultOf(JSON.parse(record as string));
    if (position >= this.takenCount || (!isVerbose && !isRemarkable(result))) return "";
    // In a large run, the verdict tells more than the record has room for.
    return resultText({ ...result, mismatches: [], options: "", story: input ? [input] : [], explanation: message });
  }

  /** Why not every case was tried, if that is so. */
  get cutShort(): string | undefined {
    if (isInterrupted()) return "The run was interrupted";
    return this.startTrouble?.message ?? (this.subject.surrender && `${this.subject.surrender}. Gave up`);
  }

  get progress(): string {
    const done = this.verdicts.length;
    return `${done}/${this.plan.cases.length}${this.failing > 0 ? `, ${this.failing} failing` : ""}`;
  }

  /** With the id of the case that is under way. */
  get progressInFull(): string {
    return `${this.progress}  ${printable(this.plan.cases[this.verdicts.length]?.id ?? "")}`;
  }

  report(): RunReport {
    return core().conform.report(
      this.plan.ticket,
      this.verdicts.map(({ record }) => record as string),
      {
        ...factsOf(this.implementation),
        timestamp: this.start.toISOString(),
        durationMs: this.durationMs,
        interrupted: isInterrupted(),
      },
    );
  }

  /** Makes its list of known failures say what fails now, and returns a line that says so; nothing if it may not. */
  updateKnownFailures({ summary, knownFailures }: RunReport): string | undefined {
    const path = this.implementation.knownFailures;
    if (path === undefined || this.cutShort || summary.skipped === summary.total) return undefined;
    writeWhole(path, knownFailures as string);
    return `${printable(path)} now lists this run's ${counted(summary.failed + summary.errors, "failure")}`;
  }
}

/** Why a run proves nothing, if no case ran. */
export function idleness({ summary }: RunReport): string | undefined {
  if (summary.skipped < summary.total) return undefined;
  return `Nothing was checked: every case was ${summary.total > 0 ? "skipped" : "filtered out"}`;
}
