// Divides the body at its headings.
import { Byte, byteAt } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { closest } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt, quote } from "../base/wording";
import { Block, BlockKind } from "../markdown/block";
import { isOddSpace } from "../markdown/scan";
import { textOf } from "../markdown/text";
import { IntentCode } from "./codes";
import { noteOddSpace } from "./form";
import { isLabel, isLeadIn } from "./label";
import { indexOfName, mentions, plainName } from "./name";
import { edited } from "./repairs/list";
import { headingRepair, mergeRepair } from "./repairs/section";
import { Side, sideNamed } from "./scope";
import { Skip, Unread } from "./unread";

/** The known headings. An alias follows the name for which it stands, and the first that a file has wins. */
export enum Heading {
  None = -1,
  Objective,
  Problem,
  Why,
  Outcomes,
  ProposedOutcome,
  Constraints,
  EdgeCases,
  HealthMetrics,
  Verification,
  Scope,
}

// biome-ignore format: one name for each known `Heading`
const HEADINGS = [
  "Objective", "Problem", "Why", "Outcomes", "Proposed outcome", "Constraints", "Edge Cases", "Health Metrics",
  "Verification", "Scope",
];
const HEADING_TEXTS = textsOf(HEADINGS);
const SECTION_LEVEL = 2;
const RULE = "---";

export function isAlias(heading: Heading): bool {
  return heading == Heading.Problem || heading == Heading.Why || heading == Heading.ProposedOutcome;
}

/** The heading for which an alias stands, or the heading itself. */
export function standardOf(heading: Heading): Heading {
  return isAlias(heading) ? standardOf(heading - 1) : heading;
}

/** The known heading that a text names, or `None`. */
function headingNamed(text: Text): Heading {
  for (let name = 0; name < HEADING_TEXTS.length; name++) if (unchecked(HEADING_TEXTS[name]).equals(text)) return name;
  return indexOfName(HEADINGS, plainName(text));
}

export function endsSection(block: Block): bool {
  return block.kind == BlockKind.Heading && block.size <= SECTION_LEVEL;
}

export class Section {
  /** The next section of the same name, which continues this one. */
  repeat: Section | null = null;
  last: Section | null = null;
  /** The warning about its first repeat, whose repair merges them all. */
  repeatWarning: Diagnostic | null = null;

  constructor(
    public name: Heading,
    public heading: Block,
    /** The side of the scope that the heading names, as "## Out of scope" does. */
    public side: Side = Side.Unknown,
  ) {}

  /** The end of its last block. */
  get end(): i32 {
    let end = this.heading.end;
    for (let block = this.after(this.heading); block; block = this.after(block!)) end = block.end;
    return end;
  }

  /** `"## Outcomes"`, with its quotes. */
  get form(): string {
    return this.side == Side.Unknown ? standardForm(this.name) : `"## ${excerpt(textOf(this.heading))}"`;
  }

  /** The block after `block` within the section. Start from `heading`. */
  after(block: Block): Block | null {
    const next = block.next;
    return next && !endsSection(next) ? next : null;
  }
}

/** The title and the known sections of a body. */
export class Outline {
  title: Value | null = null;
  /** What reaches no field, if the caller asked for it. */
  unread: Unread[] | null = null;
  /** Whether there is a "## What", which is easily taken for a known section. */
  hasWhat: bool = false;
  /** How many values the sections have given. */
  valueCount: i32 = 0;
  /** The known section that is being read. */
  private open: Section | null = null;
  private sections: StaticArray<Section | null> = new StaticArray<Section | null>(HEADINGS.length);
  /** The first section that is headed "Scope" itself. */
  private wholeScope: Section | null = null;
  /** The first heading of each standard name that is at the wrong level, or is only a label. */
  private strays: StaticArray<Section | null> = new StaticArray<Section | null>(HEADINGS.length);

  constructor(
    public source: Source,
    public diagnostics: Diagnostics,
  ) {}

