// Runs the step of action.yml as GitHub's runner does.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { parse } from "yaml";
import { ENV, folderOf, ROOT } from "./run.js";
import { intent, MISSPELT, WARNED } from "./samples.js";

const action = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const [step] = action.runs.steps;

function runAction(cwd, inputs = {}) {
  const env = { ...ENV, GITHUB_ACTION_PATH: ROOT, GITHUB_WORKSPACE: cwd };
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

test.run();
