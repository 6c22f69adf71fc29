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
import { layoutOf, readFrontmatter } from "./frontmatter";
import { endsItem } from "./known-labels";
import { withoutNullLists } from "./null-lists";
import { readObjective } from "./objective";
import { Heading, isAlias, Outline, Section, standardForm } from "./sections";
import { reportUnclosed } from "./unclosed";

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
    public hasFrontmatter: bool,
  ) {}
}

/** Null if the file cannot be read. */
export function readIntent(source: Source, diagnostics: Diagnostics): IntentFile | null {
  const layout = layoutOf(source);
  const frontmatter = readFrontmatter(source, layout, diagnostics);
  if (!frontmatter) return null;
  const markdown = readMarkdown(source, layout.bodyStart, diagnostics, endsItem);
  if (!markdown) return null;
  reportUnclosed(markdown, source, diagnostics);
  const outline = new Outline(source, diagnostics);
  outline.read(markdown.document);
  const intent = withoutNullLists(frontmatter);
  addTitle(intent, outline);
  addObjective(intent, outline);
  addLists(intent, outline);
  reportUnreadHeadings(intent, outline);
  return diagnostics.isOk ? new IntentFile(intent, outline, layout.hasFrontmatter) : null;
}

function addTitle(intent: Value, outline: Outline): void {
  if (intent.given("title")) return;
  const goal = intent.given("userGoal");
  const title = goal ? goal.share() : outline.title;
  if (title) set(intent, TITLE, title);
}

function addObjective(intent: Value, outline: Outline): void {
  const section = outline.chosen(Heading.Objective);
  if (!section) return;
  const text = readObjective(section);
  if (text.length == 0) return;
  const heading = section.heading;
  const declared = intent.given("objective");
  if (!declared || (declared.kind == Kind.String && declared.trim().length == 0)) {
    const objective = Value.create(Kind.String, outline.source, heading.start, heading.end).withText(text);
    set(intent, FIELDS[Heading.Objective], objective);
  } else if (section.name == Heading.Objective && !declared.trim().equals(text)) {
    const message = "This section is not read, since the frontmatter has another objective. Keep one of them";
    reportOverridden(outline, section, message);
  }
}

function reportOverridden(outline: Outline, section: Section, message: string): void {
  const heading = section.heading;
  let end = heading.end;
  for (let block = section.after(heading); block; block = section.after(block!)) end = block.end;
  if (end == heading.end) return;
  outline.report(Severity.Info, Code.IGNORED_CONTENT, message, section.name, heading.start, end).reason("overridden");
}

function addLists(intent: Value, outline: Outline): void {
  const reader = new FieldReader(outline);
  for (let name = Heading.Outcomes; name <= Heading.Scope; name++) {
    const section = outline.chosen(name);
    if (!section || isAlias(name)) continue;
    const items = reader.readItems(section);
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
    const message = `${quote(field)} is not read, since ${standardForm(section.name)} replaces it. Keep one of them`;
    outline
      .report(Severity.Info, Code.IGNORED_CONTENT, message, section.name, declared.start, declared.end)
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
  let standard = Heading.Objective;
  for (let name = standard; name <= Heading.Scope; name++) {
    if (!isAlias(name)) standard = name;
    const chosen = outline.chosen(standard);
    const section = outline.section(name);
    const stray = outline.stray(name);
    if (section && section != chosen) {
      const message = `This section is not read, since the file also has ${standardForm(chosen!.name)}. Merge the two`;
      reportOverridden(outline, section, message);
    } else if (stray && name == standard && !chosen && !intent.find(FIELDS[name])) {
      const message = `This heading opens no section, since it is not at level 2. Write it as ${standardForm(name)}`;
      const heading = stray.heading;
      outline.report(Severity.Info, Code.UNKNOWN_FIELD, message, name, heading.start, heading.end).reason("level");
    }
  }
}
