// Joins a file's frontmatter and its sections into one intent.

import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { identityOf } from "../base/equality";
import { Source } from "../base/source";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { readMarkdown } from "../markdown/reader";
import { FieldReader } from "./fields";
import { Layout, layoutOf, readFrontmatter, reportStrayFrontmatter } from "./frontmatter";
import { DIALECT } from "./known-labels";
import { withoutNullLists } from "./null-lists";
import { readObjective, reportCode } from "./objective";
import { headingRepair } from "./repairs/section";
import { Heading, headingText, isAlias, Outline, Section, standardForm, standardOf } from "./sections";
import { reportUnclosed } from "./unclosed";
import { byStart, Skip } from "./unread";

/** The field that each `Heading` fills. */
// biome-ignore format: a table
const FIELDS = [
  "objective", "objective", "objective", "outcomes", "outcomes", "constraints", "edgeCases", "healthMetrics",
  "verification", "scope",
].map<Value>((name: string): Value => Value.ofString(name));
const TITLE = Value.ofString("title");
const IN_SCOPE = Value.ofString("inScope");
const OUT_OF_SCOPE = Value.ofString("outOfScope");

export class IntentFile {
  constructor(
    public intent: Value,
    public outline: Outline,
    public layout: Layout,
    /** Whether there is frontmatter, but below the top. */
    public hasStrayFrontmatter: bool,
  ) {}
}

/** Null if the file cannot be read. If it `tracksUnread`, the outline lists all that reaches no field. */
export function readIntent(source: Source, diagnostics: Diagnostics, tracksUnread: bool = false): IntentFile | null {
  const layout = layoutOf(source);
  const frontmatter = readFrontmatter(source, layout, diagnostics);
  if (!frontmatter) return null;
  const markdown = readMarkdown(source, layout.bodyStart, diagnostics, DIALECT);
  if (!markdown) return null;
  reportUnclosed(markdown, source, diagnostics);
  const outline = new Outline(source, diagnostics);
  if (tracksUnread) outline.unread = [];
  outline.read(markdown.document);
  const isStray = !layout.hasFrontmatter && reportStrayFrontmatter(markdown.document, source, diagnostics);
  const intent = withoutNullLists(frontmatter);
  addTitle(intent, outline);
  addObjective(intent, outline);
  addLists(intent, outline);
  reportUnreadHeadings(intent, outline);
  if (tracksUnread) outline.unread!.sort(byStart);
  return diagnostics.isOk ? new IntentFile(intent, outline, layout, isStray) : null;
}

function addTitle(intent: Value, outline: Outline): void {
  const heading = outline.title;
  let title = intent.given("title");
  if (!title) {
    const goal = intent.given("userGoal");
    title = goal ? goal.share() : heading;
    if (title) set(intent, TITLE, title);
  }
  if (heading && !heading.equals(title!)) outline.skip(Skip.Overridden, heading.start, heading.end, Heading.None);
}

function addObjective(intent: Value, outline: Outline): void {
  const section = outline.chosen(Heading.Objective);
  if (!section) return;
  const text = readObjective(section);
  const declared = intent.given("objective");
  const isDeclared = declared != null && (declared.kind != Kind.String || declared.trim().length > 0);
  if (isDeclared && text.length > 0 && !declared!.trim().equals(text)) {
    const message = "This section is not read, since the frontmatter has another objective. Keep one of them";
    reportOverridden(outline, section, message);
    return;
  }
  reportCode(outline, section, text.length == 0);
  if (isDeclared || text.length == 0) return;
  const first = section.after(section.heading);
  const objective = Value.create(Kind.String, outline.source, (first ? first : section.heading).start, section.end);
  set(intent, FIELDS[Heading.Objective], objective.withText(text));
}

function reportOverridden(outline: Outline, first: Section, message: string): void {
  for (let section: Section | null = first; section; section = section.repeat) {
    const heading = section.heading;
    const end = section.end;
    if (end == heading.end) continue;
    outline.skip(Skip.Overridden, heading.start, end, section.name);
    outline.report(Severity.Info, Code.IGNORED_CONTENT, message, section, heading.start, end).reason("overridden");
  }
}

function addLists(intent: Value, outline: Outline): void {
  for (let name = Heading.Outcomes; name <= Heading.Scope; name++) {
    const section = outline.chosen(name);
    if (!section || isAlias(name)) continue;
    const reader = new FieldReader(outline, section);
    reader.read();
    const items = reader.items;
    if (name != Heading.Scope) setList(intent, FIELDS[name], items, outline, section);
    else if (items.count + reader.outOfScope.count > 0) {
      const declared = intent.find(FIELDS[name]);
      const scope = declared && declared.kind == Kind.Object ? declared : Value.create(Kind.Object);
      if (scope != declared) replace(intent, FIELDS[name], scope, outline, section);
      setList(scope, IN_SCOPE, items, outline, section);
      setList(scope, OUT_OF_SCOPE, reader.outOfScope, outline, section);
    }
  }
}

/** A section that has items wins over the frontmatter. */
function setList(object: Value, field: Value, items: Value, outline: Outline, section: Section): void {
  if (items.count > 0) replace(object, field, items, outline, section);
}

function replace(object: Value, field: Value, value: Value, outline: Outline, section: Section): void {
  const declared = object.put(field, value);
  if (!declared) return;
  if (declared.count + declared.length > 0 && !identityOf(declared).equals(identityOf(value))) {
    const message = `${quote(field)} is not read, since ${section.form} replaces it. Keep one of them`;
    outline.skip(Skip.Overridden, declared.start, declared.end, section.name);
    outline
      .report(Severity.Info, Code.IGNORED_CONTENT, message, section, declared.start, declared.end)
      .reason("overridden")
      .pathOf(declared);
  }
  set(object, field, value);
}

/** Makes the key as a string only to replace a member, which is rare. */
function set(object: Value, key: Value, member: Value): void {
  if (object.put(key, member)) object.set(key.toString(), member);
}

/** Reports the aliases that lost, and the headings that would have filled a field at level 2. */
function reportUnreadHeadings(intent: Value, outline: Outline): void {
  for (let name = Heading.Objective; name <= Heading.Scope; name++) {
    const standard = standardOf(name);
    const chosen = outline.chosen(standard);
    const section = outline.section(name);
    const stray = outline.stray(name);
    if (section && section != chosen) {
      const message = `This section is not read, since the file also has ${standardForm(chosen!.name)}. Merge the two`;
      reportOverridden(outline, section, message);
    } else if (stray && name == standard && !chosen && !intent.find(FIELDS[name])) {
      const message = `This opens no section, since it is no heading of level 2. Write it as ${standardForm(name)}`;
      const heading = stray.heading;
      outline
        .report(Severity.Info, Code.UNKNOWN_FIELD, message, stray, heading.start, heading.end)
        .reason("level")
        .repair(headingRepair(outline.source, heading, headingText(name), false));
    }
  }
}
