import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { stringify } from "yaml";
import { call, refusal, samewise } from "../support/core.js";
import {
  BALANCE,
  changed,
  compare,
  DEPOSIT,
  edited,
  faults,
  fixturePath,
  input,
  literal,
  OVERDRAFT,
  PIGGY,
  read,
  SAVINGS,
  savings,
  WITHDRAW,
  without,
} from "./support.js";

const { judge } = samewise.behavior;
const [EVENT] = DEPOSIT.events;
const REFUSED = { ...DEPOSIT, method: "withdraw", outcome: "failure", after: DEPOSIT.before, events: [] };
const POOR = { before: savings("49"), after: savings("49") };
const WITHDRAWN = { after: savings("70"), outcome: "success", events: [{ topics: ["withdraw", "alice"], data: "30" }] };
const UNDONE = { after: savings("100"), outcome: "failure", events: [] };

const deposit = (changes) => ({ ...DEPOSIT, ...changes });
const emitting = (...events) => deposit({ events });
const withEvent = (change) => changed("events.yaml", ({ events }) => change(events[0]));
const withInvariant = (fields) =>
  changed("invariants.yaml", ({ invariants }) =>
    invariants.push({
      ...invariants[1],
      id: "extra",
      scope: { methods: ["deposit"], outcomes: ["success"] },
      ...fields,
    }),
  );
const monotonic = (direction) => withInvariant({ kind: "monotonic", resource: "balances", direction });
const withMemo = (optional) =>
  withEvent(({ data }) =>
    data.fields.push({ ...data.fields[0], name: "memo", binding: { kind: "unconstrained" }, optional }),
  );
const boundTo = (binding) => withEvent(({ data }) => Object.assign(data.fields[0], { binding }));
const ordered = (strict) =>
  edited(
    "behavior.yaml",
    "forbid_events: [withdraw]",
    "forbid_events: []",
    withEvent(({ ordering }) => ordering.push({ before: "withdraw", strict })),
  );

/** Compares the verdict, with why no rule applied, and then every check that did not pass. */
function expect(name, [observation, files = PIGGY, options], ...expected) {
  test(name, () => {
    const result = judge(files, observation, options);
    assert.deepEqual([[result.verdict, result.message].filter(Boolean).join(": "), ...faults(result)], expected);
  });
}

function expectRefusal(name, [observation, files = PIGGY, options], expected) {
  test(name, () => {
    const { code, message } = refusal(() => judge(files, observation, options));
    assert.equal(`${code}: ${message}`, expected);
  });
}

expect("an honest deposit", [DEPOSIT], "pass");
expect(
  "a fee",
  [deposit({ after: savings("149") })],
  "fail",
  "fail behavior/deposit-adds-the-amount/postcondition/0: balance(alice) should rise by 50, but went from 100 to 149",
);
expect(
  "a method that the profile lacks",
  [deposit({ method: "deposti" })],
  'unexercised: The profile has no method "deposti". Did you mean "deposit"?',
);
expect(
  "a fail outweighs an error",
  [deposit({ before: {}, events: [] })],
  "fail",
  "error behavior/deposit-adds-the-amount/postcondition/0: balance(alice) was not recorded before the call",
  "fail event/deposit/count: the deposit event should be emitted 1 time, but was not emitted",
);
expect(
  "a success without the owner",
  [deposit({ signers: ["bob", "eve"] })],
  "fail",
  "fail authorization/owner-signs: the call should succeed only if alice signed, but only bob and 1 more signed",
);
expect("without signers, signing is not judged", [deposit({ signers: undefined })], "pass");
expect(
  "an invoker can be anyone, but someone",
  [
    deposit({ signers: [] }),
    changed("authorization.yaml", ({ authorization_rules: [rule] }) =>
      Object.assign(rule, { actor: { kind: "invoker" }, coverage: { mode: "at_most", arguments: [] } }),
    ),
  ],
  "fail",
  "fail authorization/owner-signs: the call should succeed only if someone signed, but nobody signed",
);
expect(
  "a rule that lets an unsigned call succeed",
  [
    deposit({ signers: [] }),
    edited(
      "authorization.yaml",
      "unauthorized: { kind: fail, failure: not-signed }",
      "unauthorized: { kind: succeed }",
    ),
  ],
  "pass",
);
expect("a refusal that a precondition explains", [{ ...REFUSED, ...POOR }], "pass");
expect("a refusal that a missing signature explains", [{ ...REFUSED, signers: ["bob"] }], "pass");
const UNEXPLAINED = 'unexercised: No rule of "withdraw" applies to this refusal';
const SHOULD_SUCCEED = "the call should succeed, since no rule refuses it, but was refused";
const MOODY = changed("failures.yaml", ({ failures }) => failures.push({ ...failures[1], id: "moody" }));
const ASKED = {
  ...DEPOSIT,
  method: "balance",
  inputs: { owner: "alice" },
  signers: [],
  after: DEPOSIT.before,
  events: [],
};

