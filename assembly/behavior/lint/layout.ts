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
import { isMajorMinor, isYamlName } from "../format/patterns";
import { Names, setOf } from "../names";

const OWN = "vectors/";
const SHARED = "shared/";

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
      if (file.key!.startsWith(OWN)) this.addOwn(file, file.key!.slice(OWN.length));
      else if (file.key!.startsWith(SHARED)) this.addShared(file, file.key!.slice(SHARED.length));
    }
    for (let i = 0; i < this.operations.length; i++) {
      const name = this.operations[i];
      const path = Text.between(name.address - OWN.length, name.limit);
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
      if (meant && !listedNames.has(meant)) diagnostic.suggest(meant);
    }
    for (let i = 0; i < this.operations.length; i++) {
      if (listedNames.has(this.operations[i])) continue;
      const message = `The folder ${quote(this.operations[i])} in vectors/ is not listed, so its vectors are never run. Add it here`;
      findings
        .errorAt(listed, BehaviorCode.BUNDLE_LAYOUT, message)
        .reason("unlisted-folder")
        .withText("id", this.operations[i]);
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

/** The shared set that a member of `Layout.shared` is in. */
export function sharedSetOf(file: Value): Text {
  return file.key!.slice(SHARED.length, file.key!.indexOf(Byte.Slash, SHARED.length));
}

/**
 * A released bundle lies in `profiles/ID/MAJOR.MINOR`. An example's folder is named after its id, or is in
 * `examples`; and a path that shows no sign of being a release is a working copy.
 */
export function checkFolder(path: Text, identity: Value, findings: Findings): void {
  const id = identity.field("id");
  const version = identity.field("version");
  const parts = lastParts(path);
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
  if (isMajorMinor(name)) diagnostic.suggest(name);
}

/** The name of a folder, its parent's and its grandparent's; empty where the path is too short. */
function lastParts(path: Text): Text[] {
  const parts: Text[] = [];
  let end = path.length;
  while (parts.length < 3) {
    while (end > 0 && isSeparator(path.byte(end - 1))) end--;
    let start = end;
    while (start > 0 && !isSeparator(path.byte(start - 1))) start--;
    parts.push(path.slice(start, end));
    end = start;
  }
  return parts;
}

function isSeparator(byte: i32): bool {
  return byte == Byte.Slash || byte == Byte.Backslash;
}
