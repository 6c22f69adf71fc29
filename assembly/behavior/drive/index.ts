// behavior.drive: one turn of a run. It takes the adapter's last answer, and gives the next request.
import { Text } from "../../base/text";
import { isContinuation } from "../../base/utf8";
import { Kind, Value } from "../../base/value";
import { Call, ErrorCode, Refusal } from "../../call/call";
import { FAULT, isHang, wordFault } from "../../call/fault";
import { params } from "../../call/method";
import { answerIn, Reply, readAnswer, readLine } from "../../call/reply";
import { JsonWriter } from "../../json/writer";
import { BOOLEAN, either, integer, OBJECT, Shape, TEXT } from "../../shape";
import { Term } from "../evaluate/term";
import { Findings } from "../findings";
import { smallInteger } from "../format/common";
import { isMajorMinor } from "../format/patterns";
import { isUsable, profileOf } from "../load";
import { FILES_OF_PROFILE } from "../profile";
import { grantSteps, hasSteps, sizeOf, TOO_MUCH_WORK } from "../steps";
import { Archive } from "./archive";
import { flawOf } from "./protocol";
import { Run, Stage } from "./run";
import { surveyVectors } from "./vectors";

const SEED_USUAL = 1;
const SEQUENCES_USUAL = 200;
const SEQUENCES_MAX = 1_000_000;
const WORDS_BYTES_MAX = 2000; // Of what an adapter says or prints, which the run's state may have to carry.

export const DRIVE_PARAMS: Shape = params()
  .optional("files", FILES_OF_PROFILE)
  .optional("seed", integer().atLeast(0))
  .optional("sequences", integer().atLeast(0).atMost(SEQUENCES_MAX))
  .optional("state", TEXT)
  .optional("reply", either(TEXT, OBJECT))
  .optional("fault", FAULT)
  .optional("log", TEXT)
  .optional("stop", BOOLEAN);

export function drive(call: Call): void {
  const profile = profileOf(call, "behavior.drive");
  if (!profile) return;
  const run = new Run(profile);
  const state = call.params.given("state");
  if (!(state ? resume(run, state, call) : begin(run, call))) return;
  writeTurn(call.out, run);
  if (!hasSteps()) call.refusal = new Refusal(ErrorCode.LIMIT_EXCEEDED, TOO_MUCH_WORK);
}

function begin(run: Run, call: Call): bool {
  const seed = call.params.given("seed");
  const sequences = call.params.given("sequences");
  const findings = new Findings();
  run.seed = seed ? Term.of(seed).value : Value.ofInteger(SEED_USUAL);
  run.sequenceCount = sequences ? smallInteger(sequences) : SEQUENCES_USUAL;
  run.vectorCount = surveyVectors(run.profile, findings, run.results);
  return isUsable(call, "A vector cannot be used", findings);
}

/** False if the turn is over: the call was refused, or the line was no reply. */
function resume(run: Run, state: Text, call: Call): bool {
  const given = call.params;
  const archive = Archive.open(state, run.profile.fingerprint);
  const answer = given.given("reply");
  const fault = given.given("fault");
  if (!archive) call.refuse('The "state" is not one that behavior.drive gave for this profile');
  else if (!answer && !fault && !given.flag("stop")) call.refuse('With a "state", give "reply", "fault" or "stop"');
  if (!archive || call.refusal) return false;
  grantSteps(state.length + (answer ? sizeOf(answer) : 0));
  run.transfer(archive);
  const log = given.given("log");
  const printed = log ? lastWords(log) : "";
  if (given.flag("stop")) {
    run.problem = "The run was stopped before its end";
    run.finish();
  } else if (fault) run.takeFault(firstWords(wordFault(fault)), printed, isHang(fault));
  else {
    const reply = answer!.kind == Kind.String ? readLine(answer!, Value.ofInteger(run.requestId)) : readAnswer(answer!);
    if (!reply.body && reply.flaw == null) {
      writeNoReply(call.out, reply);
      return false;
    }
    const flaw = reply.flaw;
    if (flaw != null) {
      call.out.key("malformed").boolean(true);
      run.takeFault(flaw, printed, false);
    } else takeAnswer(run, reply.body!, printed);
  }
  run.requestId++;
  return true;
}

