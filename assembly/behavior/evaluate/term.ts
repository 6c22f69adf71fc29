// The values that expressions have, and their order.
import { isLetter } from "../../base/byte";
import { Decimal } from "../../base/decimal";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { excerpt, quote } from "../../base/wording";
import { JsonWriter } from "../../json/writer";
import { isAmount } from "../format/patterns";
import { stepsToRead, takeSteps } from "../steps";
import { I128 } from "./i128";

const PLAIN_DIGITS_MAX = 80; // Past any integer type, so that only absurd numbers keep an exponent.

export enum Order {
  Less = -1,
  Equal,
  Greater,
  Incomparable,
}

/** A run-time value. Null stands for "absent". */
@unmanaged
export class Term {
  constructor(
    public value: Value,
    /** Set if it is numeric. */
    public integer: I128 | null = null,
    /** An actor's name, which is no number or boolean however it is spelt. */
    public isAddress: bool = false,
  ) {}

  /** A number that is no i128 is taken as text. */
  static of(value: Value): Term {
    takeSteps(1 + stepsToRead(value.length));
    const integer = I128.parse(value);
    if (integer || value.kind != Kind.Number) return new Term(value, integer);
    const digits = isAmount(value) ? value : Text.of(plainly(Decimal.of(value)));
    const whole = I128.parse(digits);
    return whole ? Term.ofInteger(whole) : new Term(Value.ofText(digits));
  }

  static ofInteger(integer: I128): Term {
    return new Term(Value.create(Kind.Number).withText(integer.toText()), integer);
  }

  get isAbsent(): bool {
    return this.value.kind == Kind.Null;
  }

  private get isBooleanLike(): bool {
    return !this.isAddress && (this.value.is("true") || this.value.is("false"));
  }

  compare(other: Term): Order {
    const left = this.value;
    const right = other.value;
    if (this.integer && other.integer) return this.integer!.compare(other.integer!);
    if ((this.isBooleanLike && other.isBooleanLike) || (left.kind == Kind.String && right.kind == Kind.String)) {
      takeSteps(stepsToRead(min(left.length, right.length)));
      return max(Order.Less, min(left.compare(right), Order.Greater));
    }
    const isSameKind = left.kind == right.kind && (left.isCollection || this.isAbsent);
    return isSameKind && haveEqualItems(left, right) ? Order.Equal : Order.Incomparable;
  }

  equals(other: Term): bool {
    return this.compare(other) == Order.Equal;
  }

  /** For a message. */
  toString(): string {
    const value = this.value;
    if (this.isAbsent) return "nothing";
    if (!value.isCollection) return this.integer ? value.toString() : showText(value);
    const json = new JsonWriter();
    if (takeSteps()) takeSteps(json.value(value).bytes.length >> 3);
    return excerpt(json.bytes.toText());
  }
}

export const ABSENT = new Term(Value.create(Kind.Null));

/** A word stands as it is, and anything else in quotes, so that `"0250"` is not taken for a number. */
function showText(text: Text): string {
  const shown = excerpt(text);
  return text.length > 0 && isLetter(text.byte(0)) && !shown.includes(" ") ? shown : quote(text);
}

function plainly(number: Decimal): string {
  if (number.isZero || !number.isInteger || number.point > PLAIN_DIGITS_MAX) return number.toString();
  return (
    (number.isNegative ? "-" : "") + number.digits.toString() + "0".repeat(i32(number.point) - number.digits.length)
  );
}

function haveEqualItems(left: Value, right: Value): bool {
  if (left.count != right.count) return false;
  for (let i = 0; i < left.count; i++) {
    const item = left.at(i);
    const other = left.kind == Kind.Object ? right.find(item.key!) : right.at(i);
    if (!other || !takeSteps() || !Term.of(item).equals(Term.of(other))) return false;
  }
  return true;
}
