// The thirteen kinds of predicate. A true or false part never cuts evaluation short, so that no fault is hidden.
import { Value } from "../../base/value";
import { EXPRESSION, Expression, isComparison, PREDICATE, Predicate } from "../format/formulas";
import { Evaluator } from "./expressions";
import { ZERO } from "./i128";
import { Order, Term } from "./term";

export enum Truth {
  False,
  True,
  /** The evaluator's `fault` says why. */
  Unknown,
}

/** An expression's value before the call, and in the current state. */
export class Change {
  constructor(
    public from: Term,
    public to: Term,
  ) {}
}

export function test(evaluator: Evaluator, predicate: Value): Truth {
  const kind = PREDICATE.kindOf(predicate);
  if (isComparison(predicate)) return testComparison(evaluator, predicate, kind);
  if (kind == Predicate.Unchanged || kind == Predicate.Delta) return testChange(evaluator, predicate);
  if (kind == Predicate.OneOf) return testOneOf(evaluator, predicate);
  if (kind == Predicate.InRange) return testRange(evaluator, predicate);
  if (kind == Predicate.Not) {
    const truth = test(evaluator, predicate.field("predicate"));
    return truth == Truth.Unknown ? truth : truthOf(truth == Truth.False);
  }
  const children = predicate.field("predicates");
  let trueCount = 0;
  for (let i = 0; i < children.count; i++) {
    const truth = test(evaluator, children.at(i));
    if (truth == Truth.Unknown) return truth;
    if (truth == Truth.True) trueCount++;
  }
  return truthOf(kind == Predicate.AllOf ? trueCount == children.count : trueCount > 0);
}

function truthOf(holds: bool): Truth {
  return holds ? Truth.True : Truth.False;
}

function testComparison(evaluator: Evaluator, predicate: Value, kind: Predicate): Truth {
  const leftSide = predicate.field("left");
  const rightSide = predicate.field("right");
  const isLeftLedger = isUnrecordedLedger(evaluator, leftSide);
  const left = evaluator.evaluate(isLeftLedger ? rightSide : leftSide);
  if (!left) return Truth.Unknown;
  // No number compares with an absent value, so a recording without expiries needs no ledger either.
  if (left.isAbsent && (isLeftLedger || isUnrecordedLedger(evaluator, rightSide)))
    return truthOf(kind == Predicate.NotEqual);
  const right = evaluator.evaluate(isLeftLedger ? leftSide : rightSide);
  return right ? truthOf(satisfies(left.compare(right), kind)) : Truth.Unknown;
}

function isUnrecordedLedger(evaluator: Evaluator, expression: Value): bool {
  return !evaluator.call.ledger && EXPRESSION.kindOf(expression) == Expression.LedgerSequence;
}

export function satisfies(order: Order, kind: Predicate): bool {
  if (kind == Predicate.NotEqual) return order != Order.Equal;
  if (order == Order.Less) return kind == Predicate.LessThan || kind == Predicate.LessOrEqual;
  if (order == Order.Greater) return kind == Predicate.GreaterThan || kind == Predicate.GreaterOrEqual;
  return order == Order.Equal && kind != Predicate.LessThan && kind != Predicate.GreaterThan;
}

function testOneOf(evaluator: Evaluator, predicate: Value): Truth {
  const value = evaluator.evaluate(predicate.field("value"));
  if (!value) return Truth.Unknown;
  const allowed = predicate.field("allowed");
  let isFound = false;
  for (let i = 0; i < allowed.count; i++) {
    const entry = evaluator.evaluate(allowed.at(i));
    if (!entry) return Truth.Unknown;
    if (value.equals(entry)) isFound = true;
  }
  return truthOf(isFound);
}

function testRange(evaluator: Evaluator, predicate: Value): Truth {
  const value = evaluator.evaluate(predicate.field("value"));
  const least = value ? evaluator.evaluate(predicate.field("min")) : null;
  const most = least ? evaluator.evaluate(predicate.field("max")) : null;
  if (!value || !least || !most) return Truth.Unknown;
  return truthOf(
    satisfies(value.compare(least), Predicate.GreaterOrEqual) && satisfies(value.compare(most), Predicate.LessOrEqual),
  );
}

export function valueBefore(evaluator: Evaluator, target: Value): Term | null {
  const current = evaluator.current;
  evaluator.current = evaluator.call.before;
  const term = evaluator.evaluate(target);
  evaluator.current = current;
  return term;
}

export function changeOf(evaluator: Evaluator, target: Value): Change | null {
  const from = valueBefore(evaluator, target);
  if (!from) return null;
  evaluator.isComparing = true;
  const to = evaluator.evaluate(target);
  evaluator.isComparing = false;
  return to ? new Change(from, to) : null;
}

function testChange(evaluator: Evaluator, predicate: Value): Truth {
  const target = predicate.field("target");
  const change = changeOf(evaluator, target);
  if (!change) return Truth.Unknown;
  const direction = predicate.get("direction");
  const order = change.to.compare(change.from);
  if (!direction) return truthOf(order == Order.Equal);
  if (!evaluator.numeric(change.from, target) || !evaluator.numeric(change.to, target)) return Truth.Unknown;
  const isRise = direction.is("increase");
  const by = predicate.get("by");
  if (!by) return truthOf(order == (isRise ? Order.Greater : direction.is("decrease") ? Order.Less : Order.Equal));
  const amount = evaluator.numeric(evaluator.evaluate(by), by);
  if (!amount) return Truth.Unknown;
  const moved = change.to.integer!.minus(change.from.integer!);
  const wanted = isRise ? amount.integer : ZERO.minus(amount.integer!);
  return truthOf(moved != null && wanted != null && moved.compare(wanted) == Order.Equal);
}
