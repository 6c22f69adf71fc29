// Anchors tie a piece of evidence to a field, `objective`, or to an item of a list, `outcome:0`.
import { Byte, isDigit } from "../base/byte";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { VALUES_MAX } from "../base/limits";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { IntentCode } from "./codes";

export const KINDS = ["outcome", "edgeCase", "constraint", "healthMetric"];
export const LISTS = ["outcomes", "edgeCases", "constraints", "healthMetrics"];

export const ANCHOR_FORMS = "objective, userGoal, outcome:N, edgeCase:N, constraint:N or healthMetric:N";

/** The place in `KINDS` of what stands before the colon, or -1. */
export function kindOf(anchor: Text): i32 {
  const word = anchor.slice(0, max(anchor.indexOf(Byte.Colon), 0));
  for (let i = 0; i < KINDS.length; i++) if (word.is(KINDS[i])) return i;
  return -1;
}

/** The number after the colon, or -1. It stops growing past the length of any list. */
export function indexOf(anchor: Text): i32 {
  const digits = anchor.slice(anchor.indexOf(Byte.Colon) + 1);
  let index = digits.length > 0 ? 0 : -1;
  for (let i = 0; i < digits.length; i++) {
    if (!isDigit(digits.byte(i))) return -1;
    index = min(index * 10 + digits.byte(i) - Byte.Zero, VALUES_MAX);
  }
  return index;
}

export function isAnchor(text: Text): bool {
  return text.is("objective") || text.is("userGoal") || (kindOf(text) >= 0 && indexOf(text) >= 0);
}

/** Takes an intent that fits the schema. The messages are those of IntentSpec's corpus, word for word. */
export function resolveAnchors(intent: Value, diagnostics: Diagnostics): void {
  const evidence = intent.get("evidence");
  if (!evidence) return;
  for (let i = 0; i < evidence.count; i++) {
    const anchors = evidence.at(i).get("anchors");
    if (anchors) for (let j = 0; j < anchors.count; j++) resolve(intent, i, anchors.at(j), diagnostics);
  }
}

function resolve(intent: Value, evidenceIndex: i32, anchor: Value, diagnostics: Diagnostics): void {
  const kind = kindOf(anchor);
  const target = kind < 0 ? intent.find(anchor) : intent.get(LISTS[kind]);
  const count = target ? target.count : 0;
  const resolves = kind < 0 ? target != null && target.length > 0 : indexOf(anchor) < count;
  if (resolves || diagnostics.omit(Severity.Error)) return;
  const fault =
    kind < 0
      ? "targets a field that is not present in this spec"
      : `does not resolve: this spec has ${count} ${KINDS[kind]} ${count == 1 ? "entry" : "entries"}`;
  const diagnostic = diagnostics.error(
    IntentCode.UNRESOLVED_ANCHOR,
    `/evidence/${evidenceIndex}/anchors ${quote(anchor)} ${fault}`,
  );
  diagnostic
    .at(anchor)
    .reason(kind < 0 ? "absent" : "range")
    .withText("anchor", anchor);
  if (kind < 0) return;
  diagnostic.withInteger("count", count);
  // One past the end is what counting from 1 gives.
  if (count > 0 && indexOf(anchor) == count) diagnostic.repair(renumberingRepair(anchor, count - 1));
}

export function renumberingRepair(anchor: Value, index: i32): Repair {
  const renumbered = `${KINDS[kindOf(anchor)]}:${index}`;
  return Repair.unsafe(`Write "${renumbered}"`).replace(anchor, Value.ofString(renumbered));
}
