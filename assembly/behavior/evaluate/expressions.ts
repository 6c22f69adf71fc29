// The ten kinds of expression. Each function gives null after a fault, of which the first is kept.

import { Byte } from "../../base/byte";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { excerpt, quote } from "../../base/wording";
import { EXPRESSION, Expression } from "../format/formulas";
import { Profile } from "../profile";
import { TOO_MUCH_WORK, takeSteps } from "../steps";
import { I128, ZERO } from "./i128";
import { Recording } from "./recording";
import { Read, ResourceSet, readOfSet, State, showRead } from "./state";
import { ABSENT, Term } from "./term";

const DEPTH_MAX = 20; // Estamora's limit, which also ends inputs that refer to themselves.
const FAULT_STEPS = 20; // For wording one.

export const TOO_DEEP = "The expression is more than 20 levels deep, or an input refers to itself";

export class Evaluator {
  /** The state that reads see. */
  current: State;
  /** Why the last evaluation gave null. */
  fault: string = "";
  /** Whether that was a set which no read method fills, so that no recorder could have supplied it. */
  isFaultTheProfiles: bool = false;
  /** The latest value that was read from the state after the call. */
  witness: Value | null = null;
  /** What a bounds invariant is testing. */
  member: Read | null = null;
  /** Whether the result will be held against that of the state before. */
  isComparing: bool = false;

  constructor(
    public call: Recording,
    public profile: Profile,
  ) {
    this.current = call.after;
  }

  fail(fault: string): Term | null {
    takeSteps(FAULT_STEPS);
    this.fault = fault;
    this.isFaultTheProfiles = false;
    return null;
  }

  evaluate(expression: Value, depth: i32 = 0): Term | null {
    if (!takeSteps()) return this.fail(TOO_MUCH_WORK);
    if (depth > DEPTH_MAX) return this.fail(TOO_DEEP);
    switch (EXPRESSION.kindOf(expression)) {
      case Expression.Literal:
        return Term.of(expression.field("value"));
      case Expression.Actor:
        return new Term(expression.field("ref"), null, true);
      case Expression.Input:
        return this.input(expression.field("name"), depth + 1);
      case Expression.Read:
        return this.read(this.pathOf(expression, depth + 1));
      case Expression.Sum:
        return this.sum(expression.field("over"));
      case Expression.Field:
        return this.field(this.evaluate(expression.field("of"), depth + 1), expression.field("field"));
      case Expression.LedgerSequence:
        return this.call.ledger ? Term.of(this.call.ledger!) : this.fail('"ledger" was not recorded');
      case Expression.AllowanceExpiry:
        return this.expiry(expression, depth + 1);
      case Expression.ResourceMember:
        return this.member ? Term.of(this.member!.value) : this.fail("No member of a set is being tested");
      default:
        return this.arithmetic(expression.field("op"), expression.field("operands"), depth + 1);
    }
  }

  hasInput(name: Text): bool {
    const call = this.call;
    return (call.inputs != null && call.inputs!.find(name) != null) || this.statedInput(name) != null;
  }

  private statedInput(name: Text): Value | null {
    const vector = this.call.vector;
    return vector ? vector.field("inputs").find(name) : null;
  }

  input(name: Text, depth: i32 = 0): Term | null {
    const inputs = this.call.inputs;
    const recorded = inputs ? inputs.find(name) : null;
    if (recorded) return Term.of(recorded);
    const stated = this.statedInput(name);
    if (!stated) return this.fail(`The input ${quote(name)} was not recorded`);
    // Remembered, since inputs that each use the next one twice would take exponential time.
    let term = this.current.inputs.get(name);
    if (!term) term = this.evaluate(stated, depth);
    if (term) this.current.inputs.set(name, term);
    return term;
  }

  /** The name and the arguments of a read. */
  pathOf(read: Value, depth: i32 = 0): Text[] | null {
    const path: Text[] = [read.field("method")];
    const args = read.field("args");
    for (let i = 0; i < args.count; i++) if (!this.extend(path, this.evaluate(args.at(i), depth))) return null;
    return path;
  }

  /** Adds an argument to a path, unless it cannot be a key. */
  extend(path: Text[], argument: Term | null): bool {
    if (!argument) return false;
    const isKey = !argument.isAbsent && !argument.value.isCollection;
    if (isKey) path.push(argument.value);
    else this.fail(`A read of ${excerpt(path[0])} cannot be recorded for ${argument.toString()}`);
    return isKey;
  }

  read(path: Text[] | null): Term | null {
    if (!path) return null;
    const answer = this.current.find(path);
    if (!answer) return this.failToRead(showRead(path), this.current);
    if (this.current == this.call.after) this.witness = answer;
    return Term.of(answer);
  }

