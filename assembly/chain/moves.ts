// The steps from which routes are made: each way to run an operation, with all that it needs.
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { fieldsOf } from "./binding";
import { Cargo } from "./cargo";
import { ParameterType } from "./catalog-shape";
import { Facts, predicateOf, variableOf } from "./facts";
import { ANY, Operation } from "./model";
import { newStep } from "./new-step";
import { normalize } from "./normalize";
import { Setting, selectCase } from "./selection";
import { Server } from "./server";

const EFFORT_PER_MOVE = 200;

/** What speaks against a step. They add up along a route, and each outweighs several of the one before. */
export enum Doubt {
  NeedsSetup = 1,
  /** It keeps only part of the document, or fails on some. From here on, a step is a last resort. */
  Lossy = 4,
  /** The built-in catalog has it, but its server did not. */
  Unobserved = 16,
}

export class Move {
  /** With a stand-in for each of `needs`. */
  parameters: Value = Value.create(Kind.Object);
  /** The parameters that the user must supply. */
  needs: Text[] = [];
  settingCount: i32 = 0;
  doubt: i32 = 0;
  /** Why it may disappoint. */
  caveats: Text[] = [];
  made: Cargo = new Cargo();
  /** The same for moves that make the same. */
  destination: i32 = 0;

  constructor(public facts: Facts) {}

  get operation(): Operation {
    return this.facts.operation;
  }

  /** Without the stand-ins. */
  get values(): Value {
    const values = Value.create(Kind.Object);
    for (let i = 0; i < this.parameters.count; i++) {
      const member = this.parameters.at(i);
      if (member.kind != Kind.Object) values.put(member.key!, member.share());
    }
    return values;
  }

  /** No condition matches an object, and it is not empty. */
  need(name: Text): void {
    this.needs.push(name);
    this.parameters.put(Value.ofText(name), Value.create(Kind.Object));
  }
}

export function movesOf(server: Server): Move[] {
  const moves: Move[] = [];
  const operations = server.catalog.operations;
  for (let i = 0; i < operations.length; i++) {
    const operation = operations[i];
    if (!operation.isDeclared || !server.canName(operation)) continue;
    const facts = new Facts(server, operation);
    for (let j = 0; j < operation.cases.length; j++) {
      // Nothing relies on an ANY output.
      const settings: Setting[] | null = operation.cases[j].produces == ANY ? null : selectCase(operation, j);
      if (settings) addVariants(moves, facts, settings);
    }
  }
  return moves;
}

/** Where a parameter is the output's extension, each of its values is a move. */
function addVariants(moves: Move[], facts: Facts, settings: Setting[]): void {
  const gives = facts.fact("gives");
  const variable = gives ? variableOf(gives.at(0)) : null;
  const parameter = variable ? facts.parameter(variable) : null;
  let isOpen = parameter != null && parameter.choices != null;
  for (let i = 0; isOpen && i < settings.length; i++) isOpen = !settings[i].param.equals(variable!);
  if (!isOpen) {
    addMove(moves, facts, settings, null);
    return;
  }
  const choices = fieldsOf(parameter!.offer).concat(fieldsOf(parameter!.choices));
  for (let i = 0; i < choices.length; i++) addMove(moves, facts, settings, new Setting(variable!, choices[i]));
}

function addMove(moves: Move[], facts: Facts, settings: Setting[], variant: Setting | null): void {
  spend(EFFORT_PER_MOVE);
  const move = new Move(facts);
  const all = variant ? settings.concat([variant]) : settings;
  move.settingCount = settings.length;
  for (let i = 0; i < all.length; i++) {
    const value = all[i].value;
    if (value) move.parameters.put(Value.ofText(all[i].param), asText(value));
    else move.need(all[i].param);
  }
  const lacking = facts.complete(move.parameters);
  for (let i = 0; i < lacking.length; i++) {
    if (lacking[i].type == ParameterType.File) return;
    move.need(lacking[i].name);
  }
  const oneOf = facts.fact("needsOneOf");
  if (oneOf) move.need(oneOf.at(0));
  move.made = new Cargo().through(facts, move.parameters, -1);
  const output = move.made.output!;
  if (output.possible!.length > 1 || output.format == ANY) return;
  if (facts.server.isRunByEditor && !newStep(facts, move.values, null)) return;
  weigh(move);
  moves.push(move);
}

export function asText(value: Value): Value {
  return Value.ofText(value.kind == Kind.String ? value : normalize(value));
}

function weigh(move: Move): void {
  const facts = move.facts;
  const caveats = facts.caveats(move.parameters, null);
  for (let i = 0; i < caveats.length; i++) {
    const predicate = predicateOf(caveats[i]);
    if (predicate) doubt(move, predicate.key!.is("setup") ? Doubt.NeedsSetup : Doubt.Lossy, predicate.toString());
  }
  if (facts.flag("partial")) doubt(move, Doubt.Lossy, "keeps only part of the document");
  if (move.made.isTorn) doubt(move, Doubt.Lossy, "makes a document that the server unpacks into its parts");
  if (facts.novelty) doubt(move, Doubt.Unobserved, facts.novelty!);
}

function doubt(move: Move, weight: Doubt, predicate: string): void {
  move.doubt += weight;
  move.caveats.push(Text.of(`${quote(move.operation.name)} ${predicate}`));
}
