// Which rules apply to a call, whether its outcome was allowed, and what those rules demand.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { claimOf } from "../evaluate/claims";
import { Truth, test } from "../evaluate/predicates";
import { itemOf, setOf } from "../names";
import { takeSteps } from "../steps";
import { expectEvent, forbidEvents } from "./events";
import { checkInvariant, checkInvariants } from "./invariants";
import { Trial } from "./trial";

const PRECONDITIONS_SHOWN_MAX = 3;

/** Fills `trial.applying`, and checks the outcome itself. */
export function selectRules(trial: Trial): void {
  const call = trial.call;
  const failure = call.failure;
  const rules = trial.signature.rules;
  trial.evaluator.current = call.before;
  const isUnsigned = checkSigners(trial);
  let idle: Value | null = null; // A rule that expects the failure, and is not in force.
  let isExplained = false;
  for (let i = 0; i < rules.length && takeSteps(); i++) {
    const rule = rules[i];
    const isSameKind = rule.field("kind").equals(call.outcome);
    const isConditional = rule.field("preconditions").count > 0;
    if (trial.ignored.has(rule.field("id")) || !(isSameKind || (call.isSuccess && isConditional))) continue;
    if (failure ? !expects(rule, failure) : !call.isSuccess && !isConditional && !isUnsigned) continue;
    if (testPreconditions(trial, rule, isSameKind) != Truth.False) isExplained = true;
    else if (!idle) idle = rule;
  }
  trial.turnTo(null);
  if (failure && idle && !isExplained) {
    const expected = `be refused with ${excerpt(failure)} only when a rule says so`;
    const observed = `${idle.field("id").toString()} is not in force: ${brokenPrecondition(trial, idle)}`;
    trial.assert("outcome", false, "the call", expected, observed);
  }
  trial.evaluator.current = call.after;
}

function expects(rule: Value, failure: Text): bool {
  const failures = rule.field("expect_failures");
  return takeSteps(failures.count) && itemOf(failures, failure) != null;
}

/** Tries them in order, up to the first that does not hold. If all do, the outcome must be of the rule's kind. */
function testPreconditions(trial: Trial, rule: Value, isSameKind: bool): Truth {
  const preconditions = rule.field("preconditions");
  for (let i = 0; i < preconditions.count; i++) {
    const truth = test(trial.evaluator, preconditions.at(i));
    if (truth == Truth.Unknown) {
      trial.turnTo(rule);
      trial.fault(checkId(rule, "precondition", i));
    }
    if (truth != Truth.True) return truth;
  }
  trial.turnTo(rule);
  if (isSameKind) trial.applying.push(rule);
  const expected = rule.field("kind").is("success") ? "succeed" : "be refused";
  const id = `behavior/${rule.field("id").toString()}/outcome`;
  trial.assert(
    id,
    isSameKind,
    "the call",
    isSameKind ? expected : expected + grounds(trial, preconditions),
    outcomeOf(trial),
  );
  return Truth.True;
}

export function outcomeOf(trial: Trial): string {
  const failure = trial.call.failure;
  return trial.call.isSuccess ? "succeeded" : failure ? `was refused with ${excerpt(failure)}` : "was refused";
}

/** ` when balance(alice) is below 250 (it is 100)`. */
function grounds(trial: Trial, preconditions: Value): string {
  let words = "";
  for (let i = 0; i < min(preconditions.count, PRECONDITIONS_SHOWN_MAX); i++) {
    const claim = claimOf(trial.evaluator, preconditions.at(i));
    const condition = claim.expected.startsWith("be ") ? `is${claim.expected.substring(2)}` : `would ${claim.expected}`;
    words += ` ${i == 0 ? "when" : "and"} ${claim.subject} ${condition} (it ${claim.observed})`;
  }
  return words;
}

function brokenPrecondition(trial: Trial, rule: Value): string {
  const preconditions = rule.field("preconditions");
  let i = 0;
  while (i < preconditions.count - 1 && test(trial.evaluator, preconditions.at(i)) == Truth.True) i++;
  return claimOf(trial.evaluator, preconditions.at(i)).sentence(false);
}

/** Returns whether the call lacks a signature that an authorization rule demands. */
function checkSigners(trial: Trial): bool {
  const signers = trial.call.signers;
  if (!signers) return false;
  const signed = setOf(signers);
  const rules = trial.signature.authorizations;
  let isUnsigned = false;
  for (let i = 0; i < rules.length && takeSteps(); i++) {
    const rule = rules[i];
    const actor = rule.field("actor");
    const consequence = rule.field(signers.count == 0 ? "unauthorized" : "wrong_actor");
    if (actor.field("kind").is("none") || consequence.field("kind").is("succeed")) continue;
    const id = `authorization/${rule.field("id").toString()}`;
    const argument = actor.get("argument");
    const demanded = argument ? trial.evaluator.input(argument) : null;
    if (argument && !demanded) {
      trial.fault(id);
      continue;
    }
    const isSigned = demanded ? demanded.value.kind == Kind.String && signed.has(demanded.value) : signers.count > 0;
    if (!isSigned) isUnsigned = true;
    if (!trial.call.isSuccess) continue;
    const expected = `succeed only if ${demanded ? demanded.toString() : "someone"} signed`;
    trial.assert(
      id,
      isSigned,
      "the call",
      expected,
      `${isSigned && demanded ? demanded.toString() : namesOf(signers)} signed`,
    );
  }
  return isUnsigned;
}

function namesOf(signers: Value): string {
  if (signers.count == 0) return "nobody";
  return signers.count == 1
    ? `only ${excerpt(signers.at(0))}`
    : `only ${excerpt(signers.at(0))} and ${(signers.count - 1).toString()} more`;
}

/** Checks what the applying rules demand, and then the invariants in scope. */
export function checkRules(trial: Trial): void {
  for (let i = 0; i < trial.applying.length && takeSteps(); i++) {
    const rule = trial.applying[i];
    const postconditions = rule.field("postconditions");
    const events = rule.field("expect_events");
    trial.turnTo(rule);
    for (let j = 0; j < postconditions.count && takeSteps(); j++) {
      trial.assertPredicate(checkId(rule, "postcondition", j), postconditions.at(j));
    }
    for (let j = 0; j < events.count; j++) expectEvent(trial, trial.profile.events.get(events.at(j)));
    forbidEvents(trial, rule.field("forbid_events"));
    checkInvariants(trial, rule.field("invariants"));
  }
  trial.turnTo(null);
  checkInScope(trial, trial.signature.invariants);
  checkInScope(trial, trial.profile.commonInvariants);
}

function checkInScope(trial: Trial, invariants: Value[]): void {
  for (let i = 0; i < invariants.length && takeSteps(); i++) {
    if (itemOf(invariants[i].field("scope").field("outcomes"), trial.call.outcome))
      checkInvariant(trial, invariants[i]);
  }
}

function checkId(rule: Value, part: string, index: i32): string {
  return `behavior/${rule.field("id").toString()}/${part}/${index.toString()}`;
}
