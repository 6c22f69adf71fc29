import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { collidingKeys } from "../support/colliding.js";
import { SEED } from "../support/core.js";
import { loadProbe } from "../support/probe.js";

const probe = await loadProbe("test/base/probe.ts");
const numberFrom = (name, ...texts) => probe[name](...texts.map(probe.__newString));
const textFrom = (name, ...texts) => probe.__getString(numberFrom(name, ...texts));
const holds = (...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns: 2000 });
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });

test("a number is laid out as JavaScript lays it out", () => {
  holds(finite, (number) => textFrom("layOut", number.toExponential()) === String(number));
  const cases = { "1.0": "1", "1e2": "100", "-0.0": "0", 0.000001: "0.000001", "1e-7": "1e-7", "1e21": "1e+21" };
  for (const [digits, expected] of Object.entries(cases)) assert.equal(textFrom("layOut", digits), expected);
});

test("digits beyond a double's are kept", () => {
  assert.equal(textFrom("layOut", "9007199254740993"), "9007199254740993");
});

test("what is no number is not read as one", () => {
  for (const text of ["", "-", ".", "1e", "1e+", "1.2.3", "1x", "0x10"]) {
    assert.equal(textFrom("layOut", text), "not a number");
  }
});

test("numbers compare as doubles do", () => {
  const order = (left, right) => (left < right ? -1 : Number(left > right));
  holds(finite, finite, (a, b) => order(numberFrom("compareNumbers", `${a}`, `${b}`), 0) === order(a, b));
});

test("a double is at most a few units off in its last place", () => {
  holds(finite, (number) => {
    const error = Math.abs(
      Math.min(Math.abs(numberFrom("toDouble", `${number}`)), Number.MAX_VALUE) - Math.abs(number),
    );
    return error <= Math.abs(number) * 2e-15 + Number.MIN_VALUE;
  });
});

test("trimming is JavaScript's, for every character up to U+FFFF", () => {
  for (let code = 0; code <= 0xffff; code++) {
    const text = `${String.fromCharCode(code)}a${String.fromCharCode(code)}`.toWellFormed();
    assert.equal(textFrom("trim", text), text.trim());
  }
});

test("a suggestion is the nearest word, and never a far one", () => {
  assert.equal(textFrom("suggest", "angel", "anchor angle"), "angle");
  assert.equal(textFrom("suggest", "DRAFT", "drafts draft"), "draft");
  assert.equal(textFrom("suggest", "edge_cases", "edgeCases"), "edgeCases");
  assert.equal(textFrom("suggest", "created", "createdAt"), "");
  assert.equal(textFrom("suggest", "to", "id"), "");
});

test("a map holds what a Set holds", () => {
  const words = fc.array(fc.stringMatching(/^[ab]{1,10}$/), { minLength: 1, size: "large" });
  holds(words, (each) => numberFrom("countDistinct", each.join(" ")) === new Set(each).size);
});

test("keys with one hash are still told apart", () => {
  const keys = collidingKeys(3000);
  assert.equal(new Set(keys.map((key) => numberFrom("hash", key))).size, 1);
  assert.equal(numberFrom("countDistinct", [...keys, ...keys].join(" ")), 3000);
});

test.run();
