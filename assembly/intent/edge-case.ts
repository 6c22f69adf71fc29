// Cuts an edge case into its scenario and its expected behaviour.
import { Byte, byteAt, isAscii, isLetter } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, previousCodePoint, sequenceLength } from "../base/utf8";
import { InlineScanner } from "../markdown/inline";
import { isAlphanumeric, peek, skipRun } from "../markdown/scan";
import { trimmed } from "../markdown/text";
import { afterScenarioLabel, cutAtExpected } from "./halves";
import { Pair, splitBold, withoutColon } from "./label";
import { FULLWIDTH_COLON, isDash, isEmphasis, isSymbol, RIGHT_ARROW, skipEmojiCode } from "./name";
import { QuotationScanner } from "./quotation";

/** Null if the text, which is trimmed, has no separator with something on both sides. */
export function cutEdgeCase(text: Text): Pair | null {
  const scenario = afterScenarioLabel(text);
  const halves = scenario ? cutAtExpected(scenario) : null;
  if (halves) return halves;
  const pair = cutUnlabelled(scenario ? scenario : text);
  // A name may stand before the halves, and stays with the first.
  const named = pair && isCutAtLabel(pair) ? cutAtExpected(text) : null;
  return named ? named : pair;
}

function isCutAtLabel(pair: Pair): bool {
  const head = pair.head;
  if (head.endsWith("Scenario") || head.endsWith("Scenario**") || head.endsWith(". Expected")) return true;
  return afterScenarioLabel(pair.rest) != null;
}

function cutUnlabelled(text: Text): Pair | null {
  const bold = splitBold(text);
  if (!bold) return cutAtSeparator(text, skipEmojiCode(text.address, text.limit));
  if (bold.rest.length == 0) return cutAtSeparator(bold.head, bold.head.address);
  const label = withoutColon(bold);
  const pair = label ? label : cutAtBoldArrow(bold);
  if (pair) return pair.head.length > 0 && pair.rest.length > 0 ? pair : null;
  // Bold text is never cut in two, so a separator inside it counts only as a sign that it is the scenario.
  const other = cutAtSeparator(text, bold.rest.address);
  if (!other) return cutAtSeparator(bold.head, bold.head.address) ? bold : null;
  if (other.head.limit <= bold.rest.address) other.head = bold.head;
  return other;
}

/** `**Scenario** -> behaviour`, or `**Scenario ->** behaviour`. */
function cutAtBoldArrow(bold: Pair): Pair | null {
  const head = bold.head;
  const rest = bold.rest;
  const after = skipArrow(rest.address, rest.limit);
  if (after != 0) return new Pair(head, Text.between(after, rest.limit).trim());
  const arrow = finalArrow(head.address, head.limit);
  return arrow != 0 ? new Pair(Text.between(head.address, arrow).trim(), rest) : null;
}

/** The address of the arrow that ends a text, or 0. */
function finalArrow(start: i32, end: i32): i32 {
  let arrow = previousCodePoint(end);
  if (byteAt(arrow) == Byte.GreaterThan) while (arrow > start && isShaft(byteAt(arrow - 1))) arrow--;
  return skipArrow(arrow, end) == end ? arrow : 0;
}

function isShaft(byte: i32): bool {
  return byte == Byte.Hyphen || byte == Byte.Equals;
}

/** The address after `->`, `=>`, a longer form of either, or `→`; else 0. */
function skipArrow(at: i32, end: i32): i32 {
  const byte = byteAt(at);
  if (!isShaft(byte)) return codePointAt(at) == RIGHT_ARROW ? at + sequenceLength(byte) : 0;
  const tip = skipRun(at, end, byte);
  return peek(tip, end) == Byte.GreaterThan ? tip + 1 : 0;
}

