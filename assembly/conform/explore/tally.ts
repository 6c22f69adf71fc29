// What exploring has found so far, which a runner carries from one variant to the next.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { Call } from "../../call/call";
import { ANYTHING, BOOLEAN, listOf, OBJECT, record, TEXT, TEXTS } from "../../shape";
import { objectOf } from "../mismatch";
import { hasSubstring } from "../substring";
import { COUNT, integerOf, jsonOf, redeem } from "../ticket";
import { shown } from "../verdict";
import { VERSION } from "../version";
import { kindOf } from "./kind";
import { valueAt } from "./place";
import { SHOWN_ANSWERS, Variant } from "./variant";

const FINDINGS_MAX = 200;
const SIMILAR_MAX = 6;
const CULPRITS_MAX = 500;
const HANGS_MAX = 20; // Each costs the whole time limit.

const FINDING = record()
  .required("kind", TEXT)
  .required("hits", COUNT)
  .required("similar", TEXTS)
  .required("id", TEXT)
  .required("method", TEXT)
  .required("options", OBJECT)
  .required("kept", OBJECT)
  .required("schemaVersion", VERSION)
  .required("answers", SHOWN_ANSWERS)
  .required("isFault", BOOLEAN)
  .optional("difference", TEXT)
  .optional("hang", TEXT);
/** What made an implementation crash or hang: a case as it is, or a `value` or its absence at a site. */
const CULPRIT = record().required("site", TEXT).optional("value", ANYTHING);
const TALLY = record()
  .required("findings", listOf(FINDING))
  .required("culprits", listOf(CULPRIT))
  .required("hangs", COUNT);

export class Tally {
  constructor(public content: Value) {}

  /** From the call's `tally`, if it has one. Null after refusing the call. */
  static of(call: Call): Tally | null {
    const carried = call.params.given("tally");
    if (carried) {
      const content = redeem(call, carried, TALLY, "conform.probe");
      if (!content) return null;
      return new Tally(content);
    }
    const empty = objectOf("findings", Value.create(Kind.List));
    empty.set("culprits", Value.create(Kind.List));
    empty.set("hangs", Value.ofInteger(0));
    return new Tally(empty);
  }

  get findings(): Value {
    return this.content.field("findings");
  }

  /** Why exploring should end early; null while it should not. */
  get reasonToStop(): string | null {
    if (this.findings.count >= FINDINGS_MAX) return `There are ${FINDINGS_MAX} findings`;
    return integerOf(this.content.field("hangs")) >= HANGS_MAX ? `${HANGS_MAX} variants hung` : null;
  }

  /** Whether the variant holds what is known to crash or hang an implementation, which is slow to see again. */
  isDoomed(variant: Variant): bool {
    const culprits = this.content.field("culprits");
    const site = jsonOf(variant.site);
    const value = valueAt(variant.ticket.field("options"), variant.place);
    for (let i = 0; i < culprits.count; i++) {
      const culprit = culprits.at(i);
      if (culprit.field("site").equals(variant.ticket.field("id"))) return true;
      if (culprit.field("site").equals(site) && repeats(value, culprit.get("value"), variant.originalValue))
        return true;
    }
    return false;
  }

  /** Counts a hang that is like an earlier one as a hit of that, since shrinking it would take minutes. */
  countsAsKnownHang(variant: Variant, best: Value): bool {
    const hang = hangOf(variant, best);
    for (let i = 0; i < this.findings.count; i++) {
      const known = this.findings.at(i).get("hang");
      if (!known || !known.equals(hang)) continue;
      increase(this.findings.at(i), "hits");
      this.noteFault(variant, best);
      return true;
    }
    return false;
  }

