// Cuts a text into words, for the rules that look at what it says.
import { allocate } from "../base/arena";
import { Byte, byteAt, isDigit, isLetter, isLower, isUpper, toLower } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { findByte } from "../base/word";
import { InlineScanner } from "../markdown/inline";
import { isAlphanumeric, peek, skipRun } from "../markdown/scan";
import { isOneOf } from "../yaml/characters";
import { isDash, isSymbol } from "./name";

const WORDS_MAX = 1000; // Far more than any entry needs, and it bounds the memory that one takes.
const QUOTATION_BYTES_MAX = 32;
const STEM_BYTES_MIN = 2;
const CURLY_APOSTROPHE = 0x2019;
const IDEOGRAPHIC_FULL_STOP = 0x3002;
const NOT = Text.of("not");

export enum Form {
  Plain,
  /** It starts with a digit: `200ms`, `4%`. */
  Figure,
  /** A name that no dictionary has: `p95`, `intent.md`, `userGoal`. */
  Name,
  /** Inline code, with its backticks. */
  Code,
}

/** The punctuation that follows a word. */
export enum Pause {
  None,
  Hyphen,
  Clause,
  Sentence,
}

/** As a `Text`, the word with its ASCII in lower case. */
@unmanaged
export class Word extends Text {
  form: Form = Form.Plain;
  pause: Pause = Pause.None;
  isCapitalized: bool = false;
  /** What it may be an inflection of. "Saved" could come from "sav" or "save". */
  stem: Text | null = null;
  otherStem: Text | null = null;
}

/** "Cannot", "don't" and their like become the one word "not", and the rest of any other contraction is dropped. */
export function wordsOf(text: Text): Word[] {
  const words: Word[] = [];
  const scanner = new InlineScanner(text);
  const end = text.limit;
  for (let at = text.address; at < end && words.length < WORDS_MAX; ) {
    const code = codePointAt(at);
    let after = at + sequenceLength(byteAt(at));
    if (code == Byte.Backtick) {
      after = scanner.skip(at);
      if (after > skipRun(at, end, code)) words.push(wordOf(at, after, Form.Code));
    } else if (opensShortQuotation(at, text)) {
      after = findByte(after, end, Byte.Quote) + 1;
      words.push(wordOf(at, after, Form.Name));
    } else if (isWordCharacter(code)) after = readWord(at, end, words);
    else if (words.length > 0) {
      const last = words[words.length - 1];
      last.pause = max(last.pause, pauseOf(code, last, peek(after, end)));
    }
    at = after;
  }
  return words;
}

/** What a screen or a message says, as in `shows "All good"`, is a name and no claim. */
function opensShortQuotation(at: i32, text: Text): bool {
  if (byteAt(at) != Byte.Quote || at == text.address || byteAt(at - 1) != Byte.Space) return false;
  const limit = min(text.limit, at + QUOTATION_BYTES_MAX);
  return findByte(at + 1, limit, Byte.Quote) < limit;
}

function isWordCharacter(code: i32): bool {
  return code < 0x80 ? isAlphanumeric(code) : !isSymbol(code) && !isWhitespace(code);
}

function pauseOf(code: i32, last: Word, next: i32): Pause {
  if (code == Byte.Hyphen) return isAlphanumeric(next) ? Pause.Hyphen : Pause.Clause;
  const isAbbreviation = code == Byte.Dot && (last.is("e.g") || last.is("i.e") || last.is("vs") || last.is("etc"));
  if (code == IDEOGRAPHIC_FULL_STOP || (isOneOf(code, ".!?;") && !isAbbreviation)) return Pause.Sentence;
  return isOneOf(code, ",:()") || isDash(code) ? Pause.Clause : Pause.None;
}

function readWord(start: i32, end: i32, words: Word[]): i32 {
  let form = isDigit(byteAt(start)) ? Form.Figure : Form.Plain;
  let at = start + sequenceLength(byteAt(start));
  for (; at < end; at += sequenceLength(byteAt(at))) {
    const code = codePointAt(at);
    const next = peek(at + 1, end);
    const joinsDigits = form == Form.Figure && (code == Byte.Percent || (isOneOf(code, ",:") && isDigit(next)));
    const joinsName = isOneOf(code, "._") && isAlphanumeric(next);
    if (!joinsDigits && !joinsName && !isWordCharacter(code)) break;
    const isOdd = joinsName ? at > start + 1 : isDigit(code) || (isUpper(code) && isLower(byteAt(at - 1)));
    if (isOdd && form == Form.Plain) form = Form.Name;
  }
  const word = wordOf(start, at, form);
  let isNot = word.is("cannot");
  const mark = at < end ? codePointAt(at) : 0;
  const tail = mark == Byte.Apostrophe || mark == CURLY_APOSTROPHE ? at + sequenceLength(byteAt(at)) : end;
  if (isLetter(peek(tail, end))) {
    isNot = word.endsWith("n") && toLower(byteAt(tail)) == Byte.LowerT;
    for (at = tail; isLetter(peek(at, end)); ) at++;
  }
  words.push(isNot ? wordOf(NOT.address, NOT.limit, Form.Plain) : word);
  return at;
}

function wordOf(start: i32, end: i32, form: Form): Word {
  const word = new Word(allocate(end - start), end - start);
  for (let i = 0; i < word.length; i++) store<u8>(word.address + i, toLower(byteAt(start + i)));
  word.form = form;
  word.isCapitalized = isUpper(byteAt(start));
  if (form == Form.Plain) findStems(word);
  return word;
}

function findStems(word: Word): void {
  if (word.endsWith("ies") || word.endsWith("ied") || word.endsWith("ily")) setStems(word, 3, "y");
  else if (word.endsWith("bly")) setStems(word, 1, "e");
  else if (word.endsWith("ally")) setStems(word, 4, "al");
  else if (word.endsWith("ly")) setStems(word, 2, "");
  else if (word.endsWith("ing")) setStems(word, 3, "e");
  else if (word.endsWith("ed") || word.endsWith("es")) setStems(word, 2, "e");
  else if (word.endsWith("s") && !word.endsWith("ss")) setStems(word, 1, "");
}

/** The word without its suffix, and that with another `ending` or, as in "stopped", without a doubled letter. */
function setStems(word: Word, suffixLength: i32, ending: string): void {
  const length = word.length - suffixLength;
  if (length < STEM_BYTES_MIN) return;
  const stem = word.slice(0, length);
  // "Wiped" is not from "wip", which would have doubled its last letter.
  const isShort = length == 3 && isOneOf(word.byte(1), "aeiou") && !isOneOf(word.byte(2), "aeiouwxy");
  if (!isShort || ending != "e") word.stem = stem;
  if (ending.length == 0) return;
  const other = new ByteBuilder(word.length);
  other.text(stem);
  if (word.byte(length - 1) == word.byte(length - 2) && ending == "e") other.length--;
  else other.string(ending);
  word.otherStem = other.toText();
}
