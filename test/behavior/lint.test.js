// Each check of a bundle's seven files and its folders, on the example with one fault put in.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import { readProfile } from "../../build/node.js";
import { samewise, shown } from "../support/core.js";
import { outsidePath, withOutside } from "../support/outside.js";
import { expectFindings } from "./expect.js";
import { changed, edited, input, PIGGY, readMinimal, readSep41, WITHDRAW, without } from "./support.js";

const { lint } = samewise.behavior;
const expect = expectFindings(test);
const manifest = (from, to) => edited("profile.yaml", from, to);
const methods = (from, to) => edited("methods.yaml", from, to);
const signing = (from, to) => edited("authorization.yaml", from, to);
const events = (from, to) => edited("events.yaml", from, to);
const rules = (from, to) => edited("behavior.yaml", from, to);
const invariants = (from, to) => edited("invariants.yaml", from, to);
const alone = (files) => ({ "behavior.yaml": files["behavior.yaml"] });
const AMOUNT = "by: { kind: input, name: amount }";

expect("the example is clean", PIGGY);
expect("so are its rules alone", alone(PIGGY));
expect(
  "a missing file",
  without("events.yaml"),
  'events.yaml: error bundle-layout: The bundle has no "events.yaml". Add it: a profile needs all of its seven files',
);
expect(
  "a misnamed file",
  { ...without("behavior.yaml"), "behaviour.yaml": PIGGY["behavior.yaml"] },
  'behavior.yaml: error bundle-layout: The bundle has no "behavior.yaml". Rename "behaviour.yaml" to that',
);
expect(
  "a file under the name that the manifest gives",
  { ...without("events.yaml", manifest("events.yaml", "e.yml")), "e.yml": PIGGY["events.yaml"] },
  'profile.yaml:30:11: warn bundle-layout: Estamora\'s validator reads only "events.yaml", whatever is named here. ' +
    "Use that name",
);
expect(
  "broken YAML",
  rules("preconditions: []", "preconditions: ["),
  'behavior.yaml:6:20: error syntax: This "[" is not closed. Add the "]", or indent the lines that belong to it',
);
expect(
  "an empty file",
  { ...PIGGY, "failures.yaml": "" },
  "failures.yaml:1:1: error syntax: There is no YAML value: the text is empty, or only comments",
);
expect(
  "a misspelt choice",
  rules("kind: delta", "kind: detla"),
  'behavior.yaml:8:15: error bad-value: "kind" must be equal, not_equal, less_than, less_or_equal, greater_than, ' +
    'greater_or_equal, one_of, in_range, unchanged, delta, all_of, any_of or not, not "detla". Did you mean "delta"?',
);
expect(
  "a field that another rules out",
  rules("direction: increase", "direction: unchanged"),
  'behavior.yaml:11:13: error bad-value: "by" must be left out, since "direction" is unchanged',
);
expect(
  "a field that another calls for",
  invariants("kind: state_unchanged", "kind: conservation"),
  'invariants.yaml:15:5: error missing-field: The field "resource" is missing. It is needed, since "kind" is ' +
    "conservation",
);
expect(
  "a profile that supersedes itself",
  manifest("  license", "  supersedes: piggy-bank@1.0\n  license"),
  'profile.yaml:10:15: error contradiction: The profile "piggy-bank@1.0" cannot supersede itself. Name another ' +
    "version",
);
expect(
  "a later format",
  manifest('version: "1.0"', 'version: "1.1"'),
  'profile.yaml:1:24: error bad-value: Only format 1.0 can be read, not "1.1"',
);
expect(
  "a folder that is listed under another name",
  manifest("[balance,", "[balanse,"),
  'profile.yaml:34:3: error bundle-layout: The folder "balance" in vectors/ is not listed, so its vectors are never ' +
    "run. Add it here",
  'profile.yaml:34:13: error unknown-reference: There is no folder "balanse" in vectors/. Add it, or remove it from ' +
    'this list. Did you mean "balance"?',
);
expect(
  "no vectors",
  without("vectors/", manifest("[balance, deposit, withdraw]", "[]")),
  "profile.yaml:34:3: error bundle-layout: The bundle has no folder vectors/. Add it, with a folder for each " +
    "operation",
);
expect(
  "a vector outside the folders",
  { ...PIGGY, "vectors/a.yaml": PIGGY[WITHDRAW] },
  "a.yaml: error bundle-layout: This vector is never run. Move it into the folder of its operation",
);
expect(
  "strays",
  { ...PIGGY, "README.md": "", "vectors/a.md": "", "vectors/deposit/b.md": "", "vectors/deposit/c/": "" },
  "a.md: warn bundle-layout: Only folders belong in vectors/. Move this out",
  "b.md: error bundle-layout: Only YAML files belong in the folder of an operation. Move this out",
  "c/: error bundle-layout: Only YAML files belong in the folder of an operation. Move this out",
);
expect(
  "an empty folder",
  { ...manifest("[balance,", "[burn, balance,"), "vectors/burn/": "" },
  "burn: warn bundle-layout: This folder is empty. Add a vector",
);

