// `samewise conform` with the implementations of samewise.yaml.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import { folderOf, ROOT, samewise } from "../cli/run.js";
import { hasOutside } from "../support/outside.js";
import { needing } from "../support/skip.js";
import { assertFitsSchema, caseOf, statusesOf, suiteOf } from "./support.js";

const ADAPTER = fileURLToPath(new URL("drifting-adapter.js", import.meta.url));
const CASES = [
  caseOf("plain", { options: { text: "Hi" }, expected: "hi" }),
  caseOf("accent", { options: { text: "É" }, expected: undefined, agree: true, feature: "unicode" }),
];

const adapter = (...quirks) => ({ command: [process.execPath, ADAPTER, ...quirks] });
const configOf = (implementations) => JSON.stringify({ conform: { suites: ["suites"], implementations } });

function project(implementations, cases = CASES, files = {}) {
  const cwd = folderOf({ "samewise.yaml": configOf(implementations), "suites/a.json": suiteOf(cases), ...files });
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const report = (name) => JSON.parse(read(`conformance-reports/${name}.json`));
  return { cwd, read, report, run: (...args) => samewise(["conform", ...args], { cwd }) };
}

test("one run gives each a report, ends with one table, and writes the matrix and the summary", async () => {
  const { cwd, run, read, report } = project({
    a: adapter(),
    b: adapter("ascii"),
    c: { ...adapter(), version: "2.1" },
  });
  const { status, stdout } = run("--summary", "summary.md");
  assert.equal(status, 1);
  assert.equal(
    stdout.replace(/[\d.]+ m?s$/gm, "T"),
    `b
[FAIL] accent T
    Outvoted by a and c: Expected the text "é", got the text "É". They differ at character 1: expected U+00E9, got U+00C9
    Options: {"text": "É"}

The reports are in conformance-reports, and the matrix is ${join("conformance-reports", "matrix.html")}
Implementation  Passed  Failed  Errors  Skipped  Result
a                    2       0       0        0  pass
b                    1       1       0        0  fail
c                    2       0       0        0  pass
`,
  );
  assert.deepEqual(readdirSync(join(cwd, "conformance-reports")).sort(), ["a.json", "b.json", "c.json", "matrix.html"]);
  assert.match(read("conformance-reports/matrix.html"), /2 cases, 3 implementations/);
  assert.match(read("summary.md"), /^\| b \| 1 \| 1 \| 0 \| 0 \| \*\*fail\*\* \|$/m);
  assert.equal(report("c").sdk_version, "2.1.0");
  if (hasOutside) for (const name of "abc") await assertFitsSchema(report(name));
});

test("they run at the same time, unless --jobs says otherwise", () => {
  const meeting = (ME, OTHER) => ({ ...adapter("meets"), env: { ME, OTHER } });
  const pair = { a: meeting("a", "b"), b: meeting("b", "a") };
  assert.equal(project(pair).run().status, 0);
  const { run, report } = project(
    { a: { ...pair.a, timeout: 1, startup: 0 }, b: meeting("b", "b") },
    CASES.slice(0, 1),
  );
  assert.deepEqual(
    [run("--jobs", "1").status, statusesOf(report("a")), statusesOf(report("b"))],
    [1, ["plain error"], ["plain pass"]],
  );
});

test("one that cannot start fails the run, and does not stop the others", () => {
  const { run, report } = project({ a: adapter(), gone: { command: ["./gone"] }, lost: { ...adapter(), cwd: "lost" } });
  const { status, stdout } = run();
  assert.deepEqual(
    [status, statusesOf(report("a")), report("gone").summary.errors],
    [1, ["plain pass", "accent skip"], 2],
  );
  assert.match(stdout, /no such program.*there is no folder lost.*^gone .* cannot start$/ms);
  assert.equal(run("--only", "gone").status, 2);
});

test("each has its own features and known failures, by paths that start at the configuration", () => {
  const implementations = {
    a: adapter(),
    b: adapter(),
    old: { ...adapter("ascii"), features: [] },
    odd: { ...adapter("ascii"), knownFailures: "known.txt" },
  };
  const { cwd, run, read } = project(implementations);
  assert.deepEqual([run("--update-known-failures").status, read("known.txt")], [0, "accent\n"]);
  const { status, stdout } = samewise(["conform"], { cwd: join(cwd, "suites") });
  assert.deepEqual([status, /^old +1 +0 +0 +1 +- +pass\nodd +1 +1 +0 +0 +1 +pass$/m.test(stdout)], [0, true]);
});

test("each is compared with its own baseline, even in the folder that the run writes to", () => {
  const { cwd, run } = project({ a: adapter(), b: adapter() });
  assert.equal(run().status, 0);
  writeFileSync(
    join(cwd, "samewise.yaml"),
    configOf({ a: adapter(), b: { ...adapter(), features: [] }, c: adapter() }),
  );
  const { status, stdout, stderr } = run("--against", "conformance-reports");
  assert.equal(status, 1);
  assert.match(stdout, /^\[REGRESSED\] accent pass → skip$.*^a .* 0 {2}pass\nb .* 1 {2}fail\nc .* - {2}pass$/ms);
  assert.match(stderr, /There is no baseline conformance-reports.c\.json/);
});

