// The repairs of YAML's common slips.
import { Byte, byteAt, isAscii, isSpaceOrTab } from "../base/byte";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { findByte } from "../base/word";
import { JsonWriter } from "../json/writer";
import { findLineEnd, isBlank, skipSpaces, trimWhite } from "./characters";

const TAB_WIDTH = 2; // The width of "- ", so that an item's further keys line up with its first.

export function rewriting(title: string, start: i32, end: i32, text: string): Repair {
  return Repair.safe(title).edit(start, end, Text.of(text));
}

/** Puts the text between two addresses of one line in quotes. */
export function quoting(start: i32, end: i32, isSafe: bool): Repair {
  const quoted = new JsonWriter().text(Text.between(start, end)).bytes.toText();
  return new Repair("Put the value in quotes", isSafe).edit(start, end, quoted);
}

/** The end of the line from `start` on, without its comment. */
export function findValueEnd(start: i32): i32 {
  const end = findLineEnd(start);
  let hash = findByte(start, end, Byte.Hash);
  while (hash < end && !(isBlank(byteAt(hash - 1)) && isBlank(byteAt(hash + 1))))
    hash = findByte(hash + 1, end, Byte.Hash);
  return trimWhite(start, hash);
}

/** Such as the no-break spaces in text copied from a web page. */
export function isOddSpace(at: i32): bool {
  return !isAscii(byteAt(at)) && isWhitespace(codePointAt(at));
}

/** Indents with spaces each line from `first` to `end` that opens with a tab. */
export function untabbing(source: Source, first: i32, end: i32): Repair {
  let width = 0;
  for (let line = source.address; line < end && width == 0; line = nextLine(line, end)) {
    if (!isBlank(byteAt(skipSpaces(line)))) width = skipSpaces(line) - line;
  }
  // Beside lines that spaces indent, nothing tells how wide the author's editor showed a tab.
  const repair = new Repair("Indent with spaces", width == 0 && byteAt(first) == Byte.Tab);
  const spaces = Text.of(" ".repeat(width == 0 ? TAB_WIDTH : min(width, 8)));
  for (let line = first; line < end; line = nextLine(line, end)) {
    if (line > first && byteAt(line) != Byte.Tab) continue;
    for (let at = line; isSpaceOrTab(byteAt(at)); at++) if (byteAt(at) == Byte.Tab) repair.edit(at, at + 1, spaces);
  }
  return repair;
}

/** Replaces the odd spaces that indent the lines from `first` to `end`. */
export function respacing(first: i32, end: i32): Repair {
  const repair = Repair.safe("Indent with ordinary spaces");
  const space = Text.of(" ");
  for (let line = first; line < end; line = nextLine(line, end)) {
    for (let at = skipSpaces(line); isOddSpace(at); at = skipSpaces(at + sequenceLength(byteAt(at)))) {
      repair.edit(at, at + sequenceLength(byteAt(at)), space);
    }
  }
  return repair;
}

export function nextLine(at: i32, end: i32): i32 {
  return min(findByte(at, end, Byte.LineFeed) + 1, end);
}
