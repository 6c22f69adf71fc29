import assert from "node:assert/strict";
import { test } from "uvu";
import { tally } from "../../scripts/tally.js";

const uvu = (passed, skipped) => `  Total:     ${passed}\n  Passed:    ${passed}\n  Skipped:   ${skipped}\n`;

test("the figures of uvu, pytest and Maven are read", () => {
  assert.deepEqual(tally(uvu(3, 1), 0), { passed: 3, skipped: 1, isOk: true });
  assert.deepEqual(tally("4 passed, 2 skipped in 1.0s", 0), { passed: 4, skipped: 2, isOk: true });
  assert.deepEqual(tally("Tests run: 5, Failures: 0, Errors: 0, Skipped: 0", 0), { passed: 5, skipped: 0, isOk: true });
});

test("a run without a test fails, even after another has skipped some", () => {
  assert.equal(tally(uvu(0, 2), 0).isOk, true);
  assert.equal(tally(uvu(0, 0), 0).isOk, false);
});

test("a run that exits with an error, or is killed, fails", () => {
  assert.equal(tally(uvu(3, 0), 1).isOk, false);
  assert.equal(tally(uvu(3, 0), null).isOk, false);
});

test.run();
