// Which reads make the state of a contract. A read is a list: the method's name, and then its arguments.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { readOfSet } from "../evaluate/state";
import { pathAfter } from "../judge/events";
import { Names } from "../names";
import { Signature } from "../profile";
import { takeSteps } from "../steps";
import { isAddress } from "../types";
import { Contract } from "./contract";

/** Each further address multiplies the reads by the actors. Reads with more are made when a rule mentions them. */
const ADDRESSES_MAX = 2;

/** Each read method that takes only addresses, for every choice of the actors. */
export function standingReads(contract: Contract, actors: Value): Value[][] {
  const reads: Value[][] = [];
  const signatures = contract.profile.signatures;
  for (let i = 0; i < signatures.length; i++) {
    const signature = signatures[i];
    if (!signature.isReadonly || contract.whyUnavailable(signature) || !takesFewAddresses(signature)) continue;
    addForActors(reads, [signature.name], signature.args.entries.count, actors);
  }
  return reads;
}

function takesFewAddresses(signature: Signature): bool {
  const args = signature.args.entries;
  for (let i = 0; i < args.count; i++) if (!isAddress(args.at(i).field("type"))) return false;
  return args.count <= ADDRESSES_MAX;
}

function addForActors(reads: Value[][], read: Value[], addressCount: i32, actors: Value): void {
  if (addressCount == 0) reads.push(read);
  else
    for (let i = 0; i < actors.count && takeSteps(); i++)
      addForActors(reads, read.concat([actors.at(i)]), addressCount - 1, actors);
}

export function pathOf(read: Value[]): Text[] {
  return changetype<Text[]>(read);
}

/** The reads that some parts of a profile or a vector speak of, for the call that `evaluator` looks at. */
export class Mentions {
  reads: Value[][] = [];
  /** The sets whose sums they let change. */
  sets: Value[] = [];

  constructor(private evaluator: Evaluator) {}

  /** With the events and invariants that they name. */
  addRules(rules: Value[]): Mentions {
    const profile = this.evaluator.profile;
    for (let i = 0; i < rules.length; i++) {
      this.add(rules[i].field("preconditions"));
      this.add(rules[i].field("postconditions"));
      this.addNamed(rules[i].field("expect_events"), profile.events);
      this.addNamed(rules[i].field("invariants"), profile.invariants);
    }
    return this;
  }

  addVector(vector: Value | null): Mentions {
    if (!vector) return this;
    const expected = vector.field("expected");
    this.add(expected);
    this.add(vector.field("assertions"));
    this.addNamed(expected.field("invariants"), this.evaluator.profile.invariants);
    return this;
  }

  addAll(parts: Value[]): Mentions {
    for (let i = 0; i < parts.length; i++) this.add(parts[i]);
    return this;
  }

  private addNamed(ids: Value, definitions: Names): void {
    for (let i = 0; i < ids.count; i++) this.add(definitions.get(ids.at(i)));
  }

  add(part: Value, isHeldStill: bool = false): void {
    const kind = part.kind == Kind.Object ? part.get("kind") : null;
    if (!takeSteps()) return;
    if (kind && (kind.is("read") || kind.is("state_after"))) {
      const path = kind.is("read") ? this.evaluator.pathOf(part) : pathAfter(this.evaluator, part);
      // A path is made of the values of expressions.
      if (path) this.reads.push(changetype<Value[]>(path));
    } else if (kind && kind.is("sum") && !isHeldStill) this.sets.push(part.field("over"));
    const direction = part.get("direction");
    const holdsStill =
      isHeldStill || (kind != null && kind.is("unchanged")) || (direction != null && direction.is("unchanged"));
    for (let i = 0; i < part.count; i++) if (part.at(i).count > 0) this.add(part.at(i), holdsStill);
  }

  /** A sum stands for all of its members, unless some of them are mentioned by themselves. */
  has(path: Text[]): bool {
    let isSingledOut = false;
    for (let i = 0; i < this.reads.length && takeSteps(); i++) {
      if (isSamePath(pathOf(this.reads[i]), path)) return true;
      if (this.reads[i][0].equals(path[0])) isSingledOut = true;
    }
    for (let i = 0; i < this.sets.length && !isSingledOut; i++)
      if (readOfSet(this.sets[i]).equals(path[0])) return true;
    return false;
  }
}

function isSamePath(left: Text[], right: Text[]): bool {
  if (left.length != right.length) return false;
  for (let i = 0; i < left.length; i++) if (!left[i].equals(right[i])) return false;
  return true;
}
