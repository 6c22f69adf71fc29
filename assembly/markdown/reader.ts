// CommonMark's block structure, a line at a time: match the open containers, open new ones, then place the rest.
import { Byte, byteAt, isAscii, isLetter } from "../base/byte";
import { Diagnostics } from "../base/diagnostics";
import { NESTING_MAX, VALUES_MAX } from "../base/limits";
import { reportTooDeep, reportTooManyValues } from "../base/reading";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { sequenceLength } from "../base/utf8";
import { findByte } from "../base/word";
import { Block, BlockKind } from "./block";
import { isIgnoreComment, noteComments, noteCommentsIn } from "./comments";
import { closesHtml, HtmlKind, htmlKind } from "./html";
import {
  fenceLength,
  hasEnoughRuleMarks,
  headingLevel,
  headingTextEnd,
  itemMarkerLength,
  skipRuleMarks,
} from "./markers";
import { isOddSpace, skipRun, skipSpaces, trimEnd } from "./scan";
import { Tree } from "./tree";

const TAB_COLUMNS = 4;
export const CODE_INDENT = 4;

export class Markdown {
  constructor(
    public document: Block,
    /** The fences and HTML blocks that lack their closer, at any depth. */
    public unclosed: Block[],
  ) {}
}

/**
 * Departures from CommonMark, for files that people type and paste. A no-break space after `#` or a bullet counts as a
 * space, and a line that is only an ignore comment is read as if it were not there.
 */
export class Dialect {
  constructor(
    /** Whether an unindented line, which would lazily continue a paragraph in a container, stands alone instead. */
    public standsAlone: (line: Text) => bool,
  ) {}
}

/** Reads from `start`, which opens a line, to the end of the source. Null if it passes a limit. */
export function readMarkdown(
  source: Source,
  start: i32,
  diagnostics: Diagnostics,
  dialect: Dialect | null = null,
): Markdown | null {
  const limit = source.limit;
  const document = new Block(BlockKind.Document, start, limit);
  document.mayHoldComments = findByte(start, limit, Byte.LessThan) < limit;
  const tree = new Tree(document);
  const reader = new LineReader(tree, dialect);
  for (let at = start; at < limit; ) {
    const lineEnd = findByte(at, limit, Byte.LineFeed);
    const end = trimEnd(at, lineEnd);
    const isSkipped = dialect != null && document.mayHoldComments && !reader.isInRawText && isIgnoreComment(at, end);
    if (isSkipped) noteComments(source, at, end, diagnostics);
    else reader.read(at, end);
    if (reader.isTooDeep) {
      reportTooDeep(diagnostics, source, reader.at);
      return null;
    }
    if (tree.containerCount > VALUES_MAX) {
      reportTooManyValues(diagnostics, source, at);
      return null;
    }
    at = lineEnd + 1;
  }
  tree.closeTo(0);
  if (document.mayHoldComments) noteCommentsIn(document, source, diagnostics);
  return new Markdown(document, tree.unclosed);
}

class LineReader {
  isTooDeep: bool = false;
  /** The next byte that is no space or tab, or `end`. */
  at: i32 = 0;
  private end: i32 = 0;
  /** The column of `at`, from 0, with tabs expanded. */
  private column: i32 = 0;
  /** The columns that containers have taken, which may end inside a tab. */
  private margin: i32 = 0;
  /** How many containers this line has continued or opened. */
  private depth: i32 = 0;
  /** No rule starts before this address. Without it, `- - - - ... a` is scanned once for each bullet. */
  private ruleFreeUntil: i32 = 0;
  private followsBlank: bool = false;

  constructor(
    private tree: Tree,
    private dialect: Dialect | null,
  ) {}

  /** Whether a fence, or HTML that waits for its closer, is open. */
  get isInRawText(): bool {
    const leaf = this.tree.leaf;
    return leaf != null && leaf.isUnclosed;
  }

  private get isIndented(): bool {
    return this.column - this.margin >= CODE_INDENT;
  }

