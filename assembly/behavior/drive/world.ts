// What is known of a contract between two steps.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { Recording } from "../evaluate/recording";
import { Read, State } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { Profile, Signature } from "../profile";
import { isAddress, rangeOf } from "../types";
import { Archive } from "./archive";
import { allowanceOf, distantLedger, ledgerOf, numberOf, putAt, startOf } from "./scenario";

export class World {
  /** What the reads answered, as in an observation. */
  answers: Value = Value.create(Kind.Object);
  /** No read tells the last ledger of an allowance, so it is kept from the calls that set it. */
  expiries: Value = Value.create(Kind.Object);
  ledger: i64 = 0;

  constructor(private profile: Profile) {}

  transfer(archive: Archive): void {
    this.answers = archive.value(this.answers);
    this.expiries = archive.value(this.expiries);
    this.ledger = ledgerOf(archive.value(numberOf(this.ledger)));
  }

  get state(): State {
    return new State(this.answers, "before", this.profile);
  }

  begin(start: Value): void {
    this.ledger = ledgerOf(start.field("ledger"));
    const allowances = start.field("allowances");
    for (let i = 0; i < allowances.count; i++) {
      const each = allowances.at(i);
      putAt(this.expiries, [each.field("from"), each.field("spender")], each.field("live_until_ledger").share());
    }
  }

  /** A method that takes a ledger's number sets the expiry of the allowance between its first two addresses. */
  noteSuccess(signature: Signature, inputs: Value): void {
    const args = signature.args.entries;
    const pair: Text[] = [];
    let expiry: Value | null = null;
    for (let i = 0; i < args.count; i++) {
      const input = inputs.find(args.at(i).field("name"))!;
      if (isAddress(args.at(i).field("type"))) pair.push(input);
      else if (isLedgerArgument(args.at(i))) expiry = input;
    }
    if (expiry && pair.length >= 2 && ledgerOf(expiry) >= 0) putAt(this.expiries, pair.slice(0, 2), expiry.share());
  }

  /** The last ledger of the allowance that a read is of; -1 if it is of none, or of one without an expiry. */
  expiryOf(read: Read): i64 {
    const path = read.path;
    const bySpender = isAllowance(path) ? this.expiries.find(path[1]) : null;
    const expiry = bySpender ? bySpender.find(path[2]) : null;
    return expiry ? ledgerOf(expiry) : -1;
  }

  /** A starting state that reads as this one does. */
  asStart(actors: Value): Value {
    const balances = Value.create(Kind.Object);
    const allowances = Value.create(Kind.List);
    const reads = this.state.reads();
    for (let i = 0; i < reads.length; i++) {
      const path = reads[i].path;
      if (!isPositive(reads[i].value)) continue;
      const amount = Term.of(reads[i].value).integer!.toText();
      const expiry = this.expiryOf(reads[i]);
      const lastLedger = expiry >= this.ledger ? expiry : distantLedger(this.ledger);
      if (isBalance(path)) balances.put(Value.ofText(path[1]), Value.ofText(amount));
      else if (isAllowance(path)) allowances.push(allowanceOf(path[1], path[2], amount, lastLedger));
    }
    return startOf(actors, this.ledger, balances, allowances);
  }

  /** A call from this state. `result` is the adapter's, and `after` what the reads then answered. */
  record(step: Value, result: Value, after: Value, vector: Value | null): Recording {
    const observation = Value.create(Kind.Object);
    for (let i = 0; i < step.count; i++) observation.put(step.at(i).key!, step.at(i).share());
    for (let i = 0; i < result.count; i++) observation.put(result.at(i).key!, result.at(i).share());
    observation.set("ledger", numberOf(this.ledger));
    observation.set("expiries", this.expiries.share());
    observation.set("before", this.answers.share());
    observation.set("after", after.share());
    return new Recording(observation, vector, this.profile);
  }

  /** Evaluates for a call that has not been made yet. */
  foresee(step: Value): Evaluator {
    const result = Value.create(Kind.Object);
    result.set("outcome", Value.ofString("success"));
    return new Evaluator(this.record(step, result, this.answers, null), this.profile);
  }
}

export function isBalance(path: Text[]): bool {
  return path.length == 2 && path[0].is("balance");
}

export function isAllowance(path: Text[]): bool {
  return path.length == 3 && path[0].is("allowance");
}

export function isPositive(value: Value): bool {
  const integer = Term.of(value).integer;
  return integer != null && !integer.isZero && !integer.isNegative;
}

export function isLedgerArgument(argument: Value): bool {
  const name = argument.field("name");
  return rangeOf(argument.field("type")) != null && (name.endsWith("ledger") || name.startsWith("expir"));
}
