// No output of `lint` holds a pipeline's password.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { folderOf, samewise } from "./run.js";

const LOCK = "/api/v1/security/add-password";
const step = (parameters, operation = LOCK) =>
  `{"pipeline": [{"operation": "${operation}", "parameters": {${parameters}}}]}`;

const FILES = {
  "beside.json": step('"password": "😀hunter2", "colour": 1'),
  "misspelt.json": step('"pasword": "hunter2"'),
  "syntax.json": step('"password": "hunter2",'),
  "quotes.json": step("\"password\": 'hunter2'"),
  "unknown.json": step('"password": "hunter2"', "add-pasword"),
  "moved.json": `{"pipeline": [
    {"operation": "${LOCK}", "parameters": {"password": "hunter2"}},
    {"operation": "/api/v1/misc/flatten", "parameters": {}}]}`,
  "no-kind.json": '{"password": "hunter2", "pipel',
  "lines.yaml": `steps:\n  - operation: ${LOCK}\n    parameters:\n      password: "hunter2\n        hunter2"\n      keyLenght: 256\n`,
};

const RUNS = [
  [],
  ["--format=json"],
  ["--format=sarif"],
  ["--format=github"],
  ["--diff"],
  ["--diff", "--unsafe"],
  ["--fix"],
];

for (const args of RUNS) {
  test(`lint --explain ${args.join(" ")} shows no password`, () => {
    const { stdout, stderr } = samewise(["lint", "--explain", ...args, ...Object.keys(FILES)], {
      cwd: folderOf(FILES),
    });
    assert.match(stdout, /syntax\.json/);
    assert.doesNotMatch(stdout + stderr, /hunter/);
  });
}

test("the mark stays under its text after a mask", () => {
  const [, line, mark] = samewise(["lint", "-"], { input: FILES["beside.json"] }).stdout.split("\n");
  assert.match(line, /"password": "\*\*\*", /);
  assert.equal(line.slice(mark.indexOf("^"), mark.length), '"colour"');
});

test("--fix writes the password itself, and will not print it", () => {
  const cwd = folderOf(FILES);
  samewise(["lint", "--fix", "syntax.json"], { cwd });
  assert.equal(readFileSync(join(cwd, "syntax.json"), "utf8"), step('"password": "hunter2"'));
  const { status, stdout } = samewise(["lint", "--fix", "-"], { input: FILES["syntax.json"] });
  assert.deepEqual([status, stdout], [2, ""]);
});

test.run();
