import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { refusal, SEED, shown } from "../support/core.js";
import { withOutside } from "../support/outside.js";
import {
  assertFitsSchema,
  BAD,
  CRASH,
  caseOf,
  FACTS,
  GOOD,
  HOSTILE,
  hostileReport,
  judge,
  plan,
  report,
  review,
  runOf,
  suiteOf,
} from "./support.js";

const SKIP = { reply: { skip: "Why" } };
const versionOf = (sdkVersion) => JSON.parse(runOf({ a: GOOD }, {}, { sdkVersion }).text).sdk_version;

test("the summary counts each status", () => {
  const { ok, summary, text } = runOf({ a: GOOD, b: BAD, c: BAD, d: SKIP, e: CRASH }, {}, { durationMs: 7 });
  assert.deepEqual([ok, summary], [false, { total: 5, passed: 1, failed: 2, skipped: 1, errors: 1, duration_ms: 7 }]);
  assert.deepEqual(JSON.parse(text).summary, summary);
});

test("a run is ok only if it was whole and something ran", () => {
  assert.equal(runOf({ a: GOOD, b: SKIP }).ok, true);
  assert.equal(runOf({ a: GOOD }, {}, { interrupted: true }).ok, false);
  const { ok, problems } = runOf({ a: SKIP });
  assert.deepEqual([ok, problems], [false, ["No case ran"]]);
});

withOutside(test)("every kind of report fits pdftract's schema", async () => {
  const attempts = { a: GOOD, b: BAD, c: SKIP, d: CRASH, e: {}, f: GOOD };
  await assertFitsSchema(JSON.parse(runOf(attempts, { knownFailures: "b\nf\nz", schemaVersion: "2" }).text));
  await assertFitsSchema(JSON.parse(hostileReport()));
});

