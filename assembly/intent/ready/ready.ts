// intent.ready: is this intent concrete enough to build from?
import { Code } from "../../base/codes";
import { Diagnostic, Severity } from "../../base/diagnostic";
import { Diagnostics } from "../../base/diagnostics";
import { Locator } from "../../base/locator";
import { Kind, Value } from "../../base/value";
import { counted, quote } from "../../base/wording";
import { Call } from "../../call/call";
import { params } from "../../call/method";
import { openDocument, withDocument } from "../../document/document";
import { writeSpan } from "../../json/diagnostics";
import { JsonWriter } from "../../json/writer";
import { listOf, OBJECT, record, Shape, text } from "../../shape";
import { IntentCode } from "../codes";
import { IntentFile, readIntent } from "../reader";
import { standardForm } from "../sections";
import { Entry, entriesOf, headingOf } from "./entries";
import { Gate } from "./judge";

export const READY_PARAMS = withDocument(params());

enum State {
  Pass,
  NotApplicable,
  Unconfirmed,
  Absent,
}

const STATES = ["pass", "not_applicable", "unconfirmed", "absent"];
// One of each for each `Gate`.
const NAMES = ["goal", "objective", "outcomes", "constraints", "edgeCases", "verification"];
const LABELS = ["Title", "Objective", "Outcomes", "Constraints", "Edge cases", "Verification"];
const ADVICE = [
  'Name what changes, in two words or more, as in "Retry a declined payment"',
  'Say who is affected, and what goes wrong for them or what they will be able to do, as in "Nurses retype every chart"',
  'Give each outcome a figure, or say what someone can do or what no longer happens, as in "No invoice is sent twice"',
  'State a ban, a bound or a duty that an implementation could break, as in "Must work offline"',
  'Give a scenario and what should then happen, as in "The disk is full -> stop, and keep the draft"',
  'Say what to do and what to look for, as in "Pay with an expired card, and see that the cart is kept"',
];
const OUTCOMES_MIN = 2;

export function ready(call: Call): void {
  const reading = new Diagnostics();
  const source = openDocument(call.params, reading);
  const file = source ? readIntent(source, reading, true) : null;
  const diagnostics = withoutStyle(reading);
  const out = call.out;
  out.key("gates").beginList();
  if (file) {
    const locator = new Locator(source!);
    const waivers = checked(file.intent.given("waivedGates"), waiversShape(), diagnostics);
    for (let gate = Gate.Goal; gate <= Gate.Verification; gate++) {
      new Assessment(file, gate, waivers ? waivers.get(NAMES[gate]) : null).write(out, locator, diagnostics);
    }
    out.endList().key("openChoices").beginList();
    const choices = checked(file.intent.given("productChoices"), listOf(OBJECT), diagnostics);
    for (let i = 0; choices && i < choices.count; i++) writeIfOpen(choices.at(i), out, locator, diagnostics);
  } else out.endList().key("openChoices").beginList();
  out.endList().key("ready").boolean(diagnostics.isOk);
  call.writeVerdict(diagnostics);
}

/** Keeps the errors, and what explains why a gate saw no text. The rest is lint's to say. */
function withoutStyle(reading: Diagnostics): Diagnostics {
  const kept = new Diagnostics();
  const found = reading.since(0);
  for (let i = 0; i < found.length; i++) {
    const code = found[i].code;
    const hidesText = code == IntentCode.UNCLOSED_BLOCK || code == Code.UNKNOWN_FIELD;
    if (hidesText || found[i].severity == Severity.Error) kept.restore(found[i]);
  }
  return kept;
}

function waiversShape(): Shape {
  const shape = record();
  for (let i = 0; i < NAMES.length; i++) shape.optional(NAMES[i], text(1).hint("Say why the gate does not apply"));
  return shape;
}

function checked(value: Value | null, shape: Shape, diagnostics: Diagnostics): Value | null {
  return value && shape.check(value, diagnostics) ? value : null;
}

class Assessment {
  private entries: Entry[];
  private state: State = State.Absent;
  private judgedCount: i32 = 0;
  private concreteCount: i32 = 0;

  constructor(
    private file: IntentFile,
    private gate: Gate,
    private waiver: Value | null,
  ) {
    const entries = entriesOf(file, gate);
    this.entries = entries;
    for (let i = 0; i < entries.length; i++) {
      this.judgedCount += i32(entries[i].isJudged);
      this.concreteCount += i32(entries[i].why == null);
    }
    const hasShare = this.judgedCount >= OUTCOMES_MIN && this.concreteCount >= this.concreteMin;
    if (gate == Gate.Outcomes ? hasShare : this.concreteCount > 0) this.state = State.Pass;
    else if (waiver) this.state = State.NotApplicable;
    else if (entries.length > 0) this.state = State.Unconfirmed;
  }

