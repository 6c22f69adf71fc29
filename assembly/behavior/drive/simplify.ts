// Simpler scenarios that may fail as a given one did, the boldest first.

import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { I128 } from "../evaluate/i128";
import { Term } from "../evaluate/term";
import { itemOf } from "../names";
import { rangeOf } from "../types";
import { Contract } from "./contract";
import { Playback } from "./playback";
import { advanceOf, appendAs, itemsOf, ledgerOf, numberOf, Scenario, withItem, withMember } from "./scenario";
import { USUAL_LEDGER } from "./starts";
import { isLedgerArgument } from "./world";

const RUN_MAX = 3;
const ROUND_AMOUNTS: StaticArray<i32> = [1, 2, 10, 100, 1000];
const DIVISORS: StaticArray<i32> = [1 << 16, 16, 2];

/** `failed` has been cut short at the step that broke. */
export function simplifications(failed: Playback, contract: Contract): Scenario[] {
  const found: Scenario[] = [];
  addFewerSteps(found, failed);
  addPlainerStarts(found, failed.scenario);
  addUsualLedger(found, failed.scenario, contract);
  addFewerSigners(found, failed.scenario);
  addDistinctActors(found, failed.scenario);
  addSmallerAmounts(found, failed.scenario, contract);
  return found;
}

/** A step that only set the scene can give way to a start in that scene. */
function addFewerSteps(found: Scenario[], failed: Playback): void {
  const start = failed.scenario.start;
  const steps = failed.scenario.steps;
  const last = steps.count - 1;
  if (last < 1) return;
  const lastAlone = Value.create(Kind.List);
  lastAlone.push(steps.at(last).share());
  if (failed.beforeLast) found.push(new Scenario(failed.beforeLast!, lastAlone));
  if (failed.afterFirst) found.push(new Scenario(failed.afterFirst!, withItem(steps, 0, null)));
  for (let i = last - 1; i >= 0; i--) {
    const fewer = withItem(steps, i, null);
    const ledgers = steps.at(i).get("advance");
    const later = steps.at(i + 1).get("advance");
    found.push(new Scenario(start, fewer));
    if (ledgers && later)
      found.push(new Scenario(start, withItem(fewer, i, advanceOf(ledgerOf(ledgers) + ledgerOf(later)))));
  }
  // Steps that undo each other, or that a contract counts, can only go together.
  for (let i = last - 2; i >= 0; i--) {
    let fewer = withItem(steps, i, null);
    for (let length = 2; length <= RUN_MAX && i + length <= last; length++) {
      fewer = withItem(fewer, i, null);
      found.push(new Scenario(start, fewer));
    }
  }
}

function addPlainerStarts(found: Scenario[], scenario: Scenario): void {
  const start = scenario.start;
  const names = ["allowances", "balances"];
  for (let i = 0; i < names.length; i++) {
    const holdings = start.field(names[i]);
    for (let j = 0; j < holdings.count; j++) {
      found.push(new Scenario(withMember(start, names[i], withItem(holdings, j, null)), scenario.steps));
    }
  }
}

/** Moves the whole story in time. */
function addUsualLedger(found: Scenario[], scenario: Scenario, contract: Contract): void {
  const start = scenario.start;
  const shift = USUAL_LEDGER - ledgerOf(start.field("ledger"));
  if (shift == 0) return;
  const ledgers = integerInputs(scenario, contract, true);
  const allowances = start.field("allowances");
  for (let i = 0; i < allowances.count; i++) ledgers.push(allowances.at(i).field("live_until_ledger"));
  ledgers.push(start.field("ledger"));
  const substitution = new Substitution();
  for (let i = 0; i < ledgers.length; i++) substitution.add(ledgers[i], numberOf(max(0, ledgerOf(ledgers[i]) + shift)));
  found.push(substitution.applyTo(scenario));
}

function addFewerSigners(found: Scenario[], scenario: Scenario): void {
  const steps = scenario.steps;
  for (let i = 0; i < steps.count; i++) {
    const signers = steps.at(i).get("signers");
    for (let j = 0; signers && j < signers.count; j++) {
      const step = withMember(steps.at(i), "signers", withItem(signers, j, null));
      found.push(new Scenario(scenario.start, withItem(steps, i, step)));
    }
  }
}

