// Reads the items of a list section, and reports the text that is no part of one.
import { Byte, byteAt } from "../base/byte";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Text } from "../base/text";
import { Block, BlockKind, Line } from "../markdown/block";
import { skipTag } from "../markdown/html";
import { skipBlanks } from "../markdown/scan";
import { joinLines, textOf, withoutComments } from "../markdown/text";
import { IntentCode } from "./codes";
import { noteItemForm, reportGlued } from "./form";
import { Item, isOwnText, ownText, withoutCheckbox } from "./item";
import { isKnownLabel, Label, labelNamed } from "./known-labels";
import { isCaption, isItalic, isLabel, isLeadIn, splitLabel } from "./label";
import { announcesExample, dangles, endsInBan, Loss, lossOf } from "./lead-in";
import { hasCode, isUnclosedComment } from "./objective";
import { codeRepair, definitionRepair, leadInRepair, proseRepair, quoteRepair, unindentRepair } from "./repairs/list";
import { endsSection, Heading, Outline, Section } from "./sections";
import { Skip } from "./unread";

const AS_ITEMS = '. Write each entry as a list item that starts with "- "';
const WITHOUT_IT = "so the items under it are read without it. Say it in each item";

/** Walks a section and its repeats. A subclass says what becomes of the items. */
export abstract class ListReader {
  /** A sub-heading that no item has followed yet. */
  private subheading: Block | null = null;
  /** An unknown bold line without a colon, which is a label only if an item follows. */
  private boldLine: Line | null = null;
  /** The text of the item or the label that was read last, unless something else has followed it. */
  private previous: Text | null = null;
  private followsLabel: bool = false;
  /** The fences that are examples, provided that the section has an item. */
  private fences: Block[] = [];
  private hasItems: bool = false;

  constructor(
    protected outline: Outline,
    /** The repeat that is being read. */
    protected section: Section,
  ) {}

  /** Takes an item that is not empty. */
  protected abstract take(item: Item): void;

  /** Meets a label or a lead-in, whose `level` is 0, or a sub-heading. */
  protected passLabel(_text: Text, _level: i32): void {}

  protected enterSection(): void {}

  protected leaveSection(): void {}

  /** Whether the items that follow go where a negation would put them. */
  protected get keepsNegation(): bool {
    return false;
  }

  read(): void {
    for (let section: Section | null = this.section; section; section = section.repeat) {
      this.section = section;
      this.subheading = null;
      this.previous = null;
      this.enterSection();
      for (let block = section.after(section.heading); block; block = section.after(block!))
        this.readBlock(block, false);
      this.dropBoldLine();
      this.leaveSection();
    }
    for (let i = 0; i < this.fences.length; i++) {
      const fence = this.fences[i];
      if (this.hasItems) this.skip(Skip.Example, fence.start, fence.end);
      else this.ignoreFence(fence, false);
    }
  }

  protected skip(skip: Skip, start: i32, end: i32, prose: Text | null = null): void {
    this.outline.skip(skip, start, end, this.section.name, prose);
  }

  protected skipItem(skip: Skip, item: Item): void {
    const block = item.block;
    for (let child = block.first; child && this.outline.unread; child = child!.next) {
      if (isOwnText(block, child)) this.skip(skip, child.start, child.end, withoutCheckbox(textOf(child)));
    }
  }

  /** Warns of text that reaches no field. `why` follows "is not read". Null if the warning is not kept. */
  protected warn(start: i32, end: i32, reason: string, what: string, why: string): Diagnostic | null {
    return this.outline.warnOfLoss(this.section, start, end, reason, what, why);
  }

  private ignore(block: Block, reason: string, what: string, why: string): Diagnostic | null {
    this.skip(Skip.Ignored, block.start, block.end);
    return this.warn(block.start, block.end, reason, what, why);
  }

