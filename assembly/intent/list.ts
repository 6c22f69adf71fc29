// Reads the items of a list section, and reports the text that is no part of one.
import { Byte, byteAt, toLower } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Text } from "../base/text";
import { codePointAt, isWhitespace } from "../base/utf8";
import { Block, BlockKind, Line } from "../markdown/block";
import { HtmlKind, skipTag } from "../markdown/html";
import { skipBlanks } from "../markdown/scan";
import { joinLines, textOf, trimmed, withoutComments } from "../markdown/text";
import { IntentCode } from "./codes";
import { isKnownLabel } from "./known-labels";
import { isCaption, isLabel, isLeadIn, splitLabel } from "./label";
import { isUnclosedComment } from "./objective";
import { endsSection, Heading, Outline, Section, standardForm } from "./sections";

const CHECKBOX_BYTES = 3;

/** An item's own text, and where it stands. */
@unmanaged
export class Item extends Text {
  start: i32 = 0;
  end: i32 = 0;
  hasNestedItems: bool = false;
}

/** Walks a section and its repeats. A subclass says what becomes of the items. */
export abstract class ListReader {
  private name: Heading = Heading.Outcomes;
  /** A sub-heading that no item has followed yet. */
  private subheading: Block | null = null;
  /** An unknown bold line without a colon, which is a label only if an item follows. */
  private boldLine: Line | null = null;

  constructor(protected outline: Outline) {}

  /** Takes an item that is not empty. */
  protected abstract take(item: Item): void;

  /** Meets a label or a lead-in, whose `level` is 0, or a sub-heading. */
  protected passLabel(_text: Text, _level: i32): void {}

  read(first: Section): void {
    this.name = first.name;
    for (let section: Section | null = first; section; section = section.repeat) {
      this.subheading = null;
      for (let block = section.after(section.heading); block; block = section.after(block!)) this.readBlock(block);
    }
    const bold = this.boldLine;
    if (bold) this.ignoreUnlisted(bold.address, bold.limit, "prose", "text");
    this.boldLine = null;
  }

  /** Warns of text that reaches no field. `why` follows "is not read". */
  protected ignore(start: i32, end: i32, reason: string, what: string, why: string): void {
    if (this.outline.diagnostics.omit(Severity.Warn)) return;
    const message = `This ${what} under ${standardForm(this.name)} is not read${why}`;
    this.outline.report(Severity.Warn, Code.IGNORED_CONTENT, message, this.name, start, end).reason(reason);
  }

  private ignoreUnlisted(start: i32, end: i32, reason: string, what: string): void {
    this.ignore(start, end, reason, what, '. Write each entry as a list item that starts with "- "');
  }

