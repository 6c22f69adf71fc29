// Whole runs on mutated suites and replies. FUZZ_RUNS sets how many.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { mutateValue } from "../fuzz/mutate.js";
import { Random } from "../fuzz/random.js";
import { call, SEED } from "../support/core.js";
import { hasOutside } from "../support/outside.js";
import { assertFitsSchema, FACTS, judge, report, review } from "./support.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 2000);
const { cases } = JSON.parse(readFileSync(new URL("../../fixtures/suites/conform.json", import.meta.url), "utf8"));
const optionsOf = (method) => cases.filter((each) => each.method === method).map(({ options }) => options);
const [COMPARISONS, PLANS, ATTEMPTS] = ["conform.compare", "conform.plan", "conform.judge"].map(optionsOf);

/** The result; nothing if the parameters were refused, which is the only error allowed. */
function answer(method, params) {
  try {
    return call(method, params);
  } catch (error) {
    assert.equal(error.code, "bad-request", JSON.stringify({ method, params }));
    return undefined;
  }
}

function mutant(random, seeds) {
  const value = structuredClone(random.pick(seeds));
  for (let edits = random.below(4); edits > 0; edits--) mutateValue(random, value, random.pick(seeds));
  return value;
}

test("a mutated comparison is answered or refused, and is ok only without mismatches", () => {
  const random = new Random(SEED);
  const results = Array.from({ length: RUNS }, () => answer("conform.compare", mutant(random, COMPARISONS)));
  const answered = results.filter(Boolean);
  assert.ok(answered.length > RUNS / 4);
  for (const { ok, mismatches } of answered) assert.equal(ok, mismatches.length === 0);
});

test("whatever can be planned can be judged, reported and read again", async () => {
  const random = new Random(SEED);
  let reported = 0;
  for (let run = 0; run < RUNS; run++) {
    const plan = answer("conform.plan", mutant(random, PLANS));
    if (!plan?.ok) continue;
    const records = plan.cases.map(({ ticket }) => {
      const verdict = answer("conform.judge", { ...mutant(random, ATTEMPTS), ticket });
      return verdict?.record ?? judge(ticket).record;
    });
    const { text, summary } = report(plan.ticket, records, FACTS);
    assert.deepEqual(review(text, { against: text }).summary, summary);
    if (hasOutside) await assertFitsSchema(JSON.parse(text));
    reported++;
  }
  assert.ok(reported > RUNS / 10);
});

test.run();
