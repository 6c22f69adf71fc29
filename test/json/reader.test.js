import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED, samewise, send, shown } from "../support/core.js";

const parse = (text) => samewise.data.parse(text, { format: "json" });

function expectError(text, expected) {
  test(`${JSON.stringify(text)} is refused`, () => assert.deepEqual(shown(parse(text)), [expected]));
}

expectError("", "1:1: error syntax: There is no JSON value: the text is empty");
expectError("[1,]", '1:3: error syntax: Remove the comma before "]": JSON allows no trailing comma');
expectError('{"a":1,\n}', '1:7: error syntax: Remove the comma before "}": JSON allows no trailing comma');
expectError("[1 2]", "1:4: error syntax: A comma is missing before this");
expectError('{"a":1\n"b":2}', "2:1: error syntax: A comma is missing before this");
expectError("{a:1}", '1:2: error syntax: Put the key "a" in double quotes');
expectError("{'a':1}", "1:2: error syntax: Use double quotes: JSON has no single ones");
expectError("[“a”]", '1:2: error syntax: Replace the curly quote “ with a straight "');
expectError("// note\n{}", "1:1: error syntax: Remove this comment: JSON has none");
expectError("[True]", '1:2: error syntax: Write "True" in lower case');
expectError("[None]", "1:2: error syntax: JSON has no None. Write null");
expectError('["😀", oops]', '1:7: error syntax: Put "oops" in double quotes if it is text');
expectError('{"a" 1}', '1:6: error syntax: Expected ":" after the key, not "1"');
expectError("[1}", '1:3: error syntax: Expected "," or "]", not "}"');
expectError('{"a":', "1:6: error syntax: The text ends where a value should follow");
expectError("{} {}", '1:4: error syntax: Remove "{" and what follows: the JSON value has ended');
expectError("007", "1:1: error syntax: A number cannot start with 0. Remove the zero, or put the digits in quotes");
expectError("[1.]", "1:2: error syntax: This number lacks a digit at its end");
expectError(
  '"a\nb"',
  '1:1: error syntax: This string is not closed on its line. Add the ", or write a line break as \\n',
);
expectError('"a\tb"', "1:3: error syntax: Write this control character as \\u0009");
expectError('"C:\\Users"', "1:4: error syntax: This is no JSON escape. Write a backslash itself as \\\\");
expectError('"\\u12"', "1:2: error syntax: \\u needs four hexadecimal digits");
expectError(
  "[\u00a01]",
  "1:2: error syntax: Remove the invisible character U+00A0: JSON allows only spaces, tabs and line breaks here",
);

test("a repeated key names its first place, however it is escaped and however large the object", () => {
  for (const count of [0, 100]) {
    const others = Array.from({ length: count }, (_, i) => `"k${i}":0,`).join("");
    const [{ code, line, firstLine, firstColumn }] = parse(`{"a":1,${others}\n"\\u0061":2}`).diagnostics;
    assert.deepEqual([code, line, firstLine, firstColumn], ["duplicate-key", 2, 1, 2]);
  }
});

test("numbers keep their digits", () => {
  const text = "[1.0,1E2,-0,0.30000000000000004,170141183460469231731687303715884105727]";
  assert.ok(send(JSON.stringify({ method: "data.parse", params: { text, format: "json" } })).includes(`[${text}]`));
});

test("lone surrogates become U+FFFD, and pairs survive", () => {
  assert.deepEqual(parse('"\\ud800a\\udc00\\ud83d\\ud83d\\ude00"').documents, ["\ufffda\ufffd\ufffd😀"]);
});

/** What JSON.parse gives, with the core's edges: well-formed text, and big integers as numbers again. */
const comparable = (value) =>
  JSON.stringify(value, (_, item) => (typeof item === "bigint" ? Number(item) : item)).replace(
    /(?<!\\)((?:\\\\)*)\\ud[89a-f]../g,
    "$1\ufffd",
  );

function agrees(text) {
  const result = parse(text);
  let expected;
  try {
    expected = JSON.parse(text);
  } catch {
    assert.equal(result.diagnostics.at(-1)?.code, "syntax");
    return;
  }
  if (result.diagnostics.every(({ code }) => code === "duplicate-key") && !result.ok) return;
  assert.equal(comparable(result.documents), comparable([expected]));
}

const documents = fc
  .tuple(fc.jsonValue({ stringUnit: "binary", maxDepth: 4 }), fc.constantFrom(0, 1, "\t"))
  .map(([value, indent]) => JSON.stringify(value, null, indent));

test("what JSON.parse reads, the core reads alike", () => {
  fc.assert(fc.property(documents, agrees), { seed: SEED, numRuns: 3000 });
});

test("a damaged document is refused exactly when JSON.parse refuses it", () => {
  const piece = fc.constantFrom(...'{}[]",:\\/-+.eE0123 \n\t\0untrfé'.split(""), "", "\\u00", "\\ud83d");
  const damaged = fc.tuple(documents, fc.nat(), fc.nat(2), piece).map(([text, place, removed, inserted]) => {
    const points = [...text];
    points.splice(place % (points.length + 1), removed, inserted);
    return points.join("");
  });
  fc.assert(fc.property(damaged, agrees), { seed: SEED, numRuns: 15_000 });
});

test.run();