expect(
  "a valid call that is refused",
  [REFUSED],
  "fail",
  `fail behavior/withdrawal-takes-the-amount/outcome: ${SHOULD_SUCCEED}`,
);
expect("a refusal whose signers were not recorded", [{ ...REFUSED, signers: undefined }], UNEXPLAINED);
expect(
  "a refusal for which a failure without a rule may be the reason",
  [REFUSED, MOODY],
  UNEXPLAINED,
  "warn outcome: the call should succeed, but was refused. The reason may be moody, whose conditions no rule states",
);
expect(
  "a signed call that is refused as unsigned",
  [{ ...REFUSED, failure: "not-signed" }],
  "fail",
  "fail outcome: the call should be refused with not-signed only when a signature is missing, but none was",
);
expect(
  "a public read that is refused",
  [{ ...ASKED, signers: undefined, outcome: "failure" }],
  "fail",
  `fail behavior/reading-changes-nothing/outcome: ${SHOULD_SUCCEED}`,
);
expect(
  "even if it has no rule",
  [{ ...ASKED, outcome: "failure" }, PIGGY, { ignore: ["reading-changes-nothing"] }],
  "fail",
  "fail outcome: the call should succeed whoever signed, but was refused",
);
expect(
  "an unsigned call that may succeed, and is refused",
  [
    { ...REFUSED, signers: [] },
    edited("authorization.yaml", "{ kind: fail, failure: not-signed }", "{ kind: succeed }"),
  ],
  "fail",
  `fail behavior/withdrawal-takes-the-amount/outcome: ${SHOULD_SUCCEED}`,
);
expect("a read that agrees with the state", [{ ...ASKED, returns: 100 }], "pass");
expect(
  "a read that contradicts it",
  [{ ...ASKED, returns: 99 }],
  "fail",
  "fail returns: the call should return 100, as balance(alice) was recorded, but returned 99",
);
expect(
  "a vector that holds needs no rule",
  [
    { ...UNDONE, outcome: "success", returns: 100 },
    PIGGY,
    { vector: "balance-of-saver", ignore: ["reading-changes-nothing"] },
  ],
  "pass",
);

test("a profile can be kept with a vector and ignored rules, which are checked at once", () => {
  assert.equal(samewise.profile(PIGGY, { vector: "withdraw-some" }).judge(WITHDRAWN).verdict, "pass");
  assert.equal(samewise.profile(PIGGY, { ignore: ["deposit-adds-the-amount"] }).judge(DEPOSIT).verdict, "unexercised");
  assert.match(refusal(() => samewise.profile(PIGGY, { vector: "none" })).message, /There is no vector "none"/);
});

