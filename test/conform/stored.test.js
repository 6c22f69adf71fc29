// Files as release 0.1.0 wrote them. Never regenerate them: every later release must read them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { judge, plan, review } from "./support.js";

const stored = (name) => readFileSync(new URL(`../../fixtures/conform/${name}`, import.meta.url));

test("a stored suite and its known failures are read", () => {
  const { cases, diagnostics } = plan([stored("slug.yaml")], { knownFailures: stored("known-failures.txt") });
  const excused = cases.map(({ id, ticket }) => [id, judge(ticket, { fault: "It crashed" }).ok]);
  assert.deepEqual([diagnostics, Object.fromEntries(excused)], [[], { words: false, accents: true, "no-text": false }]);
});

test("stored reports are read", () => {
  const { changes } = review(stored("new-report.json"), { against: stored("old-report.json") });
  assert.deepEqual(changes, [{ id: "accents", kind: "regressed", before: "pass", after: "fail" }]);
});

test.run();
