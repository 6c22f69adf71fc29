// A starting state, which is what contract.reset is sent, and steps: `{method, inputs, signers}` or `{advance}`.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { I128 } from "../evaluate/i128";
import { Term } from "../evaluate/term";
import { rangeOf } from "../types";

/** How long an allowance lives that was given no expiry. */
const LEDGERS_OF_LONG_LIFE: i64 = 100_000;

export function distantLedger(ledger: i64): i64 {
  return min(ledger + LEDGERS_OF_LONG_LIFE, i64(u32.MAX_VALUE));
}

export class Scenario {
  constructor(
    public start: Value,
    public steps: Value = Value.create(Kind.List),
  ) {}
}

export function startOf(actors: Value, ledger: i64, balances: Value, allowances: Value): Value {
  const start = Value.create(Kind.Object);
  start.set("actors", actors.share());
  start.set("ledger", numberOf(ledger));
  start.set("balances", balances.share());
  start.set("allowances", allowances.share());
  return start;
}

export function allowanceOf(from: Text, spender: Text, amount: Text, lastLedger: i64): Value {
  const allowance = Value.create(Kind.Object);
  allowance.set("from", Value.ofText(from));
  allowance.set("spender", Value.ofText(spender));
  allowance.set("amount", Value.ofText(amount));
  allowance.set("live_until_ledger", numberOf(lastLedger));
  return allowance;
}

/** `method` is its name. */
export function callOf(method: Text, inputs: Value, signers: Value): Value {
  const step = Value.create(Kind.Object);
  step.set("method", Value.ofText(method));
  step.set("inputs", inputs.share());
  step.set("signers", signers.share());
  return step;
}

export function advanceOf(ledgers: i64): Value {
  const step = Value.create(Kind.Object);
  step.set("advance", numberOf(ledgers));
  return step;
}

export function numberOf(integer: i64): Value {
  return Term.ofInteger(I128.of(integer)).value;
}

/** A ledger's number, or a count of them. What is no u32 gives -1. */
export function ledgerOf(number: Value): i64 {
  const integer = Term.of(number).integer;
  return integer && integer.high == 0 && integer.low <= u64(u32.MAX_VALUE) ? i64(integer.low) : -1;
}

/** A value as the adapter gets it: integers wider than 32 bits are text. */
export function encoded(value: Value, type: Value): Value {
  const range = rangeOf(type);
  const integer = range ? Term.of(value).integer : null;
  if (!range || !integer) return value.share();
  return Value.create(range.isNarrow ? Kind.Number : Kind.String).withText(integer.toText());
}

/** A copy of a list or an object in which `replacement`, or nothing, stands in the place of one item. */
export function withItem(collection: Value, position: i32, replacement: Value | null): Value {
  const copy = Value.create(collection.kind);
  for (let i = 0; i < collection.count; i++) {
    const item = i == position ? replacement : collection.at(i);
    if (item) appendAs(copy, collection.at(i), item);
  }
  return copy;
}

/** Appends `item` under the key of `model`, if that has one. */
export function appendAs(collection: Value, model: Value, item: Value): void {
  if (collection.kind == Kind.Object) collection.put(model.key!, item.share());
  else collection.push(item.share());
}

export function withMember(object: Value, name: string, member: Value): Value {
  return withItem(object, object.field(name).position, member);
}

/** Sets what lies under a path of keys, and makes the objects on the way. */
export function putAt(root: Value, path: Text[], value: Value): void {
  let holder = root;
  for (let i = 0; i < path.length - 1; i++) {
    const added = Value.create(Kind.Object);
    const held = holder.put(Value.ofText(path[i]), added);
    holder = held ? held : added;
  }
  const key = path[path.length - 1];
  if (holder.put(Value.ofText(key), value)) holder.set(key.toString(), value);
}

export function itemsOf(collection: Value): Value[] {
  const items: Value[] = [];
  for (let i = 0; i < collection.count; i++) items.push(collection.at(i));
  return items;
}
