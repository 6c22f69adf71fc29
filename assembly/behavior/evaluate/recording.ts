// One call: an observation, with its gaps filled from a vector.
import { Decimal } from "../../base/decimal";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Profile } from "../profile";
import { argumentCount, NO_AMOUNT, State } from "./state";

export class Recording {
  /** An id or a name. */
  method: Value;
  outcome: Value;
  failure: Value | null;
  inputs: Value | null;
  signers: Value | null;
  ledger: Value | null;
  expiries: Value | null;
  before: State;
  after: State;
  /** Whether `after` and the events are only what a vector states of them. */
  isPartial: bool = false;

  /** `observation` has passed its shape, which demands more if there is no `vector`. */
  constructor(
    public observation: Value,
    public vector: Value | null,
    profile: Profile,
  ) {
    const method = observation.given("method");
    const before = observation.given("before");
    this.method = method ? method : vector!.field("method");
    this.outcome = observation.field("outcome");
    this.failure = observation.given("failure");
    this.inputs = observation.given("inputs");
    this.signers = observation.given("signers");
    this.ledger = observation.given("ledger");
    this.expiries = observation.given("expiries");
    this.before = new State(before ? before : Value.create(Kind.Object), "before", profile);
    this.after = new State(observation.field("after"), "after", profile);
    if (vector) this.fillFrom(vector, profile);
  }

  get isSuccess(): bool {
    return this.outcome.is("success");
  }

  private fillFrom(vector: Value, profile: Profile): void {
    const fixtures = vector.field("fixtures");
    if (!this.failure && !this.isSuccess) this.failure = vector.field("expected").get("failure");
    if (!this.signers) this.signers = vector.field("authorization").field("actors");
    if (!this.ledger) this.ledger = fixtures.field("ledger").field("sequence");
    if (!this.expiries) this.expiries = expiriesOf(fixtures.field("allowances"));
    const recorded = this.observation.given("before");
    const stated = stateOf(fixtures, this.ledger!, profile);
    this.before.root = recorded ? withGapsFilled(recorded, stated, this.after.root) : stated;
    this.before.isStated = !recorded;
  }
}

/** What a vector's fixtures say of the three reads that they know. */
function stateOf(fixtures: Value, ledger: Value, profile: Profile): Value {
  const state = Value.create(Kind.Object);
  const balances = Value.create(Kind.Object);
  const actors = fixtures.field("actors");
  for (let i = 0; i < actors.count; i++) {
    const name = actors.at(i).field("name");
    const amount = fixtures.field("balances").find(name);
    balances.put(name, (amount ? amount : NO_AMOUNT).share());
  }
  const owners = Value.create(Kind.Object);
  const allowances = fixtures.field("allowances");
  const now = Decimal.of(ledger);
  for (let i = 0; i < allowances.count; i++) {
    const allowance = allowances.at(i);
    const expiry = allowance.get("live_until_ledger");
    const isExpired = expiry != null && Decimal.of(expiry).compare(now) < 0;
    putByPair(owners, allowance, isExpired ? NO_AMOUNT : allowance.field("amount"));
  }
  putRead(state, "balance", 1, balances, profile);
  putRead(state, "allowance", 2, owners, profile);
  putRead(state, "total_supply", 0, fixtures.get("total_supply"), profile);
  return state;
}

/** A method of that name with another `count` of arguments is not the one that fixtures describe. */
function putRead(state: Value, name: string, count: i32, answers: Value | null, profile: Profile): void {
  const declared = argumentCount(profile, Text.of(name));
  if (answers && (declared < 0 || declared == count)) state.set(name, answers.share());
}

/** The recorded state before a call, with the stated answer to each read that was recorded only `after` it. */
function withGapsFilled(recorded: Value | null, stated: Value, after: Value): Value {
  const known = recorded ? recorded : stated;
  if (known.kind != Kind.Object || stated.kind != Kind.Object) return known.share();
  const filled = Value.create(Kind.Object);
  for (let i = 0; i < stated.count; i++) {
    const key = stated.at(i).key!;
    const later = after.find(key);
    if (later) filled.put(key, withGapsFilled(recorded ? recorded.find(key) : null, stated.at(i), later));
  }
  if (recorded) for (let i = 0; i < recorded.count; i++) filled.put(recorded.at(i).key!, recorded.at(i).share());
  return filled;
}

function expiriesOf(allowances: Value): Value {
  const owners = Value.create(Kind.Object);
  for (let i = 0; i < allowances.count; i++) {
    const expiry = allowances.at(i).get("live_until_ledger");
    putByPair(owners, allowances.at(i), expiry ? expiry : Value.create(Kind.Null));
  }
  return owners;
}

/** The first allowance of a pair counts. */
function putByPair(owners: Value, allowance: Value, value: Value): void {
  const added = Value.create(Kind.Object);
  const held = owners.put(allowance.field("from"), added);
  (held ? held : added).put(allowance.field("spender"), value.share());
}
