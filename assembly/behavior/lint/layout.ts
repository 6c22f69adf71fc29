// A bundle's folders, as the paths of its files show them.

import { Byte, isDigit } from "../../base/byte";
import { Code } from "../../base/codes";
import { Severity } from "../../base/diagnostic";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { BehaviorCode } from "../codes";
import { Findings } from "../findings";
import { ID } from "../format/common";
import { isMajorMinor, isYamlName } from "../format/patterns";
import { lastParts } from "../locate";
import { Names, setOf } from "../names";
import { listing, removal, respelling, rewriting } from "../repairs";
import { OWN_FOLDER, SHARED_FOLDER } from "../vector-files";

export class Layout {
  /** The members of `files` that are the bundle's own vectors, and those of shared sets. */
  own: Value[] = [];
  shared: Value[] = [];
  hasVectorFolder: bool = false;
  /** The folders in vectors/, and the shared sets. */
  private operations: Value[] = [];
  private operationNames: Names = new Names("folder");
  private sets: Names = new Names("shared set", "shared-set");
  private hasSets: bool = false;
  private filledOperations: TextMap<Value> = new TextMap<Value>();

  constructor(
    files: Value,
    private findings: Findings,
  ) {
    for (let i = 0; i < files.count; i++) {
      const file = files.at(i);
      if (file.key!.startsWith(OWN_FOLDER)) this.addOwn(file, file.key!.slice(OWN_FOLDER.length));
      else if (file.key!.startsWith(SHARED_FOLDER)) this.addShared(file, file.key!.slice(SHARED_FOLDER.length));
    }
    for (let i = 0; i < this.operations.length; i++) {
      const name = this.operations[i];
      const path = Text.between(name.address - OWN_FOLDER.length, name.limit);
      if (!this.filledOperations.has(name))
        findings.misplaced(Severity.Warn, "empty-folder", path, "This folder is empty. Add a vector");
    }
  }

  private addOwn(file: Value, rest: Text): void {
    const findings = this.findings;
    const path = file.key!;
    const slash = rest.indexOf(Byte.Slash);
    this.hasVectorFolder = true;
    if (slash < 0) {
      if (isYamlName(rest))
        findings.misplaced(
          Severity.Error,
          "loose-vector",
          path,
          "This vector is never run. Move it into the folder of its operation",
        );
      else if (rest.length > 0)
        findings.misplaced(Severity.Warn, "stray", path, "Only folders belong in vectors/. Move this out");
      return;
    }
    const operation = Value.ofText(rest.slice(0, slash));
    if (declareOnce(this.operationNames, operation, findings)) this.operations.push(operation);
    const name = rest.slice(slash + 1);
    if (name.length == 0) return;
    this.filledOperations.set(operation, file);
    if (isYamlName(name) && name.indexOf(Byte.Slash) < 0) this.own.push(file);
    else
      findings.misplaced(
        Severity.Error,
        "stray",
        path,
        "Only YAML files belong in the folder of an operation. Move this out",
      );
  }

  private addShared(file: Value, rest: Text): void {
    const slash = rest.indexOf(Byte.Slash);
    if (slash >= 0) {
      this.hasSets = true;
      declareOnce(this.sets, Value.ofText(rest.slice(0, slash)), this.findings);
      if (isYamlName(rest)) this.shared.push(file);
    } else if (isYamlName(rest)) {
      this.findings.misplaced(
        Severity.Warn,
        "loose-vector",
        file.key!,
        "This vector is never run. Move it into the folder of its set",
      );
    }
  }

  /** Holds the folders against what profile.yaml lists. */
  checkListing(manifest: Value): void {
    const findings = this.findings;
    const listed = manifest.field("includes").field("vectors");
    const listedNames = setOf(listed);
    if (!this.hasVectorFolder) {
      findings
        .errorAt(
          listed,
          BehaviorCode.BUNDLE_LAYOUT,
          "The bundle has no folder vectors/. Add it, with a folder for each operation",
        )
        .reason("no-vectors");
    }
    for (let i = 0; i < listed.count; i++) {
      if (this.operationNames.find(listed.at(i))) continue;
      const message = `There is no folder ${quote(listed.at(i))} in vectors/. Add it, or remove it from this list`;
      const diagnostic = findings
        .errorAt(listed.at(i), Code.UNKNOWN_REFERENCE, message)
        .reason("vector-folder")
        .withText("id", listed.at(i));
      const meant = this.operationNames.closest(listed.at(i));
      if (meant && !listedNames.has(meant)) diagnostic.suggest(meant).repair(respelling(listed.at(i), meant));
      else if (this.hasVectorFolder) diagnostic.repair(removal(listed.at(i)));
    }
    for (let i = 0; i < this.operations.length; i++) {
      if (listedNames.has(this.operations[i])) continue;
      const message = `The folder ${quote(this.operations[i])} in vectors/ is not listed, so its vectors are never run. Add it here`;
      findings
        .errorAt(listed, BehaviorCode.BUNDLE_LAYOUT, message)
        .reason("unlisted-folder")
        .withText("id", this.operations[i])
        .repair(ID.check(this.operations[i], new Findings()) ? listing(listed, this.operations[i]) : null);
    }
    if (!this.hasSets) return;
    // The id of any other profile is known only by its set.
    declareOnce(this.sets, Value.ofString("common"), findings);
    declareOnce(this.sets, manifest.field("profile").field("id"), findings);
    this.sets.referAll(manifest.field("includes").field("shared_vectors"), findings);
  }
}

function declareOnce(names: Names, name: Value, findings: Findings): bool {
  const isNew = !names.find(name);
  if (isNew) names.add(name, name, findings);
  return isNew;
}

/**
 * A released bundle lies in `profiles/ID/MAJOR.MINOR`. An example's folder is named after its id, or is in
 * `examples`; and a path that shows no sign of being a release is a working copy.
 */
export function checkFolder(path: Text, identity: Value, findings: Findings): void {
  const id = identity.field("id");
  const version = identity.field("version");
  const parts = lastParts(path, 3);
  const name = parts[0];
  const isVersioned = name.length > 1 && isDigit(name.byte(i32(name.startsWith("v")))) && name.indexOf(Byte.Dot) > 0;
  const isRelease = parts[1].length == 0 || parts[1].equals(id) || parts[2].is("profiles") || isVersioned;
  if (!isRelease || name.equals(id) || parts[1].is("examples") || (name.equals(version) && isMajorMinor(name))) return;
  const message = `The folder ${quote(name)} must be named MAJOR.MINOR after the profile's version, which is ${quote(version)}`;
  const diagnostic = findings
    .errorAt(version, BehaviorCode.BUNDLE_LAYOUT, message)
    .reason("folder-name")
    .withText("folder", name)
    .withText("version", version);
  if (isMajorMinor(name)) diagnostic.suggest(name).repair(rewriting(version, Value.ofText(name)));
}
