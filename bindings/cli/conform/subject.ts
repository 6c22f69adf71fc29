// What a suite is run against: the core itself, or an adapter.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Attempt, type CaseVerdict, core, judgeSafely, millisecondsSince, type PlannedCase } from "../binding.js";
import { Adapter } from "./adapter.js";
import type { Implementation } from "./implementation.js";

const TIMEOUT_SECONDS = 30;
const STARTUP_SECONDS = 5;

/** How a case went, and the verdict on it alone. */
export interface Trial {
  attempt: Attempt;
  verdict: CaseVerdict;
}

export interface Subject {
  /** Why no more cases are tried, once that is so. */
  readonly surrender?: string | undefined;
  /** Whether a case would not have to wait for a start. */
  readonly isWarm: boolean;
  /** `seconds` is for a case that has no limit of its own, of an implementation that has none. */
  run(planned: PlannedCase, seconds?: number): Promise<Trial>;
  /** Makes a `run` that is under way end at once. */
  interrupt(): void;
  close(): Promise<void>;
}

export function trialOf(planned: PlannedCase, attempt: Attempt): Trial {
  return { attempt, verdict: judgeSafely(core(), planned, attempt) };
}

export function subjectOf(implementation: Implementation): Subject {
  return implementation.command.length > 0 ? new AdapterSubject(implementation) : CORE_SUBJECT;
}

const CORE_SUBJECT: Subject = {
  isWarm: true,
  async run(planned) {
    await nextTurn(); // Lets a signal in.
    const start = performance.now();
    const reply = Buffer.from(core().send(Buffer.from(planned.request))).toString();
    return trialOf(planned, { reply, durationMs: millisecondsSince(start) });
  },
  interrupt() {},
  async close() {},
};

class AdapterSubject extends Adapter implements Subject {
  constructor(private readonly implementation: Implementation) {
    super({ ...implementation, startup: implementation.startup ?? STARTUP_SECONDS });
  }

  async run(planned: PlannedCase, seconds = TIMEOUT_SECONDS): Promise<Trial> {
    let verdict: CaseVerdict | undefined;
    const limit = planned.timeout ?? this.implementation.timeout ?? seconds;
    const attempt = await this.ask(planned.request, limit, (reply, durationMs) => {
      verdict = judgeSafely(core(), planned, { reply, durationMs });
      const { status, malformed, stray, message } = verdict;
      return { isReply: status !== undefined, isMalformed: malformed, isStray: stray, doubt: message };
    });
    return verdict && attempt.reply !== undefined && !attempt.log ? { attempt, verdict } : trialOf(planned, attempt);
  }
}
