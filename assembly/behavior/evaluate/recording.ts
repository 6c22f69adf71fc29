// One call: an observation, with its gaps filled from a vector.
import { Decimal } from "../../base/decimal";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Profile } from "../profile";
import { NO_AMOUNT, State } from "./state";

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
    if (vector) this.fillFrom(vector);
  }

  get isSuccess(): bool {
    return this.outcome.is("success");
  }

  private fillFrom(vector: Value): void {
    const fixtures = vector.field("fixtures");
    if (!this.failure && !this.isSuccess) this.failure = vector.field("expected").get("failure");
    if (!this.signers) this.signers = vector.field("authorization").field("actors");
    if (!this.ledger) this.ledger = fixtures.field("ledger").field("sequence");
    if (!this.expiries) this.expiries = expiriesOf(fixtures.field("allowances"));
    if (!this.observation.given("before")) this.install(fixtures);
  }

  private install(fixtures: Value): void {
    this.before.fixtures = fixtures;
    const balances = branch(this.before.root, Value.ofString("balance"));
    const actors = fixtures.field("actors");
    for (let i = 0; i < actors.count; i++) {
      const name = actors.at(i).field("name");
      const amount = fixtures.field("balances").find(name);
      balances.put(name, (amount ? amount : NO_AMOUNT).share());
    }
    const owners = branch(this.before.root, Value.ofString("allowance"));
    const allowances = fixtures.field("allowances");
    const ledger = Decimal.of(this.ledger!);
    for (let i = 0; i < allowances.count; i++) {
      const allowance = allowances.at(i);
      const expiry = allowance.get("live_until_ledger");
      const isExpired = expiry != null && Decimal.of(expiry).compare(ledger) < 0;
      putByPair(owners, allowance, isExpired ? NO_AMOUNT : allowance.field("amount"));
    }
  }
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
  branch(owners, allowance.field("from")).put(allowance.field("spender"), value.share());
}

/** The object under `key`, which is added if need be. */
function branch(parent: Value, key: Text): Value {
  const added = Value.create(Kind.Object);
  const held = parent.put(Value.ofText(key), added);
  return held ? held : added;
}
