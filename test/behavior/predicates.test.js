// Expressions and predicates, as postconditions of a deposit of 50 that takes alice from 100 to 150.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import {
  arithmetic,
  checkOf,
  compare,
  DEPOSIT,
  faults,
  input,
  literal,
  read,
  SAVINGS,
  savings,
  withPostconditions,
} from "./support.js";

const MAX = 2n ** 127n - 1n;
const MIN = -MAX - 1n;
const ALICE = { kind: "actor", ref: "alice" };
const SUM = { kind: "sum", over: "balances" };
const LEDGER = { kind: "ledger_sequence" };
const EXPIRY = { kind: "allowance_expiry", from: input("owner"), spender: literal("bob") };
const UNRECORDED = compare("equal", read("balance", literal("zoe")), literal(0));
const YES = compare("equal", input("amount"), literal(50));
const NO = compare("equal", input("amount"), literal(51));

const values = (kind, left, right) => compare(kind, literal(left), literal(right));
const gives = (expression, value) => compare("equal", expression, literal(value));
const formula = (op, ...numbers) => arithmetic(op, ...numbers.map((each) => literal(`${each}`)));
const delta = (direction, by) => ({
  kind: "delta",
  target: SAVINGS,
  direction,
  by: by === undefined ? by : literal(`${by}`),
});
const range = (value, min, max) => ({ kind: "in_range", value: literal(value), min: literal(min), max: literal(max) });
const moving = (from, to) => ({ before: savings(from), after: savings(to) });
const unchanged = (target) => ({ kind: "unchanged", target });
const not = (predicate) => ({ kind: "not", predicate });
const group = (kind, ...predicates) => ({ kind, predicates });
const nested = (depth) => (depth === 0 ? literal(0) : arithmetic("+", nested(depth - 1), literal(0)));

function expect(name, predicate, observation, expected) {
  test(name, () => {
    const { status, message } = checkOf(predicate, observation);
    assert.equal(`${status}: ${message}`, expected);
  });
}

expect(
  "text in amount syntax equals its integer",
  values("equal", "250", 250),
  {},
  "pass: 250 should be 250, and is 250",
);
expect(
  "a leading zero makes text incomparable with an integer",
  values("equal", "0250", 250),
  {},
  'fail: "0250" should be 250, but is "0250"',
);
expect(
  "what is incomparable is not equal",
  values("not_equal", "0250", 250),
  {},
  'pass: "0250" should be other than 250, and is "0250"',
);
expect(
  "nothing is not below a number",
  values("less_than", null, 1000),
  {},
  "fail: nothing should be below 1000, but is nothing",
);
expect("an incomparable max fails", range(5, 1, null), {}, "fail: 5 should be from 1 to nothing, but is 5");
expect("division rounds toward zero", gives(formula("/", -7, 2), -3), {}, "pass: -7 / 2 should be -3, and is -3");
expect(
  "subtraction folds from the left",
  gives(formula("-", 10, 3, 2), 5),
  {},
  "pass: 10 - 3 - 2 should be 5, and is 5",
);
expect(
  "an overflow on the way is an error",
  gives(formula("+", MAX, 1, -1), 0),
  {},
  "error: 170141183460469231731687303715884105727 + 1 does not fit in i128",
);
expect(
  "a fall by 0 holds when nothing moved",
  delta("decrease", 0),
  moving(1000, 1000),
  "pass: balance(alice) should fall by 0, and stayed at 1000",
);
expect(
  "a fall without an amount needs a move",
  delta("decrease"),
  moving(1000, 1000),
  "fail: balance(alice) should fall, but stayed at 1000",
);
expect(
  "a negative amount turns the direction",
  delta("increase", -5),
  moving(10, 5),
  "pass: balance(alice) should rise by -5, and went from 10 to 5",
);
expect(
  "equal records are unchanged",
  unchanged(SAVINGS),
  moving({ a: 1, b: ["2"] }, { b: [2], a: "1" }),
  'pass: balance(alice) should not change, and stayed at {"a":1,"b":["2"]}',
);
expect(
  "a true part hides no error in the next",
  group("any_of", YES, UNRECORDED),
  {},
  "error: balance(zoe) was not recorded after the call",
);

