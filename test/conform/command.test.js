// `samewise conform`, against adapters that behave and adapters that do not.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import { BIN, ENV, folderOf, samewise } from "../cli/run.js";
import { hasOutside } from "../support/outside.js";
import { needing } from "../support/skip.js";
import { ADAPTER, assertFitsSchema, caseOf, conform, readReport, statusesOf, suiteOf } from "./support.js";

const WITH_ADAPTER = ["--", ...ADAPTER];
const BREEDS = { n: 1, breeds: true, leavesGroup: process.platform === "linux" };

const doing = (method, options = {}, rest = {}) => caseOf(method, { method, options: { n: 1, ...options }, ...rest });
const parsing = (id, ok) => ({ id, method: "data.parse", options: { text: "1" }, expected: { ok } });
const byId = ({ results }) => Object.fromEntries(results.map((result) => [result.id, result]));
const pidsIn = (folder) => readFileSync(join(folder, "pids"), "utf8").trim().split(" ");

async function until(condition, what) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 400, `gave up waiting until ${what}`);
    await sleep(25);
  }
}

/** A process that has ended stays a zombie where nothing reaps orphans. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const assertAllEnded = (folder) => until(() => !pidsIn(folder).some(isRunning), "every process has ended");

test("without a command the core answers, and what does not pass is listed", () => {
  const cases = [parsing("good", true), parsing("bad", false), caseOf("odd"), caseOf("off", { skip_reason: "Why" })];
  const { status, stdout, stderr, report } = conform(cases);
  assert.deepEqual([status, stderr, report().sdk], [1, "", "samewise"]);
  assert.equal(
    stdout.replace(/[\d.]+ m?s$/gm, "T"),
    `[FAIL] bad T
    ok: Expected false, got true
    Options: {"text": "1"}
[ERROR] odd T
    The call failed with unknown-method: There is no method "echo". core.info lists the methods
    Options: {"n": 1}
[SKIP] off
    Why
1 of 4 passed, 1 failed, 1 error, 1 skipped in T
The report is in conformance-report.json
`,
  );
});

test("an adapter gets absolute fixtures from beside the suite, and never the expectation", () => {
  const options = { receipt: "second.json" };
  const cases = [
    caseOf("a", { method: "request", fixture: "x.pdf", options, expected: {} }),
    caseOf("b", { fixture: "gone.pdf" }),
  ];
  const folder = folderOf({ "far/cases.json": suiteOf(cases), "far/fixtures/x.pdf": "" });
  const flags = ["--sdk", "mine", "--sdk-version", "v2.0rc1"];
  assert.equal(samewise(["conform", "far/cases.json", ...flags, ...WITH_ADAPTER], { cwd: folder }).status, 1);
  const { sdk, sdk_version, results } = readReport(folder);
  const fixturesDir = join(folder, "far/fixtures");
  const fixture = `${fixturesDir}/x.pdf`;
  assert.deepEqual(results[0].actual, { id: 1, method: "request", params: options, case: "a", fixture, fixturesDir });
  assert.deepEqual(
    [results[1].status, results[1].error],
    ["error", `The fixture ${fixturesDir}/gone.pdf does not exist`],
  );
  assert.deepEqual([sdk, sdk_version], ["mine", "2.0.0-rc1"]);
});

test("numbers keep their digits from the suite to the report and its renderings", () => {
  const options = '{"big":9007199254740993,"fine":0.10000000000000000001}';
  const entry = `{"id":"a","method":"digits","options":${options},"expected":{"params":{"big":9007199254740992}}}`;
  const { folder, status } = conform(`{"version":"1.0.0","schema_version":"1.0","cases":[${entry}]}`, WITH_ADAPTER);
  assert.equal(status, 1);
  assert.ok(readFileSync(join(folder, "conformance-report.json"), "utf8").includes(options));
  const page = samewise(["report", "conformance-report.json", "--format", "html"], { cwd: folder }).stdout;
  assert.match(page, /<pre>9007199254740993<\/pre>.*0\.10000000000000000001/s);
});

test("an adapter that crashes, hangs or babbles costs only its own case", () => {
  const brief = { timeout: 0.3 };
  const faults = [
    doing("crash", {}, { expected: undefined, expected_error: true }),
    doing("kill"),
    doing("hang", brief),
    doing("malformed"),
    doing("wrong-id", { timeout: 600 }),
    doing("flood-lines", brief),
    doing("flood-stderr", brief),
    doing("flood-reply"),
  ];
  const harmless = [doing("noise"), doing("glued"), doing("twice"), doing("loud"), doing("leave")];
  const cases = [...faults, ...harmless].flatMap((each) => [caseOf(`before ${each.id}`), each]);
  const { status, report } = conform([...cases, caseOf("last")], WITH_ADAPTER);
  const unpassed = statusesOf(report()).filter((line) => !line.endsWith(" pass"));
  assert.deepEqual([status, unpassed], [1, faults.map(({ id }) => `${id} error`)]);
  const { crash, kill, hang, noise, loud, "flood-reply": flood } = byId(report());
  assert.deepEqual([crash.error, crash.log], ["The adapter exited with code 3 before it replied", "last words\n"]);
  assert.equal(kill.error, "The adapter was ended by SIGKILL before it replied");
  assert.match(`${hang.error} ${hang.log}`, /within 0.3 s.* flush .*thinking/);
  assert.match(byId(report())["wrong-id"].error, /^A reply came whose id is the number 110, not 10\. Send/);
  assert.equal(flood.error, "The reply is longer than 32 MiB");
  for (const text of ["on stderr", "starting", "{broken", '"msg":"hi"']) assert.ok(noise.log.includes(text), text);
  assert.ok(loud.log.length < 20_000);
});

test("a reply that is logged before it is sent does not cut the next case's time short", () => {
  assert.equal(conform([doing("logged"), doing("slow", { milliseconds: 900 })], WITH_ADAPTER).status, 0);
});

test("an adapter may skip a case, or answer with the error that it demands", () => {
  const reject = caseOf("reject", { method: "reject", expected_error: { code: "bad-request" } });
  const { status, report } = conform([doing("skip"), reject], WITH_ADAPTER);
  assert.deepEqual([status, statusesOf(report())], [0, ["skip skip", "reject pass"]]);
});

test("the first reply gets extra time, and a case's own timeout wins over the flag", () => {
  const slow = (id, options) => caseOf(id, { method: "slow", options: { n: 1, milliseconds: 300, ...options } });
  const cases = [slow("first"), slow("own", { timeout: 1e12 }), slow("late", { milliseconds: 60_000 })];
  const { report } = conform(cases, ["--timeout", "0.1", "--startup", "30", ...WITH_ADAPTER]);
  assert.deepEqual(statusesOf(report()), ["first pass", "own pass", "late error"]);
});

test("an adapter that never answers is given up", () => {
  const cases = Array.from({ length: 50 }, (_, i) => caseOf(`c${i}`));
  const { status, stdout, report } = conform(cases, ["--", process.execPath, "--version"]);
  assert.deepEqual([status, report().summary.errors, stdout.match(/\[ERROR\]/g).length], [1, 50, 4]);
  assert.match(stdout, /The adapter answered nothing in 4 starts in a row/);
});

test("a command that cannot start is told once", () => {
  const { status, stderr } = conform([caseOf("a"), caseOf("b")], ["--", "./no-such-adapter"]);
  assert.equal(status, 2);
  assert.deepEqual(stderr.match(/Cannot.*/g), [
    'Cannot start the adapter "./no-such-adapter": there is no such program',
  ]);
});

