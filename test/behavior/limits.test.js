// Inputs that are large, or built to be slow, and random damage.
import assert from "node:assert/strict";
import { test } from "uvu";
import { parse } from "yaml";
import { SamewiseError } from "../../build/node.js";
import { PiggyBank } from "../../fixtures/contracts/piggy-bank.js";
import { refusal, SEED, samewise } from "../support/core.js";
import { turnsOf } from "./drive-support.js";
import { mutate, poolOf } from "./mutate.js";
import {
  arithmetic,
  changed,
  chooser,
  compare,
  DEPOSIT,
  input,
  literal,
  PIGGY,
  read,
  SAVINGS,
  savings,
  WITHDRAW,
  withPostconditions,
} from "./support.js";

const { lint, judge } = samewise.behavior;
const FUZZ_COUNT = Number(process.env.MUTATIONS ?? 1500);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const holders = (count, amount) => ({
  balance: { ...Object.fromEntries(times(count, (i) => [`h${i}`, amount])), alice: 150 },
});
const WITHDRAWN = { after: savings("70"), outcome: "success", events: [{ topics: ["withdraw", "alice"], data: "30" }] };

test("bounds take 100,000 members, and list the first 1,000 that break them", () => {
  assert.equal(judge(PIGGY, { ...DEPOSIT, after: holders(100_000, 1) }).verdict, "pass");
  const { verdict, checks, omitted } = judge(PIGGY, { ...DEPOSIT, after: holders(100_000, -1) });
  assert.deepEqual([verdict, checks.filter(({ status }) => status === "fail").length, omitted], ["fail", 1000, 99_000]);
});

test("a failure is listed behind any number of passes", () => {
  const files = withPostconditions(times(3000, (i) => compare("less_than", literal(i), literal(2999))));
  assert.equal(judge(files, DEPOSIT).checks.at(-1).id, "behavior/deposit-adds-the-amount/postcondition/2999");
});

test("a sum inside bounds is worked out once", () => {
  const files = changed("invariants.yaml", ({ invariants }) =>
    Object.assign(invariants[0].predicate, { kind: "less_than", right: { kind: "sum", over: "balances" } }),
  );
  assert.equal(judge(files, { ...DEPOSIT, after: holders(50_000, 1) }).verdict, "pass");
});

test("inputs that each use the next one 30 times are evaluated once", () => {
  const names = times(9, (i) => `n${i}`);
  const args = ({ methods }) => methods[1].args.push(...names.map((name) => ({ ...methods[1].args[1], name })));
  const chain = ({ inputs }) => {
    for (const [i, name] of names.entries()) {
      inputs[name] = i === names.length - 1 ? literal(0) : arithmetic("+", ...Array(30).fill(input(names[i + 1])));
    }
    inputs.amount = arithmetic("+", literal(30), input(names[0]));
  };
  const files = changed(WITHDRAW, chain, changed("methods.yaml", args));
  assert.equal(judge(files, WITHDRAWN, { vector: "withdraw-some" }).verdict, "pass");
});

test("large bounds over a large set are refused, and the next call is judged", () => {
  const files = changed("invariants.yaml", ({ invariants: [bounds] }) => {
    bounds.predicate = { kind: "all_of", predicates: Array(1000).fill(bounds.predicate) };
  });
  const profile = samewise.profile(files);
  assert.equal(refusal(() => profile.judge({ ...DEPOSIT, after: holders(5000, 1) })).code, "limit-exceeded");
  assert.equal(profile.judge(DEPOSIT).verdict, "pass");
});

function withCopies(ruleCount, vectorCount) {
  const ids = times(ruleCount, (i) => `copy-${i}`);
  const listed = changed("methods.yaml", ({ methods }) => methods[1].behaviors.push(...ids));
  const files = changed(
    "behavior.yaml",
    ({ behaviors }) => behaviors.push(...ids.map((id) => ({ ...behaviors[1], id }))),
    listed,
  );
  for (let i = 0; i < vectorCount; i++) {
    files[`vectors/withdraw/copy-${i}.yaml`] = PIGGY[WITHDRAW].replace("withdraw-some", `copy-${i}`);
  }
  return files;
}

test("2,000 vectors are held against 100 rules each", () => {
  assert.deepEqual(lint(withCopies(100, 2000)).diagnostics, []);
});

test("1,000 vectors times 1,000 rules are said to be too many", () => {
  assert.deepEqual(
    lint(withCopies(1000, 1000)).diagnostics.map(({ code, reason }) => [code, reason]),
    [["limit-exceeded", "steps"]],
  );
});

