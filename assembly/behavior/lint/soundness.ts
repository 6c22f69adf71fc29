// What a profile gets wrong or leaves out, beyond its references.

import { Code } from "../../base/codes";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Findings } from "../findings";
import { smallInteger } from "../format/common";
import { setOf } from "../names";
import { Profile } from "../profile";

/** What needs no other file. */
export function checkRulesAlone(profile: Profile, findings: Findings): void {
  const rules = profile.rules.entries;
  let failureCount = 0;
  for (let i = 0; i < rules.count; i++) {
    const rule = rules.at(i);
    const expected = rule.field("expect_events");
    const forbidden = rule.field("forbid_events");
    const isOrphan = profile.isWhole && !profile.methods.find(rule.field("method"));
    if (!isOrphan && expected.count > 0 && forbidden.count > 0) checkDisjoint(setOf(expected), forbidden, findings);
    if (!rule.field("kind").is("failure")) continue;
    failureCount++;
    if (forbidden.count > 0) continue;
    const message = `The failure rule ${quote(rule.field("id"))} forbids no event, so a refused call may still announce a success. List that event`;
    findings.gap("no-forbidden-event", forbidden, message).withText("id", rule.field("id"));
  }
  if (rules.count > 0 && (failureCount == 0 || failureCount == rules.count)) {
    findings
      .gap(
        "one-kind",
        rules,
        `No rule is of kind ${quote(Text.of(failureCount == 0 ? "failure" : "success"))}. Add one`,
      )
      .withText("kind", Text.of(failureCount == 0 ? "failure" : "success"));
  }
}

export function checkDisjoint(expected: TextMap<Value>, forbidden: Value, findings: Findings): void {
  for (let i = 0; i < forbidden.count; i++) {
    const id = forbidden.at(i);
    const first = expected.get(id);
    const message = `The event ${quote(id)} is both expected and forbidden. Remove one of them`;
    if (first) findings.contradiction("expected-and-forbidden", id, message).withText("id", id).firstSeen(first);
  }
}

export function checkManifest(manifest: Value, findings: Findings): void {
  const identity = manifest.field("profile");
  const own = Text.of(`${identity.field("id").toString()}@${identity.field("version").toString()}`);
  checkSuccession(identity.get("supersedes"), own, findings);
  checkSuccession(identity.get("superseded_by"), own, findings);
  const format = manifest.field("estamora_spec_version");
  if (format.is("1.0")) return;
  findings
    .warnAt(format, Code.BAD_VALUE, `This is read as format 1.0, not ${quote(format)}`)
    .reason("format-version")
    .withText("version", format);
}

function checkSuccession(other: Value | null, own: Text, findings: Findings): void {
  if (!other || !other.equals(own)) return;
  findings
    .contradiction(
      "supersedes-itself",
      other,
      `The profile ${quote(own)} cannot supersede itself. Name another version`,
    )
    .withText("id", own);
}

/** For a linked profile. */
export function checkSoundness(profile: Profile, findings: Findings): void {
  const listedFailures = new TextMap<Value>();
  const methods = profile.methods.entries;
  for (let i = 0; i < methods.count; i++) {
    checkMethod(profile, methods.at(i), findings);
    setOf(methods.at(i).field("failures"), listedFailures);
  }
  const failures = profile.failures.entries;
  for (let i = 0; i < failures.count; i++) {
    const id = failures.at(i).field("id");
    if (listedFailures.has(id)) continue;
    findings
      .gap("unlisted-failure", id, `No method lists the failure ${quote(id)}. Add it to the "failures" of one`)
      .withText("id", id);
  }
  for (let i = 0; i < profile.events.entries.count; i++) checkEvent(profile.events.entries.at(i), findings);
}

function checkMethod(profile: Profile, method: Value, findings: Findings): void {
  const signature = profile.signatures[method.position];
  const id = method.field("id");
  const args = method.field("args");
  for (let i = 0; i < args.count && method.field("mutability").is("readonly"); i++) {
    const authorization = args.at(i).get("authorization");
    if (!authorization || !authorization.flag("required")) continue;
    const message = `The method ${quote(id)} is readonly, so it cannot require authorization. Change one of the two`;
    findings.contradiction("readonly-authorization", authorization.field("required"), message).withText("method", id);
  }
  if (method.field("requirement").is("required") && signature.authorizations.length == 0) {
    const message = `No authorization rule governs the method ${quote(id)}. Add one, with the actor none if nobody need sign`;
    findings.gap("no-authorization-rule", id, message).withText("id", id);
  }
  const listed = method.field("behaviors");
  for (let i = 0; i < listed.count; i++) {
    const rule = profile.rules.find(listed.at(i));
    if (!rule || rule.field("method").equals(id)) continue;
    const message = `The rule ${quote(listed.at(i))} belongs to the method ${quote(rule.field("method"))}, and never runs for this one. Write another rule`;
    findings
      .gap("rule-of-other-method", listed.at(i), message)
      .withText("id", listed.at(i))
      .withText("method", rule.field("method"));
  }
  const listedIds = setOf(listed);
  for (let i = 0; i < signature.rules.length; i++) {
    const ruleId = signature.rules[i].field("id");
    if (listedIds.has(ruleId)) continue;
    findings
      .gap(
        "unlisted-rule",
        ruleId,
        `The rule ${quote(ruleId)} is not among the "behaviors" of ${quote(id)}. Add it there`,
      )
      .withText("id", ruleId)
      .withText("method", id);
  }
}

function checkEvent(event: Value, findings: Findings): void {
  const id = event.field("id");
  const ordering = event.field("ordering");
  for (let i = 0; i < ordering.count; i++) {
    const other = ordering.at(i).field("before");
    if (other.equals(id))
      findings
        .contradiction("before-itself", other, `The event ${quote(id)} cannot come before itself. Name another`)
        .withText("id", id);
  }
  const cardinality = event.field("cardinality");
  if (smallInteger(cardinality.field("min")) > smallInteger(cardinality.field("max"))) {
    findings
      .contradiction(
        "min-above-max",
        cardinality.field("min"),
        `The "min" of the event ${quote(id)} is above its "max". Swap them`,
      )
      .withText("id", id);
  }
  const topics = event.field("topics");
  let takenIndexes = 0;
  for (let i = 0; i < topics.count; i++) {
    const index = topics.at(i).field("index");
    const bit = 1 << smallInteger(index);
    if (takenIndexes & bit)
      findings
        .contradiction("repeated-index", index, `Two topics of the event ${quote(id)} have this index. Renumber one`)
        .withText("id", id);
    takenIndexes |= bit;
  }
}