expect(
  "a repeated id",
  alone(rules("id: overdraft-is-refused", "id: deposit-adds-the-amount")),
  'behavior.yaml:35:9: error duplicate-id: The rule "deposit-adds-the-amount" is declared twice. Rename or remove ' +
    "one of them",
);
expect(
  "two methods of one name",
  methods("name: withdraw", "name: deposit"),
  'methods.yaml:24:11: error duplicate-id: The method "deposit" is declared twice. Rename or remove one of them',
);
expect(
  "a repeated argument",
  methods(
    "    returns:",
    "      - { name: owner, type: { kind: prim, name: u32 }, semantics: Named once more. }\n    returns:",
  ),
  'methods.yaml:13:17: error duplicate-id: The argument "owner" is declared twice. Rename or remove one of them',
);
expect(
  "a method's unknown authorization rule",
  methods("[owner-signs]", "[owner-sings]"),
  'methods.yaml:18:21: error unknown-reference: There is no authorization rule "owner-sings". Did you mean ' +
    '"owner-signs"?',
);
expect(
  "a method's unknown event",
  methods("events: [deposit]", "events: [mint]"),
  'methods.yaml:19:14: error unknown-reference: There is no event "mint". Use deposit or withdraw',
);
expect(
  "a method's unknown failure",
  methods("[not-signed,", "[not-singed,"),
  'methods.yaml:20:16: error unknown-reference: There is no failure "not-singed". Did you mean "not-signed"?',
);
expect(
  "a method's unknown rule",
  methods("[reading-changes-nothing]", "[reading-changes-nothing, reading-change-nothing]"),
  'methods.yaml:66:42: error unknown-reference: There is no rule "reading-change-nothing". Did you mean ' +
    '"reading-changes-nothing"?',
);
expect(
  "a readonly method that needs a signature",
  methods(
    "are.\n    returns",
    "are.\n        authorization: { required: true, semantics: The owner signs. }\n    returns",
  ),
  'methods.yaml:58:36: error contradiction: The method "balance" is readonly, so it cannot require authorization. ' +
    "Change one of the two",
);
expect(
  "an authorization rule's unknown method",
  signing("[balance]", "[balance, balanse]"),
  'authorization.yaml:13:24: error unknown-reference: There is no method "balanse". Did you mean "balance"?',
);
expect(
  "an authorization rule's unknown failure",
  signing("wrong_actor: { kind: fail, failure: not-signed", "wrong_actor: { kind: fail, failure: no-signed"),
  'authorization.yaml:8:41: error unknown-reference: There is no failure "no-signed". Did you mean "not-signed"?',
);
expect(
  "an actor that is no argument",
  signing("argument: owner", "argument: onwer"),
  'authorization.yaml:5:40: error unknown-reference: There is no argument "onwer" in "deposit". Did you mean ' +
    '"owner"?',
  'authorization.yaml:5:40: error unknown-reference: There is no argument "onwer" in "withdraw". Did you mean ' +
    '"owner"?',
);
expect(
  "coverage that one of the methods lacks",
  edited("authorization.yaml", "[deposit, withdraw]", "[deposit, withdraw, balance]", signing("[owner]", "[amount]")),
  'authorization.yaml:6:42: error unknown-reference: There is no argument "amount" in "balance". Use owner',
);
expect(
  "a method that nothing governs",
  signing("[deposit, withdraw]", "[withdraw]"),
  'methods.yaml:2:9: warn coverage-gap: No authorization rule governs the method "deposit". Add one, with the actor ' +
    "none if nobody need sign",
);
expect(
  "an event's unknown invariant",
  events("correlations: []", "correlations: [refusals-change-nothin]"),
  'events.yaml:26:20: error unknown-reference: There is no invariant "refusals-change-nothin". Did you mean ' +
    '"refusals-change-nothing"?',
);
expect(
  "an order against an unknown event",
  events("ordering: []", "ordering: [{ before: withdrew, strict: false }]"),
  'events.yaml:25:26: error unknown-reference: There is no event "withdrew". Did you mean "withdraw"?',
);
expect(
  "an event before itself",
  events("ordering: []", "ordering: [{ before: deposit, strict: false }]"),
  'events.yaml:25:26: error contradiction: The event "deposit" cannot come before itself. Name another',
);
expect(
  "a min above its max",
  events("min: 1,", "min: 2,"),
  'events.yaml:24:25: error contradiction: The "min" of the event "deposit" is above its "max". Swap them',
);
expect(
  "a repeated topic index",
  edited("events.yaml", "{ kind: input, name: owner }", "{ kind: unconstrained }", events("index: 1", "index: 0")),
  'events.yaml:12:16: error contradiction: Two topics of the event "deposit" have this index. Renumber one',
);
expect(
  "a rule's unknown method",
  rules("method: deposit", "method: deposti"),
  'behavior.yaml:4:13: error unknown-reference: There is no method "deposti". Did you mean "deposit"?',
  'methods.yaml:2:9: warn coverage-gap: No success rule says what the method "deposit" does, so it may do anything. Add one',
  'methods.yaml:21:17: warn coverage-gap: The rule "deposit-adds-the-amount" belongs to the method "deposti", and ' +
    "never runs for this one. Write another rule",
);
expect(
  "a rule that its method does not list",
  methods("[deposit-adds-the-amount, ", "["),
  'methods.yaml:21:5: warn coverage-gap: The rule "deposit-adds-the-amount" is not among the "behaviors" of ' +
    '"deposit". Add it there',
);
expect(
  "a rule's unknown failure",
  rules("[not-signed]", "[unsigned]"),
  'behavior.yaml:55:23: error unknown-reference: There is no failure "unsigned". Use not-signed, too-little-saved or negative-amount',
);
expect(
  "a rule's unknown expected event",
  rules("expect_events: [deposit]", "expect_events: [deposits]"),
  'behavior.yaml:13:21: error unknown-reference: There is no event "deposits". Did you mean "deposit"?',
);
expect(
  "a rule's unknown forbidden event",
  rules("forbid_events: [withdraw]", "forbid_events: [withdraws]"),
  'behavior.yaml:14:21: error unknown-reference: There is no event "withdraws". Did you mean "withdraw"?',
);
expect(
  "a rule's unknown invariant",
  rules("[savings-are-not-negative]", "[savings-not-negative]"),
  'behavior.yaml:33:18: error unknown-reference: There is no invariant "savings-not-negative". Use ' +
    "savings-are-not-negative or refusals-change-nothing",
);
expect(
  "an event both expected and forbidden",
  alone(rules("forbid_events: [withdraw]", "forbid_events: [deposit]")),
  'behavior.yaml:14:21: error contradiction: The event "deposit" is both expected and forbidden. Remove one of them',
);
expect(
  "an unknown method in a scope",
  invariants('["*"]', "[deposits]"),
  'invariants.yaml:7:24: error unknown-reference: There is no method "deposits". Did you mean "deposit"?',
);
expect(
  "a failure's unknown method",
  edited("failures.yaml", "[withdraw]", "[withdrawal]"),
  'failures.yaml:14:15: error unknown-reference: There is no method "withdrawal". Did you mean "withdraw"?',
);
expect(
  "a failure that no method lists",
  methods(", too-little-saved", ""),
  'methods.yaml:41:5: warn coverage-gap: No method lists the failure "too-little-saved". Add it to the "failures" ' +
    "of one",
);

