import { allocate } from "./arena";
import { byteAt, isAscii, isUpper, toLower } from "./byte";
import { codePointAt, isContinuation, isWhitespace, previousCodePoint, sequenceLength } from "./utf8";
import { findByte, partialWordAt, WORD_BYTES, wordAt } from "./word";

const UNITS_PER_WORD = 4;
const NON_ASCII_UNIT_BITS: u64 = 0xff80_ff80_ff80_ff80;

/**
 * A view of valid UTF-8. Users' text stays in this form from request to reply; `string` is for the core's own words.
 * A parameter called `literal` must be ASCII.
 */
@unmanaged
export class Text {
  constructor(
    public address: i32,
    public length: i32, // in bytes
  ) {}

  static between(start: i32, end: i32): Text {
    return new Text(start, end - start);
  }

  static of(text: string): Text {
    const length = text.length;
    const address = allocate(length + WORD_BYTES);
    if (storeAscii(address, text)) return new Text(address, length);
    const bytes = String.UTF8.encode(text);
    return new Text(changetype<i32>(bytes), bytes.byteLength);
  }

  /** The address after the last byte. */
  get limit(): i32 {
    return this.address + this.length;
  }

  byte(offset: i32): i32 {
    return byteAt(this.address + offset);
  }

  slice(from: i32, to: i32 = this.length): Text {
    return new Text(this.address + from, to - from);
  }

  is(literal: string): bool {
    return this.length == literal.length && spells(this.address, literal);
  }

  isIgnoringCase(literal: string): bool {
    if (this.length != literal.length) return false;
    for (let i = 0; i < this.length; i++) if (toLower(this.byte(i)) != toLower(literal.charCodeAt(i))) return false;
    return true;
  }

  startsWith(literal: string): bool {
    return this.length >= literal.length && spells(this.address, literal);
  }

  endsWith(literal: string): bool {
    return this.length >= literal.length && spells(this.limit - literal.length, literal);
  }

  equals(other: Text): bool {
    return this.length == other.length && haveSameBytes(this.address, other.address, this.length);
  }

  /** How many bytes the two start with alike. */
  sharedLength(other: Text): i32 {
    const shorter = min(this.length, other.length);
    let i = 0;
    while (i + WORD_BYTES <= shorter && wordAt(this.address + i) == wordAt(other.address + i)) i += WORD_BYTES;
    while (i < shorter && this.byte(i) == other.byte(i)) i++;
    return i;
  }

  /** Negative, zero or positive, in the order of bytes, which is that of code points. */
  compare(other: Text): i32 {
    const i = this.sharedLength(other);
    return i < min(this.length, other.length) ? this.byte(i) - other.byte(i) : this.length - other.length;
  }

  /** The offset of the first `byte` from `from` on, or -1. */
  indexOf(byte: i32, from: i32 = 0): i32 {
    const found = findByte(this.address + from, this.limit, byte);
    return found < this.limit ? found - this.address : -1;
  }

  /** What follows the last `byte`, or all of the text if there is none. */
  afterLast(byte: i32): Text {
    let from = this.length;
    while (from > 0 && this.byte(from - 1) != byte) from--;
    return this.slice(from);
  }

  /** The parts between each `byte`. */
  split(byte: i32): Text[] {
    const parts: Text[] = [];
    for (let at = this.address; at <= this.limit; at = parts[parts.length - 1].limit + 1) {
      parts.push(Text.between(at, findByte(at, this.limit, byte)));
    }
    return parts;
  }

  isAmong(texts: Text[]): bool {
    for (let i = 0; i < texts.length; i++) if (this.equals(texts[i])) return true;
    return false;
  }

  countCodePoints(): i32 {
    let count = 0;
    for (let i = 0; i < this.length; i++) count += i32(!isContinuation(this.byte(i)));
    return count;
  }

  /** Trims as JavaScript does. */
  trim(): Text {
    let start = this.address;
    let end = this.limit;
    while (start < end && isWhitespace(codePointAt(start))) start += sequenceLength(byteAt(start));
    while (start < end && isWhitespace(codePointAt(previousCodePoint(end)))) end = previousCodePoint(end);
    return Text.between(start, end);
  }

  /** Lowercases by the compiler's Unicode tables, so that no host's version of them matters. */
  toLowerCase(): Text {
    let hasUpper = false;
    for (let i = 0; i < this.length; i++) {
      const byte = this.byte(i);
      if (!isAscii(byte)) return Text.of(this.toString().toLowerCase());
      if (isUpper(byte)) hasUpper = true;
    }
    if (!hasUpper) return this;
    const lower = allocate(this.length);
    for (let i = 0; i < this.length; i++) store<u8>(lower + i, toLower(this.byte(i)));
    return new Text(lower, this.length);
  }

  toString(): string {
    return String.UTF8.decodeUnsafe(this.address, this.length);
  }
}

/** Whether the bytes at `address` start with an ASCII `literal`. */
export function spells(address: i32, literal: string): bool {
  const units = changetype<i32>(literal);
  const length = literal.length;
  let i = 0;
  for (; i + UNITS_PER_WORD <= length; i += UNITS_PER_WORD) {
    if (load<u32>(address + i) != narrow(wordAt(units + (i << 1)))) return false;
  }
  for (; i < length; i++) if (byteAt(address + i) != i32(load<u16>(units + (i << 1)))) return false;
  return true;
}

/** Four UTF-16 units of ASCII as four bytes. */
function narrow(units: u64): u32 {
  const pairs = (units | (units >> 8)) & 0x0000_ffff_0000_ffff;
  return u32(pairs | (pairs >> 16));
}

/** Writes a byte for each unit, and perhaps three more. Returns false if that was wrong, since it is not ASCII. */
export function storeAscii(address: i32, text: string): bool {
  const length = text.length;
  let seen: u64 = 0;
  for (let i = 0; i < length; i += UNITS_PER_WORD) {
    let units = wordAt(changetype<i32>(text) + (i << 1));
    if (length - i < UNITS_PER_WORD) units &= (u64(1) << u64((length - i) << 4)) - 1;
    seen |= units;
    store<u32>(address + i, narrow(units));
  }
  return (seen & NON_ASCII_UNIT_BITS) == 0;
}

export function haveSameBytes(left: i32, right: i32, length: i32): bool {
  let i = 0;
  for (; i + WORD_BYTES <= length; i += WORD_BYTES) if (wordAt(left + i) != wordAt(right + i)) return false;
  return partialWordAt(left + i, length - i) == partialWordAt(right + i, length - i);
}

export function textsOf(strings: string[]): Text[] {
  return strings.map<Text>((each: string): Text => Text.of(each));
}
