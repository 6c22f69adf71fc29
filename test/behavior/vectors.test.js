// Each check of a bundle's vectors, on the example with one fault put in.
import { test } from "uvu";
import { expectFindings } from "./expect.js";
import { BALANCE, changed, edited, OVERDRAFT, PIGGY, WITHDRAW, without } from "./support.js";

const expect = expectFindings(test);
const vector = (from, to) => edited(WITHDRAW, from, to);
const overdraft = (from, to) => edited(OVERDRAFT, from, to);
const AMOUNT = 'amount: { kind: literal, value: "30" }';
const DATA = 'data: [{ kind: literal, value: "30" }]';
const RETURNS = '  returns: { kind: literal, value: "100" }\n';

expect(
  "a vector that breaks its schema",
  vector('alice: "100"', "alice: 100"),
  'withdraw-some.yaml:11:22: error wrong-type: "alice" must be text, not the number 100. Put it in quotes',
);
expect(
  "an amount with a leading zero",
  vector('alice: "100"', 'alice: "0100"'),
  'withdraw-some.yaml:11:22: error bad-value: "alice" must be a whole number without a plus sign or leading zeros, ' +
    'not "0100"',
);
expect(
  "an id that another vector has",
  vector("id: withdraw-some", "id: withdraw-all"),
  'withdraw-some.yaml:1:5: error duplicate-id: The vector "withdraw-all" is declared twice. Rename or remove one of ' +
    "them",
);
expect(
  "a vector of another profile",
  vector("piggy-bank", "piggybank"),
  'withdraw-some.yaml:2:10: error unknown-reference: "profile" is "piggybank", which does not fit the place of this ' +
    'vector. Did you mean "piggy-bank"?',
);
expect(
  "a vector of another version",
  vector('"1.0"', '"1.1"'),
  'withdraw-some.yaml:3:18: error bad-value: "profile_version" is "1.1", which does not fit the place of this ' +
    'vector. Did you mean "1.0"?',
);
expect(
  "an unknown method",
  vector("method: withdraw", "method: withdrew"),
  'withdraw-some.yaml:7:9: error unknown-reference: There is no method "withdrew". Did you mean "withdraw"?',
);
expect(
  "an input that is no argument, and an argument without one",
  vector("  amount:", "  amont:"),
  'withdraw-some.yaml:15:1: error missing-field: The field "amount" is missing',
  'withdraw-some.yaml:17:3: error unknown-reference: There is no argument "amont". Did you mean "amount"?',
);
expect(
  "a category in a bundle's own vector",
  overdraft("failure: too-little-saved", "failure_category: insufficient_balance"),
  'withdraw-too-much.yaml:21:21: error bad-value: Only a shared vector may give a category. Name the "failure" ' +
    "instead",
);
expect(
  "an unknown failure",
  overdraft("too-little-saved", "to-little-saved"),
  'withdraw-too-much.yaml:21:12: error unknown-reference: There is no failure "to-little-saved". Did you mean ' +
    '"too-little-saved"?',
);
expect(
  "an unknown invariant",
  vector("invariants: []", "invariants: [saving-are-not-negative]"),
  'withdraw-some.yaml:34:16: error unknown-reference: There is no invariant "saving-are-not-negative". Did you mean ' +
    '"savings-are-not-negative"?',
);
expect(
  "an unknown required event",
  vector("event: withdraw", "event: withdrew"),
  'withdraw-some.yaml:30:16: error unknown-reference: There is no event "withdrew". Did you mean "withdraw"?',
);
expect(
  "an unknown forbidden event",
  vector("forbidden: []", "forbidden: [deposed]"),
  'withdraw-some.yaml:33:17: error unknown-reference: There is no event "deposed". Use deposit or withdraw',
);
expect(
  "an event both required and forbidden",
  vector("forbidden: []", "forbidden: [withdraw]"),
  'withdraw-some.yaml:33:17: error contradiction: The event "withdraw" is both expected and forbidden. Remove one ' +
    "of them",
);
expect(
  "an unknown actor in the balances",
  vector('{ alice: "100" }', '{ alise: "100" }'),
  'withdraw-some.yaml:11:15: error unknown-reference: There is no actor "alise". Did you mean "alice"?',
);
expect(
  "an unknown actor in the fixture's authorization",
  vector("{ alice: true }", "{ bob: true }"),
  'withdraw-some.yaml:14:20: error unknown-reference: There is no actor "bob". Use alice',
);
expect(
  "unknown actors in an allowance",
  vector("allowances: []", 'allowances: [{ from: bob, spender: eve, amount: "1" }]'),
  'withdraw-some.yaml:12:24: error unknown-reference: There is no actor "bob". Use alice',
  'withdraw-some.yaml:12:38: error unknown-reference: There is no actor "eve". Use alice',
);
expect(
  "unknown signers",
  vector("actors: [alice],", "actors: [bob], substituted_for: [eve],"),
  'withdraw-some.yaml:18:27: error unknown-reference: There is no actor "bob". Use alice',
  'withdraw-some.yaml:18:51: error unknown-reference: There is no actor "eve". Use alice',
);
expect(
  "an unknown actor in an expression",
  vector("ref: alice", "ref: alicia"),
  'withdraw-some.yaml:16:30: error unknown-reference: There is no actor "alicia". Use alice',
);
expect(
  "a repeated actor",
  vector("kind: account }", "kind: account }, { name: alice, kind: contract }"),
  'withdraw-some.yaml:10:52: error duplicate-id: The actor "alice" is declared twice. Rename or remove one of them',
);
expect(
  "an actor for an integer",
  vector(AMOUNT, "amount: { kind: actor, ref: alice }"),
  'withdraw-some.yaml:17:3: error wrong-type: The type of "amount" is "i128". Give a whole number',
);
expect(
  "a fraction for an integer",
  vector('value: "30"', 'value: "1.5"'),
  'withdraw-some.yaml:17:35: error wrong-type: The type of "amount" is "i128". Give a whole number',
);
expect(
  "text for an address",
  vector("owner: { kind: actor, ref: alice }", "owner: { kind: literal, value: alice }"),
  'withdraw-some.yaml:16:34: error wrong-type: The type of "owner" is "address". Give an actor',
);
expect(
  "text for a bool",
  edited("methods.yaml", "i128 }\n      semantics: The savings", "bool }\n      semantics: The savings"),
  'balance-of-saver.yaml:20:36: error wrong-type: The type of "returns" is "bool". Give true or false',
);
expect(
  "a number for a string",
  edited(
    BALANCE,
    RETURNS,
    "  returns: { kind: literal, value: 1 }\n",
    edited("methods.yaml", "i128 }\n      semantics: The savings", "string }\n      semantics: The savings"),
  ),
  'balance-of-saver.yaml:20:36: error wrong-type: The type of "returns" is "string". Give text',
);
expect(
  "a result of a method without one",
  vector("  state_assertions", `${RETURNS}  state_assertions`),
  'withdraw-some.yaml:21:3: error contradiction: The method "withdraw" returns nothing. Remove this',
);
expect("a result that an assertion reads", edited(BALANCE, RETURNS, ""));
expect(
  "a result that nothing checks",
  changed(BALANCE, ({ expected }) => Object.assign(expected, { returns: undefined, state_assertions: [] })),
  'balance-of-saver.yaml:1:505: warn coverage-gap: Nothing checks what "balance" returns. Add "returns"',
);
expect(
  "too few topics",
  vector(", { kind: actor, ref: alice }]\n        data", "]\n        data"),
  'withdraw-some.yaml:31:9: error bad-value: The event "withdraw" takes 2 under "topics", not 1',
);
expect(
  "too little data",
  vector(DATA, "data: []"),
  'withdraw-some.yaml:32:9: error bad-value: The event "withdraw" takes 1 under "data", not 0',
);
expect(
  "too much data",
  vector(DATA, "data: [{ kind: ledger_sequence }, { kind: ledger_sequence }]"),
  'withdraw-some.yaml:32:9: error bad-value: The event "withdraw" takes 1 under "data", not 2',
);
expect(
  "no negative vector",
  overdraft("kind: negative", "kind: boundary"),
  'profile.yaml:34:3: error coverage-gap: No vector is of kind "negative". Add one',
);
expect(
  "a kind, a method and a rule without a vector",
  edited("profile.yaml", "balance, ", "", without(BALANCE)),
  'behavior.yaml:60:9: warn coverage-gap: No vector exercises the rule "reading-changes-nothing". Add one to which ' +
    "it applies",
  'methods.yaml:50:9: warn coverage-gap: No vector calls the required method "balance". Add one',
  'profile.yaml:34:3: warn coverage-gap: No vector is of kind "state". Add one',
);

