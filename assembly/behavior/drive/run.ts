// One run of a contract: its interface, the vectors, and then the sequences, each failure of which is shrunk at once.

import { Random } from "../../base/random";
import { hashOf } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { JsonWriter } from "../../json/writer";
import { Findings } from "../findings";
import { Profile } from "../profile";
import { Archive } from "./archive";
import { Breach, Cases } from "./cases";
import { Contract } from "./contract";
import { Generator, whyNotDrawn } from "./generator";
import { Judgement } from "./judgement";
import { Awaiting, Playback } from "./playback";
import { AdapterMethod } from "./protocol";
import { Results } from "./results";
import { Scenario } from "./scenario";
import { REPLAYS_MAX, REPLAYS_OF_CRASH_MAX, Shrinking } from "./shrink";
import { actorsFor, drawStart, Wealth } from "./starts";
import { reportFailure } from "./story";
import { Theme } from "./theme";
import { openVector, Staging } from "./vectors";

const INTERFACE_ID = "interface/contract.describe"; // In place of a result for each method.
const STEPS_MIN = 10;
const STEPS_MAX = 40;
const CLOSING_STEPS_MAX = 24;
const FAULTS_IN_A_ROW_MAX = 8;
const HANGS_MAX = 4;

export enum Stage {
  Interface,
  Vectors,
  Sequences,
  Over,
}

export class Run {
  stage: Stage = Stage.Interface;
  seed: Value = Value.create(Kind.Null);
  sequenceCount: i32 = 0;
  vectorCount: i32 = 0;
  /** How many vectors and sequences are over. */
  doneCount: i32 = 0;
  requestId: i32 = 1;
  /** Calls that a rule or a vector spoke of, and those that none did. Shrinking does not count. */
  judgedCount: i32 = 0;
  uncoveredCount: i32 = 0;
  /** Calls in which a check warned. */
  warningCount: i32 = 0;
  /** Why the run ended early, if it did. */
  problem: string = "";
  cases: Cases;
  results: Results = new Results();
  private contract: Contract;
  private playback: Playback;
  private shrinking: Shrinking | null = null;
  /** The place in `files` of the vector under way. */
  private vectorFile: i32 = -1;
  private wealth: Wealth = Wealth.Any;
  private mayAdvance: bool = true;
  /** Why sequences cannot be played, if the adapter has said so. */
  private excuse: string = "";
  private faultsInARow: i32 = 0;
  private hangCount: i32 = 0;
  private vectorOfTurn: Value | null = null;

  constructor(public profile: Profile) {
    const cases = new Cases(profile);
    const contract = new Contract(profile);
    this.cases = cases;
    this.contract = contract;
    this.playback = new Playback(contract, cases);
  }

  transfer(archive: Archive): void {
    this.stage = archive.integer(this.stage);
    this.seed = archive.value(this.seed);
    this.sequenceCount = archive.integer(this.sequenceCount);
    this.vectorCount = archive.integer(this.vectorCount);
    this.doneCount = archive.integer(this.doneCount);
    this.requestId = archive.integer(this.requestId);
    this.judgedCount = archive.integer(this.judgedCount);
    this.uncoveredCount = archive.integer(this.uncoveredCount);
    this.warningCount = archive.integer(this.warningCount);
    this.vectorFile = archive.integer(this.vectorFile);
    this.wealth = archive.integer(this.wealth);
    this.mayAdvance = archive.flag(this.mayAdvance);
    this.faultsInARow = archive.integer(this.faultsInARow);
    this.hangCount = archive.integer(this.hangCount);
    this.cases.transfer(archive);
    this.contract.transfer(archive);
    this.playback.transfer(archive);
    if (!archive.flag(this.shrinking != null)) return;
    if (!this.shrinking)
      this.shrinking = new Shrinking(new Playback(this.contract, this.cases), new Breach(this.cases.reset, "", ""), 0);
    this.shrinking!.transfer(archive, this.cases);
  }

  get isShrinking(): bool {
    return this.shrinking != null;
  }

  /** The adapter's method whose answer is awaited. */
  get method(): string {
    return this.stage == Stage.Interface ? AdapterMethod.DESCRIBE : this.playback.method;
  }

  get readCount(): i32 {
    return this.method == AdapterMethod.READ ? this.playback.reads.length : 0;
  }

  writeRequest(out: JsonWriter): void {
    out.beginObject().key("id").integer(this.requestId).key("method").word(this.method).key("params");
    if (this.stage == Stage.Interface) out.beginObject().endObject();
    else this.playback.writeParams(out);
    out.endObject();
  }