expect(
  "a refusal for a reason that is not so",
  [{ ...REFUSED, failure: "too-little-saved" }],
  "fail",
  "fail outcome: the call should be refused with too-little-saved only when a rule says so, but " +
    "overdraft-is-refused is not in force: balance(alice) should be below 50, but is 100",
);
expect(
  "a refusal for a reason that the profile lacks",
  [{ ...REFUSED, failure: "not-singed" }],
  'unexercised: The profile has no failure "not-singed". Did you mean "not-signed"?',
);
expect(
  "a precondition that cannot be evaluated",
  [{ ...REFUSED, before: {}, after: {}, failure: "too-little-saved" }],
  "error",
  "error behavior/overdraft-is-refused/precondition/0: balance(alice) was not recorded before the call",
  "error invariant/refusals-change-nothing: No read was recorded, so a change of state would go unseen",
);
expect(
  "an overdraft that succeeds",
  [{ ...REFUSED, ...POOR, outcome: "success" }],
  "fail",
  "fail behavior/overdraft-is-refused/outcome: the call should be refused when balance(alice) is below 50 (it is " +
    "49), but succeeded",
);
expect(
  "a refusal that changes any read",
  [{ ...REFUSED, before: { fee: { a: { b: 1 } }, ...POOR.before }, after: { fee: { a: { b: 2 } }, ...POOR.after } }],
  "fail",
  "fail invariant/refusals-change-nothing/0: fee(a, b) should not change, but went from 1 to 2",
);
expect(
  "reads on one side only",
  [{ ...REFUSED, before: { a: 1, ...POOR.before }, after: { b: 1, ...POOR.after } }],
  "error",
  "error invariant/refusals-change-nothing/0: b() was not recorded before the call",
  "error invariant/refusals-change-nothing/2: a() was not recorded after the call",
);

expect(
  "an event twice",
  [emitting(EVENT, { ...EVENT, data: 51 })],
  "fail",
  "fail event/deposit/count: the deposit event should be emitted 1 time, but was emitted 2 times",
  "fail event/deposit/1/data/amount: amount in the deposit event should be 50, but is 51",
);
expect(
  "a forbidden event",
  [emitting(EVENT, { topics: ["withdraw"] })],
  "fail",
  "fail event/forbidden/withdraw: the withdraw event should not be emitted, but was emitted 1 time",
);
expect(
  "other events and further topics",
  [emitting({ topics: [] }, { ...EVENT, topics: [...EVENT.topics, "x"] })],
  "pass",
);
expect(
  "a missing topic and no data",
  [emitting({ topics: ["deposit"] })],
  "fail",
  "fail event/deposit/0/topic/1: topic 1 of the deposit event should be alice, but is nothing",
  "fail event/deposit/0/data/amount: amount in the deposit event should be 50, but is nothing",
);
const inFormat = (format) => withEvent(({ data }) => Object.assign(data, { format }));
expect("data as a list", [emitting({ ...EVENT, data: [50, "extra"] }), inFormat("vec")], "pass");
expect("data as a record", [emitting({ ...EVENT, data: { amount: 50 } }), inFormat("map")], "pass");
expect(
  "a list where one value is declared",
  [emitting({ ...EVENT, data: [50] })],
  "fail",
  "fail event/deposit/0/format: the data of the deposit event should be one value, but is a list",
);
expect(
  "one value where a record is declared",
  [DEPOSIT, inFormat("map")],
  "fail",
  'fail event/deposit/0/format: the data of the deposit event should be a record, but is the text "50"',
);
const holding = (type) =>
  withEvent(({ data }) => Object.assign(data.fields[0], { type, binding: { kind: "unconstrained" } }));
const U32 = { kind: "prim", name: "u32" };
expect(
  "one value that is a list by its type",
  [emitting({ ...EVENT, data: [1, 2] }), holding({ kind: "vec", element: U32 })],
  "pass",
);
expect("the largest u32", [emitting({ ...EVENT, data: 2 ** 32 - 1 }), holding(U32)], "pass");
expect(
  "one more",
  [emitting({ ...EVENT, data: 2 ** 32 }), holding({ kind: "option", some: U32 })],
  "fail",
  "fail event/deposit/0/data/amount/type: amount in the deposit event should be of the type option<u32>, but is 4294967296",
);
expect(
  "a record without the field",
  [emitting({ ...EVENT, data: { value: 50 } }), inFormat("either")],
  "fail",
  "fail event/deposit/0/data/amount: amount in the deposit event should be given, but is missing",
);
expect("a scalar beside an optional field", [DEPOSIT, withMemo(true)], "pass");
expect(
  "a scalar beside a required field",
  [DEPOSIT, withMemo(false)],
  "fail",
  "fail event/deposit/0/data/memo: memo in the deposit event should be given, but is missing",
);
expect(
  "a binding to the state after",
  [DEPOSIT, boundTo({ kind: "state_after", resource: "balance", target: "owner" })],
  "fail",
  "fail event/deposit/0/data/amount: amount in the deposit event should be 150, but is 50",
);
expect("a binding to a read", [emitting({ ...EVENT, data: 150 }), boundTo(SAVINGS)], "pass");
expect("events in their order", [emitting(EVENT, { topics: ["withdraw"] }), ordered(true)], "pass");
expect(
  "events out of their order",
  [emitting({ topics: ["withdraw"] }, EVENT), ordered(false)],
  "fail",
  "fail event/deposit/before/withdraw: the deposit event should come before the withdraw event, but came after it",
);
expect(
  "a strict order needs both",
  [DEPOSIT, ordered(true)],
  "fail",
  "fail event/deposit/before/withdraw: the deposit event should come before the withdraw event, but one of them was " +
    "not emitted",
);
expect("a loose order does not", [DEPOSIT, ordered(false)], "pass");

