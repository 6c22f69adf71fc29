// A strict reader of RFC 8259. Values point into the input; only strings with escapes are copied.
import { allocate, release } from "../base/arena";
import { Byte, byteAt, isDigit, toLower } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { NESTING_MAX, VALUES_MAX } from "../base/limits";
import { reportDuplicateKey, reportTooDeep, reportTooManyValues } from "../base/reading";
import { Source } from "../base/source";
import { spells, Text } from "../base/text";
import { isHighSurrogate, isLowSurrogate, joinSurrogates, storeCodePoint } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { firstMatch, WORD_BYTES, wordAt } from "../base/word";
import { hex } from "../base/wording";
import { Expected, explain, tokenAt } from "./mistakes";
import { offerRepairs } from "./slips";
import { matchSpecial, unescapeLetter, unitEscapeAt } from "./string";

const UNIT_ESCAPE_BYTES = 6;

/** The document's value, or null after an error that ends the reading. A repeated key does not end it. */
export function readJson(source: Source, diagnostics: Diagnostics): Value | null {
  source.isJson = true;
  source.dataEnd = source.limit;
  const reader = new JsonReader(source, source, diagnostics);
  const value = reader.read();
  const error = reader.syntaxError;
  if (error && error.isKept) offerRepairs(source, error, diagnostics);
  return value;
}

export class JsonReader {
  /** The outermost object as far as it was read, even if reading failed. */
  outermost: Value | null = null;
  /** The address of the syntax error, if there was one. */
  failedAt: i32 = 0;
  syntaxError: Diagnostic | null = null;
  private at: i32;
  private end: i32;
  private valueCount: i32 = 0;

  /** A word of NULs must follow `text`. Values have positions only if there is a `source`. */
  constructor(
    text: Text,
    private source: Source | null,
    private diagnostics: Diagnostics,
  ) {
    this.at = text.address;
    this.end = text.limit;
  }

  read(): Value | null {
    this.skipSpace();
    if (this.at == this.end) return this.fail("There is no JSON value: the text is empty", this.at, this.at);
    const value = this.readValue(0);
    if (!value) return null;
    this.skipSpace();
    return this.at == this.end ? value : this.unexpected(Expected.End);
  }

  /** Moves to the next byte that matters, and returns it. */
  @inline
  private skipSpace(): i32 {
    const byte = byteAt(this.at);
    return byte > Byte.Space ? byte : this.skipRunOfSpace();
  }

  private skipRunOfSpace(): i32 {
    let at = this.at;
    let byte = byteAt(at);
    while (byte == Byte.Space || byte == Byte.LineFeed || byte == Byte.Tab || byte == Byte.Return) byte = byteAt(++at);
    this.at = at;
    return byte;
  }

  private readValue(depth: i32): Value | null {
    const byte = this.skipSpace();
    if (++this.valueCount > VALUES_MAX) {
      reportTooManyValues(this.diagnostics, this.source, this.at);
      return null;
    }
    if (byte == Byte.Quote) return this.readString();
    if (byte == Byte.LeftBrace || byte == Byte.LeftBracket) {
      if (depth < NESTING_MAX) return byte == Byte.LeftBrace ? this.readObject(depth + 1) : this.readList(depth + 1);
      reportTooDeep(this.diagnostics, this.source, this.at);
      return null;
    }
    if (isDigit(byte) || byte == Byte.Hyphen) return this.readNumber();
    if (spells(this.at, "true")) return this.takeScalar(Kind.Boolean, this.at + 4);
    if (spells(this.at, "false")) return this.takeScalar(Kind.Boolean, this.at + 5);
    if (spells(this.at, "null")) return this.takeScalar(Kind.Null, this.at + 4);
    return this.unexpected(Expected.Value);
  }

  private takeScalar(kind: Kind, end: i32): Value {
    const value = Value.create(kind, this.source, this.at, end);
    value.address = this.at;
    if (kind != Kind.Null) value.length = end - this.at;
    this.at = end;
    return value;
  }

  private readList(depth: i32): Value | null {
    const list = Value.create(Kind.List, this.source, this.at++, 0);
    if (this.skipSpace() != Byte.RightBracket) {
      do {
        const item = this.readValue(depth);
        if (!item) return null;
        list.push(item);
      } while (this.takeComma(Byte.RightBracket));
    }
    return this.close(list, Byte.RightBracket, Expected.ListGoesOn);
  }

  private readObject(depth: i32): Value | null {
    const object = Value.create(Kind.Object, this.source, this.at++, 0);
    if (depth == 1) this.outermost = object;
    if (this.skipSpace() != Byte.RightBrace) {
      do {
        const key = byteAt(this.at) == Byte.Quote ? this.readString() : this.unexpected(Expected.Key);
        if (!key) return null;
        if (this.skipSpace() != Byte.Colon) return this.unexpected(Expected.Colon);
        this.at++;
        const member = this.readValue(depth);
        if (!member) return null;
        const first = object.put(key, member);
        if (first) reportDuplicateKey(this.diagnostics, key, member, first);
      } while (this.takeComma(Byte.RightBrace));
    }
    return this.close(object, Byte.RightBrace, Expected.ObjectGoesOn);
  }

