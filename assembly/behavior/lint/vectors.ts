// All the vectors of a bundle and its shared sets: whose they are, and what they cover.

import { Code } from "../../base/codes";
import { Severity } from "../../base/diagnostic";
import { Repair } from "../../base/repair";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { BehaviorCode } from "../codes";
import { Findings } from "../findings";
import { VECTOR, VECTOR_KIND } from "../format/vector";
import { linkVector } from "../link";
import { Names, setOf } from "../names";
import { Profile, readFile } from "../profile";
import { rewriting } from "../repairs";
import { takeSteps } from "../steps";
import { fitToProfile, NEIGHBOURS_FOLDER, sharedSetOf } from "../vector-files";
import { Layout } from "./layout";
import { rehearse } from "./rehearsal";
import { checkVector } from "./vector";

export class VectorCheck {
  private ids: Names = new Names("vector");
  /** What the bundle's own vectors cover. */
  private kinds: TextMap<Value> = new TextMap<Value>();
  private methods: TextMap<Value> = new TextMap<Value>();
  /** By a rule's position. */
  private exercised: StaticArray<bool>;
  /** A broken vector may cover anything, so then nothing is said to be missing. */
  private areAllRead: bool = true;
  private areAllRehearsed: bool = true;

  /** `isLinked` says that the profile is whole, and its references sound. */
  constructor(
    private profile: Profile,
    private isLinked: bool,
    private findings: Findings,
  ) {
    this.exercised = new StaticArray<bool>(profile.rules.entries.count);
  }

  run(layout: Layout): void {
    const manifest = this.profile.manifest;
    const consumed = manifest ? setOf(manifest.field("includes").field("shared_vectors")) : null;
    for (let i = 0; i < layout.own.length; i++) {
      const vector = this.read(layout.own[i]);
      if (vector) this.checkOwn(vector);
      else this.areAllRead = false;
    }
    for (let i = 0; i < layout.shared.length; i++) {
      const vector = this.read(layout.shared[i]);
      const set = sharedSetOf(layout.shared[i].key!)!;
      if (vector) this.checkShared(vector, set, !consumed || consumed.has(set));
    }
    if (this.profile.isWhole && layout.hasVectorFolder && this.areAllRead) this.checkUntested(manifest!);
  }

  private read(file: Value): Value | null {
    const vector = readFile(file, VECTOR, this.findings);
    if (vector) this.ids.add(vector.field("id"), vector, this.findings);
    return vector;
  }

  private checkOwn(vector: Value): void {
    const findings = this.findings;
    const manifest = this.profile.manifest;
    const category = vector.field("expected").get("failure_category");
    this.kinds.set(vector.field("kind"), vector);
    this.methods.set(vector.field("method"), vector);
    if (manifest) {
      const identity = manifest.field("profile");
      this.demandSame(vector.field("profile"), identity.field("id"), Code.UNKNOWN_REFERENCE);
      this.demandSame(vector.field("profile_version"), identity.field("version"), Code.BAD_VALUE);
    }
    if (category)
      findings
        .badValue("shared-only", category, 'Only a shared vector may give a category. Name the "failure" instead')
        .repair(this.namingTheFailure(vector, category));
    if (!this.checkAgainstProfile(vector)) this.areAllRehearsed = false;
  }

  private checkShared(vector: Value, set: Text, isConsumed: bool): void {
    const findings = this.findings;
    const profile = this.profile;
    const manifest = profile.manifest;
    const id = vector.field("id");
    const isCommon = set.is("common");
    const failure = vector.field("expected").get("failure");
    this.demandSame(
      vector.field("profile"),
      isCommon ? Text.of("*") : set,
      isCommon ? Code.BAD_VALUE : Code.UNKNOWN_REFERENCE,
    );
    if (isCommon && failure) {
      findings
        .badValue(
          "any-profile",
          failure,
          'A vector for any profile cannot name a failure. Give its "failure_category" instead',
        )
        .repair(this.givingTheCategory(failure));
    }
    if (!isCommon && !isConsumed && !this.isNeighbours(set)) {
      findings
        .gap("unused-vector", id, `The profile does not use the set ${quote(set)}. Add it to its "shared_vectors"`)
        .withText("set", set);
    }
    if (!isCommon && (isConsumed || manifest!.field("profile").field("id").equals(set))) {
      this.checkAgainstProfile(vector);
      return;
    }
    const errorCount = findings.errorCount;
    linkVector(vector, null, findings);
    if (!isCommon || !isConsumed || !this.isLinked || findings.errorCount > errorCount) return;
    // A vector for any profile is run on those that have its method.
    if (!profile.methods.find(vector.field("method"))) return;
    const misfits = new Findings();
    fitToProfile(vector, profile);
    linkVector(vector, profile, misfits);
    checkVector(vector, profile, misfits);
    if (misfits.isOk) rehearse(vector, profile, findings, this.exercised);
    else {
      const message = `The vector ${quote(id)} does not fit this profile, so it is never run: ${misfits.shown()[0].message}`;
      findings.gap("unfit-vector", id, message).withText("id", id);
    }
  }