expect(
  "unequal records are changed",
  unchanged(SAVINGS),
  moving({ a: 1 }, { a: 2 }),
  'fail: balance(alice) should not change, but went from {"a":1} to {"a":2}',
);
expect(
  "numeric text is ordered as numbers",
  values("less_than", "9", "10"),
  {},
  "pass: 9 should be below 10, and is 9",
);
expect("other text is ordered by bytes", values("greater_than", "b", "ab"), {}, "pass: b should be above ab, and is b");
expect(
  "false is below true, also as text",
  values("less_than", "false", true),
  {},
  "pass: false should be below true, and is false",
);
expect(
  "a bound that is reached is not passed",
  values("greater_than", 1, 1),
  {},
  "fail: 1 should be above 1, but is 1",
);
expect("a bound that may be reached", values("less_or_equal", 1, 1), {}, "pass: 1 should be at most 1, and is 1");
expect(
  "nothing equals nothing",
  values("greater_or_equal", null, null),
  {},
  "pass: nothing should be at least nothing, and is nothing",
);
expect("a fraction is text", values("equal", 2.5, "2.5"), {}, 'pass: "2.5" should be "2.5", and is "2.5"');
expect(
  "an actor equals its name",
  compare("equal", input("owner"), ALICE),
  {},
  "pass: owner should be alice, and is alice",
);
expect(
  "an actor is never a number",
  gives({ kind: "actor", ref: "10" }, 10),
  {},
  'fail: "10" should be 10, but is "10"',
);
expect("a range includes its ends", range(5, 5, 5), {}, "pass: 5 should be from 5 to 5, and is 5");
expect("an incomparable min fails", range(5, "x y", 9), {}, 'fail: 5 should be from "x y" to 9, but is 5');
expect(
  "one_of finds a value",
  { kind: "one_of", value: SAVINGS, allowed: [literal(1), SUM] },
  {},
  "pass: balance(alice) should be 1 or 150 (the sum of balances), and is 150",
);
expect(
  "one_of lists a few",
  { kind: "one_of", value: SAVINGS, allowed: [1, 2, 3, 4, 5, 6].map(literal) },
  {},
  "fail: balance(alice) should be 1 or 2 or 3 or 4 or ..., but is 150",
);
expect("a rise without an amount", delta("increase"), {}, "pass: balance(alice) should rise, and went from 100 to 150");
expect(
  "a delta that is to stay",
  delta("unchanged"),
  {},
  "fail: balance(alice) should not change, but went from 100 to 150",
);
expect(
  "a difference beyond i128 is false",
  delta("increase", -1),
  moving(`${MIN}`, `${MAX}`),
  "fail: balance(alice) should rise by -1, but went from -170141183460469231731687303715884105728 to " +
    "170141183460469231731687303715884105727",
);
expect(
  "a delta needs numbers",
  delta("increase", 1),
  moving("much", 5),
  "error: balance(alice) is much, which is no i128",
);
expect("all_of names the part that fails", group("all_of", YES, NO), {}, "fail: amount should be 51, but is 50");
expect(
  "all_of holds when all do",
  group("all_of", YES, YES),
  {},
  "pass: all of 2 conditions should hold, and all do: amount should be 50, and is 50; amount should be 50, and is 50",
);
expect(
  "any_of names every part",
  group("any_of", NO, not(YES)),
  {},
  "fail: one of 2 conditions should hold, but none does: amount should be 51, but is 50; amount should not be 50, " +
    "but is 50",
);
expect("not turns a part", not(unchanged(SAVINGS)), {}, "pass: balance(alice) should change, and went from 100 to 150");
expect("not keeps an error", not(UNRECORDED), {}, "error: balance(zoe) was not recorded after the call");
expect(
  "a formula is shown with its value",
  compare("equal", SAVINGS, arithmetic("*", input("amount"), formula("+", 1, 1))),
  {},
  "fail: balance(alice) should be 100 (amount * (1 + 1)), but is 150",
);
expect("a zero divisor is an error", gives(formula("/", 1, 0), 0), {}, "error: 1 / 0 divides by zero");
expect(
  "the least integer has no opposite",
  gives(formula("/", MIN, -1), 0),
  {},
  "error: -170141183460469231731687303715884105728 / -1 does not fit in i128",
);
expect(
  "an operand must be a number",
  gives(arithmetic("+", ALICE, literal(1)), 0),
  {},
  "error: An i128 is needed, not alice",
);
expect("20 levels are evaluated", gives(nested(20), 0), {}, "pass: ((... + ...) + 0) + 0 should be 0, and is 0");
expect(
  "21 levels are not",
  gives(nested(21), 0),
  {},
  "error: The expression is more than 20 levels deep, or an input refers to itself",
);
expect(
  "a field of a record",
  gives({ kind: "field", of: SAVINGS, field: "free" }, 7),
  moving(0, { free: 7 }),
  "pass: balance(alice).free should be 7, and is 7",
);
expect(
  "a field of a number",
  gives({ kind: "field", of: SAVINGS, field: "free" }, 7),
  {},
  'error: There is no field "free" in 150',
);
expect("an input that was left out", YES, { inputs: { owner: "alice" } }, 'error: The input "amount" was not recorded');
expect(
  "a read for a list",
  gives(SAVINGS, 0),
  { inputs: { owner: [] } },
  "error: A read of balance cannot be recorded for []",
);
expect(
  "a sum takes every member",
  gives(SUM, 157),
  { after: { balance: { alice: 150, bob: 7 } } },
  "pass: the sum of balances should be 157, and is 157",
);
expect(
  "sums of other members are not compared",
  unchanged(SUM),
  { after: { balance: { alice: 93, bob: 7 } } },
  "error: The sums cannot be compared: balance(bob) was not recorded before the call",
);
expect(
  "a sum of a set that no read method fills",
  gives({ kind: "sum", over: "allowances" }, 0),
  {},
  'warn: This is not checked: the profile has no read method that fills the set "allowances"',
);
expect(
  "a sum of a set that was not recorded",
  gives(SUM, 0),
  { after: {} },
  'error: The set "balances" was not recorded after the call',
);
expect(
  "a sum beyond i128",
  gives(SUM, 0),
  { after: { balance: { alice: MAX, bob: 1 } } },
  "error: The sum of balances does not fit in i128",
);
expect(
  "a sum of what is no number",
  gives(SUM, 0),
  moving(0, MAX + 1n),
  'error: balance(alice) is "170141183460469231731687303715884105728", which is no i128',
);
expect(
  "an expiry against the ledger",
  compare("less_than", EXPIRY, LEDGER),
  { ledger: 10, expiries: { alice: { bob: 9 } } },
  "pass: the expiry of allowance(alice, bob) should be below 10 (the ledger), and is 9",
);
expect(
  "no expiry needs no ledger",
  compare("less_than", EXPIRY, LEDGER),
  {},
  "fail: the expiry of allowance(alice, bob) should be below unknown (the ledger), but is nothing",
);
expect(
  "an expiry needs the ledger",
  compare("greater_than", LEDGER, EXPIRY),
  { expiries: { alice: { bob: 9 } } },
  'error: "ledger" was not recorded',
);
expect("an expiry is of addresses", gives(EXPIRY, 0), { inputs: { owner: 5 } }, "error: 5 is no address");

test("an unquoted number keeps its digits, and is an integer however it is written", () => {
  const files = withPostconditions([gives(SAVINGS, "NUMBER")]);
  const judged = (digits, after) => {
    const rules = files["behavior.yaml"].replace('"NUMBER"', digits);
    return faults(samewise.behavior.judge({ ...files, "behavior.yaml": rules }, { ...DEPOSIT, after: savings(after) }));
  };
  for (const digits of ["150.0", "1.5e2", "0x96"]) assert.deepEqual(judged(digits, "150"), []);
  assert.deepEqual(judged("1e30", 10n ** 30n), []);
  assert.deepEqual(judged(`${MAX}`, MAX), []);
  assert.equal(judged(`${MAX}`, MAX - 1n).length, 1);
});

test.run();
