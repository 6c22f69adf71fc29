// Runs the step of action.yml as GitHub's runner does.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { parse } from "yaml";
import { BIN, ENV, folderOf, ROOT } from "./run.js";
import { intent, MISSPELT, WARNED } from "./samples.js";

const action = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const [step] = action.runs.steps;

function runAction(cwd, inputs = {}, variables = {}) {
  const env = {
    ...ENV,
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_WORKSPACE: cwd,
    GITHUB_BASE_REF: "",
    GITHUB_STEP_SUMMARY: "",
    ...variables,
  };
  for (const [variable, expression] of Object.entries(step.env)) {
    const [, name] = /^\$\{\{ inputs\.([\w-]+) \}\}$/.exec(expression);
    env[variable] = inputs[name] ?? action.inputs[name].default ?? "";
  }
  return spawnSync(step.shell, ["-eo", "pipefail", "-c", step.run], { cwd, env, encoding: "utf8" });
}

test("every input reaches the script by the environment, and none by interpolation", () => {
  assert.ok(!step.run.includes("{{"));
  assert.deepEqual(
    Object.keys(step.env),
    Object.keys(action.inputs).map((name) => `INPUT_${name.toUpperCase().replace("-", "_")}`),
  );
});

test("it checks intent.md by default", () => {
  assert.equal(runAction(folderOf({ "intent.md": intent("a") })).status, 0);
  const { status, stdout } = runAction(folderOf({ "intent.md": intent("a").replace("draft", "daft") }));
  assert.equal(status, 1);
  assert.match(stdout, /^::error file=intent\.md,line=3,/);
});

test("a missing file fails with an annotation", () => {
  const { status, stdout } = runAction(folderOf());
  assert.deepEqual(
    [status, stdout],
    [2, "::error title=samewise::Cannot read intent.md: there is no such file or folder\n"],
  );
});

test("files come one a line, and their names stay names", () => {
  const names = ["--strict.json", "a b; touch x $(touch y).json"];
  const cwd = folderOf(Object.fromEntries(names.map((name) => [name, MISSPELT])));
  assert.match(runAction(cwd, { file: `${names.join("\n")}\n` }).stdout, /Checked 2 pipelines: 2 errors/);
  assert.deepEqual(readdirSync(cwd).sort(), names);
});

test("the other inputs become flags", () => {
  const cwd = folderOf({ "a.json": WARNED, "b.json": MISSPELT });
  const inputs = [{}, { strict: "true" }, { strict: "true", ignore: "unknown-parameter" }, { strict: "yes" }];
  assert.deepEqual(
    inputs.map((more) => runAction(cwd, { file: ".", exclude: "b.*", ...more }).status),
    [0, 1, 0, 2],
  );
});

/** Also returns what the step wrote to the job's summary. */
function runWithSummary(cwd, inputs, variables) {
  const GITHUB_STEP_SUMMARY = join(folderOf({ "summary.md": "" }), "summary.md");
  const result = runAction(cwd, inputs, { ...variables, GITHUB_STEP_SUMMARY });
  return { ...result, summary: readFileSync(GITHUB_STEP_SUMMARY, "utf8") };
}

test("with a configuration, the default is the whole folder", () => {
  const cwd = folderOf({ "samewise.yaml": "include: specs/*.md", "specs/a.md": intent("a") });
  assert.match(runAction(cwd).stdout, /Checked 1 intent: no findings/);
});

test("ready annotates what is not concrete", () => {
  const { status, stdout } = runAction(folderOf({ "intent.md": intent("a") }), { command: "ready" });
  assert.equal(status, 1);
  assert.match(stdout, /^::\w+ file=intent\.md,.*not-ready/m);
});

test("diff compares with a pull request's base, and writes the changes to the summary", () => {
  const cwd = folderOf({ "a/intent.md": intent("a") });
  const git = (line) => execFileSync("git", line.split(" "), { cwd });
  git("init -q");
  git("add .");
  git("-c user.name=Test -c user.email=test@example.com commit -qm Start");
  git("update-ref refs/remotes/origin/main HEAD");
  writeFileSync(join(cwd, "a/intent.md"), `${intent("a")}- Thanked\n`);
  const { status, summary } = runWithSummary(cwd, { command: "diff" }, { GITHUB_BASE_REF: "main" });
  assert.deepEqual([status, /Thanked/.test(summary)], [0, true]);
  assert.match(runAction(cwd, { command: "diff" }).stdout, /^::error .*needs the input "since"/);
});

test("conform writes its table to the summary", () => {
  const implementations = { wasm: { command: [process.execPath, BIN, "adapter"] } };
  const conform = { suites: [join(ROOT, "fixtures/suites/config.json")], implementations };
  const cwd = folderOf({ "samewise.yaml": JSON.stringify({ conform }) });
  const { status, summary } = runWithSummary(cwd, { command: "conform", "report-dir": "out" });
  assert.deepEqual([status, readdirSync(join(cwd, "out")).sort()], [0, ["matrix.html", "wasm.json"]]);
  assert.match(summary, /^\|.*wasm/m);
});

test.run();
