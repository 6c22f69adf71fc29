import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { parse } from "yaml";
import { SEED } from "../support/core.js";
import { loadProbe } from "../support/probe.js";
import { LAYOUTS } from "./layouts.js";

const probe = await loadProbe("test/repair/probe.ts");
const change = (request) => JSON.parse(probe.__getString(probe.change(probe.__newString(JSON.stringify(request)))));

const replace = (path, value) => ({ action: "replace", path, value });
const rename = (path, key) => ({ action: "rename", path, key });
const remove = (...path) => ({ action: "remove", path });
const add = (path, key, value, position) => ({ action: "add", path, key, value, position });
const insert = (path, value, position) => ({ action: "insert", path, value, position });
const move = (path, position) => ({ action: "move", path, position });
const STEP = { op: "b", with: { n: 1 } };

// biome-ignore format: a table
const CASES = [
  ["a member follows tabs and CRLF", '{\r\n\t"a": 1\r\n}\r\n', [add([], "b", { c: 2 })], '{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}\r\n'],
  ["minified JSON stays minified", '{"a":[{"x":1}]}', [insert(["a"], STEP)], '{"a":[{"x":1},{"op":"b","with":{"n":1}}]}'],
  ["an item is as wide as its neighbour", '[\n  { "op": "a" }\n]', [insert([], STEP, 0)], '[\n  { "op": "b", "with": { "n": 1 } },\n  { "op": "a" }\n]'],
  ["an empty object opens in a spread one", '{\n    "a": {}\n}', [add(["a"], "b", 1)], '{\n    "a": {\n        "b": 1\n    }\n}'],
  ["and stays on the line in a one-line one", '{ "a": {} }', [add(["a"], "b", 1)], '{ "a": { "b": 1 } }'],
  ["the last member takes its comma along", '{\n  "a": 1,\n  "b": 2\n}', [remove("b")], '{\n  "a": 1\n}'],
  ["several members replace one", '{ "a": { "x": 1 }, "z": 0 }', [remove("a"), add([], "x", 1, 0), add([], "y", 2, 0)], '{ "x": 1, "y": 2, "z": 0 }'],
  ["a block item follows a flush list", "a:\n- op: a # one\n", [insert(["a"], STEP)], "a:\n- op: a # one\n- op: b\n  with:\n    \"n\": 1\n"],
  ["an empty YAML list becomes a block", "x:\n    y: 1\na: []\n", [insert(["a"], { op: "b" })], "x:\n    y: 1\na:\n  - op: b\n"],
  ["a block that loses all is still a list", "a:\n- 1\nb: 2\n", [remove("a", 0)], "a: []\nb: 2\n"],
  ["the key after a dash can go", "- a: 1\n  b: 2\n", [remove(0, "a")], "- b: 2\n"],
  ["a removed member's comment stays", "a: 1 # why\nb: 2\n", [remove("a")], "# why\nb: 2\n"],
  ["a moved item takes its comments", "- x\n# lock\n- a: 1 # late\n- y\n", [move([1], 3)], "- x\n- y\n# lock\n- a: 1 # late\n"],
  ["a comment stays beside its entry in brackets", "a: [\n  1 # one\n]\n", [insert(["a"], 2)], "a: [\n  1, # one\n  2\n]\n"],
  ["text keeps its quotes", "a: 'x'\nb: \"x\"\nc: x\n", ["a", "b", "c"].map((key) => replace([key], "z")), "a: 'z'\nb: \"z\"\nc: z\n"],
  ["text that would be retyped gets quotes", "a: x\nb: x\nc: x\n", [replace(["a"], "1.0"), replace(["b"], "no"), replace(["c"], "a: b")], 'a: "1.0"\nb: "no"\nc: "a: b"\n'],
  ["a bare pair in brackets is replaced in place", "a: [b: 0]\n", [replace(["a", 0], "b:0")], 'a: ["b:0"]\n'],
  ["an empty value gets its space", "a:\nb: 1\n", [replace(["a"], 5)], "a: 5\nb: 1\n"],
  ["a byte-order mark and astral text stay", '\uFEFF{"😀": "😀", "b": 1}', [rename(["b"], "c")], '\uFEFF{"😀": "😀", "c": 1}'],
];
for (const [name, text, changes, expected] of CASES) {
  test(name, () => assert.deepEqual(change({ text, repairs: [changes] }), { made: ["safe"], text: expected }));
}

