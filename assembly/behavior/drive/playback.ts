import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { JsonWriter } from "../../json/writer";
import { Claim } from "../evaluate/claims";
import { State, showRead } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { Signature } from "../profile";
import { fitsType, nameOfType } from "../types";
import { Archive } from "./archive";
import { Case, Cases } from "./cases";
import { checkAdvance, checkStart, tryCall } from "./checks";
import { Contract } from "./contract";
import { Judgement } from "./judgement";
import { AdapterMethod, outcomeIn } from "./protocol";
import { Mentions, pathOf, standingReads } from "./reads";
import { encoded, itemsOf, ledgerOf, putAt, Scenario } from "./scenario";
import { World } from "./world";

/** Answers are kept under a key for each argument, and the state must not nest too deeply. */
const READ_ARGUMENTS_MAX = 32;

export enum Awaiting {
  /** The step is over, and the next has not begun. */
  Nothing,
  /** The reads that the coming call's rules mention, and the state still lacks. */
  ReadsBefore,
  /** The reset, the call or the advance itself. */
  Action,
  ReadsAfter,
}

export class Playback {
  scenario: Scenario = new Scenario(Value.create(Kind.Object));
  /** The step under way; -1 for the reset. */
  position: i32 = -1;
  awaiting: Awaiting = Awaiting.Action;
  world: World;
  /** For each step that was taken, how it ended, in the words of a story. */
  outcomes: Value = Value.create(Kind.List);
  /** Starting states that could stand in for the first step, and for all but the last. */
  afterFirst: Value | null = null;
  beforeLast: Value | null = null;
  /** Beyond the standing ones. */
  private furtherReads: Value = Value.create(Kind.List);
  private callResult: Value | null = null;
  private readsOfTurn: Value[][] | null = null;

  constructor(
    private contract: Contract,
    private cases: Cases,
  ) {
    this.world = new World(contract.profile);
  }

  transfer(archive: Archive): void {
    this.scenario.start = archive.value(this.scenario.start);
    this.scenario.steps = archive.value(this.scenario.steps);
    this.position = archive.integer(this.position);
    this.awaiting = archive.integer(this.awaiting);
    this.world.transfer(archive);
    this.outcomes = archive.value(this.outcomes);
    this.afterFirst = archive.optional(this.afterFirst);
    this.beforeLast = archive.optional(this.beforeLast);
    this.furtherReads = archive.value(this.furtherReads);
    this.callResult = archive.optional(this.callResult);
  }

  get actors(): Value {
    return this.scenario.start.field("actors");
  }

  get hasNextStep(): bool {
    return this.position + 1 < this.scenario.steps.count;
  }

  private get step(): Value {
    return this.scenario.steps.at(this.position);
  }

  /** Null unless the step is a call. */
  get signature(): Signature | null {
    const method = this.position >= 0 ? this.step.get("method") : null;
    return method ? this.contract.signatureNamed(method) : null;
  }

  /** The case of the step under way, whatever its rules. */
  get ownCase(): Case {
    const signature = this.signature;
    return signature ? this.cases.ofMethod(signature) : this.position < 0 ? this.cases.reset : this.cases.advance;
  }

  /** The adapter's method whose answer is awaited. */
  get method(): string {
    if (this.awaiting != Awaiting.Action) return AdapterMethod.READ;
    return this.signature ? AdapterMethod.CALL : this.position < 0 ? AdapterMethod.RESET : AdapterMethod.ADVANCE;
  }

  get reads(): Value[][] {
    if (this.readsOfTurn) return this.readsOfTurn!;
    const reads = standingReads(this.contract, this.actors);
    for (let i = 0; i < this.furtherReads.count; i++) reads.push(itemsOf(this.furtherReads.at(i)));
    this.readsOfTurn = reads;
    return reads;
  }

  writeParams(out: JsonWriter): void {
    const signature = this.signature;
    if (this.awaiting != Awaiting.Action) {
      const reads = this.reads;
      out.beginObject().key("reads").beginList();
      for (let i = 0; i < reads.length; i++) {
        writeInvocation(out, this.contract.signatureNamed(reads[i][0]), reads[i].slice(1)).endObject();
      }
      out.endList().endObject();
    } else if (signature) {
      writeInvocation(out, signature, itemsOf(this.step.field("inputs")));
      out.key("signers").value(this.step.field("signers")).endObject();
    } else if (this.position < 0) out.value(this.scenario.start);
    else out.beginObject().key("ledgers").value(this.step.field("advance")).endObject();
  }

  /** `vector` is the one that the scenario was made from, if it was. */
  beginNextStep(vector: Value | null): void {
    this.position++;
    if (this.position == 1) this.afterFirst = this.world.asStart(this.actors);
    this.prepareStep(vector);
  }

  private prepareStep(vector: Value | null): void {
    const signature = this.signature;
    const count = this.furtherReads.count;
    if (signature) this.addMentionedReads(signature, vector);
    this.awaiting = this.furtherReads.count > count ? Awaiting.ReadsBefore : Awaiting.Action;
  }

