// Schema 1.2 of IntentSpec. It allows any further key, at every level.
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { isRespelling, Suggester } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote, subject } from "../base/wording";
import { trimmed } from "../markdown/text";
import { integer, listOf, oneOf, record, reportMissing, Shape, text, Unknown } from "../shape";
import { ANCHOR_FORMS, isAnchor } from "./anchors";
import { IntentCode } from "./codes";
import { indexOfName } from "./name";
import { IntentFile } from "./reader";
import { anchorSpellingRepair, edgeCaseRepair, missingFieldRepair } from "./repairs/frontmatter";
import { Heading, standardForm } from "./sections";

function warnIfEmpty(value: Value, diagnostics: Diagnostics): void {
  if (value.kind != Kind.String || trimmed(value).length > 0 || diagnostics.omit(Severity.Warn)) return;
  diagnostics.warn(IntentCode.EMPTY_VALUE, `${subject(value)} is empty. Fill it in`).at(value);
}

/** A shape whose error gets a repair of the intent's own, where there is one. */
class Mended extends Shape {
  constructor(
    private shape: Shape,
    private repairOf: (value: Value) => Repair | null,
  ) {
    super();
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    const total = diagnostics.total;
    if (this.shape.check(value, diagnostics) || !value.source) return;
    const found = diagnostics.since(total);
    const repair = found.length == 1 ? this.repairOf(value) : null;
    if (repair) found[0].repair(repair);
  }
}

const WORDS = text().rule(warnIfEmpty);
const ITEMS = listOf(WORDS).hint('Put each item on a line of its own that starts with "- "');
const TIME = integer().hint("Write a Unix time, such as 1768435200000");

const EDGE_CASE = record(Unknown.WarnedIfMisspelt)
  .required("scenario", WORDS)
  .required("expectedBehavior", WORDS)
  .optional("id", WORDS)
  .hint('Give it a "scenario" and an "expectedBehavior"');

const EVIDENCE = record(Unknown.WarnedIfMisspelt)
  .required("type", oneOf(["friction", "quote", "observation", "metric", "request"]))
  .required("excerpt", WORDS)
  .optional("id", WORDS)
  .optional("source", WORDS)
  .optional("anchors", listOf(new Mended(text().matching(isAnchor, ANCHOR_FORMS), anchorSpellingRepair)));

class Field {
  name: Text;

  constructor(
    name: string,
    public shape: Shape,
  ) {
    this.name = Text.of(name);
  }
}

// Not a record: where a field is missing or misspelt depends on whether it belongs in the frontmatter or the body.
const FIELDS: Field[] = [
  new Field("id", WORDS),
  new Field("status", oneOf(["draft", "validated", "approved", "shipped", "verified"])),
  new Field("objective", WORDS),
  new Field("outcomes", listOf(WORDS).atLeast(1)),
  new Field("title", new Shape().rule(warnIfEmpty)),
  new Field("userGoal", WORDS),
  new Field("constraints", ITEMS),
  new Field("edgeCases", listOf(new Mended(EDGE_CASE, edgeCaseRepair))),
  new Field("healthMetrics", ITEMS),
  new Field("verification", ITEMS),
  new Field("scope", record(Unknown.WarnedIfMisspelt).optional("inScope", ITEMS).optional("outOfScope", ITEMS)),
  new Field("evidence", listOf(EVIDENCE)),
  new Field("version", integer().hint("Count versions as 1, 2, 3")),
  new Field("problemSeverity", oneOf(["low", "medium", "high", "critical"])),
  new Field("strategicAlignment", oneOf(["high", "medium", "low", "deviation"])),
  new Field("alignmentNotes", WORDS),
  new Field("createdAt", TIME),
  new Field("updatedAt", TIME),
];

/** These resemble `createdAt` and `updatedAt`, but are in common use for dates and names. */
const COMMON_KEYS = ["created", "updated", "createdBy", "updatedBy"];

/** The first of `FIELDS`. */
enum Required {
  Id,
  Status,
  Objective,
  Outcomes,
}

/** `file` is null for an intent that was given as an object. */
export function checkSchema(intent: Value, file: IntentFile | null, diagnostics: Diagnostics): void {
  for (let i = 0; i < intent.count; i++) {
    const member = intent.at(i);
    if (file && !member.key!.source) continue; // What the body gave has the right shape.
    const field = fieldNamed(member.key!);
    if (field) field.shape.check(member, diagnostics);
    else reportNearMiss(intent, member, diagnostics);
  }
  for (let required = Required.Id; required <= Required.Outcomes; required++) {
    if (!intent.find(FIELDS[required].name)) reportAbsent(intent, required, file, diagnostics);
  }
}

function fieldNamed(name: Text): Field | null {
  for (let i = 0; i < FIELDS.length; i++) if (unchecked(FIELDS[i]).name.equals(name)) return FIELDS[i];
  return null;
}

function reportNearMiss(intent: Value, member: Value, diagnostics: Diagnostics): void {
  const key = member.key!;
  if (indexOfName(COMMON_KEYS, key) >= 0) return;
  const suggester = new Suggester(key);
  for (let i = 0; i < FIELDS.length; i++) suggester.offer(FIELDS[i].name);
  const meant = suggester.best;
  if (!meant) return;
  if (meant.is("id") && intent.find(meant)) return; // Beside an id, `uid` or `pid` is another one.
  diagnostics
    .warn(Code.UNKNOWN_FIELD, `There is no field ${quote(key)} here`)
    .atKey(member)
    .withText("field", key)
    .suggest(meant)
    .repair(intent.find(meant) ? null : renamingRepair(member, meant));
}

/** A key's case or separators are a sure slip, unless the value would be wrong for the field. */
function renamingRepair(member: Value, meant: Text): Repair {
  const isSafe = isRespelling(member.key!, meant) && fieldNamed(meant)!.shape.check(member, new Diagnostics());
  return new Repair(`Rename it to ${quote(meant)}`, isSafe).rename(member, meant);
}

function reportAbsent(intent: Value, required: Required, file: IntentFile | null, diagnostics: Diagnostics): void {
  const diagnostic = reportMissing(diagnostics, intent, FIELDS[required].name);
  if (!file || !diagnostic.isKept) return;
  let cure = 'Open the file with frontmatter: a line "---", then "id" and "status", then "---" again';
  if (required >= Required.Objective) {
    const name = required == Required.Objective ? Heading.Objective : Heading.Outcomes;
    const content = required == Required.Objective ? "some text" : "a list item";
    const section = file.outline.chosen(name);
    const place = section ? section : file.outline.stray(name);
    cure = `Write ${content} under ${section ? "this heading" : `the heading ${standardForm(name)}`}`;
    if (place) diagnostic.span(intent.source, place.heading.start, place.heading.end);
  } else if (file.hasStrayFrontmatter) cure = "Move the frontmatter to the top of the file";
  else {
    const example = required == Required.Id ? "id: checkout" : "status: draft";
    if (file.layout.hasFrontmatter) cure = `Add a line such as "${example}" to the frontmatter`;
    diagnostic.repair(missingFieldRepair(file, FIELDS[required].name));
  }
  diagnostic.message = `${diagnostic.message}. ${cure}`;
}
