// Driving by any profile, and adapters that misbehave.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import { readProfile, SkipCase } from "../../build/node.js";
import { PiggyBank } from "../../fixtures/contracts/piggy-bank.js";
import { Token } from "../../fixtures/contracts/token.js";
import { refusal, samewise } from "../support/core.js";
import { asked, driven, turnsOf } from "./drive-support.js";
import {
  arithmetic,
  BALANCE,
  changed,
  compare,
  edited,
  fixturePath,
  input,
  literal,
  PIGGY,
  read,
  SAVINGS,
  without,
} from "./support.js";

const FEW = { sequences: 20 };
const bank = (overrides) => Object.assign(new PiggyBank(), overrides);
const honest = PiggyBank.prototype;
const method = (name, ...args) => ({ name, args, returns: name === "balance" ? "i128" : "void" });
const METHODS = [
  method("deposit", "address", "i128"),
  method("withdraw", "address", "i128"),
  method("balance", "address"),
];
const described = (methods) => bank({ describe: () => ({ methods }) });
const skip = () => {
  throw new SkipCase("Not here");
};

/** It refuses to be emptied of more than 100. */
const stingy = () =>
  bank({
    call(call) {
      const [owner, amount] = call.args.map(({ value }) => value);
      const isAll = call.name === "withdraw" && BigInt(amount) === this.balance(owner) && BigInt(amount) > 100n;
      return isAll ? { outcome: "failure", events: [] } : honest.call.call(this, call);
    },
  });

test("an honest piggy bank passes", async () => {
  const { ok, amiss, rules } = await driven(PIGGY, described(METHODS), FEW);
  assert.deepEqual([ok, amiss], [true, []]);
  assert.ok(rules.every(({ exercised }) => exercised > 1));
});

test("a seed makes the calls that it makes on the other hosts, and another seed makes others", () => {
  const transcript = (seed) =>
    asked("contract.call", PIGGY, new PiggyBank(), { seed, sequences: 3 }).map(({ name, args, signers }) =>
      [name, ...args.map(({ value }) => value), "by", ...signers].join(" "),
    );
  const expected = readFileSync(fixturePath("contracts/piggy-bank-calls.txt"), "utf8").trimEnd().split(/\r?\n/);
  assert.deepEqual(transcript(7), expected);
  assert.notDeepEqual(transcript(8), expected);
});

test("a failure is shrunk, and told as a story", async () => {
  const { ok, message, results } = await driven(PIGGY, stingy(), FEW);
  const { start, steps, story, seed } = results.get("sequences/withdraw/withdrawal-takes-the-amount");
  const [[owner, amount]] = Object.entries(start.balances);
  assert.deepEqual([ok, seed, Number(amount) <= 200], [false, 1, true]);
  assert.deepEqual(steps, [{ method: "withdraw", inputs: { owner, amount }, signers: [owner] }]);
  assert.deepEqual(story, [
    "At ledger 1000:",
    `  ${owner} holds ${amount}`,
    `1. withdraw(owner: ${owner}, amount: ${amount}), signed by ${owner}, is refused`,
    "The check behavior/withdrawal-takes-the-amount/outcome broke",
    "Seed 1 repeats this",
  ]);
  assert.match(message, /^sequences\/withdraw\/withdrawal-takes-the-amount: the call should succeed.*\n {4}At ledger/);
});