test("--record makes an answer the expectation, which then binds one implementation alone", () => {
  const { run, read } = project({ a: adapter(), b: adapter("ascii") });
  assert.deepEqual(run("--record", "a"), {
    status: 0,
    stdout: `Recorded 1 answer of a in ${join("suites", "a.json")}\n`,
    stderr: "",
  });
  assert.equal(
    read("suites/a.json"),
    suiteOf([CASES[0], { ...JSON.parse(JSON.stringify(CASES[1])), expected: { $exact: "é" } }]),
  );
  assert.deepEqual([run("--only", "a").status, run("--only", "b").status], [0, 1]);
});

test("what --explore finds is saved as cases that fail until the implementations agree", () => {
  const { cwd, run, read } = project({ a: adapter(), b: adapter("ascii"), c: adapter() }, CASES.slice(0, 1));
  const { status, stdout } = run("--explore", "200", "--save", "suites/found.json", "--summary", "summary.md");
  assert.equal(status, 1);
  assert.match(stdout, /^\[DRIFT\] echo {"text": "É"}\n {4}a {2}"é"\n {4}b {2}"É"\n.*^1 finding in 200 variants/ms);
  assert.match(read("summary.md"), /^\| b \| "É" \|$/m);
  assert.deepEqual([run().status, run("--only", "a,c").status], [1, 0]);
  assert.match(run("--explore", "9", "--save", "suites/found.json").stderr, /would overwrite the suite/);
  const same = run("--explore", "200", "--only", "a,c", "--save", "none.json");
  assert.deepEqual([same.status, existsSync(join(cwd, "none.json"))], [0, false]);
});

test("a crash or a hang on a variant is a finding", () => {
  const { run } = project({ a: adapter("crashes"), b: { ...adapter("hangs"), timeout: 1 } }, CASES.slice(0, 1));
  const { status, stdout } = run("--explore", "400");
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^\[CRASH\] echo {"text": ""}\n {4}a {2}crash: .* code 3.*\n {4}\| last words\n {4}b {2}hang: Timed out/m,
  );
});

test("exploring with too few that start is no pass", () => {
  const { run } = project({ a: adapter(), b: adapter(), gone: { command: ["./gone"] } });
  assert.deepEqual([run("--explore", "9").status, run("--explore", "9", "--only", "a,gone").status], [1, 2]);
});

test("an adapter that dies at once does not keep the others from being explored", () => {
  const dead = { command: [process.execPath, "-e", "console.error('no such module'); process.exit(1)"] };
  const { status, stdout } = project({ a: adapter(), b: adapter("ascii"), dead }, CASES.slice(0, 1)).run(
    "--explore",
    "200",
  );
  assert.equal(status, 1);
  assert.match(stdout, /^\[DRIFT\] echo {"text": "É"}.*^\| no such module\ndead: It answers no case.*^1 finding/ms);
});

test("bad usage is exit 2", () => {
  const { run } = project({ node: adapter(), go: { ...adapter(), features: ["unicod"] } });
  const mistakes = [
    [[], 'Did you mean "unicode"?'],
    [["--only", "nod"], 'Did you mean "node"?'],
    [["--record", "rust"], "Name node or go"],
    [["--jobs", "0"], "--jobs takes a whole number"],
    [["--explore", "many"], "--explore takes a whole number"],
    [["--seed", "1"], "--seed needs --explore"],
    [["--explore", "9", "--against", "old"], "cannot be used with --against"],
    [["--report", "a.json"], "--report is for one implementation"],
    [["--report-dir", "samewise.yaml"], "takes the name of a folder"],
    [["--only", "node", "--against", "nowhere"], "there is no baseline"],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stdout, stderr } = run(...args);
    assert.deepEqual([status, stdout, stderr.includes(cause)], [2, "", true], stderr);
  }
  assert.match(project({ go: adapter(), Go: adapter() }).run().stderr, /^samewise.yaml:1:\d+: .*share its report/);
  assert.match(samewise(["conform"], { cwd: folderOf() }).stderr, /SUITE is missing/);
});

const lacking = [
  ["python3", "-V"],
  ["go", "version"],
].find(([program, flag]) => spawnSync(program, [flag]).status !== 0);

needing(test, lacking?.[0])("the standard libraries pass the example's suite, and part where the docs say", () => {
  const run = (...args) => samewise(["conform", ...args], { cwd: join(ROOT, "fixtures/drift") });
  assert.equal(run("--report-dir", folderOf()).status, 0);
  const { status, stdout } = run("--explore", "2000");
  const inputs = Array.from(stdout.matchAll(/^\[DRIFT\] tag {"text": (".*")}$/gm), ([, text]) => JSON.parse(text));
  assert.equal(status, 1);
  for (const input of ["\u001c", "\u0085", "\ufeff", "İ", "aΣ"]) assert.ok(inputs.includes(input), stdout);
  for (const input of inputs) assert.ok(input.length <= 2, input);
});

test.run();
