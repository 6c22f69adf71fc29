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

test("whatever can be varied is shrunk in the end, to findings that are a suite, whatever the answers are", () => {
  const random = new Random(SEED);
  const seeds = optionsOf("conform.vary").map(({ suites: [text] }) => call("data.parse", { text }).documents[0]);
  const values = COMPARISONS.map(({ actual }) => actual);
  const attemptOf = (implementation) =>
    random.below(20) === 0
      ? { implementation, fault: "No" }
      : { implementation, reply: { result: random.pick(values.slice(0, 3)) } };
  let saved = 0;
  for (let run = 0; run < RUNS / 50; run++) {
    const suites = [JSON.stringify(mutant(random, seeds))];
    let tally;
    for (const { ticket } of answer("conform.vary", { suites, count: 3, seed: run })?.variants ?? []) {
      let step = call("conform.probe", { ticket, tally });
      while (step.ask) {
        const params = { ticket: step.ticket, attempts: ["x", "y", "z"].map(attemptOf), tally };
        answer("conform.probe", { ...params, ticket: JSON.stringify(mutant(random, [JSON.parse(step.ticket)])) });
        step = call("conform.probe", params);
      }
      tally = step.tally ?? tally;
    }
    if (!tally) continue;
    answer("conform.findings", { tally: JSON.stringify(mutant(random, [JSON.parse(tally)])) });
    assert.deepEqual(
      call("conform.plan", { suites: [call("conform.findings", { tally }).suite] }).diagnostics.filter(
        ({ severity }) => severity === "ERROR",
      ),
      [],
    );
    saved++;
  }
  assert.ok(saved > RUNS / 500);
});

test.run();
