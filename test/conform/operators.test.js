// `$unordered` and `$any_of`, and what a mismatch says where the values alone would puzzle.
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED } from "../support/core.js";
import { compare } from "./support.js";

const told = (actual, expected, tolerances) =>
  compare(actual, expected, { tolerances }).mismatches.map(({ path, message }) => `${path}: ${message}`);
const toldOfTexts = (actual, expected) => compare(actual, expected, { documents: true }).mismatches[0].message;

test("$unordered gives each expectation an item of its own", () => {
  assert.deepEqual(told([2, { a: 1, b: 2 }, 1], { $unordered: [1, 2, { a: 1 }] }), []);
  assert.deepEqual(told([5, 1], { $unordered: [{ min: 1 }, { min: 5 }] }), []);
  assert.deepEqual(told([20.2, 9.9], { $unordered: [10, 20] }, { "[*]": { abs: 0.5 } }), []);
  assert.deepEqual(told([1, 2], { $unordered: [1, 1] }), [
    ": No item is left that fits 1",
    "[1]: Expected nothing, got the number 2",
  ]);
  assert.deepEqual(told([1], { $unordered: [] }), [
    ": Expected 0 items, got 1",
    "[0]: Expected nothing, got the number 1",
  ]);
  assert.deepEqual(told({}, { $unordered: [] }), [": Expected a list, got an object"]);
});

test("$unordered passes exactly if some order does", () => {
  const fitsSomehow = (items, [first, ...rest]) =>
    first === undefined || items.some((item, i) => first.includes(item) && fitsSomehow(items.toSpliced(i, 1), rest));
  const pairs = fc.array(fc.tuple(fc.nat(4), fc.array(fc.nat(4), { minLength: 1, maxLength: 3 })), { maxLength: 6 });
  const property = fc.property(pairs, (given) => {
    const [items, choices] = [given.map(([item]) => item), given.map(([, each]) => each)];
    const $unordered = choices.map((each) => (each.length === 1 ? each[0] : { $any_of: each }));
    return compare(items, { $unordered }).ok === fitsSomehow(items, choices);
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test("$unordered takes long lists", () => {
  const items = Array.from({ length: 20_000 }, (_, id) => ({ id }));
  assert.equal(compare(items.toReversed(), { $unordered: items }).ok, true);
  const subsets = items.slice(0, 1500);
  assert.equal(compare(subsets.map((item) => ({ ...item, more: 1 })).reverse(), { $unordered: subsets }).ok, true);
});

test("$any_of passes if one choice does, which may be absence", () => {
  const expected = { a: { $any_of: [null, { $absent: true }, { min: 5 }] } };
  assert.deepEqual(
    [{}, { a: null }, { a: 7 }].flatMap((actual) => told(actual, expected)),
    [],
  );
  assert.deepEqual(told({ a: "x" }, { a: { $any_of: [1, "y"] } }), ['a: Expected any of [1, "y"], got the text "x"']);
});

test("a malformed operator is refused, even in a choice that is not reached", () => {
  for (const expected of [
    { $any_of: [] },
    { $any_of: 1 },
    { $unordered: {} },
    { $any_of: [1], a: 1 },
    { $any_of: [1, { min: "x" }] },
  ]) {
    assert.throws(() => compare(1, expected), { code: "bad-request" }, JSON.stringify(expected));
  }
  assert.deepEqual(told({ $any_of: 1 }, { $exact: { $any_of: 1 } }), []);
});

test("an unknown operator draws the list of those that there are", () => {
  assert.match(
    told("a", { $regex: "a" })[0],
    /"\$regex" is no operator: those are \$absent, \$exact, \$unordered and \$any_of\. Text also/,
  );
  assert.match(told(1, { $anyOf: [1] })[0], /Did you mean "\$any_of"\?$/);
});

test("texts that print alike are told apart by their code points", () => {
  const advice = (actual, expected) => told(actual, expected)[0].split(". They differ at character ")[1];
  assert.equal(advice("e\u0301", "é"), "1: expected U+00E9, got U+0065");
  assert.equal(advice("éa b", "éa\u00a0b"), "3: expected U+00A0, got U+0020");
  assert.equal(advice("a\u200b", "a"), "2: expected the end, got U+200B");
  assert.equal(advice("\u0430", "\u0435"), "1: expected U+0435, got U+0430");
  assert.equal(advice("cat", "cut"), undefined);
});

test("doubles that print alike are told apart by their difference", () => {
  assert.match(toldOfTexts("0.10000000000000001", "0.1"), /They differ by 1e-17, as doubles do .* tolerance/);
  assert.match(toldOfTexts("9.999999999999999e22", "1e23"), /They differ by 10000000,/);
  assert.equal(toldOfTexts("0.11", "0.1"), "Expected the number 0.1, got the number 0.11");
});

test.run();
