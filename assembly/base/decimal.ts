import { Byte, isDigit, toLower } from "./byte";
import { ByteBuilder } from "./byte-builder";
import { Text } from "./text";

const EXPONENT_MAX: i64 = 1_000_000_000_000_000; // Where reading saturates, far past any number that can be meant.
const DOUBLE_DIGITS = 19;
const DOUBLE_EXPONENT_MAX: i64 = 400;
const PLAIN_POINT_MAX = 21; // JavaScript writes an exponent from 1e21 on...
const PLAIN_POINT_MIN = -5; // ...and below 1e-6.

/** An exact number, 0.`digits` times ten to the `point`, since AssemblyScript misreads and misprints floats. */
export class Decimal {
  isNegative: bool = false;
  /** Without leading or trailing zeros; empty for zero. */
  digits: Text = new Text(0, 0);
  point: i64 = 0;

  /** Reads an optional sign, digits with an optional point, and an optional exponent. Null for anything else. */
  static parse(text: Text): Decimal | null {
    const number = new Decimal();
    const digits = new ByteBuilder(text.length);
    const signed = text.length > 0 && isSign(text.byte(0));
    let hasDigit = false;
    let hasPoint = false;
    let i = i32(signed);
    for (; i < text.length; i++) {
      const byte = text.byte(i);
      if (byte == Byte.Dot && !hasPoint) hasPoint = true;
      else if (isDigit(byte)) {
        hasDigit = true;
        if (byte != Byte.Zero || digits.length > 0) digits.byte(byte);
        if (digits.length == 0) number.point -= i64(hasPoint);
        else if (!hasPoint) number.point++;
      } else break;
    }
    if (!hasDigit || (i < text.length && !number.addExponent(text.slice(i)))) return null;
    number.digits = digits.toText();
    while (number.digits.endsWith("0")) number.digits.length--;
    if (number.isZero) number.point = 0;
    else number.isNegative = text.byte(0) == Byte.Hyphen;
    return number;
  }

  /** The value of a JSON number's digits. */
  static of(digits: Text): Decimal {
    return Decimal.parse(digits)!;
  }

  private addExponent(text: Text): bool {
    const first = text.length > 1 && isSign(text.byte(1)) ? 2 : 1;
    if (toLower(text.byte(0)) != Byte.LowerE || first == text.length) return false;
    let exponent: i64 = 0;
    for (let i = first; i < text.length; i++) {
      if (!isDigit(text.byte(i))) return false;
      exponent = min(exponent * 10 + i64(text.byte(i) - Byte.Zero), EXPONENT_MAX);
    }
    this.point += text.byte(1) == Byte.Hyphen ? -exponent : exponent;
    return true;
  }

  get isZero(): bool {
    return this.digits.length == 0;
  }

  /** True for `1.0` and `1e2` too. */
  get isInteger(): bool {
    return i64(this.digits.length) <= this.point;
  }

  get sign(): i32 {
    return this.isZero ? 0 : this.isNegative ? -1 : 1;
  }

  /** Negative, zero or positive. */
  compare(other: Decimal): i32 {
    if (this.sign != other.sign) return this.sign - other.sign;
    if (this.point != other.point) return this.point < other.point ? -this.sign : this.sign;
    return this.digits.compare(other.digits) * this.sign;
  }

  /** Good for ranges and tolerances: it may be one unit off in the last place. */
  toDouble(): f64 {
    const used = min(this.digits.length, DOUBLE_DIGITS);
    let mantissa: u64 = 0;
    for (let i = 0; i < used; i++) mantissa = mantissa * 10 + u64(this.digits.byte(i) - Byte.Zero);
    const exponent = i32(max(min(this.point - used, DOUBLE_EXPONENT_MAX), -DOUBLE_EXPONENT_MAX));
    // In two steps, so that the power of ten stays finite wherever the result does.
    const first = max(min(exponent, 300), -300);
    return scale(scale(f64(mantissa), first), exponent - first) * f64(this.sign);
  }

  /** The digits in JavaScript's layout: `1.0` is `1`, `1e2` is `100`, `1e21` is `1e+21`. */
  toString(): string {
    if (this.isZero) return "0";
    const sign = this.isNegative ? "-" : "";
    const digits = this.digits.toString();
    if (this.point > PLAIN_POINT_MAX || this.point < PLAIN_POINT_MIN) {
      const fraction = digits.length > 1 ? `.${digits.substring(1)}` : "";
      return `${sign}${digits.substring(0, 1)}${fraction}e${this.point > 0 ? "+" : ""}${this.point - 1}`;
    }
    const point = i32(this.point);
    if (point <= 0) return `${sign}0.${"0".repeat(-point)}${digits}`;
    if (this.isInteger) return sign + digits + "0".repeat(point - digits.length);
    return `${sign}${digits.substring(0, point)}.${digits.substring(point)}`;
  }
}

function isSign(byte: i32): bool {
  return byte == Byte.Hyphen || byte == Byte.Plus;
}

function scale(number: f64, exponent: i32): f64 {
  let power: f64 = 1;
  let square: f64 = 10;
  for (let bits = abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) power *= square;
    square *= square;
  }
  return exponent < 0 ? number / power : number * power;
}
