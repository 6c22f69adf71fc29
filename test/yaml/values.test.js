import assert from "node:assert/strict";
import { test } from "uvu";
import { expectDocuments, expectFindings, expectValue, parse, written } from "./expect.js";

test("block collections nest by indentation", () => {
  expectValue("a:\n- 1\n- b: 2\n  c:\n    - - x\nd:", { a: [1, { b: 2, c: [["x"]] }], d: null });
  expectValue("? a\n: - b\n? c", { a: ["b"], c: null });
});

test("flow collections hold pairs, empty values and a trailing comma", () => {
  expectValue('[a: 1, {b, "c":2, d: }, [],]', [{ a: 1 }, { b: null, c: 2, d: null }, []]);
});

test("a closing bracket may line up with its key", () => expectValue("a: [\n  1,\n]\nb: {\n}", { a: [1], b: {} }));

test("plain text keeps a colon or a hash inside a word", () => {
  expectValue("a: http://x/y#z  # comment\nb: [c:d, e#f]", { a: "http://x/y#z", b: ["c:d", "e#f"] });
});

test("line breaks fold", () => {
  expectValue("a: one \n  two\n\n  three", { a: "one two\nthree" });
  expectValue("'it''s \n  one\n\n two'", "it's one\ntwo");
  expectValue('"one\\ \n two\\\n  three"', "one  twothree");
  expectValue('"one\\\n\n two"', "one\ntwo");
});

test("double quotes take every escape", () => {
  expectValue(
    '"\\0\\a\\b\\t\\n\\v\\f\\r\\e\\ \\"\\/\\\\\\N\\_\\L\\P"',
    '\0\x07\b\t\n\v\f\r\x1b "/\\\x85\xa0\u2028\u2029',
  );
  expectValue('"\\xe9\\u00e9\\U0001F600\\ud83d\\ude00\\ud83d"', "éé😀😀\ufffd");
});

test("block scalars clip, strip and keep", () => {
  expectValue("- |\n a\n\n- |-\n a\n\n- |+\n a\n\n- |2\n    a", ["a\n", "a", "a\n\n", "  a\n"]);
  expectValue(">\n a\n b\n\n c\n  d\n e\n", "a b\nc\n d\ne\n");
});

test("only the core schema's spellings are booleans and null", () => {
  expectValue("[true, True, TRUE, False, null, Null, NULL, ~]", [true, true, true, false, null, null, null, null]);
  const words = [
    "tRUE",
    "yes",
    "off",
    "nil",
    "2026-01-15",
    "1_000",
    "0b1",
    "-0x1",
    "0x",
    "0o8",
    "1e",
    ".",
    "+",
    "1.2.3",
  ];
  expectValue(`[${words.join(", ")}]`, words);
});

test("a number keeps its digits, as valid JSON", () => {
  assert.equal(written("[1.50, 1E+300, -0, 12345678901234567890123]"), "[1.50,1E+300,-0,12345678901234567890123]");
  assert.equal(written("[+1, 007, -00.5, .5, -.5e3, 1., 1.e2, 00]"), "[1,7,-0.5,0.5,-0.5e3,1.0,1.0e2,0]");
});

test("hexadecimal and octal numbers are exact", () => {
  const long = [`0x${"f".repeat(4096)}`, `0o${"7".repeat(4096)}`, `0x1${"0".repeat(300)}`];
  for (const number of ["0x0", "0x1F", "0o17", "0x3B9ACA00", "0x000000000000001", ...long]) {
    assert.equal(written(number), BigInt(number).toString());
  }
});

test("a hexadecimal number of more than 4,096 digits stays text, with a warning", () => {
  const number = `0x${"f".repeat(4097)}`;
  assert.deepEqual(parse(number).documents, [number]);
  expectFindings(number, "1:1: warn bad-value: This number has more than 4096 digits, so it is read as text");
});

test("infinities and NaN are text, with a warning that has their path", () => {
  const { ok, documents, diagnostics } = parse("a: [-.inf, .NaN, -.nan, '.inf']");
  assert.deepEqual([ok, documents], [true, [{ a: ["-.inf", ".NaN", "-.nan", ".inf"] }]]);
  assert.deepEqual(
    diagnostics.map(({ reason, path, column, endColumn }) => [reason, path, column, endColumn]),
    [
      ["not-finite", "/a/0", 5, 10],
      ["not-finite", "/a/1", 12, 16],
    ],
  );
});

test("a key that is no string is written as text", () => {
  assert.equal(
    written("0x1F: a\nTrue: b\n~: c\n: d\n[x,  y]: e"),
    '{"31":"a","true":"b","null":"c","":"d","[x,  y]":"e"}',
  );
  expectValue("&n 1: a\nb: *n", { 1: "a", b: 1 });
});

test("a tag decides the type", () => {
  expectValue("- !!str 1\n- !!int '2'\n- !!float 3\n- ! 4\n- !<tag:yaml.org,2002:bool> 'true'", ["1", 2, 3, "4", true]);
  expectValue("%TAG !y! tag:yaml.org,2002:\n--- !y!str 1", "1");
  expectFindings("!!int 1.5", "1:1: error wrong-type: The tag !!int does not fit the number 1.5");
  expectFindings("!!map [a]", "1:1: error wrong-type: The tag !!map does not fit a list");
});

test("an unknown tag or directive is ignored, with a warning", () => {
  assert.deepEqual(parse("a: !Ref 1").documents, [{ a: "1" }]);
  expectFindings(
    "%FOO bar\n--- !Ref x",
    "1:1: warn ignored-content: The directive %FOO is ignored: YAML has only %YAML and %TAG",
    "2:5: warn ignored-content: The tag !Ref is ignored. If it is part of the text, put the value in quotes",
  );
});

test("an alias names the latest anchor", () => {
  expectValue("[&a {b: [1]}, *a, &a [&a 2], *a]", [{ b: [1] }, { b: [1] }, [2], 2]);
});

test("<< is an ordinary key", () => expectValue("<<: {a: 1}", { "<<": { a: 1 } }));

test("a stream has any number of documents", () => {
  expectDocuments("# nothing\n", []);
  expectDocuments("a\n---\n...\nb\n...\n%YAML 1.1\n--- no", ["a", null, "b", "no"]);
  expectDocuments("a\n\ufeff---\nb", ["a", "b"]);
});

test("CRLF and CR are line breaks", () => expectValue("a: |\r\n  x\r  y\r\nb: 1", { a: "x\ny\n", b: 1 }));

test.run();
