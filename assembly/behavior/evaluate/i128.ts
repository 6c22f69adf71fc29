import { allocate } from "../../base/arena";
import { Byte } from "../../base/byte";
import { Text } from "../../base/text";
import { isAmount } from "../format/patterns";

const TEXT_LENGTH_MAX = 40; // A sign and 39 digits.
const HALF_BITS: u64 = 32;
const HALF_MASK: u64 = 0xffff_ffff;
const HIGH_BEFORE_DIGIT_MAX: u64 = 0x0ccc_cccc_cccc_cccc; // A tenth of 2^63: more cannot take another digit.

/** A signed 128-bit integer in two's complement. An operation whose result does not fit gives null. */
@unmanaged
export class I128 {
  constructor(
    public high: u64,
    public low: u64,
  ) {}

  static of(integer: i64): I128 {
    return new I128(u64(integer >> 63), u64(integer));
  }

  /** Null unless the text is in amount syntax, and fits. */
  static parse(text: Text): I128 | null {
    if (text.length > TEXT_LENGTH_MAX || !isAmount(text)) return null;
    const isNegative = text.byte(0) == Byte.Hyphen;
    let high: u64 = 0;
    let low: u64 = 0;
    for (let i = i32(isNegative); i < text.length; i++) {
      if (high > HIGH_BEFORE_DIGIT_MAX) return null;
      const digit = u64(text.byte(i) - Byte.Zero);
      high = high * 10 + upperProduct(low, 10);
      low = low * 10 + digit;
      high += u64(low < digit);
    }
    return signed(high, low, isNegative);
  }

  get isNegative(): bool {
    return i64(this.high) < 0;
  }

  get isZero(): bool {
    return (this.high | this.low) == 0;
  }

  /** -1, 0 or 1. */
  compare(other: I128): i32 {
    if (this.high != other.high) return i64(this.high) < i64(other.high) ? -1 : 1;
    return i32(this.low > other.low) - i32(this.low < other.low);
  }

  plus(other: I128): I128 | null {
    const low = this.low + other.low;
    const high = this.high + other.high + u64(low < this.low);
    return i64((this.high ^ high) & (other.high ^ high)) < 0 ? null : new I128(high, low);
  }

  minus(other: I128): I128 | null {
    const high = this.high - other.high - u64(this.low < other.low);
    return i64((this.high ^ other.high) & (this.high ^ high)) < 0 ? null : new I128(high, this.low - other.low);
  }

  times(other: I128): I128 | null {
    const left = this.magnitude();
    const right = other.magnitude();
    const isTooLarge =
      (left.high != 0 && right.high != 0) ||
      (upperProduct(left.high, right.low) | upperProduct(left.low, right.high)) != 0;
    const cross = left.high * right.low + left.low * right.high;
    const high = cross + upperProduct(left.low, right.low);
    return isTooLarge || high < cross ? null : signed(high, left.low * right.low, this.isNegative != other.isNegative);
  }

  /** Rounds toward zero. Null for a zero divisor too. */
  dividedBy(other: I128): I128 | null {
    if (other.isZero) return null;
    const dividend = this.magnitude();
    const divisor = other.magnitude();
    // The dividend is shifted out into the rest, and the quotient shifted in behind it.
    let high = dividend.high;
    let low = dividend.low;
    let restHigh: u64 = 0;
    let restLow: u64 = 0;
    for (let bit = 0; bit < 128; bit++) {
      restHigh = (restHigh << 1) | (restLow >> 63);
      restLow = (restLow << 1) | (high >> 63);
      high = (high << 1) | (low >> 63);
      low <<= 1;
      if (restHigh != divisor.high ? restHigh < divisor.high : restLow < divisor.low) continue;
      restHigh -= divisor.high + u64(restLow < divisor.low);
      restLow -= divisor.low;
      low |= 1;
    }
    return signed(high, low, this.isNegative != other.isNegative);
  }

  toText(): Text {
    const magnitude = this.magnitude();
    const end = allocate(TEXT_LENGTH_MAX) + TEXT_LENGTH_MAX;
    let start = end;
    let high = magnitude.high;
    let low = magnitude.low;
    do {
      const upper = ((high % 10) << HALF_BITS) | (low >> HALF_BITS);
      const lower = ((upper % 10) << HALF_BITS) | (low & HALF_MASK);
      high /= 10;
      low = ((upper / 10) << HALF_BITS) | (lower / 10);
      store<u8>(--start, Byte.Zero + i32(lower % 10));
    } while ((high | low) != 0);
    if (this.isNegative) store<u8>(--start, Byte.Hyphen);
    return Text.between(start, end);
  }

  /** To be read as unsigned, since that of the least integer does not fit. */
  private magnitude(): I128 {
    return this.isNegative ? negated(this.high, this.low) : this;
  }
}

export const ZERO = new I128(0, 0);

function negated(high: u64, low: u64): I128 {
  return new I128(~high + u64(low == 0), -low);
}

function signed(high: u64, low: u64, isNegative: bool): I128 | null {
  const integer = isNegative ? negated(high, low) : new I128(high, low);
  return integer.isZero || integer.isNegative == isNegative ? integer : null;
}

/** The upper 64 bits of a product. */
function upperProduct(left: u64, right: u64): u64 {
  const first = (left >> HALF_BITS) * (right & HALF_MASK) + (((left & HALF_MASK) * (right & HALF_MASK)) >> HALF_BITS);
  const second = (left & HALF_MASK) * (right >> HALF_BITS) + (first & HALF_MASK);
  return (left >> HALF_BITS) * (right >> HALF_BITS) + (first >> HALF_BITS) + (second >> HALF_BITS);
}