  read(document: Block): void {
    let free: Unread | null = null;
    for (let block = document.first; block; block = block!.next) {
      if (block.kind == BlockKind.Heading) this.readHeading(block);
      else if (block.kind == BlockKind.Paragraph) this.noteFalseHeading(block);
      const title = this.title;
      if (this.open != null || (title != null && title.start == block.start)) free = null;
      else if (free && !endsSection(block)) free.end = block.end;
      else free = this.skip(Skip.Free, block.start, block.end, Heading.None);
    }
    for (let name = 0; name < HEADINGS.length; name++) {
      const first = unchecked(this.sections[name]);
      if (first && first.repeatWarning) first.repeatWarning!.repair(mergeRepair(this.source, first));
    }
  }

  section(name: Heading): Section | null {
    return this.sections[name];
  }

  /** The section of a standard name, or else of its first alias. */
  chosen(standard: Heading): Section | null {
    let section = this.sections[standard];
    for (let name = standard + 1; !section && isAlias(name); name++) section = this.sections[name];
    return section;
  }

  stray(name: Heading): Section | null {
    return this.strays[name];
  }

  /** Reports a finding about a section's content or heading. */
  report(severity: Severity, code: string, message: string, section: Section | null, start: i32, end: i32): Diagnostic {
    const diagnostic = this.diagnostics.report(severity, code, message).span(this.source, start, end);
    return section ? diagnostic.withText("section", HEADING_TEXTS[section.name]) : diagnostic;
  }

  /** Warns of text that reaches no field. `why` follows "is not read". Null if the warning is not kept. */
  warnOfLoss(section: Section, start: i32, end: i32, reason: string, what: string, why: string): Diagnostic | null {
    if (this.diagnostics.omit(Severity.Warn)) return null;
    const message = `This ${what} under ${section.form} is not read${why}`;
    return this.report(Severity.Warn, Code.IGNORED_CONTENT, message, section, start, end).reason(reason);
  }

  /** Notes a stretch that reaches no field. */
  skip(skip: Skip, start: i32, end: i32, name: Heading, prose: Text | null = null): Unread | null {
    const all = this.unread;
    if (!all) return null;
    const unread = new Unread(skip, start, end, name);
    unread.prose = prose;
    all.push(unread);
    return unread;
  }

  private spanOf(block: Block): Value {
    return Value.create(Kind.String, this.source, block.start, block.end);
  }

  private readHeading(heading: Block): void {
    const written = textOf(heading);
    const text = withoutId(written);
    if (heading.size == 1 && !this.title && text.length > 0) this.title = this.spanOf(heading).withText(text);
    const name = headingNamed(text);
    const side = name < 0 && heading.size == SECTION_LEVEL ? sideNamed(text) : Side.Unknown;
    const section =
      name >= 0 || side != Side.Unknown ? new Section(name < 0 ? Heading.Scope : name, heading, side) : null;
    if (heading.size != SECTION_LEVEL) {
      if (section && !this.strays[name]) this.strays[name] = section;
      if (heading.size < SECTION_LEVEL) this.open = null;
    } else if (section) this.add(section);
    else {
      if (text.isIgnoringCase("what")) this.hasWhat = true;
      this.noteUnderline(heading);
      this.reportNearMiss(heading, text);
      this.open = null;
    }
    const afterHashes = heading.start + heading.size;
    if (name >= 0 && heading.size == SECTION_LEVEL && !this.isPlain(heading, written, name)) this.noteForm(section!);
    else if (heading.marker == Byte.Hash && isOddSpace(afterHashes)) {
      noteOddSpace(this, this.open, afterHashes, afterHashes + 1);
    }
  }

  /** `**Constraints**` or `Constraints:` above a list opens no section, so its items would join the one above. */
  private noteFalseHeading(paragraph: Block): void {
    // Checks may well be grouped under "Edge cases:", and an item of no side has a warning of its own.
    const open = this.open;
    if (open && (open.name == Heading.Verification || open.name == Heading.Scope)) return;
    const line = paragraph.lines!;
    const next = paragraph.next;
    if (line.next || !next || next.kind != BlockKind.Item || !(isLeadIn(line) || isLabel(line))) return;
    const name = headingNamed(line);
    if (name >= 0 && !this.strays[name]) this.strays[name] = new Section(name, paragraph);
  }