expect(
  "a state that a rule rules out",
  vector('value: "70"', 'value: "71"'),
  'withdraw-some.yaml:27:40: error contradiction: This contradicts the rule "withdrawal-takes-the-amount": ' +
    "balance(alice) should fall by 30, but went from 100 to 71",
);
expect(
  "a bound that the rule's result misses",
  vector("kind: equal", "kind: greater_than"),
  'withdraw-some.yaml:22:11: error contradiction: This contradicts the rule "withdrawal-takes-the-amount": ' +
    "balance(alice) should be above 70, but is 70",
);
expect(
  "a state that an invariant rules out",
  overdraft('value: "100"', 'value: "99"'),
  'withdraw-too-much.yaml:28:40: error contradiction: This contradicts the rule "overdraft-is-refused": ' +
    "balance(alice) should not change, but went from 100 to 99",
);
expect(
  "event data that its binding rules out",
  vector(DATA, 'data: [{ kind: literal, value: "31" }]'),
  'withdraw-some.yaml:32:40: error contradiction: This contradicts the rule "withdrawal-takes-the-amount": amount ' +
    "in the withdraw event should be 30, but is 31",
);
expect(
  "an event under another name",
  vector("value: withdraw", "value: take"),
  'withdraw-some.yaml:31:42: error contradiction: The first topic of this event must be its name, "withdraw". Did ' +
    'you mean "withdraw"?',
);
expect(
  "an event that the rule expects is forbidden",
  changed(WITHDRAW, ({ expected }) => Object.assign(expected.events, { required: [], forbidden: ["withdraw"] })),
  'withdraw-some.yaml:1:844: error contradiction: This contradicts the rule "withdrawal-takes-the-amount": the ' +
    "withdraw event should be emitted 1 time, but was not emitted",
);
expect(
  "an event that the rule expects is not mentioned",
  changed(WITHDRAW, ({ expected }) => expected.events.required.pop()),
);
expect(
  "an event that the rule forbids is required",
  edited(WITHDRAW, "value: withdraw", "value: deposit", vector("event: withdraw", "event: deposit")),
  'withdraw-some.yaml:30:16: error contradiction: This contradicts the rule "withdrawal-takes-the-amount": the ' +
    "deposit event should not be emitted, but was emitted 1 time",
);
expect(
  "a success that a rule refuses",
  vector('alice: "100"', 'alice: "29"'),
  'withdraw-some.yaml:20:12: error contradiction: This contradicts the rule "overdraft-is-refused": the call should ' +
    "be refused when balance(alice) is below 30 (it is 29), but succeeded",
);
expect(
  "a success that nobody signed",
  vector("actors: [alice],", "actors: [],"),
  'withdraw-some.yaml:18:18: error contradiction: This cannot pass the check "authorization/owner-signs": the call ' +
    "should succeed only if alice signed, but nobody signed",
);
expect(
  "a refusal whose rule is not in force",
  overdraft('value: "101"', 'value: "100"'),
  'behavior.yaml:35:9: warn coverage-gap: No vector exercises the rule "overdraft-is-refused". Add one to which it ' +
    "applies",
  'withdraw-too-much.yaml:20:12: error contradiction: This cannot pass the check "outcome": the call should be ' +
    "refused with too-little-saved only when a rule says so, but overdraft-is-refused is not in force: " +
    "balance(alice) should be below 100, but is 100",
);
expect(
  "a vector that no rule explains",
  edited("behavior.yaml", "[too-little-saved]", "[not-signed]"),
  'behavior.yaml:35:9: warn coverage-gap: No vector exercises the rule "overdraft-is-refused". Add one to which it ' +
    "applies",
  'failures.yaml:11:9: warn coverage-gap: No rule expects the failure "too-little-saved", so it may excuse any refusal. ' +
    "Add a rule that says when it is due",
  'withdraw-too-much.yaml:1:5: warn coverage-gap: No rule applies to the vector "withdraw-too-much". Add one that ' +
    "explains its outcome",
);
expect(
  "an input that is defined by itself",
  vector(AMOUNT, "amount: { kind: input, name: amount }"),
  "withdraw-some.yaml:17:3: error bad-value: The expression is more than 20 levels deep, or an input refers to " +
    "itself",
);

