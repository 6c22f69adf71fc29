// How often an event was emitted, in what order, and with what contents.

import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { counted, describe } from "../../base/wording";
import { Evaluator } from "../evaluate/expressions";
import { ABSENT, Term } from "../evaluate/term";
import { smallInteger } from "../format/common";
import { itemOf } from "../names";
import { takeSteps } from "../steps";
import { fitsType, nameOfType } from "../types";
import { Trial } from "./trial";

export function expectEvent(trial: Trial, definition: Value): void {
  trial.examine("event", definition, examineExpected);
}

export function forbidEvents(trial: Trial, ids: Value): void {
  for (let i = 0; i < ids.count; i++) {
    trial.examine("event/forbidden", trial.profile.events.get(ids.at(i)), examineForbidden);
  }
}

export function checkSilent(trial: Trial, id: string): void {
  const count = trial.call.observation.field("events").count;
  trial.assert(id, count == 0, "the call", "emit nothing", `emitted ${counted(count, "event")}`);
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
    for (let j = 0; j < topics.count; j++) {
      event.checkTopic(
        smallInteger(topics.at(j).field("index")),
        topics.at(j).field("binding"),
        topics.at(j).field("type"),
      );
    }
    // A vector lists the data, whatever its format.
    if (!trial.call.isPartial) event.checkFormat();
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

  checkTopic(index: i32, wanted: Value, type: Value | null = null): void {
    const topics = this.event.field("topics");
    const part = index < topics.count ? topics.at(index) : ABSENT.value;
    this.checkPart("topic", index.toString(), wanted, part, type);
  }

  private get data(): Value {
    const given = this.event.get("data");
    return given ? given : ABSENT.value;
  }

  /** Whether the data is one value, even if that is a list or a record. */
  private get isScalar(): bool {
    const declared = this.definition.field("data");
    const fields = declared.field("fields");
    if (!this.data.isCollection) return true;
    if (this.trial.call.isPartial || !declared.field("format").is("scalar") || fields.count == 0) return false;
    return fitsType(this.data, fields.at(0).field("type"));
  }

  checkFormat(): void {
    const format = this.definition.field("data").field("format");
    const kind = this.data.kind;
    if (
      format.is("either") ||
      (format.is("scalar") ? this.isScalar : kind == (format.is("vec") ? Kind.List : Kind.Object))
    )
      return;
    const expected = format.is("scalar") ? "be one value" : format.is("vec") ? "be a list" : "be a record";
    this.trial.assert(
      `${this.id}/format`,
      false,
      `the data of ${labelOf(this.definition)}`,
      expected,
      `is ${describe(this.data)}`,
    );
  }

  /** A record is matched by names and a list by position, and any other data is the first field. */
  checkField(field: Value, wanted: Value | null): void {
    const name = field.field("name");
    const data = this.data;
    const isScalar = this.isScalar;
    let part: Value | null = null;
    if (isScalar) part = field.position == 0 ? data : null;
    else if (data.kind == Kind.Object) part = data.find(name);
    else if (field.position < data.count) part = data.at(field.position);
    if (!takeSteps() || (field.flag("optional") && (!part || part.kind == Kind.Null))) return;
    if (!part && (wanted || isScalar)) this.assert("data", name.toString(), false, "be given", "is missing");
    else if (part && wanted) this.checkPart("data", name.toString(), wanted, part, field.field("type"));
  }

  /** A part that has a wrong value is not blamed for its type as well. */
  private checkPart(kind: string, name: string, wanted: Value, part: Value, type: Value | null): void {
    if (!isUnconstrained(wanted) && !this.compare(kind, name, wanted, part)) return;
    if (!type || this.trial.call.isPartial || fitsType(part, type)) return;
    const observed = `is ${Term.of(part).toString()}`;
    this.trial.assert(
      `${this.id}/${kind}/${name}/type`,
      false,
      this.subjectOf(kind, name),
      `be of the type ${nameOfType(type)}`,
      observed,
    );
  }

  private compare(kind: string, name: string, wanted: Value, part: Value): bool {
    if (!takeSteps()) return false;
    const evaluator = this.trial.evaluator;
    const expected = wanted.field("kind").is("state_after")
      ? evaluator.read(pathAfter(evaluator, wanted))
      : evaluator.evaluate(wanted);
    const observed = Term.of(part);
    evaluator.witness = part == ABSENT.value ? this.event : part;
    const holds = expected != null && observed.equals(expected);
    if (expected) this.assert(kind, name, holds, `be ${expected.toString()}`, `is ${observed.toString()}`);
    else this.trial.fault(`${this.id}/${kind}/${name}`);
    return holds;
  }

  private assert(kind: string, name: string, holds: bool, expected: string, observed: string): void {
    this.trial.assert(`${this.id}/${kind}/${name}`, holds, this.subjectOf(kind, name), expected, observed);
  }

  private subjectOf(kind: string, name: string): string {
    return kind == "topic" ? `topic ${name} of ${labelOf(this.definition)}` : `${name} in ${labelOf(this.definition)}`;
  }
}

function isUnconstrained(binding: Value): bool {
  return binding.field("kind").is("unconstrained");
}

/** The target of a balance is an input, or else an actor. An allowance is that of the inputs `from` and `spender`. */
export function pathAfter(evaluator: Evaluator, binding: Value): Text[] | null {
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
  return isKnown ? path : null;
}
