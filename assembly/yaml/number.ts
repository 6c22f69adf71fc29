// The core schema's numbers, rewritten as JSON's where they differ. No digit passes through a float.
import { allocate } from "../base/arena";
import { Byte, byteAt, hexValue, isDigit, toLower } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { Text } from "../base/text";

/** Changing the base takes quadratic time, so a longer hexadecimal or octal number stays text. */
export const RADIX_DIGITS_MAX = 4096;

// From these on, a reader rounds to infinity or to zero.
const DOUBLE_PAST_MAX = "1.797693134862315808e308";
const DOUBLE_BELOW_MIN = "2.470328229206232720e-324";
const DOUBLE_EXPONENT_MAX: f64 = 324;

const LIMB_DIGITS = 9;
const LIMB_BASE: i64 = 1_000_000_000;
const LIMB_BYTES = 4;
const STEP_BITS_MAX = 28; // A limb shifted by this much, plus the carry, fits an i64 and carries less than a limb.

export enum Numeral {
  None,
  Integer,
  Float,
  NotFinite,
  /** With an exponent that takes it past what a double holds, as the commit hash `12e3456` has. */
  OutOfRange,
  TooLong,
}

/** Tells what kind of number the text is, and rewrites an `Integer` or a `Float` in place. */
export function normalizeNumber(text: Text): Numeral {
  const end = text.limit;
  if (text.length > 2 && text.byte(0) == Byte.Zero) {
    if (text.byte(1) == Byte.LowerX) return normalizeRadix(text, 4);
    if (text.byte(1) == Byte.LowerO) return normalizeRadix(text, 3);
  }
  const sign = byteIn(text.address, end);
  const whole = text.address + i32(sign == Byte.Hyphen || sign == Byte.Plus);
  const point = skipDigits(whole, end);
  const hasPoint = byteIn(point, end) == Byte.Dot;
  const exponent = hasPoint ? skipDigits(point + 1, end) : point;
  if (exponent - whole == i32(hasPoint)) return hasPoint && isNotFinite(text, whole) ? Numeral.NotFinite : Numeral.None;
  if (exponent < end && !isExponent(exponent, end)) return Numeral.None;
  if (exponent < end && !fitsDouble(text, exponent)) return Numeral.OutOfRange;

  let first = whole;
  while (first + 1 < point && byteAt(first) == Byte.Zero) first++;
  const lacksFraction = exponent == point + 1;
  if (sign == Byte.Plus || first > whole || point == whole || lacksFraction) {
    const json = new ByteBuilder(text.length + 1);
    if (sign == Byte.Hyphen) json.byte(sign);
    if (point == whole) json.byte(Byte.Zero);
    json.range(first, exponent);
    if (lacksFraction) json.byte(Byte.Zero);
    json.range(exponent, end);
    text.address = json.address;
    text.length = json.length;
  }
  return point == end ? Numeral.Integer : Numeral.Float;
}

function byteIn(at: i32, end: i32): i32 {
  return at < end ? byteAt(at) : Byte.Nul;
}

function skipDigits(start: i32, end: i32): i32 {
  let at = start;
  while (isDigit(byteIn(at, end))) at++;
  return at;
}

function isExponent(at: i32, end: i32): bool {
  const sign = byteIn(at + 1, end);
  const digits = at + 1 + i32(sign == Byte.Hyphen || sign == Byte.Plus);
  return toLower(byteAt(at)) == Byte.LowerE && digits < end && skipDigits(digits, end) == end;
}

function fitsDouble(text: Text, exponent: i32): bool {
  const number = Decimal.of(text);
  if (number.isZero) return abs(Decimal.of(Text.between(exponent + 1, text.limit)).toDouble()) <= DOUBLE_EXPONENT_MAX;
  number.isNegative = false;
  return (
    number.compare(Decimal.of(Text.of(DOUBLE_PAST_MAX))) < 0 &&
    number.compare(Decimal.of(Text.of(DOUBLE_BELOW_MIN))) > 0
  );
}

function isNotFinite(text: Text, unsigned: i32): bool {
  const word = Text.between(unsigned, text.limit);
  return word.is(".inf") || word.is(".Inf") || word.is(".INF") || text.is(".nan") || text.is(".NaN") || text.is(".NAN");
}

function normalizeRadix(text: Text, digitBits: i32): Numeral {
  const end = text.limit;
  let at = text.address + 2;
  for (let each = at; each < end; each++) if (hexValue(byteAt(each)) >> digitBits != 0) return Numeral.None;
  if (end - at > RADIX_DIGITS_MAX) return Numeral.TooLong;

  // Limbs of nine decimal digits, the lowest first. Each step takes in at least seven digits and adds at most one limb.
  const limbs = allocate(text.length + LIMB_BYTES);
  let top = limbs;
  while (at < end) {
    let carry: i64 = 0;
    let bits = 0;
    for (; at < end && bits + digitBits <= STEP_BITS_MAX; bits += digitBits) {
      carry = (carry << digitBits) | hexValue(byteAt(at++));
    }
    for (let limb = limbs; limb < top; limb += LIMB_BYTES) {
      const sum = (i64(load<i32>(limb)) << bits) + carry;
      carry = sum / LIMB_BASE;
      store<i32>(limb, i32(sum - carry * LIMB_BASE));
    }
    store<i32>(top, i32(carry));
    if (carry > 0 || top == limbs) top += LIMB_BYTES;
  }
  writeLimbs(text, limbs, (top - limbs) / LIMB_BYTES);
  return Numeral.Integer;
}

function writeLimbs(text: Text, limbs: i32, count: i32): void {
  const end = allocate(count * LIMB_DIGITS) + count * LIMB_DIGITS;
  let at = end;
  for (let i = 0; i < count; i++) {
    let limb = load<i32>(limbs + i * LIMB_BYTES);
    for (let digit = 0; digit < LIMB_DIGITS; digit++) {
      store<u8>(--at, Byte.Zero + (limb % 10));
      limb /= 10;
    }
  }
  while (at + 1 < end && byteAt(at) == Byte.Zero) at++;
  text.address = at;
  text.length = end - at;
}
