// The report's cases for generated sequences. They are the same for every seed, so that known failures can name them:
// one for each rule, one for each method's other checks, and one each for resetting and advancing.
import { Value } from "../../base/value";
import { counted } from "../../base/wording";
import { JsonWriter } from "../../json/writer";
import { Profile, Signature } from "../profile";
import { Archive } from "./archive";
import { Contract } from "./contract";
import { Results } from "./results";

export class Case {
  /** In how many steps of sequences it was checked, and in how many of those it broke. Shrinking does not count. */
  exercised: i32 = 0;
  broken: i32 = 0;
  /** The same, for vectors. */
  exercisedByVectors: i32 = 0;
  brokenByVectors: i32 = 0;
  isReported: bool = false;
  /** Whether the adapter's first failure in one of its steps has been reported. */
  isAdapterReported: bool = false;
  /** The first warning. */
  warning: string = "";

  constructor(
    public position: i32,
    /** A method's name, or the adapter's. */
    public subject: string,
    public signature: Signature | null = null,
    public rule: Value | null = null,
  ) {}

  get id(): string {
    const rule = this.rule;
    return rule ? `sequences/${this.subject}/${rule.field("id").toString()}` : `sequences/${this.subject}`;
  }

  warn(message: string): void {
    if (this.warning.length == 0) this.warning = message;
  }

  transfer(archive: Archive): void {
    this.exercised = archive.integer(this.exercised);
    const isEventful = this.broken + this.brokenByVectors + this.warning.length > 0 || this.isAdapterReported;
    this.exercisedByVectors = archive.integer(this.exercisedByVectors);
    if (!archive.flag(isEventful)) return;
    this.broken = archive.integer(this.broken);
    this.brokenByVectors = archive.integer(this.brokenByVectors);
    this.isReported = archive.flag(this.isReported);
    this.isAdapterReported = archive.flag(this.isAdapterReported);
    this.warning = archive.string(this.warning);
  }
}

export class Cases {
  /** The rules' in their order, and then the others. */
  all: Case[] = [];
  reset: Case;
  advance: Case;

  constructor(private profile: Profile) {
    const all: Case[] = [];
    const rules = profile.rules.entries;
    for (let i = 0; i < rules.count; i++) {
      const signature = profile.signatureOf(profile.methods.get(rules.at(i).field("method")))!;
      all.push(new Case(i, signature.name.toString(), signature, rules.at(i)));
    }
    const signatures = profile.signatures;
    for (let i = 0; i < signatures.length; i++)
      all.push(new Case(all.length, signatures[i].name.toString(), signatures[i]));
    this.reset = new Case(all.length, "contract.reset");
    this.advance = new Case(all.length + 1, "contract.advance");
    this.all = all.concat([this.reset, this.advance]);
  }

  ofRule(rule: Value): Case {
    return this.all[rule.position];
  }

  ofMethod(signature: Signature): Case {
    return this.all[this.profile.rules.entries.count + signature.method!.position];
  }

  transfer(archive: Archive): void {
    for (let i = 0; i < this.all.length; i++) this.all[i].transfer(archive);
  }

  /** Gives a result to each case that has none yet. `excuse` says why sequences were cut short, if they were. */
  conclude(contract: Contract, results: Results, excuse: string): void {
    for (let i = 0; i < this.all.length; i++) {
      const each = this.all[i];
      const signature = each.signature;
      if (each.isReported || (signature && signature.isForbidden)) continue;
      const unavailable = signature ? contract.whyUnavailable(signature) : null;
      const reason = unavailable ? unavailable.toString() : excuse.length > 0 ? excuse : each.warning;
      let record: JsonWriter;
      if (each.broken > 0) {
        record = results.fail(
          each.id,
          `It broke in ${counted(each.broken, "step")}, along with a case that tells the story`,
        );
      } else if (each.exercised > 0) record = results.pass(each.id).key("exercised").integer(each.exercised);
      else record = results.skip(each.id, reason.length > 0 ? reason : "No sequence exercised this");
      if (each.warning.length > 0 && each.exercised > 0)
        record.key("warnings").beginList().string(each.warning).endList();
    }
  }

  writeRules(out: JsonWriter): void {
    out.key("rules").beginList();
    for (let i = 0; i < this.profile.rules.entries.count; i++) {
      const each = this.all[i];
      out.beginObject().key("id").text(each.rule!.field("id"));
      out.key("exercised").integer(each.exercised + each.exercisedByVectors);
      out
        .key("broken")
        .integer(each.broken + each.brokenByVectors)
        .endObject();
    }
    out.endList();
  }
}

/** A check that did not hold or could not be made, and the case that takes the blame. */
export class Breach {
  /** What the adapter printed before it failed. */
  log: string = "";

  constructor(
    public blamed: Case,
    public check: string,
    public message: string,
    public isError: bool = false,
  ) {}

  static ofAdapter(blamed: Case, message: string): Breach {
    return new Breach(blamed, "adapter", message, true);
  }

  get isAdapters(): bool {
    return this.check == "adapter";
  }

  get isReported(): bool {
    return this.isAdapters ? this.blamed.isAdapterReported : this.blamed.isReported;
  }

  /** Shrinking keeps to one kind of failure, or it could end in the story of another fault. */
  isLike(other: Breach): bool {
    return this.blamed == other.blamed && this.isError == other.isError && groupOf(this.check) == groupOf(other.check);
  }

  transfer(archive: Archive, cases: Cases): void {
    this.blamed = cases.all[archive.integer(this.blamed.position)];
    this.check = archive.string(this.check);
    this.message = archive.string(this.message);
    this.isError = archive.flag(this.isError);
    this.log = archive.string(this.log);
  }
}

function groupOf(check: string): string {
  const slash = check.indexOf("/");
  return slash < 0 ? check : check.substring(0, slash);
}