  private readBlock(block: Block, isInItem: bool): void {
    const kind = block.kind;
    if (kind == BlockKind.Item) this.readItem(block);
    else if (kind == BlockKind.Paragraph) this.readParagraph(block);
    else if (kind == BlockKind.Heading) this.readSubheading(block);
    else if (kind == BlockKind.FencedCode) this.readFence(block, isInItem);
    else if (kind == BlockKind.IndentedCode) {
      const warning = this.ignore(block, "indented-code", "text", ": its indent makes it code. Indent it less");
      if (warning) warning.repair(unindentRepair(this.outline.source, block));
    } else if (kind == BlockKind.Quote) this.readQuote(block);
    else if (kind == BlockKind.Html && !isUnclosedComment(block) && hasTextBesideTags(textOf(block))) {
      this.ignore(block, "html", "text", ": it is part of an HTML block. Put a blank line before it");
    }
  }

  private readQuote(quote: Block): void {
    if (!showsText(quote)) {
      this.skip(Skip.Example, quote.start, quote.end);
      return;
    }
    const warning = this.ignore(quote, "quote", "quotation", AS_ITEMS);
    if (warning) warning.repair(quoteRepair(quote));
  }

  private readFence(fence: Block, isInItem: bool): void {
    if (fence.isUnclosed) this.skip(Skip.Ignored, fence.start, fence.end);
    else if (!hasCode(fence)) return;
    else if (this.awaitsCode(isInItem)) this.ignoreFence(fence, !this.followsLabel);
    else this.fences.push(fence);
    this.previous = null;
  }

  /** Whether the text before a fence is not whole without it. In a check, the code is what is to be run. */
  private awaitsCode(isInItem: bool): bool {
    const previous = this.previous;
    if (!previous) return false;
    if (this.followsLabel) return !announcesExample(previous);
    return dangles(previous) || (isInItem && this.section.name == Heading.Verification && !announcesExample(previous));
  }

  private ignoreFence(fence: Block, completesItem: bool): void {
    const why = ": a fence counts as an example. Write it in a list item, between single backticks";
    const warning = this.ignore(fence, "fence", "code", why);
    if (warning) warning.repair(codeRepair(this.outline.source, fence, completesItem));
  }

  private readSubheading(heading: Block): void {
    if (endsSection(heading)) {
      const warning = this.ignore(heading, "heading", "heading", ": it is inside a list item. Remove its indent");
      if (warning) warning.repair(unindentRepair(this.outline.source, heading));
      return;
    }
    const text = textOf(heading);
    this.passLabel(text, heading.size);
    this.subheading = this.dropLabel(text, heading.start, heading.end, heading.next) ? heading : null;
  }

  /** Labels have lines of their own, so one paragraph may hold several, with prose between them. */
  private readParagraph(paragraph: Block): void {
    let first = paragraph.lines;
    for (let line = first; line; line = line!.next) {
      const next = line.next;
      if (next && !standsApart(line) && !standsApart(next)) continue;
      this.readProse(first!, line, next ? null : paragraph.next);
      first = next;
    }
  }

  private readProse(first: Line, last: Line, next: Block | null): void {
    const whole = withoutComments(joinLines(first, Byte.Space, last.next));
    if (whole.length == 0) return;
    if (isCaption(whole)) {
      this.skip(Skip.Frame, first.address, last.limit);
      return;
    }
    const label = splitLabel(whole);
    if (label) this.passLabel(label.head, 0);
    const text = label ? label.rest : whole;
    const isBold = first == last && isLabel(text);
    const hasItems = next != null && next.kind == BlockKind.Item;
    const leadsIn = (isLeadIn(text) || (hasItems && endsInBan(text))) && text.byte(0) != Byte.Bar;
    // In any form, the line above a list may name it.
    const lastLine = first == last ? text : withoutComments(last);
    const isKnown = !leadsIn && text.length > 0 && isKnownLabel(lastLine);
    if (leadsIn || isBold || isKnown) this.passLabel(lastLine, 0);
    const isNamed = isKnown && first == last && (isBold || isItalic(text));
    if (text.length == 0 || isNamed || (leadsIn && leadsInOnEachLine(first, last))) {
      this.dropLabel(whole, first.address, last.limit, next);
    } else if (isBold && lossOf(whole, false) == Loss.None) {
      this.dropBoldLine();
      this.boldLine = first;
    } else if (isBold && hasItems) this.dropLabel(whole, first.address, last.limit, next);
    else this.ignoreProse(first, last, whole);
  }

  private dropBoldLine(): void {
    const bold = this.boldLine;
    this.boldLine = null;
    if (bold) this.ignoreProse(bold, bold, bold);
  }

