// What a named vector expects of the call, beyond the rules.
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { Term } from "../evaluate/term";
import { takeSteps } from "../steps";
import { assertCount, checkSilent, Emission, expectEvent, forbidEvents } from "./events";
import { checkInvariants, checkUnchanged } from "./invariants";
import { outcomeOf } from "./outcome";
import { Trial } from "./trial";

export function checkExpectations(trial: Trial, vector: Value): void {
  const expected = vector.field("expected");
  const returns = expected.get("returns");
  checkOutcome(trial, expected);
  if (returns && trial.call.isSuccess) checkReturn(trial, returns);
  checkRequiredEvents(trial, expected.field("events").field("required"));
  forbidEvents(trial, expected.field("events").field("forbidden"));
  checkAssertions(trial, "vector/state", expected.field("state_assertions"));
  checkAssertions(trial, "vector/assertion", vector.field("assertions"));
  checkInvariants(trial, expected.field("invariants"));
}

function checkOutcome(trial: Trial, expected: Value): void {
  const call = trial.call;
  const failure = expected.get("failure");
  const category = expected.get("failure_category");
  const observed = call.failure;
  let holds = call.outcome.equals(expected.field("outcome"));
  if (failure && observed && !failure.equals(observed)) holds = false;
  else if (category && observed && !failure) {
    const definition = trial.profile.failures.find(observed);
    if (!definition || !definition.field("category").equals(category)) holds = false;
  }
  const cause = failure ? failure : category;
  trial.assert(
    "vector/outcome",
    holds,
    "the call",
    cause ? `be refused with ${cause.toString()}` : "succeed",
    outcomeOf(trial),
  );
  if (!cause || call.isSuccess) return;
  const effects = failure ? trial.profile.failures.get(failure).field("expected") : null;
  if (!effects || !effects.field("state_effect").is("unspecified")) checkUnchanged(trial, "vector/failure/state");
  if (!effects || effects.field("events_emitted").is("none")) checkSilent(trial, "vector/failure/events");
}

function checkReturn(trial: Trial, returns: Value): void {
  const recorded = trial.call.observation.get("returns");
  const wanted = recorded ? trial.evaluator.evaluate(returns) : trial.evaluator.fail('"returns" was not recorded');
  if (!recorded || !wanted) {
    trial.fault("vector/returns");
    return;
  }
  const observed = Term.of(recorded);
  const expected = `return ${wanted.toString()}`;
  trial.assert("vector/returns", observed.equals(wanted), "the call", expected, `returned ${observed.toString()}`);
}

/** The second entry for an event is held against its second occurrence, whatever other events lie between. */
function checkRequiredEvents(trial: Trial, required: Value): void {
  const earlier = new TextMap<Value[]>();
  for (let i = 0; i < required.count && takeSteps(); i++) {
    const entry = required.at(i);
    const definition = trial.profile.events.get(entry.field("event"));
    const occurrences = trial.occurrencesOf(definition);
    const count = earlier.setIfAbsent(definition.field("name"), []).push(entry);
    const id = `vector/event/${i.toString()}`;
    expectEvent(trial, definition);
    if (trial.call.isPartial) continue; // The events are these very entries.
    if (count > occurrences.length) {
      assertCount(trial, id, definition, count, i32.MAX_VALUE);
      continue;
    }
    const event = new Emission(trial, id, definition, occurrences[count - 1]);
    const topics = entry.field("topics");
    const data = entry.field("data");
    const fields = definition.field("data").field("fields");
    for (let j = 0; j < topics.count; j++) event.checkTopic(j, topics.at(j));
    for (let j = 0; j < fields.count; j++) event.checkField(fields.at(j), j < data.count ? data.at(j) : null);
  }
}

function checkAssertions(trial: Trial, group: string, assertions: Value): void {
  for (let i = 0; i < assertions.count && takeSteps(); i++) {
    const first = trial.checks.length;
    trial.assertPredicate(`${group}/${assertions.at(i).field("id").toString()}`, assertions.at(i).field("predicate"));
    if (trial.checks.length > first) trial.checks[first].assertion = assertions.at(i);
  }
}
