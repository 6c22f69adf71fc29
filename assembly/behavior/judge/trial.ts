// The checks that are made on one call.
import { DIAGNOSTICS_MAX } from "../../base/limits";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { Claim, claimOf } from "../evaluate/claims";
import { Evaluator } from "../evaluate/expressions";
import { Truth, test } from "../evaluate/predicates";
import { Recording } from "../evaluate/recording";
import { Profile, Signature } from "../profile";
import { takeSteps } from "../steps";

const CHECK_STEPS = 10; // For a check's id.

/** Of a check, a rule or a call. A later one outweighs an earlier one. */
export enum Status {
  Unexercised,
  Pass,
  Warn,
  Error,
  Fail,
}

export function wordOf(status: Status): string {
  switch (status) {
    case Status.Pass:
      return "pass";
    case Status.Warn:
      return "warn";
    case Status.Error:
      return "error";
    case Status.Fail:
      return "fail";
    default:
      return "unexercised";
  }
}

export class Check {
  /** The vector's assertion that it tests, if it is one. */
  assertion: Value | null = null;

  constructor(
    public id: string,
    public status: Status,
    public message: string,
    /** Null for an error. */
    public claim: Claim | null,
    public rule: Value | null,
    /** The recorded value that the check turned on, if there is one. */
    public witness: Value | null,
  ) {}
}

/** The worst status of several checks. */
export class Tally {
  status: Status = Status.Unexercised;

  add(status: Status): void {
    this.status = max(this.status, status);
  }
}

/** Makes the checks that belong to an event or an invariant. */
type Examination = (trial: Trial, id: string, definition: Value) => void;

export class Trial {
  evaluator: Evaluator;
  /** Empty if the profile lacks the method. */
  signature: Signature;
  checks: Check[] = [];
  omitted: i32 = 0;
  overall: Tally = new Tally();
  /** The ids of the rules to do without. */
  ignored: TextMap<Value> = new TextMap<Value>();
  /** The rules that apply. */
  applying: Value[] = [];
  /** What a check that does not hold counts as. */
  broken: Status = Status.Fail;
  /** Without them a trial is quicker. */
  listsPasses: bool = true;
  private rule: Value | null = null;
  private tally: Tally = new Tally();
  /** By a rule's id, or by that of a group of checks, which has a slash. */
  private tallies: TextMap<Tally> = new TextMap<Tally>();
  private emitted: TextMap<Value[]> | null = null;
  private passCount: i32 = 0;

  constructor(
    public profile: Profile,
    public call: Recording,
  ) {
    const signature = profile.signatureOf(findMethod(profile, call.method));
    this.evaluator = new Evaluator(call, profile);
    this.signature = signature ? signature : new Signature(call.method, null);
  }

  /** The checks that follow belong to this rule, or to none. */
  turnTo(rule: Value | null): void {
    this.rule = rule;
    this.tally = rule ? this.tallies.setIfAbsent(rule.field("id"), new Tally()) : new Tally();
  }

  statusOf(rule: Value): Status {
    const tally = this.tallies.get(rule.field("id"));
    return tally ? tally.status : Status.Unexercised;
  }

  /** Makes a definition's checks once. Whatever demands them again shares in their status. */
  examine(group: string, definition: Value, examination: Examination): void {
    if (!takeSteps(CHECK_STEPS)) return;
    const id = `${group}/${definition.field("id").toString()}`;
    const outer = this.tally;
    const fresh = new Tally();
    const inner = this.tallies.setIfAbsent(Text.of(id), fresh);
    this.tally = inner;
    if (inner == fresh) examination(this, id, definition);
    this.tally = outer;
    outer.add(inner.status);
  }

  /** Counts a check, and returns whether to `record` it. As many passes are listed as other checks, at most. */
  admit(truth: Truth): bool {
    const status = this.statusFor(truth);
    this.tally.add(status);
    this.overall.add(status);
    // Where a vector stands in for the call, only a contradiction matters.
    if (!takeSteps(CHECK_STEPS) || (this.call.isPartial && truth != Truth.False)) return false;
    if (truth == Truth.True && !this.listsPasses) return false;
    const isListed =
      (truth == Truth.True ? this.passCount++ : this.checks.length - min(this.passCount, DIAGNOSTICS_MAX)) <
      DIAGNOSTICS_MAX;
    if (!isListed) this.omitted++;
    return isListed;
  }

  /** Without a claim, the check is the evaluator's fault. */
  record(id: string, truth: Truth, claim: Claim | null): void {
    const evaluator = this.evaluator;
    const message = claim ? claim.sentence(truth == Truth.True) : evaluator.fault;
    takeSteps(message.length);
    this.checks.push(new Check(id, this.statusFor(truth), message, claim, this.rule, evaluator.witness));
  }

  private statusFor(truth: Truth): Status {
    if (truth == Truth.Unknown) return this.evaluator.isFaultTheProfiles ? Status.Warn : Status.Error;
    return truth == Truth.True ? Status.Pass : this.broken;
  }

  /** A check whose words are at hand. */
  assert(id: string, holds: bool, subject: string, expected: string, observed: string): void {
    const truth = holds ? Truth.True : Truth.False;
    if (this.admit(truth)) this.record(id, truth, new Claim(subject, expected, observed));
    this.evaluator.witness = null;
  }

  /** A check that could not be made, for the evaluator's latest fault. */
  fault(id: string): void {
    if (this.admit(Truth.Unknown)) this.record(id, Truth.Unknown, null);
    this.evaluator.witness = null;
  }

  assertPredicate(id: string, predicate: Value): void {
    this.evaluator.witness = null;
    const truth = test(this.evaluator, predicate);
    if (this.admit(truth)) this.record(id, truth, truth == Truth.Unknown ? null : claimOf(this.evaluator, predicate));
    this.evaluator.witness = null;
  }

  /** The events that bear a definition's name, in their order. */
  occurrencesOf(definition: Value): Value[] {
    let emitted = this.emitted;
    if (!emitted) {
      emitted = new TextMap<Value[]>();
      const events = this.call.observation.field("events");
      for (let i = 0; i < events.count; i++) {
        const topics = events.at(i).field("topics");
        if (topics.count > 0) emitted.setIfAbsent(topics.at(0), []).push(events.at(i));
      }
      this.emitted = emitted;
    }
    const occurrences = emitted.get(definition.field("name"));
    return occurrences ? occurrences : [];
  }
}

export function findMethod(profile: Profile, idOrName: Text): Value | null {
  const method = profile.methods.find(idOrName);
  return method ? method : profile.methodNames.find(idOrName);
}

export function idOfCheck(rule: Value, part: string): string {
  return `behavior/${rule.field("id").toString()}/${part}`;
}