  private ignoreProse(first: Line, last: Line, text: Text): void {
    const isTable = text.byte(0) == Byte.Bar;
    this.previous = null;
    this.skip(Skip.Ignored, first.address, last.limit, isTable ? null : text);
    const reason = isTable ? "table" : "prose";
    const warning = this.warn(first.address, last.limit, reason, isTable ? reason : "text", AS_ITEMS);
    if (warning) warning.repair(proseRepair(first, last, this.section.name == Heading.EdgeCases));
  }

  /** What dropping a label would lose. `next` is the block after it. */
  protected lossAt(label: Text, next: Block | null): Loss {
    const known = label.indexOf(Byte.LeftParenthesis) < 0 ? labelNamed(label) : Label.Unknown;
    if (known == Label.Unknown) return lossOf(label, this.keepsNegation);
    // Of the known labels only "Out of scope" says something, and only if it has items outside the Scope.
    const hasItems = next != null && next.kind == BlockKind.Item;
    return known == Label.OutOfScope && hasItems && !this.keepsNegation ? Loss.Negation : Loss.None;
  }

  /** Skips a label, with a warning if that loses something. Returns whether it was harmless. */
  private dropLabel(label: Text, start: i32, end: i32, next: Block | null): bool {
    const loss = this.lossAt(label, next);
    this.previous = label;
    this.followsLabel = true;
    this.skip(loss == Loss.None ? Skip.Frame : Skip.Ignored, start, end, loss == Loss.Statement ? label : null);
    if (loss == Loss.None) return true;
    const warning = this.warnOfLabel(loss, start, end);
    if (warning) warning.repair(leadInRepair(this.section.name, loss, label, start, end, next));
    return false;
  }

  protected warnOfLabel(loss: Loss, start: i32, end: i32): Diagnostic | null {
    if (loss == Loss.Statement) return this.warn(start, end, "statement", "text", AS_ITEMS);
    if (loss == Loss.Proviso) return this.warn(start, end, "proviso", "condition", `, ${WITHOUT_IT}`);
    const cure = ', or move what is left out under "## Out of scope"';
    return this.warn(start, end, "negation", "negation", `, ${WITHOUT_IT}${cure}`);
  }

  private readItem(block: Block): void {
    const item = ownText(block);
    const bold = this.boldLine;
    if (bold) this.skip(Skip.Frame, bold.address, bold.limit);
    this.boldLine = null;
    if (item.length > 0) {
      this.hasItems = true;
      this.noteSubheading();
      noteItemForm(this.outline, this.section, block);
      this.take(item);
    }
    this.previous = item;
    this.followsLabel = false;
    for (let child = block.first; child; child = child!.next) {
      if (child.kind == BlockKind.Paragraph) {
        if (child != block.first || child.lines!.next) reportGlued(this.outline, this.section, block, child);
        if (child.next) this.previous = withoutCheckbox(textOf(child));
      } else if (child.kind == BlockKind.Definition && child == block.first) {
        const why = ": it has the form of a link definition. Remove its brackets";
        const warning = this.ignore(child, "definition", "item", why);
        if (warning) warning.repair(definitionRepair(child));
      } else if (!isOwnText(block, child)) this.readBlock(child, true);
    }
  }

  private noteSubheading(): void {
    const subheading = this.subheading;
    if (!subheading) return;
    this.subheading = null;
    const message = 'The items under this sub-heading join those of its section. If they should not, make it a "##"';
    this.outline
      .report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, this.section, subheading.start, subheading.end)
      .reason("sub-heading");
  }
}

function standsApart(line: Line): bool {
  return isLabel(line) || isCaption(line);
}

/** A lead-in that follows a line of prose is part of that prose. */
function leadsInOnEachLine(first: Line, last: Line): bool {
  for (let line = first; line != last; line = line.next!) if (!isLeadIn(withoutComments(line))) return false;
  return true;
}

/** Whether a quotation holds more than comments, rules and fenced code. */
function showsText(block: Block): bool {
  for (let child = block.first; child; child = child!.next) if (showsText(child)) return true;
  return block.kind == BlockKind.IndentedCode || (block.lines != null && textOf(block).length > 0);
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