/** Cuts at the first arrow or colon after `from`; failing that, at a spaced dash, or else a colon between letters. */
function cutAtSeparator(text: Text, from: i32): Pair | null {
  const start = text.address;
  const end = text.limit;
  const scanner = new InlineScanner(text);
  const quotations = new QuotationScanner(text);
  let weak = 0;
  let opened = 0; // The mark of the emphasis that is open. Without one, the star of `read:* fails` is text.
  for (let at = from; at < end; ) {
    const byte = byteAt(at);
    if (isLetter(byte) || byte == Byte.Space) {
      at++;
      continue;
    }
    const afterWhole = max(skipUrl(start, at, end), quotations.skip(at));
    if (afterWhole != 0) {
      at = afterWhole;
      continue;
    }
    if (at > start) {
      const after = skipSeparator(at, end, opened);
      if (after != 0 && after < end) return cutOut(text, at, after);
      const isBetter = weak == 0 || (byteAt(weak) == Byte.Colon && byte != Byte.Colon);
      if (isBetter && isWeakSeparator(at, end)) weak = at;
    }
    if (isEmphasis(byte)) {
      const before = at > start ? byteAt(at - 1) : Byte.Space;
      if (before != byte) opened = before == Byte.Space && peek(at + 1, end) > Byte.Space ? byte : 0;
    }
    if (isShaft(byte)) at = skipRun(at, end, byte);
    else at = isAscii(byte) ? scanner.skip(at) : at + sequenceLength(byte);
  }
  return weak != 0 ? cutOut(text, weak, weak + sequenceLength(byteAt(weak))) : null;
}

/** Marks that close emphasis behind a colon go with the scenario: `*Offline:* wait`. */
function cutOut(text: Text, start: i32, end: i32): Pair {
  let head = trimmed(Text.between(text.address, start));
  if (isEmphasis(byteAt(end - 1))) {
    const closed = new ByteBuilder(end - text.address);
    closed.text(head);
    closed.range(start + 1, end);
    head = closed.toText();
  }
  return new Pair(head, trimmed(Text.between(end, text.limit)));
}

/** The address after an arrow, a full-width colon or a colon that renders before a space; else 0. */
function skipSeparator(at: i32, end: i32, opened: i32): i32 {
  const code = codePointAt(at);
  if (code == FULLWIDTH_COLON) return at + sequenceLength(byteAt(at));
  if (code != Byte.Colon) return byteAt(at - 1) == Byte.LessThan ? 0 : skipArrow(at, end); // `<->` points both ways.
  const after = opened != 0 ? skipRun(at + 1, end, opened) : at + 1;
  return after < end && isWhitespace(codePointAt(after)) ? after : 0;
}

function isWeakSeparator(at: i32, end: i32): bool {
  const code = codePointAt(at);
  const next = at + sequenceLength(byteAt(at));
  if (next == end || (code != Byte.Colon && !isDash(code))) return false;
  const before = codePointAt(previousCodePoint(at));
  const after = codePointAt(next);
  return code == Byte.Colon ? isAnyLetter(before) && isAnyLetter(after) : isWhitespace(before) && isWhitespace(after);
}

function isAnyLetter(code: i32): bool {
  return code < 0x80 ? isLetter(code) : !isSymbol(code);
}

/** Whether the word that ends at `at` is `word`. */
function followsWord(start: i32, at: i32, word: string): bool {
  const from = at - word.length;
  if (from < start || (from > start && isAlphanumeric(byteAt(from - 1)))) return false;
  return Text.between(from, at).isIgnoringCase(word);
}

/** If the byte at `at` shows that this is a URL or a link's destination, the address after it; else 0. */
function skipUrl(start: i32, at: i32, end: i32): i32 {
  const byte = byteAt(at);
  const next = peek(at + 1, end);
  const isDestination = byte == Byte.RightBracket && next == Byte.LeftParenthesis;
  if (byte == Byte.Colon) {
    const hasSlashes = next == Byte.Slash && peek(at + 2, end) == Byte.Slash;
    const isNamed = followsWord(start, at, "mailto") || followsWord(start, at, "urn") || followsWord(start, at, "data");
    if (!hasSlashes && !(isNamed && isAlphanumeric(next))) return 0;
  } else if (!isDestination && !(byte == Byte.Dot && followsWord(start, at, "www"))) return 0;
  let after = at + 1;
  while (after < end && !endsUrl(codePointAt(after), isDestination)) after += sequenceLength(byteAt(after));
  // A colon or an arrow at the very end belongs to the sentence.
  const separator = byteAt(after - 1) == Byte.Colon ? after - 1 : finalArrow(at + 1, after);
  return separator != 0 ? separator : after;
}

/** Chinese and Japanese put no space after a URL, so their colon ends one. */
function endsUrl(code: i32, isDestination: bool): bool {
  if (code == Byte.RightParenthesis) return isDestination;
  return isWhitespace(code) || code == FULLWIDTH_COLON || code == Byte.Backtick;
}
