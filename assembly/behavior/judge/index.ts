// behavior.judge, and the profile that hosts keep for it.
import { Byte } from "../../base/byte";
import { Diagnostics } from "../../base/diagnostics";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Call, ErrorCode, Refusal } from "../../call/call";
import { params } from "../../call/method";
import { openData } from "../../document/data";
import { demandOneInput, withDocumentFields } from "../../document/document";
import { JsonWriter } from "../../json/writer";
import { ANYTHING, OBJECT, reportMissing, Shape, TEXT, TEXTS } from "../../shape";
import { BehaviorCode } from "../codes";
import { Recording } from "../evaluate/recording";
import { argumentCount } from "../evaluate/state";
import { Findings } from "../findings";
import { OBSERVATION, PARTIAL_OBSERVATION } from "../format/observation";
import { isYamlName } from "../format/patterns";
import { VECTOR } from "../format/vector";
import { linkProfile, linkVector } from "../link";
import { Names, setOf } from "../names";
import { FILES, Profile, readFile } from "../profile";
import { grantSteps, hasSteps, renewSteps, sizeOf, TOO_MUCH_WORK } from "../steps";
import { checkExpectations } from "./expectations";
import { checkRules, selectRules } from "./rules";
import { findMethod, Status, Trial, wordOf } from "./trial";

const WRONG_PARAMS = "The parameters of behavior.judge are wrong";

export const PROFILE_PARAMS: Shape = params().required("files", FILES);

export const JUDGE_PARAMS: Shape = withDocumentFields(params())
  .optional("files", FILES)
  .optional("observation", ANYTHING)
  .optional("vector", TEXT)
  .optional("ignore", TEXTS)
  .rule((given: Value, diagnostics: Diagnostics): void => {
    if (given.given("text") || given.given("base64")) demandOneInput(given, "observation", diagnostics);
    else if (!given.given("observation")) reportMissing(diagnostics, given, Text.of("observation"));
  });

export function keepProfile(call: Call): void {
  call.kept = loadProfile(call);
}

function loadProfile(call: Call): Profile | null {
  const findings = new Findings();
  const files = call.params.given("files");
  if (!files) {
    reportMissing(findings, call.params, Text.of("files"));
    call.refuseWith(WRONG_PARAMS, findings);
    return null;
  }
  const profile = new Profile(files);
  renewSteps();
  profile.readAll(findings);
  if (profile.isWhole) linkProfile(profile, findings);
  findings.reportExhaustion();
  return isUsable(call, "The profile cannot be used", findings) ? profile : null;
}

function isUsable(call: Call, refusal: string, findings: Findings): bool {
  if (!findings.isOk) call.refuseWith(refusal, findings);
  return findings.isOk;
}

export function judge(call: Call): void {
  const kept = call.kept;
  const profile =
    kept instanceof Profile && !call.params.given("files") ? changetype<Profile>(kept) : loadProfile(call);
  if (!profile) return;
  renewSteps();
  grantSteps(profile.size);
  const findings = new Findings();
  const ignore = call.params.given("ignore");
  profile.rules.referAll(ignore, findings);
  if (!isUsable(call, WRONG_PARAMS, findings)) return;
  const vectorId = call.params.given("vector");
  const vector = vectorId ? loadVector(profile, vectorId, findings) : null;
  if (!isUsable(call, "The vector cannot be used", findings)) return;
  const observation = readObservation(call.params, profile, vector, findings);
  if (!isUsable(call, "The observation is malformed", findings)) return;

  const document = call.params.given("text");
  grantSteps(document ? document.length : sizeOf(observation!));
  const trial = new Trial(profile, new Recording(observation!, vector, profile));
  if (ignore) trial.ignored = setOf(ignore);
  selectRules(trial);
  checkRules(trial);
  if (vector) checkExpectations(trial, vector);
  if (hasSteps()) writeResult(call.out, trial);
  else call.refusal = new Refusal(ErrorCode.LIMIT_EXCEEDED, TOO_MUCH_WORK);
}

