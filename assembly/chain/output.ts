// What a step hands over.
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { ARITY_NAMES, Case, Condition, Format, namesOf, Operation } from "./model";
import { normalize } from "./normalize";

export class Output {
  /** Every format that may come out, if the set is being followed. */
  possible: Format[] | null = null;

  constructor(
    public chosen: Case,
    public isCertain: bool,
  ) {}

  get format(): Format {
    return this.chosen.produces;
  }

  /** Writes the member `output`. */
  write(out: JsonWriter, extensions: Text[] | null = null): void {
    out.key("output").beginObject().key("format").text(this.format.name);
    out.key("arity").word(ARITY_NAMES[this.chosen.arity]).key("certain").boolean(this.isCertain);
    if (this.possible) out.key("possible").texts(namesOf(this.possible!));
    if (extensions) out.key("extensions").texts(extensions);
    out.endObject();
  }
}

// How a case's conditions stand, as bits.
const FAILED = 1;
const UNKNOWN = 2;

function valueFor(condition: Condition, parameters: Value | null): Text | null {
  const given = parameters ? parameters.find(condition.param) : null;
  return given ? normalize(given) : condition.fallback;
}

function examine(option: Case, parameters: Value | null): i32 {
  let state = 0;
  spend(option.when.length + 1);
  for (let i = 0; i < option.when.length; i++) {
    const condition = option.when[i];
    const value = valueFor(condition, parameters);
    if (!value) state |= condition.matches.length > 0 ? UNKNOWN : UNKNOWN | FAILED;
    else if (!condition.holdsFor(value)) state |= FAILED;
  }
  return state;
}

/** As Stirling has it: the first case that holds, and the operation's own output is uncertain after any unknown. */
export function resolveOutput(operation: Operation, parameters: Value | null): Output {
  const cases = operation.cases;
  let isCertain = true;
  for (let i = 0; i < cases.length - 1; i++) {
    const state = examine(cases[i], parameters);
    if (state == 0) return new Output(cases[i], true);
    if (state & UNKNOWN) isCertain = false;
  }
  return new Output(operation.ownCase, isCertain);
}

/** With `possible`: the first case that holds, and each before it that an unknown parameter could make hold. */
export function resolvePossibleOutput(operation: Operation, parameters: Value | null): Output {
  const open: Case[] = [];
  let state = UNKNOWN;
  for (let i = 0; state != 0; i++) {
    state = examine(operation.cases[i], parameters);
    if (!(state & FAILED)) open.push(operation.cases[i]);
  }
  const output = new Output(open.pop(), true);
  const possible = [output.format];
  for (let i = 0; i < open.length; i++) {
    spend(possible.length);
    if (!possible.includes(open[i].produces)) possible.push(open[i].produces);
    if (open[i].produces != output.format || open[i].arity != output.chosen.arity) output.isCertain = false;
  }
  output.possible = possible;
  return output;
}
