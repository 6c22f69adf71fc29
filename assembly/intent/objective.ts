import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { findByte } from "../base/word";
import { Block, BlockKind } from "../markdown/block";
import { isIgnoreComment } from "../markdown/comments";
import { HtmlKind } from "../markdown/html";
import { lineStart, trimEnd } from "../markdown/scan";
import { Cutter } from "../markdown/text";
import { unindentRepair } from "./repairs/list";
import { Outline, Section } from "./sections";
import { Skip } from "./unread";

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
  const cutter = new Cutter(Text.between(heading.end, section.end));
  for (let block = section.after(heading); block; block = section.after(block!)) cutBlock(cutter, block);
  return withoutInvisibles(cutter.finish());
}

/** Drops ignore comments, and the white space that ends a line, which nobody sees, unless it makes a hard break. */
function withoutInvisibles(text: Text): Text {
  const limit = text.limit;
  const kept = new ByteBuilder(text.length);
  for (let start = text.address; start < limit; ) {
    const lineEnd = findByte(start, limit, Byte.LineFeed);
    const end = trimEnd(start, lineEnd);
    if (isIgnoreComment(start, end)) {
      start = lineEnd + 1;
      continue;
    }
    const isBreak = end > start && lineEnd - end >= HARD_BREAK_SPACES;
    kept.range(start, isBreak ? lineEnd : end);
    if (lineEnd < limit) kept.byte(Byte.LineFeed);
    start = lineEnd + 1;
  }
  return kept.toText().trim();
}

/** Marks the code that the objective leaves out, and warns where that is no mere example. */
export function reportCode(outline: Outline, first: Section, isAllCode: bool): void {
  for (let section: Section | null = first; section; section = section.repeat) {
    for (let block = section.after(section.heading); block; block = section.after(block!)) {
      reportCodeIn(block, outline, section, isAllCode);
    }
  }
}

function reportCodeIn(block: Block, outline: Outline, section: Section, isAllCode: bool): void {
  for (let child = block.first; child; child = child!.next) reportCodeIn(child, outline, section, isAllCode);
  const isIndented = block.kind == BlockKind.IndentedCode;
  if (!isIndented && !(block.kind == BlockKind.FencedCode && (block.isUnclosed || hasCode(block)))) return;
  const isLost = isIndented || isAllCode;
  outline.skip(isLost || block.isUnclosed ? Skip.Ignored : Skip.Example, block.start, block.end, section.name);
  if (!isLost || block.isUnclosed) return;
  const why = isIndented ? ": its indent makes it code. Indent it less" : ": a fence counts as an example. Remove it";
  const warning = outline.warnOfLoss(
    section,
    block.start,
    block.end,
    isIndented ? "indented-code" : "fence",
    "text",
    why,
  );
  if (warning && isIndented) warning.repair(unindentRepair(outline.source, block));
}

/** What stands between the two lines of a closed fence. */
export function codeOf(fence: Block): Text {
  const start = findByte(fence.start, fence.end, Byte.LineFeed);
  return Text.between(start, lineStart(start, fence.end)).trim();
}

export function hasCode(fence: Block): bool {
  return codeOf(fence).length > 0;
}

export function isUnclosedComment(block: Block): bool {
  return block.isUnclosed && block.kind == BlockKind.Html && block.size == HtmlKind.Comment;
}

function cutBlock(cutter: Cutter, block: Block): void {
  const kind = block.kind;
  const isCode = kind == BlockKind.IndentedCode || kind == BlockKind.FencedCode;
  if (isCode || kind == BlockKind.Rule || isUnclosedComment(block)) cutter.cut(block.start, block.end);
  else if (block.lines && block.mayHoldComments)
    cutter.cutComments(Text.between(block.start, block.end), kind == BlockKind.Html);
  for (let child = block.first; child; child = child!.next) cutBlock(cutter, child);
}