/** One actor in two parts of a call makes a reader think that this matters. So each part is offered to an idle actor. */
function addDistinctActors(found: Scenario[], scenario: Scenario): void {
  const actors = scenario.start.field("actors");
  const groups = itemsOf(scenario.start.field("allowances"));
  let signers: Value[] = [];
  for (let i = 0; i < scenario.steps.count; i++) {
    const step = scenario.steps.at(i);
    if (!step.get("inputs")) continue;
    groups.push(step.field("inputs"));
    signers = signers.concat(itemsOf(step.field("signers")));
  }
  let idle: Value | null = null;
  for (let i = 0; i < actors.count && !idle; i++) {
    idle = actors.at(i);
    for (let j = 0; j < signers.length && idle; j++) if (signers[j].equals(idle)) idle = null;
    for (let j = 0; j < groups.length && idle; j++) if (itemOf(groups[j], idle)) idle = null;
  }
  if (!idle || groups.length == 0) return;
  const last = groups[groups.length - 1];
  for (let i = 0; i < last.count; i++) {
    const part = last.at(i);
    if (!itemOf(actors, part) || !itemOf(withItem(last, i, null), part)) continue;
    const substitution = new Substitution();
    for (let j = 0; j < groups.length; j++) {
      const same = groups[j].find(part.key!);
      if (same && same.equals(part)) substitution.add(same, idle);
    }
    found.push(substitution.applyTo(scenario));
    for (let j = 0; j < signers.length; j++) if (signers[j].equals(part)) substitution.add(signers[j], idle);
    found.push(substitution.applyTo(scenario));
  }
}

/** An amount is replaced wherever it stands, since two that are equal are often so for a reason. */
function addSmallerAmounts(found: Scenario[], scenario: Scenario, contract: Contract): void {
  const amounts = amountsIn(scenario, contract);
  const seen = new TextMap<Value>();
  for (let i = 0; i < amounts.length; i++) {
    const amount = Term.of(amounts[i]).integer;
    if (!amount || seen.setIfAbsent(amounts[i], amounts[i]) != amounts[i]) continue;
    const smaller = smallerThan(amount);
    for (let j = 0; j < smaller.length; j++) {
      const substitution = new Substitution();
      const digits = smaller[j].toText();
      for (let k = i; k < amounts.length; k++) if (amounts[k].equals(amounts[i])) substitution.add(amounts[k], digits);
      found.push(substitution.applyTo(scenario));
    }
  }
}

/** Those that are ledgers, or else the others. The last step's come first. */
function integerInputs(scenario: Scenario, contract: Contract, areLedgers: bool): Value[] {
  const found: Value[] = [];
  const steps = scenario.steps;
  for (let i = steps.count - 1; i >= 0; i--) {
    const inputs = steps.at(i).get("inputs");
    for (let j = 0; inputs && j < inputs.count; j++) {
      const argument = contract.signatureNamed(steps.at(i).field("method")).args.entries.at(j);
      if (rangeOf(argument.field("type")) && isLedgerArgument(argument) == areLedgers) found.push(inputs.at(j));
    }
  }
  return found;
}

function amountsIn(scenario: Scenario, contract: Contract): Value[] {
  const amounts = integerInputs(scenario, contract, false);
  const allowances = scenario.start.field("allowances");
  for (let i = 0; i < allowances.count; i++) amounts.push(allowances.at(i).field("amount"));
  return amounts.concat(itemsOf(scenario.start.field("balances")));
}

/** Of the same sign, and nearer to zero. */
function smallerThan(amount: I128): I128[] {
  const sign = amount.isNegative ? -1 : 1;
  const smaller: I128[] = [];
  for (let i = 0; i < ROUND_AMOUNTS.length; i++) {
    const round = I128.of(sign * ROUND_AMOUNTS[i]);
    if (amount.compare(round) == sign) smaller.push(round);
  }
  for (let i = 0; i < DIVISORS.length; i++) {
    const part = amount.dividedBy(I128.of(DIVISORS[i]))!;
    if (!part.isZero) smaller.push(part);
  }
  return smaller;
}

/** New texts for some of a scenario's numbers and names. */
class Substitution {
  private places: Value[] = [];
  private texts: Text[] = [];

  add(place: Value, text: Text): void {
    this.places.push(place);
    this.texts.push(text);
  }

  applyTo(scenario: Scenario): Scenario {
    return new Scenario(this.copy(scenario.start), this.copy(scenario.steps));
  }

  private copy(value: Value): Value {
    const index = this.places.indexOf(value);
    if (!value.isCollection) return index < 0 ? value : value.share().withText(this.texts[index]);
    const copy = Value.create(value.kind);
    for (let i = 0; i < value.count; i++) appendAs(copy, value.at(i), this.copy(value.at(i)));
    return copy;
  }
}