  private isNeighbours(set: Text): bool {
    const isOwn = this.profile.manifest!.field("profile").field("id").equals(set);
    return !isOwn && this.profile.files.find(Text.of(`${NEIGHBOURS_FOLDER}${set.toString()}/`)) != null;
  }

  /** Where the method has exactly one failure of the category. */
  private namingTheFailure(vector: Value, category: Value): Repair | null {
    if (category.parent!.get("failure")) return Repair.safe("Remove the category").remove(category);
    const signature = this.profile.signatureOf(this.profile.methods.find(vector.field("method")));
    const ids: Value[] = [];
    for (let i = 0; signature && i < signature.failures.length && takeSteps(); i++) {
      if (signature.failures[i].field("category").equals(category)) ids.push(signature.failures[i].field("id"));
    }
    return ids.length == 1 ? exchange(category, "failure", ids[0]) : null;
  }

  private givingTheCategory(failure: Value): Repair | null {
    if (failure.parent!.get("failure_category")) return Repair.safe("Remove the failure").remove(failure);
    const definition = this.profile.failures.find(failure);
    return definition ? exchange(failure, "failure_category", definition.field("category")) : null;
  }

  private demandSame(value: Value, wanted: Text, code: string): void {
    if (value.equals(wanted)) return;
    const message = `${quote(value.key!)} is ${quote(value)}, which does not fit the place of this vector`;
    this.findings
      .errorAt(value, code, message)
      .reason("profile")
      .withText("field", value.key!)
      .withText("id", value)
      .suggest(wanted)
      .repair(rewriting(value, Value.ofText(wanted)));
  }

  /** Returns whether the vector could be held against the rules. */
  private checkAgainstProfile(vector: Value): bool {
    const findings = this.findings;
    const profile = this.profile;
    const errorCount = findings.errorCount;
    linkVector(vector, profile.isWhole ? profile : null, findings);
    if (profile.isWhole) checkVector(vector, profile, findings);
    if (!this.isLinked || findings.errorCount > errorCount) return false;
    rehearse(vector, profile, findings, this.exercised);
    return true;
  }

  private checkUntested(manifest: Value): void {
    const findings = this.findings;
    const kinds = VECTOR_KIND.choices;
    for (let i = 0; i < kinds.length; i++) {
      if (this.kinds.has(kinds[i]) || kinds[i].is("boundary")) continue;
      const severity = kinds[i].is("negative") ? Severity.Error : Severity.Warn;
      const place = manifest.field("includes").field("vectors");
      findings
        .reportAt(severity, place, BehaviorCode.COVERAGE_GAP, `No vector is of kind ${quote(kinds[i])}. Add one`)
        .reason("no-vector-of-kind")
        .withText("kind", kinds[i]);
    }
    const methods = this.profile.methods.entries;
    for (let i = 0; i < methods.count; i++) {
      const id = methods.at(i).field("id");
      if (!methods.at(i).field("requirement").is("required") || this.methods.has(id)) continue;
      findings
        .gap("untested-method", id, `No vector calls the required method ${quote(id)}. Add one`)
        .withText("id", id);
    }
    const rules = this.profile.rules.entries;
    for (let i = 0; i < rules.count && this.isLinked && this.areAllRehearsed; i++) {
      const id = rules.at(i).field("id");
      if (!this.exercised[i])
        findings
          .gap("unexercised-rule", id, `No vector exercises the rule ${quote(id)}. Add one to which it applies`)
          .withText("id", id);
    }
  }
}

function exchange(member: Value, key: string, value: Text): Repair {
  return Repair.unsafe(`Give the ${key} ${quote(value)}`)
    .rename(member, Text.of(key))
    .replace(member, Value.ofText(value));
}