/** The example with a copy of its overdraft in a shared set. */
function sharing(set, listed, ...edits) {
  const path = `shared/${set}/withdraw/copy.yaml`;
  const files = {
    ...edited("profile.yaml", "shared_vectors: []", `shared_vectors: [${listed}]`),
    [path]: PIGGY[OVERDRAFT],
  };
  return [["id: withdraw-too-much", "id: a-copy"], ...edits].reduce((each, edit) => edited(path, ...edit, each), files);
}

const ANY_PROFILE = ["piggy-bank", '"*"'];
const CATEGORY = ["failure: too-little-saved", "failure_category: insufficient_balance"];

expect("a sound common vector", sharing("common", "common", ANY_PROFILE, CATEGORY));
expect(
  "a common vector for a method that the profile lacks",
  sharing("common", "common", ANY_PROFILE, CATEGORY, ["method: withdraw", "method: burn"]),
);
expect(
  "a common vector that contradicts the rules",
  sharing("common", "common", ANY_PROFILE, CATEGORY, ['value: "100"', 'value: "9"']),
  'copy.yaml:28:40: error contradiction: This contradicts the rule "overdraft-is-refused": balance(alice) should ' +
    "not change, but went from 100 to 9",
);
expect(
  "a common vector that names a profile and a failure",
  sharing("common", "common"),
  'copy.yaml:2:10: error bad-value: "profile" is "piggy-bank", which does not fit the place of this vector. Did you ' +
    'mean "*"?',
  'copy.yaml:21:12: error bad-value: A vector for any profile cannot name a failure. Give its "failure_category" ' +
    "instead",
);
expect(
  "a common vector's unknown actor",
  sharing("common", "common", ANY_PROFILE, CATEGORY, ["[alice]", "[bob]"]),
  'copy.yaml:18:27: error unknown-reference: There is no actor "bob". Use alice',
);
expect("a sound vector in the profile's set", sharing("piggy-bank", "common, piggy-bank", CATEGORY));
expect(
  "a shared id that is taken",
  sharing("piggy-bank", "piggy-bank", ["a-copy", "withdraw-all"]),
  'copy.yaml:1:5: error duplicate-id: The vector "withdraw-all" is declared twice. Rename or remove one of them',
);
expect(
  "a vector in the wrong set",
  sharing("piggy-bank", "piggy-bank", ANY_PROFILE),
  'copy.yaml:2:10: error unknown-reference: "profile" is "*", which does not fit the place of this vector. Did you ' +
    'mean "piggy-bank"?',
);
expect(
  "a shared vector's unknown failure",
  sharing("piggy-bank", "piggy-bank", ["too-little-saved", "broke"]),
  'copy.yaml:21:12: error unknown-reference: There is no failure "broke". Use not-signed, too-little-saved or negative-amount',
);
expect(
  "a set that the profile does not use",
  sharing("piggy-bank", ""),
  'copy.yaml:1:5: warn coverage-gap: The profile does not use the set "piggy-bank". Add it to its "shared_vectors"',
);
expect(
  "a listed set that is not there",
  sharing("piggy-bank", "piggy-bank, comon"),
  'profile.yaml:35:32: error unknown-reference: There is no shared set "comon". Did you mean "common"?',
);
expect(
  "sets are not looked for unless some are given",
  edited("profile.yaml", "shared_vectors: []", "shared_vectors: [other]"),
);

test.run();
