// Each slip is put into the example, and mending it gives the example back.
import assert from "node:assert/strict";
import { test } from "uvu";
import { call } from "../support/core.js";
import { edited, OVERDRAFT, PIGGY, WITHDRAW } from "./support.js";

function mended(files, unsafe) {
  const changes = Object.entries(call("core.fix", { files, kind: "behavior", unsafe }).files);
  return { ...files, ...Object.fromEntries(changes.map(([path, { text }]) => [path, text])) };
}

function expectMended(safety, name, path, from, to) {
  test(`${name} is mended, ${safety}`, () => {
    const files = edited(path, from, to);
    assert.deepEqual(mended(files, false), safety === "safely" ? PIGGY : files);
    assert.deepEqual(mended(files, true), PIGGY);
  });
}
const safe = (...slip) => expectMended("safely", ...slip);
const unsafe = (...slip) => expectMended("if asked for", ...slip);

safe("a rule that its method does not list", "methods.yaml", ", negative-deposit-is-refused]", "]");
safe("an unlisted folder of vectors", "profile.yaml", "deposit, withdraw]", "deposit]");
safe(
  "an address as a literal",
  WITHDRAW,
  "owner: { kind: actor, ref: alice }",
  "owner: { kind: literal, value: alice }",
);
safe(
  "a category beside the failure",
  OVERDRAFT,
  "  state_assertions",
  "  failure_category: insufficient_balance\n  state_assertions",
);
safe("a name with a stray separator", "behavior.yaml", "method: balance,", "method: bal_ance,");
unsafe("a misspelt reference", "behavior.yaml", "[savings-are-not-negative]", "[savings-are-not-negativ]");
unsafe("a misspelt key", WITHDRAW, 'balances: { alice: "100" }', 'balances: { alicee: "100" }');
unsafe(
  "a category in place of the failure",
  OVERDRAFT,
  "failure: too-little-saved",
  "failure_category: insufficient_balance",
);
unsafe("a later format", "profile.yaml", '"1.0"', '"1.1"');
unsafe("a vector of another version", WITHDRAW, '"1.0"', '"2.0"');
unsafe("a folder that is not there", "profile.yaml", "withdraw]", "withdraw, smash]");
unsafe("a profile that supersedes itself", "profile.yaml", "  license", "  supersedes: piggy-bank@1.0\n  license");
unsafe(
  "an event that is expected and forbidden",
  "behavior.yaml",
  "forbid_events: [withdraw]",
  "forbid_events: [withdraw, deposit]",
);
unsafe(
  "a failure rule that forbids no event",
  "behavior.yaml",
  "forbid_events: [withdraw]\n    invariants: [ref",
  "forbid_events: []\n    invariants: [ref",
);
unsafe("a success that expects a failure", "behavior.yaml", "expect_failures: []", "expect_failures: [not-signed]");
unsafe(
  "a rule of another method",
  "methods.yaml",
  "[reading-changes-nothing]",
  "[reading-changes-nothing, overdraft-is-refused]",
);
unsafe("a readonly method that is invoked", "methods.yaml", "invocation: read_only", "invocation: invoke");
unsafe("an event before itself", "events.yaml", "ordering: []", "ordering: [{ before: deposit, strict: true }]");
unsafe("a repeated index", "events.yaml", "index: 1", "index: 0");
unsafe("a wrong first topic", WITHDRAW, "value: withdraw }", "value: withdrawal }");
unsafe(
  "a result of a method without one",
  WITHDRAW,
  "  state_assertions",
  "  returns: { kind: literal, value: 1 }\n  state_assertions",
);

test("a failure that no method lists is added to each of its methods", () => {
  const files = { ...PIGGY, "methods.yaml": PIGGY["methods.yaml"].replaceAll(", negative-amount]", "]") };
  assert.deepEqual(mended(files, false), PIGGY);
});

test("a least count above the most is swapped with it", () => {
  const files = edited("events.yaml", "{ min: 1, max: 1 }", "{ min: 2, max: 1 }");
  assert.deepEqual(mended(files, true), edited("events.yaml", "{ min: 1, max: 1 }", "{ min: 1, max: 2 }"));
});

test.run();
