import assert from "node:assert/strict";
import { test } from "uvu";
import { folderOf, samewise } from "../cli/run.js";

function compare(actual, expected, args = [], files = {}) {
  const cwd = folderOf({ "a.json": actual, "e.yaml": expected, ...files });
  return samewise(["compare", "a.json", "e.yaml", ...args], { cwd });
}

test("every mismatch is printed with its path and digits", () => {
  assert.deepEqual(
    compare('{"a":[{"n":9007199254740993}],"b\\u001b":1}', 'a[0].n: 9007199254740992\n"b\\e": {min: 2}'),
    {
      status: 1,
      stdout: `a[0].n: Expected the number 9007199254740992, got the number 9007199254740993
b\\u001b: Expected at least 2, got 1
2 mismatches
`,
      stderr: "",
    },
  );
});

test("tolerances come from a file, and an unused one is a warning", () => {
  const { status, stdout, stderr } = compare("[10.2]", "[10]", ["--tolerances", "t"], {
    t: '"[*]": {abs: 0.5}\nx: {}',
  });
  assert.deepEqual([status, stdout], [0, "No mismatch\n"]);
  assert.match(stderr, /^warning: The tolerance for "x" was never used/);
});

test("JSON output keeps digits, and exits with 1 on a mismatch too", () => {
  const { status, stdout } = compare("1.10", "null", ["--format", "json"]);
  assert.deepEqual([status, JSON.parse(stdout).ok, stdout.includes('"actual":1.10}')], [1, false, true]);
});

test("a broken file or a malformed expectation is exit 2", () => {
  const outcomes = [compare("[1,]", "1"), compare("1", "1\n---\n2"), compare("1", "min: x")];
  assert.deepEqual(
    outcomes.map(({ status }) => status),
    [2, 2, 2],
  );
  assert.match(outcomes[0].stderr, /^a\.json:1:3: error syntax/);
  assert.match(outcomes[1].stderr, /^e\.yaml:3:1: error syntax: A second YAML document/);
  assert.match(outcomes[2].stderr, /^e\.yaml:1:6: error wrong-type: "min" must be a number/);
});

test.run();