  /** Two thirds of the outcomes, rounded up. */
  private get concreteMin(): i32 {
    return (2 * this.judgedCount + 2) / 3;
  }

  private get advice(): string {
    const gate = this.gate;
    if (this.state == State.Absent) {
      const place = gate == Gate.Goal ? 'a first heading, "# ..."' : standardForm(headingOf(gate));
      const isWhat = this.file.outline.hasWhat && (gate == Gate.Objective || gate == Gate.Outcomes);
      return `Nothing stands in ${place}${isWhat ? ', and "## What" is not read' : ""}. ${ADVICE[gate]}`;
    }
    if (gate != Gate.Outcomes) return ADVICE[gate];
    if (this.judgedCount < OUTCOMES_MIN) {
      const count = `It takes ${OUTCOMES_MIN} outcomes, and the intent has ${this.judgedCount}`;
      return `${count}. ${this.concreteCount > 0 ? "Add another that can be measured" : ADVICE[gate]}`;
    }
    const share = `${this.concreteCount} of ${counted(this.judgedCount, "outcome")} can be measured`;
    return `${share}, and it takes ${this.concreteMin}. ${ADVICE[gate]}`;
  }

  write(out: JsonWriter, locator: Locator, diagnostics: Diagnostics): void {
    const gate = this.gate;
    out.beginObject().key("gate").word(NAMES[gate]).key("label").word(LABELS[gate]);
    out.key("state").word(STATES[this.state]).key("read").beginList();
    for (let i = 0; i < this.entries.length; i++) writeEntry(this.entries[i], out, locator);
    out.endList();
    if (this.state == State.NotApplicable) out.key("waiver").text(this.waiver!);
    const section = gate != Gate.Goal ? this.file.outline.chosen(headingOf(gate)) : null;
    if (section) writeSpan(out, locator, section.heading.start, section.heading.end);
    if (this.state >= State.Unconfirmed) {
      const advice = this.advice;
      out.key("advice").string(advice);
      const finding = this.report(diagnostics, advice).withString("gate", NAMES[gate]);
      if (section && !finding.source) finding.span(locator.source, section.heading.start, section.heading.end);
      if (!finding.source) finding.span(locator.source, this.file.layout.start, this.file.layout.firstLineEnd);
    }
    out.endObject();
  }

  /** Marks the first entry that falls short, if there is one. */
  private report(diagnostics: Diagnostics, advice: string): Diagnostic {
    const entries = this.entries;
    let i = 0;
    while (i < entries.length && !entries[i].why) i++;
    const why = i < entries.length ? ` ${entries[i].why!}.` : "";
    const message = `The gate "${LABELS[this.gate]}" is ${STATES[this.state]}.${why} ${advice}`;
    const finding = diagnostics.error(IntentCode.NOT_READY, message);
    if (i < entries.length) finding.span(this.file.outline.source, entries[i].start, entries[i].end);
    return finding.reason(this.state == State.Absent ? "absent" : "unconfirmed");
  }
}

function writeEntry(entry: Entry, out: JsonWriter, locator: Locator): void {
  const why = entry.why;
  out.beginObject().key("text").text(entry.text).key("concrete").boolean(!why);
  if (why) out.key("why").string(why);
  writeSpan(out, locator, entry.start, entry.end);
  out.endObject();
}

function writeIfOpen(choice: Value, out: JsonWriter, locator: Locator, diagnostics: Diagnostics): void {
  const state = choice.get("state");
  if (!state || !state.trim().isIgnoringCase("open")) return;
  const id = choice.given("id");
  const given = choice.given("question");
  const question = given && given.kind == Kind.String ? given : Value.ofString("");
  out.beginObject();
  if (id) out.key("id").text(id);
  out.key("question").text(question);
  writeSpan(out, locator, choice.start, choice.end);
  out.endObject();
  if (diagnostics.omit(Severity.Error)) return;
  diagnostics
    .error(
      IntentCode.NOT_READY,
      `The choice ${quote(id && !question.length ? id : question)} is open. Decide it, and change its "state"`,
    )
    .at(question.source ? question : choice)
    .reason("open-choice");
}