function writeNoReply(out: JsonWriter, reply: Reply): void {
  out.key("records").beginList().endList();
  out.key("noReply").beginObject().key("stray").boolean(reply.isStray).key("doubt").string(reply.doubt).endObject();
}

function takeAnswer(run: Run, body: Value, printed: string): void {
  const skip = answerIn(body, "skip");
  const error = answerIn(body, "error");
  if (skip) run.takeSkip(wordsOf(skip));
  else if (error) run.takeFault(`The adapter answered ${run.method} with an error: ${wordsOf(error)}`, printed, false);
  else {
    const flaw = flawOf(run.method, body.field("result"), run.readCount);
    if (flaw.length > 0) run.takeFault(flaw, printed, false);
    else run.takeResult(body.field("result"));
  }
}

function wordsOf(answer: Value): string {
  const message = answer.given("message");
  const words = message ? message : answer;
  return firstWords(words.kind == Kind.String ? words : new JsonWriter().value(words).bytes.toText());
}

function firstWords(text: Text): string {
  let end = min(text.length, WORDS_BYTES_MAX);
  while (end < text.length && isContinuation(text.byte(end))) end--;
  return text.slice(0, end).toString();
}

/** A crash leaves its cause at the end. */
function lastWords(text: Text): string {
  let start = max(text.length - WORDS_BYTES_MAX, 0);
  while (start < text.length && isContinuation(text.byte(start))) start++;
  return text.slice(start).toString();
}

function writeTurn(out: JsonWriter, run: Run): void {
  out.key("records").texts(run.results.close());
  if (run.stage == Stage.Over) {
    writeEnding(out.key("ending"), run);
    return;
  }
  const request = new JsonWriter();
  const archive = new Archive();
  run.writeRequest(request);
  run.transfer(archive);
  out.key("next").beginObject().key("request").text(request.bytes.toText());
  out.key("state").text(archive.seal(run.profile.fingerprint));
  out
    .key("done")
    .integer(run.doneCount)
    .key("total")
    .integer(run.vectorCount + run.sequenceCount);
  out.key("shrinking").boolean(run.isShrinking).endObject();
}

function writeEnding(out: JsonWriter, run: Run): void {
  out.beginObject().key("judged").integer(run.judgedCount).key("uncovered").integer(run.uncoveredCount);
  out
    .key("warnings")
    .integer(run.warningCount)
    .key("complete")
    .boolean(run.problem.length == 0);
  run.cases.writeRules(out);
  out.key("ticket").text(ticketFor(run)).endObject();
}

/** What conform.report takes in place of a plan's ticket. */
function ticketFor(run: Run): Text {
  const manifest = run.profile.manifest!;
  const identity = manifest.field("profile");
  const version = identity.field("version").toString();
  const out = new JsonWriter().beginObject();
  // A report's versions have three parts and two.
  out.key("suite_version").string(isMajorMinor(identity.field("version")) ? `${version}.0` : version);
  out.key("schema_version").text(manifest.field("estamora_spec_version"));
  out.key("suites").beginList().beginObject().key("name").text(identity.field("id")).key("format").word("estamora");
  out.key("version").string(version).key("seed").value(run.seed).key("sequences").integer(run.sequenceCount);
  run.cases.writeRules(out);
  out.endObject().endList();
  if (run.sequenceCount == 0) out.key("leftOut").beginList().word("sequences/").word("adapter/").endList();
  out.key("problems").beginList();
  if (run.problem.length > 0) out.string(run.problem);
  if (run.judgedCount == 0) out.string("No call was judged");
  return out.endList().endObject().bytes.toText();
}
