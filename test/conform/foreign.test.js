// Suites that other projects wrote: samples of each format here, and the real ones where they are at hand.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "uvu";
import { folderOf, samewise } from "../cli/run.js";
import { shown } from "../support/core.js";
import { outsidePath, readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { assertFitsSchema, judge, plan, readReport } from "./support.js";

const JUNK = [null, {}, [], "", 0, true];

const planned = (suite) => plan([JSON.stringify(suite)]).cases[0];
const statusOf = ({ ticket }, result) => judge(ticket, { reply: { result } }).status;
const assertNoJunkPasses = (each) =>
  assert.deepEqual([each.id, ...JUNK.filter((junk) => statusOf(each, junk) !== "fail")], [each.id]);

test("Stirling's cases are compared on step, severity and code", () => {
  const finding = { stepIndex: 1, severity: "WARN", code: "undeclared-operation" };
  const specs = { a: { accepts: ["PDF"], produces: "PDF", arity: "SISO" } };
  const steps = [{ spec: "a", parameters: { p: 1 } }, { spec: null }];
  const each = planned({
    specs,
    cases: [{ name: "n", sourceFormat: "PDF", steps, expected: [{ ...finding, message: "x" }] }],
  });
  const { method, params } = JSON.parse(each.request);
  assert.equal(method, "chain.check");
  const sent = [{ operation: "a", parameters: { p: 1 } }, { operation: "(undeclared)" }];
  assert.deepEqual(params, { steps: sent, sourceFormat: "PDF", catalog: specs });
  assert.equal(statusOf(each, { diagnostics: [{ ...finding, message: "free text" }] }), "pass");
  assert.equal(statusOf(each, { diagnostics: [{ ...finding, stepIndex: 0 }] }), "fail");
  assert.equal(statusOf(each, { diagnostics: [finding, finding] }), "fail");
  assertNoJunkPasses(each);
});

test("the anchors corpus is compared on the messages of errors", () => {
  const each = planned({ version: 1, cases: [{ name: "n", spec: { id: "a" }, expectedErrors: ["one", "two"] }] });
  const error = (message) => ({ severity: "ERROR", message });
  assert.deepEqual(JSON.parse(each.request).params, { intent: { id: "a" } });
  assert.equal(statusOf(each, { diagnostics: [error("one"), { severity: "WARN", message: "x" }, "two"] }), "pass");
  assert.equal(statusOf(each, { diagnostics: [error("two"), error("one")] }), "fail");
  assertNoJunkPasses(planned({ cases: [{ name: "n", spec: {}, expectedErrors: [] }] }));
});

const comparedFields = ["title", "outcomes", "edgeCases", "verification"];
const normalization = (normalized) => planned({ comparedFields, cases: [{ name: "n", markdown: "# T", normalized }] });
const pair = { scenario: "s", expectedBehavior: "b" };

const REDUCTIONS = [
  ["fields that are not compared are ignored", { title: " T\n", id: "a" }, { title: "T" }],
  ["empty and odd values are left out", { title: 5, outcomes: [" "], edgeCases: null, verification: {} }, {}],
  ["so is the title of an untitled intent", { title: "Untitled Intent" }, {}],
  [
    "items give their text or description",
    { outcomes: [" a ", { text: "b", description: "x" }, { description: "c" }, {}] },
    { outcomes: ["a", "b", "c"] },
  ],
  [
    "edge cases keep two sides",
    { edgeCases: [{ id: 1, scenario: " s", expectedBehavior: "b " }, { scenario: "s" }] },
    { edgeCases: [pair] },
  ],
  ["a verification list is not trimmed", { verification: [" a", { description: "b" }] }, { verification: [" a", "b"] }],
  [
    "a verification object is flattened",
    { verification: { e2eTests: ["d"], unitTests: [" c"], manualChecks: ["b"], checks: [{ description: "a" }] } },
    { verification: ["a", "b", "c", "d"] },
  ],
];

for (const [name, intent, normalized] of REDUCTIONS) {
  test(`in the normalization corpus, ${name}`, () =>
    assert.equal(statusOf(normalization(normalized), { intent }), "pass"));
}

test("in the normalization corpus, an extra field fails like a missing one, and order counts", () => {
  const each = normalization({ outcomes: ["a", "b"] });
  for (const intent of [{ outcomes: ["a", "b"], title: "T" }, {}, { outcomes: ["b", "a"] }]) {
    assert.equal(statusOf(each, { intent }), "fail");
  }
  assertNoJunkPasses(normalization({}));
});

test("a fault in a foreign suite has its place", () => {
  const text = '{"specs":{},"cases":[\n{"name":"a","steps":[],"expected":[]},\n{"name":"a","steps":[],"expected":[]}]}';
  assert.deepEqual(shown(plan([text])), ['3:9: error duplicate-id: There are two cases named "a". Rename one of them']);
  assert.deepEqual(shown(plan([text.replace('"steps":[]', '"steps":1')])), [
    '2:21: error wrong-type: "steps" must be a list, not the number 1',
  ]);
});

function conformOutside(...paths) {
  const folder = folderOf();
  const { status, stdout } = samewise(["conform", ...paths.map(outsidePath)], { cwd: folder });
  assert.equal(status, 0, stdout);
  return readReport(folder);
}

withOutside(test)("the core passes 37 of Stirling's 37 cases", async () => {
  const saved = conformOutside("stirling/tool-io-cases.json");
  assert.deepEqual([saved.summary.passed, saved.summary.total], [37, 37]);
  await assertFitsSchema(saved);
});

withOutside(test)("the core passes every corpus of IntentSpec", async () => {
  const corpora = readdirSync(outsidePath("intentspec")).filter((name) => name.includes("corpus"));
  const saved = conformOutside(...corpora.map((name) => `intentspec/${name}`));
  assert.deepEqual([saved.summary.passed, saved.summary.total], [33, 33]);
  await assertFitsSchema(saved);
});

/** A result that meets an expectation of pdftract's real suite, made without the core. */
function fitting(expected) {
  if (expected.output_type === "string") return (expected.contains ?? []).join(" ").padEnd(expected.min_length, ".");
  const result = {};
  for (const [key, demand] of Object.entries(expected)) {
    const value = demand?.min ?? demand?.max ?? demand;
    const steps = key === "min_matches" ? ["match_count"] : key.match(/[^.[\]]+/g);
    let holder = result;
    for (const [i, step] of steps.slice(0, -1).entries())
      holder = holder[step] ??= /^(\d|length)/.test(steps[i + 1]) ? [] : {};
    holder[steps.at(-1)] = value;
  }
  return result;
}

withOutside(test)("each of pdftract's 32 cases is passed by a result that fits it, and by no junk", () => {
  const { cases, diagnostics } = plan([readOutside("pdftract/cases.json")]);
  const written = readOutsideJson("pdftract/cases.json").cases;
  assert.deepEqual([cases.length, diagnostics], [32, []]);
  const records = cases.map(({ ticket }, i) =>
    JSON.parse(judge(ticket, { reply: { result: fitting(written[i].expected) } }).record),
  );
  assert.deepEqual(
    records.filter(({ status }) => status !== "pass"),
    [],
  );
  assert.equal(records.flatMap(({ warnings = [] }) => warnings).length, 9, "none of its tolerances has an effect");
  cases.forEach(assertNoJunkPasses);
});

test.run();
