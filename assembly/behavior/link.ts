// Resolves the references of a profile or a vector. What passes can be evaluated; no more is asked for judging.
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { reportMissing } from "../shape";
import { Findings } from "./findings";
import { Names } from "./names";
import { Profile, Signature } from "./profile";
import { Scope } from "./scope";
import { takeSteps } from "./steps";

/** For a whole profile. It also gives each signature the rules that govern it. */
export function linkProfile(profile: Profile, findings: Findings): void {
  const methods = profile.methods.entries;
  const linker = new Linker(profile, findings);
  for (let i = 0; i < methods.count; i++) {
    enlist(linker.listers, methods.at(i).field("events"), profile.signatures[i]);
    profile.authorizations.referAll(methods.at(i).field("authorization"), findings);
    profile.events.referAll(methods.at(i).field("events"), findings);
    const listed = methods.at(i).field("failures");
    for (let j = 0; j < listed.count; j++) {
      const failure = profile.failures.refer(listed.at(j), findings);
      if (failure) profile.signatures[i].failures.push(failure);
    }
    profile.rules.referAll(methods.at(i).field("behaviors"), findings);
  }
  const failures = profile.failures.entries;
  for (let i = 0; i < failures.count; i++) linker.failure(failures.at(i));
  for (let i = 0; i < profile.authorizations.entries.count; i++)
    linker.authorization(profile.authorizations.entries.at(i));
  for (let i = 0; i < profile.rules.entries.count; i++) linker.rule(profile.rules.entries.at(i));
  for (let i = 0; i < profile.events.entries.count; i++) linker.event(profile.events.entries.at(i));
  for (let i = 0; i < profile.invariants.entries.count; i++) linker.invariant(profile.invariants.entries.at(i));
}

class Linker {
  /** By an event's id, the methods that list it. They count for one that no rule expects. */
  listers: TextMap<Signature[]> = new TextMap<Signature[]>();
  /** By an event's or an invariant's id, the methods whose rules demand it. Their inputs are those that it can use. */
  private emitters: TextMap<Signature[]> = new TextMap<Signature[]>();
  private upholders: TextMap<Signature[]> = new TextMap<Signature[]>();

  constructor(
    private profile: Profile,
    private findings: Findings,
  ) {}

  failure(failure: Value): void {
    const methods = failure.field("methods");
    for (let i = 0; i < methods.count; i++) {
      const signature = this.profile.signatureOf(this.profile.methods.refer(methods.at(i), this.findings));
      if (signature && takeSteps(signature.failures.length) && !signature.failures.includes(failure))
        signature.failures.push(failure);
    }
  }

  authorization(rule: Value): void {
    const profile = this.profile;
    const findings = this.findings;
    const methods = rule.field("methods");
    const actor = rule.field("actor").get("argument");
    const covered = rule.field("coverage").field("arguments");
    profile.failures.refer(rule.field("unauthorized").get("failure"), findings);
    profile.failures.refer(rule.field("wrong_actor").get("failure"), findings);
    for (let i = 0; i < methods.count; i++) {
      const signature = profile.signatureOf(profile.methods.refer(methods.at(i), findings));
      if (!signature) continue;
      signature.authorizations.push(rule);
      if (actor) signature.demandArgument(actor, findings);
      for (let j = 0; j < covered.count && takeSteps(); j++) signature.demandArgument(covered.at(j), findings);
    }
  }

  rule(rule: Value): void {
    const profile = this.profile;
    const findings = this.findings;
    const signature = profile.signatureOf(profile.methods.refer(rule.field("method"), findings));
    if (!signature) return;
    signature.rules.push(rule);
    profile.failures.referAll(rule.field("expect_failures"), findings);
    profile.events.referAll(rule.field("expect_events"), findings);
    profile.events.referAll(rule.field("forbid_events"), findings);
    profile.invariants.referAll(rule.field("invariants"), findings);
    enlist(this.emitters, rule.field("expect_events"), signature);
    enlist(this.upholders, rule.field("invariants"), signature);
    new Scope(profile, [signature], findings).check(rule);
  }

  event(event: Value): void {
    const ordering = event.field("ordering");
    for (let i = 0; i < ordering.count; i++) this.profile.events.refer(ordering.at(i).field("before"), this.findings);
    this.profile.invariants.referAll(event.field("correlations"), this.findings);
    const id = event.field("id");
    new Scope(this.profile, this.emitters.setIfAbsent(id, this.listers.setIfAbsent(id, [])), this.findings).check(
      event,
    );
  }

  invariant(invariant: Value): void {
    const profile = this.profile;
    const methods = invariant.field("scope").field("methods");
    const scope = new Scope(profile, this.upholders.setIfAbsent(invariant.field("id"), []), this.findings);
    let isCommon = false;
    for (let i = 0; i < methods.count; i++) {
      const id = methods.at(i);
      const signature = !id.is("*") ? profile.signatureOf(profile.methods.refer(id, this.findings)) : null;
      if (id.is("*")) isCommon = true;
      if (!signature) continue;
      signature.invariants.push(invariant);
      scope.signatures.push(signature);
    }
    if (isCommon) {
      profile.commonInvariants.push(invariant);
      scope.signatures = profile.signatures;
    }
    scope.checkSet(invariant.get("resource"));
    scope.hasMember = invariant.field("kind").is("bounds");
    scope.check(invariant);
  }
}

function enlist(byId: TextMap<Signature[]>, ids: Value, signature: Signature): void {
  for (let i = 0; i < ids.count; i++) byId.setIfAbsent(ids.at(i), []).push(signature);
}

/** Without a profile, it checks what a vector declares for itself. */
export function linkVector(vector: Value, profile: Profile | null, findings: Findings): void {
  const scope = new Scope(profile, [], findings);
  const expected = vector.field("expected");
  const inputs = vector.field("inputs");
  scope.actors = linkActors(vector, findings);
  if (profile) {
    const required = expected.field("events").field("required");
    for (let i = 0; i < required.count; i++) profile.events.refer(required.at(i).field("event"), findings);
    profile.events.referAll(expected.field("events").field("forbidden"), findings);
    profile.failures.refer(expected.get("failure"), findings);
    profile.invariants.referAll(expected.field("invariants"), findings);
    const signature = profile.signatureOf(profile.methods.refer(vector.field("method"), findings));
    if (signature) {
      scope.signatures.push(signature);
      signature.args.referByKeys(inputs, findings);
      const args = signature.args.entries;
      for (let i = 0; i < args.count && takeSteps(); i++) {
        if (!inputs.find(args.at(i).field("name"))) reportMissing(findings, inputs, args.at(i).field("name"));
      }
    }
  }
  scope.check(inputs);
  scope.check(expected);
  scope.check(vector.field("assertions"));
}

function linkActors(vector: Value, findings: Findings): Names {
  const fixtures = vector.field("fixtures");
  const allowances = fixtures.field("allowances");
  const actors = new Names("actor").addAll(fixtures.field("actors"), "name", findings);
  actors.referByKeys(fixtures.field("balances"), findings);
  actors.referByKeys(fixtures.field("authorization"), findings);
  for (let i = 0; i < allowances.count; i++) {
    actors.refer(allowances.at(i).field("from"), findings);
    actors.refer(allowances.at(i).field("spender"), findings);
  }
  actors.referAll(vector.field("authorization").field("actors"), findings);
  actors.referAll(vector.field("authorization").get("substituted_for"), findings);
  return actors;
}
