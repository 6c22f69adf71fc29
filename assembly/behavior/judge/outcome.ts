// Which rules apply to a call, and whether its outcome was allowed.

import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { claimOf } from "../evaluate/claims";
import { Truth, test } from "../evaluate/predicates";
import { isSigningCategory } from "../format/rules";
import { itemOf } from "../names";
import { takeSteps } from "../steps";
import { checkSigning, isSigningFailure, Signing } from "./signing";
import { idOfCheck, Status, Trial } from "./trial";

const PRECONDITIONS_SHOWN_MAX = 3;

/** Fills `trial.applying`, and checks the outcome itself. */
export function selectRules(trial: Trial): void {
  const call = trial.call;
  const failure = call.failure;
  const rules = trial.signature.rules;
  trial.evaluator.current = call.before;
  const signing = checkSigning(trial);
  const mayProceed = signing == Signing.Signed || signing == Signing.Open;
  const blamesSigning = failure != null && mayProceed && isAboutSigning(trial, failure);
  let idle: Value | null = null; // A rule that expects the failure, and is not in force.
  let isExplained = false;
  for (let i = 0; i < rules.length && takeSteps(); i++) {
    const rule = rules[i];
    const isSameKind = rule.field("kind").equals(call.outcome);
    const isConditional = rule.field("preconditions").count > 0;
    if (trial.ignored.has(rule.field("id")) || !(isSameKind || (call.isSuccess && isConditional))) continue;
    if (failure && !expects(rule, failure)) continue;
    if (!call.isSuccess && !isConditional && (failure ? blamesSigning : signing != Signing.Unsigned)) continue;
    if (applyIfInForce(trial, rule, isSameKind) != Truth.False) isExplained = true;
    else if (!idle) idle = rule;
  }
  trial.turnTo(null);
  if (!call.isSuccess && !isExplained) {
    if (!failure) {
      if (mayProceed) checkUnexplainedRefusal(trial, signing == Signing.Open);
    } else if (idle) {
      const expected = `be refused with ${excerpt(failure)} only when a rule says so`;
      const observed = `${idle.field("id").toString()} is not in force: ${brokenPrecondition(trial, idle)}`;
      trial.assert("outcome", false, "the call", expected, observed);
    } else if (blamesSigning) {
      const expected = `be refused with ${excerpt(failure)} only when a signature is missing`;
      trial.assert("outcome", false, "the call", expected, "none was");
    }
  }
  trial.evaluator.current = call.after;
}

/** Some profiles have an authorization rule refuse with a failure that has other causes too. */
function isAboutSigning(trial: Trial, failure: Text): bool {
  return (
    isSigningFailure(trial.signature, failure) &&
    isSigningCategory(trial.profile.failures.get(failure).field("category"))
  );
}

function expects(rule: Value, failure: Text): bool {
  const failures = rule.field("expect_failures");
  return takeSteps(failures.count) && itemOf(failures, failure) != null;
}

/** Tries the preconditions in order, up to the first that does not hold. */
function testPreconditions(trial: Trial, rule: Value): Truth {
  const preconditions = rule.field("preconditions");
  for (let i = 0; i < preconditions.count; i++) {
    const truth = test(trial.evaluator, preconditions.at(i));
    if (truth == Truth.Unknown) {
      trial.turnTo(rule);
      trial.fault(idOfCheck(rule, `precondition/${i}`));
    }
    if (truth != Truth.True) return truth;
  }
  return Truth.True;
}

/** If the rule is in force, the outcome must be of its kind. */
function applyIfInForce(trial: Trial, rule: Value, isSameKind: bool): Truth {
  const truth = testPreconditions(trial, rule);
  if (truth != Truth.True) return truth;
  if (isSameKind) trial.applying.push(rule);
  assertOutcome(trial, rule, isSameKind);
  return truth;
}

function assertOutcome(trial: Trial, rule: Value, holds: bool): void {
  let expected = rule.field("kind").is("success") ? "succeed" : "be refused";
  if (!holds)
    expected += trial.call.isSuccess ? grounds(trial, rule.field("preconditions")) : ", since no rule refuses it";
  trial.turnTo(rule);
  trial.assert(idOfCheck(rule, "outcome"), holds, "the call", expected, outcomeOf(trial));
}

/** For a refusal that gives no reason, lacks no signature, and has no failure rule in force. */
function checkUnexplainedRefusal(trial: Trial, isOpen: bool): void {
  const rules = trial.signature.rules;
  let inForce: Value | null = null;
  let hasSuccessRule = false;
  for (let i = 0; i < rules.length && !inForce && takeSteps(); i++) {
    if (!rules[i].field("kind").is("success") || trial.ignored.has(rules[i].field("id"))) continue;
    hasSuccessRule = true;
    if (testPreconditions(trial, rules[i]) == Truth.True) inForce = rules[i];
  }
  trial.turnTo(null);
  if (!inForce && !(isOpen && (!hasSuccessRule || trial.signature.isReadonly))) return;
  const excuse = unforeseeableFailure(trial);
  if (excuse) {
    trial.broken = Status.Warn;
    const observed = `was refused. The reason may be ${excerpt(excuse)}, whose conditions no rule states`;
    trial.assert("outcome", false, "the call", "succeed", observed);
    trial.broken = Status.Fail;
  } else if (inForce) assertOutcome(trial, inForce, false);
  else trial.assert("outcome", false, "the call", "succeed whoever signed", "was refused");
  trial.turnTo(null);
}

/** A failure of the method that neither a rule's preconditions nor an authorization rule accounts for. */
function unforeseeableFailure(trial: Trial): Value | null {
  const signature = trial.signature;
  for (let i = 0; i < signature.failures.length; i++) {
    const id = signature.failures[i].field("id");
    let isForeseen = isSigningFailure(signature, id);
    for (let j = 0; j < signature.rules.length && !isForeseen && takeSteps(); j++) {
      const rule = signature.rules[j];
      isForeseen = rule.field("preconditions").count > 0 && expects(rule, id) && !trial.ignored.has(rule.field("id"));
    }
    if (!isForeseen) return id;
  }
  return null;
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
