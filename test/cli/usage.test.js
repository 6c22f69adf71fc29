import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { samewise as library } from "../support/core.js";
import { BIN, ENV, folderOf, ROOT, samewise } from "./run.js";
import { MISSPELT, pipeline } from "./samples.js";

const shell = (script, cwd) =>
  spawnSync("bash", ["-c", script, process.execPath, BIN], { cwd, env: ENV, encoding: "utf8", maxBuffer: 1 << 26 });

test("--version is the core's", () => {
  assert.deepEqual(samewise(["--version"]), { status: 0, stdout: `${library.core.info().version}\n`, stderr: "" });
});

test("the command has one way into the binding", () => {
  const folder = join(ROOT, "bindings/cli");
  const sources = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".ts"));
  assert.deepEqual(
    sources.filter((path) => readFileSync(join(folder, path), "utf8").includes("/js/src/")),
    ["binding.ts"],
  );
});

test("every command in the help has help of its own", () => {
  const names = samewise(["--help"]).stdout.match(/(?<=^ {2})[a-z]+/gm);
  assert.ok(names.includes("lint") && names.includes("adapter"));
  for (const name of names) {
    const { status, stdout } = samewise([name, "--help"]);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`^Usage: samewise ${name}`, "m"));
  }
});

const MISTAKES = {
  lnit: 'There is no command "lnit". Did you mean "lint"?',
  "intent.md": 'There is no command "intent.md". Did you mean "lint intent.md"?',
  "lint --stirct": 'There is no option "--stirct". Did you mean "--strict"?',
  "lint -strict": 'There is no option "-strict". Did you mean "--strict"?',
  "lint --strict=no": "--strict takes no value",
  "lint --format jsno": '--format takes text, json, sarif or github, not "jsno". Did you mean "json"?',
  "lint --catalog --strict": "--catalog needs a value: FILE",
  "lint --source a --source b": "--source is given more than once, and takes one value",
  "lint --unsafe": "--unsafe needs --fix or --diff",
  "lint --diff --format json": "--format json cannot share standard output with --diff",
  "lint --config none.yaml": "Cannot read none.yaml: there is no such file or folder",
  "init intnet": 'KIND is intent, pipeline, profile or config, not "intnet". Did you mean "intent"?',
  "plan --from pdf": "--to FORMAT is missing",
  "plan --from pdg --to word": '--from: The catalog has no format "pdg". Did you mean "PDF"?',
  "judge profile": "OBSERVATIONS is missing",
  "normalize a b": '"b" is one argument too many',
  "normalize none.md": "Cannot read none.md: there is no such file or folder",
  "normalize docs": "Cannot read docs: it is a folder",
  "normalize /dev/zero": "Cannot read /dev/zero: it is larger than 24 MiB",
};

for (const [line, message] of Object.entries(MISTAKES)) {
  test(`samewise ${line} exits 2 and says why`, () => {
    const { status, stdout, stderr } = samewise(line.split(" "));
    assert.deepEqual([status, stdout, stderr.split("\n")[0]], [2, "", `samewise: ${message}`]);
  });
}

test("colour is off in a pipe, FORCE_COLOR turns it on, and NO_COLOR off again", () => {
  const coloured = (env) => samewise(["lint", "-"], { input: MISSPELT, env }).stdout.includes("\x1b[");
  assert.deepEqual([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(coloured), [false, true, false]);
});

test("long output reaches a slow reader whole, and a reader that leaves changes no exit code", () => {
  const cwd = folderOf({ "long.json": pipeline(...Array(900).fill("misc/repiar")) });
  const slow = shell('"$0" "$1" lint --format json long.json | (sleep 0.3; cat)', cwd);
  assert.equal(JSON.parse(slow.stdout).files[0].diagnostics.length, 900);
  const { status, stderr } = shell('set -o pipefail; "$0" "$1" lint long.json | head -1', cwd);
  assert.deepEqual({ status, stderr }, { status: 1, stderr: "" });
});

test("the adapter answers every line, in order", () => {
  const { stdout } = samewise(["adapter"], { input: '{"id":1,"method":"core.info"}\nnonsense\n{"id":3,"method":"x"}' });
  const replies = stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(
    replies.map(({ id, error }) => [id, error?.code]),
    [
      [1, undefined],
      [null, "bad-request"],
      [3, "unknown-method"],
    ],
  );
});

test("without a command, the help goes to standard error", () => {
  assert.deepEqual(samewise([]), { status: 2, stdout: "", stderr: samewise(["--help"]).stdout });
});

test.run();