  private noteForm(start: i32, end: i32, reason: string, message: string): void {
    this.outline.report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, this.name, start, end).reason(reason);
  }

  private readBlock(block: Block): void {
    const kind = block.kind;
    if (kind == BlockKind.Item) this.readItem(block);
    else if (kind == BlockKind.Paragraph) this.readParagraph(block);
    else if (kind == BlockKind.Heading) this.readSubheading(block);
    else if (kind == BlockKind.IndentedCode) {
      this.ignore(block.start, block.end, "indented-code", "text", ": its indent makes it code. Indent it less");
    } else if (kind == BlockKind.Quote) {
      if (showsText(block)) this.ignoreUnlisted(block.start, block.end, "quote", "quotation");
    } else if (kind == BlockKind.Html && !isUnclosedComment(block) && hasTextBesideTags(textOf(block))) {
      this.ignore(block.start, block.end, "html", "text", ": it is part of an HTML block. Put a blank line before it");
    }
  }

  private readSubheading(heading: Block): void {
    if (endsSection(heading)) {
      this.ignore(heading.start, heading.end, "heading", "heading", ": it is inside a list item. Remove its indent");
      return;
    }
    this.subheading = heading;
    this.passLabel(textOf(heading), heading.size);
  }

  /** Labels have lines of their own, so one paragraph may hold several, with prose between them. */
  private readParagraph(paragraph: Block): void {
    let first = paragraph.lines;
    for (let line = first; line; line = line!.next) {
      const next = line.next;
      if (next && !isLabel(line) && !isLabel(next)) continue;
      this.readProse(first!, line);
      first = next;
    }
  }

  private readProse(first: Line, last: Line): void {
    let text = withoutComments(joinLines(first, Byte.Space, last.next));
    const label = splitLabel(text);
    if (label) {
      this.passLabel(label.head, 0);
      text = label.rest;
    }
    if (text.length == 0) return;
    const isTable = text.byte(0) == Byte.Bar;
    const isBold = first == last && isLabel(text);
    const leadsIn = !isTable && isLeadIn(text);
    // In any form, the line above a list may name it.
    const lastLine = first == last ? text : withoutComments(last);
    const isKnown = !leadsIn && isKnownLabel(lastLine);
    if (leadsIn || isBold || isKnown) this.passLabel(lastLine, 0);
    if (leadsIn || (isKnown && isBold)) return;
    if (isBold) this.boldLine = first;
    else if (!isCaption(text) && !framesOnEachLine(first, last)) {
      this.ignoreUnlisted(first.address, last.limit, isTable ? "table" : "prose", isTable ? "table" : "text");
    }
  }

  private readItem(block: Block): void {
    const item = ownText(block);
    this.boldLine = null;
    if (item.length > 0) {
      this.noteItemForm(block);
      this.take(item);
    }
    for (let child = block.first; child; child = child!.next) {
      if (child.kind == BlockKind.Definition && child == block.first) {
        const why = ": it has the form of a link definition. Remove its brackets";
        this.ignore(child.start, child.end, "definition", "item", why);
      } else if (!isOwnText(block, child)) this.readBlock(child);
    }
  }

  private noteItemForm(item: Block): void {
    const subheading = this.subheading;
    if (subheading) {
      const message = 'The items under this sub-heading join those of its section. If they should not, make it a "##"';
      this.noteForm(subheading.start, subheading.end, "sub-heading", message);
      this.subheading = null;
    }
    if (!item.opensList || item.marker == Byte.Hyphen || item.marker == Byte.Asterisk) return;
    let end = item.start;
    while (byteAt(end++) != item.marker) {}
    this.noteForm(item.start, end, "list-marker", 'Other readers may miss this list. Start its items with "- "');
  }
}

/** Whether each line is a lead-in or a caption of its own. */
function framesOnEachLine(first: Line, last: Line): bool {
  let line = first;
  while (line != last && frames(line)) line = line.next!;
  return frames(line);
}

function frames(line: Line): bool {
  const text = withoutComments(line);
  return isLeadIn(text) || isCaption(text);
}

/** Whether a quotation holds more than comments, rules and fenced code. */
function showsText(block: Block): bool {
  for (let child = block.first; child; child = child!.next) if (showsText(child)) return true;
  return block.kind == BlockKind.IndentedCode || (block.lines != null && textOf(block).length > 0);
}

/** Its paragraphs are an item's text. So is whatever else opens it and shows text, and what follows a comment. */
function isOwnText(item: Block, child: Block): bool {
  if (child.kind == BlockKind.Paragraph) return true;
  if (!child.lines || isUnclosedComment(child)) return false;
  return child == item.first || (child.kind == BlockKind.Html && child.size == HtmlKind.Comment);
}

function ownText(block: Block): Item {
  const item = new Item(0, 0);
  let joined: ByteBuilder | null = null;
  for (let child = block.first; child; child = child!.next) {
    if (child.kind == BlockKind.Item) item.hasNestedItems = true;
    if (!isOwnText(block, child)) continue;
    let text = textOf(child);
    if (text.length == 0) continue;
    if (item.start == 0) {
      item.start = child.start;
      text = withoutCheckbox(text);
    } else if (item.length > 0) {
      if (!joined) {
        joined = new ByteBuilder();
        joined.text(item);
      }
      joined.byte(Byte.Space);
      joined.text(text);
      text = joined.toText();
    }
    item.address = text.address;
    item.length = text.length;
    item.end = child.end;
  }
  return item;
}

function withoutCheckbox(text: Text): Text {
  if (text.length < CHECKBOX_BYTES || text.byte(0) != Byte.LeftBracket || text.byte(2) != Byte.RightBracket)
    return text;
  if (text.byte(1) != Byte.Space && toLower(text.byte(1)) != Byte.LowerX) return text;
  const rest = text.address + CHECKBOX_BYTES;
  if (rest < text.limit && !isWhitespace(codePointAt(rest))) return text;
  return trimmed(Text.between(skipBlanks(rest, text.limit), text.limit));
}

function hasTextBesideTags(html: Text): bool {
  const end = html.limit;
  let at = html.address;
  while (at != 0 && at < end && byteAt(at) == Byte.LessThan) {
    at = skipTag(at, end);
    if (at != 0) at = skipBlanks(at, end);
  }
  return at != end;
}
