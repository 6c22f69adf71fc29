// SEP-41's own rules, on a simulated token and on a real one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { SEED, samewise } from "../support/core.js";
import { withOutside } from "../support/outside.js";
import { faults, fixturePath, readSep41 } from "./support.js";
import { simulate } from "./token.js";

const outside = withOutside(test);

outside("an honest token draws no fail or error in 10,000 calls, which exercise every rule", () => {
  const profile = samewise.profile(readSep41());
  const exercised = new Set();
  for (const observation of simulate(SEED, 10_000)) {
    const result = profile.judge(observation);
    assert.deepEqual(
      faults(result).filter((fault) => !fault.startsWith("warn ")),
      [],
      JSON.stringify(observation, (_, each) => (typeof each === "bigint" ? `${each}` : each)),
    );
    for (const { id, status } of result.rules) if (status === "pass") exercised.add(id);
  }
  assert.equal(exercised.size, 15);
});

const CAUGHT_BY = {
  "a hidden fee": "behavior/transfer-moves-exact-amount/postcondition/1",
  "an overdraft": "behavior/transfer-insufficient-balance-fails/outcome",
  "a missing event": "event/transfer/count",
  "a lying event": "event/transfer/0/data/amount",
  "an unspent allowance": "behavior/transfer-from-consumes-exact-amount/postcondition/2",
  "an expired allowance honoured": "behavior/transfer-from-with-expired-allowance-fails/outcome",
  "a missing signature": "authorization/transfer-requires-holder-authorization",
  "state changed by a failed call": "invariant/failed-operation-does-not-mutate-state/0",
};

for (const [fault, checkId] of Object.entries(CAUGHT_BY)) {
  outside(`${fault} is caught`, () => {
    const profile = samewise.profile(readSep41());
    for (const observation of simulate(SEED, 10_000, fault)) {
      const { verdict, checks } = profile.judge(observation);
      if (checks.some(({ id, status }) => id === checkId && status === "fail")) return assert.equal(verdict, "fail");
    }
    assert.fail(`${checkId} never failed`);
  });
}

outside("the Stellar Asset Contract fails only a transfer to oneself", () => {
  const profile = samewise.profile(readSep41());
  const lines = readFileSync(fixturePath("soroban/recording.jsonl"), "utf8").trimEnd().split("\n");
  const results = lines.map((line) => profile.judge(line));
  const linesOf = (verdict) => results.flatMap((result, i) => (result.verdict === verdict ? [i + 1] : []));
  assert.equal(linesOf("pass").length, 22);
  assert.deepEqual(linesOf("unexercised"), [2, 3, 10, 14, 17, 18, 21, 25, 26]);
  assert.deepEqual([linesOf("fail"), linesOf("error")], [[8], []]);
  assert.deepEqual(faults(results[7]), [
    "fail behavior/transfer-moves-exact-amount/postcondition/0: balance(alice) should fall by 100, but stayed at 750",
    "fail behavior/transfer-moves-exact-amount/postcondition/1: balance(alice) should rise by 100, but stayed at 750",
  ]);
});

outside("SEP-41's rules let a negative transfer pass", () => {
  const { verdict } = samewise.behavior.judge(readSep41(), {
    method: "transfer",
    inputs: { from: "alice", to: "bob", amount: -5 },
    signers: ["alice"],
    before: { balance: { alice: 10, bob: 10 } },
    after: { balance: { alice: 15, bob: 5 } },
    outcome: "success",
    events: [{ topics: ["transfer", "alice", "bob"], data: -5 }],
  });
  assert.equal(verdict, "pass");
});

test.run();