  /** A `---` that was meant as a rule makes a heading of the text above it, and takes that out of its section. */
  private noteUnderline(heading: Block): void {
    const isLikeRule = heading.marker == Byte.Hyphen && byteAt(heading.end - RULE.length - 1) == Byte.LineFeed;
    const open = this.open;
    if (!open || !isLikeRule || this.diagnostics.omit(Severity.Info)) return;
    const cause = `The "---" under this text makes it a heading, which ends ${open.form}`;
    const message = `${cause}. For a rule, put a blank line between them`;
    const rule = heading.end - RULE.length;
    this.report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, open, heading.start, heading.end)
      .reason("rule")
      .repair(edited(Repair.unsafe('Put a blank line before the "---"'), rule, rule, "\n"));
  }

  private add(section: Section): void {
    this.open = section;
    const name = section.name;
    const first = this.sections[name];
    if (first) first.last!.repeat = section;
    else this.sections[name] = section;
    (first ? first : section).last = section;
    if (section.side != Side.Unknown) return;
    const original = name == Heading.Scope ? this.wholeScope : first;
    if (original) this.reportRepeat(original, section);
    else if (name == Heading.Scope) this.wholeScope = section;
  }

  private reportRepeat(first: Section, repeat: Section): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const message = `The section ${repeat.form} appears again, and is read as a continuation. Merge the two`;
    const heading = repeat.heading;
    const warning = this.report(
      Severity.Warn,
      IntentCode.DUPLICATE_SECTION,
      message,
      repeat,
      heading.start,
      heading.end,
    );
    warning.firstSeen(this.spanOf(first.heading));
    if (first.repeat == repeat) first.repeatWarning = warning;
  }

  private isPlain(heading: Block, text: Text, name: Heading): bool {
    const isIndented = heading.start > this.source.address && byteAt(heading.start - 1) != Byte.LineFeed;
    const hasPlainMarks = heading.marker == Byte.Hash && heading.end == heading.lines!.limit && !isIndented;
    return hasPlainMarks && text.equals(HEADING_TEXTS[name]);
  }

  private noteForm(section: Section): void {
    if (this.diagnostics.omit(Severity.Info)) return;
    const heading = section.heading;
    const message = `Other readers may miss this heading. Write it as ${section.form}`;
    // A comment or an id in the heading would go with the old spelling.
    const written = Text.between(heading.start, heading.end);
    const isSafe = written.indexOf(Byte.LessThan) < 0 && written.indexOf(Byte.LeftBrace) < 0;
    this.report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, section, heading.start, heading.end)
      .reason("heading")
      .repair(headingRepair(this.source, heading, HEADING_TEXTS[section.name], isSafe));
  }

  private reportNearMiss(heading: Block, text: Text): void {
    const meant = resembledHeading(plainName(text));
    if (!meant || this.diagnostics.omit(Severity.Info)) return;
    const first = heading.lines!;
    let last = first;
    while (last.next) last = last.next!;
    this.diagnostics
      .info(Code.UNKNOWN_FIELD, `The section ${quote(text)} is not known, so it is not read`)
      .span(this.source, first.address, last.limit)
      .reason("heading")
      .withText("field", text)
      .suggest(meant)
      .repair(headingRepair(this.source, heading, meant, false));
  }
}

/** A heading's text without the `{#id}` that ends it. */
function withoutId(text: Text): Text {
  if (text.length == 0 || text.byte(text.length - 1) != Byte.RightBrace) return text;
  const id = text.afterLast(Byte.LeftBrace);
  const isId = id.length < text.length && id.startsWith("#") && id.indexOf(Byte.Space) < 0;
  return isId ? text.slice(0, text.length - id.length - 1).trim() : text;
}

export function headingText(name: Heading): Text {
  return HEADING_TEXTS[name];
}

/** `"## Outcomes"`, with its quotes. */
export function standardForm(name: Heading): string {
  return `"## ${HEADINGS[name]}"`;
}

/** The known heading that a name misspells, or the standard one that it has among its words. */
function resembledHeading(name: Text): Text | null {
  const misspelt = closest(name, HEADING_TEXTS);
  if (misspelt && !name.is("who")) return misspelt; // A heading in its own right, and no slip for "Why".
  for (let known = 0; known < HEADING_TEXTS.length; known++) {
    const text = HEADING_TEXTS[known];
    const singular = text.endsWith("s") ? text.slice(0, text.length - 1) : text;
    if (known != Heading.Why && mentions(name, singular)) return text;
  }
  return null;
}