  read(start: i32, end: i32): void {
    // A second blank line changes nothing, however many containers are open.
    if (start == end && this.followsBlank) return;
    this.followsBlank = start == end;
    this.at = start;
    this.end = end;
    this.column = 0;
    this.pass(0);
    this.matchContainers();
    const tree = this.tree;
    const leaf = tree.leaf;
    if (leaf && leaf.kind != BlockKind.Paragraph) {
      if (this.depth == tree.depth && this.continueLeaf(leaf)) return;
      tree.closeTo(this.depth);
    }
    while (this.at < end && !this.isTooDeep) {
      const byte = byteAt(this.at);
      if (this.isIndented || isLetter(byte) || !isAscii(byte)) break;
      if (this.openLeaf(byte)) return;
      if (!this.openContainer(byte)) break;
    }
    if (this.at == end) tree.closeTo(this.depth);
    else this.addText();
  }

  /** Moves past a marker of `length` bytes and the white space after it. */
  private pass(length: i32): void {
    let at = this.at + length;
    let column = this.column + length;
    this.margin = column;
    if (length > 0 && this.dialect && at < this.end && isOddSpace(at)) {
      at += sequenceLength(byteAt(at));
      column++;
    }
    for (; at < this.end; at++) {
      const byte = byteAt(at);
      if (byte == Byte.Space) column++;
      else if (byte == Byte.Tab) column += TAB_COLUMNS - (column & (TAB_COLUMNS - 1));
      else break;
    }
    this.at = at;
    this.column = column;
  }

  private passQuoteMarker(quote: Block): void {
    quote.end = this.at + 1;
    this.pass(1);
    if (this.column > this.margin) this.margin++;
  }

  private matchContainers(): void {
    const tree = this.tree;
    let depth = 0;
    for (; depth < tree.depth; depth++) {
      const container = tree.container(depth + 1);
      if (container.kind == BlockKind.Quote) {
        if (this.isIndented || byteAt(this.at) != Byte.GreaterThan) break;
        this.passQuoteMarker(container);
      } else if (this.at == this.end) {
        if (!container.first) break; // An item may open with one blank line, not two.
      } else if (this.column - this.margin >= container.size) this.margin += container.size;
      else break;
    }
    this.depth = depth;
  }

  /** Whether the line belongs to the open code or HTML. */
  private continueLeaf(leaf: Block): bool {
    const at = this.at;
    const end = this.end;
    if (at == end) return leaf.kind != BlockKind.Html || leaf.isUnclosed;
    if (leaf.kind == BlockKind.IndentedCode && !this.isIndented) return false;
    leaf.end = end;
    if (leaf.kind == BlockKind.Html) this.addHtml(leaf);
    else if (leaf.kind == BlockKind.FencedCode && !this.isIndented) {
      if (end - at >= leaf.size && skipRun(at, end, leaf.marker) == end) this.finishLeaf(leaf);
    }
    return true;
  }

  private addHtml(html: Block): void {
    if (closesHtml(html.size, this.tree.addLine(html, this.at, this.end))) this.finishLeaf(html);
  }

  private finishLeaf(leaf: Block): void {
    leaf.isUnclosed = false;
    this.tree.leaf = null;
  }

  /** Adds a block for the rest of the line, after closing whatever the line has not continued. */
  private open(kind: BlockKind, size: i32): Block {
    this.tree.closeTo(this.depth);
    const block = this.tree.append(kind, this.at, this.end);
    block.marker = u8(byteAt(this.at));
    block.size = size;
    return block;
  }

  /** Whether the line is in the same container as an open paragraph. */
  private get interruptsParagraph(): bool {
    return this.tree.leaf != null && this.depth == this.tree.depth;
  }

  private openLeaf(byte: i32): bool {
    if (byte == Byte.Hash) return this.openHeading();
    if (byte == Byte.Backtick || byte == Byte.Tilde) return this.openFence();
    if (byte == Byte.LessThan) return this.openHtml();
    if ((byte == Byte.Equals || byte == Byte.Hyphen) && this.underline(byte)) return true;
    return (byte == Byte.Hyphen || byte == Byte.Asterisk || byte == Byte.Underscore) && this.openRule();
  }

