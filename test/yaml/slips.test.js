import assert from "node:assert/strict";
import { test } from "uvu";
import { call } from "../support/core.js";

const intent = (line) => `---\nid: a\nstatus: draft\nobjective: Go\noutcomes: [Done]\n${line}\n---\n`;
const slips = (line) => call("intent.lint", { text: intent(line) }).diagnostics.filter(({ code }) => code === "syntax");

for (const [line, reason, mended] of [
  ["constraints:\n  - one\n   - two", "indented-item", "constraints:\n  - one\n  - two"],
  ["constraints: [At most $1,500,000 a day, Fast]", "comma", 'constraints: ["At most $1,500,000 a day", Fast]'],
  ["constraints: [1,000 users]", "comma", 'constraints: ["1,000 users"]'],
  ["constraints: [Under 1,5 s]", "comma", 'constraints: ["Under 1,5 s"]'],
  ["constraints: [No cards in logs, even in tests]", "comma", 'constraints: ["No cards in logs, even in tests"]'],
  ["constraints: [when offline, queue it]", "comma", 'constraints: ["when offline, queue it"]'],
  [
    "x: { scenario: Slow, flaky network, expected: Retry }",
    "comma",
    'x: { scenario: "Slow, flaky network", expected: Retry }',
  ],
]) {
  test(`${JSON.stringify(line)} warns once`, () => {
    assert.deepEqual(
      slips(line).map((each) => [each.severity, each.reason]),
      [["WARN", reason]],
    );
    assert.equal(call("core.fix", { text: intent(line), name: "intent.md", unsafe: true }).text, intent(mended));
    assert.equal(call("core.fix", { text: intent(line), name: "intent.md" }).text, intent(line));
  });
}

for (const line of [
  "x: [100,200,300]",
  "x: [web, mobile]",
  "x: [no ads, no tracking]",
  "x: [Stripe API, billing service]",
  "x: [Works offline, No tracking]",
  'x: ["At most $1,500", "and more"]',
  "x: { a: b, c: }",
  "x:\n  - one\n    two - three",
  "x:\n  - a:\n    - b",
]) {
  test(`${JSON.stringify(line)} is as it was meant`, () => assert.deepEqual(slips(line), []));
}

test.run();
