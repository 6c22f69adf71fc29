// How often an event was emitted, in what order, and with what contents.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { counted } from "../../base/wording";
import { Evaluator } from "../evaluate/expressions";
import { ABSENT, Term } from "../evaluate/term";
import { smallInteger } from "../format/common";
import { itemOf } from "../names";
import { takeSteps } from "../steps";
import { Trial } from "./trial";

export function expectEvent(trial: Trial, definition: Value): void {
  trial.examine("event", definition, examineExpected);
}

export function forbidEvents(trial: Trial, ids: Value): void {
  for (let i = 0; i < ids.count; i++) {
    trial.examine("event/forbidden", trial.profile.events.get(ids.at(i)), examineForbidden);
  }
}

function examineForbidden(trial: Trial, id: string, definition: Value): void {
  assertCount(trial, id, definition, 0, 0);
}

function examineExpected(trial: Trial, id: string, definition: Value): void {
  const occurrences = trial.occurrencesOf(definition);
  const cardinality = definition.field("cardinality");
  let least = smallInteger(cardinality.field("min"));
  if (trial.call.isPartial) {
    // A vector need not mention an event, but must not forbid one that is expected.
    const forbidden = trial.call.vector!.field("expected").field("events").field("forbidden");
    if (!takeSteps(forbidden.count) || !itemOf(forbidden, definition.field("id"))) least = 0;
  } else checkOrder(trial, id, definition);
  assertCount(trial, `${id}/count`, definition, least, smallInteger(cardinality.field("max")));
  const topics = definition.field("topics");
  const fields = definition.field("data").field("fields");
  for (let i = 0; i < occurrences.length && takeSteps(); i++) {
    const event = new Emission(trial, `${id}/${i.toString()}`, definition, occurrences[i]);
    for (let j = 0; j < topics.count; j++)
      event.checkTopic(smallInteger(topics.at(j).field("index")), topics.at(j).field("binding"));
    for (let j = 0; j < fields.count; j++) event.checkField(fields.at(j), fields.at(j).field("binding"));
  }
}

export function assertCount(trial: Trial, id: string, definition: Value, least: i32, most: i32): void {
  const occurrences = trial.occurrencesOf(definition);
  const count = occurrences.length;
  let expected = least == most ? `be emitted ${counted(most, "time")}` : `be emitted at most ${counted(most, "time")}`;
  if (count < least && least < most) expected = `be emitted at least ${counted(least, "time")}`;
  trial.evaluator.witness = count > most ? occurrences[most] : null;
  const observed = count == 0 ? "was not emitted" : `was emitted ${counted(count, "time")}`;
  trial.assert(
    id,
    count >= least && count <= most,
    labelOf(definition),
    most == 0 ? "not be emitted" : expected,
    observed,
  );
}

function checkOrder(trial: Trial, id: string, definition: Value): void {
  const ordering = definition.field("ordering");
  const own = trial.occurrencesOf(definition);
  for (let i = 0; i < ordering.count && takeSteps(); i++) {
    const other = trial.profile.events.get(ordering.at(i).field("before"));
    const others = trial.occurrencesOf(other);
    const haveBoth = own.length > 0 && others.length > 0;
    const holds = haveBoth ? own[0].position < others[0].position : !ordering.at(i).flag("strict");
    const observed = !haveBoth ? "one of them was not emitted" : holds ? "did" : "came after it";
    const checkId = `${id}/before/${other.field("id").toString()}`;
    trial.assert(checkId, holds, labelOf(definition), `come before ${labelOf(other)}`, observed);
  }
}

function labelOf(definition: Value): string {
  return `the ${definition.field("name").toString()} event`;
}

/** One emitted event, whose parts are held against bindings or a vector's expressions. */
export class Emission {
  constructor(
    private trial: Trial,
    private id: string,
    private definition: Value,
    private event: Value,
  ) {}

  checkTopic(index: i32, wanted: Value): void {
    const topics = this.event.field("topics");
    if (isUnconstrained(wanted)) return;
    this.compare("topic", index.toString(), wanted, index < topics.count ? topics.at(index) : ABSENT.value);
  }

  /** A record is matched by names and a list by position, and any other data is the first field. */
  checkField(field: Value, wanted: Value | null): void {
    const name = field.field("name");
    const given = this.event.get("data");
    const data = given ? given : ABSENT.value;
    let part = field.position == 0 ? data : null;
    if (data.kind == Kind.Object) part = data.find(name);
    else if (data.kind == Kind.List) part = field.position < data.count ? data.at(field.position) : null;
    if (!takeSteps() || (field.flag("optional") && (!part || part.kind == Kind.Null))) return;
    if (!part && (wanted || !data.isCollection)) this.assert("data", name.toString(), false, "be given", "is missing");
    else if (part && wanted && !isUnconstrained(wanted)) this.compare("data", name.toString(), wanted, part);
  }

  private compare(kind: string, name: string, wanted: Value, part: Value): void {
    if (!takeSteps()) return;
    const evaluator = this.trial.evaluator;
    const expected = wanted.field("kind").is("state_after")
      ? stateAfter(evaluator, wanted)
      : evaluator.evaluate(wanted);
    const observed = Term.of(part);
    evaluator.witness = part == ABSENT.value ? this.event : part;
    if (!expected) this.trial.fault(`${this.id}/${kind}/${name}`);
    else this.assert(kind, name, observed.equals(expected), `be ${expected.toString()}`, `is ${observed.toString()}`);
  }

  private assert(kind: string, name: string, holds: bool, expected: string, observed: string): void {
    const subject =
      kind == "topic" ? `topic ${name} of ${labelOf(this.definition)}` : `${name} in ${labelOf(this.definition)}`;
    this.trial.assert(`${this.id}/${kind}/${name}`, holds, subject, expected, observed);
  }
}

function isUnconstrained(binding: Value): bool {
  return binding.field("kind").is("unconstrained");
}

/** The target of a balance is an input, or else an actor. An allowance is that of the inputs `from` and `spender`. */
function stateAfter(evaluator: Evaluator, binding: Value): Term | null {
  const resource = binding.field("resource");
  const target = binding.field("target");
  const path: Text[] = [resource];
  let isKnown: bool = true;
  if (resource.is("balance"))
    isKnown = evaluator.extend(path, evaluator.hasInput(target) ? evaluator.input(target) : Term.of(target));
  else if (resource.is("allowance")) {
    isKnown =
      evaluator.extend(path, evaluator.input(Text.of("from"))) &&
      evaluator.extend(path, evaluator.input(Text.of("spender")));
  }
  return isKnown ? evaluator.read(path) : null;
}
