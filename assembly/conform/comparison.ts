// The comparison of an actual value with an expectation, as docs/conform.md describes it.
import { checkpoint, release } from "../base/arena";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import {
  ABSENT,
  ANY_OF,
  checkConstraint,
  checkExpectation,
  EXACT,
  NUMBER,
  operatorOf,
  stepsOfKey,
  Word,
  wordOf,
} from "./expectation";
import { Fault, Mismatches } from "./mismatch";
import { isNear } from "./nearness";
import { Pairing } from "./pairing";
import { follow, isIndex, Trail } from "./path";
import { hasSubstring } from "./substring";
import { Tolerances } from "./tolerances";

const TRIAL_EFFORT = 4;

enum Mode {
  Subset,
  /** Under `value`, where numbers may differ by a hair. */
  Near,
  /** Under `$exact`, where every key is a member and none may be extra. */
  Exact,
}

/** An error among the diagnostics means that there is no verdict. */
export class Comparison {
  mismatches: Mismatches = new Mismatches();
  diagnostics: Diagnostics = new Diagnostics();
  private tolerances: Tolerances | null = null;

  run(actual: Value, expected: Value, given: Value | null): Comparison {
    const tolerances = new Tolerances(given);
    this.tolerances = tolerances;
    this.compare(unwrapText(actual, expected), expected, null, Mode.Subset);
    if (this.diagnostics.isOk) tolerances.warnOfUnused(this.diagnostics);
    return this;
  }

  /** Compares two results, in which every key is only a member. */
  runExactly(actual: Value, expected: Value, given: Value | null): Comparison {
    this.tolerances = new Tolerances(given);
    this.compare(actual, expected, null, Mode.Exact);
    return this;
  }

  private compare(actual: Value | null, expected: Value, trail: Trail | null, mode: Mode): void {
    if (actual) spend(actual.length + 1); // Paths can be spelled in many ways that all lead to one long text.
    const operator = mode != Mode.Exact ? operatorOf(expected, this.diagnostics) : null;
    if (operator) this.operate(actual, expected, operator, trail, mode);
    else if (!actual) this.reject(actual, expected, trail, mode);
    else if (expected.kind == Kind.Object && expected.count > 0 && mode != Mode.Exact) {
      for (let i = 0; i < expected.count; i++) this.compareMember(actual, expected.at(i), trail, mode);
    } else if (actual.kind != expected.kind) this.reject(actual, expected, trail, mode);
    else if (expected.kind == Kind.List) this.compareLists(actual, expected, trail, mode);
    else if (expected.kind == Kind.Object) {
      if (mode == Mode.Exact) this.compareExactly(actual, expected, trail);
    } else if (expected.kind == Kind.Number) this.compareNumbers(actual, expected, trail, mode);
    else if (!actual.equals(expected)) this.mismatches.add(Fault.Value, trail, expected, actual);
  }

  private operate(actual: Value | null, expected: Value, operator: Value, trail: Trail | null, mode: Mode): void {
    const key = operator.key!;
    if (key.is(EXACT)) this.compare(actual, operator, trail, Mode.Exact);
    else if (key.is(ABSENT)) {
      if (operator.isTrue != !actual) this.mismatches.add(Fault.Presence, trail, expected, actual);
    } else if (operator.kind == Kind.List) {
      if (!this.mismatches.isTrial) checkExpectation(operator, this.diagnostics);
      if (key.is(ANY_OF)) this.compareChoices(actual, expected, operator, trail, mode);
      else if (actual && actual.kind == Kind.List) this.compareUnordered(actual, operator, trail, mode);
      else this.mismatches.add(Fault.Value, trail, operator, actual);
    }
  }

  private compareChoices(actual: Value | null, expected: Value, choices: Value, trail: Trail | null, mode: Mode): void {
    for (let i = 0; i < choices.count; i++) if (this.fits(actual, choices.at(i), trail, mode)) return;
    this.mismatches.add(Fault.Choice, trail, expected, actual, choices);
  }

