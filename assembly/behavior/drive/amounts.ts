// The integers that sequences try.

import { Random } from "../../base/random";
import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { I128 } from "../evaluate/i128";
import { Term } from "../evaluate/term";
import { isComparison } from "../format/formulas";
import { Profile } from "../profile";
import { takeSteps } from "../steps";
import { itemsOf, putAt } from "./scenario";
import { isPositive } from "./world";

/** Where narrower integers and doubles give out. */
const TELLING_BITS: StaticArray<i32> = [31, 32, 53, 63, 64, 96];
/** Sums of such amounts still fit in i128. Larger ones are tried only where a profile names them. */
const BITS_MAX = 100;
const DECIMALS_MAX = 18;
export const SMALL_MAX = 1000;

export function drawSize(random: Random): I128 {
  switch (random.below(8)) {
    case 0:
      return I128.of(1 + random.below(10));
    case 1:
      return powerOfTen(1 + random.below(DECIMALS_MAX));
    case 2:
      return I128.of(1 + i64(random.next() >> u64(24 + random.below(30))));
    case 3:
      return nudged(powerOfTwo(TELLING_BITS[random.below(TELLING_BITS.length)]), random);
    case 4:
      return new I128(1 + (random.next() >> u64(128 - BITS_MAX + random.below(BITS_MAX - 64))), random.next());
    default:
      return I128.of(1 + random.below(SMALL_MAX));
  }
}

/** The amounts that contracts single out, in turn: each power of ten, and the largest integer of each narrower type. */
export function landmark(turn: i32): I128 {
  const place = turn % (DECIMALS_MAX + TELLING_BITS.length);
  if (place < TELLING_BITS.length) return powerOfTwo(TELLING_BITS[place]).minus(I128.of(1))!;
  return powerOfTen(1 + place - TELLING_BITS.length);
}

function powerOfTen(exponent: i32): I128 {
  return I128.of(i64(10) ** i64(exponent));
}

function powerOfTwo(bits: i32): I128 {
  return bits < 64 ? new I128(0, u64(1) << u64(bits)) : new I128(u64(1) << u64(bits - 64), 0);
}

/** The integer itself, or one either side. */
export function nudged(integer: I128, random: Random): I128 {
  const near = integer.plus(I128.of(random.below(3) - 1));
  return near ? near : integer;
}

/** Two expressions that a rule holds against each other. */
export class Comparison {
  constructor(
    public left: Value,
    public right: Value,
  ) {}

  /** The value of the input `name` at which both sides are equal, if they are linear in it. It changes that input. */
  edgeFor(name: Text, evaluator: Evaluator): I128 | null {
    const atZero = this.gapAt(name, 0, evaluator);
    const atOne = atZero ? this.gapAt(name, 1, evaluator) : null;
    if (!atZero) return null;
    const slope = atOne ? atZero.minus(atOne) : null;
    return slope ? atZero.dividedBy(slope) : null;
  }

  private gapAt(name: Text, value: i32, evaluator: Evaluator): I128 | null {
    putAt(evaluator.call.inputs!, [name], Value.ofInteger(value));
    const left = evaluator.evaluate(this.left);
    const right = evaluator.evaluate(this.right);
    return left && right && left.integer && right.integer ? right.integer!.minus(left.integer!) : null;
  }
}

export function comparisonsIn(rules: Value[]): Comparison[] {
  const found: Comparison[] = [];
  for (let i = 0; i < rules.length; i++) {
    collect(rules[i].field("preconditions"), found);
    collect(rules[i].field("postconditions"), found); // At their edge, a call sets what is there already.
  }
  return found;
}

function collect(part: Value, found: Comparison[]): void {
  if (!takeSteps()) return;
  const allowed = part.get("allowed");
  if (isComparison(part)) found.push(new Comparison(part.field("left"), part.field("right")));
  else if (part.get("min")) {
    found.push(new Comparison(part.field("value"), part.field("min")));
    found.push(new Comparison(part.field("value"), part.field("max")));
  } else if (allowed)
    for (let i = 0; i < allowed.count; i++) found.push(new Comparison(part.field("value"), allowed.at(i)));
  else for (let i = 0; i < part.count; i++) collect(part.at(i), found);
}

/** The literals in the preconditions of some rules. */
export function literalsIn(rules: Value[]): Term[] {
  const literals: Term[] = [];
  for (let i = 0; i < rules.length; i++) collectLiterals(rules[i].field("preconditions"), literals);
  return literals;
}

function collectLiterals(part: Value, literals: Term[]): void {
  const value = part.get("value");
  if (value && !value.isCollection) literals.push(Term.of(value));
  else for (let i = 0; i < part.count && takeSteps(); i++) collectLiterals(part.at(i), literals);
}

/** The positive integers in a profile's preconditions. */
export function amountsNamedBy(profile: Profile): I128[] {
  const positive = literalsIn(itemsOf(profile.rules.entries)).filter(
    (literal: Term): bool => isPositive(literal.value),
  );
  return positive.map<I128>((literal: Term): I128 => literal.integer!);
}
