// What a comparison found, and its wording.

import { Byte } from "../base/byte";
import { Decimal } from "../base/decimal";
import { isInvisible } from "../base/invisible";
import { DIAGNOSTICS_MAX } from "../base/limits";
import { closest } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { codePointAt, isContinuation } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { counted, describe, excerpt, hex, listed, quote } from "../base/wording";
import { oneLine } from "../json/layout";
import { JsonWriter } from "../json/writer";
import { ABSENT, OPERATORS } from "./expectation";
import { subtract } from "./nearness";
import { pathOf, Trail } from "./path";

const CONTEXT_BYTES = 24; // How much of two long texts is shown before their first difference.
const SUBSTRINGS_SHOWN_MAX = 5;
const ALIKE_DIGITS_MIN = 12; // Numbers that share so many digits mostly differ by rounding.

/** After each, what a mismatch's `detail` holds. */
export enum Fault {
  Value, // The tolerance that was tried.
  Count,
  Presence,
  Extra,
  Holder, // The value in which nothing can be found.
  Bound, // The number or size that was measured.
  Substring, // The substrings that are missing.
  Choice, // The choices.
  Unmatched,
}

@unmanaged
export class Mismatch {
  constructor(
    public path: Text,
    public message: string,
    public expected: Value,
    public actual: Value | null,
  ) {}

  /** `path: message`, on one line. */
  toString(): string {
    return this.path.length == 0 ? this.message : `${excerpt(this.path)}: ${this.message}`;
  }

  /** Without the two values. */
  toValue(): Value {
    const entry = objectOf("path", Value.ofText(this.path));
    entry.set("message", Value.ofString(this.message));
    return entry;
  }
}

export class Mismatches {
  shown: Mismatch[] = [];
  count: i32 = 0;
  /** Whether mismatches are only counted for now. */
  isTrial: bool = false;

  /** For a bound or substrings, `expected` is the constraint's operand. */
  add(fault: Fault, trail: Trail | null, expected: Value, actual: Value | null, detail: Value | null = null): void {
    if (++this.count > DIAGNOSTICS_MAX || this.isTrial) return;
    let demand = expected;
    if (fault == Fault.Extra) demand = objectOf(ABSENT, Value.ofBoolean(true));
    else if (fault == Fault.Bound || fault == Fault.Substring)
      demand = objectOf(expected.key!.toString(), expected.share());
    this.shown.push(new Mismatch(pathOf(trail), explain(fault, demand, actual, detail), demand, actual));
  }
}

export function objectOf(name: string, member: Value): Value {
  const object = Value.create(Kind.Object);
  object.set(name, member);
  return object;
}

function explain(fault: Fault, expected: Value, actual: Value | null, detail: Value | null): string {
  if (fault == Fault.Holder)
    return `This is missing, since it was sought in ${describe(detail!)}${adviceOnKey(expected.key!)}`;
  if (fault == Fault.Unmatched) return `No item is left that fits ${excerpt(oneLine(expected))}`;
  if (fault == Fault.Choice)
    return contrast(`any of ${excerpt(oneLine(detail!))}`, actual ? describe(actual) : "nothing");
  if (!actual) return expected.kind == Kind.Object ? "This is missing" : contrast(describe(expected), "nothing");
  if (fault == Fault.Count) return contrast(counted(expected.count, "item"), actual.count.toString());
  if (fault == Fault.Bound) return explainBound(expected.at(0), actual, detail);
  if (fault == Fault.Substring) return detail ? explainSubstrings(detail) : contrast("text", describe(actual));
  if (fault != Fault.Value) return contrast("nothing", describe(actual));
  if (expected.kind == Kind.String && actual.kind == Kind.String) return explainTexts(expected, actual);
  const within = detail ? ` within ${excerpt(new JsonWriter().value(detail).bytes.toText())}` : "";
  const isNumeric = expected.kind == Kind.Number && actual.kind == Kind.Number && !detail;
  return (
    contrast(describe(expected) + within, describe(actual)) + (isNumeric ? adviceOnRounding(expected, actual) : "")
  );
}

/** A key such as `$regex` was meant as an operator, and was read as a member's name. */
function adviceOnKey(key: Text): string {
  if (!key.startsWith("$")) return "";
  const operators = textsOf(OPERATORS);
  const meant = closest(key, operators);
  const cure = meant ? `Did you mean ${quote(meant)}?` : 'Text also takes "contains", "min_length" and "max_length"';
  return `. ${quote(key)} is no operator: those are ${listed(operators, "and")}. ${cure}`;
}

function adviceOnRounding(expected: Value, actual: Value): string {
  if (isWrittenWhole(expected) && isWrittenWhole(actual)) return "";
  const left = Decimal.of(expected);
  const right = Decimal.of(actual);
  if (left.isZero || right.isZero) return "";
  const top = max(left.point, right.point);
  const difference = subtract(left, right, top);
  if (top - difference.point < ALIKE_DIGITS_MIN) return "";
  difference.isNegative = false;
  const cause = "as doubles do that are rounded or printed differently";
  return `. They differ by ${difference.toString()}, ${cause}. Numbers are compared exactly, unless a tolerance is given`;
}

function isWrittenWhole(number: Text): bool {
  return number.indexOf(Byte.Dot) < 0 && number.toLowerCase().indexOf(Byte.LowerE) < 0;
}

function contrast(expected: string, actual: string): string {
  return `Expected ${expected}, got ${actual}`;
}

function explainBound(bound: Value, actual: Value, measure: Value | null): string {
  const demand = `at ${bound.key!.startsWith("min") ? "least" : "most"} ${excerpt(bound)}`;
  const isLength = bound.key!.endsWith("length") || actual.kind == Kind.List;
  return contrast(isLength ? `a length of ${demand}` : demand, measure ? excerpt(measure) : describe(actual));
}

function explainSubstrings(missing: Value): string {
  let parts = quote(missing.at(0));
  for (let i = 1; i < min(missing.count, SUBSTRINGS_SHOWN_MAX); i++) parts = `${parts}, ${quote(missing.at(i))}`;
  return `The text does not contain ${parts}${missing.count > SUBSTRINGS_SHOWN_MAX ? " and more" : ""}`;
}

function explainTexts(expected: Text, actual: Text): string {
  const shared = expected.sharedLength(actual);
  let from = shared > 2 * CONTEXT_BYTES ? shared - CONTEXT_BYTES : 0;
  while (from > 0 && isContinuation(expected.byte(from))) from--;
  const start = from > 0 ? "the text ..." : "the text ";
  return (
    contrast(start + quote(expected.slice(from)), start + quote(actual.slice(from))) +
    adviceOnLookalikes(expected, actual, shared)
  );
}

/** Names the first characters that differ, where the eye may not tell them apart. */
function adviceOnLookalikes(expected: Text, actual: Text, shared: i32): string {
  let offset = shared;
  while (offset > 0 && offset < expected.length && isContinuation(expected.byte(offset))) offset--;
  const left = offset < expected.length ? codePointAt(expected.address + offset) : -1;
  const right = offset < actual.length ? codePointAt(actual.address + offset) : -1;
  if (!isSubtle(left) && !isSubtle(right)) return "";
  const place = expected.slice(0, offset).countCodePoints() + 1;
  return `. They differ at character ${place}: expected ${nameOf(left)}, got ${nameOf(right)}`;
}

function isSubtle(code: i32): bool {
  return code == Byte.Space || code > Byte.Tilde || isInvisible(code);
}

function nameOf(code: i32): string {
  return code < 0 ? "the end" : `U+${hex(code, 4)}`;
}
