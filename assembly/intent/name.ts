// Headings and labels, as names to compare.

import { allocate } from "../base/arena";
import { Byte, byteAt, isAscii, isDigit, isLetter, toLower } from "../base/byte";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength, storeCodePoint } from "../base/utf8";
import { isAlphanumeric, peek } from "../markdown/scan";
import { isOneOf } from "../yaml/characters";

export const FULLWIDTH_COLON = 0xff1a;
export const RIGHT_ARROW = 0x2192;
const EN_DASH = 0x2013;
const EM_DASH = 0x2014;

/** Punctuation, arrows, emoji and their modifiers, as opposed to the letters of any script. */
export function isSymbol(code: i32): bool {
  if (code < 0x2000) return code >= 0x80 && code < 0xc0;
  if (code < 0x3040) return code < 0x2c00 || code >= 0x3000;
  return (code >= 0xfe00 && code <= 0xff20) || (code >= 0x1f000 && code < 0x20000) || code >= 0xe0000;
}

export function isColon(code: i32): bool {
  return code == Byte.Colon || code == FULLWIDTH_COLON;
}

export function isDash(code: i32): bool {
  return code == EN_DASH || code == EM_DASH;
}

export function isEmphasis(code: i32): bool {
  return code == Byte.Asterisk || code == Byte.Underscore;
}

/** Skips what may stand before a name: `2.1`, `(3)`, `IV.`, an emoji or its `:code:`, and emphasis. */
function skipOrnaments(text: Text): i32 {
  const end = text.limit;
  let at = text.address;
  while (at < end) {
    const code = codePointAt(at);
    const after = code == Byte.Colon ? max(skipEmojiCode(at, end), at + 1) : skipRomanNumber(at, end);
    if (after > at) at = after;
    else if (isAscii(byteAt(at)) ? !isOrnament(code) : !isSymbol(code)) break;
    else at += sequenceLength(byteAt(at));
  }
  return at;
}

function isOrnament(byte: i32): bool {
  // From the parenthesis to the dot: ( ) * + , - .
  const isPunctuation = (byte >= Byte.LeftParenthesis && byte <= Byte.Dot) || byte == Byte.Backslash;
  return isPunctuation || isDigit(byte) || isEmphasis(byte) || isWhitespace(byte) || byte == Byte.Hash;
}

/** The address after an emoji's `:code:`, or else `start`. */
export function skipEmojiCode(start: i32, end: i32): i32 {
  if (byteAt(start) != Byte.Colon) return start;
  let at = start + 1;
  while (isAlphanumeric(peek(at, end)) || peek(at, end) == Byte.Underscore || peek(at, end) == Byte.Hyphen) at++;
  return peek(at, end) == Byte.Colon ? at + 1 : start;
}

/** The address after `IV.` or `iv)`, or else `start`. */
function skipRomanNumber(start: i32, end: i32): i32 {
  let at = start;
  while (isLetter(peek(at, end)) && isOneOf(peek(at, end), "IVXivx")) at++;
  return at > start && (peek(at, end) == Byte.Dot || peek(at, end) == Byte.RightParenthesis) ? at + 1 : start;
}

/** In lower case, with single spaces, and without emphasis, a trailing colon, or a leading number or emoji. */
export function plainName(text: Text): Text {
  const start = allocate(text.length);
  let to = start;
  let end = start; // After the last code point that may end a name.
  for (let at = skipOrnaments(text), limit = text.limit; at < limit; ) {
    const byte = byteAt(at);
    if (isLetter(byte)) {
      store<u8>(to++, toLower(byte));
      end = to;
      at++;
      continue;
    }
    const code = codePointAt(at);
    at += sequenceLength(byte);
    if (isWhitespace(code)) {
      if (to > start && byteAt(to - 1) != Byte.Space) store<u8>(to++, Byte.Space);
    } else if (!isEmphasis(code)) {
      to = storeCodePoint(to, code);
      if (!isColon(code)) end = to;
    }
  }
  return Text.between(start, end);
}

/** Whether some word of a plain name starts with `stem`, in any case. */
export function mentions(name: Text, stem: Text): bool {
  for (let at = name.address; at + stem.length <= name.limit; at++) {
    if (at > name.address && isLetter(byteAt(at - 1))) continue;
    let i = 0;
    while (i < stem.length && byteAt(at + i) == toLower(stem.byte(i))) i++;
    if (i == stem.length) return true;
  }
  return false;
}

/** The place of a plain name among ASCII names in any case, or -1. */
export function indexOfName(names: string[], name: Text): i32 {
  for (let i = 0; i < names.length; i++) {
    const known = unchecked(names[i]);
    if (known.length == name.length && name.isIgnoringCase(known)) return i;
  }
  return -1;
}
