// Puts a predicate into words, in the rule's own terms.
import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { EXPRESSION, Expression, isComparison, PREDICATE, Predicate } from "../format/formulas";
import { Evaluator } from "./expressions";
import { Change, changeOf, Truth, test } from "./predicates";
import { showRead } from "./state";

const PARTS_SHOWN_MAX = 4;
const LEVELS_SHOWN_MAX = 2;

/** "`subject` should `expected`, but `observed`". */
export class Claim {
  constructor(
    public subject: string,
    public expected: string,
    public observed: string,
  ) {}

  sentence(holds: bool): string {
    return `${this.subject} should ${this.expected}, ${holds ? "and" : "but"} ${this.observed}`;
  }
}

export function claimOfChange(subject: string, expected: string, change: Change): Claim {
  const isSame = change.from.equals(change.to);
  return new Claim(
    subject,
    expected,
    isSame ? `stayed at ${change.from.toString()}` : `went from ${change.from.toString()} to ${change.to.toString()}`,
  );
}

/** For a predicate that evaluates without a fault. Of a group, it words the part that decides. */
export function claimOf(evaluator: Evaluator, predicate: Value, level: i32 = 0): Claim {
  const kind = PREDICATE.kindOf(predicate);
  if (kind == Predicate.AllOf || kind == Predicate.AnyOf) {
    return claimOfGroup(evaluator, predicate.field("predicates"), kind == Predicate.AnyOf, level);
  }
  if (kind == Predicate.Not) {
    const claim = claimOf(evaluator, predicate.field("predicate"), level);
    claim.expected = claim.expected.startsWith("not ") ? claim.expected.substring(4) : `not ${claim.expected}`;
    return claim;
  }
  const target = predicate.get("target");
  if (target) {
    const change = changeOf(evaluator, target);
    const expected = movement(evaluator, predicate.get("direction"), predicate.get("by"));
    return change ? claimOfChange(label(evaluator, target), expected, change) : new Claim("", expected, "");
  }
  const subject = predicate.field(isComparison(predicate) ? "left" : "value");
  let expected = "";
  if (kind == Predicate.OneOf) expected = `be ${joined(evaluator, predicate.field("allowed"), "or", 0, true)}`;
  else if (kind == Predicate.InRange) {
    expected = `be from ${valued(evaluator, predicate.field("min"))} to ${valued(evaluator, predicate.field("max"))}`;
  } else expected = `${relationOf(kind)} ${valued(evaluator, predicate.field("right"))}`;
  return new Claim(label(evaluator, subject), expected, `is ${shown(evaluator, subject)}`);
}

function relationOf(comparison: Predicate): string {
  switch (comparison) {
    case Predicate.NotEqual:
      return "be other than";
    case Predicate.LessThan:
      return "be below";
    case Predicate.LessOrEqual:
      return "be at most";
    case Predicate.GreaterThan:
      return "be above";
    case Predicate.GreaterOrEqual:
      return "be at least";
    default:
      return "be";
  }
}

function claimOfGroup(evaluator: Evaluator, children: Value, isAny: bool, level: i32): Claim {
  for (let i = 0; i < children.count; i++) {
    const isDeciding = children.count == 1 || test(evaluator, children.at(i)) == (isAny ? Truth.True : Truth.False);
    if (isDeciding) return claimOf(evaluator, children.at(i), level);
  }
  let observed = isAny ? "none does" : "all do";
  for (let i = 0; level < LEVELS_SHOWN_MAX && i < min(children.count, PARTS_SHOWN_MAX); i++) {
    observed =
      i == 0
        ? `${observed}: ${claimOf(evaluator, children.at(i), level + 1).sentence(!isAny)}`
        : `${observed}; ${claimOf(evaluator, children.at(i), level + 1).sentence(!isAny)}`;
  }
  return new Claim(
    isAny ? `one of ${children.count.toString()} conditions` : `all of ${children.count.toString()} conditions`,
    "hold",
    observed,
  );
}

function movement(evaluator: Evaluator, direction: Value | null, by: Value | null): string {
  if (!direction || direction.is("unchanged")) return "not change";
  const verb = direction.is("increase") ? "rise" : "fall";
  return by ? `${verb} by ${valued(evaluator, by)}` : verb;
}

function shown(evaluator: Evaluator, expression: Value): string {
  const term = evaluator.evaluate(expression);
  return term ? term.toString() : "unknown";
}

/** An expression's value, and where it comes from unless that is plain. */
function valued(evaluator: Evaluator, expression: Value): string {
  const value = shown(evaluator, expression);
  const kind = EXPRESSION.kindOf(expression);
  return kind == Expression.Literal || kind == Expression.Actor || kind == Expression.Input
    ? value
    : `${value} (${label(evaluator, expression)})`;
}

function label(evaluator: Evaluator, expression: Value, level: i32 = 0): string {
  if (level > LEVELS_SHOWN_MAX) return "...";
  switch (EXPRESSION.kindOf(expression)) {
    case Expression.Input:
      return expression.field("name").toString();
    case Expression.Read: {
      const path = evaluator.pathOf(expression);
      return path ? showRead(path) : "...";
    }
    case Expression.Sum:
      return labelOfSum(expression.field("over"));
    case Expression.Field:
      return `${label(evaluator, expression.field("of"), level + 1)}.${expression.field("field").toString()}`;
    case Expression.LedgerSequence:
      return "the ledger";
    case Expression.AllowanceExpiry:
      return `the expiry of allowance(${shown(evaluator, expression.field("from"))}, ${shown(evaluator, expression.field("spender"))})`;
    case Expression.ResourceMember:
      return showRead(evaluator.member!.path);
    case Expression.Arithmetic: {
      const formula = joined(
        evaluator,
        expression.field("operands"),
        expression.field("op").toString(),
        level + 1,
        false,
      );
      return level == 0 ? formula : `(${formula})`;
    }
    default:
      return shown(evaluator, expression);
  }
}

export function labelOfSum(set: Text): string {
  return `the sum of ${set.toString()}`;
}

function joined(evaluator: Evaluator, expressions: Value, joint: string, level: i32, showsValues: bool): string {
  let words = "";
  for (let i = 0; i < min(expressions.count, PARTS_SHOWN_MAX + 1); i++) {
    const each = expressions.at(i);
    const part = i == PARTS_SHOWN_MAX ? "..." : showsValues ? valued(evaluator, each) : label(evaluator, each, level);
    words = i == 0 ? part : `${words} ${joint} ${part}`;
  }
  return words;
}
