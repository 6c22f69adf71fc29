import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { test } from "uvu";
import { stringify } from "yaml";
import { call, refusal, SEED, shown } from "../support/core.js";
import { readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { expectLint, front, HEAD, lint, marked, section, VALID } from "./support.js";

const OBJECT = { id: "t", status: "draft", objective: "o", outcomes: ["a"] };
const evidence = (...anchors) => `evidence:\n  - type: quote\n    excerpt: e\n    anchors: [${anchors.join(", ")}]`;

withOutside(test)("IntentSpec's anchors corpus", () => {
  const { cases } = readOutsideJson("intentspec/anchors-corpus.json");
  assert.equal(cases.length, 7);
  for (const { name, spec, expectedErrors } of cases) {
    assert.deepEqual([name, lint(spec).diagnostics.map(({ message }) => message)], [name, expectedErrors]);
  }
});

withOutside(test)("two published intents", () => {
  const read = (name) => readOutside(`intentspec/documents/${name}.intent.md`);
  expectLint(read("pathmode-plugin"), { status: "approved" });
  const missing = Array(3).fill("1 error missing-field");
  const title = "Intent: Open-source Booking Simulator";
  expectLint(read("booking-simulator"), { title }, [...missing, "26 warn ignored-content"]);
});

test("the examples draw no finding", () => {
  const read = (name) => readFileSync(new URL(`../../fixtures/examples/${name}.intent.md`, import.meta.url));
  expectLint(read("checkout"), { id: "checkout-retry" });
  expectLint(read("export"), { id: "weekly-export" });
});

const ODD_VALUES = [null, true, 0, 1.5, -3, "", "x", "Draft", "outcome:", "outcome:1x", "scope:0", [], [1], {}];

/** Values that fit a schema, but for a rare slip at any level. */
function nearlyFitting(schema) {
  const fitting = {
    string: () =>
      fc.constantFrom(...(schema.enum ?? (schema.pattern ? ["objective", "outcome:0", "edgeCase:07"] : ["a", ""]))),
    integer: () => fc.constantFrom(0, -1, 1e21),
    array: () => fc.array(nearlyFitting(schema.items), { maxLength: 3 }),
    object() {
      const members = Object.entries(schema.properties).map(([key, member]) => [key, nearlyFitting(member)]);
      const model = { ...Object.fromEntries(members), other: fc.constantFrom(...ODD_VALUES) };
      const whole = fc.record(model, { requiredKeys: schema.required ?? [] });
      return fc.oneof({ arbitrary: whole, weight: 9 }, fc.record(model, { requiredKeys: [] }));
    },
  }[schema.type]();
  return fc.oneof({ arbitrary: fitting, weight: 30 }, fc.constantFrom(...ODD_VALUES));
}

withOutside(test)("the errors are where Ajv finds them with the published schema", () => {
  const schema = readOutsideJson("intentspec/schema.json");
  const validate = new Ajv({ allErrors: true }).compile(schema);
  const sorted = (paths) => [...new Set(paths)].sort();
  const ajvPaths = (intent) =>
    sorted(
      (validate(intent) ? [] : validate.errors).map(({ instancePath, params: { missingProperty } }) =>
        missingProperty ? `${instancePath}/${missingProperty}` : instancePath,
      ),
    );
  const ourPaths = ({ diagnostics }) =>
    sorted(
      diagnostics
        .filter(({ severity, code }) => severity === "ERROR" && code !== "unresolved-anchor")
        .map(({ path }) => path),
    );
  const verdicts = { valid: 0, invalid: 0 };
  const objects = nearlyFitting(schema).filter((value) => value && typeof value === "object" && !Array.isArray(value));
  const property = fc.property(objects, (intent) => {
    assert.deepEqual(ourPaths(lint(intent)), ajvPaths(intent));
    verdicts[validate(intent) ? "valid" : "invalid"]++;
    const fromFile = lint(`---\n${stringify(intent)}---\n## Constraints\n- c`);
    assert.deepEqual(ourPaths(fromFile), ajvPaths(fromFile.intent));
    assert.ok(fromFile.diagnostics.every(({ line }) => line >= 1));
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
  assert.ok(verdicts.valid > 200 && verdicts.invalid > 200, JSON.stringify(verdicts));
});

test("a missing field is reported where it belongs, with its cure", () => {
  assert.deepEqual(shown(lint("\n---\nid: t\n---\n## Objective\n<!-- who? -->\n")), [
    '2:1: error missing-field: The field "status" is missing. Add a line such as "status: draft" to the frontmatter',
    '2:1: error missing-field: The field "outcomes" is missing. Write a list item under the heading "## Outcomes"',
    '5:1: error missing-field: The field "objective" is missing. Write some text under this heading',
  ]);
  assert.match(lint("# Title").diagnostics[0].message, /Open the file with frontmatter/);
  assert.match(lint(`# Title\n${VALID}`).diagnostics[0].message, /Move the frontmatter to the top/);
});

test("anchors resolve against the body's lists", () => {
  expectLint(front(evidence("objective", "outcome:00")), {});
  const document = front(evidence("userGoal", "outcome:1", "edgeCase:99999999999999999999"));
  const { diagnostics } = lint(document);
  assert.deepEqual(
    diagnostics.map((each) => [marked(document, each), each.path, each.reason, each.count]),
    [
      ["userGoal", "/evidence/0/anchors/0", "absent", undefined],
      ["outcome:1", "/evidence/0/anchors/1", "range", 1],
      ["edgeCase:99999999999999999999", "/evidence/0/anchors/2", "range", 0],
    ],
  );
  assert.equal(
    diagnostics[1].message,
    '/evidence/0/anchors "outcome:1" does not resolve: this spec has 1 outcome entry',
  );
});

test("anchors wait until the schema passes", () => {
  expectLint(front(`version: x\n${evidence("outcome:1")}`), {}, ["4 error wrong-type"]);
});

test("near misses of keys are warned of, at every level", () => {
  const lines = "outcome: [b]\nscope: {out_of_scope: [c]}\nevidence: [{type: quote, excerpt: e, anchor: []}]";
  const found = lint(front(lines)).diagnostics.map(({ severity, path, suggestion }) => [severity, path, suggestion]);
  assert.deepEqual(found, [
    ["WARN", "/outcome", "outcomes"],
    ["WARN", "/scope/out_of_scope", "outOfScope"],
    ["WARN", "/evidence/0/anchor", "anchors"],
  ]);
});

test("keys in common use are no near misses", () => {
  expectLint(front("created: 2026-01-15\nupdated: 2026-01-16\ncreatedBy: a\nreadiness: passed\nuid: 1"), {});
});

test("a near miss is warned of beside the key that it resembles", () => {
  expectLint(front("constraints: [a]\nconstraint: [b]"), { constraints: ["a"] }, ["5 warn unknown-field"]);
  assert.equal(lint({ ...OBJECT, outcome: ["b"] }).diagnostics[0].suggestion, "outcomes");
});

for (const document of [
  front("'constraint': [c]"),
  front("problemSeverity: &a !!str hihg"),
  front("problemSeverity: >-\n  hihg"),
  front("a: &shared 1\nb: *shraed"),
  front("evidence: [{type: Quote, excerpt: e}]"),
  section("**Contraints** ##", "- b"),
  `${VALID}\nConstraints and\nassumptions\n-----------\n- b\n`,
]) {
  test(`its suggestion mends ${JSON.stringify(document.replace(/^---\nid: t\nstatus: draft\n/, ""))}`, () => {
    const [finding] = lint(document).diagnostics;
    const mended = lint(document.replace(marked(document, finding), finding.suggestion));
    assert.deepEqual(
      mended.diagnostics.filter(({ code }) => code !== "nonstandard-form"),
      [],
    );
  });
}

test("an empty goal is reported once, though it is the title too", () => {
  expectLint(front("userGoal: ' '"), { title: " " }, ["4 warn empty-value"]);
});

test("an object is checked as it is, with paths from its own root", () => {
  assert.deepEqual(lint(OBJECT), { ok: true, diagnostics: [], intent: OBJECT });
  const { diagnostics } = lint({ ...OBJECT, id: undefined, constraints: null }, { name: "a.json" });
  assert.deepEqual(
    diagnostics.map(({ code, path, file, line }) => [code, path, file, line]),
    [
      ["wrong-type", "/constraints", "a.json", undefined],
      ["missing-field", "/id", "a.json", undefined],
    ],
  );
});

test("an id that another file has is an error at its value", () => {
  assert.equal(lint(VALID, { taken: { T: "a.intent.md" } }).ok, true);
  const result = lint(VALID, { name: "b.intent.md", taken: { t: "a.intent.md" } });
  assert.deepEqual(shown(result), [
    'b.intent.md:2:5: error duplicate-id: The id "t" is already used by "a.intent.md". Give each intent its own',
  ]);
  assert.deepEqual([result.ok, result.diagnostics[0].firstFile], [false, "a.intent.md"]);
});

test("only the id is given, if that is asked for", () => {
  const intents = [VALID, "# a"].map((document) => lint(document, { idOnly: true }).intent);
  assert.deepEqual(intents, [{ id: "t" }, {}]);
});

test("a call needs exactly one input", () => {
  for (const params of [{}, { text: HEAD, intent: OBJECT }, { intent: [] }, { text: HEAD, taken: { t: 1 } }]) {
    assert.equal(refusal(() => call("intent.lint", params)).code, "bad-request");
  }
});

test("errors are kept before any number of warnings", () => {
  const { ok, diagnostics, omitted } = lint(section("Constraints", "a\n\n".repeat(1500)).replace("id: t\n", ""));
  assert.deepEqual([ok, diagnostics.length, omitted, diagnostics[0].code], [false, 1000, 501, "missing-field"]);
});

test.run();
