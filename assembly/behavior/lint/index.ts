// behavior.lint.
import { Severity } from "../../base/diagnostic";
import { Value } from "../../base/value";
import { Call } from "../../call/call";
import { params, withRules } from "../../call/method";
import { Shape, TEXT } from "../../shape";
import { Findings } from "../findings";
import { ASSERTIONS_FILE } from "../format/formulas";
import { linkProfile, linkVector } from "../link";
import { isAmong } from "../locate";
import { bundleFileNames, FILES_OF_PROFILE, Profile, readFile } from "../profile";
import { Scope } from "../scope";
import { renewSteps } from "../steps";
import { isVectorPath } from "../vector-files";
import { checkCoverage, checkRuleCoverage } from "./coverage";
import { checkFolder, Layout } from "./layout";
import { checkManifest, checkSoundness } from "./soundness";
import { VectorCheck } from "./vectors";

export const LINT_PARAMS: Shape = withRules(params()).required("files", FILES_OF_PROFILE).optional("folder", TEXT);

export function lint(call: Call): void {
  const files = call.params.field("files");
  const findings = new Findings();
  findings.partialFault = Severity.Error;
  call.govern(findings);
  renewSteps();
  const profile = new Profile(files);
  const lone = loneFileOf(files);
  const root = lone ? profile.readLone(lone, findings) : null;
  if (!lone) lintBundle(profile, call.params.given("folder"), findings);
  else if (root) lintLone(root, findings);
  checkSoundness(profile, findings);
  checkRuleCoverage(profile, findings);
  const scope = new Scope(profile.isWhole ? profile : null, [], findings);
  if (!profile.isWhole) scope.check(profile.rules.entries);
  const assertions = files.get("assertions.yaml");
  const asserted = assertions && assertions != lone ? readFile(assertions, ASSERTIONS_FILE, findings) : null;
  if (asserted) scope.check(asserted);
  findings.reportExhaustion();
  call.writeVerdict(findings);
}

/** A file is taken for the start of a bundle if it has the name or the place of one's, but for the rules. */
function loneFileOf(files: Value): Value | null {
  const names = bundleFileNames();
  const rules = files.get("behavior.yaml");
  for (let i = 0; i < files.count; i++) {
    const file = files.at(i);
    if (file != rules && (isAmong(file.key!, names) || isVectorPath(file.key!))) return null;
  }
  if (rules) return rules;
  return files.count == 1 && !files.at(0).key!.endsWith("/") ? files.at(0) : files.get("assertions.yaml");
}

function lintLone(root: Value, findings: Findings): void {
  if (root.get("includes")) checkManifest(root, findings);
  else if (root.get("fixtures")) linkVector(root, null, findings);
  else if (root.get("assertions")) new Scope(null, [], findings).check(root);
}

function lintBundle(profile: Profile, folder: Value | null, findings: Findings): void {
  const layout = new Layout(profile.files, findings);
  const errorCount = findings.errorCount;
  profile.readAll(findings);
  if (profile.isWhole) linkProfile(profile, findings);
  const isLinked = findings.errorCount == errorCount;
  if (profile.isWhole) checkCoverage(profile, findings);
  const manifest = profile.manifest;
  if (manifest) {
    checkManifest(manifest, findings);
    layout.checkListing(manifest);
    if (folder) checkFolder(folder, manifest.field("profile"), findings);
  }
  new VectorCheck(profile, isLinked, findings).run(layout);
}
