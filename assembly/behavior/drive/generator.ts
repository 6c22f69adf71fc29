// The next step of a generated sequence. It looks at the contract's state, so that it can aim at each rule's edge.
import { Random } from "../../base/random";
import { Kind, Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { Truth, test } from "../evaluate/predicates";
import { Read } from "../evaluate/state";
import { itemOf } from "../names";
import { Signature } from "../profile";
import { isAddress, rangeOf } from "../types";
import { Contract } from "./contract";
import { canDraw, InputDrawer, widestReadIn } from "./inputs";
import { Playback } from "./playback";
import { Mentions, pathOf } from "./reads";
import { advanceOf, callOf, itemsOf, withItem } from "./scenario";
import { drawLifetime } from "./starts";
import { Theme } from "./theme";
import { isLedgerArgument, isPositive } from "./world";

const CANDIDATES_MAX = 12;
const RECENT_STEPS = 4;
const ARGUMENT_WEIGHT = 4; // For each of a method that changes the state. A read has 1, as every step makes it anyway.
const EXPIRING_WEIGHT = 6;
const MISS_PENALTY = 100; // Missing the rule outweighs every other wish.

/** Why no calls of a method can be made up; empty if they can. */
export function whyNotDrawn(signature: Signature): string {
  const isDrawable = itemsOf(signature.args.entries).every((argument: Value): bool => canDraw(argument.field("type")));
  return isDrawable ? "" : "No call of this method is generated, since it takes a custom type";
}

/** What a call should be like, beyond being drawn. Each is met only if a candidate happens to meet it. */
class Wishes {
  /** The rule that should be in force. */
  rule: Value | null = null;
  /** No other failure rule should be, since its refusal would hide a check that is missing. */
  isNearMiss: bool;
  wantsZero: bool;
  wantsEdge: bool;
  wantsSameActor: bool;
  /** The balances and allowances that the rule reads should not be empty. */
  wantsHoldings: bool;

  constructor(random: Random) {
    this.isNearMiss = !random.chance(5);
    this.wantsZero = random.chance(6);
    this.wantsEdge = !this.wantsZero && random.chance(2);
    this.wantsSameActor = random.chance(4);
    this.wantsHoldings = this.wantsEdge || !random.chance(3);
  }
}

export class Generator {
  constructor(
    private contract: Contract,
    private playback: Playback,
    private theme: Theme,
    private random: Random,
  ) {}

  /** Null if the contract has no method to call. */
  drawStep(mayAdvance: bool): Value | null {
    const random = this.random;
    if (!mayAdvance || !random.chance(this.theme.isHurried ? 4 : 16)) return this.drawCall();
    const ledgers = this.ledgersToEdge();
    return advanceOf(ledgers == 0 || random.chance(4) ? 1 + drawLifetime(random) : ledgers + random.below(2));
  }

  /** A sequence ends by visiting the last ledger of each allowance and the one after it. Null when none is left. */
  drawClosingStep(): Value | null {
    const ledgers = this.ledgersToEdge();
    return ledgers > 0 ? advanceOf(ledgers) : null;
  }

  /** How far it is to the nearest last ledger of an allowance, or to the one after it; 0 if none lives. */
  private ledgersToEdge(): i64 {
    const world = this.playback.world;
    const reads = world.state.reads();
    let nearest: i64 = 0;
    for (let i = 0; i < reads.length; i++) {
      const left = world.expiryOf(reads[i]) - world.ledger;
      if (left >= 0 && isPositive(reads[i].value) && (nearest == 0 || left < nearest)) nearest = max(left, 1);
    }
    return nearest;
  }

  private drawSignature(): Signature | null {
    const signatures = this.contract.profile.signatures;
    const urn: Signature[] = [];
    for (let i = 0; i < signatures.length; i++) {
      const each = signatures[i];
      if (this.contract.whyUnavailable(each) || whyNotDrawn(each).length > 0) continue;
      for (let j = each.isReadonly ? 1 : ARGUMENT_WEIGHT * max(each.args.entries.count, 1); j > 0; j--) urn.push(each);
    }
    if (urn.length == 0) return null;
    const favourite = this.theme.favourite;
    return favourite >= 0 && this.random.chance(2) ? urn[favourite % urn.length] : this.random.pick(urn);
  }

  /** A failure rule without preconditions is met by leaving a signature out. */
  private drawRule(signature: Signature): Value | null {
    const urn: Value[] = [];
    const mayFail = !this.theme.isSmooth || this.random.chance(4);
    for (let i = 0; i < signature.rules.length; i++) {
      const rule = signature.rules[i];
      if (isRefusal(rule) && !(mayFail && rule.field("preconditions").count > 0)) continue;
      // The more of the state a rule depends on, the more ways there are to get it wrong.
      const read = widestReadIn(rule);
      for (let j = read ? read.field("args").count : 0; j >= 0; j--) urn.push(rule);
    }
    // A profile may leave calls to no rule, and these are worth making too.
    return urn.length > 0 && !this.random.chance(10) ? this.random.pick(urn) : null;
  }

  private drawCall(): Value | null {
    const random = this.random;
    const playback = this.playback;
    // The same call again, with other amounts, meets whatever the first one left behind.
    const steps = playback.scenario.steps;
    const repeated = steps.count > 0 && random.chance(4) ? steps.at(steps.count - 1).get("method") : null;
    const signature = repeated ? this.contract.signatureNamed(repeated) : this.drawSignature();
    if (!signature) return null;
    const wishes = new Wishes(random);
    wishes.rule = this.drawRule(signature);
    const isMeantToFail = wishes.rule != null && isRefusal(wishes.rule!);
    const evaluator = playback.world.foresee(
      callOf(signature.name, Value.create(Kind.Object), Value.create(Kind.List)),
    );
    const drawer = new InputDrawer(signature, evaluator, this.theme, playback.world.ledger, random);
    if (wishes.rule && wishes.wantsEdge) drawer.aimAtEdgeOf(wishes.rule!);
    if (wishes.rule && wishes.wantsHoldings && !repeated && !random.chance(8))
      drawer.aimAtHoldingsOf(wishes.rule!, this.holdings(isMeantToFail && !wishes.wantsEdge));
    let best = evaluator.call.inputs!;
    let leastPenalty = i32.MAX_VALUE;
    for (let i = 0; i < CANDIDATES_MAX && leastPenalty > 0; i++) {
      drawer.draw(repeated ? steps.at(steps.count - 1).field("inputs") : this.drawModel(steps));
      const penalty = wishes.rule ? this.penaltyOf(signature, evaluator, wishes) : 0;
      if (penalty >= leastPenalty) continue;
      leastPenalty = penalty;
      best = withItem(evaluator.call.inputs!, -1, null);
    }
    const isSignedWrongly = random.chance(isMeantToFail || this.theme.isSmooth ? 16 : 3);
    return callOf(signature.name, best, this.drawSigners(signature, best, isSignedWrongly));
  }

  /** The reads above 0, and perhaps the allowances that are gone. Those at the end of their life count more. */
  private holdings(mayBeGone: bool): Read[] {
    const world = this.playback.world;
    const reads = world.state.reads();
    const urn: Read[] = [];
    for (let i = 0; i < reads.length; i++) {
      const expiry = world.expiryOf(reads[i]);
      if (!isPositive(reads[i].value) && !(mayBeGone && expiry >= 0)) continue;
      const isExpiring = expiry == world.ledger || expiry == world.ledger - 1;
      for (let j = isExpiring ? EXPIRING_WEIGHT : 1; j > 0; j--) urn.push(reads[i]);
    }
    return urn;
  }

  /** Now and then, the inputs of a recent call. */
  private drawModel(steps: Value): Value | null {
    if (steps.count == 0 || !this.random.chance(5)) return null;
    return steps.at(steps.count - 1 - this.random.below(min(steps.count, RECENT_STEPS))).get("inputs");
  }

  private penaltyOf(signature: Signature, evaluator: Evaluator, wishes: Wishes): i32 {
    const aim = wishes.rule!;
    if (!isInForce(evaluator, aim)) return MISS_PENALTY;
    let penalty = 0;
    for (let i = 0; i < signature.rules.length && wishes.isNearMiss && isRefusal(aim); i++) {
      const other = signature.rules[i];
      if (other != aim && isRefusal(other) && other.field("preconditions").count > 0 && isInForce(evaluator, other))
        penalty += 3;
    }
    const inputs = evaluator.call.inputs!;
    const addresses = Value.create(Kind.List);
    let hasZero = false;
    let hasSameActor = false;
    for (let i = 0; i < inputs.count; i++) {
      const argument = signature.args.entries.at(i);
      const input = inputs.at(i);
      if (isAddress(argument.field("type"))) {
        if (itemOf(addresses, input)) hasSameActor = true;
        addresses.push(input.share());
      } else if (rangeOf(argument.field("type")) && !isLedgerArgument(argument) && input.is("0")) hasZero = true;
    }
    if (hasZero != wishes.wantsZero) penalty += 2;
    if (addresses.count > 1 && wishes.wantsSameActor != hasSameActor) penalty++;
    return wishes.wantsHoldings ? penalty + i32(readsAZero(evaluator, aim)) : penalty;
  }

  private drawSigners(signature: Signature, inputs: Value, isWrong: bool): Value {
    const random = this.random;
    const actors = this.playback.actors;
    const due = Value.create(Kind.List);
    for (let i = 0; i < signature.authorizations.length; i++) {
      const actor = signature.authorizations[i].field("actor");
      const argument = actor.get("argument");
      const signer = argument ? inputs.find(argument)! : actors.at(random.below(actors.count));
      if (!actor.field("kind").is("none") && signer.kind == Kind.String && !itemOf(due, signer))
        due.push(signer.share());
    }
    if (!isWrong) return random.chance(10) ? actors : due;
    if (random.chance(6)) return Value.create(Kind.List);
    // All who might be taken for the one who is left out, or just one of them.
    const absent = due.count > 0 ? itemOf(actors, due.at(random.below(due.count))) : null;
    const others = withItem(actors, absent ? absent.position : -1, null);
    return random.chance(5) ? Value.ofTexts([others.at(random.below(others.count))]) : others;
  }
}

function isRefusal(rule: Value): bool {
  return rule.field("kind").is("failure");
}

function isInForce(evaluator: Evaluator, rule: Value): bool {
  const preconditions = rule.field("preconditions");
  for (let i = 0; i < preconditions.count; i++) if (test(evaluator, preconditions.at(i)) != Truth.True) return false;
  return true;
}

function readsAZero(evaluator: Evaluator, rule: Value): bool {
  const reads = new Mentions(evaluator).addAll([rule.field("preconditions"), rule.field("postconditions")]).reads;
  for (let i = 0; i < reads.length; i++) {
    const answer = evaluator.call.before.find(pathOf(reads[i]));
    if (answer && answer.is("0")) return true;
  }
  return false;
}
