// Tokens that each have one fault.
import { demand, Token } from "../../fixtures/contracts/token.js";

const I128_MAX = 2n ** 127n - 1n;
const honest = Token.prototype;
const grantOf = (token, from, spender) => token.grants.get(`${from} ${spender}`);

/** An override that calls the honest method as if everyone in `more` had signed too. */
const waiving = (name, more) => ({
  [name](...args) {
    this.signers = [...this.signers, ...more.apply(this, args)];
    honest[name].apply(this, args);
  },
});

const after = (name, effect) => ({
  [name](...args) {
    honest[name].apply(this, args);
    effect.apply(this, args);
  },
});

const unless = (name, isSpared) => ({
  [name](...args) {
    if (!isSpared.apply(this, args)) honest[name].apply(this, args);
  },
});

/** An override that calls the honest method as if it were this many ledgers later. */
const shifted = (name, ledgers) => ({
  [name](...args) {
    this.ledger += ledgers;
    try {
      honest[name].apply(this, args);
    } finally {
      this.ledger -= ledgers;
    }
  },
});

/** An approval that is announced, and leaves the earlier one as it was. */
const ignoringApproval = (isIgnored) => ({
  approve(from, spender, amount, last) {
    const old = grantOf(this, from, spender);
    honest.approve.call(this, from, spender, amount, last);
    if (old && isIgnored.call(this, old, amount, last)) this.grants.set(`${from} ${spender}`, old);
  },
});

