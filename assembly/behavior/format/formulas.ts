// Expressions and predicates. Their variants are added in the order of the enums.
import { Diagnostics } from "../../base/diagnostics";
import { Kind, Value } from "../../base/value";
import { listOf, record, Shape, tagged } from "../../shape";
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

export const EXPRESSION = tagged("kind");
export const EXPRESSIONS: Shape = listOf(EXPRESSION);
export const PREDICATE = tagged("kind");
export const BINDING = tagged("kind");

const SCALAR_KINDS = ~((1 << Kind.List) | (1 << Kind.Object));
const SCALAR = new Shape("string|number|boolean|null", "text, a number, true, false or null", SCALAR_KINDS);

/** The four kinds that expressions and an event's bindings have in common. */
function addCommonVariants(isBinding: bool): void {
  (isBinding ? BINDING : EXPRESSION)
    .variant("literal", record().required("value", SCALAR))
    .variant("actor", record().required("ref", ID))
    .variant("input", record().required("name", NAME))
    .variant("read", record().required("method", NAME).required("args", EXPRESSIONS));
}

addCommonVariants(false);
EXPRESSION.variant("sum", record().required("over", ID))
  .variant("field", record().required("of", EXPRESSION).required("field", NAME))
  .variant("ledger_sequence", record())
  .variant("allowance_expiry", record().required("from", EXPRESSION).required("spender", EXPRESSION))
  .variant("resource_member", record())
  .variant(
    "arithmetic",
    record().required("op", choice("+ - * /")).required("operands", listOf(EXPRESSION).atLeast(2)),
  );

addCommonVariants(true);
BINDING.variant(
  "state_after",
  record().required("resource", choice("balance allowance total_supply")).required("target", ID),
).variant("unconstrained", record());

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

PREDICATE.variant("equal", COMPARISON)
  .variant("not_equal", COMPARISON)
  .variant("less_than", COMPARISON)
  .variant("less_or_equal", COMPARISON)
  .variant("greater_than", COMPARISON)
  .variant("greater_or_equal", COMPARISON)
  .variant("one_of", record().required("value", EXPRESSION).required("allowed", listOf(EXPRESSION).atLeast(1)))
  .variant("in_range", record().required("value", EXPRESSION).required("min", EXPRESSION).required("max", EXPRESSION))
  .variant("unchanged", record().required("target", EXPRESSION))
  .variant("delta", DELTA)
  .variant("all_of", GROUP)
  .variant("any_of", GROUP)
  .variant("not", record().required("predicate", PREDICATE));

export const ASSERTION: Shape = record()
  .required("id", ID)
  .required("category", choice("interface authorization event behavior state invariant failure"))
  .required("description", SEMANTICS)
  .required("predicate", PREDICATE);

export const ASSERTIONS_FILE = collection("assertions", ASSERTION);