  private openHeading(): bool {
    const level = headingLevel(this.at, this.end, this.dialect != null);
    if (level == 0) return false;
    const text = skipSpaces(this.at + level, this.end);
    this.tree.addLine(this.open(BlockKind.Heading, level), text, headingTextEnd(text, this.end));
    return true;
  }

  private openFence(): bool {
    const length = fenceLength(this.at, this.end);
    if (length == 0) return false;
    const fence = this.open(BlockKind.FencedCode, length);
    fence.isUnclosed = true;
    this.tree.leaf = fence;
    return true;
  }

  private openHtml(): bool {
    const kind = htmlKind(this.at, this.end);
    if (kind == HtmlKind.None || (kind == HtmlKind.OtherTag && this.tree.leaf)) return false;
    const html = this.open(BlockKind.Html, kind);
    html.isUnclosed = kind < HtmlKind.BlockTag;
    this.tree.leaf = html;
    this.addHtml(html);
    return true;
  }

  /** Turns the open paragraph into a setext heading. */
  private underline(marker: i32): bool {
    if (!this.interruptsParagraph || skipRun(this.at, this.end, marker) < this.end) return false;
    const tree = this.tree;
    tree.splitDefinitions(tree.leaf!);
    const heading = tree.leaf;
    if (!heading) {
      // There were only definitions. They have no heading, but keep an empty item from opening.
      if (marker == Byte.Equals || !this.openRule()) this.addText();
      return true;
    }
    heading.kind = BlockKind.Heading;
    heading.marker = u8(marker);
    heading.size = marker == Byte.Equals ? 1 : 2;
    heading.end = this.end;
    tree.leaf = null;
    return true;
  }

  private openRule(): bool {
    if (this.at < this.ruleFreeUntil) return false;
    this.ruleFreeUntil = skipRuleMarks(this.at, this.end);
    if (this.ruleFreeUntil < this.end || !hasEnoughRuleMarks(this.at, this.end)) return false;
    this.open(BlockKind.Rule, 0);
    return true;
  }

  private openContainer(byte: i32): bool {
    const isQuote = byte == Byte.GreaterThan;
    const length = isQuote ? 1 : itemMarkerLength(this.at, this.end, this.interruptsParagraph, this.dialect != null);
    if (length == 0) return false;
    this.isTooDeep = this.depth == NESTING_MAX;
    if (this.isTooDeep) return false;
    this.tree.closeTo(this.depth);
    const previous = this.tree.container(this.depth).last;
    const container = this.open(isQuote ? BlockKind.Quote : BlockKind.Item, 0);
    this.tree.enter(container);
    this.depth++;
    if (isQuote) this.passQuoteMarker(container);
    else this.passItemMarker(container, length, previous);
    return true;
  }

  private passItemMarker(item: Block, length: i32, previous: Block | null): void {
    const outerMargin = this.margin;
    item.end = this.at + length;
    item.marker = u8(byteAt(item.end - 1));
    item.opensList = !previous || previous.kind != BlockKind.Item || previous.marker != item.marker;
    this.pass(length);
    // The content sets the item's indent, unless there is none or it is indented code.
    const isSetByContent = this.at < this.end && this.column - this.margin <= CODE_INDENT;
    this.margin = isSetByContent ? this.column : this.margin + 1;
    item.size = this.margin - outerMargin;
  }

  private addText(): void {
    const tree = this.tree;
    let paragraph = tree.leaf;
    if (!paragraph && this.isIndented) {
      tree.leaf = this.open(BlockKind.IndentedCode, 0);
      return;
    }
    const dialect = this.dialect;
    const isLazy = paragraph != null && this.depth < tree.depth;
    const isAlone =
      isLazy && this.column == 0 && dialect != null && dialect!.standsAlone(Text.between(this.at, this.end));
    if (!paragraph || isAlone) paragraph = this.open(BlockKind.Paragraph, 0);
    paragraph.end = this.end;
    tree.addLine(paragraph, this.at, this.end);
    tree.leaf = isAlone ? null : paragraph;
  }
}
