// What a suite is run against: the core itself, or an adapter.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Attempt, CaseVerdict, PlannedCase } from "../../js/src/conform.js";
import type { Samewise } from "../../js/src/samewise.js";
import { judgeSafely, millisecondsSince, timerMs } from "../../js/src/suite-runner.js";
import { AdapterProcess, type Outcome } from "./adapter-process.js";
import { Log } from "./output-reader.js";

export interface Subject {
  /** Why no more cases are tried, once that is so. */
  readonly surrender?: string | undefined;
  run(planned: PlannedCase): Promise<CaseVerdict>;
  /** Makes a `run` that is under way end at once. */
  interrupt(): void;
  close(): Promise<void>;
}

export function coreSubject(samewise: Samewise): Subject {
  return {
    async run(planned) {
      await nextTurn(); // Lets a signal in.
      const start = performance.now();
      const reply = Buffer.from(samewise.send(Buffer.from(planned.request))).toString();
      return judgeSafely(samewise, planned, { reply, durationMs: millisecondsSince(start) });
    },
    interrupt() {},
    async close() {},
  };
}

/** In seconds. */
export interface TimeLimits {
  timeout: number;
  startup: number;
}

// An adapter that has answered before is more likely to have met a row of hard cases than to be broken.
const SILENT_STARTS_MAX = { neverAnswered: 4, answeredBefore: 10 };

export class AdapterSubject implements Subject {
  surrender: string | undefined;
  private process: AdapterProcess | undefined;
  private readonly log = new Log();
  private silentStarts = 0;
  private hasAnswered = false;
  private isInterrupted = false;

  constructor(
    private readonly samewise: Samewise,
    private readonly command: readonly string[],
    private readonly limits: TimeLimits,
  ) {}

  async run(planned: PlannedCase): Promise<CaseVerdict> {
    if (this.process?.hasExited) await this.retire();
    try {
      this.process ??= await AdapterProcess.start(this.command, this.log);
    } catch (error) {
      if (!this.hasAnswered) throw error; // Otherwise there are results to keep.
      this.surrender = (error as Error).message;
      return judgeSafely(this.samewise, planned, { fault: this.surrender });
    }
    const { process } = this;
    if (this.isInterrupted) process.kill();
    const isFresh = !process.hasAnswered;
    const seconds = planned.timeout ?? this.limits.timeout;
    const start = performance.now();
    let durationMs = 0;
    let verdict: CaseVerdict | undefined;
    let doubt = "";
    const outcome = await process.ask(
      planned.request,
      timerMs(seconds + (isFresh ? this.limits.startup : 0)),
      (line) => {
        durationMs = millisecondsSince(start);
        verdict = judgeSafely(this.samewise, planned, { reply: line, durationMs });
        if (verdict.status === undefined) doubt = verdict.message || doubt;
        return verdict.status !== undefined;
      },
    );

    if (outcome.kind === "reply" && verdict) {
      this.hasAnswered = true;
      this.silentStarts = 0;
      await (verdict.malformed ? this.retire() : nextTurn()); // What it logged just before may still be in the pipe.
      const log = this.log.take();
      return log ? judgeSafely(this.samewise, planned, { reply: outcome.line, durationMs, log }) : verdict;
    }
    durationMs = millisecondsSince(start);
    await this.retire();
    if (this.isInterrupted) return this.samewise.conform.judge(planned.ticket, { log: this.log.take() });
    // It was already leaving after its last reply, which is not this case's doing.
    if (outcome.kind === "exit" && outcome.isVoluntary && !isFresh) return this.run(planned);
    if (isFresh) this.countSilentStart();
    const fault = [faultOf(outcome, seconds), doubt].filter(Boolean).join(". ");
    const attempt: Attempt = { fault, durationMs, log: this.log.take() };
    return judgeSafely(this.samewise, planned, attempt);
  }

  private countSilentStart(): void {
    const most = SILENT_STARTS_MAX[this.hasAnswered ? "answeredBefore" : "neverAnswered"];
    if (++this.silentStarts >= most) this.surrender = `The adapter answered nothing in ${most} starts in a row`;
  }

  private async retire(): Promise<void> {
    await this.process?.stop();
    this.process = undefined;
  }

  interrupt(): void {
    this.isInterrupted = true;
    this.process?.kill();
  }

  async close(): Promise<void> {
    await this.process?.dismiss();
  }
}

function faultOf(outcome: Outcome, seconds: number): string {
  if ("fault" in outcome) return outcome.fault;
  const advice = "An adapter must write the reply on a line of its own, with the request's id, and flush its output";
  return `Timed out: there was no reply within ${seconds} s. ${advice}`;
}
