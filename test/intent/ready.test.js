import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { samewise, shown } from "../support/core.js";
import { readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { isJudgedRight, readFragments, score } from "./fragments.js";
import { marked } from "./support.js";

const { ready } = samewise.intent;
const READY = readFileSync("fixtures/examples/checkout.intent.md", "utf8");
const withFields = (fields, text = READY) => text.replace("---\n", `---\n${fields}\n`);
const gateOf = (document, name) => ready(document).gates.find(({ gate }) => gate === name);

withOutside(test)("the public corpus of fragments and documents", () => {
  assert.equal(score(readOutsideJson("readiness/fragments.json")), "111 of 111");
  for (const { file, expect } of readOutsideJson("readiness/documents.json")) {
    const document = readOutside(`readiness/documents/${file}`);
    const states = Object.keys(expect).map((name) => [name, gateOf(document, name).state]);
    assert.deepEqual([file, Object.fromEntries(states)], [file, expect]);
  }
  assert.equal(ready(readOutside("intentspec/documents/pathmode-plugin.intent.md")).ready, true);
});

test("at least 85% of the fragments are judged right, and the docs give the scores", () => {
  const docs = readFileSync("docs/readiness.md", "utf8");
  const [tuning, heldOut] = ["tuning", "held-out"].map(readFragments);
  for (const fragments of [tuning, heldOut]) assert.ok(docs.includes(score(fragments)), score(fragments));
  // The held-out set has too few of each kind for a bar of its own, and such a bar would invite tuning on it.
  const kinds = [...new Set(tuning.map(({ kind }) => kind))].map((name) => tuning.filter(({ kind }) => kind === name));
  for (const some of [heldOut, ...kinds])
    assert.ok(some.filter(isJudgedRight).length >= 0.85 * some.length, `${some[0].kind}: ${score(some)}`);
});

test("no held-out fragment is in the tuning set", () => {
  const tuned = new Set(readFragments("tuning").map(({ text }) => text.toLowerCase()));
  assert.deepEqual(
    readFragments("held-out").filter(({ text }) => tuned.has(text.toLowerCase())),
    [],
  );
});

test("the example is ready, and a file without frontmatter can be", () => {
  for (const document of [READY, READY.slice(READY.indexOf("# Retry"))]) {
    const { gates, ...rest } = ready(document);
    assert.deepEqual(rest, { openChoices: [], ready: true, ok: true, diagnostics: [] });
    assert.deepEqual(
      gates.map(({ gate, state }) => `${gate} ${state}`),
      ["goal", "objective", "outcomes", "constraints", "edgeCases", "verification"].map((gate) => `${gate} pass`),
    );
  }
});

// A row: the gate, the file, the state, and for each entry what is marked and what it lacks.
// biome-ignore format: a table
for (const [name, document, state, ...entries] of [
  ["objective", "## Why\n\nTBD\n", "unconfirmed", ["TBD", /placeholder/]],
  ["objective", "## Objective\nExports skip the last row of a page", "unconfirmed", ["Exports skip the last row of a page", /who is affected/]],
  ["objective", "## Objective\n## Why\nClerks retype orders", "unconfirmed", ["## Why\nClerks retype orders", /not read/]],
  ["objective", "## Objective\n<!-- Who? -->", "absent"],
  ["goal", "# <Name of the feature>", "unconfirmed", ["# <Name of the feature>", /placeholder/]],
  ["goal", "---\nuserGoal: Pay by card\n---", "pass", ["Pay by card"]],
  ["constraints", "## Constraints\n- [MUST] Be World-Class\n\nNo cookies.", "pass", ["[MUST] Be World-Class", /^"world-class" cannot/], ["No cookies."]],
  ["constraints", "## Constraints\n- [Who] may never [do what]", "unconfirmed", ["[Who] may never [do what]", /placeholder/]],
  ["constraints", "## Constraints\n- See [the law](/law) on <b>cookies</b>", "pass", ["See [the law](/law) on <b>cookies</b>"]],
  ["constraints", "## Constraints\n- Нельзя хранить 3 карты", "unconfirmed", ["Нельзя хранить 3 карты", /English/]],
  ["constraints", "## Constraints\n- Ne doit pas ralentir la caisse", "unconfirmed", ["Ne doit pas ralentir la caisse", /English/]],
  ["constraints", "## Constraints\n| No | cookies |", "unconfirmed", ["| No | cookies |", /not read/]],
  ["constraints", "---\nconstraints:\n  - Latency: under 2 s\n  - ''\n  - { text: No cookies }\n---", "pass", ["Latency: under 2 s"], ["No cookies"]],
  ["verification", "## Verification\n```\nmake\n```", "unconfirmed", ["```\nmake\n```", /not read/]],
  ["verification", "## Verification\n**Manual check**:\n- [ ]", "absent"],
  ["edgeCases", "## Edge Cases\n- A: B", "pass", ["A: B"]],
  ["edgeCases", "## Edge Cases\n- Disk full\n- Errors: handle gracefully\n- TBD: stop", "unconfirmed", ["Disk full", /no expected/], ["Errors: handle gracefully", /gracefully/], ["TBD: stop", /placeholder/]],
  ["edgeCases", "## Edge Cases\n- Outage -> deal with it\n- Timeout: ???\n- Paid: do nothing", "pass", ["Outage -> deal with it", /too little/], ["Timeout: ???", /too little/], ["Paid: do nothing"]],
  ["edgeCases", "---\nedgeCases: [{ scenario: Disk full }]\n---", "unconfirmed", ["{ scenario: Disk full }", /no expected/]],
]) {
  test(`${name} is ${state} in ${JSON.stringify(document)}`, () => {
    const gate = gateOf(document, name);
    assert.deepEqual(
      [gate.state, "advice" in gate, ...gate.read.map((entry) => [marked(document, entry), entry.concrete])],
      [state, state !== "pass", ...entries.map(([text, why]) => [text, !why])],
    );
    for (const [index, [, why]] of entries.entries()) if (why) assert.match(gate.read[index].why, why);
  });
}

test("outcomes need a count of two and a share of two thirds, each with advice of its own", () => {
  const gate = (good, vague) =>
    gateOf(`## Outcomes\n${"- No order is lost\n".repeat(good)}${"- Users are happy\n".repeat(vague)}`, "outcomes");
  assert.deepEqual(
    [gate(2, 0), gate(2, 1), gate(4, 2)].map(({ state }) => state),
    ["pass", "pass", "pass"],
  );
  assert.match(gate(1, 0).advice, /^It takes 2 outcomes, and the intent has 1\. Add another/);
  assert.match(gate(3, 2).advice, /^3 of 5 outcomes can be measured, and it takes 4\./);
});

test("an absent gate says what hid its text", () => {
  assert.match(gateOf("## What\nA dashboard", "outcomes").advice, /"## What" is not read/);
  const { diagnostics } = ready(READY.replace("## Constraints", "## Contraints"));
  assert.deepEqual(
    diagnostics.map(({ code, reason }) => [code, reason]),
    [
      ["not-ready", "absent"],
      ["unknown-field", "heading"],
    ],
  );
});

test("an open choice blocks on its own", () => {
  const choices = (state) => `productChoices:\n  - { id: c, question: Which bank?, state: ${state} }`;
  const result = ready(withFields(choices("open")));
  assert.deepEqual(
    [result.ready, result.openChoices],
    [false, [{ id: "c", question: "Which bank?", line: 3, column: 5, endLine: 3, endColumn: 50 }]],
  );
  assert.deepEqual(shown(result), [
    '3:24: error not-ready: The choice "Which bank?" is open. Decide it, and change its "state"',
  ]);
  assert.equal(ready(withFields(choices("accepted"))).ready, true);
  assert.equal(ready(withFields("productChoices: open")).diagnostics[0].code, "wrong-type");
});

test("a gate is waived only by its name and with a reason", () => {
  const lacking = READY.replace("## Edge Cases", "## Thoughts");
  const waived = withFields("waivedGates: { edgeCases: Only wording changes }", lacking);
  const { state, waiver } = gateOf(waived, "edgeCases");
  assert.deepEqual([ready(waived).ready, state, waiver], [true, "not_applicable", "Only wording changes"]);
  for (const waivers of ["{ edgeCase: a }", "{ edgeCases: true }", "{ edgeCases: '' }", "[edgeCases]"]) {
    assert.equal(ready(withFields(`waivedGates: ${waivers}`, lacking)).ready, false);
  }
});

test("a file that cannot be read has no gates", () => {
  const { diagnostics, ...rest } = ready("---\nid: t\n");
  assert.deepEqual([rest, diagnostics[0].code], [{ gates: [], openChoices: [], ready: false, ok: false }, "syntax"]);
});

test.run();
