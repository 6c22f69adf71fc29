import assert from "node:assert/strict";
import { test } from "uvu";
import { call, shown } from "../support/core.js";
import { applyEdits } from "../support/repairs.js";

const SAFE = true;
const UNSAFE = false;

/** The first finding's repair gives `mended`, and so does `core.fix`, unless it is not safe and was not asked to. */
function expectRepair(name, text, safe, mended) {
  test(`${JSON.stringify(text)} becomes ${JSON.stringify(mended)}`, () => {
    const { repair } = call("data.parse", { name, text }).diagnostics[0];
    assert.deepEqual([applyEdits(text, repair.edits), repair.safe], [mended, safe]);
    assert.equal(call("core.fix", { name, text }).text, safe ? mended : text);
    const { text: forced, diagnostics } = call("core.fix", { name, text, unsafe: true });
    assert.deepEqual([forced, diagnostics], [mended, []]);
  });
}
const json = (...row) => expectRepair("a.json", ...row);
const yaml = (...row) => expectRepair("a.yaml", ...row);

json("[1,]", SAFE, "[1]");
json('{"a": 1,\r\n}', SAFE, '{"a": 1\r\n}');
json('{"a": 1,, "b": 2}', SAFE, '{"a": 1, "b": 2}');
json("[1,, 2]", UNSAFE, "[1, 2]");
json('{"a": "x"\n"b": 2}', SAFE, '{"a": "x",\n"b": 2}');
json("[{}{}]", SAFE, "[{},{}]");
json('["a" "b"]', UNSAFE, '["a", "b"]');
json("{a_1: 1}", SAFE, '{"a_1": 1}');
json(`['it\\'s "so"\\n']`, SAFE, '["it\'s \\"so\\"\\n"]');
json("[“it’s 😀”]", SAFE, '["it’s 😀"]');
json("[True]", SAFE, "[true]");
json("[None]", SAFE, "[null]");
json("[NaN]", UNSAFE, "[null]");
json('{"a": two words }', UNSAFE, '{"a": "two words" }');
json("[\u00a01]", SAFE, "[ 1]");
json("[\u200b1]", SAFE, "[1]");
json('["a\tb"]', SAFE, '["a\\tb"]');
json('["C:\\scans\\new"]', UNSAFE, '["C:\\\\scans\\\\new"]');
json("[1];", SAFE, "[1]");
json("[\n  // one\n  1\n]", UNSAFE, "[\n  1\n]");
json("[1 /* one */, 2]", UNSAFE, "[1, 2]");
json('{"a": [1], "a": [1]}', SAFE, '{"a": [1]}');

yaml("a:\n\t- b: 1\n\t\tc: 2\n", SAFE, "a:\n  - b: 1\n    c: 2\n");
yaml("a:\n    b: 1\n\tc: 2\n", UNSAFE, "a:\n    b: 1\n    c: 2\n");
yaml("a: 1\nb:2\n", SAFE, "a: 1\nb: 2\n");
yaml("a: 1\nb:\u00a02\n", SAFE, "a: 1\nb: 2\n");
yaml("- a\n-b\n", SAFE, "- a\n- b\n");
yaml("- 1\n-2\n", UNSAFE, "- 1\n- 2\n");
yaml("- a\n* b\n", SAFE, "- a\n- b\n");
yaml("a: 1\n// why\n", SAFE, "a: 1\n# why\n");
yaml('a: "x",\nb: 1\n', SAFE, 'a: "x"\nb: 1\n');
yaml('a: "x"# why\n', SAFE, 'a: "x" # why\n');
yaml("owner: @team # ours\n", SAFE, 'owner: "@team" # ours\n');
yaml("a: Note: be brief\n", UNSAFE, 'a: "Note: be brief"\n');
yaml("a: [Draft] Export\n", UNSAFE, 'a: "[Draft] Export"\n');
yaml('a: "Fast" is vague\n', UNSAFE, 'a: "\\"Fast\\" is vague"\n');
yaml("a: *very* fast\n", UNSAFE, 'a: "*very* fast"\n');
yaml("a: &base 1\nb: *bsae\n", UNSAFE, "a: &base 1\nb: *base\n");
yaml('a: "C:\\scans"\n', UNSAFE, 'a: "C:\\\\scans"\n');
yaml("a:\n\u00a0\u00a0b: 1\n\u00a0\u00a0c: 2\n", SAFE, "a:\n  b: 1\n  c: 2\n");
yaml("commit: 12e3456\n", SAFE, 'commit: "12e3456"\n');
yaml("a: 1\nb: 2\na: 1\n", SAFE, "a: 1\nb: 2\n");

