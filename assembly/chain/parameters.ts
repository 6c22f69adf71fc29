// Judges which parameters a step has and lacks.
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { isRespelling } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt, listed, quote } from "../base/wording";
import { fieldsOf, hasItem } from "./binding";
import { Cargo, passwordOf } from "./cargo";
import { ParameterType } from "./catalog-shape";
import { ChainCode } from "./codes";
import { EditorExport } from "./editor-export";
import { Facts, isSupplied, predicateOf, wholeNameOf } from "./facts";
import { isMarker } from "./files";
import { includes } from "./model";
import { normalize } from "./normalize";
import { Parameter, UNTYPED } from "./parameter";
import { meantName, wordsOf } from "./resemblance";
import { dateCatalog, Step } from "./step";
import { itemsOf, ValueJudge } from "./value-fault";
import { FILE_ADVICE, ValueCheck } from "./values";

const ALLOWED_MAX = 100; // A thousand findings may each repeat the list.

export class ParameterCheck {
  private facts: Facts;
  private given: Value | null;
  private known: Parameter[];
  private exported: EditorExport | null = null;
  /** The parameters that a repair would give the step by renaming another. */
  private renamed: Text[] = [];

  constructor(
    private step: Step,
    /** The step's `fileParameters`, if its kind of pipeline can send them. */
    private files: Value | null,
    private diagnostics: Diagnostics,
  ) {
    this.facts = step.facts!;
    this.given = step.parameters;
    this.known = step.facts!.parameters;
  }

  run(): void {
    const given = this.given;
    const files = this.files;
    const strangers: Value[] = [];
    for (let i = 0; given && i < given.count; i++) if (this.isStranger(given.at(i).key!)) strangers.push(given.at(i));
    if (strangers.length > 0) this.exported = EditorExport.of(this.facts, given!, strangers);
    for (let i = 0; given && i < given.count; i++) {
      const member = given.at(i);
      const parameter = this.parameterOf(member.key!);
      if (parameter) new ValueCheck(this.step, member, parameter, this.diagnostics).run();
      else if (this.isStranger(member.key!)) this.reportUnknown(member);
    }
    for (let i = 0; files && i < files.count; i++) {
      const name = files.at(i).key!;
      if (!this.facts.parameter(name) && !isMarker(this.facts.server.catalog, name)) this.reportUnknown(files.at(i));
    }
    for (let i = 0; i < this.known.length; i++) if (this.lacks(this.known[i])) this.reportMissing(this.known[i]);
    this.checkOneOf();
  }

  /** Null for a name whose value is not judged. */
  private parameterOf(name: Text): Parameter | null {
    if (isMarker(this.facts.server.catalog, name)) return null;
    const named = this.facts.parameter(name);
    return named || this.isPartOfKnown(name) ? named : this.facts.otherParameter(name);
  }

  private isStranger(name: Text): bool {
    return !this.parameterOf(name) && !isMarker(this.facts.server.catalog, name) && !this.isPartOfKnown(name);
  }

  private isPartOfKnown(name: Text): bool {
    const whole = this.facts.parameter(wholeNameOf(name));
    return whole != null && (whole.isList || whole.type == ParameterType.Object || whole.type == UNTYPED);
  }

