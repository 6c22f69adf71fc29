// behavior.lint.
import { Value } from "../../base/value";
import { Call } from "../../call/call";
import { params, withRules } from "../../call/method";
import { Shape, TEXT } from "../../shape";
import { Findings } from "../findings";
import { ASSERTIONS_FILE } from "../format/formulas";
import { linkProfile } from "../link";
import { FILES, hasBundleFile, Profile, readFile } from "../profile";
import { Scope } from "../scope";
import { renewSteps } from "../steps";
import { checkFolder, Layout } from "./layout";
import { checkManifest, checkRulesAlone, checkSoundness } from "./soundness";
import { VectorCheck } from "./vectors";

export const LINT_PARAMS: Shape = withRules(params()).required("files", FILES).optional("folder", TEXT);

export function lint(call: Call): void {
  const files = call.params.field("files");
  const findings = new Findings();
  call.govern(findings);
  const profile = new Profile(files);
  const layout = new Layout(files, findings);
  const assertions = files.get("assertions.yaml");
  const hasRules = files.get("behavior.yaml") != null;
  renewSteps();
  if (hasBundleFile(files) || layout.own.length + layout.shared.length > 0 || !(hasRules || assertions)) {
    lintBundle(profile, layout, call.params.given("folder"), findings);
  } else if (hasRules) profile.readRules(findings);
  checkRulesAlone(profile, findings);
  const scope = new Scope(profile.isWhole && profile.manifest ? profile : null, [], findings);
  if (!profile.isWhole) scope.check(profile.rules.entries);
  const asserted = assertions ? readFile(assertions, ASSERTIONS_FILE, findings) : null;
  if (asserted) scope.check(asserted);
  findings.reportExhaustion();
  call.writeVerdict(findings);
}

function lintBundle(profile: Profile, layout: Layout, folder: Value | null, findings: Findings): void {
  const errorCount = findings.errorCount;
  profile.readAll(findings);
  if (profile.isWhole) linkProfile(profile, findings);
  const isLinked = findings.errorCount == errorCount;
  if (profile.isWhole) checkSoundness(profile, findings);
  const manifest = profile.manifest;
  if (manifest) {
    checkManifest(manifest, findings);
    layout.checkListing(manifest);
    if (folder) checkFolder(folder, manifest.field("profile"), findings);
  }
  new VectorCheck(profile, isLinked, findings).run(layout);
}