expect(
  "conservation",
  [DEPOSIT, withInvariant({ kind: "conservation", resource: "balances" })],
  "fail",
  "fail invariant/extra: the sum of balances should not change, but went from 100 to 150",
);
expect(
  "a sum that may not rise",
  [DEPOSIT, monotonic("non_increasing")],
  "fail",
  "fail invariant/extra: the sum of balances should not rise, but went from 100 to 150",
);
expect("a sum that may not fall", [DEPOSIT, monotonic("non_decreasing")], "pass");
expect(
  "bounds name each member that breaks them",
  [deposit({ after: { balance: { alice: 150, bob: -1, eve: -2 } } })],
  "fail",
  "fail invariant/savings-are-not-negative/1: balance(bob) should be at least 0, but is -1",
  "fail invariant/savings-are-not-negative/2: balance(eve) should be at least 0, but is -2",
);
expect(
  "bounds on a set that was not recorded",
  [DEPOSIT, edited("invariants.yaml", "resource: balances", "resource: allowances")],
  "pass",
);
expect(
  "a predicate",
  [DEPOSIT, withInvariant({ kind: "predicate", predicate: compare("less_than", input("amount"), literal(50)) })],
  "fail",
  "fail invariant/extra: amount should be below 50, but is 50",
);
expect(
  "a warning does not fail the call",
  [DEPOSIT, withInvariant({ severity: "warning" })],
  "pass",
  "warn invariant/extra/0: balance(alice) should not change, but went from 100 to 150",
);
expect(
  "authorization blocks no change that succeeds",
  [DEPOSIT, withInvariant({ kind: "authorization_blocks_mutation" })],
  "pass",
);
expect(
  "an invariant that a rule names runs outside its scope",
  [DEPOSIT, edited("behavior.yaml", "invariants: []", "invariants: [refusals-change-nothing]")],
  "fail",
  "fail invariant/refusals-change-nothing/0: balance(alice) should not change, but went from 100 to 150",
);

