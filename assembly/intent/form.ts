// Marks that are nearly Markdown's: a no-break space, and a line that only looks like a bullet, a row or a heading.
import { Byte, byteAt, isAscii, isDigit, isLetter, isUpper } from "../base/byte";
import { Severity } from "../base/diagnostic";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { Block, Line } from "../markdown/block";
import { skipEmphasis } from "../markdown/inline";
import { isOddSpace, lineStart, peek, skipAnySpaces, skipRun } from "../markdown/scan";
import { isOneOf } from "../yaml/characters";
import { IntentCode } from "./codes";
import { markerEnd, skipCheckbox } from "./item";
import { isDash } from "./name";
import { bulletsRepair, edited } from "./repairs/list";
import { Outline, Section } from "./sections";

const NUMBER_DIGITS_MAX = 2; // A wrapped sentence may well start with a year.
const INDENT_BYTES_MAX = 80;

/** What word processors and slides put before an item. */
function isBulletSign(code: i32): bool {
  if (code == 0xb7 || code == 0x2022 || code == 0x2023 || code == 0x2043 || code == 0x30fb) return true;
  const isShape = code >= 0x25a0 && code <= 0x25ff;
  const isTickOrArrowhead = code == 0x2705 || code == 0x2713 || code == 0x2714 || code == 0x27a2 || code == 0x27a4;
  return isShape || isTickOrArrowhead || (code >= 0x2610 && code <= 0x2612) || code == 0xf0b7; // Ballot boxes, and Word's own bullet.
}

/**
 * Where the text starts, if a line opens with what its author took for a bullet; else 0. A dash, and a mark with no
 * space after it, may also go on with a sentence, so these count only if the line `standsOut` as a bullet does.
 */
export function skipFalseBullet(line: Text, standsOut: bool): i32 {
  const end = line.limit;
  const start = skipAnySpaces(line.address, end);
  if (start == end) return 0;
  const code = codePointAt(start);
  let mark = start;
  while (isDigit(peek(mark, end)) && mark < start + NUMBER_DIGITS_MAX) mark++;
  if (mark == start && standsOut && isLetter(code)) mark++;
  if (mark > start && !isOneOf(peek(mark, end), isLetter(code) ? ")" : ".)")) return 0;
  const after = mark + sequenceLength(byteAt(mark));
  const text = skipAnySpaces(after, end);
  if (text >= end) return 0;
  if (isBulletSign(code)) return text;
  if (isDash(code)) return standsOut ? text : 0;
  if (mark == start && !isOneOf(code, "-*+")) return 0;
  if (text > after) return text;
  const opensText = isUpper(byteAt(text)) || skipCheckbox(text, end) > text || (standsOut && isLetter(byteAt(text)));
  return opensText && skipEmphasis(Text.between(start, end), 1) == 0 && (standsOut || code != Byte.Asterisk) ? text : 0;
}

/** Notes a no-break space between `start` and `end`. */
export function noteOddSpace(outline: Outline, section: Section | null, start: i32, end: i32): void {
  let at = start;
  while (at < end && isAscii(byteAt(at))) at++;
  if (at == end || !isOddSpace(at) || outline.diagnostics.omit(Severity.Info)) return;
  const after = at + sequenceLength(byteAt(at));
  const message = "This is a no-break space, which other readers may not take for a space. Type a plain one";
  outline
    .report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, section, at, after)
    .reason("no-break-space")
    .repair(edited(Repair.safe("Write a plain space"), at, after, " "));
}

export function noteItemForm(outline: Outline, section: Section, item: Block): void {
  const first = item.first!;
  const afterMarker = markerEnd(item);
  const afterCheckbox = skipCheckbox(first.start, first.end);
  noteOddSpace(outline, section, afterMarker, afterCheckbox + i32(afterCheckbox > first.start));
  if (!item.opensList || item.marker == Byte.Hyphen || item.marker == Byte.Asterisk) return;
  if (outline.diagnostics.omit(Severity.Info)) return;
  const message = 'Other readers may miss this list. Start its items with "- "';
  outline
    .report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, section, item.start, afterMarker)
    .reason("list-marker")
    .repair(bulletsRepair(item));
}

/** Warns of each line of an item's paragraph that was meant to stand apart from it. */
export function reportGlued(outline: Outline, section: Section, item: Block, paragraph: Block): void {
  let line = paragraph == item.first ? paragraph.lines!.next : paragraph.lines;
  const margin = Text.between(lineStart(outline.source.address, item.start), item.start);
  for (; line; line = line!.next) {
    if (opensTable(line)) line = reportGluedTable(outline, section, line);
    else reportGluedLine(outline, section, line, margin);
  }
}

/** A table needs no outer bars, if a row such as `--|--` follows its head. */
function opensTable(line: Line): bool {
  if (line.indexOf(Byte.Bar, 1) < 0) return false;
  const next = line.next;
  if (line.byte(0) == Byte.Bar) return true;
  for (let i = 0; next && i < next.length; i++) if (!isOneOf(next.byte(i), "-|: ")) return false;
  return next != null;
}

/** Returns the table's last row. */
function reportGluedTable(outline: Outline, section: Section, first: Line): Line {
  let last = first;
  while (last.next && last.next!.indexOf(Byte.Bar) >= 0) last = last.next!;
  const message = "This table is read as part of the item above it. Write each row as a list item";
  outline
    .report(Severity.Warn, IntentCode.NONSTANDARD_FORM, message, section, first.address, last.limit)
    .reason("glued-table");
  return last;
}

/** `margin` is what stands before the item's bullet. */
function reportGluedLine(outline: Outline, section: Section, line: Line, margin: Text): void {
  const start = lineStart(outline.source.address, line.address);
  const standsOut = line.address - start <= margin.length;
  const afterHashes = skipRun(line.address, line.limit, Byte.Hash);
  const isHeading = afterHashes > line.address + 1 && isLetter(peek(afterHashes, line.limit));
  const text = isHeading ? afterHashes : skipFalseBullet(line, standsOut);
  if (text == 0 || outline.diagnostics.omit(Severity.Warn)) return;
  const cure = isHeading ? 'For a heading, put a space after the "#"' : 'For an item of its own, start it with "- "';
  const message = `This line is read as part of the item above it. ${cure}`;
  // Indented further, it may be meant as a nested item, or as the rest of the sentence.
  const repair = new Repair(isHeading ? "Make it a heading" : 'Start it with "- "', standsOut && !isHeading);
  const nested = `${" ".repeat(min(margin.length, INDENT_BYTES_MAX))}  - `;
  if (isHeading) edited(repair, text, text, " ");
  else if (standsOut && !isOddSpace(line.address)) edited(repair, line.address, text, "- ");
  else edited(repair, start, text, nested);
  outline
    .report(Severity.Warn, IntentCode.NONSTANDARD_FORM, message, section, line.address, line.limit)
    .reason(isHeading ? "glued-heading" : "glued-bullet")
    .repair(repair);
}
