// YAML's classes of characters, and the scans over them. Each scan stops at the NUL that ends the text.
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { spells } from "../base/text";
import { firstMatch, matchBelow, WORD_BYTES, wordAt } from "../base/word";

export const MARKER_BYTES = 3; // Of `---`, `...` and a byte-order mark alike.

const SPACES: u64 = 0x2020_2020_2020_2020;
const BYTE_ORDER_MARK = 0xbf_bb_ef;

/** White space or the end. Control characters count too: they end a token, and are then refused. */
export function isBlank(byte: i32): bool {
  return byte <= Byte.Space;
}

export function isOpener(byte: i32): bool {
  return byte == Byte.LeftBracket || byte == Byte.LeftBrace;
}

export function isCloser(byte: i32): bool {
  return byte == Byte.RightBracket || byte == Byte.RightBrace;
}

export function isQuote(byte: i32): bool {
  return byte == Byte.Quote || byte == Byte.Apostrophe;
}

/** Whether the byte ends a word inside brackets. */
export function isFlowSeparator(byte: i32): bool {
  return isBlank(byte) || byte == Byte.Comma || isOpener(byte) || isCloser(byte);
}

export function isOneOf(byte: i32, literal: string): bool {
  for (let i = 0; i < literal.length; i++) if (literal.charCodeAt(i) == byte) return true;
  return false;
}

/** Whether `-`, `?` or `:` stands alone at `at`, and so is no part of a word. */
export function isIndicator(at: i32, indicator: i32): bool {
  return byteAt(at) == indicator && isBlank(byteAt(at + 1));
}

export function isMarker(at: i32, marker: string): bool {
  return spells(at, marker) && isBlank(byteAt(at + MARKER_BYTES));
}

export function isByteOrderMark(at: i32): bool {
  return (load<i32>(at) & 0xff_ff_ff) == BYTE_ORDER_MARK;
}

/** Whether the line that starts at `at` lies outside the current document. */
export function endsDocument(at: i32): bool {
  const byte = byteAt(at);
  if (byte == Byte.Hyphen) return isMarker(at, "---");
  return byte == Byte.Dot ? isMarker(at, "...") : isByteOrderMark(at);
}

export function skipSpaces(start: i32): i32 {
  let at = start;
  let others = wordAt(at) ^ SPACES;
  while (others == 0) {
    at += WORD_BYTES;
    others = wordAt(at) ^ SPACES;
  }
  return at + firstMatch(others);
}

export function skipWhite(start: i32): i32 {
  let at = start;
  while (isSpaceOrTab(byteAt(at))) at++;
  return at;
}

/** Moves `end` back over spaces and tabs, but not past `start`. */
export function trimWhite(start: i32, end: i32): i32 {
  let at = end;
  while (at > start && isSpaceOrTab(byteAt(at - 1))) at--;
  return at;
}

/** The end of a directive's word. */
export function skipWord(start: i32): i32 {
  let at = start;
  while (!isBlank(byteAt(at))) at++;
  return at;
}

/** The end of an anchor's or a tag's name. */
export function skipName(start: i32): i32 {
  let at = start;
  while (!isFlowSeparator(byteAt(at))) at++;
  return at;
}

/** The address of the line's end, or of a control character before it. */
export function findLineEnd(start: i32): i32 {
  let at = start;
  while (true) {
    const match = matchBelow(wordAt(at), Byte.Space);
    if (match == 0) at += WORD_BYTES;
    else {
      at += firstMatch(match);
      if (byteAt(at) != Byte.Tab) return at;
      at++;
    }
  }
}
