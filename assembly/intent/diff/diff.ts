// intent.diff: what changed in meaning between two versions of an intent?
import { Severity } from "../../base/diagnostic";
import { Diagnostics } from "../../base/diagnostics";
import { Locator } from "../../base/locator";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Call } from "../../call/call";
import { params } from "../../call/method";
import { FILE, openDocument } from "../../document/document";
import { writeSpan } from "../../json/diagnostics";
import { JsonWriter } from "../../json/writer";
import { LISTS } from "../anchors";
import { IntentFile, readIntent } from "../reader";
import { Skip } from "../unread";
import { AnchorCheck } from "./anchors";
import { Matching, Version } from "./match";
import { meaningOf } from "./meaning";

export const DIFF_PARAMS = params().required("before", FILE).required("after", FILE);

export function diff(call: Call): void {
  const diagnostics = new Diagnostics();
  const before = open(call.params.field("before"), "before", diagnostics);
  const after = open(call.params.field("after"), "after", diagnostics);
  call.out.key("changes").beginList();
  if (before && after) new Comparison(before, after, call.out, diagnostics).write();
  call.out.endList();
  call.writeVerdict(diagnostics);
}

/** Keeps only the errors: the rest is lint's to say. */
function open(document: Value, side: string, diagnostics: Diagnostics): IntentFile | null {
  const reading = new Diagnostics();
  const source = openDocument(document, reading);
  const file = source ? readIntent(source, reading, true) : null;
  const found = reading.since(0);
  for (let i = 0; i < found.length; i++) {
    if (found[i].severity != Severity.Error) continue;
    if (!found[i].file) found[i].inFile(Text.of(side));
    diagnostics.restore(found[i]);
  }
  return file;
}

class Comparison {
  private oldLocator: Locator;
  private newLocator: Locator;
  /** The matchings of `LISTS`, which anchors point into. */
  private anchored: Matching[] = [];

  constructor(
    private before: IntentFile,
    private after: IntentFile,
    private out: JsonWriter,
    private diagnostics: Diagnostics,
  ) {
    this.oldLocator = new Locator(before.outline.source);
    this.newLocator = new Locator(after.outline.source);
  }

  write(): void {
    const old = this.before.intent;
    const now = this.after.intent;
    for (let i = 0; i < LISTS.length; i++) this.anchored.push(match(old.given(LISTS[i]), now.given(LISTS[i]), false));
    this.compareMembers("", old, now);
    // Text that reaches no field may still turn a list round, so a change to it is never "no change".
    this.compare(Text.of("unreadText"), ignoredTexts(this.before), ignoredTexts(this.after));
  }

  private compareMembers(prefix: string, old: Value | null, now: Value | null): void {
    for (let i = 0; now && i < now.count; i++) {
      const key = now.at(i).key!;
      this.compare(Text.of(prefix + key.toString()), old ? old.find(key) : null, now.at(i));
    }
    for (let i = 0; old && i < old.count; i++) {
      const key = old.at(i).key!;
      if (!now || !now.find(key)) this.compare(Text.of(prefix + key.toString()), old.at(i), null);
    }
  }

  private compare(field: Text, oldValue: Value | null, newValue: Value | null): void {
    const old = oldValue && oldValue.kind != Kind.Null ? oldValue : null;
    const now = newValue && newValue.kind != Kind.Null ? newValue : null;
    if (field.is("title") && isGoal(old, this.before) && isGoal(now, this.after)) return;
    if (isOrLacks(old, Kind.List) && isOrLacks(now, Kind.List)) this.compareLists(field, old, now);
    else if (field.is("scope") && isOrLacks(old, Kind.Object) && isOrLacks(now, Kind.Object)) {
      this.compareMembers("scope.", old, now);
    } else if (!old || !now) this.writeChange(field, old ? "removed" : "added", old, now);
    else if (!meaningOf(old).equals(meaningOf(now))) this.writeChange(field, "changed", old, now);
  }

  private compareLists(field: Text, oldList: Value | null, newList: Value | null): void {
    const isEvidence = field.is("evidence");
    const known = indexOfList(field);
    const matching = known >= 0 ? this.anchored[known] : match(oldList, newList, isEvidence);
    const before = matching.before;
    const after = matching.after;
    for (let old = 0; old < before.length; old++) {
      if (before.isFree(old)) this.writeChange(field, "removed", before.items[old], null, old);
    }
    const moved = matching.moves();
    const anchors = new AnchorCheck(this.anchored, this.diagnostics);
    for (let now = 0; now < after.length; now++) {
      const item = after.items[now];
      const old = after.partners[now];
      if (old < 0) {
        this.writeChange(field, "added", null, item, old, now);
        continue;
      }
      const was = before.items[old];
      const isRetied = isEvidence && anchors.compare(was, item);
      if (isRetied || !matching.isSame(old, now)) this.writeChange(field, "changed", was, item, old, now);
      if (moved[now]) this.writeChange(field, "moved", was, item, old, now);
    }
  }

  private writeChange(
    field: Text,
    kind: string,
    old: Value | null,
    now: Value | null,
    oldIndex: i32 = -1,
    newIndex: i32 = -1,
  ): void {
    const out = this.out;
    out.beginObject().key("field").text(field).key("kind").word(kind);
    if (old) writeSide(out, "before", old, oldIndex, this.oldLocator);
    if (now) writeSide(out, "after", now, newIndex, this.newLocator);
    out.endObject();
  }
}

function writeSide(out: JsonWriter, side: string, value: Value, index: i32, locator: Locator): void {
  out.key(side).value(value);
  if (index >= 0) out.key(`${side}Index`).integer(index);
  if (!value.source) return;
  writeSpan(out.key(`${side}Span`).beginObject(), locator, value.start, value.end);
  out.endObject();
}

function match(old: Value | null, now: Value | null, isEvidence: bool): Matching {
  return new Matching(new Version(asList(old), isEvidence), new Version(asList(now), isEvidence));
}

function asList(value: Value | null): Value | null {
  return isOrLacks(value, Kind.List) ? value : null;
}

function isOrLacks(value: Value | null, kind: Kind): bool {
  return !value || value.kind == kind;
}

function indexOfList(field: Text): i32 {
  for (let i = 0; i < LISTS.length; i++) if (field.is(LISTS[i])) return i;
  return -1;
}

/** Whether the title is absent or only the user's goal again, whose change is listed as such. */
function isGoal(title: Value | null, file: IntentFile): bool {
  const goal = file.intent.given("userGoal");
  return !title || (goal != null && goal.start == title.start);
}

function ignoredTexts(file: IntentFile): Value {
  const texts = Value.create(Kind.List);
  const unread = file.outline.unread!;
  for (let i = 0; i < unread.length; i++) {
    const each = unread[i];
    if (each.skip != Skip.Ignored) continue;
    texts.push(Value.ofText(Text.between(each.start, each.end)).withSpan(file.outline.source, each.start, each.end));
  }
  return texts;
}
