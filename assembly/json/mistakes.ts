// Names the likely mistake behind a byte that the JSON reader did not expect.
import { Byte, byteAt, isDigit, isLetter } from "../base/byte";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { hex, quote } from "../base/wording";

export enum Expected {
  Value,
  Key,
  Colon,
  ListGoesOn,
  ObjectGoesOn,
  End,
}

export const ZERO_WIDTH_SPACE = 0x200b;

export function isCurlyQuote(code: i32): bool {
  return code >= 0x2018 && code <= 0x201f;
}

/** The word at `at`, or else its one character. */
export function tokenAt(at: i32, end: i32): Text {
  let after = at;
  while (isLetter(byteAt(after)) || isDigit(byteAt(after)) || byteAt(after) == Byte.Underscore) after++;
  return Text.between(at, after > at ? after : min(at + sequenceLength(byteAt(at)), end));
}

export function explain(expected: Expected, token: Text): string {
  if (token.length == 0) return `The text ends where ${wanted(expected)} should follow`;
  const code = codePointAt(token.address);
  if (code == Byte.Slash || code == Byte.Hash) return "Remove this comment: JSON has none";
  if (code == Byte.Backtick) return "Remove the backticks: a Markdown fence is no part of JSON";
  if (code == Byte.Apostrophe) return "Use double quotes: JSON has no single ones";
  if (isCurlyQuote(code)) return `Replace the curly quote ${token.toString()} with a straight "`;
  if (code < Byte.Space || isWhitespace(code) || code == ZERO_WIDTH_SPACE) {
    return `Remove the invisible character U+${hex(code, 4)}: JSON allows only spaces, tabs and line breaks here`;
  }
  if (isLetter(code) && expected == Expected.Key) return `Put the key ${quote(token)} in double quotes`;
  if (isLetter(code) && expected == Expected.Value) return explainWord(token);
  if (expected == Expected.End) return `Remove ${quote(token)} and what follows: the JSON value has ended`;
  const startsValue = code == Byte.Quote || code == Byte.LeftBrace || code == Byte.LeftBracket || isDigit(code);
  if (startsValue && expected >= Expected.ListGoesOn) return "A comma is missing before this";
  return `Expected ${wanted(expected)}, not ${quote(token)}`;
}

function explainWord(word: Text): string {
  if (word.isIgnoringCase("true") || word.isIgnoringCase("false") || word.isIgnoringCase("null")) {
    return `Write ${quote(word)} in lower case`;
  }
  if (word.is("None") || word.is("undefined") || word.is("NaN") || word.is("Infinity")) {
    return `JSON has no ${word.toString()}. Write null`;
  }
  return `Put ${quote(word)} in double quotes if it is text`;
}

function wanted(expected: Expected): string {
  if (expected == Expected.Value) return "a value";
  if (expected == Expected.Key) return "a key in double quotes";
  if (expected == Expected.Colon) return '":" after the key';
  return expected == Expected.ListGoesOn ? '"," or "]"' : '"," or "}"';
}
