import { Byte, byteAt } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { storeAscii, Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { firstMatch, WORD_BYTES, wordAt } from "../base/word";
import { escapeLetter, matchSpecial } from "./string";

const HEX_DIGITS = "0123456789abcdef";

/** Writes compact JSON, and places the commas itself: `out.key("ok").boolean(true)`. */
@unmanaged
export class JsonWriter {
  bytes: ByteBuilder;
  private needsComma: bool = false;

  constructor(capacity: i32 = 64) {
    this.bytes = new ByteBuilder(capacity);
  }

  /** Takes back all that was written since `bytes.length` was `length`, which must have been just after a value. */
  truncate(length: i32): void {
    this.bytes.length = length;
    this.needsComma = byteAt(this.bytes.address + length - 1) != Byte.LeftBrace;
  }

  /** Writes the comma if one is due, and returns the address at which `count` bytes may follow. */
  private begin(count: i32): i32 {
    const bytes = this.bytes;
    const at = inline.always(bytes.reserve(count + 1));
    store<u8>(at, Byte.Comma);
    return at + i32(this.needsComma);
  }

  private finish(end: i32, needsComma: bool): JsonWriter {
    this.bytes.length = end - this.bytes.address;
    this.needsComma = needsComma;
    return this;
  }

  private open(bracket: i32): JsonWriter {
    const at = this.begin(1);
    store<u8>(at, bracket);
    return this.finish(at + 1, false);
  }

  private close(bracket: i32): JsonWriter {
    this.bytes.byte(bracket);
    this.needsComma = true;
    return this;
  }

  beginObject(): JsonWriter {
    return this.open(Byte.LeftBrace);
  }

  endObject(): JsonWriter {
    return this.close(Byte.RightBrace);
  }

  beginList(): JsonWriter {
    return this.open(Byte.LeftBracket);
  }

  endList(): JsonWriter {
    return this.close(Byte.RightBracket);
  }

  /** One of the core's own keys: ASCII that needs no escape. */
  key(literal: string): JsonWriter {
    const end = storeQuoted(this.begin(literal.length + 3), literal);
    store<u8>(end, Byte.Colon);
    return this.finish(end + 1, false);
  }

  /** A key of the user's. */
  textKey(name: Text): JsonWriter {
    this.text(name).bytes.byte(Byte.Colon);
    this.needsComma = false;
    return this;
  }

  /** One of the core's own words: ASCII that needs no escape. */
  word(literal: string): JsonWriter {
    return this.finish(storeQuoted(this.begin(literal.length + 2), literal), true);
  }

  string(text: string): JsonWriter {
    return this.text(Text.of(text));
  }

  text(text: Text): JsonWriter {
    const end = text.limit;
    let from = text.address;
    let to = this.begin(text.length + 2);
    store<u8>(to++, Byte.Quote);
    while (from < end) {
      const word = wordAt(from);
      const match = matchSpecial(word);
      store<u64>(to, word);
      // With a branch of its own, the next word is loaded before this one is judged.
      if (match == 0) {
        from += WORD_BYTES;
        to += WORD_BYTES;
        continue;
      }
      from += firstMatch(match);
      to += firstMatch(match);
      if (from < end) to = this.escape(to, byteAt(from++), end - from);
    }
    to -= from - end; // The last word may have run past the end.
    store<u8>(to, Byte.Quote);
    return this.finish(to + 1, true);
  }

  /** Writes an escape at `at`, makes room for `rest` more bytes and the quote, and returns where they go. */
  private escape(at: i32, byte: i32, rest: i32): i32 {
    this.finish(at, false);
    const to = this.bytes.reserve(rest + 7);
    const letter = escapeLetter(byte);
    store<u8>(to, Byte.Backslash);
    store<u8>(to, letter, 1);
    if (letter != Byte.LowerU) return to + 2;
    for (let i = 0; i < 4; i++) store<u8>(to + 5 - i, HEX_DIGITS.charCodeAt((byte >> (4 * i)) & 15));
    return to + 6;
  }

  texts(texts: Text[]): JsonWriter {
    this.beginList();
    for (let i = 0; i < texts.length; i++) this.text(texts[i]);
    return this.endList();
  }

  /** Text that is JSON already, such as a number's digits. */
  raw(json: Text): JsonWriter {
    this.finish(this.begin(0), true).bytes.text(json);
    return this;
  }

  private rawLiteral(literal: string): JsonWriter {
    const at = this.begin(literal.length);
    storeAscii(at, literal);
    return this.finish(at + literal.length, true);
  }

  integer(integer: i32): JsonWriter {
    return this.rawLiteral(integer.toString());
  }

  boolean(flag: bool): JsonWriter {
    return this.rawLiteral(flag ? "true" : "false");
  }

  /** Writes `null` for null too. */
  value(value: Value | null): JsonWriter {
    if (!value || value.kind == Kind.Null) return this.rawLiteral("null");
    if (value.kind == Kind.String) return this.text(value);
    if (value.kind == Kind.Object) {
      this.beginObject();
      for (let i = 0; i < value.count; i++) this.textKey(value.at(i).key!).value(value.at(i));
      return this.endObject();
    }
    if (value.kind != Kind.List) return this.raw(value);
    this.beginList();
    for (let i = 0; i < value.count; i++) this.value(value.at(i));
    return this.endList();
  }
}

function storeQuoted(at: i32, literal: string): i32 {
  store<u8>(at, Byte.Quote);
  const end = at + 1 + literal.length;
  storeAscii(at + 1, literal);
  store<u8>(end, Byte.Quote);
  return end + 1;
}