/** Tries the files that are named after the id first. If one of those is broken, that is what is reported. */
function loadVector(profile: Profile, id: Value, findings: Findings): Value | null {
  const known = new Names("vector");
  const scratch = new Findings();
  let broken: Value | null = null;
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < profile.files.count; i++) {
      const file = profile.files.at(i);
      const path = file.key!;
      if (!isYamlName(path) || !(path.startsWith("vectors/") || path.startsWith("shared/"))) continue;
      const name = path.afterLast(Byte.Slash);
      if (name.slice(0, name.indexOf(Byte.Dot)).equals(id) != (round == 0)) continue;
      const root = readFile(file, ANYTHING, scratch);
      const ownId = root ? root.get("id") : null;
      if (!root || !ownId || ownId.kind != Kind.String) {
        if (round == 0) broken = file;
      } else if (!ownId.equals(id)) known.add(ownId, root, scratch);
      else {
        if (VECTOR.check(root, findings)) linkVector(root, profile, findings);
        return root;
      }
    }
  }
  if (broken) readFile(broken, VECTOR, findings);
  else known.reportUnknown(id, findings);
  return null;
}

function readObservation(given: Value, profile: Profile, vector: Value | null, findings: Findings): Value | null {
  const plain = given.given("observation");
  const observation = plain ? plain : openData(given, findings);
  if (!observation || !(vector ? PARTIAL_OBSERVATION : OBSERVATION).check(observation, findings)) return null;
  checkState(observation.given("before"), profile, findings);
  checkState(observation.field("after"), profile, findings);
  const method = observation.given("method");
  if (vector && method && findMethod(profile, method) != profile.methods.find(vector.field("method"))) {
    const message = `This is a call of ${quote(method)}, but the vector is one of ${quote(vector.field("method"))}`;
    findings
      .errorAt(method, BehaviorCode.CONTRADICTION, message)
      .reason("other-method")
      .withText("method", method)
      .withText("expected", vector.field("method"));
  }
  return observation;
}

function checkState(state: Value | null, profile: Profile, findings: Findings): void {
  if (state)
    for (let i = 0; i < state.count; i++) checkKeyed(state.at(i), argumentCount(profile, state.at(i).key!), findings);
}

/** A read's answers must be keyed by each of its arguments in turn. */
function checkKeyed(answers: Value, depth: i32, findings: Findings): void {
  if (depth <= 0 || !OBJECT.check(answers, findings)) return;
  for (let i = 0; i < answers.count; i++) checkKeyed(answers.at(i), depth - 1, findings);
}

function writeResult(out: JsonWriter, trial: Trial): void {
  const isIdle = trial.overall.status < Status.Error && trial.applying.length == 0;
  out.key("verdict").word(isIdle ? wordOf(Status.Unexercised) : wordFor(trial.overall.status));
  if (isIdle) out.key("message").string(whyIdle(trial));
  out.key("rules").beginList();
  const rules = trial.profile.rules.entries;
  for (let i = 0; i < rules.count; i++) {
    const id = rules.at(i).field("id");
    if (trial.ignored.has(id)) continue;
    out
      .beginObject()
      .key("id")
      .text(id)
      .key("status")
      .word(wordFor(trial.statusOf(rules.at(i))))
      .endObject();
  }
  out.endList().key("checks").beginList();
  for (let i = 0; i < trial.checks.length; i++) {
    const check = trial.checks[i];
    const claim = check.claim;
    out.beginObject().key("id").word(check.id).key("status").word(wordOf(check.status));
    out.key("message").string(check.message);
    if (check.rule) out.key("rule").text(check.rule!.field("id"));
    if (claim && check.status != Status.Pass)
      out.key("expected").string(claim.expected).key("observed").string(claim.observed);
    out.endObject();
  }
  out.endList();
  if (trial.omitted > 0) out.key("omitted").integer(trial.omitted);
}

/** For a rule or a call, which a warning does not spoil. */
function wordFor(status: Status): string {
  return wordOf(status == Status.Warn ? Status.Pass : status);
}

function whyIdle(trial: Trial): string {
  const profile = trial.profile;
  const call = trial.call;
  const failure = call.failure;
  if (!findMethod(profile, call.method)) return lacks("method", call.method, profile.methodNames);
  if (failure && !profile.failures.find(failure)) return lacks("failure", failure, profile.failures);
  const outcome = call.isSuccess ? "success" : failure ? `refusal with ${failure.toString()}` : "refusal";
  return `No rule of ${quote(call.method)} applies to this ${outcome}`;
}

function lacks(noun: string, name: Text, names: Names): string {
  const meant = names.closest(name);
  return meant
    ? `The profile has no ${noun} ${quote(name)}. Did you mean ${meant ? quote(meant) : ""}?`
    : `The profile has no ${noun} ${quote(name)}`;
}