test("a read of 50,000 arguments is only not recorded", () => {
  const wide = changed("methods.yaml", ({ methods }) => {
    const args = times(50_000, (i) => ({ ...methods[2].args[0], name: `a${i}` }));
    methods.push({ ...methods[2], id: "wide", name: "wide", args, behaviors: [] });
  });
  const files = withPostconditions(
    [compare("equal", { ...read("wide"), args: Array(50_000).fill(literal(1)) }, SAVINGS)],
    wide,
  );
  assert.equal(lint(files).ok, true);
  assert.equal(judge(files, DEPOSIT).checks[2].message, "wide(1, 1, 1, 1, 1, 1, ...) was not recorded after the call");
});

test("100,000 unknown references are counted", () => {
  const files = changed("behavior.yaml", ({ behaviors }) =>
    Object.assign(behaviors[0], { invariants: times(100_000, (i) => `i${i}`) }),
  );
  assert.equal(lint(files).omitted, 99_000);
});

test(`${FUZZ_COUNT} damaged profiles and observations never trap, and what lint passes can be judged`, () => {
  const chance = chooser(SEED);
  const data = Object.fromEntries(Object.entries(PIGGY).map(([path, text]) => [path, parse(text)]));
  const texts = Object.fromEntries(Object.entries(data).map(([path, each]) => [path, JSON.stringify(each)]));
  const observations = [
    DEPOSIT,
    { ...DEPOSIT, method: "withdraw", outcome: "failure", failure: "too-little-saved" },
    WITHDRAWN,
  ];
  const member = { kind: "resource_member" };
  const expiry = { kind: "allowance_expiry", from: input("owner"), spender: SAVINGS };
  const expressions = [
    arithmetic("/", SAVINGS, input("amount")),
    { kind: "field", of: SAVINGS, field: "a" },
    expiry,
    { kind: "ledger_sequence" },
    member,
  ];
  const ranged = { kind: "in_range", value: SAVINGS, min: SAVINGS, max: input("amount") };
  const predicates = [
    { kind: "not", predicate: ranged },
    { kind: "any_of", predicates: [ranged, ranged] },
  ];
  const extra = [
    ...["left", "right", "by", "target", "amount", "returns"].flatMap((key) => expressions.map((each) => [key, each])),
    ...["0", "predicate"].flatMap((key) => predicates.map((each) => [key, each])),
    ["binding", { kind: "state_after", resource: "allowance", target: "owner" }],
    ["binding", { kind: "state_after", resource: "balance", target: "amount" }],
  ];
  const pool = poolOf([...Object.values(data), ...observations], extra);
  const verdicts = new Set();
  for (let i = 0; i < FUZZ_COUNT; i++) {
    const path = chance.pick([WITHDRAW, "behavior.yaml", chance.pick(Object.keys(data))]);
    const damaged = structuredClone(data[path]);
    const original = chance.pick(observations);
    const observation = structuredClone(original);
    mutate(damaged, pool, chance);
    if (chance.below(2)) mutate(observation, pool, chance);
    const files = { ...texts, [path]: JSON.stringify(damaged) };
    const { ok } = lint(files);
    try {
      verdicts.add(judge(files, observation, { vector: original === WITHDRAWN ? "withdraw-some" : undefined }).verdict);
    } catch (error) {
      if (!(error instanceof SamewiseError) || error.code !== "bad-request") throw error;
      assert.ok(!ok || !error.message.startsWith("The profile"), error.message);
    }
  }
  assert.equal(verdicts.size, 4);
});

test("a damaged profile is driven or refused, whatever the contract answers", () => {
  const chance = chooser(SEED);
  const data = Object.fromEntries(Object.entries(PIGGY).map(([path, text]) => [path, parse(text)]));
  const pool = poolOf(Object.values(data));
  const answer = () => chance.pick([0, "1", null, "alice", [1], { a: 1 }]);
  const contracts = [
    () => new PiggyBank(),
    () => ({
      reset() {},
      advance() {},
      read: ({ reads }) => ({ values: reads.map(() => (chance.below(50) ? 0 : answer())) }),
      call: () => ({
        outcome: chance.pick(["success", "failure"]),
        returns: answer(),
        events: [{ topics: ["deposit", answer()], data: answer() }],
      }),
    }),
  ];
  let drivenCount = 0;
  for (let i = 0; i < FUZZ_COUNT / 5; i++) {
    const path = chance.pick(Object.keys(data));
    const damaged = structuredClone(data[path]);
    mutate(damaged, pool, chance);
    try {
      const profile = samewise.profile({ ...PIGGY, [path]: JSON.stringify(damaged) });
      Array.from(turnsOf(profile, chance.pick(contracts)(), { seed: i, sequences: 2 }));
      drivenCount++;
    } catch (error) {
      // The piggy bank itself may choke on the arguments of a damaged method.
      if (error instanceof SamewiseError) assert.match(error.message, /^(The profile|A vector) cannot be used/);
      else if (!error.stack.includes("piggy-bank.js")) throw error;
    }
  }
  assert.ok(drivenCount > FUZZ_COUNT / 100);
});

test.run();
