// Expressions and predicates.
import { Diagnostics } from "../../base/diagnostics";
import { Kind, Value } from "../../base/value";
import { listOf, RecordShape, record, Shape, TaggedShape, tagged } from "../../shape";
import { choice, collection, demandField, ID, NAME, SEMANTICS, withRule } from "./common";

export enum Expression {
  Literal,
  Actor,
  Input,
  Read,
  Sum,
  Field,
  LedgerSequence,
  AllowanceExpiry,
  ResourceMember,
  Arithmetic,
}

export enum Predicate {
  Equal,
  NotEqual,
  LessThan,
  LessOrEqual,
  GreaterThan,
  GreaterOrEqual,
  OneOf,
  InRange,
  Unchanged,
  Delta,
  AllOf,
  AnyOf,
  Not,
}

/** A tagged shape whose every variant is declared with the member of an enum that stands for it. */
class Formula extends TaggedShape {
  private members: i32[] = [];

  constructor() {
    super("kind");
  }

  add(kind: i32, tag: string, fields: RecordShape): Formula {
    this.variant(tag, fields);
    this.members.push(kind);
    return this;
  }

  /** For a checked object. */
  kindOf(formula: Value): i32 {
    return this.members[this.indexOf(formula)];
  }
}

export const EXPRESSION = new Formula();
export const EXPRESSIONS: Shape = listOf(EXPRESSION);
export const PREDICATE = new Formula();
export const BINDING = tagged("kind");

const SCALAR_KINDS = ~((1 << Kind.List) | (1 << Kind.Object));
const SCALAR = new Shape("string|number|boolean|null", "text, a number, true, false or null", SCALAR_KINDS);

EXPRESSION.add(Expression.Literal, "literal", record().required("value", SCALAR))
  .add(Expression.Actor, "actor", record().required("ref", ID))
  .add(Expression.Input, "input", record().required("name", NAME))
  .add(Expression.Read, "read", record().required("method", NAME).required("args", EXPRESSIONS))
  .add(Expression.Sum, "sum", record().required("over", ID))
  .add(Expression.Field, "field", record().required("of", EXPRESSION).required("field", NAME))
  .add(Expression.LedgerSequence, "ledger_sequence", record())
  .add(
    Expression.AllowanceExpiry,
    "allowance_expiry",
    record().required("from", EXPRESSION).required("spender", EXPRESSION),
  )
  .add(Expression.ResourceMember, "resource_member", record())
  .add(
    Expression.Arithmetic,
    "arithmetic",
    record().required("op", choice("+ - * /")).required("operands", listOf(EXPRESSION).atLeast(2)),
  );

BINDING.variant("literal", record().required("value", SCALAR))
  .variant("actor", record().required("ref", ID))
  .variant("input", record().required("name", NAME))
  .variant("read", record().required("method", NAME).required("args", EXPRESSIONS))
  .variant(
    "state_after",
    record().required("resource", choice("balance allowance total_supply")).required("target", ID),
  )
  .variant("unconstrained", record());

const COMPARISON = record().required("left", EXPRESSION).required("right", EXPRESSION);
const GROUP = record().required("predicates", listOf(PREDICATE).atLeast(1));
const DELTA = withRule(
  record()
    .required("target", EXPRESSION)
    .required("direction", choice("increase decrease unchanged"))
    .optional("by", EXPRESSION),
  (delta: Value, diagnostics: Diagnostics): void => {
    const direction = delta.field("direction");
    if (direction.is("unchanged")) demandField(diagnostics, false, delta, "by", direction);
  },
);

PREDICATE.add(Predicate.Equal, "equal", COMPARISON)
  .add(Predicate.NotEqual, "not_equal", COMPARISON)
  .add(Predicate.LessThan, "less_than", COMPARISON)
  .add(Predicate.LessOrEqual, "less_or_equal", COMPARISON)
  .add(Predicate.GreaterThan, "greater_than", COMPARISON)
  .add(Predicate.GreaterOrEqual, "greater_or_equal", COMPARISON)
  .add(
    Predicate.OneOf,
    "one_of",
    record().required("value", EXPRESSION).required("allowed", listOf(EXPRESSION).atLeast(1)),
  )
  .add(
    Predicate.InRange,
    "in_range",
    record().required("value", EXPRESSION).required("min", EXPRESSION).required("max", EXPRESSION),
  )
  .add(Predicate.Unchanged, "unchanged", record().required("target", EXPRESSION))
  .add(Predicate.Delta, "delta", DELTA)
  .add(Predicate.AllOf, "all_of", GROUP)
  .add(Predicate.AnyOf, "any_of", GROUP)
  .add(Predicate.Not, "not", record().required("predicate", PREDICATE));

/** Whether a predicate holds `left` against `right`. */
export function isComparison(predicate: Value): bool {
  return predicate.get("left") != null;
}

export const ASSERTION: Shape = record()
  .required("id", ID)
  .required("category", choice("interface authorization event behavior state invariant failure"))
  .required("description", SEMANTICS)
  .required("predicate", PREDICATE);

export const ASSERTIONS_FILE = collection("assertions", ASSERTION);
