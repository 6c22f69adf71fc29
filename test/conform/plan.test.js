import assert from "node:assert/strict";
import { test } from "uvu";
import { shown } from "../support/core.js";
import { caseOf, plan, suiteOf } from "./support.js";

const yaml = (...lines) => ({
  name: "s.yaml",
  document: `version: 1.0.0\nschema_version: 1.0\ncases:\n${lines.join("\n")}`,
});
const findings = (...lines) => shown(plan([yaml(...lines)]));
const skipOf = (rest, options, suite) => plan([suiteOf([caseOf("a", rest)], suite)], options).cases[0].skip;
const idsOf = ({ cases }) => cases.map(({ id }) => id);

test("a case becomes a request without its expectation, and with every digit", () => {
  const suite = yaml(
    "- {id: a, method: m, fixture: x/y.pdf, options: {n: 1.10, big: 9007199254740993}, expected: {s: 1}}",
  );
  const [{ request, fixture }] = plan([{ ...suite, fixturesDir: "/abs/fixtures" }]).cases;
  const params = '"params":{"n":1.10,"big":9007199254740993}';
  const files = '"fixture":"/abs/fixtures/x/y.pdf","fixturesDir":"/abs/fixtures"';
  assert.equal(request, `{"id":1,"method":"m",${params},"case":"a",${files}}`);
  assert.equal(fixture, "/abs/fixtures/x/y.pdf");
});

test("a URL is handed over untouched, and a folder called httpd is none", () => {
  const cases = [
    caseOf("url", { fixture: "https://example.test/a b.pdf" }),
    caseOf("file", { fixture: "httpd/a.pdf" }),
  ];
  const [url, file] = plan([{ document: suiteOf(cases), fixturesDir: "/f" }]).cases;
  assert.deepEqual([url.fixture, JSON.parse(url.request).fixture], [undefined, "https://example.test/a b.pdf"]);
  assert.equal(file.fixture, "/f/httpd/a.pdf");
});

test("a positive options.timeout is the case's time limit", () => {
  const cases = [30, 0.5, 0, "30"].map((timeout, i) => caseOf(`c${i}`, { options: { timeout } }));
  const timeouts = plan([suiteOf(cases)]).cases.map(({ timeout }) => timeout);
  assert.deepEqual(timeouts, [30, 0.5, undefined, undefined]);
});

test("a suite's faults are all reported, with their places", () => {
  const lines = [
    "- {id: a, method: m, expected: {'a..b': 1}}",
    "- {id: a, method: m, expected: {n: {min: x}}}",
    "- {id: b, method: m, expected: {contains: ba}}",
    "- {id: c, method: m, expected: 1, tolerances: {n: {abs: -1}}}",
    "- {id: d, method: m, expectd: 1}",
    "- {id: e, method: m, expected: 1, expected_error: true}",
    "- {id: f, method: m, expected_error: false}",
    "- {id: g, method: m, expected: 1, min_schema_version: new}",
  ];
  assert.deepEqual(findings(...lines), [
    's.yaml:4:33: error bad-value: "a..b" is no path such as "pages[0].width". ' +
      'To expect a member of this very name, use "$exact"',
    's.yaml:5:8: error duplicate-id: There are two cases named "a". Rename one of them',
    's.yaml:5:42: error wrong-type: "min" must be a number, not the text "x"',
    's.yaml:6:43: error wrong-type: "contains" must be a list, not the text "ba"',
    's.yaml:7:57: error bad-value: "abs" must be at least 0, not -1',
    's.yaml:8:3: error missing-field: The field "expected" is missing',
    's.yaml:8:22: warn unknown-field: There is no field "expectd" here. Did you mean "expected"?',
    's.yaml:9:51: error bad-value: "expected_error" cannot stand beside "expected". Keep one',
    's.yaml:10:38: error bad-value: "expected_error" must be true, or an object',
    's.yaml:11:55: error bad-value: "min_schema_version" must be a version such as "1.0", not "new"',
  ]);
  assert.deepEqual(plan([yaml(...lines)]).cases, []);
});

test("beside other members, min may be anything, and unknown fields pass", () => {
  assert.deepEqual(findings("- {id: a, method: m, note: x, expected: {name: age, min: none}}"), []);
});