const OVERRIDES = {
  "a fee of one in ten thousand": after("send", function (_, to, amount) {
    this.add(to, -(amount / 10_000n));
  }),
  "credits wrap at 64 bits": after("send", function (_, to) {
    this.held.set(to, BigInt.asUintN(64, this.balance(to)));
  }),
  "burns round through a double": after("destroy", function (from, amount) {
    this.add(from, amount - BigInt(Number(amount)));
  }),
  "an overdraft to oneself": {
    send(from, to, amount) {
      if (from === to) this.events.push({ topics: ["transfer", from, to], data: amount });
      else honest.send.call(this, from, to, amount);
    },
  },
  "a transfer to oneself is refused": after("transfer", (from, to) => demand(from !== to)),
  "transfer_from to the spender is refused": after("transfer_from", (spender, _, to) => demand(spender !== to)),
  "transfer_from to the holder keeps the allowance": {
    transfer_from(spender, from, to, amount) {
      const grants = new Map(this.grants);
      honest.transfer_from.call(this, spender, from, to, amount);
      if (from === to) this.grants = grants;
    },
  },
  "the holder needs no allowance to burn_from": {
    burn_from(spender, from, amount) {
      if (spender === from) this.burn(from, amount);
      else honest.burn_from.call(this, spender, from, amount);
    },
  },
  "the largest allowance never falls": unless("useAllowance", function (from, spender) {
    return this.allowance(from, spender) === I128_MAX;
  }),
  "burn_from refuses the last of an allowance": after("burn_from", function (spender, from, amount) {
    demand(amount === 0n || this.allowance(from, spender) > 0n);
  }),
  "burn_from may exceed the allowance by one": {
    burn_from(spender, from, amount) {
      this.admit(spender, amount);
      const allowed = this.allowance(from, spender);
      this.useAllowance(from, spender, allowed > 1n && amount === allowed + 1n ? allowed : amount);
      this.destroy(from, amount);
    },
  },
  "a burn_from of nothing needs no signature": waiving("burn_from", (spender, _, amount) =>
    amount === 0n ? [spender] : [],
  ),
  "a revocation needs no signature": waiving("approve", (from, _, amount) => (amount === 0n ? [from] : [])),
  "a transfer to oneself needs no signature": waiving("transfer", (from, to) => (from === to ? [from] : [])),
  "the recipient may sign a transfer_from": waiving("transfer_from", function (spender, _, to) {
    return this.signers.includes(to) ? [spender] : [];
  }),
  "the holder must sign a burn_from too": after("burn_from", function (_, from) {
    demand(this.signers.includes(from));
  }),
  "approve adds to an expired allowance": {
    approve(from, spender, amount, last) {
      const old = grantOf(this, from, spender);
      honest.approve.call(this, from, spender, amount, last);
      if (old?.last < this.ledger) grantOf(this, from, spender).amount += old.amount;
    },
  },
  "approve cannot shorten an allowance": {
    approve(from, spender, amount, last) {
      const old = grantOf(this, from, spender);
      honest.approve.call(this, from, spender, amount, last);
      if (old?.last > last) grantOf(this, from, spender).last = old.last;
    },
  },
  "approve after a revocation until the same ledger ends at once": {
    approve(from, spender, amount, last) {
      const old = grantOf(this, from, spender);
      honest.approve.call(this, from, spender, amount, last);
      if (old?.amount === 0n && old.last === last && last >= this.ledger + 20)
        grantOf(this, from, spender).last = this.ledger;
    },
  },
  "approve needs the balance": after("approve", function (from, _, amount) {
    demand(amount <= this.balance(from));
  }),
  "expiries are kept in 16 bits": after("approve", function (from, spender, _, last) {
    grantOf(this, from, spender).last = last & 0xffff;
  }),
  "approved allowances end a ledger early": after("approve", function (from, spender, _, last) {
    if (last > this.ledger) grantOf(this, from, spender).last--;
  }),
  "burn_from renews the allowance": after("burn_from", function (spender, from, amount) {
    if (amount > 0n) grantOf(this, from, spender).last++;
  }),
  "an expired allowance reads as 0 and can be burnt": {
    burn_from(spender, from, amount) {
      const { ledger } = this;
      if (grantOf(this, from, spender)?.last < ledger - 1) this.ledger = 0;
      try {
        honest.burn_from.call(this, spender, from, amount);
      } finally {
        this.ledger = ledger;
      }
    },
  },
  "burn_from works one ledger late": shifted("burn_from", -1),
  "transfer_from is refused in the last ledger": shifted("transfer_from", 1),
  "approve accepts the previous ledger": shifted("approve", -1),
  "approving the same amount keeps the old expiry": ignoringApproval((old, amount) => old.amount === amount),
  "a revocation for a past ledger is ignored": ignoringApproval(function (_, amount, last) {
    return amount === 0n && last < this.ledger;
  }),
  "expiries are signed": after("approve", function (from, spender, _, last) {
    grantOf(this, from, spender).last = last | 0;
  }),
  "an allowance lives for a month at most": after("approve", function (from, spender, _, last) {
    grantOf(this, from, spender).last = Math.min(last, this.ledger + 535_680);
  }),
  "the allowance in the other direction may be spent": {
    useAllowance(from, spender, amount) {
      const pair = this.allowance(from, spender) < amount ? [spender, from] : [from, spender];
      honest.useAllowance.call(this, ...pair, amount);
    },
  },
  "the recipient's allowance may be spent": {
    transfer_from(spender, from, to, amount) {
      this.admit(spender, amount);
      this.useAllowance(from, this.allowance(from, spender) < amount ? to : spender, amount);
      this.send(from, to, amount);
    },
  },
  "a spender may sign a plain transfer": waiving("transfer", function (from, _, amount) {
    return amount > 0n && this.signers.some((signer) => this.allowance(from, signer) >= amount) ? [from] : [];
  }),
  "a holder has at most three spenders": after("approve", function (from) {
    demand(["alice", "bob", "carol", "dave"].some((spender) => this.allowance(from, spender) === 0n));
  }),
  "a last coin is swept along": after("send", function (from, to) {
    if (from === to || this.balance(from) !== 1n) return;
    this.add(from, -1n);
    this.add(to, 1n);
  }),
  "a refusal keeps the allowance spent": {
    undo({ held }) {
      Object.assign(this, { held, events: [] });
    },
  },
  "a refusal is announced": after("undo", function () {
    this.events.push({ topics: ["refused"] }, { topics: ["burn", "alice"], data: 0n });
  }),
  "a transfer of nothing is not announced": after("transfer_from", function (...args) {
    if (args[3] === 0n) this.events = [];
  }),
  "transfer_from names the spender in its event": after("transfer_from", function (spender) {
    this.events[0].topics[1] = spender;
  }),
  "a large burn is announced twice": after("destroy", function (_, amount) {
    if (amount >= 2n ** 64n) this.events.push(this.events[0]);
  }),
  "a transfer takes from a bystander": after("transfer", function (from, to) {
    if ([from, to].includes("dave") || [from, to].includes("carol") || this.balance("dave") === 0n) return;
    this.add("dave", -1n);
    this.add("carol", 1n);
  }),
  "emptying a balance ends its allowances": after("destroy", function (from) {
    if (this.balance(from) > 0n) return;
    for (const pair of this.grants.keys()) if (pair.startsWith(from)) this.grants.delete(pair);
  }),
  "balances decay with time": after("advance", function ({ ledgers }) {
    if (ledgers >= 1000) for (const [actor, amount] of this.held) this.held.set(actor, amount - amount / 100n);
  }),
  "a burn changes the decimals": {
    ...after("reset", function () {
      this.digits = 7;
    }),
    ...after("burn", function () {
      this.digits = 6;
    }),
    decimals() {
      return this.digits;
    },
  },
  "every third transfer is paid twice": {
    ...after("reset", function () {
      this.count = 0;
    }),
    ...after("transfer", function (_, to, amount) {
      if (++this.count % 3 === 0) this.add(to, amount);
    }),
  },
};

/** By what is wrong with it, a function that makes the token. */
export const FAULTY_TOKENS = Object.entries(OVERRIDES).map(([fault, overrides]) => [
  fault,
  () => Object.assign(new Token(), overrides),
]);