expect("a vector supplies the rest", [WITHDRAWN, PIGGY, { vector: "withdraw-some" }], "pass");
expect("a vector supplies the failure", [UNDONE, PIGGY, { vector: "withdraw-too-much" }], "pass");
expect(
  "what a vector's fixtures do not list is zero",
  [{ ...UNDONE, after: { balance: { alice: 100, bob: 0 } } }, PIGGY, { vector: "withdraw-too-much" }],
  "pass",
);
const TWO_SAVERS = changed(OVERDRAFT, ({ fixtures }) => {
  fixtures.actors.push({ name: "carol", kind: "account" });
  fixtures.balances.carol = "7";
  fixtures.total_supply = "107";
});
const overdraft = (changes, files = TWO_SAVERS) => [{ ...UNDONE, ...changes }, files, { vector: "withdraw-too-much" }];
expect("a vector's actor whose balance nobody recorded is not missed", overdraft({}), "pass");
expect(
  "a vector fills the gaps of a recorded state, read by read",
  overdraft({ before: savings(100), after: { balance: { alice: 100, carol: 8 }, total_supply: 107 } }),
  "fail",
  "fail invariant/refusals-change-nothing/1: balance(carol) should not change, but went from 7 to 8",
  "fail vector/failure/state/1: balance(carol) should not change, but went from 7 to 8",
);
expect(
  "a recorded read comes before the vector's",
  overdraft({ before: { balance: { carol: 8 } }, after: { balance: { alice: 100, carol: 8 } } }),
  "pass",
);
expect(
  "beside a recorded state, what a vector does not list is not taken for zero",
  overdraft({ before: savings(100), after: { balance: { alice: 100, dave: 0 } } }),
  "error",
  "error invariant/refusals-change-nothing/1: balance(dave) was not recorded before the call",
  "error vector/failure/state/1: balance(dave) was not recorded before the call",
);
test("fixtures do not answer for a method of the same name that takes other arguments", () => {
  const files = changed(
    "methods.yaml",
    ({ methods }) => methods.push({ ...methods[2], id: "allowance", name: "allowance", args: [], behaviors: [] }),
    changed("behavior.yaml", ({ behaviors }) =>
      behaviors[2].preconditions.push(compare("equal", read("allowance"), literal(5))),
    ),
  );
  assert.equal(samewise.behavior.lint(files).ok, true);
  assert.equal(judge(files, UNDONE, { vector: "withdraw-too-much" }).verdict, "error");
});
expect(
  "what is no number is named",
  [deposit({ inputs: { owner: "alice", amount: "050" }, events: [{ ...EVENT, data: "050" }] })],
  "fail",
  'error behavior/deposit-adds-the-amount/postcondition/0: amount is "050", which is no i128',
  'fail event/deposit/0/data/amount/type: amount in the deposit event should be of the type i128, but is "050"',
);
expect(
  "the observation comes before the vector",
  [
    { ...WITHDRAWN, inputs: { amount: 31 }, after: savings(69), events: [{ topics: ["withdraw", "alice"], data: 31 }] },
    PIGGY,
    { vector: "withdraw-some" },
  ],
  "fail",
  "fail vector/event/0/data/amount: amount in the withdraw event should be 30, but is 31",
  "fail vector/state/savings-afterwards: balance(alice) should be 70, but is 69",
);
expect(
  "a vector's outcome",
  [UNDONE, PIGGY, { vector: "withdraw-some" }],
  "fail",
  `fail behavior/withdrawal-takes-the-amount/outcome: ${SHOULD_SUCCEED}`,
  "fail vector/outcome: the call should succeed, but was refused",
  "fail event/withdraw/count: the withdraw event should be emitted 1 time, but was not emitted",
  "fail vector/event/0: the withdraw event should be emitted at least 1 time, but was not emitted",
  "fail vector/state/savings-afterwards: balance(alice) should be 70, but is 100",
);
expect(
  "a vector's failure",
  [{ ...UNDONE, failure: "not-signed", events: [{ topics: ["x"] }] }, PIGGY, { vector: "withdraw-too-much" }],
  "fail",
  "fail outcome: the call should be refused with not-signed only when a signature is missing, but none was",
  "fail vector/outcome: the call should be refused with too-little-saved, but was refused with not-signed",
  "fail vector/failure/events: the call should emit nothing, but emitted 1 event",
);
expect(
  "a vector's result",
  [{ ...UNDONE, outcome: "success", returns: 99 }, PIGGY, { vector: "balance-of-saver" }],
  "fail",
  "fail returns: the call should return 100, as balance(alice) was recorded, but returned 99",
  "fail vector/returns: the call should return 100, but returned 99",
);
expect(
  "a result that was not recorded",
  [{ ...UNDONE, outcome: "success" }, PIGGY, { vector: "balance-of-saver" }],
  "error",
  'error vector/returns: "returns" was not recorded',
);
expect(
  "a vector's assertions",
  [
    WITHDRAWN,
    changed(WITHDRAW, ({ assertions }) =>
      assertions.push({
        id: "rich",
        category: "state",
        description: "Much is left.",
        predicate: compare("greater_than", SAVINGS, literal(70)),
      }),
    ),
    { vector: "withdraw-some" },
  ],
  "fail",
  "fail vector/assertion/rich: balance(alice) should be above 70, but is 70",
);
expect(
  "a vector in a file of another name, beside a broken one",
  [
    WITHDRAWN,
    { ...without(WITHDRAW), [BALANCE]: "[", "shared/x/y/z.yaml": PIGGY[WITHDRAW] },
    { vector: "withdraw-some" },
  ],
  "pass",
);
expect(
  "an ignored rule is as if it were not there",
  [deposit({ after: savings("149") }), PIGGY, { ignore: ["deposit-adds-the-amount"] }],
  'unexercised: No rule of "deposit" applies to this success',
);
expect(
  "what only lint objects to",
  [DEPOSIT, without("vectors/", edited("profile.yaml", "  license", "  supersedes: piggy-bank@1.0\n  license"))],
  "pass",
);