test("a known failure holds for any seed, hides no other, and must be removed once it passes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "samewise-drive-"));
  const options = { ...FEW, knownFailures: join(folder, "known.txt"), report: join(folder, "report.json") };
  try {
    writeFileSync(options.knownFailures, "sequences/withdraw/withdrawal-takes-the-amount\n");
    for (const seed of [1, 2]) assert.equal((await driven(PIGGY, stingy(), { ...options, seed })).ok, true);
    assert.equal(samewise.conform.review(readFileSync(options.report)).summary.known_failures, 1);
    assert.equal(
      (
        await driven(
          PIGGY,
          Object.assign(stingy(), {
            advance() {
              this.savings.clear();
            },
          }),
          options,
        )
      ).ok,
      false,
    );
    assert.match(
      (await driven(PIGGY, new PiggyBank(), options)).message,
      /It passes, but is listed as a known failure/,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("the interface is checked", async () => {
  const reasonFor = async (first) =>
    (await driven(PIGGY, described([...first, ...METHODS.slice(1)]), { sequences: 0 })).results.get("interface/deposit")
      .reason;
  assert.equal(await reasonFor([method("deposit", "val", "I128")]), undefined);
  assert.equal(await reasonFor([]), "The contract has no method deposit");
  assert.equal(
    await reasonFor([method("deposit", "address", "u64")]),
    "The method should be deposit(address, i128) -> void, but is deposit(address, u64) -> void",
  );
});

test("a skipped vector is no pass, and a run that judged nothing is not ok", async () => {
  const { ok, summary, message, results } = await driven(PIGGY, Object.assign(described(METHODS), { reset: skip }));
  assert.deepEqual([ok, summary.passed, message], [false, METHODS.length, "No call was judged\n"]);
  assert.deepEqual(results.get("deposit-some"), {
    id: "deposit-some",
    status: "skip",
    reason: "The adapter skipped contract.reset: Not here",
  });
});

test("sequences do without what the adapter skips, and say so", async () => {
  const unfunded = bank({
    advance: skip,
    reset(start) {
      if (Object.keys(start.balances).length > 0) skip();
      honest.reset.call(this, start);
    },
  });
  const { ok, results } = await driven(PIGGY, unfunded, FEW);
  assert.deepEqual([ok, results.get("sequences/withdraw/withdrawal-takes-the-amount").status], [true, "pass"]);
  assert.deepEqual(results.get("sequences/contract.reset").warnings, ["The adapter skipped contract.reset: Not here"]);
  assert.equal(results.get("sequences/contract.advance").status, "skip");
});

test("a crash costs one sequence", async () => {
  let count = 0;
  const flaky = bank({
    call(call) {
      if (++count === 50) throw new RangeError("Once");
      return honest.call.call(this, call);
    },
  });
  const { summary, results } = await driven(PIGGY, flaky, FEW);
  const [broken] = [...results.values()].filter(({ status }) => status === "error");
  assert.deepEqual([summary.errors, summary.failed, broken.error], [1, 0, "The implementation threw RangeError: Once"]);
  assert.match(broken.story.at(-2), /gets no answer$/);
  assert.ok(count > 300);
});

test("an adapter that keeps failing is given up", async () => {
  const { message } = await driven(PIGGY, bank({ reset: () => null.x }));
  assert.match(message, /failed 8 times in a row, so the run was given up\nNo call was judged\n$/);
});

const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
const MISBEHAVIOURS = [
  [{ read: () => ({ values: [] }) }, "The result of contract.read has 0 values for 1 read"],
  [{ read: () => ({ values: ["many"] }) }, "balance(alice) should be of the type i128, but is many"],
  [{ read: () => ({ values: [nested(40)] }) }, "The result of contract.read is nested more than 32 levels deep"],
  [{ read: () => ({ values: [0] }) }, "balance(alice) should be 100 at the start, but is 0"],
  [
    { call: () => ({ outcome: "success" }) },
    'The result of contract.call is malformed at /events: The field "events" is missing',
  ],
  [
    { call: () => ({ outcome: "failure", events: [], failure: "moody" }) },
    "the call should succeed, since no rule refuses it, but was refused",
  ],
  [
    { call: () => ({ outcome: "failure", events: [], failure: "not-signed" }) },
    "the call should be refused with not-signed only when a signature is missing, but none was",
  ],
  [
    {
      call(call) {
        return { ...honest.call.call(this, call), returns: 1 };
      },
    },
    "the call should return a value of the type void, but returned 1",
  ],
];
for (const [overrides, message] of MISBEHAVIOURS) {
  test(message, async () => {
    const { reason, error } = (await driven(PIGGY, bank(overrides), { sequences: 0 })).results.get("deposit-some");
    assert.equal(reason ?? error, message);
  });
}

test("a refusal that no rule covers must still leave no trace", async () => {
  const reasonWith = async (trace) => {
    const tracing = bank({
      call(call) {
        const result = honest.call.call(this, call);
        const isUnsigned = call.name === "deposit" && call.signers.length === 0 && BigInt(call.args[1].value) >= 0n;
        if (isUnsigned) trace(result, this.savings);
        return result;
      },
    });
    const lax = changed("invariants.yaml", ({ invariants }) =>
      Object.assign(invariants[1].scope, { methods: ["withdraw"] }),
    );
    return (await driven(lax, tracing, FEW)).results.get("sequences/deposit").reason;
  };
  assert.equal(
    await reasonWith(({ events }) => events.push({ topics: ["tried"] })),
    "the call should emit nothing, but emitted 1 event",
  );
  assert.match(
    await reasonWith((_, savings) => savings.set("dave", 7n)),
    /^balance\(dave\) should not change, since the call was refused/,
  );
});

test("a vector's story ends at the step that broke, and tells the adapter's reason", async () => {
  const storyOf = async (overrides, id) =>
    (await driven("token", Object.assign(new Token(), overrides), { sequences: 0 })).results.get(id).story;
  assert.equal((await storyOf({ advance() {} }, "burn-from-too-late")).at(-1), "1. The ledger advances by 1, to 1051");
  const paused = { call: () => ({ outcome: "failure", events: [], failure: "error 13" }) };
  assert.match((await storyOf(paused, "burn-some")).at(-2), /, is refused \(error 13\)$/);
});

test("an edge inside arithmetic is found, from either side", () => {
  const capped = changed("behavior.yaml", ({ behaviors }) => {
    behaviors[0].preconditions = [
      compare("less_or_equal", arithmetic("+", SAVINGS, input("amount")), literal("987654321987")),
    ];
  });
  const totals = [];
  const watched = bank({
    call(call) {
      if (call.name === "deposit")
        totals.push(this.balance(call.args[0].value) + BigInt(call.args[1].value) - 987654321987n);
      return honest.call.call(this, call);
    },
  });
  asked("contract.call", capped, watched, FEW);
  for (const gap of [-1n, 0n, 1n]) assert.ok(totals.includes(gap), `${gap}`);
});

test("a read that a rule mentions is made, whatever its arguments", async () => {
  const priced = changed(
    "behavior.yaml",
    ({ behaviors }) => behaviors[0].postconditions.push(compare("equal", read("fee", input("amount")), literal(0))),
    changed("methods.yaml", ({ methods }) =>
      methods.push({ ...methods[2], id: "fee", name: "fee", args: [methods[0].args[1]], behaviors: [] }),
    ),
  );
  const charging = bank({
    read({ reads }) {
      return {
        values: reads.map(({ name, args: [{ value }] }) =>
          name === "fee" ? BigInt(value) / 1000n : this.balance(value),
        ),
      };
    },
    call(call) {
      return call.name === "fee"
        ? { outcome: "success", returns: BigInt(call.args[0].value) / 1000n, events: [] }
        : honest.call.call(this, call);
    },
  });
  const { amiss, results } = await driven(priced, charging, FEW);
  assert.deepEqual(amiss, ["skip interface/contract.describe", "fail sequences/deposit/deposit-adds-the-amount"]);
  assert.equal(results.get("sequences/deposit/deposit-adds-the-amount").reason, "fee(1000) should be 0, but is 1");
});

test("arguments of every type but a custom one are generated", async () => {
  const prim = (name, more) => ({ kind: "prim", name, ...more });
  const taking = (...types) =>
    changed("methods.yaml", ({ methods }) => {
      const args = types.map((type, i) => ({ name: `a${i}`, type, semantics: "Anything at all." }));
      methods.push({
        ...methods[0],
        id: "note",
        name: "note",
        args,
        authorization: [],
        events: [],
        failures: [],
        behaviors: [],
      });
    });
  const quiet = () =>
    bank({
      call(call) {
        return call.name === "note" ? { outcome: "success", events: [] } : honest.call.call(this, call);
      },
    });
  const types = [
    prim("u32"),
    prim("u64"),
    prim("bool"),
    prim("symbol"),
    prim("bytes_n", { width: 2 }),
    { kind: "tuple", elements: [prim("address"), { kind: "vec", element: prim("i32") }] },
  ];
  const [{ args }] = asked("contract.call", taking(...types), quiet(), FEW).filter(({ name }) => name === "note");
  assert.deepEqual(
    args.map(({ type, value }) => `${type} ${typeof value}`),
    [
      "u32 number",
      "u64 string",
      "bool boolean",
      "symbol string",
      "bytes_n<2> string",
      "tuple<address,vec<i32>> object",
    ],
  );
  const { results } = await driven(taking({ kind: "custom", name: "Memo" }), quiet(), FEW);
  assert.equal(
    results.get("sequences/note").reason,
    "No call of this method is generated, since it takes a custom type",
  );
});

const COMMON = PIGGY[BALANCE]
  .replace(/^id: .*/, "id: for-any-profile")
  .replace("profile: piggy-bank", 'profile: "*"')
  .replace("  owner: {", "  account: {")
  .replace(/forbidden: .*/, "forbidden: [mint]");
const SHARING = edited("profile.yaml", "shared_vectors: []", "shared_vectors: [common]");

test("a shared vector binds its inputs by position, for lint, judging and driving alike", async () => {
  const files = { ...SHARING, "shared/common/balance/any.yaml": COMMON };
  assert.deepEqual(samewise.behavior.lint(files).diagnostics, []);
  const observation = { after: { balance: { alice: 100 } }, outcome: "success", returns: 100, events: [] };
  assert.equal(samewise.behavior.judge(files, observation, { vector: "for-any-profile" }).verdict, "pass");
  assert.equal((await driven(files, new PiggyBank(), { sequences: 0 })).results.get("for-any-profile").status, "pass");
});

test("a shared set that is not there is no pass", async () => {
  assert.ok((await driven(SHARING, new PiggyBank(), { sequences: 0 })).amiss.includes("skip shared/common"));
});

test("an expired allowance is made by advancing", () => {
  const token = Object.entries(readProfile("token")).filter(
    ([path]) => !path.startsWith("vectors/") || path.endsWith("allowance-after-its-last-ledger.yaml"),
  );
  const requests = [...turnsOf(samewise.profile(Object.fromEntries(token)), new Token(), { sequences: 0 })].map(
    ({ request }) => request,
  );
  const [reset, advance] = ["contract.reset", "contract.advance"].map(
    (name) => requests.find((each) => each.method === name).params,
  );
  assert.deepEqual([reset.ledger, reset.allowances[0].live_until_ledger, advance], [1050, 1050, { ledgers: 1 }]);
});

test("a broken vector, a changed state or another profile's state is refused", () => {
  const { state } = samewise.behavior.drive(PIGGY).next;
  const messageOf = (files, options) => refusal(() => samewise.behavior.drive(files, options)).message;
  assert.match(
    messageOf(edited(BALANCE, "method: balance", "method: ballance")),
    /^A vector cannot be used in vectors\/balance/,
  );
  const foreign = 'The "state" is not one that behavior.drive gave for this profile';
  assert.equal(messageOf(PIGGY, { state: state.replace("200", "201"), stop: true }), foreign);
  assert.equal(messageOf(without(BALANCE), { state, stop: true }), foreign);
  assert.equal(messageOf(PIGGY, { state }), 'With a "state", give "reply", "fault" or "stop"');
});

test("the state does not grow with the run, so the work is linear", () => {
  const largest = (sequences) =>
    Math.max(
      ...[...turnsOf(samewise.profile(PIGGY), new PiggyBank(), { sequences })].map(
        ({ turn }) => turn.next?.state.length ?? 0,
      ),
    );
  assert.ok(largest(100) < 1.5 * largest(10));
});

test.run();
