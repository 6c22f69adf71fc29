// What a contract's read methods answered at one moment.
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { Profile } from "../profile";
import { stepsToRead, takeSteps } from "../steps";
import { Term } from "./term";

const ARGUMENTS_SHOWN_MAX = 6;

export const NO_AMOUNT = Value.ofString("0");

/** A method's name and then its arguments, with the answer. */
export class Read {
  constructor(
    public path: Text[],
    public value: Value,
  ) {}
}

/** `balance(bob)`. */
export function showRead(path: Text[]): string {
  let shown = "";
  for (let i = 1; i < min(path.length, ARGUMENTS_SHOWN_MAX + 1); i++) {
    const term = Term.of(Value.ofText(path[i]));
    shown = i == 1 ? term.toString() : `${shown}, ${term.toString()}`;
  }
  return path.length > ARGUMENTS_SHOWN_MAX + 1 ? `${excerpt(path[0])}(${shown}, ...)` : `${excerpt(path[0])}(${shown})`;
}

/** The read method whose answers make a set: `balance` for `balances`. */
export function readOfSet(set: Text): Text {
  return set.slice(0, set.length - 1);
}

/** `balances` or `allowances`, with what has been worked out about it. */
export class ResourceSet {
  members: Read[] = [];
  sum: Term | null = null;
  /** Whether the state before is known to have the same members. */
  isMatched: bool = false;
}

export class State {
  /** Whether a vector's fixtures stand in for a recording. A balance or an allowance that they do not list is zero. */
  isStated: bool = false;
  /** The values of a vector's inputs, which may depend on the state and on each other. */
  inputs: TextMap<Term> = new TextMap<Term>();
  private sets: TextMap<ResourceSet> = new TextMap<ResourceSet>();
  private everyRead: Read[] | null = null;

  /** `moment` is "before" or "after". */
  constructor(
    public root: Value,
    public moment: string,
    private profile: Profile,
  ) {}

  find(path: Text[]): Value | null {
    let value: Value | null = this.root;
    for (let i = 0; value && i < path.length; i++) {
      takeSteps(1 + stepsToRead(path[i].length));
      value = value.find(path[i]);
    }
    if (value || !this.isStated) return value;
    return (path.length == 2 ? path[0].is("balance") : path.length == 3 && path[0].is("allowance")) ? NO_AMOUNT : null;
  }

  /** The set of a checked name; null if it was not recorded. */
  set(name: Text): ResourceSet | null {
    let set = this.sets.get(name);
    const answers = this.root.find(readOfSet(name));
    if (set || !answers) return set;
    set = new ResourceSet();
    this.collect(answers, set.members);
    this.sets.set(name, set);
    return set;
  }

  reads(): Read[] {
    if (this.everyRead) return this.everyRead!;
    const reads: Read[] = [];
    for (let i = 0; i < this.root.count; i++) this.collect(this.root.at(i), reads);
    this.everyRead = reads;
    return reads;
  }

  private collect(answers: Value, reads: Read[]): void {
    collectBelow(answers, [], argumentCount(this.profile, answers.key!), reads);
  }
}

/** How deep the answers of a read method lie; -1 if the profile lacks it, and every record is taken for arguments. */
export function argumentCount(profile: Profile, name: Text): i32 {
  const method = profile.methodNames.find(name);
  return method ? method.field("args").count : -1;
}

function collectBelow(value: Value, outer: Text[], depth: i32, reads: Read[]): void {
  if (!takeSteps(1 + outer.length)) return;
  const path = outer.concat([value.key!]);
  if (depth == 0 || value.kind != Kind.Object) reads.push(new Read(path, value));
  else for (let i = 0; i < value.count; i++) collectBelow(value.at(i), path, depth - 1, reads);
}
