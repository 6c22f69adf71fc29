// The token profile, and what driving by it finds.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { readProfile } from "../../build/node.js";
import { Token } from "../../fixtures/contracts/token.js";
import { SEED, samewise } from "../support/core.js";
import { outsidePath, withOutside } from "../support/outside.js";
import { asked, driven, turnsOf } from "./drive-support.js";
import { FAULTY_TOKENS } from "./faults.js";
import { faults, fixturePath, without } from "./support.js";

const PROFILES = fixturePath("../profiles");
const RULES_ALONE = without("vectors/", readProfile("token"));
const I128_MAX = 2n ** 127n - 1n;

test("it lints without a finding", () => {
  assert.deepEqual(samewise.behavior.lint("token"), { ok: true, diagnostics: [] });
});

test("the index, by which Java finds it, lists exactly its files", () => {
  const paths = readdirSync(PROFILES, { recursive: true }).filter((path) => statSync(join(PROFILES, path)).isFile());
  const files = paths.map((path) => path.replaceAll("\\", "/")).filter((path) => path !== "index.txt");
  assert.deepEqual(readFileSync(join(PROFILES, "index.txt"), "utf8").trimEnd().split(/\r?\n/), files.sort());
});

test("every call has exactly one right outcome", () => {
  const profile = samewise.profile("token");
  const contract = new Token();
  const actors = ["alice", "bob"];
  const state = () => ({
    balance: Object.fromEntries(actors.map((id) => [id, contract.balance(id)])),
    allowance: { alice: Object.fromEntries(actors.map((id) => [id, contract.allowance("alice", id)])) },
  });
  const choices = (names) =>
    names.reduce(
      (all, name) => {
        const values = { from: ["alice"], amount: [-1n, 0n, 5n, 6n, 9n], live_until_ledger: [9, 10] }[name] ?? actors;
        return all.flatMap((inputs) => values.map((value) => ({ ...inputs, [name]: value })));
      },
      [{}],
    );
  const methods = {
    transfer: ["from", "to", "amount"],
    transfer_from: ["spender", "from", "to", "amount"],
    approve: ["from", "spender", "amount", "live_until_ledger"],
    burn: ["from", "amount"],
    burn_from: ["spender", "from", "amount"],
  };
  for (const [method, names] of Object.entries(methods)) {
    for (const inputs of choices(names)) {
      for (const [signer, last] of [
        ["alice", 10],
        ["bob", 10],
        ["bob", 9],
      ]) {
        const allowances = [{ from: "alice", spender: "bob", amount: 5, live_until_ledger: last }];
        contract.reset({ ledger: 10, balances: { alice: 8 }, allowances });
        const call = {
          method,
          inputs,
          signers: [signer],
          ledger: 10,
          expiries: { alice: { bob: last } },
          before: state(),
        };
        const result = contract.call({
          name: method,
          args: Object.values(inputs).map((value) => ({ value })),
          signers: [signer],
        });
        const honest = { ...call, ...result, after: state() };
        const opposite = {
          ...honest,
          outcome: result.outcome === "success" ? "failure" : "success",
          after: call.before,
          events: [],
        };
        const verdicts = [honest, opposite].map((observation) => profile.judge(observation).verdict);
        assert.deepEqual(verdicts, ["pass", "fail"], `${method} ${Object.values(inputs)} by ${signer} until ${last}`);
      }
    }
  }
});

test("a transfer that the recipient has no room for must be refused", () => {
  const before = { balance: { alice: 1, bob: I128_MAX } };
  const call = { method: "transfer", inputs: { from: "alice", to: "bob", amount: 1 }, signers: ["alice"], before };
  assert.equal(
    samewise.behavior.judge("token", { ...call, after: before, outcome: "failure", events: [] }).verdict,
    "pass",
  );
});

test("the recording of the Stellar Asset Contract passes whole", () => {
  const profile = samewise.profile("token");
  const lines = readFileSync(fixturePath("soroban/recording.jsonl"), "utf8").trimEnd().split("\n");
  const results = lines.map((line) => profile.judge(line));
  assert.deepEqual(results.flatMap(faults), []);
  assert.deepEqual(new Set(results.map(({ verdict }) => verdict)), new Set(["pass"]));
});

test("an honest token passes, and every rule is exercised", async () => {
  const { ok, amiss, rules, message } = await driven("token", new Token(), { seed: SEED, sequences: 100 });
  assert.deepEqual([ok, message, amiss.filter((each) => !each.startsWith("skip sequences/"))], [true, "", []]);
  assert.deepEqual(
    rules.filter(({ exercised, broken }) => exercised === 0 || broken > 0),
    [],
  );
});

test("sequences try the edges", () => {
  const calls = asked("contract.call", RULES_ALONE, new Token(), { sequences: 20 }).filter(
    ({ name }) => name === "transfer",
  );
  const amounts = calls.map(({ args }) => BigInt(args[2].value));
  for (const edge of [-1n, 0n, 1n]) assert.ok(amounts.includes(edge), `${edge}`);
  assert.ok(amounts.some((amount) => amount >= 2n ** 64n));
  assert.ok(calls.some(({ args }) => args[0].value === args[1].value));
  assert.ok(calls.some(({ signers }) => signers.length === 0));
  assert.ok(calls.some(({ args, signers }) => signers.length > 0 && !signers.includes(args[0].value)));
});

const sequencesAlone = samewise.profile(RULES_ALONE);

function firstFailure(contract, seed) {
  for (const { turn } of turnsOf(sequencesAlone, contract, { seed })) {
    const failure = turn.records.map(JSON.parse).find(({ status }) => status === "fail");
    if (failure) return failure;
  }
  assert.fail("Nothing failed");
}

for (const [fault, make] of FAULTY_TOKENS) {
  test(`sequences alone find, in at most six steps, that ${fault}`, () => {
    const { steps, story } = firstFailure(make(), 1);
    assert.ok(steps.length <= 6, story.join("\n"));
  });
}

test("a story has one actor in two parts only if the failure needs that", () => {
  const actorsOfStories = (fault) =>
    [1, 2, 3, 4].map((seed) => {
      const { inputs } = firstFailure(new Map(FAULTY_TOKENS).get(fault)(), seed).steps[0];
      return new Set([inputs.spender, inputs.from]).size;
    });
  assert.deepEqual(actorsOfStories("burn_from renews the allowance"), [2, 2, 2, 2]);
  assert.deepEqual(actorsOfStories("the holder needs no allowance to burn_from"), [1, 1, 1, 1]);
});

withOutside(test)("an honest token passes the 20 vectors of Estamora's SEP-41", async () => {
  const { amiss, results } = await driven(outsidePath("estamora-spec/profiles/sep-41/1.0"), new Token(), {
    sequences: 0,
  });
  assert.deepEqual(amiss, []);
  assert.equal([...results.keys()].filter((id) => !id.startsWith("interface/")).length, 20);
});

test.run();