expectRefusal(
  "a missing field",
  [deposit({ after: undefined })],
  'bad-request: The observation is malformed at /observation/after: The field "after" is missing',
);
expectRefusal(
  "a misspelt field",
  [deposit({ signer: [] })],
  'bad-request: The observation is malformed at /observation/signer: There is no field "signer" here. Did you mean ' +
    '"signers"?',
);
expectRefusal(
  "a bad outcome",
  [deposit({ outcome: "ok" })],
  'bad-request: The observation is malformed at /observation/outcome: "outcome" must be success or failure, not "ok"',
);
expectRefusal(
  "a success with a failure",
  [deposit({ failure: "not-signed" })],
  'bad-request: The observation is malformed at /observation/failure: "failure" must be left out, since "outcome" ' +
    "is success",
);
expectRefusal(
  "a read that is not keyed by its argument",
  [deposit({ before: { balance: "100" } })],
  'bad-request: The observation is malformed at /observation/before/balance: "balance" must be an object, not the ' +
    'text "100"',
);
expectRefusal(
  "a bad expiry",
  [deposit({ expiries: { alice: { bob: "soon" } } })],
  'bad-request: The observation is malformed at /observation/expiries/alice/bob: "bob" must be a whole number, 0 or ' +
    'more, not "soon"',
);
test("a ledger is not negative", () => {
  for (const ledger of [-1, "-1"]) {
    assert.equal(refusal(() => judge(PIGGY, deposit({ ledger }))).diagnostics[0].path, "/observation/ledger");
  }
  assert.equal(judge(PIGGY, deposit({ ledger: 0 })).verdict, "pass");
});
test("a recorder's remarks change nothing, but a member that may have been meant to count is refused", () => {
  const remarks = { id: 7, note: "The first", timestamp: "2026-01-31T12:00:00Z", meta: { hash: "ab" } };
  assert.deepEqual(judge(PIGGY, deposit(remarks)), judge(PIGGY, DEPOSIT));
  const { diagnostics } = refusal(() => judge(PIGGY, deposit({ signers: undefined, signed_by: [] })));
  assert.deepEqual([diagnostics[0].code, diagnostics[0].field], ["unknown-field", "signed_by"]);
});
test("a vector does not supply what happened", () => {
  const { diagnostics } = refusal(() => judge(PIGGY, {}, { vector: "withdraw-some" }));
  assert.deepEqual(
    diagnostics.map(({ field }) => field),
    ["after", "outcome", "events"],
  );
});
expectRefusal(
  "no observation",
  [undefined],
  'bad-request: The parameters of behavior.judge are wrong at /observation: The field "observation" is missing',
);
expectRefusal(
  "a broken line",
  ['{"method":"deposit",}', PIGGY, { name: "calls.json" }],
  'bad-request: The observation is malformed in calls.json at line 1: Remove the comma before "}": JSON allows no ' +
    "trailing comma",
);
expectRefusal(
  "a profile with an unknown reference",
  [DEPOSIT, edited("behavior.yaml", "name: amount", "name: amont")],
  'bad-request: The profile cannot be used in behavior.yaml at line 11: There is no argument "amont" in "deposit". ' +
    'Did you mean "amount"?',
);
expectRefusal(
  "a profile that lacks a file",
  [DEPOSIT, without("events.yaml")],
  'bad-request: The profile cannot be used in events.yaml: The bundle has no "events.yaml". Add it: a profile needs ' +
    "all of its seven files",
);
expectRefusal(
  "an unknown vector",
  [DEPOSIT, PIGGY, { vector: "withdraw-som" }],
  'bad-request: The vector cannot be used at /vector: There is no vector "withdraw-som". Did you mean ' +
    '"withdraw-some"?',
);
expectRefusal(
  "a broken vector",
  [WITHDRAWN, { ...PIGGY, [WITHDRAW]: "id: [" }, { vector: "withdraw-some" }],
  'bad-request: The vector cannot be used in vectors/withdraw/withdraw-some.yaml at line 1: This "[" is not closed. ' +
    'Add the "]", or indent the lines that belong to it',
);
expectRefusal(
  "a vector with an unknown reference",
  [WITHDRAWN, edited(WITHDRAW, "ref: alice", "ref: bob"), { vector: "withdraw-some" }],
  "bad-request: The vector cannot be used in vectors/withdraw/withdraw-some.yaml at line 16: There is no actor " +
    '"bob". Use alice',
);
expectRefusal(
  "a vector of another method",
  [DEPOSIT, PIGGY, { vector: "withdraw-some" }],
  'bad-request: The observation is malformed at /observation/method: This is a call of "deposit", but the vector is ' +
    'one of "withdraw"',
);
expectRefusal(
  "an unknown rule to ignore",
  [DEPOSIT, PIGGY, { ignore: ["overdraft-is-refuse"] }],
  'bad-request: The parameters of behavior.judge are wrong at /ignore/0: There is no rule "overdraft-is-refuse". ' +
    'Did you mean "overdraft-is-refused"?',
);