  private compareUnordered(actual: Value, expected: Value, trail: Trail | null, mode: Mode): void {
    if (actual.count != expected.count) this.mismatches.add(Fault.Count, trail, expected, actual);
    const pairing = new ItemPairing(this, actual, expected, trail, mode);
    pairing.pairUp(this.tolerances!.isEmpty && mode != Mode.Near);
    for (let i = 0; i < expected.count; i++) {
      if (!pairing.hasItem(i)) this.mismatches.add(Fault.Unmatched, trail, expected.at(i), null);
    }
    for (let i = 0; i < actual.count; i++) {
      if (!pairing.isTaken(i)) this.mismatches.add(Fault.Extra, new Trail(trail, null, i), expected, actual.at(i));
    }
  }

  /** Compares without keeping a mismatch, or any memory. */
  fits(actual: Value | null, expected: Value, trail: Trail | null, mode: Mode): bool {
    spend(TRIAL_EFFORT * (1 + expected.count));
    const start = checkpoint();
    const findingCount = this.diagnostics.total;
    const mismatches = this.mismatches;
    const count = mismatches.count;
    const wasTrial = mismatches.isTrial;
    mismatches.isTrial = true;
    this.compare(actual, expected, trail, mode);
    const fits = mismatches.count == count;
    mismatches.count = count;
    mismatches.isTrial = wasTrial;
    if (this.diagnostics.total == findingCount) release(start);
    return fits;
  }

  /** A mismatch that ends the descent. What lies below must still be well-formed. */
  private reject(actual: Value | null, expected: Value, trail: Trail | null, mode: Mode): void {
    this.mismatches.add(Fault.Value, trail, expected, actual);
    if (mode != Mode.Exact && !this.mismatches.isTrial) checkExpectation(expected, this.diagnostics);
  }

  private compareLists(actual: Value, expected: Value, trail: Trail | null, mode: Mode): void {
    if (actual.count != expected.count) this.mismatches.add(Fault.Count, trail, expected, actual);
    for (let i = 0; i < expected.count; i++) {
      if (i < actual.count) this.compare(actual.at(i), expected.at(i), new Trail(trail, null, i), mode);
      else if (mode != Mode.Exact) checkExpectation(expected.at(i), this.diagnostics);
    }
  }

  private compareExactly(actual: Value, expected: Value, trail: Trail | null): void {
    for (let i = 0; i < expected.count; i++) {
      const member = expected.at(i);
      this.compare(counterpart(actual, member), member, new Trail(trail, member.key), Mode.Exact);
    }
    for (let i = 0; i < actual.count; i++) {
      const member = actual.at(i);
      spend(member.key!.length + 1);
      if (counterpart(expected, member)) continue;
      this.mismatches.add(Fault.Extra, new Trail(trail, member.key), expected, member);
    }
  }

  private compareNumbers(actual: Value, expected: Value, trail: Trail | null, mode: Mode): void {
    const tolerances = this.tolerances!;
    if (tolerances.isEmpty && actual.equals(expected)) return;
    const start = checkpoint();
    const isSize = actual.position < 0;
    const tolerance = !isSize && !tolerances.isEmpty ? tolerances.at(trail) : null;
    const mayDiffer = tolerance != null || (mode == Mode.Near && !isSize);
    const fits =
      actual.equals(expected) ||
      order(actual, expected) == 0 ||
      (mayDiffer && isNear(Decimal.of(actual), Decimal.of(expected), tolerance));
    release(start);
    if (!fits) this.mismatches.add(Fault.Value, trail, expected, actual, tolerance);
  }

  /** One key of an expected object: a constraint, a member or a path. */
  private compareMember(actual: Value, expected: Value, trail: Trail | null, mode: Mode): void {
    const key = expected.key!;
    const word = actual.kind == Kind.Object ? Word.None : wordOf(expected);
    const matchCount = key.is("min_matches") ? actual.get("match_count") : null;
    const member = counterpart(actual, expected);
    if (matchCount) {
      if (!NUMBER.check(expected, this.diagnostics)) return;
      if (matchCount.kind == Kind.Number && order(matchCount, expected) >= 0) return;
      this.mismatches.add(Fault.Bound, new Trail(trail, matchCount.key), expected, matchCount);
    } else if (member) this.compare(member, expected, new Trail(trail, key), mode);
    else if (word != Word.None && (word != Word.OutputType || actual.kind == Kind.String)) {
      if (checkConstraint(expected, this.diagnostics)) this.constrain(actual, expected, word, trail);
    } else this.comparePath(actual, expected, trail, mode);
  }

