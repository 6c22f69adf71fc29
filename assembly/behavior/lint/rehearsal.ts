// Holds a vector against the rules with no contract: what it states of the call is judged as if it had been recorded.

import { checkpoint, release } from "../../base/arena";
import { Severity } from "../../base/diagnostic";
import { NESTING_MAX } from "../../base/limits";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { quote } from "../../base/wording";
import { BehaviorCode } from "../codes";
import { TOO_DEEP } from "../evaluate/expressions";
import { valueBefore } from "../evaluate/predicates";
import { Recording } from "../evaluate/recording";
import { State } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { Findings } from "../findings";
import { EXPRESSION, Expression, PREDICATE, Predicate } from "../format/formulas";
import { checkExpectations } from "../judge/expectations";
import { selectRules } from "../judge/outcome";
import { checkRules } from "../judge/rules";
import { Check, Status, Trial } from "../judge/trial";
import { Profile } from "../profile";
import { rewriting } from "../repairs";
import { hasSteps, takeSteps } from "../steps";

/** A value of the rehearsed call. Everything in its state after and its events is one, so every witness is too. */
@unmanaged
class Stated extends Value {
  /** The part of the vector that states it, or else the `rule` from which it follows. */
  origin: Value | null = null;
  rule: Value | null = null;
}

function stated(kind: Kind, origin: Value | null, rule: Value | null = null): Stated {
  const value = new Stated(0, 0);
  value.kind = kind;
  value.origin = origin;
  value.rule = rule;
  return value;
}

/**
 * Reports a vector's contradictions, and marks the rules that it may exercise, by position. Memory would grow with
 * vectors times rules, so it is given back unless a finding points into it.
 */
export function rehearse(vector: Value, profile: Profile, findings: Findings, exercised: StaticArray<bool>): void {
  const start = checkpoint();
  const total = findings.total;
  new Rehearsal(vector, profile, findings).run(exercised);
  if (findings.since(total).length == 0) release(start);
}

class Rehearsal {
  private trial: Trial;
  private after: Value;
  private events: Value;

  constructor(
    private vector: Value,
    private profile: Profile,
    private findings: Findings,
  ) {
    const observation = Value.create(Kind.Object);
    observation.set("outcome", vector.field("expected").field("outcome").share());
    const after = stated(Kind.Object, null);
    const events = stated(Kind.List, null);
    observation.set("after", after);
    observation.set("events", events);
    this.after = after;
    this.events = events;
    this.trial = new Trial(profile, new Recording(observation, vector, profile));
  }

  run(exercised: StaticArray<bool>): void {
    const trial = this.trial;
    const expected = this.vector.field("expected");
    trial.call.isPartial = true;
    if (!this.checkInputs()) return;
    selectRules(trial);
    this.deriveFromAssertions(expected.field("state_assertions"));
    this.deriveFromAssertions(this.vector.field("assertions"));
    for (let i = 0; i < trial.applying.length; i++)
      this.deriveAll(trial.applying[i].field("postconditions"), trial.applying[i]);
    // What was worked out from a part of the state no longer holds.
    trial.call.after = new State(this.after, "after", this.profile);
    trial.evaluator.current = trial.call.after;
    this.emit(expected.field("events").field("required"));
    trial.evaluator.witness = null;
    checkRules(trial);
    checkExpectations(trial, this.vector);
    if (!hasSteps()) return;
    const said = new TextMap<Check>(); // An invariant and the vector's failure may demand the same.
    for (let i = 0; i < trial.checks.length; i++) {
      const check = trial.checks[i];
      if (said.setIfAbsent(Text.of(check.message), check) == check) this.report(check);
    }
    this.noteExercised(exercised);
  }

  private checkInputs(): bool {
    const evaluator = this.trial.evaluator;
    const inputs = this.vector.field("inputs");
    for (let i = 0; i < inputs.count; i++) {
      if (valueBefore(evaluator, inputs.at(i)) || evaluator.fault != TOO_DEEP) continue;
      this.findings.badValue("too-deep", inputs.at(i), TOO_DEEP);
      return false;
    }
    return true;
  }

  private deriveFromAssertions(assertions: Value): void {
    for (let i = 0; i < assertions.count; i++) this.derive(assertions.at(i).field("predicate"), null);
  }

  private deriveAll(predicates: Value, rule: Value | null): void {
    for (let i = 0; i < predicates.count && takeSteps(); i++) this.derive(predicates.at(i), rule);
  }

  /** Fixes the value of a read after the call, where a predicate leaves only one. */
  private derive(predicate: Value, rule: Value | null): void {
    const evaluator = this.trial.evaluator;
    const kind = PREDICATE.kindOf(predicate);
    if (kind == Predicate.AllOf) this.deriveAll(predicate.field("predicates"), rule);
    else if (kind == Predicate.Equal) {
      const left = predicate.field("left");
      const right = predicate.field("right");
      this.fix(left, evaluator.evaluate(right), right, rule);
      this.fix(right, evaluator.evaluate(left), left, rule);
    } else if (kind == Predicate.Unchanged || kind == Predicate.Delta) {
      const target = predicate.field("target");
      const direction = predicate.get("direction");
      const by = predicate.get("by");
      const from = valueBefore(evaluator, target);
      if (!direction || direction.is("unchanged")) this.fix(target, from, predicate, rule);
      else if (by) this.fix(target, moved(from, evaluator.evaluate(by), direction.is("increase")), by, rule);
    }
  }