  failToRead(what: string, state: State): Term | null {
    return this.fail(`${what} was not recorded ${state.moment} the call`);
  }

  private failAsNoInteger(what: string, term: Term): Term | null {
    return this.fail(`${what} is ${term.toString()}, which is no i128`);
  }

  sum(name: Text): Term | null {
    const state = this.current;
    const set = state.set(name);
    if (!set) return this.failToSum(name);
    const mustMatch = state == this.call.after && (this.isComparing || this.call.isPartial);
    if (mustMatch && !set.isMatched && !this.match(name, set)) return null;
    if (set.sum) return set.sum;
    let sum: I128 | null = ZERO;
    for (let i = 0; i < set.members.length; i++) {
      const member = set.members[i];
      const term = Term.of(member.value);
      if (!takeSteps()) return this.fail(TOO_MUCH_WORK);
      if (!term.integer) return this.failAsNoInteger(showRead(member.path), term);
      sum = sum.plus(term.integer!);
      if (!sum) return this.fail(`The sum of ${excerpt(name)} does not fit in i128`);
    }
    set.sum = Term.ofInteger(sum);
    return set.sum;
  }

  private failToSum(set: Text): Term | null {
    if (this.profile.methodNames.find(readOfSet(set))) return this.failToRead(`The set ${quote(set)}`, this.current);
    this.fail(`This is not checked: the profile has no read method that fills the set ${quote(set)}`);
    this.isFaultTheProfiles = true;
    return null;
  }

  /** Sums over different members cannot be compared. */
  private match(name: Text, after: ResourceSet): bool {
    const before = this.call.before.set(name);
    after.isMatched =
      this.areIn(after.members, this.call.before) && (!before || this.areIn(before.members, this.call.after));
    return after.isMatched;
  }

  private areIn(members: Read[], state: State): bool {
    for (let i = 0; i < members.length; i++) {
      if (takeSteps() && state.find(members[i].path)) continue;
      this.fail(`The sums cannot be compared: ${showRead(members[i].path)} was not recorded ${state.moment} the call`);
      return false;
    }
    return true;
  }

  private field(record: Term | null, name: Text): Term | null {
    if (!record) return null;
    const entry = record.value.find(name);
    return entry ? Term.of(entry) : this.fail(`There is no field ${quote(name)} in ${record.toString()}`);
  }

  private expiry(expression: Value, depth: i32): Term | null {
    const owner = this.address(this.evaluate(expression.field("from"), depth));
    const spender = owner ? this.address(this.evaluate(expression.field("spender"), depth)) : null;
    if (!spender) return null;
    const expiries = this.call.expiries;
    const bySpender = expiries ? expiries.find(owner!.value) : null;
    const expiry = bySpender ? bySpender.find(spender.value) : null;
    return expiry ? Term.of(expiry) : ABSENT;
  }

  private address(term: Term | null): Term | null {
    return !term || term.value.kind == Kind.String ? term : this.fail(`${term.toString()} is no address`);
  }

  /** The term that `expression` gave, if it is numeric. */
  numeric(term: Term | null, expression: Value): Term | null {
    if (!term || term.integer) return term;
    const kind = EXPRESSION.kindOf(expression);
    const path = kind == Expression.Read ? this.pathOf(expression) : null;
    if (path) return this.failAsNoInteger(showRead(path), term);
    if (kind == Expression.Input) return this.failAsNoInteger(expression.field("name").toString(), term);
    return this.fail(`An i128 is needed, not ${term.toString()}`);
  }

  private arithmetic(operator: Text, operands: Value, depth: i32): Term | null {
    let result = this.numeric(this.evaluate(operands.at(0), depth), operands.at(0));
    for (let i = 1; result && i < operands.count; i++) {
      const operand = this.numeric(this.evaluate(operands.at(i), depth), operands.at(i));
      if (!operand) return null;
      const next = apply(operator.byte(0), result.integer!, operand.integer!);
      if (!next) {
        const step = `${result.toString()} ${operator.toString()} ${operand.toString()}`;
        return this.fail(operand.integer!.isZero ? `${step} divides by zero` : `${step} does not fit in i128`);
      }
      result = Term.ofInteger(next);
    }
    return result;
  }
}

function apply(operator: i32, left: I128, right: I128): I128 | null {
  if (operator == Byte.Plus) return left.plus(right);
  if (operator == Byte.Hyphen) return left.minus(right);
  return operator == Byte.Asterisk ? left.times(right) : left.dividedBy(right);
}