expect(
  "an unknown input",
  rules(AMOUNT, "by: { kind: input, name: amont }"),
  'behavior.yaml:11:34: error unknown-reference: There is no argument "amont" in "deposit". Did you mean "amount"?',
);
expect(
  "an unknown input in a binding",
  events("name: owner }", "name: from }"),
  'events.yaml:14:39: error unknown-reference: There is no argument "from" in "deposit". Use owner or amount',
);
expect(
  "an input that some methods in scope lack",
  invariants(
    "{ kind: literal, value: 0 }",
    "{ kind: arithmetic, op: '-', operands: [{ kind: literal, value: 0 }, { kind: input, name: amount }] }",
  ),
  'invariants.yaml:12:104: error unknown-reference: There is no argument "amount" in "balance", so judging its calls ' +
    "ends in an error. Leave that method out",
);
expect(
  "an unknown read",
  rules("method: balance,", "method: ballance,"),
  'behavior.yaml:9:39: error unknown-reference: There is no method "ballance". Did you mean "balance"?',
);
expect(
  "a read with too few arguments",
  rules("args: [{ kind: input, name: owner }]", "args: []"),
  'behavior.yaml:9:48: error bad-value: The method "balance" takes 1 argument, not 0',
);
expect(
  "a read of a method that changes state",
  changed("behavior.yaml", ({ behaviors }) =>
    Object.assign(behaviors[0].postconditions[0].target, {
      method: "deposit",
      args: [input("owner"), input("amount")],
    }),
  ),
  'behavior.yaml:1:233: error contradiction: The method "deposit" changes state, so a read of it cannot be recorded. ' +
    "Read a readonly method",
);
expect(
  "an unknown set",
  alone(rules("over: balances", "over: balance")),
  'behavior.yaml:67:36: error unknown-reference: There is no set "balance". Did you mean "balances"?',
);
expect(
  "an invariant's unknown set",
  invariants("resource: balances", "resource: savings"),
  'invariants.yaml:8:15: error unknown-reference: There is no set "savings". Use balances or allowances',
);
expect(
  "a member outside bounds",
  alone(rules(AMOUNT, "by: { kind: resource_member }")),
  "behavior.yaml:11:21: error unknown-reference: There is a resource_member only in an invariant of kind bounds. " +
    "Read the value instead",
);
expect(
  "a failure rule that forbids no event",
  rules("[withdraw]\n    invariants: [refusals", "[]\n    invariants: [refusals"),
  'behavior.yaml:46:5: warn coverage-gap: The failure rule "overdraft-is-refused" forbids no event, so a refused ' +
    "call may still announce a success. List that event",
);
expect(
  "a rule listed under another method",
  methods("[reading-changes-nothing]", "[reading-changes-nothing, overdraft-is-refused]"),
  'methods.yaml:66:42: warn coverage-gap: The rule "overdraft-is-refused" belongs to the method "withdraw", and ' +
    "never runs for this one. Write another rule",
);
expect(
  "rules of one kind",
  alone(changed("behavior.yaml", ({ behaviors }) => behaviors.splice(1))),
  'behavior.yaml:1:2: warn coverage-gap: No rule is of kind "failure". Add one',
);

