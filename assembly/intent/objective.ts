import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { findByte } from "../base/word";
import { Block, BlockKind } from "../markdown/block";
import { HtmlKind } from "../markdown/html";
import { trimEnd } from "../markdown/scan";
import { Cutter } from "../markdown/text";
import { Section } from "./sections";

const HARD_BREAK_SPACES = 2;

/** The source of a section and its repeats, without comments, code blocks and rules. */
export function readObjective(first: Section): Text {
  if (!first.repeat) return sourceOf(first);
  const joined = new ByteBuilder();
  for (let section: Section | null = first; section; section = section.repeat) {
    const text = sourceOf(section);
    if (text.length == 0) continue;
    if (joined.length > 0) joined.string("\n\n");
    joined.text(text);
  }
  return joined.toText();
}

function sourceOf(section: Section): Text {
  const heading = section.heading;
  let end = heading.end;
  for (let block = section.after(heading); block; block = section.after(block!)) end = block.end;
  const cutter = new Cutter(Text.between(heading.end, end));
  for (let block = section.after(heading); block; block = section.after(block!)) cutBlock(cutter, block);
  return withoutStraySpaces(cutter.finish());
}

/** Drops the white space that ends a line, which nobody sees, unless it makes a hard line break. */
function withoutStraySpaces(text: Text): Text {
  const limit = text.limit;
  const kept = new ByteBuilder(text.length);
  for (let start = text.address; start < limit; ) {
    const lineEnd = findByte(start, limit, Byte.LineFeed);
    const end = trimEnd(start, lineEnd);
    const isBreak = end > start && lineEnd - end >= HARD_BREAK_SPACES;
    kept.range(start, isBreak ? lineEnd : end);
    if (lineEnd < limit) kept.byte(Byte.LineFeed);
    start = lineEnd + 1;
  }
  return kept.toText();
}

export function isUnclosedComment(block: Block): bool {
  return block.isUnclosed && block.kind == BlockKind.Html && block.size == HtmlKind.Comment;
}

function cutBlock(cutter: Cutter, block: Block): void {
  const kind = block.kind;
  const isCode = kind == BlockKind.IndentedCode || kind == BlockKind.FencedCode;
  if (isCode || kind == BlockKind.Rule || isUnclosedComment(block)) cutter.cut(block.start, block.end);
  else if (block.lines) cutter.cutComments(Text.between(block.start, block.end), kind == BlockKind.Html);
  for (let child = block.first; child; child = child!.next) cutBlock(cutter, child);
}