for (const [name, text] of [
  ["a.json", '{"a": 1, "a": 2}'],
  ["a.json", "['it's']"],
  ["a.json", '["say "hi" now"]'],
  ["a.json", "[007, 1,]"],
  ["a.json", '{"a": [1'],
  ["a.yaml", "a: 1\n\u00a0b: 2\n"],
  ["a.yaml", "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> topic\n"],
]) {
  test(`nothing mechanical mends ${JSON.stringify(text)}`, () => {
    const result = call("core.fix", { name, text, unsafe: true });
    assert.deepEqual([result.text, result.applied, result.diagnostics.length], [text, [], 1]);
  });
}

test("a Markdown fence goes at both ends", () => {
  assert.equal(call("core.fix", { name: "a.json", text: "```json\n[1]\n```\n" }).text, "[1]\n");
  assert.equal(call("core.fix", { name: "a.yaml", text: "```yaml\na: 1\n```\n" }).text, "a: 1\n");
});

// `core.fix` gives up after 256 rounds, so these pass only if a round mends many.
for (const [name, slip, mended, wrap] of [
  ["a.json", (i) => `{k${i}: 'v',}`, (i) => `{"k${i}": "v"}`, (items) => `[${items.join(",")}]`],
  ["a.yaml", (i) => `k${i}x:v`, (i) => `k${i}x: v`, (items) => `a: 1\n${items.join("\n")}\n`],
  ["a.yaml", (i) => `  * v${i}`, (i) => `  - v${i}`, (items) => `a:\n${items.join("\n")}\n`],
  ["a.yaml", (i) => `- a: "${i}",\n  b: @x`, (i) => `- a: "${i}"\n  b: "@x"`, (items) => `${items.join("\n")}\n`],
]) {
  test(`thousands of slips like ${JSON.stringify(slip(1))} are mended in a few rounds`, () => {
    const text = (write) => wrap(Array.from({ length: 3000 }, (_, i) => write(i)));
    assert.equal(call("core.fix", { name, text: text(slip) }).text, text(mended));
  });
}

test("reading on after a slip does not mend the inside of a text", () => {
  const text = 'a: "x",\nb: |\n  * item\n  k:v\nc: "one\n  * two"\nd:2\n';
  assert.equal(call("core.fix", { name: "a.yaml", text }).text, text.replace('",', '"').replace("d:", "d: "));
});

test("a number is text only if no double holds its exponent", () => {
  const read = (text) => call("data.parse", { format: "yaml", text });
  for (const number of ["1.7976931348623157e308", "5e-324", "0e5"])
    assert.deepEqual(read(number).documents, [Number(number)]);
  for (const text of ["1.8e308", "-1e999", "2e-324", "0e12345"]) {
    assert.deepEqual(read(text).documents, [text]);
    assert.deepEqual(shown(read(text)), [
      `1:1: warn bad-value: No double holds the number ${text}, so it is read as text`,
    ]);
  }
});

test("a conflict is named in JSON, YAML and Markdown, even if half of it is left", () => {
  for (const name of ["a.json", "a.yaml", "intent.md"]) {
    for (const marker of ["<<<<<<< HEAD", ">>>>>>> topic"]) {
      for (let shift = 0; shift < 7; shift++) {
        const [finding] = call("core.fix", { name, text: `[${" ".repeat(shift)}\n${marker}\n]` }).diagnostics;
        assert.deepEqual([finding.severity, finding.reason, finding.line], ["ERROR", "conflict", 2]);
      }
    }
  }
});

test.run();
