// Scalars in single or double quotes. Only those with escapes or line breaks are copied.
import { Byte, byteAt, hexValue } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { CODE_POINT_MAX, isHighSurrogate, isLowSurrogate, joinSurrogates } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { firstMatch, matchBelow, matchByte, WORD_BYTES, wordAt } from "../base/word";
import { endsDocument, skipSpaces, skipWhite, trimWhite } from "./characters";
import { refuseUnclosed } from "./mistakes";
import { fold, keepEmptyLines } from "./plain";
import { Reader } from "./reader";

const ESCAPE_LETTERS = '0abt\tnvfre "/\\N_LP';
const ESCAPED = '\0\x07\b\t\t\n\v\f\r\x1b "/\\\x85\xa0\u2028\u2029';
const UNIT_DIGITS = 4;

/** Further lines must be indented more than `parent`. */
export function readQuoted(reader: Reader, parent: i32): Value {
  const start = reader.at;
  const mark = byteAt(start);
  const stop = findSpecial(start + 1, mark);
  const scalar = reader.create(Kind.String, start, stop + 1);
  if (isClosing(stop, mark)) {
    scalar.address++;
    scalar.length -= 2;
    reader.at = stop + 1;
  } else {
    scalar.withText(unquote(reader, mark, parent).toText());
    scalar.end = reader.at;
  }
  return scalar;
}

function findSpecial(start: i32, mark: i32): i32 {
  let at = start;
  while (true) {
    const word = wordAt(at);
    const match = matchBelow(word, Byte.Space) | matchByte(word, mark) | matchByte(word, Byte.Backslash);
    if (match != 0) return at + firstMatch(match);
    at += WORD_BYTES;
  }
}

function isClosing(at: i32, mark: i32): bool {
  return byteAt(at) == mark && (mark == Byte.Quote || byteAt(at + 1) != mark);
}

function unquote(reader: Reader, mark: i32, parent: i32): ByteBuilder {
  const text = new ByteBuilder();
  const opening = reader.at++;
  let kept = 0; // White space at a line's end is dropped, unless it was escaped.
  while (!reader.hasFailed) {
    const at = findSpecial(reader.at, mark);
    const byte = byteAt(at);
    text.range(reader.at, at);
    reader.at = at + 1;
    if (isClosing(at, mark)) break;
    if (byte == Byte.LineFeed) {
      text.length = trimWhite(text.address + kept, text.address + text.length) - text.address;
      passLineBreaks(reader, at, opening, parent);
      fold(text, at, reader.at);
    } else if (byte == Byte.Backslash && mark == Byte.Quote) {
      if (byteAt(at + 1) == Byte.LineFeed) {
        passLineBreaks(reader, at + 1, opening, parent);
        keepEmptyLines(text, at, reader.at);
      } else text.codePoint(readEscape(reader, at));
      kept = text.length;
    } else if (byte >= Byte.Space || byte == Byte.Tab) {
      text.byte(byte);
      if (byte == mark) reader.at++;
    } else {
      reader.at = at;
      refuseUnclosed(reader, opening);
    }
  }
  return text;
}

function passLineBreaks(reader: Reader, lineFeed: i32, opening: i32, parent: i32): void {
  let at = lineFeed;
  while (byteAt(at) == Byte.LineFeed) {
    reader.lineStart = at + 1;
    at = skipWhite(at + 1);
  }
  reader.at = at;
  const line = reader.lineStart;
  if (skipSpaces(line) - line <= parent || endsDocument(line)) refuseUnclosed(reader, opening);
}

/** Returns the code point of the escape whose backslash is at `at`. */
function readEscape(reader: Reader, at: i32): i32 {
  const letter = byteAt(at + 1);
  reader.at = at + 2;
  for (let i = 0; i < ESCAPE_LETTERS.length; i++) {
    if (ESCAPE_LETTERS.charCodeAt(i) == letter) return ESCAPED.charCodeAt(i);
  }
  const digits = letter == Byte.LowerX ? 2 : letter == Byte.LowerU ? UNIT_DIGITS : letter == Byte.UpperU ? 8 : 0;
  const code = hexAt(at + 2, digits);
  if (digits == 0 || code < 0) {
    reader.at = at;
    const cause =
      digits > 0 ? `This escape needs a character's ${digits} hexadecimal digits` : "This is no YAML escape";
    const error = reader.fail(`${cause}. Write a backslash itself as \\\\, or use single quotes`, at, at + 1);
    reader.mend(error, Repair.unsafe("Double the backslash").edit(at, at, Text.of("\\")));
    return 0;
  }
  const next = at + 2 + digits;
  const isPaired = isHighSurrogate(code) && byteAt(next) == Byte.Backslash && byteAt(next + 1) == Byte.LowerU;
  const low = isPaired ? hexAt(next + 2, UNIT_DIGITS) : 0;
  reader.at = isLowSurrogate(low) ? next + 2 + UNIT_DIGITS : next;
  return isLowSurrogate(low) ? joinSurrogates(code, low) : code;
}

/** The code point that `count` hexadecimal digits give, or -1. */
function hexAt(at: i32, count: i32): i32 {
  let code = 0;
  for (let i = 0; i < count; i++) {
    code = (code << 4) | hexValue(byteAt(at + i));
    if (code < 0 || code > CODE_POINT_MAX) return -1;
  }
  return code;
}
