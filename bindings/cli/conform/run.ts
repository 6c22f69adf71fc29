// Takes the cases in order, and survives a signal long enough to report.
import type { CaseVerdict, PlannedCase } from "../../js/src/conform.js";
import type { Samewise } from "../../js/src/samewise.js";
import { missingFixture } from "../../js/src/suite-runner.js";
import { write } from "../output.js";
import { clearProgress, showProgress } from "../progress.js";
import { resultOf } from "../report/model.js";
import { isRemarkable, resultText } from "../report/text.js";
import { printable } from "../terminal.js";
import type { Subject } from "./subject.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PROGRESS_TICK_MS = 200;
const PROGRESS_COLUMNS = 80;

export class Run {
  /** One for each case, even if the run was cut short. */
  readonly records: string[] = [];
  signal: (typeof SIGNALS)[number] | undefined;
  private failing = 0;

  constructor(
    private readonly samewise: Samewise,
    private readonly cases: readonly PlannedCase[],
    private readonly subject: Subject,
    private readonly isVerbose: boolean,
  ) {}

  async execute(): Promise<void> {
    // These stay until the process ends, so that a second signal cannot cut the report short.
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        this.signal ??= signal;
        this.subject.interrupt();
      });
    }
    const ticker = setInterval(() => showProgress(this.progress()), PROGRESS_TICK_MS);
    try {
      for (const planned of this.cases) await this.take(planned);
    } finally {
      clearInterval(ticker);
      clearProgress();
      await this.subject.close();
    }
  }

  private async take(planned: PlannedCase): Promise<void> {
    const { surrender } = this.subject;
    const verdict = await this.verdictOn(planned);
    const record = verdict.record as string;
    this.records.push(record);
    if (!verdict.ok) this.failing++;
    if (this.signal || surrender) return;
    const result = resultOf(JSON.parse(record));
    if (!this.isVerbose && !isRemarkable(result)) return;
    clearProgress();
    // In a large run, the verdict tells more than the record has room for.
    write(resultText({ ...result, mismatches: [], explanation: verdict.message }));
  }

  private verdictOn(planned: PlannedCase): CaseVerdict | Promise<CaseVerdict> {
    const { judge } = this.samewise.conform;
    if (this.signal || planned.skip !== undefined) return judge(planned.ticket);
    if (this.subject.surrender)
      return judge(planned.ticket, { fault: `${this.subject.surrender}, so this was not run` });
    const missing = missingFixture(planned);
    return missing ? judge(planned.ticket, missing) : this.subject.run(planned);
  }

  /** Cut to the terminal's width, since a line that wraps cannot be erased. */
  private progress(): string {
    const done = this.records.length;
    const counts = `${done}/${this.cases.length}${this.failing > 0 ? `, ${this.failing} failing` : ""}`;
    const text = `${counts}  ${printable(this.cases[done]?.id ?? "")}`;
    const columns = (process.stderr.columns || PROGRESS_COLUMNS) - 1;
    return [...text].slice(0, /^[ -~]*$/.test(text) ? columns : columns >> 1).join("");
  }
}
