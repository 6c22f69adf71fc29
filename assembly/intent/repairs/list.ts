// Repairs that make items of what stands in a list section.
import { Byte, byteAt, isDigit, isUpper } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Repair } from "../../base/repair";
import { Source } from "../../base/source";
import { spells, Text } from "../../base/text";
import { findByte } from "../../base/word";
import { Block, BlockKind, Line } from "../../markdown/block";
import { InlineScanner } from "../../markdown/inline";
import { CODE_INDENT } from "../../markdown/reader";
import { lineStart, skipSpaces, trimEnd } from "../../markdown/scan";
import { isOneOf } from "../../yaml/characters";
import { skipFalseBullet } from "../form";
import { Item, markerEnd, skipCheckbox } from "../item";
import { Loss } from "../lead-in";
import { codeOf } from "../objective";
import { Side, sideNamed } from "../scope";
import { Heading } from "../sections";

const MAKE_ITEMS = "Write it as a list";
const ORDINAL_BYTES_MAX = 3; // A longer number may be a year that the item's text opens with.
const PREFIX_BYTES_MAX = 120;

export function edited(repair: Repair, start: i32, end: i32, text: string): Repair {
  return repair.edit(start, end, Text.of(text));
}

/** Gives every item of the list that `first` opens a hyphen. */
export function bulletsRepair(first: Block): Repair {
  const repair = new Repair('Start the items with "- "', markerEnd(first) - first.start <= ORDINAL_BYTES_MAX);
  for (let item: Block | null = first; item && item.kind == BlockKind.Item; item = item.next) {
    if (item != first && item.opensList) break;
    edited(repair, item.start, markerEnd(item), "-");
  }
  return repair;
}

/** Makes an item of a paragraph, of each line that has a false bullet, or of each row of a table with two columns. */
export function proseRepair(first: Line, last: Line, isEdgeCases: bool): Repair | null {
  if (first.byte(0) == Byte.Bar) return tableRepair(first, last, isEdgeCases ? " -> " : ": ");
  const repair = new Repair(MAKE_ITEMS, skipFalseBullet(first, true) != 0);
  const excess = excessIndent(first.address);
  for (let line: Line | null = first; line && line != last.next; line = line.next) {
    const text = skipFalseBullet(line, true);
    const start = trimEnd(line.address - excess, line.address);
    if (text != 0 || line == first) edited(repair, start, max(text, line.address), "- ");
  }
  return repair;
}

/** The length of the indent before a line's text, if a bullet behind it would open no item; else 0. */
function excessIndent(text: i32): i32 {
  const start = trimEnd(0, text); // A section's text always has a line above it.
  return text - start >= CODE_INDENT || findByte(start, text, Byte.Tab) < text ? text - start : 0;
}

function tableRepair(header: Line, last: Line, joint: string): Repair | null {
  const delimiter = header.next;
  if (header == last || delimiter == last || !isDelimiterRow(delimiter!)) return null;
  const items = new ByteBuilder();
  for (let row = delimiter!.next; row && row != last.next; row = row!.next) {
    const cells = row.slice(i32(row.startsWith("|")), max(1, row.length - i32(row.endsWith("|")))).split(Byte.Bar);
    if (cells.length != 2) return null;
    items.string(items.length > 0 ? "\n- " : "- ");
    items.text(cells[0].trim());
    items.string(joint);
    items.text(cells[1].trim());
  }
  return Repair.unsafe(MAKE_ITEMS).edit(header.address, last.limit, items.toText());
}

function isDelimiterRow(row: Text): bool {
  for (let i = 0; i < row.length; i++) if (!isOneOf(row.byte(i), "|-: ")) return false;
  return true;
}

/** Takes the marks off a quotation, so that its items are read and its prose can be made into some. */
export function quoteRepair(quote: Block): Repair {
  const repair = Repair.unsafe('Remove the ">"');
  for (let at = quote.start; at < quote.end; at = findByte(at, quote.end, Byte.LineFeed) + 1) {
    const mark = skipSpaces(at, quote.end);
    if (byteAt(mark) == Byte.GreaterThan) edited(repair, mark, mark + 1 + i32(byteAt(mark + 1) == Byte.Space), "");
  }
  return repair;
}