test("no bundle is seven missing files", () => {
  assert.deepEqual(
    lint({}).diagnostics.map(({ reason }) => reason),
    Array(7).fill("missing-file"),
  );
});

test("a released bundle's folder is its version", () => {
  for (const folder of ["1.0", "profiles/piggy-bank/1.0/", "piggy-bank", "profiles/examples/bank", "C:\\work\\draft"]) {
    assert.deepEqual(shown(lint(PIGGY, { folder })), [], folder);
  }
  for (const folder of ["latest", "1.0.0", "/specs/v1.0", "piggy-bank/next", "profiles\\bank\\next"]) {
    assert.equal(lint(PIGGY, { folder }).diagnostics[0]?.reason, "folder-name", folder);
  }
  assert.deepEqual(shown(lint(PIGGY, { folder: "2.0" })), [
    'profile.yaml:5:12: error bundle-layout: The folder "2.0" must be named MAJOR.MINOR after the profile\'s ' +
      'version, which is "1.0". Did you mean "2.0"?',
  ]);
});

test("whatever a message mentions is a member", () => {
  const [{ message, line, column, endLine, endColumn, ...members }] = lint(
    rules(AMOUNT, "by: { kind: input, name: amont }"),
  ).diagnostics;
  assert.deepEqual(members, {
    severity: "ERROR",
    code: "unknown-reference",
    suggestion: "amount",
    reason: "argument",
    repair: {
      title: 'Write "amount"',
      safe: false,
      edits: [{ line: 11, column: 34, endLine: 11, endColumn: 39, text: "amount" }],
    },
    id: "amont",
    method: "deposit",
    path: "/behaviors/0/postconditions/0/by/name",
    file: "behavior.yaml",
  });
});