test("no process is left after a crash, a timeout or the end", async () => {
  const cases = [
    doing("crash", { breeds: true }),
    caseOf("a"),
    doing("hang", { ...BREEDS, timeout: 0.5 }),
    doing("echo", BREEDS),
  ];
  const { folder, report } = conform(cases, [...WITH_ADAPTER, "--linger"]);
  assert.equal(report().summary.passed, 2);
  await assertAllEnded(folder);
});

for (const [signal, exit] of [
  ["SIGINT", 130],
  ["SIGTERM", 143],
]) {
  test(`after ${signal} the report is whole, and no process is left`, async () => {
    const folder = folderOf({
      "cases.json": suiteOf([caseOf("a"), doing("hang", BREEDS), caseOf("z")]),
      "known.txt": "a\n",
    });
    const args = [
      BIN,
      "conform",
      "cases.json",
      "--known-failures",
      "known.txt",
      "--update-known-failures",
      ...WITH_ADAPTER,
    ];
    const runner = spawn(process.execPath, args, { cwd: folder, env: ENV, stdio: "ignore" });
    const exited = once(runner, "exit");
    await until(() => existsSync(join(folder, "pids")), "the adapter hangs");
    runner.kill(signal);
    assert.deepEqual(await exited, [exit, null]);
    const saved = readReport(folder);
    assert.deepEqual([saved.interrupted, statusesOf(saved)], [true, ["a pass", "hang skip", "z skip"]]);
    if (hasOutside) await assertFitsSchema(saved);
    assert.equal(readFileSync(join(folder, "known.txt"), "utf8"), "a\n");
    assert.deepEqual(readdirSync(folder).sort(), ["cases.json", "conformance-report.json", "known.txt", "pids"]);
    await assertAllEnded(folder);
  });
}

const hasScript = /util-linux/.test(spawnSync("script", ["--version"], { encoding: "utf8" }).stdout ?? "");

needing(test, hasScript ? undefined : "util-linux's script")(
  "a terminal shows progress, and the case that takes long",
  () => {
    const cwd = folderOf({ "cases.json": suiteOf([caseOf("a"), doing("slow", { milliseconds: 1300 })]) });
    const line = [process.execPath, BIN, "conform", "cases.json", ...WITH_ADAPTER].map((word) => `'${word}'`).join(" ");
    const { stdout } = spawnSync("script", ["-qec", line, "/dev/null"], {
      cwd,
      env: { ...ENV, TERM: "xterm" },
      encoding: "utf8",
    });
    assert.match(stdout, /1\/2 {2}slow.*2 of 2 passed/s);
  },
);

