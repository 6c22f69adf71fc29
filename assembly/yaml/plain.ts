// Scalars without quotes.
import { Byte, byteAt, isDigit, isLetter } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { firstMatch, matchBelow, matchByte, WORD_BYTES, wordAt } from "../base/word";
import { quote } from "../base/wording";
import { findLineEnd, isBlank, isFlowSeparator, isOneOf, skipWhite, trimWhite } from "./characters";
import { refusePlainStart, warnIfOddlyIndented } from "./mistakes";
import { Reader } from "./reader";
import { quoting } from "./repairs";
import { warnIfItem } from "./slips";

/** The first line of a plain scalar, still as text. It is empty where a `:` stands alone. */
export function readPlain(reader: Reader, isInFlow: bool): Value {
  const start = reader.at;
  const isSound = isLetter(byteAt(start)) || checkStart(reader, isInFlow);
  return reader.create(Kind.String, start, isSound ? passPlainLine(reader, isInFlow) : start);
}

/** As `readPlain`, outside brackets and at a letter. */
export function readPlainFrom(reader: Reader, start: i32): Value {
  const stop = inline.always(findBlockPlainEnd(start));
  reader.at = stop;
  return reader.create(Kind.String, start, isBlank(byteAt(stop - 1)) ? trimWhite(start, stop) : stop);
}

function checkStart(reader: Reader, isInFlow: bool): bool {
  if (isDigit(reader.byte)) return true;
  if (canStartPlain(reader.at, isInFlow)) warnIfOddlyIndented(reader);
  else refusePlainStart(reader, isInFlow);
  return !reader.hasFailed;
}

function canStartPlain(at: i32, isInFlow: bool): bool {
  const byte = byteAt(at);
  if (byte != Byte.Hyphen && byte != Byte.Question) return !isOneOf(byte, ",[]{}#&*!|>%@`");
  return isInFlow ? !isFlowSeparator(byteAt(at + 1)) : !isBlank(byteAt(at + 1));
}

/** Moves to what ends the scalar on this line, and returns the end of its text. */
function passPlainLine(reader: Reader, isInFlow: bool): i32 {
  const start = reader.at;
  reader.at = isInFlow ? findFlowPlainEnd(start) : findBlockPlainEnd(start);
  return trimWhite(start, reader.at);
}

function findBlockPlainEnd(start: i32): i32 {
  let at = start;
  while (true) {
    const word = wordAt(at);
    const match = matchBelow(word, Byte.Space) | matchByte(word, Byte.Colon) | matchByte(word, Byte.Hash);
    if (match == 0) {
      at += WORD_BYTES;
      continue;
    }
    at += firstMatch(match);
    const byte = byteAt(at);
    if (byte == Byte.Colon ? isBlank(byteAt(at + 1)) : endsPlain(at, byte)) return at;
    at++;
  }
}

function findFlowPlainEnd(start: i32): i32 {
  let at = start;
  while (isLetter(byteAt(at)) || !endsFlowPlain(at, byteAt(at))) at++;
  return at;
}

function endsFlowPlain(at: i32, byte: i32): bool {
  if (byte == Byte.Colon) return isFlowSeparator(byteAt(at + 1));
  return byte != Byte.Space && (byte == Byte.Hash || isFlowSeparator(byte)) && endsPlain(at, byte);
}

/** Of the bytes at which a scan stops, a tab and a `#` inside a word are text after all. */
function endsPlain(at: i32, byte: i32): bool {
  return byte == Byte.Hash ? isBlank(byteAt(at - 1)) : byte != Byte.Tab;
}

/** Adds the further lines of a plain scalar, which are indented more than `parent`, and skips what follows it. */
export function continuePlain(reader: Reader, scalar: Value, parent: i32, isInFlow: bool): void {
  let text: ByteBuilder | null = null;
  while (true) {
    inline.always(reader.skip());
    if (reader.indent <= parent || !reader.opensLine || reader.commentAt >= scalar.end) break;
    warnIfOddlyIndented(reader);
    if (reader.warnsOfSlips && !isInFlow) warnIfItem(reader, scalar, parent);
    const start = reader.at;
    const end = passPlainLine(reader, isInFlow);
    if (end == start) break;
    if (!text) {
      text = new ByteBuilder();
      text.text(scalar);
    }
    fold(text, scalar.end, start);
    text.range(start, end);
    scalar.address = text.address;
    scalar.length = text.length;
    scalar.end = end;
  }
  if (reader.warnsOfCutValues) warnIfCut(reader, scalar, parent);
}

/** Writes what the white space between two lines of text stands for: a space, or a line feed for each empty line. */
export function fold(text: ByteBuilder, start: i32, end: i32): void {
  if (keepEmptyLines(text, start, end) == 0) text.byte(Byte.Space);
}

export function keepEmptyLines(text: ByteBuilder, start: i32, end: i32): i32 {
  let count = -1;
  for (let at = start; at < end; at++) if (byteAt(at) == Byte.LineFeed && ++count > 0) text.byte(Byte.LineFeed);
  return count;
}

/** Warns of `Fix bug #12`, whose author hardly meant a comment, also where the text wraps before the number. */
export function warnIfCut(reader: Reader, scalar: Value, parent: i32): void {
  let hash = skipWhite(scalar.end);
  if (byteAt(hash) == Byte.LineFeed && scalar.length > 0) {
    const line = hash + 1;
    hash = skipWhite(line);
    if (hash - line <= parent || byteAt(hash) != Byte.Hash || !isDigit(byteAt(hash + 1))) return;
  }
  if (byteAt(hash) != Byte.Hash || isBlank(byteAt(hash + 1)) || reader.diagnostics.omit(Severity.Warn)) return;
  const lost = Text.between(hash, trimWhite(hash, findLineEnd(hash)));
  // Nothing else may follow in brackets or below, since the comment has hidden it from the reader so far.
  const isQuotable = reader.flowDepth == 0 && findLineEnd(scalar.start) > hash && reader.indent <= parent;
  const message = `${quote(lost)} is read as a comment. If it belongs to the value, put the value in quotes`;
  reader
    .warn(Code.IGNORED_CONTENT, message, scalar, hash, lost.limit)
    .reason("comment")
    .withText("text", lost)
    .repair(isQuotable ? quoting(scalar.start == scalar.end ? hash : scalar.start, lost.limit, false) : null);
}
