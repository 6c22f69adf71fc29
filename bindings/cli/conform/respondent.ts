// An implementation that is asked variants, which may crash or hang it again and again.
import { missingFixture, type PlannedCase, type ProbeAttempt } from "../binding.js";
import { Trouble } from "../trouble.js";
import type { Implementation } from "./implementation.js";
import { type Subject, subjectOf } from "./subject.js";
import type { Plan } from "./suite-files.js";

// A hang costs the whole limit, so without --timeout a variant gets little more than the cases were seen to need.
const LIMIT_SECONDS = { least: 2, most: 30 };
const SLOWDOWN_MAX = 20;

export class Respondent {
  readonly subject: Subject;
  /** The ids of the cases that it does not skip. */
  readonly ids: Set<string>;
  /** A question that it has answered, to ask after each restart. */
  private greeting: PlannedCase | undefined;
  private slowestMs = 0;

  constructor(
    readonly implementation: Implementation,
    plan: Plan,
  ) {
    this.subject = subjectOf(implementation);
    this.ids = new Set(
      plan.cases.filter((each) => each.skip === undefined && !missingFixture(each)).map(({ id }) => id),
    );
  }

  /** Why it took no part, or no further one. */
  get trouble(): string | undefined {
    const { surrender } = this.subject;
    if (surrender) return surrender;
    return this.ids.size === 0 ? "It skips every case" : undefined;
  }

  /** `isOriginal` marks a case as the suite has it, which shows how long an answer takes. */
  async answer(question: PlannedCase, isOriginal: boolean): Promise<ProbeAttempt> {
    const { subject } = this;
    const unasked = { implementation: this.implementation.name };
    if (subject.surrender || !this.ids.has(question.id)) return unasked;
    try {
      // So the time that a start takes is not held against a variant, nor a row of crashes against the adapter.
      if (!subject.isWarm && this.greeting) await subject.run(this.greeting);
      const wasWarm = subject.isWarm;
      const {
        reply,
        fault,
        durationMs = 0,
      } = (await subject.run(question, isOriginal ? undefined : this.limit)).attempt;
      if (reply !== undefined && subject.isWarm && (isOriginal || !this.greeting)) {
        this.greeting ??= question;
        // The first reply waited for the start, and so is timed again.
        const timed = wasWarm ? durationMs : (await subject.run(question)).attempt.durationMs;
        this.slowestMs = Math.max(this.slowestMs, timed ?? 0);
      }
      return subject.surrender ? unasked : { ...unasked, reply, fault };
    } catch (error) {
      if (error instanceof Trouble) return unasked;
      throw error;
    }
  }

  private get limit(): number {
    const seconds = Math.ceil((this.slowestMs * SLOWDOWN_MAX) / 1000);
    return Math.min(Math.max(seconds, LIMIT_SECONDS.least), LIMIT_SECONDS.most);
  }
}
