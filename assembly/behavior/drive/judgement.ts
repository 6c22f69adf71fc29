import { Claim } from "../evaluate/claims";
import { Status, Trial } from "../judge/trial";
import { Breach, Case, Cases } from "./cases";

/** What came of one step. */
export class Judgement {
  exercised: Case[] = [];
  breaches: Breach[] = [];
  warning: string = "";
  /** Whether it was a call that a rule or a vector had something to say of. */
  isCovered: bool = false;

  /** `own` is the case of the step's method. */
  constructor(public own: Case) {
    this.exercised.push(own);
  }

  blames(each: Case): bool {
    for (let i = 0; i < this.breaches.length; i++) if (this.breaches[i].blamed == each) return true;
    return false;
  }

  add(check: string, broken: Claim | null): Judgement {
    if (broken) this.breaches.push(new Breach(this.own, check, broken.sentence(false)));
    return this;
  }

  /** Failures come before errors. A call that breaks a rule is not held against its method too. */
  addTrial(trial: Trial, cases: Cases): void {
    const rules = trial.signature.rules;
    const worst = trial.overall.status;
    let isRuleBroken = false;
    for (let i = 0; i < rules.length; i++) {
      if (trial.statusOf(rules[i]) != Status.Unexercised) this.exercised.push(cases.ofRule(rules[i]));
    }
    for (let i = 0; i < trial.checks.length; i++)
      if (trial.checks[i].status == worst && trial.checks[i].rule) isRuleBroken = true;
    this.isCovered = this.exercised.length > 1 || trial.call.vector != null || worst == Status.Fail;
    for (let i = 0; i < trial.checks.length; i++) {
      const check = trial.checks[i];
      const rule = check.rule;
      if (check.status != worst) continue;
      if (worst == Status.Warn) this.warning = check.message;
      else if (rule || !isRuleBroken) {
        this.breaches.push(
          new Breach(rule ? cases.ofRule(rule) : this.own, check.id, check.message, worst == Status.Error),
        );
      }
    }
  }
}
