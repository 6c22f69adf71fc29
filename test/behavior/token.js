// A SEP-41 token in memory, which records its calls and can be given one fault.
import { chooser } from "./support.js";

const ACTORS = ["alice", "bob", "carol", "dave"];
const tableOf = (cell) => Object.fromEntries(ACTORS.map((actor) => [actor, cell(actor)]));

class Token {
  ledger = 1000;
  balances = tableOf(() => 10n ** 30n);
  allowances = tableOf(() => ({}));

  constructor(fault) {
    this.fault = fault;
  }

  allowance(from, spender, honoursExpired = false) {
    const { amount = 0n, until = 0 } = this.allowances[from][spender] ?? {};
    return until >= this.ledger || honoursExpired ? amount : 0n;
  }

  state() {
    const balance = tableOf((actor) => `${this.balances[actor]}`);
    return { balance, allowance: tableOf((from) => tableOf((spender) => `${this.allowance(from, spender)}`)) };
  }

  /** Why the call must be refused, if it must. */
  objection({ from, spender, amount, live_until_ledger: until }, method, signers) {
    const isDelegated = method.endsWith("_from");
    if (!signers.includes(isDelegated ? spender : from) && this.fault !== "a missing signature") {
      return "missing-authorization";
    }
    if (method === "approve") return until < this.ledger ? "invalid-live-until-ledger" : undefined;
    const isLenient = this.fault === "an expired allowance honoured";
    // SEP-41's rules have transfer_from refuse an expired allowance even for 0, and burn_from not.
    const isExpired = method === "transfer_from" && this.allowances[from][spender]?.until < this.ledger && !isLenient;
    if (isDelegated && (isExpired || this.allowance(from, spender, isLenient) < amount))
      return "insufficient-allowance";
    return this.balances[from] < amount && this.fault !== "an overdraft" ? "insufficient-balance" : undefined;
  }

  /** Makes a call that nothing objects to, and returns its events. */
  perform({ from, to, spender, amount, live_until_ledger: until }, method) {
    if (method === "approve") {
      this.allowances[from][spender] = { amount, until };
      return [{ topics: ["approve", from, spender], data: [amount, until] }];
    }
    const allowance = this.allowances[from][spender];
    if (allowance && this.fault !== "an unspent allowance") allowance.amount -= amount;
    this.balances[from] -= amount;
    if (!to) return [{ topics: ["burn", from], data: `${amount}` }];
    this.balances[to] += this.fault === "a hidden fee" ? amount - amount / 1000n : amount;
    const data = { amount: `${this.fault === "a lying event" ? amount + 1n : amount}` };
    return this.fault === "a missing event" ? [] : [{ topics: ["transfer", from, to], data }];
  }

  call(method, inputs, signers) {
    const before = this.state();
    const expiries = tableOf((from) => tableOf((spender) => this.allowances[from][spender]?.until ?? null));
    const isRead = inputs.amount === undefined;
    const failure = isRead ? undefined : this.objection(inputs, method, signers);
    const events = isRead || failure ? [] : this.perform(inputs, method);
    if (failure && this.fault === "state changed by a failed call") this.balances[inputs.from] += 1n;
    const outcome = failure ? "failure" : "success";
    return {
      method,
      inputs,
      signers,
      ledger: this.ledger,
      expiries,
      before,
      after: this.state(),
      outcome,
      failure,
      events,
    };
  }
}

/** Observations of seeded calls between distinct parties. Half of the refusals do not say why. */
export function* simulate(seed, count, fault) {
  const { below, pick } = chooser(seed);
  const token = new Token(fault);
  for (let i = 0; i < count; i++) {
    const from = pick(ACTORS);
    const to = pick(ACTORS.filter((actor) => actor !== from));
    const spender = pick(ACTORS.filter((actor) => actor !== from && actor !== to));
    const held = pick([token.balances[from], token.allowance(from, spender, true)]);
    const share = (held < 0n ? 0n : held) / BigInt(100 + below(900));
    const amount = pick([0n, 1n, share, share, share, share * 2000n + 1n]);
    const [method, inputs] = pick([
      ["transfer", { from, to, amount }],
      ["transfer_from", { spender, from, to, amount }],
      ["approve", { from, spender, amount: amount * 10n, live_until_ledger: token.ledger + below(60) - 5 }],
      ["burn", { from, amount }],
      ["burn_from", { spender, from, amount }],
      pick([
        ["balance", { id: from }],
        ["allowance", { from, spender }],
        ["decimals", {}],
      ]),
    ]);
    const signers = below(8) ? [method.endsWith("_from") ? spender : from] : pick([[], [to]]);
    const observation = token.call(method, inputs, signers);
    yield below(2) ? observation : { ...observation, failure: undefined };
    token.ledger += below(2);
  }
}
