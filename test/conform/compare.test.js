import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { refusal, SEED, send, shown } from "../support/core.js";
import { compare } from "./support.js";

/** Each argument is JSON, so that its digits are as written. */
function compareTexts(expected, actual, tolerances = "null") {
  const params = `{"expected":${expected},"actual":${actual},"tolerances":${tolerances}}`;
  const { result, error } = JSON.parse(send(`{"method":"conform.compare","params":${params}}`));
  return error ? error.code : result.ok ? "pass" : "fail";
}

const TEXT = '{"output_type":"string","min_length":3}';
const within = (pattern) => `{${JSON.stringify(pattern)}:{"abs":0.5}}`;
const PAGE = ['{"pages":[{"width":10}]}', '{"pages":[{"width":10.2}]}'];

// The places where pdftract's ten runners disagree: expected, actual, verdict, and any tolerances.
// biome-ignore format: a table
const DISAGREEMENTS = [
  ["a dotted key is a path", '{"m.n":1}', '{"m":{"n":1}}', "pass"],
  ["so are an index and a length", '{"m[0]":7,"m.length":1}', '{"m":[7]}', "pass"],
  ["an object's members are compared", '{"valid":true}', '{"valid":false}', "fail"],
  ["extra members are ignored", '{"a":1}', '{"a":1,"b":2}', "pass"],
  ["null passes for no object", '{"valid":true}', "null", "fail"],
  ["nor does a number", '{"valid":true}', "5", "fail"],
  ["unequal numbers are noticed", '{"n":1}', '{"n":2}', "fail"],
  ["a bound that holds passes", '{"min":1}', "5", "pass"],
  ["a fractional bound counts", '{"min":0.7}', "0.1", "fail"],
  ["a range takes a number with a point", '{"min":500,"max":700}', "612.0", "pass"],
  ["text meets output_type and min_length", TEXT, '"hello"', "pass"],
  ["so does wrapped text", TEXT, '{"output_type":"string","value":"hello"}', "pass"],
  ["so does its value", '{"value":{"min_length":3}}', '{"output_type":"string","value":"abc"}', "pass"],
  ["wrapped empty text is too short", TEXT, '{"output_type":"string","value":""}', "fail"],
  ["min_matches is a floor", '{"min_matches":1}', '{"match_count":2,"min_matches":2}', "pass"],
  ["and fails below it", '{"min_matches":1}', '{"match_count":0,"min_matches":1}', "fail"],
  ["a tolerance widens no bound", '{"c":{"min":0.7}}', '{"c":0.6}', "fail", '{"c":{"abs":0.2}}'],
  ["missing is not null", '{"title":null}', "{}", "fail"],
  ["a bound on text fails", '{"min":1}', '"abc"', "fail"],
  ["a misspelt constraint fails", '{"minn":5}', "1", "fail"],
  ["min counts a list's items", '{"min":1}', "[7]", "pass"],
  ["and finds too few", '{"min":1}', "[]", "fail"],
  ["min_length applies to a list", '{"min_length":2}', "[1]", "fail"],
  ["length is in code points", '{"min_length":4}', '"e\\u0301\\ud83d\\ude00"', "fail"],
  ["of which there are three", '{"min_length":3,"max_length":3,"length":3}', '"e\\u0301\\ud83d\\ude00"', "pass"],
  ["contains must be a list", '{"contains":"ba"}', '"ab"', "bad-request"],
  ["1 is 1.0", "1", "1.0", "pass"],
  ["true is not 1", "true", "1", "fail"],
  ["a list is no prefix", "[1,2]", "[1,2,3]", "fail"],
  ["in an object, value is a member", '{"value":3}', '{"value":4}', "fail"],
  ["[*] is any index", ...PAGE, "pass", within("pages[*].width")],
  ["what follows a star counts", ...PAGE, "fail", within("pages[*].height")],
  ["an index in a pattern counts", '{"p[3].w":10}', '{"p":[0,0,0,{"w":10.2}]}', "fail", within("p[0].w")],
  ["a pattern is anchored at its start", '{"item.a.b":10}', '{"item":{"a":{"b":10.2}}}', "fail", within("m.*")],
  ["and matches whole names", '{"a.x_y":10}', '{"a":{"x_y":10.2}}', "fail", within("*.x")],
  ["a pattern covers what lies beneath", '{"bbox[2]":10}', '{"bbox":[0,0,10.2]}', "pass", within("bbox")],
  ["of equal patterns the first wins", '{"a.b":10}', '{"a":{"b":10.2}}', "pass", '{"a.*":{"abs":1},"*.b":{}}'],
  ["even if it is the stricter", '{"a.b":10}', '{"a":{"b":10.2}}', "fail", '{"*.b":{},"a.*":{"abs":1}}'],
  ["a bare number takes a tolerance", "10", "10.2", "pass", within("")],
  ["rel works below zero", '{"value":-100}', "-100.5", "pass", '{"":{"rel":0.01}}'],
  ["and at zero", '{"value":0}', "0", "pass", '{"":{"rel":0.01}}'],
  ["and is no free pass there", '{"value":-100}', "-900", "fail", '{"":{"rel":0.01}}'],
  ["rel is of the mean", "100", "110.4", "pass", '{"":{"rel":0.1}}'],
  ["either of abs and rel is enough", "100", "105", "pass", '{"":{"abs":1,"rel":0.1}}'],
  ["equal numbers pass under abs 0", '{"value":5}', "5", "pass", '{"":{"abs":0}}'],
  ["and under an empty tolerance", '{"value":5}', "5.0", "pass", '{"":{}}'],
  ["value allows a hair", '{"value":1}', "1.0000000001", "pass"],
  ["a number on the bound passes", '{"value":1.0}', "1.1", "pass", '{"":{"abs":0.1}}'],
];

