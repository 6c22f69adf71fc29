// Runs near the limits of a request.
import assert from "node:assert/strict";
import { test } from "uvu";
import { FACTS, judge, plan, report, review } from "./support.js";

const suiteWith = (ids) =>
  JSON.stringify({
    version: "1.0.0",
    schema_version: "1.0",
    cases: ids.map((id) => ({ id, method: "m", options: { text: "A" }, expected: { n: 1 } })),
  });
const idsOf = (count, idOf) => Array.from({ length: count }, (_, i) => idOf(i));

/** Every case goes as the one with the longest id does, so one record stands for all. */
function assertOpens(ids, attempt) {
  const { cases, ticket } = plan([suiteWith(ids)]);
  const { record } = judge(cases.at(-1).ticket, attempt);
  const records = ids.map((id) => record.replace(ids.at(-1), id));
  const { text } = report(ticket, records, FACTS);
  assert.equal(review(Buffer.from(text)).summary.total, ids.length);
}

test("the report of 185,000 failing cases opens", () => {
  assertOpens(
    idsOf(185_000, (i) => `case-${i}`),
    { reply: { result: "\u0001".repeat(99) }, durationMs: 0.123 },
  );
});

test("so does one whose details are all escapes, or all values", () => {
  const ids = idsOf(5000, (i) => `c${i}`);
  assertOpens(ids, { fault: "\u0001\\".repeat(2000), log: '"'.repeat(9000) });
  for (const count of [100, 200, 800]) assertOpens(ids, { reply: { result: { n: 1, more: Array(count).fill(0) } } });
});

test("a run whose report could not be opened is refused before it starts", () => {
  const { ok, cases, diagnostics } = plan([suiteWith(idsOf(2500, (i) => `${i}`.padEnd(10_000, "x")))]);
  assert.deepEqual([ok, cases, diagnostics.map(({ reason }) => reason)], [false, [], ["report"]]);
});

test("500 patterns of known failures find their cases among 50,000", () => {
  const ids = idsOf(50_000, (i) => `parse-versions-with-a-long-name/group-${i % 1000}/case-${i}`);
  const patterns = idsOf(500, (i) => [`*/group-${i}/*`, `parse-*-name/group-${i}/case-?*`][i % 2]);
  const { cases, ticket } = plan([suiteWith(ids)], { knownFailures: [...patterns, "*/group-x/*"].join("\n") });
  const isKnown = (i) => judge(cases[i].ticket, { fault: "No" }).ok;
  assert.deepEqual([0, 499, 500, 49_499, 49_999].map(isKnown), [true, true, false, true, false]);
  const { knownFailures, problems } = report(ticket, [], FACTS);
  assert.deepEqual([knownFailures.match(/^parse/gm).length, /^Line 501 /.test(problems[0])], [25_000, true]);
});

test.run();
