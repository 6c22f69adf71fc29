// What a profile's rules leave unsaid, and what its lists leave out.
import { Repair } from "../../base/repair";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Findings } from "../findings";
import { isSigningFailure } from "../judge/signing";
import { setOf } from "../names";
import { Profile, Signature } from "../profile";
import { listing, removal } from "../repairs";

/** What needs no other file than behavior.yaml. */
export function checkRuleCoverage(profile: Profile, findings: Findings): void {
  const rules = profile.rules.entries;
  let failureCount = 0;
  for (let i = 0; i < rules.count; i++) {
    const rule = rules.at(i);
    const id = rule.field("id");
    const forbidden = rule.field("forbid_events");
    if (!rule.field("kind").is("failure")) continue;
    failureCount++;
    if (forbidden.count > 0) continue;
    const message = `The failure rule ${quote(id)} forbids no event, so a refused call may still announce a success. List that event`;
    const repair = forbidding(forbidden, profile.methods.find(rule.field("method")));
    findings.gap("no-forbidden-event", forbidden, message).withText("id", id).repair(repair);
  }
  if (rules.count == 0 || (failureCount > 0 && failureCount < rules.count)) return;
  const kind = Text.of(failureCount == 0 ? "failure" : "success");
  findings.gap("one-kind", rules, `No rule is of kind ${quote(kind)}. Add one`).withText("kind", kind);
}

function forbidding(forbidden: Value, method: Value | null): Repair | null {
  const events = method ? method.field("events") : null;
  if (!events || events.count == 0) return null;
  return Repair.unsafe("Forbid the method's events").replace(forbidden, events.share());
}

/** For a linked profile. */
export function checkCoverage(profile: Profile, findings: Findings): void {
  const listed = new TextMap<Value>();
  const foreseen = new TextMap<Value>();
  for (let i = 0; i < profile.signatures.length; i++) {
    const signature = profile.signatures[i];
    checkGoverned(signature, findings);
    checkListedRules(profile, signature, findings);
    setOf(signature.method!.field("failures"), listed);
    for (let j = 0; j < signature.rules.length; j++) setOf(signature.rules[j].field("expect_failures"), foreseen);
    for (let j = 0; j < signature.failures.length; j++) {
      const id = signature.failures[j].field("id");
      if (isSigningFailure(signature, id)) foreseen.set(id, id);
    }
  }
  const failures = profile.failures.entries;
  for (let i = 0; i < failures.count; i++) {
    const id = failures.at(i).field("id");
    if (!listed.has(id)) reportUnlisted(profile, failures.at(i), findings);
    if (foreseen.has(id)) continue;
    const message = `No rule expects the failure ${quote(id)}, so it may excuse any refusal. Add a rule that says when it is due`;
    findings.gap("unexpected-failure", id, message).withText("id", id);
  }
}

/** At the list that lacks it, since a repair stays in its finding's file. */
function reportUnlisted(profile: Profile, failure: Value, findings: Findings): void {
  const id = failure.field("id");
  const methods = failure.field("methods");
  const repair = Repair.safe(`List ${quote(id)} under its methods`);
  let place = id;
  for (let i = 0; i < methods.count; i++) {
    const method = profile.methods.find(methods.at(i));
    if (!method) continue;
    if (place == id) place = method.field("failures");
    repair.insert(method.field("failures"), Value.ofText(id));
  }
  const message = `No method lists the failure ${quote(id)}. Add it to the "failures" of one`;
  findings
    .gap("unlisted-failure", place, message)
    .withText("id", id)
    .repair(place == id ? null : repair);
}

function checkGoverned(signature: Signature, findings: Findings): void {
  const method = signature.method!;
  const id = method.field("id");
  if (signature.isRequired && signature.authorizations.length == 0) {
    const message = `No authorization rule governs the method ${quote(id)}. Add one, with the actor none if nobody need sign`;
    findings.gap("no-authorization-rule", id, message).withText("id", id);
  }
  if (signature.isReadonly || signature.isForbidden) return;
  if (signature.rules.some((rule: Value): bool => rule.field("kind").is("success"))) return;
  const message = `No success rule says what the method ${quote(id)} does, so it may do anything. Add one`;
  findings.gap("no-success-rule", id, message).withText("id", id);
}

function checkListedRules(profile: Profile, signature: Signature, findings: Findings): void {
  const listed = signature.method!.field("behaviors");
  for (let i = 0; i < listed.count; i++) {
    const id = listed.at(i);
    const rule = profile.rules.find(id);
    if (!rule || rule.field("method").equals(signature.id)) continue;
    const owner = rule.field("method");
    const message = `The rule ${quote(id)} belongs to the method ${quote(owner)}, and never runs for this one. Write another rule`;
    findings.gap("rule-of-other-method", id, message).withText("id", id).withText("method", owner).repair(removal(id));
  }
  const listedIds = setOf(listed);
  for (let i = 0; i < signature.rules.length; i++) {
    const id = signature.rules[i].field("id");
    if (listedIds.has(id)) continue;
    const message = `The rule ${quote(id)} is not among the "behaviors" of ${quote(signature.id)}. Add it there`;
    findings
      .gap("unlisted-rule", listed, message)
      .withText("id", id)
      .withText("method", signature.id)
      .repair(listing(listed, id));
  }
}