// biome-ignore format: a table
const FURTHER = [
  ["a bare number allows no hair", "1", "1.0000000001", "fail"],
  ["value allows no more than a hair", '{"value":1}', "1.000000002", "fail"],
  ["value is a literal", '{"value":{"min":1}}', "5", "fail"],
  ["integers beyond 2^53 differ", "9007199254740993", "9007199254740992", "fail"],
  ["under value too", '{"value":9007199254740993}', "9007199254740992", "fail"],
  ["and in bounds", '{"min":9007199254740993}', "9007199254740992", "fail"],
  ["and under a tolerance", "9007199254740993", "9007199254740992", "fail", within("")],
  ["large close numbers lie on the bound", "1000000000", "1000000000.1", "pass", '{"":{"abs":0.1}}'],
  ["numbers beyond a double are near", "1e400", "1.001e400", "pass", '{"":{"rel":0.01}}'],
  ["or far", "1e400", "2e400", "fail", '{"":{"rel":0.01}}'],
  ["tiny numbers are not zero", "0", "1e-999999999", "fail", '{"":{"rel":0.5}}'],
  ["minus zero is zero", "-0.0", "0", "pass"],
  ["more steps win", '{"a.b":10}', '{"a":{"b":10.2}}', "fail", '{"a":{"abs":1},"*.*":{}}'],
  ["then fewer wildcards", '{"a.b":10}', '{"a":{"b":10.2}}', "pass", '{"a.*":{},"a.b":{"abs":1}}'],
  ["* is no index", '{"a":[10]}', '{"a":[10.2]}', "fail", within("a.*")],
  ["a dotted member is one name for *", '{"a.pdf":{"w":10}}', '{"a.pdf":{"w":10.2}}', "pass", within("*.w")],
  ["and is found as it is spelled", '{"a.pdf":{"w":10}}', '{"a.pdf":{"w":10.2}}', "pass", within("a.pdf.w")],
  ["a size takes no tolerance", '{"a.length":2}', '{"a":[1]}', "fail", '{"a":{"abs":5}}'],
  ["an object's length is a member", '{"a.length":2}', '{"a":{"length":2.2}}', "pass", within("a")],
  ["a member wins over a path", '{"a.b":1}', '{"a.b":1,"a":{"b":2}}', "pass"],
  ["a member may have any name", '{"a[":1,"":2}', '{"a[":1,"":2}', "pass"],
  ["a member called min may be text", '{"min":"a"}', '{"min":"a"}', "pass"],
  ["a path may start with an index", '{"[1].a":1}', '[0,{"a":1}]', "pass"],
  ["a huge index leads nowhere", '{"a[4294967296]":1}', '{"a":[1]}', "fail"],
  ["{} matches an object", "{}", '{"a":1}', "pass"],
  ["and nothing else", "{}", "[]", "fail"],
  ["text is not normalized", '"\\u00e9"', '"e\\u0301"', "fail"],
  ["text is no number", '"1"', "1", "fail"],
  ["output_type of text is string", '{"output_type":"iterator"}', '"a"', "fail"],
  ["contains needs text", '{"contains":[]}', '["a"]', "fail"],
  ["max is inclusive", '{"max":2}', "2.0", "pass"],
  ["and a ceiling", '{"max":2}', "2.000000000000000000001", "fail"],
  ["$absent passes without the member", '{"a":{"$absent":true},"b.c":{"$absent":true}}', "{}", "pass"],
  ["and fails for a null one", '{"a":{"$absent":true}}', '{"a":null}', "fail"],
  ["and is not passed by junk", '{"a":{"$absent":true}}', "null", "fail"],
  ["$absent false takes any value", '{"a":{"$absent":false}}', '{"a":null}', "pass"],
  ["but not none", '{"a":{"$absent":false}}', "{}", "fail"],
  ["$exact takes its equal", '{"$exact":{"min":"a","":[{"$absent":1}]}}', '{"":[{"$absent":1.0}],"min":"a"}', "pass"],
  ["and no extra member", '{"$exact":[{"a":1}]}', '[{"a":1,"b":2}]', "fail"],
  ["and follows no path", '{"$exact":{"a.b":1}}', '{"a":{"b":1}}', "fail"],
  ["and takes tolerances", '{"$exact":{"a":10}}', '{"a":10.2}', "pass", within("a")],
  ["a directive stands alone", '{"$exact":1,"b":1}', "1", "bad-request"],
  ["$absent is true or false", '{"a":{"$absent":1}}', "{}", "bad-request"],
  ["a malformed bound is refused where nothing is", '{"a":{"min":"1"}}', "{}", "bad-request"],
  ["and past a list's end", '[{"max":null}]', "[]", "bad-request"],
  ["a negative tolerance is refused", "1", "1", "bad-request", '{"a":{"abs":-1}}'],
  ["so is a misspelt one", "1", "1", "bad-request", '{"a":{"abz":1}}'],
  ["and a malformed pattern", "1", "1", "bad-request", within("a[")],
];