  private addMentionedReads(signature: Signature, vector: Value | null): void {
    const mentions = new Mentions(this.world.foresee(this.step)).addRules(signature.rules).addVector(vector);
    mentions.addAll(signature.invariants).addAll(this.contract.profile.commonInvariants);
    if (signature.isReadonly) mentions.reads.push([signature.name].concat(itemsOf(this.step.field("inputs"))));
    const state = this.world.state;
    const added = new State(Value.create(Kind.Object), "before", this.contract.profile);
    for (let i = 0; i < mentions.reads.length; i++) {
      const read = mentions.reads[i];
      if (state.find(pathOf(read)) || added.find(pathOf(read)) || !this.canRead(read)) continue;
      const list = Value.create(Kind.List);
      for (let j = 0; j < read.length; j++) list.push(read[j].share());
      this.furtherReads.push(list);
      this.readsOfTurn = null;
      putAt(added.root, pathOf(read), Value.create(Kind.Null));
    }
  }

  private canRead(read: Value[]): bool {
    const hasKeys = read.every((part: Value): bool => !part.isCollection && part.kind != Kind.Null);
    return hasKeys && read.length <= READ_ARGUMENTS_MAX && this.contract.readNamed(read[0], read.length - 1) != null;
  }

  /** Takes the checked result that was awaited. Null until the step is over. */
  take(result: Value, vector: Value | null): Judgement | null {
    if (this.awaiting == Awaiting.Action) {
      this.noteAction(result);
      this.awaiting = Awaiting.ReadsAfter;
      return this.reads.length > 0 ? null : this.judge(Value.create(Kind.List), vector);
    }
    if (this.awaiting == Awaiting.ReadsAfter) return this.judge(result.field("values"), vector);
    this.world.answers = this.answersOf(result.field("values"));
    this.prepareStep(vector); // What was read may be the argument of another read.
    return null;
  }

  private noteAction(result: Value): void {
    if (this.signature) {
      this.callResult = outcomeIn(result, this.contract.profile.failures);
      this.outcomes.push(Value.ofString(wordEnding(result)));
    } else if (this.position < 0) this.world.begin(this.scenario.start);
    else {
      this.world.ledger += ledgerOf(this.step.field("advance"));
      this.outcomes.push(Value.ofString(`to ${this.world.ledger}`));
    }
  }

  private answersOf(values: Value): Value {
    const reads = this.reads;
    const answers = Value.create(Kind.Object);
    for (let i = 0; i < reads.length; i++) putAt(answers, pathOf(reads[i]), values.at(i).share());
    return answers;
  }

  private judge(values: Value, vector: Value | null): Judgement {
    const world = this.world;
    const signature = this.signature;
    const answers = this.answersOf(values);
    const after = new State(answers, "after", this.contract.profile);
    const judgement = new Judgement(this.ownCase).add("reads/type", this.checkTypes(values));
    this.awaiting = Awaiting.Nothing;
    if (judgement.breaches.length > 0) return judgement;
    if (signature)
      judgement.addTrial(
        tryCall(this.contract.profile, world.record(this.step, this.callResult!, answers, vector)),
        this.cases,
      );
    else if (this.position < 0) judgement.add("reset", checkStart(this.scenario.start, after));
    else judgement.add("advance", checkAdvance(world, after));
    if (judgement.breaches.length > 0) return judgement;
    if (signature && this.callResult!.field("outcome").is("success"))
      world.noteSuccess(signature, this.step.field("inputs"));
    world.answers = answers;
    this.callResult = null;
    return judgement;
  }

  private checkTypes(values: Value): Claim | null {
    const reads = this.reads;
    for (let i = 0; i < reads.length; i++) {
      const type = this.contract.signatureNamed(reads[i][0]).returns;
      if (fitsType(values.at(i), type)) continue;
      return new Claim(
        showRead(pathOf(reads[i])),
        `be of the type ${nameOfType(type)}`,
        `is ${Term.of(values.at(i)).toString()}`,
      );
    }
    return null;
  }

  /** Drops the steps that were not reached. The world is still that before the step which broke. */
  cutShort(): void {
    const steps = Value.create(Kind.List);
    for (let i = 0; i <= this.position; i++) steps.push(this.scenario.steps.at(i).share());
    this.scenario = new Scenario(this.scenario.start, steps);
    this.beforeLast = this.signature ? this.world.asStart(this.actors) : null;
  }
}

/** Leaves the object open. */
function writeInvocation(out: JsonWriter, signature: Signature, values: Value[]): JsonWriter {
  out.beginObject().key("name").text(signature.name).key("args").beginList();
  for (let i = 0; i < values.length; i++) {
    const type = signature.args.entries.at(i).field("type");
    out.beginObject().key("type").string(nameOfType(type)).key("value").value(encoded(values[i], type)).endObject();
  }
  return out.endList();
}

/** The adapter's reason is told even if the profile has no such failure. */
function wordEnding(result: Value): string {
  const reason = result.given("failure");
  if (result.field("outcome").is("success")) return "succeeds";
  return reason ? `is refused (${excerpt(reason)})` : "is refused";
}
