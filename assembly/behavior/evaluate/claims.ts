// Puts a predicate into words, in the rule's own terms.
import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { EXPRESSION, Expression, PREDICATE, Predicate } from "../format/formulas";
import { say } from "../say";
import { Evaluator } from "./expressions";
import { Change, changeOf, Truth, test } from "./predicates";
import { showRead } from "./state";

const PARTS_SHOWN_MAX = 4;
const LEVELS_SHOWN_MAX = 2;

// In the order of `Predicate`.
const RELATIONS: StaticArray<string> = [
  "be {}",
  "be other than {}",
  "be below {}",
  "be at most {}",
  "be above {}",
  "be at least {}",
];

/** "`subject` should `expected`, but `observed`". */
export class Claim {
  constructor(
    public subject: string,
    public expected: string,
    public observed: string,
  ) {}

  sentence(holds: bool): string {
    return say("{} should {}, {} {}", this.subject, this.expected, holds ? "and" : "but", this.observed);
  }
}

export function claimOfChange(subject: string, expected: string, change: Change): Claim {
  const isSame = change.from.equals(change.to);
  return new Claim(
    subject,
    expected,
    say(isSame ? "stayed at {}" : "went from {} to {}", change.from.toString(), change.to.toString()),
  );
}

/** For a predicate that evaluates without a fault. Of a group, it words the part that decides. */
export function claimOf(evaluator: Evaluator, predicate: Value, level: i32 = 0): Claim {
  const kind = PREDICATE.indexOf(predicate);
  if (kind == Predicate.AllOf || kind == Predicate.AnyOf) {
    return claimOfGroup(evaluator, predicate.field("predicates"), kind == Predicate.AnyOf, level);
  }
  if (kind == Predicate.Not) {
    const claim = claimOf(evaluator, predicate.field("predicate"), level);
    claim.expected = claim.expected.startsWith("not ") ? claim.expected.substring(4) : say("not {}", claim.expected);
    return claim;
  }
  const target = predicate.get("target");
  if (target) {
    const change = changeOf(evaluator, target);
    const expected = movement(evaluator, predicate.get("direction"), predicate.get("by"));
    return change ? claimOfChange(label(evaluator, target), expected, change) : new Claim("", expected, "");
  }
  const subject = predicate.field(kind <= Predicate.GreaterOrEqual ? "left" : "value");
  let expected = "";
  if (kind == Predicate.OneOf) expected = say("be {}", joined(evaluator, predicate.field("allowed"), "or", 0, true));
  else if (kind == Predicate.InRange) {
    expected = say(
      "be from {} to {}",
      valued(evaluator, predicate.field("min")),
      valued(evaluator, predicate.field("max")),
    );
  } else expected = say(RELATIONS[kind], valued(evaluator, predicate.field("right")));
  return new Claim(label(evaluator, subject), expected, say("is {}", shown(evaluator, subject)));
}

function claimOfGroup(evaluator: Evaluator, children: Value, isAny: bool, level: i32): Claim {
  for (let i = 0; i < children.count; i++) {
    const isDeciding = children.count == 1 || test(evaluator, children.at(i)) == (isAny ? Truth.True : Truth.False);
    if (isDeciding) return claimOf(evaluator, children.at(i), level);
  }
  let observed = isAny ? "none does" : "all do";
  for (let i = 0; level < LEVELS_SHOWN_MAX && i < min(children.count, PARTS_SHOWN_MAX); i++) {
    observed = say(
      i == 0 ? "{}: {}" : "{}; {}",
      observed,
      claimOf(evaluator, children.at(i), level + 1).sentence(!isAny),
    );
  }
  return new Claim(
    say(isAny ? "one of {} conditions" : "all of {} conditions", children.count.toString()),
    "hold",
    observed,
  );
}

function movement(evaluator: Evaluator, direction: Value | null, by: Value | null): string {
  if (!direction || direction.is("unchanged")) return "not change";
  const verb = direction.is("increase") ? "rise" : "fall";
  return by ? say("{} by {}", verb, valued(evaluator, by)) : verb;
}

function shown(evaluator: Evaluator, expression: Value): string {
  const term = evaluator.evaluate(expression);
  return term ? term.toString() : "unknown";
}

/** An expression's value, and where it comes from unless that is plain. */
function valued(evaluator: Evaluator, expression: Value): string {
  const value = shown(evaluator, expression);
  return EXPRESSION.indexOf(expression) <= Expression.Input
    ? value
    : say("{} ({})", value, label(evaluator, expression));
}

function label(evaluator: Evaluator, expression: Value, level: i32 = 0): string {
  if (level > LEVELS_SHOWN_MAX) return "...";
  switch (EXPRESSION.indexOf(expression)) {
    case Expression.Input:
      return expression.field("name").toString();
    case Expression.Read: {
      const path = evaluator.pathOf(expression);
      return path ? showRead(path) : "...";
    }
    case Expression.Sum:
      return labelOfSum(expression.field("over"));
    case Expression.Field:
      return say("{}.{}", label(evaluator, expression.field("of"), level + 1), expression.field("field").toString());
    case Expression.LedgerSequence:
      return "the ledger";
    case Expression.AllowanceExpiry:
      return say(
        "the expiry of allowance({}, {})",
        shown(evaluator, expression.field("from")),
        shown(evaluator, expression.field("spender")),
      );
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
      return level == 0 ? formula : say("({})", formula);
    }
    default:
      return shown(evaluator, expression);
  }
}

export function labelOfSum(set: Text): string {
  return say("the sum of {}", set.toString());
}

function joined(evaluator: Evaluator, expressions: Value, joint: string, level: i32, showsValues: bool): string {
  let words = "";
  for (let i = 0; i < min(expressions.count, PARTS_SHOWN_MAX + 1); i++) {
    const each = expressions.at(i);
    const part = i == PARTS_SHOWN_MAX ? "..." : showsValues ? valued(evaluator, each) : label(evaluator, each, level);
    words = i == 0 ? part : say("{} {} {}", words, joint, part);
  }
  return words;
}
