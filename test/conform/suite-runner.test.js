// `testSuite`, under real test frameworks and under a stand-in that shows each test's fate.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "uvu";
import { SkipCase, testSuite } from "../../build/node.js";
import { ENV, folderOf } from "../cli/run.js";
import { refusal } from "../support/core.js";
import { caseOf, readReport, statusesOf, suiteOf } from "./support.js";

const require = createRequire(import.meta.url);
const LIBRARY = new URL("../../build/node.js", import.meta.url).href;
const WHOLE = "the conformance run as a whole";

/** What each declared test threw, by name, and the report. */
async function run(cases, implementation, options = {}, files = {}) {
  const folder = folderOf({ "cases.json": suiteOf(cases), ...files });
  const bodies = new Map();
  const paths = {
    report: join(folder, "conformance-report.json"),
    knownFailures: files.known && join(folder, "known"),
  };
  testSuite((name, body) => bodies.set(name, body), join(folder, "cases.json"), implementation, {
    ...paths,
    ...options,
  });
  const fates = {};
  for (const [name, body] of bodies)
    fates[name] = await body().then(
      () => "ok",
      ({ message }) => message.split("\n")[0],
    );
  return { fates, saved: readReport(folder), folder };
}

const throwing = (thrown) => () => {
  throw thrown;
};

test("a function may return, resolve, reject with a code, skip, crash or hang", async () => {
  const cyclic = {};
  cyclic.n = cyclic;
  const behaviours = {
    returns: () => ({ n: 1n }),
    resolves: async () => ({ n: 1 }),
    forgets() {},
    rejects: () => Promise.reject(Object.assign(new Error("No"), { code: "bad" })),
    skips: throwing(new SkipCase("Why")),
    crashes: throwing(new TypeError("Oops")),
    "throws null": throwing(null),
    hangs: () => new Promise(() => {}),
    blocks: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40),
    loops: () => cyclic,
  };
  const demands = { rejects: { expected_error: { code: "bad" } }, crashes: { expected_error: true } };
  const brief = { hangs: { options: { timeout: 0.01 } }, blocks: { options: { timeout: 0.01 } } };
  const cases = Object.keys(behaviours).map((id) => caseOf(id, { ...demands[id], ...brief[id] }));
  const { fates, saved } = await run(cases, (request) => behaviours[request.case]());
  assert.deepEqual(fates, {
    returns: "ok",
    resolves: "ok",
    forgets: "n: This is missing, since it was sought in null",
    rejects: "ok",
    skips: "ok",
    crashes: "The implementation threw TypeError: Oops",
    "throws null": "The implementation threw a value",
    hangs: "There was no result within 0.01 s",
    blocks: "There was no result within 0.01 s",
    loops: "The reply cannot be judged: The parameters are nested too deeply, or contain themselves",
    [WHOLE]: "ok",
  });
  const { duration_ms, ...counts } = saved.summary;
  assert.deepEqual(counts, { total: 10, passed: 3, failed: 1, skipped: 1, errors: 5 });
});

test("a fixture must exist beside the suite", async () => {
  const cases = [caseOf("there", { fixture: "a.txt" }), caseOf("gone", { fixture: "b.txt" })];
  const read = ({ fixture }) => JSON.parse(readFileSync(fixture, "utf8"));
  const { fates, folder } = await run(cases, read, {}, { "fixtures/a.txt": '{"n":1}' });
  assert.deepEqual([fates.there, fates.gone], ["ok", `The fixture ${join(folder, "fixtures")}/b.txt does not exist`]);
});

test("Node's own errors are crashes, though they have a code", async () => {
  const behaviours = { missing: () => readFileSync("no such file"), mistyped: () => Buffer.from(1) };
  const cases = Object.keys(behaviours).map((id) => caseOf(id, { expected_error: true }));
  const { saved } = await run(cases, (request) => behaviours[request.case]());
  assert.deepEqual(statusesOf(saved), ["missing error", "mistyped error"]);
});

test("an unexpected pass fails its test, and a stale entry fails the last", async () => {
  const cases = [caseOf("a"), caseOf("b", { expected: 2 })];
  const { fates } = await run(cases, ({ params }) => params, {}, { known: "a\nb\nc" });
  assert.deepEqual([fates.a, fates.b], ["This known failure passed. Remove it from the list", "ok"]);
  assert.match(fates[WHOLE], /lists "c", which is no case/);
});

test("a run in which no case ran fails", async () => {
  assert.deepEqual((await run([caseOf("a", { feature: "x" })], () => {}, { features: [] })).fates, {
    [WHOLE]: "No case ran",
  });
});

test("an invalid suite is refused before any test is declared", () => {
  const path = join(folderOf({ "cases.json": suiteOf([{ id: "a" }]) }), "cases.json");
  assert.match(refusal(() => testSuite(assert.fail, path, () => {})).message, /cases\.json:5:3: error missing-field/);
});

const CASES = [
  caseOf("good"),
  caseOf("bad", { expected: { n: 2 } }),
  caseOf("off", { skip_reason: "Why" }),
  caseOf("last"),
];
const STATUSES = ["good pass", "bad fail", "off skip", "last pass"];

function underFramework(head, tail, args) {
  const source = `${head}
import { testSuite } from "${LIBRARY}";
testSuite(test, "cases.json", async ({ params }) => params, { sdk: "mine" });
${tail}`;
  const cwd = folderOf({ "cases.json": suiteOf(CASES), "suite.test.mjs": source });
  const env = { ...ENV, NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  const output = stdout + stderr;
  assert.equal(status, 1, output);
  assert.match(output, /n: Expected the number 2, got the number 1/);
  return { output, statuses: statusesOf(readReport(cwd)) };
}

const UVU = `import { test } from "${import.meta.resolve("uvu")}";`;
const vitest = (...args) => [
  join(dirname(require.resolve("vitest/package.json")), "vitest.mjs"),
  "run",
  "--globals",
  ...args,
];

test("under uvu each case is a test", () => {
  const { output, statuses } = underFramework(UVU, "test.run();", ["suite.test.mjs"]);
  assert.deepEqual(statuses, STATUSES);
  assert.match(output, /Total: +4\s+Passed: +3\s+Skipped: +1/);
});

test("under Vitest each case is a test", () => {
  const { output, statuses } = underFramework("", "", vitest());
  assert.deepEqual(statuses, STATUSES);
  assert.match(output, /1 failed \| 3 passed \| 1 skipped/);
});

test("under node:test each case is a test", () => {
  const { output, statuses } = underFramework('import { test } from "node:test";', "", [
    "--test-reporter=tap",
    "suite.test.mjs",
  ]);
  assert.deepEqual(statuses, STATUSES);
  assert.match(output, /# pass 3\n# fail 1\n# cancelled 0\n# skipped 1/);
});

test("a run that Vitest narrows still writes a report, in which the rest is skipped", () => {
  assert.deepEqual(underFramework("", "", vitest("-t", "bad|last", "--pool", "threads")).statuses, [
    "good skip",
    "bad fail",
    "off skip",
    "last pass",
  ]);
});

test("so does a run that Vitest ends at the first failure", () => {
  const { statuses } = underFramework("", "", vitest("--bail", "1", "--pool", "threads"));
  assert.deepEqual(statuses.slice(0, 2), ["good pass", "bad fail"]);
});

test.run();