test("filters, features and versions choose the cases", () => {
  const needs = (id, rest) => ({ ...parsing(id, true), ...rest });
  const cases = [
    needs("a1", { feature: "x" }),
    needs("a2", { feature: "z" }),
    needs("a3", { min_schema_version: "1.0" }),
    needs("b"),
  ];
  const { status, report } = conform(cases, ["--filter", "a*", "--features", "y, x", "--schema-version", "0.9"]);
  assert.deepEqual([status, statusesOf(report())], [0, ["a1 pass", "a2 skip", "a3 skip"]]);
});

test("a run in which no case ran is exit 2", () => {
  const skipped = conform([caseOf("a", { skip_reason: "Why" })]);
  assert.deepEqual([skipped.status, skipped.stderr], [2, "samewise: Nothing was checked: every case was skipped\n"]);
  const { status, stderr } = conform([caseOf("a")], ["--filter", "b"]);
  assert.deepEqual([status, /The filter "b" matches no case/.test(stderr)], [2, true]);
});

test("an invalid suite is exit 2, shown at its place", () => {
  const { status, stderr, folder } = conform([caseOf("a"), caseOf("a")]);
  assert.deepEqual([status, readdirSync(folder)], [2, ["cases.json"]]);
  assert.match(stderr, /^cases\.json:16:10: error duplicate-id: .*\n +16 \| +"id": "a",/);
});

test("bad usage is exit 2", () => {
  const mistakes = [
    [["--timeout", "soon"], "--timeout takes a number"],
    [["--timeout", "0"], "--timeout must be more than 0"],
    [["--update-known-failures"], "needs --known-failures"],
    [["--known-failures", "no"], "Cannot read no"],
    [["--report", "cases.json"], "would overwrite the suite"],
    [["--report", "-"], "--report takes the name of a file"],
    [["--report", "."], "--report takes the name of a file"],
    [["--schema-version", "new"], "--schema-version: "],
    [["--"], "ADAPTER COMMAND is missing after --"],
    [["ruby", "adapter.rb"], "put -- before it"],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stdout, stderr } = conform([parsing("a", true)], args);
    assert.deepEqual([status, stdout, stderr.includes(cause)], [2, "", true], stderr);
  }
});

test("the report's folders are made, and one that cannot be is exit 2", () => {
  const { folder } = conform([parsing("a", true)], ["--report", "new/newer/conformance-report.json"]);
  assert.deepEqual(statusesOf(readReport(join(folder, "new/newer"))), ["a pass"]);
  symlinkSync("nowhere", join(folder, "link"));
  const args = ["conform", "cases.json", "--report", "link/new/report.json"];
  const { status, stderr } = samewise(args, { cwd: folder, timeout: 60_000, killSignal: "SIGKILL" });
  assert.equal(status, 2);
  assert.match(stderr, /^samewise: Cannot write link\/new\/report.json: /);
});

test("known failures are written, excuse their cases, and fail the run once they pass", () => {
  const flags = ["--known-failures", "known.txt"];
  const first = conform([parsing("a", true), parsing("b", false)], [...flags, "--update-known-failures"]);
  const files = { "known.txt": readFileSync(join(first.folder, "known.txt"), "utf8") };
  assert.deepEqual([first.status, files["known.txt"]], [0, "b\n"]);
  assert.equal(conform([parsing("b", false)], flags, files).status, 0);
  assert.equal(conform([parsing("b", true)], flags, files).status, 1);
  const stale = conform([parsing("a", true)], flags, files);
  assert.deepEqual([stale.status, /Line 1 of known.txt lists "b"/.test(stale.stdout)], [1, true]);
});

test("a folder stands for its suites, and each runs once", () => {
  const yaml = "version: 1.0.0\nschema_version: 1.0\ncases: [{id: a, method: core.info, expected: {abi: 1}}]";
  const files = { "more.yaml": yaml, "conformance-report.json": "old", "notes.md": "" };
  const { status, report } = conform([parsing("a", true)], ["."], files);
  assert.deepEqual([status, statusesOf(report())], [0, ["cases.json:a pass", "more.yaml:a pass"]]);
});

test("what is no suite is left out of a folder, but not a suite with a slip, nor a named file", () => {
  const cases = [parsing("a", true)];
  const { status, stderr } = conform(cases, ["."], { "schema.json": '{"type": "object"}' });
  assert.deepEqual([status, stderr], [0, "Left out schema.json, which is no suite\n"]);
  assert.equal(conform(cases, ["schema.json"], { "schema.json": '{"type": "object"}' }).status, 2);
  for (const slip of ["version: 1.0.0", "case: []", "{"]) {
    assert.equal(conform(cases, ["."], { "more.yaml": slip }).status, 2, slip);
  }
});

test.run();
