import { Diagnostics } from "../../base/diagnostics";
import { Text } from "../../base/text";
import { Value } from "../../base/value";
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
import { findVector, isUsable, profileOf } from "../load";
import { Names, setOf } from "../names";
import { FILES_OF_PROFILE, Profile } from "../profile";
import { grantSteps, hasSteps, sizeOf, TOO_MUCH_WORK } from "../steps";
import { checkExpectations } from "./expectations";
import { selectRules } from "./outcome";
import { checkRules } from "./rules";
import { findMethod, Status, Trial, wordOf } from "./trial";

const JUDGE = "behavior.judge";

export const PROFILE_PARAMS: Shape = params()
  .required("files", FILES_OF_PROFILE)
  .optional("vector", TEXT)
  .optional("ignore", TEXTS);

export const JUDGE_PARAMS: Shape = withDocumentFields(params())
  .optional("files", FILES_OF_PROFILE)
  .optional("observation", ANYTHING)
  .optional("vector", TEXT)
  .optional("ignore", TEXTS)
  .rule((given: Value, diagnostics: Diagnostics): void => {
    if (given.given("text") || given.given("base64")) demandOneInput(given, "observation", diagnostics);
    else if (!given.given("observation")) reportMissing(diagnostics, given, Text.of("observation"));
  });

export function keepProfile(call: Call): void {
  const profile = profileOf(call, JUDGE);
  const choices = profile ? readChoices(call, profile) : null;
  if (!profile || !choices) return;
  profile.keptVector = choices.vector;
  profile.keptIgnore = choices.ignore;
  call.kept = profile;
}

/** The vector to judge by, and the ids of the rules to do without. */
class Choices {
  constructor(
    public vector: Value | null,
    public ignore: Value | null,
  ) {}
}

/** Null after refusing the call. */
function readChoices(call: Call, profile: Profile): Choices | null {
  const findings = new Findings();
  const ignore = call.params.given("ignore");
  profile.rules.referAll(ignore, findings);
  if (!isUsable(call, `The parameters of ${JUDGE} are wrong`, findings)) return null;
  const vectorId = call.params.given("vector");
  const vector = vectorId ? findVector(profile, vectorId, findings) : profile.keptVector;
  if (!isUsable(call, "The vector cannot be used", findings)) return null;
  return new Choices(vector, ignore ? ignore : profile.keptIgnore);
}

export function judge(call: Call): void {
  const profile = profileOf(call, JUDGE);
  const choices = profile ? readChoices(call, profile) : null;
  if (!profile || !choices) return;
  const vector = choices.vector;
  const findings = new Findings();
  const observation = readObservation(call.params, profile, vector, findings);
  if (!isUsable(call, "The observation is malformed", findings)) return;

  const document = call.params.given("text");
  grantSteps(document ? document.length : sizeOf(observation!));
  const trial = new Trial(profile, new Recording(observation!, vector, profile));
  if (choices.ignore) trial.ignored = setOf(choices.ignore!);
  selectRules(trial);
  checkRules(trial);
  if (vector) checkExpectations(trial, vector);
  if (hasSteps()) writeResult(call.out, trial);
  else call.refusal = new Refusal(ErrorCode.LIMIT_EXCEEDED, TOO_MUCH_WORK);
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
  const isIdle = trial.overall.status < Status.Error && trial.applying.length == 0 && !trial.call.vector;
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
