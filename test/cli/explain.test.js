import assert from "node:assert/strict";
import { test } from "uvu";
import { readCodes } from "../../scripts/codes/read.js";
import { samewise } from "./run.js";

test("a code is explained with its reasons and both examples", () => {
  const { status, stdout } = samewise(["explain", "bad-encoding"]);
  assert.equal(status, 0);
  assert.match(stdout, /^bad-encoding \(error\)\n.*\n {2}no-bom +The file is binary.*\nWrong, in .*\nRight, in /s);
});

test("a reason is explained without the others", () => {
  const { stdout } = samewise(["explain", "bad-encoding/utf-32"]);
  assert.deepEqual([stdout.includes("  utf-32  "), stdout.includes("no-bom")], [true, false]);
});

test("without a code, all are listed", () => {
  const listed = [...samewise(["explain"]).stdout.matchAll(/^ {2}(\S+)/gm)].map(([, code]) => code);
  assert.deepEqual(
    listed,
    readCodes().map(({ code }) => code),
  );
});

test("an unknown code or reason is bad usage, with what was meant", () => {
  for (const [typed, meant] of [
    ["fan-uot", "fan-out"],
    ["syntax/coma", "comma"],
  ]) {
    const { status, stderr } = samewise(["explain", typed]);
    assert.deepEqual([status, stderr.includes(`Did you mean "${meant}"?`)], [2, true]);
  }
});

test.run();
