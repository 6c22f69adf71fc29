// Divides the body at its headings.
import { Byte, byteAt } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { closest } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { Block, BlockKind } from "../markdown/block";
import { textOf } from "../markdown/text";
import { IntentCode } from "./codes";
import { indexOfName, mentions, plainName } from "./name";

/** The known headings. An alias follows the name for which it stands, and the first that a file has wins. */
export enum Heading {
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

// biome-ignore format: one name for each `Heading`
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

/** The known heading that a text names, or -1. */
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

  constructor(
    public name: Heading,
    public heading: Block,
  ) {}

  /** The block after `block` within the section. Start from `heading`. */
  after(block: Block): Block | null {
    const next = block.next;
    return next && !endsSection(next) ? next : null;
  }
}

/** The title and the known sections of a body. */
export class Outline {
  title: Value | null = null;
  /** The known section that is being read. */
  private open: Section | null = null;
  private sections: StaticArray<Section | null> = new StaticArray<Section | null>(HEADINGS.length);
  /** The first heading of each standard name that is at the wrong level. */
  private strays: StaticArray<Section | null> = new StaticArray<Section | null>(HEADINGS.length);

  constructor(
    public source: Source,
    public diagnostics: Diagnostics,
  ) {}

  read(document: Block): void {
    for (let block = document.first; block; block = block!.next) {
      if (block.kind == BlockKind.Heading) this.readHeading(block);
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
  report(severity: Severity, code: string, message: string, name: Heading, start: i32, end: i32): Diagnostic {
    const diagnostic = this.diagnostics.report(severity, code, message);
    return diagnostic.span(this.source, start, end).withText("section", HEADING_TEXTS[name]);
  }

  private spanOf(block: Block): Value {
    return Value.create(Kind.String, this.source, block.start, block.end);
  }

  private readHeading(heading: Block): void {
    const text = textOf(heading);
    if (heading.size == 1 && !this.title && text.length > 0) this.title = this.spanOf(heading).withText(text);
    const name = headingNamed(text);
    if (heading.size != SECTION_LEVEL) {
      if (name >= 0 && !this.strays[name]) this.strays[name] = new Section(name, heading);
      if (heading.size < SECTION_LEVEL) this.open = null;
    } else if (name < 0) {
      this.noteUnderline(heading);
      this.reportNearMiss(heading, text);
      this.open = null;
    } else {
      this.checkForm(heading, text, name);
      this.add(new Section(name, heading));
    }
  }

  /** A `---` that was meant as a rule makes a heading of the text above it, and takes that out of its section. */
  private noteUnderline(heading: Block): void {
    const isLikeRule = heading.marker == Byte.Hyphen && byteAt(heading.end - RULE.length - 1) == Byte.LineFeed;
    const open = this.open;
    if (!open || !isLikeRule || this.diagnostics.omit(Severity.Info)) return;
    const cause = `The "---" under this text makes it a heading, which ends ${standardForm(open.name)}`;
    const message = `${cause}. For a rule, put a blank line between them`;
    this.report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, open.name, heading.start, heading.end).reason(
      "rule",
    );
  }

  private add(section: Section): void {
    this.open = section;
    const name = section.name;
    const first = this.sections[name];
    if (!first) {
      this.sections[name] = section;
      section.last = section;
      return;
    }
    first.last!.repeat = section;
    first.last = section;
    if (this.diagnostics.omit(Severity.Warn)) return;
    const message = `The section ${standardForm(name)} appears again, and is read as a continuation. Merge the two`;
    const heading = section.heading;
    this.report(Severity.Warn, IntentCode.DUPLICATE_SECTION, message, name, heading.start, heading.end).firstSeen(
      this.spanOf(first.heading),
    );
  }

  private checkForm(heading: Block, text: Text, name: Heading): void {
    const line = heading.lines!;
    const isIndented = heading.start > this.source.address && byteAt(heading.start - 1) != Byte.LineFeed;
    const hasPlainMarks = heading.marker == Byte.Hash && heading.end == line.limit && !isIndented;
    if ((hasPlainMarks && text.equals(HEADING_TEXTS[name])) || this.diagnostics.omit(Severity.Info)) return;
    const message = `Other readers may miss this heading. Write it as ${standardForm(name)}`;
    this.report(Severity.Info, IntentCode.NONSTANDARD_FORM, message, name, heading.start, heading.end).reason(
      "heading",
    );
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
      .suggest(meant);
  }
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
