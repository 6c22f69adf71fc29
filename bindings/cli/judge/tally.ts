import type { JudgeResult, RuleStatus } from "../binding.js";

export type Counts = Record<RuleStatus, number>;

const noCounts = (): Counts => ({ pass: 0, fail: 0, error: 0, unexercised: 0 });

/** What has been judged so far. Its size depends on the profile alone. */
export class Tally {
  readonly verdicts = noCounts();
  readonly rules = new Map<string, Counts>();
  judged = 0;
  /** Calls in which a check warned. */
  warned = 0;
  /** Observations that the core refused. */
  malformed = 0;

  add({ verdict, rules, checks }: JudgeResult): void {
    this.judged++;
    this.verdicts[verdict]++;
    if (checks.some(({ status }) => status === "warn")) this.warned++;
    for (const { id, status } of rules) {
      const counts = this.rules.get(id) ?? noCounts();
      counts[status]++;
      this.rules.set(id, counts);
    }
  }

  isClean(strict: boolean): boolean {
    const { fail, error, unexercised } = this.verdicts;
    return fail + error + this.malformed + (strict ? unexercised + this.warned : 0) === 0;
  }
}