test("a version is made to fit", () => {
  const versions = {
    "v1.0.0": "1.0.0",
    "1.0.0rc1": "1.0.0-rc1",
    "1.0.0-SNAPSHOT": "1.0.0-snapshot",
    "1.0.0+b1": "1.0.0",
    "1.0.0-beta.2": "1.0.0-beta.2",
    "1.2.3.post1": "1.2.3-post1",
    "1.2.3.4": "1.2.3-4",
    " 2.1 ": "2.1.0",
    "main/é_x": "0.0.0-main.x",
    "": "0.0.0",
  };
  for (const [given, fitted] of Object.entries(versions)) assert.equal(versionOf(given), fitted);
  const anyText = fc.string({ unit: fc.constantFrom(..."01.v-+Aé ") });
  const property = fc.property(anyText, (given) => /^\d+\.\d+\.\d+(-[a-z0-9.]+)?$/.test(versionOf(given)));
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("a timestamp must be RFC 3339's", () => {
  for (const timestamp of ["2026-01-31T12:00:00.123456+01:00", "2026-01-31T12:00:00-08:00"]) {
    assert.equal(runOf({ a: GOOD }, {}, { timestamp }).ok, true);
  }
  for (const timestamp of ["", "2026-01-31", "2026-01-31T12:00:00", "2026-01-31T12:00:00.Z"]) {
    assert.equal(refusal(() => runOf({ a: GOOD }, {}, { timestamp })).code, "bad-request");
  }
});

test("a case cannot be counted twice", () => {
  const { cases, ticket } = plan([suiteOf([caseOf("a")])]);
  const { record } = judge(cases[0].ticket, GOOD);
  assert.equal(refusal(() => report(ticket, [record, record], FACTS)).diagnostics[0].code, "duplicate-id");
});

test("a result nested to the limit leaves a readable report", () => {
  for (const depth of [110, 119, 120, 121, 127]) {
    const reply = `{"id":1,"result":{"n":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}}`;
    assert.equal(review(runOf({ a: { reply } }).text).summary.failed, 1);
  }
});

test("known failures let a run pass, unless one passes or is stale", () => {
  const run = (knownFailures) => runOf({ a: GOOD, b: BAD, c: CRASH }, { knownFailures });
  assert.deepEqual([run("b\nc").ok, run("b\nc").summary.known_failures], [true, 2]);
  assert.equal(run("b").ok, false);
  assert.deepEqual([run("a\nb\nc").ok, run("a\nb\nc").summary.unexpected_passes], [false, 1]);
  const { ok, problems } = run({ name: "known.txt", document: "b\nc\n\ngone" });
  assert.deepEqual([ok, problems], [false, ['Line 4 of known.txt lists "gone", which is no case. Remove it']]);
});

test("an entry for a case that a filter left out is not stale, and is kept", () => {
  const { ok, knownFailures } = runOf({ a: GOOD, b: BAD }, { knownFailures: "b\n", filters: ["a"] });
  assert.deepEqual([ok, knownFailures], [true, "b\n"]);
});

test("an update keeps comments and order, drops what passes or is gone, and adds what fails", () => {
  const knownFailures = "\ufeff# Why\r\nb  # slow\r\n\r\na\r\ngone\r\nd";
  const updated = runOf({ a: GOOD, b: BAD, c: CRASH, d: SKIP }, { knownFailures }).knownFailures;
  assert.equal(updated, "# Why\nb  # slow\n\nd\nc\n");
});

test("any id can be listed", () => {
  const ids = [...HOSTILE, " padded ", "a #1", "a#1", '"quoted"', '"', "\ufeffmarked"];
  for (const order of [ids, ids.toReversed()]) {
    const attempts = Object.fromEntries(order.map((id) => [id, BAD]));
    const { knownFailures } = runOf(attempts, { knownFailures: "" });
    const again = runOf(attempts, { knownFailures });
    assert.deepEqual([again.ok, again.knownFailures], [true, knownFailures]);
  }
});

test("a review lists what changed, by id", () => {
  const against = runOf({ same: BAD, broke: GOOD, hid: GOOD, fixed: CRASH, moved: BAD, gone: GOOD, woke: SKIP }).text;
  const current = runOf({ fresh: BAD, woke: GOOD, moved: CRASH, fixed: GOOD, hid: SKIP, broke: BAD, same: BAD }).text;
  const { changes, regressions } = review(current, { against });
  assert.deepEqual(changes, [
    { id: "fresh", kind: "added", after: "fail" },
    { id: "woke", kind: "changed", before: "skip", after: "pass" },
    { id: "moved", kind: "changed", before: "fail", after: "error" },
    { id: "fixed", kind: "fixed", before: "error", after: "pass" },
    { id: "hid", kind: "regressed", before: "pass", after: "skip" },
    { id: "broke", kind: "regressed", before: "pass", after: "fail" },
    { id: "gone", kind: "removed", before: "pass" },
  ]);
  assert.equal(regressions, 2);
});

test("another runner's report is read, and counted anew", () => {
  const text = '{"sdk":"py","results":[{"id":"a","status":"fail","error":null,"later":1}],"summary":{"passed":9}}';
  assert.deepEqual(review(text).summary, { total: 1, passed: 0, failed: 1, skipped: 0, errors: 0 });
});

test("what is no report is told with its place", () => {
  const result = review({ name: "r.json", document: '{"sdk":"x",\n"results":[{"id":"a","status":"passed"}]}' });
  assert.deepEqual([result.ok, result.report], [false, undefined]);
  assert.match(shown(result)[0], /^r\.json:2:31: error bad-value: "status" must be pass, fail, skip or error/);
});

const MIXED = { "x-1": BAD, "x-2": CRASH, y: GOOD };

test("known failures may be a JSON or a YAML list, which an update leaves one", () => {
  for (const knownFailures of ['["x-1", "x-2"]', '# Why\r\n- x-1 # So\r\n-  "x-2"\r\n']) {
    assert.equal(runOf(MIXED, { knownFailures }).ok, true, knownFailures);
  }
  const json = runOf(MIXED, { knownFailures: '["y", "gone", "x-1"]' });
  assert.deepEqual(json.problems, ['Item 2 of the known failures lists "gone", which is no case. Remove it']);
  assert.equal(json.knownFailures, '[\n  "x-1",\n  "x-2"\n]\n');
  assert.equal(runOf({ y: GOOD }, { knownFailures: '["y"]' }).knownFailures, "[]\n");
  assert.equal(runOf(MIXED, { knownFailures: "- y\n- x-1\n" }).knownFailures, "- x-1\n- x-2\n");
  assert.equal(runOf({ "[]": BAD, "- a": BAD }, { knownFailures: "" }).knownFailures, '"[]"\n"- a"\n');
});

test("a pattern among the known failures stands for each case that it matches", () => {
  assert.equal(runOf(MIXED, { knownFailures: "x-?" }).ok, true);
  const all = runOf(MIXED, { knownFailures: "* # Why" });
  assert.deepEqual([all.ok, all.summary.unexpected_passes, all.knownFailures], [false, 1, "# * # Why\nx-1\nx-2\n"]);
  assert.match(runOf(MIXED, { knownFailures: "x-*\nz*" }).problems.join(), /^Line 2 .* "z\*", which is no case/);
  assert.equal(runOf({ "a*": BAD, ab: GOOD }, { knownFailures: "a*" }).ok, true);
});

test.run();