test("a result lists every rule, and a check says whose it is", () => {
  const { rules, checks } = judge(PIGGY, deposit({ after: savings("149") }), { ignore: ["overdraft-is-refused"] });
  assert.deepEqual(rules, [
    { id: "deposit-adds-the-amount", status: "fail" },
    { id: "withdrawal-takes-the-amount", status: "unexercised" },
    { id: "unsigned-withdrawal-is-refused", status: "unexercised" },
    { id: "reading-changes-nothing", status: "unexercised" },
    { id: "negative-deposit-is-refused", status: "unexercised" },
    { id: "negative-withdrawal-is-refused", status: "unexercised" },
  ]);
  assert.deepEqual(
    checks.filter(({ status }) => status === "fail"),
    [
      {
        id: "behavior/deposit-adds-the-amount/postcondition/0",
        status: "fail",
        message: "balance(alice) should rise by 50, but went from 100 to 149",
        rule: "deposit-adds-the-amount",
        expected: "rise by 50",
        observed: "went from 100 to 149",
      },
    ],
  );
});

test("a check that two rules demand is made once, and fails both", () => {
  const files = changed("behavior.yaml", ({ behaviors }) => behaviors.push({ ...behaviors[0], id: "twin" }));
  const result = judge(files, emitting());
  assert.equal(faults(result).length, 1);
  assert.deepEqual(
    result.rules.filter(({ status }) => status === "fail").map(({ id }) => id),
    ["deposit-adds-the-amount", "twin"],
  );
});

test("a value, JSON, YAML and bytes are judged alike, by files or by a kept profile", () => {
  const large = deposit({ before: savings(2n ** 126n), after: savings(2n ** 126n + 50n) });
  const json = JSON.stringify(DEPOSIT)
    .replace('"100"', 2n ** 126n)
    .replace('"150"', 2n ** 126n + 50n);
  const profile = samewise.profile(PIGGY);
  const expected = judge(PIGGY, large);
  assert.equal(expected.verdict, "pass");
  for (const each of [large, json, stringify(large), Buffer.from(json)])
    assert.deepEqual(profile.judge(each), expected);
  assert.deepEqual(
    profile.judge(WITHDRAWN, { vector: "withdraw-some" }),
    judge(PIGGY, WITHDRAWN, { vector: "withdraw-some" }),
  );
});

test("a profile that cannot be used is refused when it is kept, and so is a call without one", () => {
  assert.equal(refusal(() => samewise.profile({})).diagnostics.length, 7);
  assert.equal(refusal(() => call("behavior.judge", { observation: DEPOSIT })).diagnostics[0].path, "/files");
});

test("the example's honest recording passes, and its cheating one fails on every line", () => {
  const verdicts = (name) =>
    readFileSync(fixturePath(`examples/piggy-bank-${name}.jsonl`), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => judge(PIGGY, line).verdict);
  assert.deepEqual(verdicts("honest"), Array(5).fill("pass"));
  assert.deepEqual(verdicts("cheating"), Array(4).fill("fail"));
});

test.run();
