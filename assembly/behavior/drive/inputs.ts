// Draws the inputs of one call, with an eye on the edges of its method's preconditions.

import { Random } from "../../base/random";
import { Kind, Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { I128, ZERO } from "../evaluate/i128";
import { Read } from "../evaluate/state";
import { Term } from "../evaluate/term";
import { smallInteger } from "../format/common";
import { Signature } from "../profile";
import { takeSteps } from "../steps";
import { fitsType, isAddress, isPrimitive, partsOf, rangeOf } from "../types";
import { amountsNamedBy, Comparison, comparisonsIn, literalsIn, nudged, SMALL_MAX } from "./amounts";
import { encoded, putAt } from "./scenario";
import { drawLifetime } from "./starts";
import { Theme } from "./theme";
import { isLedgerArgument } from "./world";

const EDGE_TRIES = 6;
const ITEMS_MAX = 2;
const WORDS: StaticArray<string> = ["", "a", "hello", "the_longest_symbol_has_32_letter"];
const BYTES: StaticArray<string> = ["", "00", "ff", "c0ffee"];

/** A profile says nothing of the values of a custom type. */
export function canDraw(type: Value): bool {
  const kind = type.field("kind");
  return !kind.is("custom") && !kind.is("result") && partsOf(type).every((part: Value): bool => canDraw(part));
}

/** The read with the most arguments. */
export function widestReadIn(part: Value): Value | null {
  let widest = part.get("args") ? part : null;
  for (let i = 0; i < part.count && takeSteps(); i++) {
    const inner = widestReadIn(part.at(i));
    if (inner && (!widest || inner.field("args").count > widest.field("args").count)) widest = inner;
  }
  return widest;
}

export class InputDrawer {
  private comparisons: Comparison[];
  private isAtEdge: bool = false;
  private widestRead: Value | null = null;
  private holdings: Read[] = [];

  /** It fills the inputs of the call that `evaluator` foresees. */
  constructor(
    private signature: Signature,
    private evaluator: Evaluator,
    private theme: Theme,
    private ledger: i64,
    private random: Random,
  ) {
    this.comparisons = comparisonsIn(signature.rules);
  }

  /** From now on every amount lies at an edge of this rule. */
  aimAtEdgeOf(rule: Value): void {
    this.comparisons = comparisonsIn([rule]);
    this.isAtEdge = true;
  }

  /** From now on the actors are those of one of `reads`, in the widest read of this rule. */
  aimAtHoldingsOf(rule: Value, reads: Read[]): void {
    const read = widestReadIn(rule);
    this.widestRead = read;
    for (let i = 0; read && i < reads.length; i++)
      if (reads[i].path[0].equals(read.field("method"))) this.holdings.push(reads[i]);
  }

  private takeActorsOf(holding: Read, inputs: Value): void {
    const args = this.widestRead!.field("args");
    for (let i = 0; i < args.count; i++) {
      const name = args.at(i).get("name");
      const argument = name ? this.signature.args.find(name) : null;
      if (argument && isAddress(argument.field("type"))) putAt(inputs, [name!], Value.ofText(holding.path[i + 1]));
    }
  }

  /** Integers come last, since their edges depend on whose balance is meant. Those of `model` may be used again. */
  draw(model: Value | null): void {
    const inputs = this.evaluator.call.inputs!;
    const args = this.signature.args.entries;
    for (let i = 0; i < args.count; i++) {
      const name = args.at(i).field("name");
      const type = args.at(i).field("type");
      const earlier = model ? model.find(name) : null;
      putAt(inputs, [name], earlier && fitsType(earlier, type) ? encoded(earlier, type) : this.drawValue(type));
    }
    if (this.holdings.length > 0) this.takeActorsOf(this.random.pick(this.holdings), inputs);
    for (let i = 0; i < args.count; i++) {
      const argument = args.at(i);
      const name = argument.field("name");
      const range = rangeOf(argument.field("type"));
      if (!range || (model && model.find(name) && !this.random.chance(isLedgerArgument(argument) ? 8 : 2))) continue;
      const integer = isLedgerArgument(argument) ? this.drawLedger() : this.drawAmount(name);
      const fitting = range.has(integer) ? integer : I128.of(this.random.below(SMALL_MAX));
      putAt(inputs, [name], encoded(Term.ofInteger(fitting).value, argument.field("type")));
    }
  }

  private drawLedger(): I128 {
    const random = this.random;
    if (random.chance(4))
      return I128.of(random.chance(4) ? 0 : max(0, this.ledger - 1 - drawLifetime(random) * random.below(2)));
    return I128.of(this.ledger + drawLifetime(random));
  }

  private drawAmount(name: Value): I128 {
    const random = this.random;
    const edge = this.isAtEdge || random.chance(2) ? this.drawEdge(name) : null;
    if (edge)
      return this.isAtEdge || random.chance(2) ? nudged(edge, random) : edge.dividedBy(I128.of(2 + random.below(8)))!;
    if (random.chance(3)) return I128.of(random.below(3) - 1);
    if (random.chance(8)) return this.drawNamed();
    const size = this.theme.drawSize(random);
    return random.chance(5) ? ZERO.minus(size)! : size;
  }

  /** Near an amount that any of the profile's rules names, or its negative. */
  private drawNamed(): I128 {
    const random = this.random;
    const named = amountsNamedBy(this.evaluator.profile);
    const amount = named.length > 0 ? random.pick(named) : this.theme.drawSize(random);
    return nudged(random.chance(4) ? ZERO.minus(amount)! : amount, random);
  }

  /** Zero has its own turn, and most rules compare with it. */
  private drawEdge(name: Value): I128 | null {
    for (let i = 0; i < EDGE_TRIES && this.comparisons.length > 0; i++) {
      const edge = this.random.pick(this.comparisons).edgeFor(name, this.evaluator);
      if (edge && !edge.isZero) return edge;
    }
    return null;
  }

  private drawValue(type: Value): Value {
    const random = this.random;
    const kind = type.field("kind");
    if (kind.is("prim")) return this.drawPrimitive(type);
    const parts = partsOf(type);
    if (kind.is("option")) return random.chance(3) ? Value.create(Kind.Null) : this.drawValue(parts[0]);
    const collection = Value.create(kind.is("map") ? Kind.Object : Kind.List);
    const count = kind.is("tuple") ? parts.length : random.below(ITEMS_MAX + 1);
    for (let i = 0; i < count && takeSteps(); i++) {
      if (kind.is("map")) collection.put(Value.ofText(this.drawValue(parts[0])), this.drawValue(parts[1]));
      else collection.push(this.drawValue(parts[kind.is("tuple") ? i : 0]));
    }
    return collection;
  }

  /** Bytes are hexadecimal text. */
  private drawPrimitive(type: Value): Value {
    const random = this.random;
    const width = type.get("width");
    if (isAddress(type)) return this.theme.drawActor(random).share();
    if (rangeOf(type) || isPrimitive(type, "val")) return encoded(Value.ofInteger(random.below(SMALL_MAX)), type);
    if (isPrimitive(type, "bool")) return Value.ofBoolean(random.chance(2));
    if (isPrimitive(type, "void")) return Value.create(Kind.Null);
    if (width) return Value.ofString((random.chance(2) ? "00" : "ff").repeat(smallInteger(width)));
    const named = literalsIn(this.signature.rules).filter(
      (literal: Term): bool => literal.value.kind == Kind.String && !literal.integer,
    );
    if (named.length > 0 && random.chance(2)) return random.pick(named).value.share();
    const words = isPrimitive(type, "bytes") ? BYTES : WORDS;
    return Value.ofString(words[random.below(words.length)]);
  }
}
