import assert from "node:assert/strict";
import { test } from "uvu";
import { shown } from "../support/core.js";
import { loadProbe } from "../support/probe.js";

const probe = await loadProbe("test/yaml/probe.ts");
const ask = (name, text, ...numbers) => JSON.parse(probe.__getString(probe[name](probe.__newString(text), ...numbers)));
const read = (text, start = 0, end = text.length) => ask("readPart", text, start, end);

test("every key and value has its span and its path", () => {
  assert.deepEqual(ask("readSpans", "# c\na: one\n  two # c\n'b' : &x\n- !!str 1\n- [k: v]\nc: |\n  x\n\nd:\n").spans, {
    "": ["a: one\n  two # c\n'b' : &x\n- !!str 1\n- [k: v]\nc: |\n  x\n\nd:"],
    "/a": ["a", "one\n  two"],
    "/b": ["'b'", "- !!str 1\n- [k: v]"],
    "/b/0": ["1"],
    "/b/1": ["[k: v]"],
    "/b/1/0": ["k: v"],
    "/b/1/0/k": ["k", "v"],
    "/c": ["c", "|\n  x"],
    "/d": ["d", ""],
  });
});

test("an alias has its own span, and its items have the anchor's spans under their own paths", () => {
  const { spans } = ask("readSpans", "- &a {b: 0x1}\n- *a");
  assert.deepEqual([spans["/1"], spans["/1/b"]], [["*a"], ["b", "0x1"]]);
});

test("where one document is expected, none and two are errors", () => {
  assert.deepEqual(shown(ask("readSpans", "# c\n")), [
    "1:1: error syntax: There is no YAML value: the text is empty, or only comments",
  ]);
  assert.deepEqual(shown(ask("readSpans", "a: 1\n---\nb: 2")), [
    "3:1: error syntax: A second YAML document starts here, but only one is expected. " +
      'Remove the "---" before it, or split the file',
  ]);
});

test("a part of a source is read alone, and the source stays as it was", () => {
  const source = "---\na: b\n  more: text\n";
  assert.deepEqual(read(source, 4, 9), { value: { a: "b" }, source, diagnostics: [] });
  const unclosed = "---\na: 'b\n c'\n";
  const result = read(unclosed, 4, 10);
  assert.deepEqual([result.value, result.source, result.diagnostics[0].line], [null, unclosed, 2]);
});

test("<< merges: own members win, then earlier objects", () => {
  const { value } = read("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {w: 0, <<: [*a, *b], x: 3}\n- '<<': *a");
  assert.equal(JSON.stringify(value.slice(2)), '[{"w":0,"y":1,"z":2,"x":3},{"<<":{"x":1,"y":1}}]');
  assert.deepEqual(shown(read("<<: 5")), [
    '1:5: error wrong-type: "<<" merges an object or a list of objects, not the number 5',
  ]);
});

test("a comment that touches its # is taken for lost text", () => {
  const { value, diagnostics } = read("a: Fix bug #12 now\nb: #fff\nc: x # note\nd: 'x' #12\n#e\nf:\n- y #3");
  assert.deepEqual(value, { a: "Fix bug", b: null, c: "x", d: "x", f: ["y"] });
  assert.deepEqual(
    diagnostics.map(({ code, path, text, line, column }) => [code, path, text, line, column]),
    [
      ["ignored-content", "/a", "#12 now", 1, 12],
      ["ignored-content", "/b", "#fff", 2, 4],
      ["ignored-content", "/f/0", "#3", 7, 5],
    ],
  );
});

test.run();
