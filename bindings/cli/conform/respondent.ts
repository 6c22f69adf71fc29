// An implementation that is asked variants, which may crash or hang it again and again.
import { missingFixture, type PlannedCase, type ProbeAttempt } from "../binding.js";
import { Trouble } from "../trouble.js";
import type { Implementation } from "./implementation.js";
import { type Subject, subjectOf } from "./subject.js";
import type { Plan } from "./suite-files.js";
import { isInterrupted } from "./watch.js";

// A hang costs the whole limit, so without a timeout a variant gets little more than the cases were seen to need.
const LIMIT_SECONDS = { least: 2, most: 30 };
const SLOWDOWN_MAX = 20;

export class Respondent {
  readonly subject: Subject;
  /** By id, the cases that it can run. */
  readonly cases: Map<string, PlannedCase>;
  /** What it printed while it failed to answer any case. */
  log = "";
  /** A case that it has answered, to ask after each restart. */
  private greeting: PlannedCase | undefined;
  private silence = "It skips every case";
  private slowestMs = 0;

  constructor(
    readonly implementation: Implementation,
    plan: Plan,
  ) {
    this.subject = subjectOf(implementation);
    const runnable = plan.cases.filter((each) => each.skip === undefined && !missingFixture(each));
    this.cases = new Map(runnable.map((each) => [each.id, each]));
  }

  /** Why it takes no part, or no further one. */
  get trouble(): string | undefined {
    return this.subject.surrender ?? (this.greeting ? undefined : this.silence);
  }

  /** Looks for a case that it answers. Without one it is broken, and would make a finding of every variant. */
  async greet(): Promise<void> {
    try {
      for (const planned of this.cases.values()) {
        if (this.greeting || this.subject.surrender || isInterrupted()) return;
        const { attempt, verdict } = await this.subject.run(planned);
        if (attempt.reply !== undefined && !verdict.malformed) this.greeting = planned;
        this.silence = `It answers no case. ${verdict.message}`;
        this.log = this.greeting ? "" : (attempt.log ?? this.log);
      }
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
    }
  }

  /** `isOriginal` marks a case as the suite has it, which shows how long an answer takes. */
  async answer(question: PlannedCase, isOriginal: boolean): Promise<ProbeAttempt> {
    const { subject, greeting } = this;
    const unasked = { implementation: this.implementation.name };
    if (!greeting || subject.surrender || !this.cases.has(question.id)) return unasked;
    // So the time that a start takes is not held against a variant, nor a row of crashes against the adapter.
    if (!subject.isWarm) await subject.run(greeting);
    const {
      reply,
      fault,
      log,
      durationMs = 0,
    } = (await subject.run(question, isOriginal ? undefined : this.limit)).attempt;
    if (isOriginal && !fault) this.slowestMs = Math.max(this.slowestMs, durationMs);
    return subject.surrender ? unasked : { ...unasked, reply, fault, log: fault && log };
  }

  private get limit(): number {
    const seconds = Math.ceil((this.slowestMs * SLOWDOWN_MAX) / 1000);
    return Math.min(Math.max(seconds, LIMIT_SECONDS.least), LIMIT_SECONDS.most);
  }
}