for (const [name, expected, actual, verdict, tolerances] of [...DISAGREEMENTS, ...FURTHER]) {
  test(name, () => assert.equal(compareTexts(expected, actual, tolerances), verdict));
}

test("a malformed path is refused", () => {
  for (const key of ["", ".a", "a.", "a..b", "a[", "a[]", "a[-1]", "a[*]", "a[0]b", "a.[0]", "a]", "a[1:2]"]) {
    assert.equal(refusal(() => compare({ a: [1] }, { [key]: 1 })).diagnostics[0].reason, "path", key);
  }
});

test("every mismatch is listed, in the expectation's order", () => {
  const expected = {
    z: [1, 2],
    "m.n": { min: 3 },
    t: { contains: ["a", "x", "y"] },
    gone: 1,
    "z[0].k": 1,
    e: { $exact: {} },
  };
  assert.deepEqual(compare({ e: { x: null }, t: "ab", m: { n: 2 }, z: [1, 3, 4] }, expected).mismatches, [
    { path: "z", message: "Expected 2 items, got 3", expected: [1, 2], actual: [1, 3, 4] },
    { path: "z[1]", message: "Expected the number 2, got the number 3", expected: 2, actual: 3 },
    { path: "m.n", message: "Expected at least 3, got 2", expected: { min: 3 }, actual: 2 },
    { path: "t", message: 'The text does not contain "x", "y"', expected: { contains: ["a", "x", "y"] }, actual: "ab" },
    { path: "gone", message: "Expected the number 1, got nothing", expected: 1 },
    { path: "z[0].k", message: "Expected the number 1, got nothing", expected: 1 },
    { path: "e.x", message: "Expected nothing, got null", expected: { $absent: true }, actual: null },
  ]);
});

test("two long texts are shown where they differ", () => {
  const [{ message }] = compare(`${"é".repeat(500)}b`, `${"é".repeat(500)}a`).mismatches;
  assert.equal(message, `Expected the text ..."${"é".repeat(12)}a", got the text ..."${"é".repeat(12)}b"`);
});

test("mismatches beyond a thousand are counted", () => {
  const { mismatches, omittedMismatches } = compare(Array(1003).fill(0), Array(1003).fill(1));
  assert.deepEqual([mismatches.length, omittedMismatches], [1000, 3]);
});

test("a tolerance that was never used draws a warning, and fails nothing", () => {
  const result = compare({ c: 1, d: 1 }, { c: { min: 0.7 }, d: 1 }, { tolerances: { c: { abs: 0.2 }, d: { abs: 1 } } });
  assert.equal(result.ok, true);
  assert.deepEqual(shown(result), [
    'warn unused-tolerance: The tolerance for "c" was never used. ' +
      'Tolerances apply to bare numbers and "value", not to bounds or sizes',
  ]);
});

test("a million substrings in a long text end in an error, not in a hang", () => {
  const contains = Array(1000).fill("a");
  assert.equal(refusal(() => compare("a".repeat(1 << 20), { contains })).code, "limit-exceeded");
});

test("abs agrees with exact arithmetic at any size", () => {
  const property = fc.property(
    fc.bigInt(-(10n ** 40n), 10n ** 40n),
    fc.bigInt(-2000n, 2000n),
    fc.bigInt(0n, 2000n),
    fc.integer({ min: -500, max: 500 }),
    (base, offset, allowed, power) => {
      for (const abs of [allowed, offset < 0n ? -offset : offset]) {
        const verdict = compareTexts(`${base}e${power}`, `${base + offset}e${power}`, `{"":{"abs":${abs}e${power}}}`);
        assert.equal(verdict, offset <= abs && -offset <= abs ? "pass" : "fail");
      }
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test("contains agrees with includes", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "é"), maxLength });
  const property = fc.property(text(30), text(5), (whole, part) => {
    assert.equal(compare(whole, { contains: [part] }).ok, whole.includes(part));
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test("any value equals itself exactly, and no other", () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (one, other) => {
    assert.equal(compare(one, { $exact: one }).ok, true);
    assert.equal(compare([one, other], { $exact: [one, [other]] }).ok, false);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("a tolerance may have other members, but not in place of abs and rel", () => {
  const verdict = (tolerance) => compareTexts('{"n":1}', '{"n":1.2}', `{"n":${tolerance}}`);
  assert.equal(verdict('{"abs":0.5,"note":"Scans vary"}'), "pass");
  assert.equal(verdict('{"absolute":0.5}'), "bad-request");
  assert.equal(verdict('{"abs":0.1,"rell":0.5}'), "bad-request");
});

test.run();
