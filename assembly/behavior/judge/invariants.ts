// The six kinds of invariant. Over many reads, those that hold make one check, and each other read its own.
import { Value } from "../../base/value";
import { counted } from "../../base/wording";
import { claimOf, claimOfChange, labelOfSum } from "../evaluate/claims";
import { Change, satisfies, Truth, test } from "../evaluate/predicates";
import { Read, State, showRead } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { Predicate } from "../format/formulas";
import { takeSteps } from "../steps";
import { Status, Trial } from "./trial";

export function checkInvariants(trial: Trial, ids: Value): void {
  for (let i = 0; i < ids.count; i++) checkInvariant(trial, trial.profile.invariants.get(ids.at(i)));
}

export function checkInvariant(trial: Trial, invariant: Value): void {
  trial.examine("invariant", invariant, examineInvariant);
}

function examineInvariant(trial: Trial, id: string, invariant: Value): void {
  const kind = invariant.field("kind");
  const resource = invariant.get("resource");
  const predicate = invariant.get("predicate");
  if (invariant.field("severity").is("warning")) trial.broken = Status.Warn;
  if (predicate) {
    if (resource) checkBounds(trial, id, resource, predicate);
    else trial.assertPredicate(id, predicate);
  } else if (resource) checkSum(trial, id, resource, invariant.get("direction"));
  else if (kind.is("state_unchanged") || !trial.call.isSuccess) checkUnchanged(trial, id);
  trial.broken = Status.Fail;
}

/** Without a direction, the sum is conserved. */
function checkSum(trial: Trial, id: string, set: Value, direction: Value | null): void {
  const evaluator = trial.evaluator;
  evaluator.current = trial.call.before;
  const from = evaluator.sum(set);
  evaluator.current = trial.call.after;
  evaluator.isComparing = true;
  const to = from ? evaluator.sum(set) : null;
  evaluator.isComparing = false;
  if (!from || !to) {
    trial.fault(id);
    return;
  }
  const mayFall = direction != null && direction.is("non_increasing");
  const relation = !direction ? Predicate.Equal : mayFall ? Predicate.LessOrEqual : Predicate.GreaterOrEqual;
  const claim = claimOfChange(
    labelOfSum(set),
    !direction ? "not change" : mayFall ? "not rise" : "not fall",
    new Change(from, to),
  );
  trial.assert(id, satisfies(to.compare(from), relation), claim.subject, claim.expected, claim.observed);
}

function checkBounds(trial: Trial, id: string, name: Value, predicate: Value): void {
  const evaluator = trial.evaluator;
  const set = trial.call.after.set(name);
  if (!set) return;
  let heldCount = 0;
  for (let i = 0; i < set.members.length && takeSteps(); i++) {
    evaluator.member = set.members[i];
    const truth = test(evaluator, predicate);
    if (truth == Truth.True) heldCount++;
    else if (trial.admit(truth)) {
      const claim = truth == Truth.False ? claimOf(evaluator, predicate) : null;
      evaluator.witness = set.members[i].value;
      trial.record(`${id}/${i.toString()}`, truth, claim);
    }
  }
  evaluator.member = null;
  summarize(trial, id, heldCount, set.members.length, `the ${name.toString()}`, "be within bounds");
}

export function checkUnchanged(trial: Trial, id: string): void {
  const call = trial.call;
  // Fixtures speak of every actor's balance, even where the contract has none. What was recorded is the measure.
  const before: Read[] = call.before.isStated ? [] : call.before.reads();
  const after = call.after.reads();
  let heldCount = 0;
  let count = 0;
  for (; count < after.length && takeSteps(); count++) {
    const read = after[count];
    const from = call.before.find(read.path);
    const change = from ? new Change(Term.of(from), Term.of(read.value)) : null;
    if (!change) reportUnrecorded(trial, id, count, read, call.before);
    else if (change.from.equals(change.to)) heldCount++;
    else if (trial.admit(Truth.False)) {
      trial.evaluator.witness = read.value;
      trial.record(`${id}/${count.toString()}`, Truth.False, claimOfChange(showRead(read.path), "not change", change));
    }
  }
  for (let i = 0; i < before.length && takeSteps(); i++) {
    if (!call.after.find(before[i].path)) reportUnrecorded(trial, id, count++, before[i], call.after);
  }
  if (count == 0 && trial.profile.hasReads) {
    trial.evaluator.fail("No read was recorded, so a change of state would go unseen");
    trial.fault(id);
  }
  summarize(trial, id, heldCount, count, "the state", "not change");
}

function reportUnrecorded(trial: Trial, id: string, index: i32, read: Read, state: State): void {
  if (!trial.admit(Truth.Unknown)) return;
  trial.evaluator.failToRead(showRead(read.path), state);
  trial.record(`${id}/${index.toString()}`, Truth.Unknown, null);
}

function summarize(trial: Trial, id: string, heldCount: i32, count: i32, subject: string, expected: string): void {
  trial.evaluator.witness = null;
  if (count > 0 && heldCount == count)
    trial.assert(id, true, subject, expected, `that holds for ${counted(count, "read")}`);
}