  private reportUnknown(member: Value): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const name = member.key!;
    const exported = this.exported;
    if (exported && exported.owns(member)) {
      this.reportEditorName(member, exported);
      return;
    }
    const idle = this.facts.server.fact("idleParameters");
    const names: Text[] = [];
    for (let i = 0; i < this.known.length; i++) if (!hasItem(idle, this.known[i].name)) names.push(this.known[i].name);
    const near = meantName(name, names);
    const meant = near ? near : this.lackingOneCalled(name);
    const cure = meant || names.length == 0 ? "" : `. It has ${listed(names, "and")}`;
    const message = `${quote(this.step.name)} has no parameter ${quote(name)}, so the server would ignore it${cure}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.UNKNOWN_PARAMETER, "not-in-catalog", name, message);
    if (!meant && names.length > 0) diagnostic.withTexts("allowed", names.slice(0, ALLOWED_MAX));
    diagnostic.atKey(member).suggest(meant).repair(this.cureOf(member, meant));
    dateCatalog(diagnostic, this.facts.server.catalog);
  }

  /** `format` stands for `imageFormat` in a step that needs that, and lacks it. */
  private lackingOneCalled(name: Text): Text | null {
    const word = name.toLowerCase();
    let found: Text | null = null;
    for (let i = 0; i < this.known.length; i++) {
      if (!this.lacks(this.known[i]) || !includes(wordsOf(this.known[i].name), word)) continue;
      if (found) return null;
      found = this.known[i].name;
    }
    return found;
  }

  private cureOf(member: Value, meant: Text | null): Repair {
    const name = member.key!;
    if (!meant || member.parent!.find(meant)) return Repair.unsafe(`Remove ${quote(name)}`).remove(member);
    this.renamed.push(meant);
    const suits =
      member.parent != this.given ||
      new ValueJudge(this.facts, this.facts.parameter(meant)!, this.given).passes(member);
    return new Repair(`Rename it to ${quote(meant)}`, isRespelling(name, meant) && suits).rename(member, meant);
  }

  private reportEditorName(member: Value, exported: EditorExport): void {
    const name = member.key!;
    const names = exported.serverNamesOf(name);
    const cure = names.length > 0 ? `. The server takes ${listed(names, "and")}` : "";
    const message = `${quote(name)} is the editor's own setting, which ${quote(this.step.name)} would ignore${cure}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.UNKNOWN_PARAMETER, "editor-name", name, message);
    diagnostic.atKey(member).withTexts("serverNames", names).repair(exported.repair);
    if (exported.isRenamed(member)) diagnostic.suggestion = names[0];
  }

  private lacks(parameter: Parameter): bool {
    const name = parameter.name;
    const given = this.given;
    if (!this.facts.isNeeded(parameter, given) && !this.facts.isRequired(parameter)) return false;
    if (isSupplied(this.files, name)) return false;
    // Text in an upload's place is either ignored, or has a finding of its own.
    if (parameter.flag("ignoresText")) return true;
    const value = given ? parameter.received(given.find(name)) : null;
    if (value && parameter.flag("mayBeEmpty")) return false;
    return !isSupplied(given, name) || (value != null && parameter.binding.sendsText && value.trim().length == 0);
  }

  private reportMissing(parameter: Parameter): void {
    const name = parameter.name;
    const isNeeded = this.facts.isNeeded(parameter, this.given);
    const severity = isNeeded ? Severity.Error : Severity.Warn;
    if (this.diagnostics.omit(severity)) return;
    const isFile = parameter.type == ParameterType.File;
    const choices = parameter.choices;
    const cure = isFile ? `: ${FILE_ADVICE}` : choices ? `: ${listed(itemsOf(choices))}` : "";
    const unapplied = !isFile && parameter.said("default") ? ". The server does not apply the described default" : "";
    const reason = !isNeeded ? "described" : isFile ? "upload" : "needed";
    const diagnostic = this.missing(severity, reason, name, `the parameter ${quote(name)}${cure}${unapplied}`);
    if (choices) diagnostic.withValue("allowed", choices);
    const exported = this.exported;
    if (exported && exported.gives(name)) diagnostic.repair(exported.repair);
    else if (!isFile && !includes(this.renamed, name)) diagnostic.repair(this.supplying(parameter));
  }

  private supplying(parameter: Parameter): Repair | null {
    const offer = parameter.offer;
    if (!offer || !new ValueJudge(this.facts, parameter, this.given).passes(offer)) return null;
    const title = `Set ${quote(parameter.name)} to ${excerpt(offer.isCollection ? normalize(offer) : offer)}`;
    return this.step.setting(Repair.unsafe(title), [parameter.name], offer.share());
  }

  private checkOneOf(): void {
    const names = fieldsOf(this.facts.fact("needsOneOf"));
    for (let i = 0; i < names.length; i++) if (isSupplied(this.given, names[i])) return;
    if (names.length == 0 || this.diagnostics.omit(Severity.Error)) return;
    this.missing(Severity.Error, "needed", names[0], `one of the parameters ${listed(changetype<Text[]>(names))}`);
  }

  /** Judges a step that unlocks the file by the password that locked it. */
  checkPassword(cargo: Cargo): void {
    const name = this.facts.fact("unlocks");
    const lock = cargo.lock;
    if (!name || !lock) return;
    const password = passwordOf(this.facts, name, this.given);
    const keys = lock.keys;
    if ((keys ? includes(keys, password) : password.length > 0) || this.diagnostics.omit(Severity.Error)) return;
    const repair = keys ? this.supplyingKey(name, keys[0], lock.stepIndex) : null;
    if (password.length == 0) {
      const what = `the parameter ${quote(name)}, since the file is locked`;
      this.missing(Severity.Error, "password", name, what).repair(repair);
      return;
    }
    const message = `${quote(name)} of ${quote(this.step.name)} is not a password that step ${lock.stepIndex + 1} has set`;
    this.report(Severity.Error, ChainCode.BAD_PARAMETER, "password", name, message)
      .at(this.given!.find(name)!)
      .repair(repair);
  }

  private supplyingKey(name: Text, key: Text, stepIndex: i32): Repair {
    const repair = Repair.unsafe(`Use the password of step ${stepIndex + 1}`);
    repair.holdsSecret = true;
    return this.step.setting(repair, [name], Value.ofText(key));
  }

  /** `previous` is the operation of the step before. */
  checkCaveats(previous: Text | null): void {
    const novelty = this.facts.novelty;
    if (novelty && !this.diagnostics.omit(Severity.Info)) {
      const message = `${quote(this.step.name)} ${novelty}`;
      this.step.own(this.diagnostics.report(Severity.Info, ChainCode.MAY_FAIL, message)).reason("version");
    }
    const caveats = this.facts.caveats(this.given, previous);
    for (let i = 0; i < caveats.length; i++) {
      const predicate = predicateOf(caveats[i]);
      if (predicate) this.reportCaveat(predicate, caveats[i].given("without"));
    }
  }

  private reportCaveat(predicate: Value, without: Text | null): void {
    const kind = predicate.key!;
    const severity = kind.is("setup") ? Severity.Info : Severity.Warn;
    if (this.diagnostics.omit(severity)) return;
    const subject = without ? `Without ${quote(without)}, ${quote(this.step.name)}` : quote(this.step.name);
    const code = kind.is("idle") ? ChainCode.NO_EFFECT : ChainCode.MAY_FAIL;
    const diagnostic = this.step.own(this.diagnostics.report(severity, code, `${subject} ${excerpt(predicate)}`));
    if (code == ChainCode.MAY_FAIL) diagnostic.reason(kind.is("setup") ? "setup" : "content");
    if (!without) return;
    const parameter = this.facts.parameter(without);
    diagnostic.withText("parameter", without);
    if (parameter && parameter.fact("offer")) diagnostic.repair(this.supplying(parameter));
  }

  private missing(severity: Severity, reason: string, name: Text, what: string): Diagnostic {
    const holder = Value.create(Kind.Object); // Stands for "parameters", which the step may lack as well.
    holder.key = Value.ofString("parameters");
    holder.parent = this.step.data;
    const message = `${quote(this.step.name)} needs ${what}`;
    return this.report(severity, ChainCode.MISSING_PARAMETER, reason, name, message).pathOf(holder, name);
  }

  private report(severity: Severity, code: string, reason: string, name: Text, message: string): Diagnostic {
    return this.step
      .own(this.diagnostics.report(severity, code, message))
      .withText("parameter", name)
      .reason(reason);
  }
}