test("what is no suite is refused", () => {
  for (const text of [
    "",
    "null",
    "[]",
    "{}",
    "{",
    suiteOf([]),
    suiteOf([null]),
    '{"specs":1}',
    '{"comparedFields":[]}',
  ]) {
    assert.equal(plan([text]).ok, false, text);
  }
});

test("skip_reason comes first, then the version, then the feature", () => {
  const needs = { feature: "ocr", min_schema_version: "1.1" };
  assert.equal(skipOf({ ...needs, skip_reason: "x" }, { features: [] }), "x");
  assert.equal(skipOf(needs, { features: [] }), "This case needs schema version 1.1, not 1.0");
  assert.equal(skipOf(needs, { features: [], schemaVersion: "1.1" }), 'This case needs the feature "ocr"');
  assert.equal(skipOf(needs, { features: ["ocr"], schemaVersion: "1.1" }), undefined);
  assert.equal(skipOf({ skip_reason: "" }), "The suite disables this case");
});

test("every feature is supported unless some are named", () => {
  assert.equal(skipOf({ feature: "ocr" }), undefined);
  assert.equal(skipOf({}, { features: [] }), undefined);
});

test("the implementation's version counts, not the suite's", () => {
  const [needs, suite] = [{ min_schema_version: "1.1" }, { schema_version: "1.1" }];
  assert.equal(skipOf(needs, {}, suite), undefined);
  assert.match(skipOf(needs, { schemaVersion: "1.0" }, suite), /needs schema version/);
});

test("versions are compared as numbers, padded with zeros", () => {
  const runs = (schemaVersion, oldest) => skipOf({ min_schema_version: oldest }, { schemaVersion }) === undefined;
  assert.deepEqual([runs("1.0", "1.0.0"), runs("1.10", "1.9"), runs("2", "1.9")], [true, true, true]);
  assert.deepEqual([runs("1.0", "1.0.1"), runs("1.9", "1.10")], [false, false]);
});

test("filters choose cases by their whole id", () => {
  const suite = suiteOf(["ab", "abc", "aé", "b/ab", "a*"].map((id) => caseOf(id)));
  const chosen = (...filters) => idsOf(plan([suite], { filters }));
  assert.deepEqual(chosen("ab"), ["ab"]);
  assert.deepEqual(chosen("a?"), ["ab", "aé", "a*"]);
  assert.deepEqual(chosen("*ab", "*c"), ["ab", "abc", "b/ab"]);
  assert.deepEqual(chosen("a**", "!*b*"), ["aé", "a*"]);
  assert.deepEqual(chosen("!a*"), ["b/ab"]);
});

test("a filter that matches nothing is an error", () => {
  assert.deepEqual(shown(plan([suiteOf([caseOf("abc")])], { filters: ["a*", "b"] })), [
    'error unknown-reference: The filter "b" matches no case. It must match a whole id, with * for any text',
  ]);
});

test("an id that suites share is preceded by what tells their names apart", () => {
  const suites = (folder) => [
    { name: `${folder}one/s.json`, document: suiteOf([caseOf("a"), caseOf("b")]) },
    { name: `${folder}other/s.json`, document: suiteOf([caseOf("a")]) },
  ];
  for (const folder of ["", "../far/"])
    assert.deepEqual(idsOf(plan(suites(folder))), ["one/s.json:a", "b", "other/s.json:a"]);
  assert.deepEqual(idsOf(plan(suites(""), { filters: ["a"] })), ["one/s.json:a", "other/s.json:a"]);
  assert.equal(JSON.parse(plan(suites("")).cases[2].request).case, "a");
  assert.equal(plan([suites("")[1], suites("")[1]]).diagnostics[0].code, "duplicate-id");
});

test("a near miss of a feature is refused only if it causes a skip", () => {
  const suite = suiteOf([caseOf("a", { feature: "ranges" }), caseOf("b", { feature: "range2" }), caseOf("c")]);
  const isOk = (features, filters) => plan([suite], { features, filters }).ok;
  assert.deepEqual([isOk(["rangs"]), isOk(["Ranges"])], [false, false]);
  assert.deepEqual(
    [isOk(["ranges"]), isOk(["other"]), isOk(["rangs", "ranges"]), isOk(["rangs"], ["c"])],
    [true, true, true, true],
  );
});

test.run();