  /** The vector under way; null in another stage. */
  private get vector(): Value | null {
    if (this.stage == Stage.Vectors && !this.vectorOfTurn) this.vectorOfTurn = this.openVector(new Findings());
    return this.stage == Stage.Vectors ? this.vectorOfTurn : null;
  }

  private openVector(misfits: Findings): Value | null {
    return openVector(this.profile.files.at(this.vectorFile), this.profile, new Findings(), misfits);
  }

  takeResult(result: Value): void {
    this.faultsInARow = 0;
    if (this.stage == Stage.Interface) {
      this.contract.checkInterface(result.field("methods"), this.results);
      this.beginVectors();
      return;
    }
    const judgement = this.playback.take(result, this.vector);
    if (!judgement) return;
    if (!this.shrinking) this.count(judgement);
    if (judgement.breaches.length > 0 || !this.beginNextStep()) this.endScenario(judgement.breaches);
  }

  takeSkip(reason: string): void {
    const message = `The adapter skipped ${this.method}: ${reason}`;
    this.faultsInARow = 0;
    if (this.stage == Stage.Interface) {
      this.results.skip(INTERFACE_ID, message);
      this.contract.assumeInterface();
      this.beginVectors();
    } else if (this.stage == Stage.Vectors) {
      this.results.skip(this.vector!.field("id").toString(), message);
      this.doneCount++;
      this.beginVector();
    } else if (this.shrinking) this.endScenario([]);
    else this.doWithout(message);
  }

  /** Begins the sequence again, without what the adapter cannot do. */
  private doWithout(message: string): void {
    const playback = this.playback;
    const signature = playback.signature;
    playback.ownCase.warn(message);
    if (playback.awaiting != Awaiting.Action || (playback.position < 0 && this.wealth == Wealth.None))
      this.excuse = message;
    else if (signature) this.contract.giveUp(signature, message);
    else if (playback.position >= 0) this.mayAdvance = false;
    else this.wealth = this.wealth == Wealth.Any ? Wealth.Small : Wealth.None;
    this.beginSequence();
  }

  /** The adapter crashed, hung, or answered what cannot be used. */
  takeFault(message: string, log: string, isHang: bool): void {
    if (++this.faultsInARow >= FAULTS_IN_A_ROW_MAX)
      this.problem = `The adapter failed ${FAULTS_IN_A_ROW_MAX} times in a row, so the run was given up`;
    if (isHang && ++this.hangCount >= HANGS_MAX)
      this.problem = `The adapter hung ${HANGS_MAX} times, so the run was given up`;
    if (this.stage == Stage.Interface) {
      const record = this.results.error(INTERFACE_ID, message);
      if (log.length > 0) record.key("log").string(log);
      this.contract.assumeInterface();
      this.beginVectors();
      return;
    }
    const breach = Breach.ofAdapter(this.playback.ownCase, message);
    breach.log = log;
    this.endScenario([breach], isHang ? 0 : REPLAYS_OF_CRASH_MAX);
  }

  private count(judgement: Judgement): void {
    const isVector = this.stage == Stage.Vectors;
    if (judgement.isCovered || judgement.breaches.some((breach: Breach): bool => !breach.isError)) this.judgedCount++;
    else if (judgement.own.signature && judgement.breaches.length == 0) this.uncoveredCount++;
    if (judgement.warning.length > 0) {
      this.warningCount++;
      judgement.own.warn(judgement.warning);
    }
    for (let i = 0; i < judgement.exercised.length; i++) {
      const each = judgement.exercised[i];
      const isBroken = judgement.blames(each);
      if (isVector) each.exercisedByVectors++;
      else each.exercised++;
      if (isBroken && isVector) each.brokenByVectors++;
      else if (isBroken) each.broken++;
    }
  }

  /** False if the scenario has no further step. */
  private beginNextStep(): bool {
    const playback = this.playback;
    if (!playback.hasNextStep) {
      const step = this.stage == Stage.Sequences && !this.shrinking ? this.drawStep() : null;
      if (!step) return false;
      playback.scenario.steps.push(step);
    }
    playback.beginNextStep(this.vector);
    return true;
  }

  /** The one under way, from 0. */
  private get sequence(): i32 {
    return this.doneCount - this.vectorCount;
  }

  /** Chance is drawn afresh for each step, so that the state need not carry it. 0 is for the sequence as a whole. */
  private randomFor(step: i32): Random {
    return new Random((u64(hashOf(this.seed, 0)) << 34) ^ (u64(this.sequence) << 8) ^ u64(step));
  }

