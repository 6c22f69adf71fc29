import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED } from "../support/core.js";
import { loadProbe } from "../support/probe.js";

const { calculate, __newString, __getString } = await loadProbe("test/behavior/i128-probe.ts");
const ours = (left, operator, right) =>
  __getString(calculate(__newString(`${left}`), operator.charCodeAt(0), __newString(`${right}`)));

const fits = (integer) => BigInt.asIntN(128, integer) === integer;
const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0n ? undefined : left / right),
  "?": (left, right) => BigInt(left > right) - BigInt(left < right),
};

function agree(left, right) {
  for (const [operator, operation] of Object.entries(OPERATIONS)) {
    const result = fits(left) && fits(right) ? operation(left, right) : undefined;
    const expected = result !== undefined && fits(result) ? `${result}` : "none";
    assert.equal(ours(left, operator, right), expected, `${left} ${operator} ${right}`);
  }
}

test("every pair of integers at the edges of the words agrees with BigInt", () => {
  const powers = [0n, 1n, 32n, 63n, 64n, 96n, 126n, 127n, 128n].map((bits) => 1n << bits);
  const edges = powers.flatMap((power) => [power - 1n, power, power + 1n]).flatMap((each) => [each, -each]);
  for (const left of edges) for (const right of edges) agree(left, right);
});

test("integers of every width agree with BigInt", () => {
  const bits = fc.bigInt({ min: -(1n << 130n), max: 1n << 130n });
  const integer = fc.tuple(bits, fc.bigInt({ min: 0n, max: 130n })).map(([each, shift]) => each >> shift);
  fc.assert(fc.property(integer, integer, agree), { seed: SEED, numRuns: 5000 });
});

test("products beside the limit agree with BigInt", () => {
  const factor = fc.bigInt({ min: 1n, max: 1n << 100n });
  const near = fc.property(factor, fc.bigInt({ min: -1n, max: 1n }), fc.constantFrom(1n, -1n), (left, step, sign) =>
    agree(left * sign, (1n << 127n) / left + step),
  );
  fc.assert(near, { seed: SEED, numRuns: 1000 });
});

test("only amount syntax is read", () => {
  for (const text of ["", "-", "-0", "+1", "01", "1.0", "1e2", " 1", "9".repeat(39), "9".repeat(41)]) {
    assert.equal(ours(text, "+", 0), "none", text);
  }
});

test.run();
