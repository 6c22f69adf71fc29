import { allocate } from "./arena";
import { byteAt, isAscii, isUpper, toLower } from "./byte";
import { codePointAt, isContinuation, isWhitespace, previousCodePoint, sequenceLength } from "./utf8";
import { findByte, partialWordAt, WORD_BYTES, wordAt } from "./word";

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

  /** Negative, zero or positive, in the order of bytes, which is that of code points. */
  compare(other: Text): i32 {
    const shared = min(this.length, other.length);
    let i = 0;
    while (i + WORD_BYTES <= shared && wordAt(this.address + i) == wordAt(other.address + i)) i += WORD_BYTES;
    while (i < shared && this.byte(i) == other.byte(i)) i++;
    return i < shared ? this.byte(i) - other.byte(i) : this.length - other.length;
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
  for (let i = 0, length = literal.length; i < length; i++) {
    if (byteAt(address + i) != i32(load<u16>(units + (i << 1)))) return false;
  }
  return true;
}

export function haveSameBytes(left: i32, right: i32, length: i32): bool {
  let i = 0;
  for (; i + WORD_BYTES <= length; i += WORD_BYTES) if (wordAt(left + i) != wordAt(right + i)) return false;
  return partialWordAt(left + i, length - i) == partialWordAt(right + i, length - i);
}

export function textsOf(strings: string[]): Text[] {
  return strings.map<Text>((each: string): Text => Text.of(each));
}
