// The comparison of an actual value with an expectation, as docs/conform.md describes it.
import { checkpoint, release } from "../base/arena";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import {
  ABSENT,
  checkConstraint,
  checkExpectation,
  directiveOf,
  NUMBER,
  stepsOfKey,
  Word,
  wordOf,
} from "./expectation";
import { Fault, Mismatches } from "./mismatch";
import { isNear } from "./nearness";
import { follow, isIndex, Trail } from "./path";
import { hasSubstring } from "./substring";
import { Tolerances } from "./tolerances";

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

  private compare(actual: Value | null, expected: Value, trail: Trail | null, mode: Mode): void {
    if (actual) spend(actual.length); // Paths can be spelled in many ways that all lead to one long text.
    const directive = mode != Mode.Exact ? directiveOf(expected, this.diagnostics) : null;
    if (directive) {
      if (!directive.key!.is(ABSENT)) this.compare(actual, directive, trail, Mode.Exact);
      else if (directive.isTrue != !actual) this.mismatches.add(Fault.Presence, trail, expected, actual);
    } else if (!actual) this.reject(actual, expected, trail, mode);
    else if (expected.kind == Kind.Object && expected.count > 0 && mode != Mode.Exact) {
      for (let i = 0; i < expected.count; i++) this.compareMember(actual, expected.at(i), trail, mode);
    } else if (actual.kind != expected.kind) this.reject(actual, expected, trail, mode);
    else if (expected.kind == Kind.List) this.compareLists(actual, expected, trail, mode);
    else if (expected.kind == Kind.Object) {
      if (mode == Mode.Exact) this.compareExactly(actual, expected, trail);
    } else if (expected.kind == Kind.Number) this.compareNumbers(actual, expected, trail, mode);
    else if (!actual.equals(expected)) this.mismatches.add(Fault.Value, trail, expected, actual);
  }

  /** A mismatch that ends the descent. What lies below must still be well-formed. */
  private reject(actual: Value | null, expected: Value, trail: Trail | null, mode: Mode): void {
    this.mismatches.add(Fault.Value, trail, expected, actual);
    if (mode != Mode.Exact) checkExpectation(expected, this.diagnostics);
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
      const isLength = word >= Word.MinLength;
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
  if (!type || !text || !type.is("string") || text.kind != Kind.String || expected.get("$exact")) return actual;
  const inner = expected.get("value");
  return inner && inner.kind == Kind.Object ? actual : text;
}
