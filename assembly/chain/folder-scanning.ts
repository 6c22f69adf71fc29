// What a pipeline needs besides, if a watched folder is to run it.
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { fieldsOf } from "./binding";
import { ChainCode } from "./codes";
import { meantName } from "./resemblance";
import { Step } from "./step";

export class FolderScanning {
  private constructor(
    private facts: Value,
    private root: Value,
    private diagnostics: Diagnostics,
  ) {}

  /** Null unless the file's name or fields say that it is for a watched folder. */
  static of(facts: Value, root: Value, diagnostics: Diagnostics): FolderScanning | null {
    const signs = fieldsOf(facts.given("signs"));
    const suffix = facts.given("suffix");
    const file = root.source!.file;
    let isScanned = file != null && suffix != null && file.toLowerCase().toString().endsWith(suffix!.toString());
    for (let i = 0; i < signs.length; i++) if (root.find(signs[i])) isScanned = true;
    return isScanned ? new FolderScanning(facts, root, diagnostics) : null;
  }

  checkFields(): void {
    const needs = this.facts.given("needs");
    const distinctBy = this.facts.given("distinctBy");
    for (let i = 0; needs && i < needs.count; i++) this.demand(needs.at(i));
    for (let i = 0; distinctBy && i < distinctBy.count; i++) this.demandDistinct(distinctBy.at(i));
  }

  /** `usual` is a member with the field's name, and the value to propose. */
  private demand(usual: Value): void {
    const root = this.root;
    const name = usual.key!;
    const member = root.find(name);
    if (member && member.kind != Kind.Null && !member.isCollection) return;
    const message = `A watched folder needs text in ${quote(name)}. Without it, the steps run and nothing is written`;
    const diagnostic = this.diagnostics.error(ChainCode.FOLDER_SCANNING, message).reason("missing");
    diagnostic
      .atKey(member ? member : root.at(0))
      .pathOf(root, name)
      .withText("field", name);
    const repair = Repair.unsafe(`Set ${quote(name)} to ${quote(usual)}`);
    const misspelt: Value | null = member ? null : this.misspelling(name);
    if (misspelt)
      diagnostic.repair(Repair.unsafe(`Rename ${quote(misspelt.key!)} to ${quote(name)}`).rename(misspelt, name));
    else diagnostic.repair(member ? repair.replace(member, usual.share()) : repair.add(root, name, usual.share()));
  }

  private misspelling(name: Text): Value | null {
    for (let i = 0; i < this.root.count; i++) if (meantName(this.root.at(i).key!, [name])) return this.root.at(i);
    return null;
  }

  private demandDistinct(placeholder: Value): void {
    const name = placeholder.key!;
    const member = this.root.find(name);
    if (!member || member.kind != Kind.String || member.toString().includes(placeholder.toString())) return;
    const message = `${quote(name)} lacks ${quote(placeholder)}, so a watched folder's outputs overwrite each other`;
    const diagnostic = this.diagnostics.warn(ChainCode.FOLDER_SCANNING, message).reason("overwrites");
    const meant = Value.ofString(`${placeholder.toString()}${member.length > 0 ? "-" : ""}${member.toString()}`);
    diagnostic
      .at(member)
      .withText("field", name)
      .repair(Repair.unsafe(`Write ${quote(meant)}`).replace(member, meant));
  }

  checkFirstStep(step: Step, diagnostics: Diagnostics): void {
    const scanned = step.facts ? step.facts!.fact("scanned") : null;
    if (!scanned || scanned.isTrue) return;
    const message = `A watched folder picks up no file for ${quote(step.name)}. It can only be a later step there`;
    step.own(diagnostics.error(ChainCode.FOLDER_SCANNING, message)).reason("first-step");
  }
}