/** Null for a block that shares its first line with a bullet. */
export function unindentRepair(source: Source, block: Block): Repair | null {
  const first = lineStart(source.address, block.start);
  if (skipSpaces(first, block.start) < block.start) return null;
  const repair = Repair.unsafe("Remove the indent");
  for (let at = first; at < block.end; at = findByte(at, block.end, Byte.LineFeed) + 1) {
    const end = skipSpaces(at, min(block.end, at + block.start - first));
    if (end > at) edited(repair, at, end, "");
  }
  return repair;
}

/** Makes inline code of a fence that has one line: at the end of the item that it completes, or as an item. */
export function codeRepair(source: Source, fence: Block, completesItem: bool): Repair | null {
  const code = codeOf(fence);
  if (code.indexOf(Byte.LineFeed) >= 0 || code.indexOf(Byte.Backtick) >= 0) return null;
  let start = fence.start;
  while (completesItem && start > source.address && byteAt(start - 1) <= Byte.Space) start--;
  const inline = `${completesItem ? " " : "- "}\`${code.toString()}\``;
  return edited(Repair.unsafe("Write it as inline code"), start, fence.end, inline);
}

export function definitionRepair(definition: Block): Repair {
  const closer = findByte(definition.start, definition.end, Byte.RightBracket);
  const repair = edited(Repair.unsafe("Remove the brackets"), definition.start, definition.start + 1, "");
  return edited(repair, closer, closer + 1, "");
}

/** Says in each item what a lead-in says of them all. `next` is the block after the lead-in. */
export function leadInRepair(
  name: Heading,
  loss: Loss,
  label: Text,
  start: i32,
  end: i32,
  next: Block | null,
): Repair | null {
  const isHeading = byteAt(start) == Byte.Hash;
  if (loss == Loss.Statement)
    return isHeading ? null : edited(Repair.unsafe(MAKE_ITEMS), start - excessIndent(start), start, "- ");
  if (!next || next.kind != BlockKind.Item || label.length > PREFIX_BYTES_MAX) return null;
  if (sideNamed(label) == Side.Out) {
    return name == Heading.Scope
      ? null
      : edited(Repair.unsafe('Write "## Out of scope"'), start, end, "## Out of scope");
  }
  // A comment between the two would go with the lead-in.
  if (findByte(start, next.start, Byte.LessThan) < next.start) return null;
  const repair = edited(Repair.unsafe("Say it in each item"), start, next.start, "");
  const prefix = bare(label).toString();
  for (let item: Block | null = next; item && item.kind == BlockKind.Item; item = item.next) {
    const paragraph = item.first;
    if (!paragraph || paragraph.kind != BlockKind.Paragraph) return null;
    const at = skipSpaces(skipCheckbox(paragraph.start, paragraph.end), paragraph.end);
    const isSentence = isUpper(byteAt(at)) || isDigit(byteAt(at));
    const joint = name == Heading.EdgeCases || loss == Loss.Proviso ? ", " : isSentence ? ": " : " ";
    edited(repair, at, at, prefix + joint);
  }
  return repair;
}

/** A label without its colon, and without the emphasis around all of it. */
function bare(label: Text): Text {
  const kept = new ByteBuilder(label.length);
  const isEmphasized = isOneOf(label.byte(0), "*_");
  for (let i = 0; i < label.length; i++) if (!isEmphasized || label.byte(i) != label.byte(0)) kept.byte(label.byte(i));
  const text = kept.toText().trim();
  return text.endsWith(":") ? text.slice(0, text.length - 1).trim() : text;
}

/** Makes an arrow of the first hyphen between spaces. */
export function arrowRepair(item: Item): Repair | null {
  const scanner = new InlineScanner(Text.between(item.start, item.end));
  const end = findByte(item.start, item.end, Byte.LineFeed);
  for (let at = item.start; at < end; at = scanner.skip(at)) {
    if (spells(at, " - ")) return edited(Repair.unsafe('Write "->"'), at + 1, at + 2, "->");
  }
  return null;
}

export function inScopeRepair(item: Block): Repair {
  return edited(Repair.unsafe('Put it under "**In scope:**"'), item.start, item.start, "**In scope:**\n");
}
