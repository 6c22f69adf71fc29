// Where a profile contradicts itself.

import { Repair } from "../../base/repair";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Findings } from "../findings";
import { smallInteger } from "../format/common";
import { TOPIC_INDEX_MAX } from "../format/interface";
import { setOf } from "../names";
import { Profile, Signature } from "../profile";
import { removal, rewriting } from "../repairs";

/** For a whole profile, or its rules alone. */
export function checkSoundness(profile: Profile, findings: Findings): void {
  const rules = profile.rules.entries;
  for (let i = 0; i < rules.count; i++) {
    const expected = rules.at(i).field("expect_events");
    const isOrphan = profile.isWhole && !profile.methods.find(rules.at(i).field("method"));
    if (!isOrphan && expected.count > 0) checkDisjoint(setOf(expected), rules.at(i).field("forbid_events"), findings);
  }
  if (!profile.isWhole) return;
  for (let i = 0; i < profile.signatures.length; i++) checkMethod(profile.signatures[i], findings);
  for (let i = 0; i < profile.events.entries.count; i++) checkEvent(profile.events.entries.at(i), findings);
}

export function checkDisjoint(expected: TextMap<Value>, forbidden: Value, findings: Findings): void {
  for (let i = 0; i < forbidden.count; i++) {
    const id = forbidden.at(i);
    const first = expected.get(id);
    if (!first) continue;
    const message = `The event ${quote(id)} is both expected and forbidden. Remove one of them`;
    findings
      .contradiction("expected-and-forbidden", id, message)
      .withText("id", id)
      .firstSeen(first)
      .repair(removal(id));
  }
}

export function checkManifest(manifest: Value, findings: Findings): void {
  const identity = manifest.field("profile");
  const own = Text.of(`${identity.field("id").toString()}@${identity.field("version").toString()}`);
  checkSuccession(identity.get("supersedes"), own, findings);
  checkSuccession(identity.get("superseded_by"), own, findings);
}

function checkSuccession(other: Value | null, own: Text, findings: Findings): void {
  if (!other || !other.equals(own)) return;
  const message = `The profile ${quote(own)} cannot supersede itself. Name another version`;
  const repair = other.key!.is("supersedes") ? removal(other) : null; // A deprecated profile needs the other field.
  findings.contradiction("supersedes-itself", other, message).withText("id", own).repair(repair);
}

function checkMethod(signature: Signature, findings: Findings): void {
  const args = signature.args.entries;
  for (let i = 0; i < args.count && signature.isReadonly; i++) {
    const authorization = args.at(i).get("authorization");
    if (!authorization || !authorization.flag("required")) continue;
    const required = authorization.field("required");
    const message = `The method ${quote(signature.id)} is readonly, so it cannot require authorization. Change one of the two`;
    const repair = rewriting(required, Value.ofBoolean(false));
    findings.contradiction("readonly-authorization", required, message).withText("method", signature.id).repair(repair);
  }
}

function checkEvent(event: Value, findings: Findings): void {
  const id = event.field("id");
  const ordering = event.field("ordering");
  for (let i = 0; i < ordering.count; i++) {
    const other = ordering.at(i).field("before");
    if (!other.equals(id)) continue;
    const message = `The event ${quote(id)} cannot come before itself. Name another`;
    findings
      .contradiction("before-itself", other, message)
      .withText("id", id)
      .repair(removal(ordering.at(i)));
  }
  const least = event.field("cardinality").field("min");
  const most = event.field("cardinality").field("max");
  if (smallInteger(least) > smallInteger(most)) {
    const message = `The "min" of the event ${quote(id)} is above its "max". Swap them`;
    const repair = Repair.unsafe("Swap them").replace(least, most.share()).replace(most, least.share());
    findings.contradiction("min-above-max", least, message).withText("id", id).repair(repair);
  }
  checkIndexes(event.field("topics"), id, findings);
}

function checkIndexes(topics: Value, id: Text, findings: Findings): void {
  let taken = 0;
  for (let i = 0; i < topics.count; i++) taken |= 1 << smallInteger(topics.at(i).field("index"));
  let seen = 0;
  for (let i = 0; i < topics.count; i++) {
    const index = topics.at(i).field("index");
    const bit = 1 << smallInteger(index);
    if (seen & bit) {
      const message = `Two topics of the event ${quote(id)} have this index. Renumber one`;
      const isPlaceFree = i <= TOPIC_INDEX_MAX && (taken & (1 << i)) == 0;
      const repair = isPlaceFree ? rewriting(index, Value.ofInteger(i)) : null;
      findings.contradiction("repeated-index", index, message).withText("id", id).repair(repair);
    }
    seen |= bit;
  }
}
