// What driving demands of each step. A call is judged as a recorded one is, and must also leave the rest alone.

import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { Claim, claimOfChange } from "../evaluate/claims";
import { Change } from "../evaluate/predicates";
import { Recording } from "../evaluate/recording";
import { NO_AMOUNT, State, showRead } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { checkSilent } from "../judge/events";
import { checkExpectations } from "../judge/expectations";
import { selectRules } from "../judge/outcome";
import { checkRules } from "../judge/rules";
import { Status, Trial } from "../judge/trial";
import { Profile } from "../profile";
import { takeSteps } from "../steps";
import { fitsType, nameOfType } from "../types";
import { Mentions } from "./reads";
import { isAllowance, isBalance, World } from "./world";

export function tryCall(profile: Profile, call: Recording): Trial {
  const trial = new Trial(profile, call);
  trial.listsPasses = false;
  selectRules(trial);
  checkRules(trial);
  if (call.vector) checkExpectations(trial, call.vector!);
  // Whatever a broken rule did besides would only tell the same story again.
  if (trial.overall.status == Status.Fail) return trial;
  if (call.isSuccess) checkReturnType(trial);
  else if (!leavesOpen(trial, "events_emitted")) checkSilent(trial, "refusal/events");
  if (call.isSuccess || !leavesOpen(trial, "state_effect")) checkUntouched(trial);
  return trial;
}

function checkReturnType(trial: Trial): void {
  const type = trial.signature.returns;
  const returned = trial.call.observation.field("returns");
  if (fitsType(returned, type)) return;
  const observed = `returned ${Term.of(returned).toString()}`;
  trial.assert("returns/type", false, "the call", `return a value of the type ${nameOfType(type)}`, observed);
}

/** Whether any failure of the method does not say what a refusal does in this respect. */
function leavesOpen(trial: Trial, effect: string): bool {
  const failures = trial.signature.failures;
  for (let i = 0; i < failures.length; i++)
    if (failures[i].field("expected").field(effect).is("unspecified")) return true;
  return false;
}

/** A success may change what its rules mention. A read or a refusal may change nothing. */
function checkUntouched(trial: Trial): void {
  const call = trial.call;
  const mentions = new Mentions(trial.evaluator);
  const mayChange = call.isSuccess && !trial.signature.isReadonly;
  if (mayChange)
    mentions.addRules(trial.applying.length > 0 ? trial.applying : trial.signature.rules).addVector(call.vector);
  const cause = mayChange
    ? "none of the call's rules mentions it"
    : call.isSuccess
      ? "the call only reads"
      : "the call was refused";
  const reads = call.after.reads();
  for (let i = 0; i < reads.length && takeSteps(); i++) {
    const from = call.before.find(reads[i].path);
    if (!from || (!from.isCollection && from.equals(reads[i].value))) continue;
    const change = new Change(Term.of(from), Term.of(reads[i].value));
    if (change.from.equals(change.to) || mentions.has(reads[i].path)) continue;
    const claim = claimOfChange(showRead(reads[i].path), `not change, since ${cause}`, change);
    trial.assert(`untouched/${i}`, false, claim.subject, claim.expected, claim.observed);
  }
}

/** The first read that does not answer as the starting state says. */
export function checkStart(start: Value, state: State): Claim | null {
  const reads = state.reads();
  for (let i = 0; i < reads.length; i++) {
    const path = reads[i].path;
    if (!isBalance(path) && !isAllowance(path)) continue;
    const given = isBalance(path) ? start.field("balances").find(path[1]) : amountAllowed(start, path[1], path[2]);
    const wanted = Term.of(given ? given : NO_AMOUNT);
    const observed = Term.of(reads[i].value);
    if (!observed.equals(wanted))
      return new Claim(showRead(path), `be ${wanted.toString()} at the start`, `is ${observed.toString()}`);
  }
  return null;
}

function amountAllowed(start: Value, from: Text, spender: Text): Value | null {
  const allowances = start.field("allowances");
  for (let i = 0; i < allowances.count && takeSteps(); i++) {
    const each = allowances.at(i);
    if (each.field("from").equals(from) && each.field("spender").equals(spender)) return each.field("amount");
  }
  return null;
}

/** Time expires allowances, each after its last ledger, and does nothing else. `world` has the new ledger. */
export function checkAdvance(world: World, after: State): Claim | null {
  const before = world.state;
  const reads = after.reads();
  for (let i = 0; i < reads.length; i++) {
    const change = new Change(Term.of(before.find(reads[i].path)!), Term.of(reads[i].value));
    const expiry = world.expiryOf(reads[i]);
    const isExpired = expiry >= 0 && expiry < world.ledger;
    if (change.to.equals(isExpired ? Term.of(NO_AMOUNT) : change.from)) continue;
    const life = expiry < 0 ? "" : `, since ${isExpired ? "its last ledger was" : "it lives until ledger"} ${expiry}`;
    return claimOfChange(
      showRead(reads[i].path),
      `${isExpired ? "be 0" : "not change"} at ledger ${world.ledger}${life}`,
      change,
    );
  }
  return null;
}