  private comparePath(actual: Value, expected: Value, trail: Trail | null, mode: Mode): void {
    const steps = stepsOfKey(expected, this.diagnostics);
    if (!steps) return;
    const onward = new Trail(trail, expected.key, 0, steps);
    let reached: Value | null = actual;
    for (let i = 0; i < steps.length; i++) {
      if (!reached) break;
      reached = steps[i].is("length") && reached.kind != Kind.Object ? this.sizeOf(reached) : follow(reached, steps[i]);
    }
    // Nothing is found in null or in a number, which must not pass for a result that lacks a member.
    const holderKind = isIndex(steps[0]) ? Kind.List : Kind.Object;
    if (!reached && actual.kind != holderKind) {
      this.mismatches.add(Fault.Holder, onward, expected, null, actual);
      checkExpectation(expected, this.diagnostics);
    } else this.compare(reached, expected, onward, mode);
  }

  /** The items of a list or the code points of text. Its negative `position` keeps tolerances away. */
  private sizeOf(value: Value): Value | null {
    if (value.kind != Kind.List && value.kind != Kind.String) return null;
    spend(value.length);
    const size = Value.ofInteger(value.kind == Kind.String ? value.countCodePoints() : value.count);
    size.position = -1;
    return size;
  }

  private constrain(actual: Value, operand: Value, word: Word, trail: Trail | null): void {
    if (word == Word.Value) {
      if (operand.kind == Kind.Object) this.reject(actual, operand, trail, Mode.Near);
      else this.compare(actual, operand, trail, Mode.Near);
    } else if (word == Word.OutputType) {
      this.compare(Value.ofString("string"), operand, new Trail(trail, operand.key), Mode.Subset);
    } else if (word == Word.Contains) this.seek(actual, operand, trail);
    else {
      const isLength = word == Word.MinLength || word == Word.MaxLength;
      let measure: Value | null = actual;
      if (isLength || actual.kind == Kind.List) measure = this.sizeOf(actual);
      else if (actual.kind != Kind.Number) measure = null;
      const wrongSide = word == Word.Min || word == Word.MinLength ? -1 : 1;
      if (measure && order(measure, operand) * wrongSide <= 0) return;
      this.mismatches.add(Fault.Bound, trail, operand, actual, measure);
    }
  }

  private seek(actual: Value, parts: Value, trail: Trail | null): void {
    const missing: Text[] = [];
    const isText = actual.kind == Kind.String;
    for (let i = 0; i < parts.count && isText; i++) {
      spend(actual.length);
      if (!hasSubstring(actual, parts.at(i))) missing.push(parts.at(i));
    }
    if (isText && missing.length == 0) return;
    this.mismatches.add(Fault.Substring, trail, parts, actual, isText ? Value.ofTexts(missing) : null);
  }
}

class ItemPairing extends Pairing {
  /** Its index is set for each trial. */
  private itemTrail: Trail;
  private comparison: Comparison;
  private mode: Mode;

  constructor(comparison: Comparison, items: Value, expectations: Value, trail: Trail | null, mode: Mode) {
    super(items, expectations);
    this.comparison = comparison;
    this.mode = mode;
    this.itemTrail = new Trail(trail, null);
  }

  protected fits(item: Value, expectation: Value): bool {
    this.itemTrail.index = item.position;
    return this.comparison.fits(item, expectation, this.itemTrail, this.mode);
  }
}

/** The member of `object` that has `member`'s key. It is mostly in the same place, which spares a cache miss. */
function counterpart(object: Value, member: Value): Value | null {
  if (object.kind != Kind.Object) return null;
  const aligned: Value | null = member.position < object.count ? object.at(member.position) : null;
  return aligned && aligned.key!.equals(member.key!) ? aligned : object.find(member.key!);
}

function order(left: Value, right: Value): i32 {
  return Decimal.of(left).compare(Decimal.of(right));
}

/** A whole result `{"output_type": "string", "value": "..."}` stands for its text, unless it is expected as it is. */
function unwrapText(actual: Value, expected: Value): Value {
  const type = actual.get("output_type");
  const text = actual.get("value");
  if (!type || !text || !type.is("string") || text.kind != Kind.String || expected.get(EXACT)) return actual;
  const inner = expected.get("value");
  return inner && inner.kind == Kind.Object ? actual : text;
}