  /** `best` is the variant's smallest disagreement. */
  add(variant: Variant, best: Value): void {
    const kind = kindOf(variant, best);
    const options = best.field("options");
    const findings = this.findings;
    if (best.flag("isFault")) this.noteFault(variant, best);
    let position = 0;
    while (position < findings.count && !isOfKind(findings.at(position), kind, variant.method, options)) position++;
    const isNew = position == findings.count;
    if (isNew) findings.push(newFinding(kind));
    const finding = findings.at(position);
    increase(finding, "hits");
    if (isNew || isSmaller(options, finding.field("options"))) {
      if (!isNew) addSimilar(finding, finding.field("options"));
      showBy(finding, variant, best);
    } else if (!jsonOf(options).equals(jsonOf(finding.field("options")))) addSimilar(finding, options);
  }

  private noteFault(variant: Variant, best: Value): void {
    const culprits = this.content.field("culprits");
    const value = valueAt(best.field("options"), variant.place);
    const culprit = objectOf(
      "site",
      Value.ofText(variant.isOriginal ? variant.ticket.field("id") : jsonOf(variant.site)),
    );
    if (value && !variant.isOriginal) culprit.set("value", value.share());
    if (best.flag("isHang")) increase(this.content, "hangs");
    const json = jsonOf(culprit);
    for (let i = 0; i < culprits.count; i++) if (jsonOf(culprits.at(i)).equals(json)) return;
    if (culprits.count < CULPRITS_MAX) culprits.push(culprit);
  }
}

/** A text repeats a culprit by holding it, unless the case does so too and comes to no harm. */
function repeats(value: Value | null, culprit: Value | null, original: Value | null): bool {
  if (!value || !culprit) return !value && !culprit;
  if (value.kind != Kind.String || culprit.kind != Kind.String || culprit.length == 0) {
    return jsonOf(value).equals(jsonOf(culprit));
  }
  return (
    value.equals(culprit) || (hasSubstring(value, culprit) && !(original != null && hasSubstring(original, culprit)))
  );
}

function hangOf(variant: Variant, best: Value): Text {
  const hang = variant.site;
  hang.push(best.field("parties").share());
  hang.push(Value.ofBoolean(variant.isRetypedIn(best.field("options"))));
  return jsonOf(hang);
}

function isOfKind(finding: Value, kind: Text, method: Text, options: Value): bool {
  if (finding.field("kind").equals(kind)) return true;
  return finding.field("method").equals(method) && jsonOf(finding.field("options")).equals(jsonOf(options));
}

function newFinding(kind: Text): Value {
  const finding = objectOf("kind", Value.ofText(kind));
  finding.set("hits", Value.ofInteger(0));
  finding.set("similar", Value.create(Kind.List));
  return finding;
}

function showBy(finding: Value, variant: Variant, best: Value): void {
  const difference = best.get("difference");
  finding.set("id", variant.ticket.field("id").share());
  finding.set("method", Value.ofText(variant.method));
  finding.set("kept", variant.ticket.field("kept").share());
  finding.set("schemaVersion", variant.ticket.field("schemaVersion").share());
  finding.set("options", best.field("options").share());
  finding.set("answers", best.field("answers").share());
  finding.set("isFault", best.field("isFault").share());
  finding.set("difference", difference ? difference.share() : Value.ofString(""));
  if (best.flag("isHang")) finding.set("hang", Value.ofText(hangOf(variant, best)));
}

function addSimilar(finding: Value, options: Value): void {
  const similar = finding.field("similar");
  const input = shown(options);
  for (let i = 0; i < similar.count; i++) if (similar.at(i).equals(input)) return;
  if (similar.count < SIMILAR_MAX) similar.push(Value.ofText(input));
}

function isSmaller(options: Value, other: Value): bool {
  const difference = sizeOf(options) - sizeOf(other);
  return difference != 0 ? difference < 0 : jsonOf(options).compare(jsonOf(other)) < 0;
}

function sizeOf(value: Value): i32 {
  let size = 1 + value.countCodePoints();
  for (let i = 0; i < value.count; i++) size += sizeOf(value.at(i));
  return size;
}

function increase(holder: Value, name: string): void {
  holder.set(name, Value.ofInteger(integerOf(holder.field(name)) + 1));
}
