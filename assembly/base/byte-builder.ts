import { allocate, reallocate } from "./arena";
import { Text } from "./text";
import { SEQUENCE_BYTES_MAX, storeCodePoint } from "./utf8";
import { copyLoosely, WORD_BYTES } from "./word";

const BYTES_PER_UTF16_UNIT_MAX = 3;

/** Builds UTF-8. Use it in place of `text += piece`, which takes quadratic memory in an arena. */
@unmanaged
export class ByteBuilder {
  address: i32;
  length: i32 = 0;
  capacity: i32;

  constructor(capacity: i32 = 64) {
    this.capacity = capacity + WORD_BYTES;
    this.address = allocate(capacity + WORD_BYTES);
  }

  /** The address at which `count` bytes, and a word more, may be written. Add what was written to `length`. */
  reserve(count: i32): i32 {
    if (count + WORD_BYTES > this.capacity - this.length) this.grow(count + WORD_BYTES);
    return this.address + this.length;
  }

  private grow(count: i32): void {
    const capacity = max(this.length + count, this.capacity << 1);
    this.address = reallocate(this.address, this.capacity, capacity);
    this.capacity = capacity;
  }

  byte(byte: i32): void {
    store<u8>(this.reserve(1), byte);
    this.length++;
  }

  range(start: i32, end: i32): void {
    copyLoosely(this.reserve(end - start), start, end - start);
    this.length += end - start;
  }

  text(text: Text): void {
    this.range(text.address, text.limit);
  }

  codePoint(code: i32): void {
    const at = this.reserve(SEQUENCE_BYTES_MAX);
    this.length += storeCodePoint(at, code) - at;
  }

  string(text: string): void {
    const at = this.reserve(text.length * BYTES_PER_UTF16_UNIT_MAX);
    this.length += i32(String.UTF8.encodeUnsafe(changetype<usize>(text), text.length, at));
  }

  toText(): Text {
    return new Text(this.address, this.length);
  }
}