withOutside(test)("the real profiles have no errors but the folders that are not here", () => {
  const errors = (files) => lint(files).diagnostics.filter(({ severity }) => severity === "ERROR");
  assert.deepEqual(errors(readMinimal()), []);
  assert.deepEqual(shown(lint(alone(readSep41()))), []);
  assert.deepEqual(
    errors(readSep41()).map(({ reason, id }) => `${reason} ${id}`),
    ["balance", "burn", "burn-from", "decimals", "name", "symbol"].map((id) => `vector-folder ${id}`),
  );
});

test("a rule of an unknown method draws no finding about its events", () => {
  const files = changed("behavior.yaml", ({ behaviors: [rule] }) =>
    Object.assign(rule, { method: "depost", forbid_events: rule.expect_events }),
  );
  const errors = lint(files).diagnostics.filter(({ severity }) => severity === "ERROR");
  assert.deepEqual(
    errors.map(({ code, id }) => [code, id]),
    [["unknown-reference", "depost"]],
  );
});

test("an event that no rule expects is held to the inputs of the methods that list it", () => {
  const files = rules("expect_events: [deposit]", "expect_events: []");
  const { diagnostics } = lint(edited("events.yaml", "name: owner", "name: ownr", files));
  assert.deepEqual(
    diagnostics.map(({ file, code, suggestion }) => [file, code, suggestion]),
    [["events.yaml", "unknown-reference", "owner"]],
  );
});

for (const path of ["profile.yaml", "methods.yaml", "events.yaml", WITHDRAW]) {
  expect(`a lone copy of ${path} is checked by its own schema`, { "copy.yaml": PIGGY[path] });
}
expect(
  "and its faults are found",
  { "behavior.yaml": PIGGY["profile.yaml"].replace("status: experimental", "status: experimentl") },
  'behavior.yaml:7:11: error bad-value: "status" must be draft, experimental, stable or deprecated, not "experimentl". Did you mean "experimental"?',
);
expect(
  "a set that no read method fills",
  invariants("resource: balances", "resource: allowances"),
  'invariants.yaml:8:15: warn coverage-gap: No read method fills the set "allowances", so this is never checked. Declare the method "allowance"',
);

withOutside(test)("Estamora's own repository has no error, and each of its vectors can be judged", () => {
  const root = outsidePath("estamora-spec");
  for (const name of readdirSync(`${root}/examples`)) {
    assert.deepEqual(shown(lint({ [name]: readFileSync(`${root}/examples/${name}`) })), [], name);
  }
  const folders = readdirSync(`${root}/profiles/examples`).map((name) => `examples/${name}`);
  for (const files of [...folders, "sep-41/1.0"].map((folder) => readProfile(`${root}/profiles/${folder}`))) {
    const { ok, diagnostics } = lint(files);
    assert.deepEqual([ok, diagnostics.filter(({ reason }) => /unused-vector|unfit-vector/.test(reason))], [true, []]);
    assert.ok(samewise.behavior.drive(files).next.total > 200);
  }
  const minimal = readProfile(`${root}/profiles/examples/minimal-token`);
  const observation = { after: { balance: { dave: 0 } }, outcome: "success", returns: 0, events: [] };
  assert.equal(
    samewise.behavior.judge(minimal, observation, { vector: "unknown-account-balance-is-zero" }).verdict,
    "pass",
  );
});

test.run();
