// YAML that is valid, and surely not what its author meant.
import { Byte, byteAt, isDigit, isLetter, isLower, isUpper } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { findLineEnd, isIndicator, isOpener, isQuote, trimWhite } from "./characters";
import { Reader } from "./reader";
import { quoting } from "./repairs";

// No item of a list starts with one of the first, and one that starts with one of the second is not over at its comma.
const CONTINUING_WORDS = " and or but so then which who because even except including especially otherwise not ever ";
const OPENING_WORDS = " if when after before while once unless given whenever ";
const WORD_BYTES_MAX = 12;
const SENTENCE_WORDS_MIN = 3;

/** At a further line of a plain scalar, which belongs to the collection in column `parent`. */
export function warnIfItem(reader: Reader, scalar: Value, parent: i32): void {
  const dash = reader.at;
  const followsDash = byteAt(trimWhite(reader.source.address, scalar.start) - 1) == Byte.Hyphen;
  if (!isIndicator(dash, Byte.Hyphen) || !followsDash || reader.diagnostics.omit(Severity.Warn)) return;
  const message = "This item is indented further than the one above, and so becomes part of its text. Line them up";
  reader
    .warn(Code.SYNTAX, message, scalar, dash, findLineEnd(dash))
    .reason("indented-item")
    .repair(Repair.unsafe("Line it up with the item above").edit(reader.lineStart + parent, dash, new Text(0, 0)));
}

/** Warns once of each text in a whole flow collection that commas have cut into several entries. */
export function warnOfCuts(reader: Reader, collection: Value): void {
  for (let i = 0; i < collection.count; i++) {
    const first = collection.at(i);
    let last = first;
    while (i + 1 < collection.count && continues(last, collection.at(i + 1))) last = pieceOf(collection.at(++i));
    if (last == first || reader.diagnostics.omit(Severity.Warn)) continue;
    const whole = Text.between(first.start, last.end);
    const message = `In brackets a comma ends a value, so ${quote(whole)} is read as several. If it is one, put it in quotes`;
    reader
      .warn(Code.SYNTAX, message, first, first.start, last.end)
      .reason("comma")
      .repair(whole.indexOf(Byte.LineFeed) < 0 ? quoting(first.start, last.end, false) : null);
  }
}

/** In an object, the rest of a cut value has become a key. */
function pieceOf(entry: Value): Value {
  return entry.key ? entry.key! : entry;
}

function continues(before: Value, entry: Value): bool {
  const after = pieceOf(entry);
  if (!isBare(before) || !isBare(after)) return false;
  if (entry.key) return entry.kind == Kind.Null && entry.start == after.end;
  const left = Text.between(before.start, before.end);
  const right = Text.between(after.start, after.end);
  if (after.start == before.end + 1 && isDigit(byteAt(before.end - 1)) && isDigit(right.byte(0))) {
    return before.kind == Kind.String || after.kind == Kind.String || (right.length == 3 && right.startsWith("0"));
  }
  if (!isLower(right.byte(0))) return false;
  if (startsWithOneOf(right, CONTINUING_WORDS) && (countWords(left) > 1 || countWords(right) > 1)) return true;
  if (startsWithOneOf(left, OPENING_WORDS) && !startsWithOneOf(right, OPENING_WORDS)) return countWords(left) > 1;
  return isUpper(left.byte(0)) && isLower(left.byte(1)) && countWords(left) >= SENTENCE_WORDS_MIN;
}

function isBare(value: Value): bool {
  const first = byteAt(value.start);
  return (
    value.end > value.start && !value.isCollection && !isQuote(first) && !isOpener(first) && first != Byte.Asterisk
  );
}

function startsWithOneOf(text: Text, words: string): bool {
  let length = 0;
  while (length < text.length && length <= WORD_BYTES_MAX && isLetter(text.byte(length))) length++;
  const isWord = length == text.length || text.byte(length) == Byte.Space;
  return isWord && words.includes(` ${text.slice(0, length).toLowerCase().toString()} `);
}

function countWords(text: Text): i32 {
  let count = 1;
  for (let i = 0; i < text.length; i++) count += i32(text.byte(i) == Byte.Space);
  return count;
}