// biome-ignore format: a table
const VERDICTS = [
  ["a repeated key", "a: 1\nb: 2\n", [[rename(["a"], "b")]], ["refused"]],
  ["one key from two repairs", "a: 1\nb: 2\n", [[rename(["a"], "c")], [rename(["b"], "c")]], ["safe", "refused"]],
  ["a new value under a tag", "a: !!str 1\n", [[replace(["a"], 2)]], ["refused"]],
  ["removing an anchor that is in use", "a: &x 1\nb: *x\n", [[remove("a")]], ["refused"]],
  ["changing what an alias repeats", "a: &x { n: 1 }\nb: *x\n", [[replace(["a", "n"], 2)]], ["unsafe"]],
  ["replacing the alias itself", "a: &x 1\nc: 0\nb: *x\n", [[replace(["b"], 2)]], ["safe"]],
  ["adding to an alias", "a: &x { n: 1 }\nb: *x\n", [[add(["b"], "m", 2)]], ["refused"]],
  ["removing what was merged in", "a: &x { n: 1 }\nb:\n  k: 1\n  <<: *x\n", [[remove("b", "n")]], ["refused"]],
  ["moving an alias above its anchor", "- &x 1\n- 2\n- *x\n", [[move([2], 0)]], ["refused"]],
  ["emptying a block in one round", "a:\n  b: 1 # x\n  c: 2 # y\n", [[remove("a", "b")], [remove("a", "c")]], ["safe", "refused"]],
];
for (const [name, text, repairs, made] of VERDICTS) {
  test(`${name} is ${made.at(-1)}`, () => assert.deepEqual(change({ text, repairs }).made, made));
}

test("UTF-16 keeps its byte order, and even a lone surrogate", () => {
  const [before, after] = ["1", '"é😀"'].map((value) =>
    Buffer.from(`\uFEFF{"\ud800😀": 0,\r\n"a": ${value}}`, "utf16le"),
  );
  for (const order of [(bytes) => bytes, (bytes) => Buffer.from(bytes).swap16()]) {
    const { base64 } = change({ base64: order(before).toString("base64"), repairs: [[replace(["a"], "é😀")]] });
    assert.deepEqual(Buffer.from(base64, "base64"), order(after));
  }
});

const word = fc.constantFrom(
  "a",
  "b",
  "key",
  "1.0",
  "no",
  "null",
  "a: b",
  "x #y",
  "😀",
  "",
  " p",
  "it's",
  "l\nm",
  "[z]",
  "-",
);
const key = fc.constantFrom("a", "b", "c", "d", "e f", "no", "é😀", "x: y");
const { data } = fc.letrec((tie) => ({
  data: fc.oneof({ maxDepth: 3 }, word, fc.constantFrom(0, -5, 1.5, true, null), tie("list"), tie("object")),
  list: fc.array(tie("data"), { maxLength: 4 }),
  object: fc.dictionary(key, tie("data"), { maxKeys: 4, noNullPrototype: true }),
}));

const isCollection = (value) => typeof value === "object" && value !== null;
const pathsIn = (value, path = []) => [
  path,
  ...(isCollection(value) ? Object.keys(value).flatMap((name) => pathsIn(value[name], [...path, name])) : []),
];

/** Changes to the entries of one collection, and what they should make of it. */
function reshuffle(collection, path, choices) {
  const isList = Array.isArray(collection);
  const old = Object.entries(collection);
  const arriving = Array.from({ length: old.length + 1 }, () => []);
  const changes = [];
  const touched = new Map();
  for (const [count, { action, at, to, value }] of choices.entries()) {
    const [index, position, name] = [at % old.length, to % (old.length + 1), `new ${count}`];
    if (action === "arrive") {
      changes.push(isList ? insert(path, value, position) : add(path, name, value, position));
      arriving[position].push([name, value]);
    } else if (old.length > 0 && !touched.has(index)) {
      const own = [...path, old[index][0]];
      if (action === "replace") changes.push(replace(own, value));
      else if (action === "remove") changes.push(remove(...own));
      else changes.push(isList ? move(own, position) : rename(own, name));
      if (action === "shift" && isList) arriving[position].push(old[index]);
      const renamed = action === "shift" && !isList ? [[name, old[index][1]]] : [];
      touched.set(index, action === "replace" ? [[old[index][0], value]] : renamed);
    }
  }
  const entries = arriving.flatMap((added, index) => [
    ...added,
    ...(touched.get(index) ?? old.slice(index, index + 1)),
  ]);
  return { changes, value: isList ? entries.map(([, item]) => item) : Object.fromEntries(entries) };
}

test("any changes, in any layout, give exactly the changed value", () => {
  const action = fc.constantFrom("arrive", "remove", "replace", "shift");
  const choices = fc.array(fc.record({ action, at: fc.nat(), to: fc.nat(), value: data }), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(
    fc.array(data),
    fc.constantFrom(...LAYOUTS),
    fc.nat(),
    choices,
    (items, layout, at, chosen) => {
      const root = structuredClone({ top: { items } });
      const [name, write] = layout;
      const text = write(root.top);
      const valueAt = (path) => path.reduce((value, step) => value[step], root);
      const paths = pathsIn(root.top).filter((path) => isCollection(valueAt(["top", ...path])));
      const path = paths[at % paths.length];
      const { changes, value } = reshuffle(valueAt(["top", ...path]), path, chosen);

      valueAt(["top", ...path].slice(0, -1))[path.at(-1) ?? "top"] = value;
      const mended = change({ name, text, repairs: [changes] });
      const story = `${JSON.stringify(changes)} on\n${text}\ngave\n${mended.text}`;
      const read = name === "a.json" ? JSON.parse(mended.text.replace("\uFEFF", "")) : parse(mended.text);
      assert.equal(JSON.stringify(read), JSON.stringify(root.top), story);

      if (text.includes("\r")) assert.doesNotMatch(mended.text, /[^\r]\n/, story);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 3000 });
});

test.run();