  /** Passes a comma that has an item after it. A trailing one is left for `close` to report. */
  private takeComma(closer: i32): bool {
    if (this.skipSpace() != Byte.Comma) return false;
    const comma = this.at++;
    if (this.skipSpace() != closer) return true;
    this.at = comma;
    return false;
  }

  private close(collection: Value, closer: i32, expected: Expected): Value | null {
    const byte = byteAt(this.at);
    if (byte != closer) return byte == Byte.Comma ? this.refuseTrailingComma(closer) : this.unexpected(expected);
    collection.end = ++this.at;
    return collection;
  }

  private refuseTrailingComma(closer: i32): Value | null {
    const message = `Remove the comma before "${String.fromCharCode(closer)}": JSON allows no trailing comma`;
    return this.fail(message, this.at, this.at + 1);
  }

  private readNumber(): Value | null {
    const start = this.at;
    const whole = start + i32(byteAt(start) == Byte.Hyphen);
    let digits = whole;
    let at = skipDigits(digits);
    if (at > whole + 1 && byteAt(whole) == Byte.Zero) {
      return this.fail("A number cannot start with 0. Remove the zero, or put the digits in quotes", start, at);
    }
    if (at > digits && byteAt(at) == Byte.Dot) {
      digits = at + 1;
      at = skipDigits(digits);
    }
    if (at > digits && toLower(byteAt(at)) == Byte.LowerE) {
      const sign = byteAt(at + 1);
      digits = at + 1 + i32(sign == Byte.Plus || sign == Byte.Hyphen);
      at = skipDigits(digits);
    }
    return at > digits
      ? this.takeScalar(Kind.Number, at)
      : this.fail("This number lacks a digit at its end", start, at);
  }

  private readString(): Value | null {
    const content = this.at + 1;
    let at = content;
    let match = matchSpecial(wordAt(at));
    while (match == 0) {
      at += WORD_BYTES;
      match = matchSpecial(wordAt(at));
    }
    at += firstMatch(match);
    return byteAt(at) == Byte.Quote ? this.takeString(content, at - content, at) : this.readEscapedString();
  }

  @inline
  private takeString(address: i32, length: i32, closingQuote: i32): Value {
    const value = Value.create(Kind.String, this.source, this.at, closingQuote + 1);
    value.address = address;
    value.length = length;
    this.at = closingQuote + 1;
    return value;
  }

  private readEscapedString(): Value | null {
    // Room for the rest of the input spares a second pass; what is not used is given back.
    const copy = allocate(this.end - this.at + WORD_BYTES);
    let to = copy;
    let at = this.at + 1;
    while (true) {
      const word = wordAt(at);
      const match = matchSpecial(word);
      store<u64>(to, word);
      if (match == 0) {
        at += WORD_BYTES;
        to += WORD_BYTES;
        continue;
      }
      at += firstMatch(match);
      to += firstMatch(match);
      if (byteAt(at) != Byte.Backslash) break;
      const byte = unescapeLetter(byteAt(at + 1));
      if (byte >= 0) {
        store<u8>(to++, byte);
        at += 2;
        continue;
      }
      let code = unitEscapeAt(at);
      if (code < 0) break;
      at += UNIT_ESCAPE_BYTES;
      if (isHighSurrogate(code) && isLowSurrogate(unitEscapeAt(at))) {
        code = joinSurrogates(code, unitEscapeAt(at));
        at += UNIT_ESCAPE_BYTES;
      }
      to = storeCodePoint(to, code);
    }
    release(to);
    return byteAt(at) == Byte.Quote ? this.takeString(copy, to - copy, at) : this.refuseString(at);
  }

  private refuseString(at: i32): Value | null {
    const byte = byteAt(at);
    if (at == this.end || byte == Byte.LineFeed) {
      return this.fail('This string is not closed on its line. Add the ", or write a line break as \\n', this.at, at);
    }
    if (byte != Byte.Backslash) return this.fail(`Write this control character as \\u${hex(byte, 4)}`, at, at + 1);
    if (byteAt(at + 1) == Byte.LowerU) return this.fail("\\u needs four hexadecimal digits", at, at + 2);
    return this.fail("This is no JSON escape. Write a backslash itself as \\\\", at, at + 1);
  }

  private unexpected(expected: Expected): Value | null {
    const token = tokenAt(this.at, this.end);
    return this.fail(explain(expected, token), token.address, token.limit);
  }

  private fail(message: string, start: i32, end: i32): Value | null {
    this.failedAt = start;
    this.syntaxError = this.diagnostics.error(Code.SYNTAX, message).span(this.source, start, end);
    return null;
  }
}

function skipDigits(start: i32): i32 {
  let at = start;
  while (isDigit(byteAt(at))) at++;
  return at;
}
