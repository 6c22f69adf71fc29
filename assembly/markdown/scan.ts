// Steps that every construct takes. None reads at or past `end`.
import { Byte, byteAt, isAscii, isDigit, isLetter, isSpaceOrTab } from "../base/byte";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";

/** The byte at `at`, or NUL at the end. */
export function peek(at: i32, end: i32): i32 {
  return at < end ? byteAt(at) : Byte.Nul;
}

export function skipRun(start: i32, end: i32, byte: i32): i32 {
  let at = start;
  while (at < end && byteAt(at) == byte) at++;
  return at;
}

export function skipSpaces(start: i32, end: i32): i32 {
  let at = start;
  while (at < end && isSpaceOrTab(byteAt(at))) at++;
  return at;
}

/** A no-break space, or another that looks like a space and is none to CommonMark. */
export function isOddSpace(at: i32): bool {
  return !isAscii(byteAt(at)) && isWhitespace(codePointAt(at));
}

/** Skips spaces, odd spaces and tabs. */
export function skipAnySpaces(start: i32, end: i32): i32 {
  let at = start;
  while (at < end && (isSpaceOrTab(byteAt(at)) || isOddSpace(at))) at += sequenceLength(byteAt(at));
  return at;
}

/** The start of the line that holds `at`. No line starts before `first`. */
export function lineStart(first: i32, at: i32): i32 {
  let start = at;
  while (start > first && byteAt(start - 1) != Byte.LineFeed) start--;
  return start;
}

/** Skips spaces, tabs and line ends. */
export function skipBlanks(start: i32, end: i32): i32 {
  let at = start;
  while (at < end && (isSpaceOrTab(byteAt(at)) || byteAt(at) == Byte.LineFeed)) at++;
  return at;
}

/** The end of a range without its trailing spaces and tabs. */
export function trimEnd(start: i32, end: i32): i32 {
  let at = end;
  while (at > start && isSpaceOrTab(byteAt(at - 1))) at--;
  return at;
}

export function isAlphanumeric(byte: i32): bool {
  return isLetter(byte) || isDigit(byte);
}

/** The address after the byte at `at`, and after the punctuation that it escapes if it is a backslash. */
export function skipEscaped(at: i32, end: i32): i32 {
  if (byteAt(at) != Byte.Backslash) return at + 1;
  const byte = peek(at + 1, end);
  return byte > Byte.Space && byte < Byte.Delete && !isAlphanumeric(byte) ? at + 2 : at + 1;
}
