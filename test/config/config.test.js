import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise, shown } from "../support/core.js";

const read = (text) => samewise.core.config(text, { name: "samewise.yaml" });

test("one glob is a list, and a setting without a value is absent", () => {
  assert.deepEqual(read("include: a\nrules:\noverrides:\n  - {files: b, exclude: c, strict: }").config, {
    include: ["a"],
    overrides: [{ files: ["b"], exclude: ["c"] }],
  });
});

test("an empty file sets nothing", () => {
  for (const text of ["", "# rules:\n", "---\n"]) assert.deepEqual(read(text).config, {}, text);
});

test("each text has its place, under the pointer that it has in the result", () => {
  assert.deepEqual(read("include: 😀\noverrides:\n  - files: [a]").places, {
    "/include/0": { line: 1, column: 10, endLine: 1, endColumn: 11 },
    "/overrides/0/files/0": { line: 3, column: 13, endLine: 3, endColumn: 14 },
  });
});

const MISTAKES = {
  "strict: sure": /^samewise\.yaml:1:9: error wrong-type: /,
  "rule: {}": /:1:1: error unknown-field: .*Did you mean "rules"\?/,
  "rules: {fan-out: warning}": /:1:18: error bad-value: /,
  "rules: {fan-ot: off}": /:1:9: error unknown-field: .*Did you mean "fan-out"\?/,
  "overrides: [{strict: true}]": /:1:13: error missing-field: .*"files"/,
  "overrides: [{files: []}]": /:1:21: error bad-value: /,
  "overrides: [{files: a, overrides: []}]": /:1:24: error unknown-field: /,
  "exclude: ['']": /:1:11: error bad-value: /,
  "- a": /:1:1: error wrong-type: /,
  "strict: true\n---\nstrict: false": /:3:1: error syntax: /,
};

for (const [text, finding] of Object.entries(MISTAKES)) {
  test(`${JSON.stringify(text)} is a mistake at its place, and gives no settings`, () => {
    const result = read(text);
    assert.match(shown(result).join("\n"), finding);
    assert.deepEqual([result.ok, result.config], [false, undefined]);
  });
}

test.run();
