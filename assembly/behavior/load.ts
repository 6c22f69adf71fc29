// A profile and its vectors, made ready for judging or driving.
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { hashOf } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { ANYTHING, reportMissing } from "../shape";
import { Findings } from "./findings";
import { VECTOR } from "./format/vector";
import { linkProfile, linkVector } from "./link";
import { Names } from "./names";
import { Profile, readFile } from "./profile";
import { grantSteps, renewSteps } from "./steps";
import { fitToProfile, isVectorPath } from "./vector-files";

const FINGERPRINT_BASE = 31;

/** The kept profile, or the one in `files`; null after refusing the call. */
export function profileOf(call: Call, methodName: string): Profile | null {
  const kept = call.kept;
  const files = call.params.given("files");
  const findings = new Findings();
  renewSteps();
  if (!files) {
    if (kept instanceof Profile) {
      grantSteps(changetype<Profile>(kept).size);
      return changetype<Profile>(kept);
    }
    reportMissing(findings, call.params, Text.of("files"));
    call.refuseWith(`The parameters of ${methodName} are wrong`, findings);
    return null;
  }
  const profile = new Profile(files);
  profile.readAll(findings);
  if (profile.isWhole) linkProfile(profile, findings);
  findings.reportExhaustion();
  renewSteps();
  grantSteps(profile.size);
  profile.fingerprint = fingerprintOf(files);
  return isUsable(call, "The profile cannot be used", findings) ? profile : null;
}

function fingerprintOf(value: Value): i32 {
  let hash = hashOf(value, 0);
  for (let i = 0; i < value.count; i++)
    hash = hash * FINGERPRINT_BASE + (hashOf(value.at(i).key!, 0) ^ fingerprintOf(value.at(i)));
  return hash;
}

/** Refuses the call if there are errors. */
export function isUsable(call: Call, refusal: string, findings: Findings): bool {
  if (!findings.isOk) call.refuseWith(refusal, findings);
  return findings.isOk;
}

/** Tries the files that are named after the id first. If one of those is broken, that is what is reported. */
export function findVector(profile: Profile, id: Value, findings: Findings): Value | null {
  const known = new Names("vector");
  const scratch = new Findings();
  let broken: Value | null = null;
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < profile.files.count; i++) {
      const file = profile.files.at(i);
      const path = file.key!;
      if (!isVectorPath(path)) continue;
      const name = path.afterLast(Byte.Slash);
      if (name.slice(0, name.indexOf(Byte.Dot)).equals(id) != (round == 0)) continue;
      const root = readFile(file, ANYTHING, scratch);
      const ownId = root ? root.get("id") : null;
      if (!root || !ownId || ownId.kind != Kind.String) {
        if (round == 0) broken = file;
      } else if (!ownId.equals(id)) known.add(ownId, root, scratch);
      else {
        if (!VECTOR.check(root, findings)) return null;
        fitToProfile(root, profile);
        linkVector(root, profile, findings);
        return root;
      }
    }
  }
  if (broken) readFile(broken, VECTOR, findings);
  else known.reportUnknown(id, findings);
  return null;
}