  /** The first statement about a read counts; a later one is then found to contradict it. */
  private fix(read: Value, term: Term | null, origin: Value, rule: Value | null): void {
    if (!term || term.value.isCollection || EXPRESSION.kindOf(read) != Expression.Read) return;
    const path = this.trial.evaluator.pathOf(read);
    if (!path || path.length > NESTING_MAX) return;
    let holder = this.after;
    for (let i = 0; i < path.length && holder.kind == Kind.Object; i++) {
      const isLast = i == path.length - 1;
      const added = stated(isLast ? term.value.kind : Kind.Object, rule ? null : origin, rule);
      const held = holder.put(Value.ofText(path[i]), isLast ? added.withText(term.value) : added);
      holder = held ? held : added;
    }
  }

  private emit(required: Value): void {
    for (let i = 0; i < required.count; i++) {
      const entry = required.at(i);
      const topics = this.evaluateAll(entry.field("topics"));
      const data = this.evaluateAll(entry.field("data"));
      if (!topics || !data) continue;
      const event = stated(Kind.Object, entry.field("event"));
      event.set("topics", topics);
      event.set("data", data);
      this.events.push(event);
      const name = this.profile.events.get(entry.field("event")).field("name");
      if (topics.count == 0 || topics.at(0).equals(name)) continue;
      const message = `The first topic of this event must be its name, ${quote(name)}`;
      const literal = entry.field("topics").at(0).get("value");
      const repair = literal ? rewriting(literal, Value.ofText(name)) : null;
      this.findings
        .contradiction("event-name", placeOf(entry.field("topics").at(0)), message)
        .withText("name", name)
        .suggest(name)
        .repair(repair);
    }
  }

  private evaluateAll(expressions: Value): Value | null {
    const list = stated(Kind.List, expressions);
    for (let i = 0; i < expressions.count; i++) {
      const term = this.trial.evaluator.evaluate(expressions.at(i));
      if (!term) return null;
      list.push(stated(term.value.kind, expressions.at(i)).withText(term.value));
    }
    return list;
  }

  private report(check: Check): void {
    const severity = check.status == Status.Warn ? Severity.Warn : Severity.Error;
    if (this.findings.omit(severity)) return;
    const witness = changetype<Stated | null>(check.witness);
    const rule = check.rule ? check.rule : witness ? witness.rule : null;
    const origin = check.assertion ? check.assertion!.field("id") : witness ? witness.origin : null;
    const place = origin ? placeOf(origin) : this.partFor(check.id);
    const subject = rule ? rule.field("id") : Text.of(check.id);
    const message = `This ${rule ? "contradicts the rule" : "cannot pass the check"} ${quote(subject)}: ${check.message}`;
    const diagnostic = this.findings.reportAt(severity, place, BehaviorCode.CONTRADICTION, message).reason("vector");
    diagnostic.withText(rule ? "rule" : "check", subject);
    diagnostic.withString("expected", check.claim!.expected).withString("observed", check.claim!.observed);
  }

  /** Where to point when no one value is to blame. */
  private partFor(checkId: string): Value {
    const expected = this.vector.field("expected");
    if (checkId.startsWith("authorization/")) return this.vector.field("authorization").field("actors");
    if (checkId.startsWith("event/")) return expected.field("events").field("forbidden");
    return expected.field(checkId.endsWith("outcome") ? "outcome" : "state_assertions");
  }

  /** A rule whose preconditions cannot be worked out gets the benefit of the doubt. */
  private noteExercised(exercised: StaticArray<bool>): void {
    const rules = this.trial.signature.rules;
    const outcome = this.trial.call.outcome;
    let isCovered = this.trial.checks.length > 0;
    for (let i = 0; i < rules.length && takeSteps(); i++) {
      if (this.trial.statusOf(rules[i]) == Status.Unexercised || !rules[i].field("kind").equals(outcome)) continue;
      exercised[rules[i].position] = true;
      isCovered = true;
    }
    const id = this.vector.field("id");
    if (!isCovered)
      this.findings
        .gap("idle-vector", id, `No rule applies to the vector ${quote(id)}. Add one that explains its outcome`)
        .withText("id", id);
  }
}

function moved(from: Term | null, by: Term | null, isRise: bool): Term | null {
  if (!from || !by || !from.integer || !by.integer) return null;
  const to = isRise ? from.integer!.plus(by.integer!) : from.integer!.minus(by.integer!);
  return to ? Term.ofInteger(to) : null;
}

/** A literal is marked by its value, and an actor by its name. */
function placeOf(origin: Value): Value {
  const value = origin.get("value");
  const actor = origin.get("ref");
  return value ? value : actor ? actor : origin;
}