  private drawStep(): Value | null {
    const count = this.playback.scenario.steps.count;
    const random = this.randomFor(0);
    const theme = new Theme(this.playback.actors, this.sequence, random);
    const length = STEPS_MIN + random.below(STEPS_MAX - STEPS_MIN + 1);
    const generator = new Generator(this.contract, this.playback, theme, this.randomFor(count + 1));
    if (count < length) return generator.drawStep(this.mayAdvance);
    return this.mayAdvance && count < length + CLOSING_STEPS_MAX ? generator.drawClosingStep() : null;
  }

  private endScenario(breaches: Breach[], replays: i32 = REPLAYS_MAX): void {
    const played = this.playback;
    if (breaches.length > 0) played.cutShort();
    if (this.stage == Stage.Vectors) {
      const id = this.vector!.field("id").toString();
      if (breaches.length == 0) this.results.pass(id);
      else reportFailure(this.results, id, played, breaches[0], null);
      this.doneCount++;
      this.beginVector();
      return;
    }
    if (this.shrinking) this.shrinking!.consider(played, breaches);
    else {
      const news = breaches.filter((breach: Breach): bool => !breach.isReported);
      if (news.length > 0) this.shrinking = new Shrinking(played, news[0], replays);
    }
    const simpler = this.shrinking && this.problem.length == 0 ? this.shrinking!.nextScenario(this.contract) : null;
    if (simpler) this.play(simpler);
    else {
      this.endShrinking();
      this.doneCount++;
      this.beginSequence();
    }
  }

  private endShrinking(): void {
    const shrinking = this.shrinking;
    if (!shrinking) return;
    const breach = shrinking.breach;
    const blamed = breach.blamed;
    reportFailure(
      this.results,
      breach.isAdapters ? `adapter/${blamed.subject}` : blamed.id,
      shrinking.best,
      breach,
      this.seed,
    );
    if (breach.isAdapters) blamed.isAdapterReported = true;
    else blamed.isReported = true;
    this.shrinking = null;
  }

  private play(scenario: Scenario): void {
    this.playback = new Playback(this.contract, this.cases);
    this.playback.scenario = scenario;
  }

  private beginVectors(): void {
    this.stage = Stage.Vectors;
    this.beginVector();
  }

  private beginVector(): void {
    while (this.problem.length == 0 && ++this.vectorFile < this.profile.files.count) {
      const misfits = new Findings();
      const vector = this.openVector(misfits);
      if (!vector) continue;
      if (this.tryToStage(vector, misfits)) return;
      this.doneCount++;
    }
    this.stage = Stage.Sequences;
    this.beginSequence();
  }

  /** False, with its result given, if the vector cannot be played. */
  private tryToStage(vector: Value, misfits: Findings): bool {
    const id = vector.field("id").toString();
    const signature = this.profile.signatureOf(this.profile.methods.get(vector.field("method")))!;
    const unavailable = this.contract.whyUnavailable(signature);
    const staging = misfits.isOk && !unavailable ? new Staging(vector, this.profile) : null;
    if (!misfits.isOk) this.results.skip(id, `It does not fit this profile: ${misfits.shown()[0].message}`);
    else if (unavailable && signature.isRequired) this.results.fail(id, unavailable.toString());
    else if (unavailable) this.results.skip(id, unavailable.toString());
    else if (!staging!.scenario) this.results.error(id, staging!.fault);
    else this.play(staging!.scenario!);
    return staging != null && staging.scenario != null;
  }

  private beginSequence(): void {
    const isCutShort = this.problem.length + this.excuse.length > 0;
    if (isCutShort || this.doneCount >= this.vectorCount + this.sequenceCount) this.finish();
    else {
      const theme = new Theme(actorsFor(this.profile), this.sequence, this.randomFor(0));
      const random = this.randomFor(STEPS_MAX + CLOSING_STEPS_MAX + 1);
      this.play(new Scenario(drawStart(this.contract, this.wealth, theme, random)));
    }
  }

  finish(): void {
    this.endShrinking();
    this.stage = Stage.Over;
    if (this.sequenceCount == 0) return;
    const signatures = this.profile.signatures;
    for (let i = 0; i < signatures.length; i++) {
      const reason = whyNotDrawn(signatures[i]);
      if (reason.length > 0) this.contract.giveUp(signatures[i], reason);
    }
    this.cases.conclude(this.contract, this.results, this.problem.length > 0 ? this.problem : this.excuse);
  }
}
