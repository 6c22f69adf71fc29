// What the rules that apply to a call demand of it.

import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { showRead } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { itemOf } from "../names";
import { takeSteps } from "../steps";
import { expectEvent, forbidEvents } from "./events";
import { checkInvariant, checkInvariants } from "./invariants";
import { idOfCheck, Trial } from "./trial";

/** Checks what the applying rules demand, and then the invariants in scope. */
export function checkRules(trial: Trial): void {
  for (let i = 0; i < trial.applying.length && takeSteps(); i++) {
    const rule = trial.applying[i];
    const postconditions = rule.field("postconditions");
    const events = rule.field("expect_events");
    trial.turnTo(rule);
    for (let j = 0; j < postconditions.count && takeSteps(); j++) {
      trial.assertPredicate(idOfCheck(rule, `postcondition/${j}`), postconditions.at(j));
    }
    for (let j = 0; j < events.count; j++) expectEvent(trial, trial.profile.events.get(events.at(j)));
    forbidEvents(trial, rule.field("forbid_events"));
    checkInvariants(trial, rule.field("invariants"));
  }
  trial.turnTo(null);
  checkAnswer(trial);
  checkInScope(trial, trial.signature.invariants);
  checkInScope(trial, trial.profile.commonInvariants);
}

function checkInScope(trial: Trial, invariants: Value[]): void {
  for (let i = 0; i < invariants.length && takeSteps(); i++) {
    if (itemOf(invariants[i].field("scope").field("outcomes"), trial.call.outcome))
      checkInvariant(trial, invariants[i]);
  }
}

/** A read method must return what the state has for the same arguments. */
function checkAnswer(trial: Trial): void {
  const call = trial.call;
  const signature = trial.signature;
  const returned = call.observation.get("returns");
  if (!returned || !call.isSuccess || !signature.isReadonly) return;
  const args = signature.args.entries;
  const path: Text[] = [signature.name];
  for (let i = 0; i < args.count; i++) {
    if (!trial.evaluator.extend(path, trial.evaluator.input(args.at(i).field("name")))) return;
  }
  const later = call.after.find(path);
  const recorded = later || call.before.isStated ? later : call.before.find(path);
  if (!recorded) return;
  const wanted = Term.of(recorded);
  const observed = Term.of(returned);
  const expected = `return ${wanted.toString()}, as ${showRead(path)} was recorded`;
  trial.assert("returns", observed.equals(wanted), "the call", expected, `returned ${observed.toString()}`);
}
