// Places in a case's options, and copies that differ in one. A place is a list of keys, and of positions in lists.
import { ByteBuilder } from "../../base/byte-builder";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { covers, parsePath } from "../path";
import { integerOf } from "../ticket";

/** The place of the member or item at `position`, within the collection at `place`. */
export function placeBelow(place: Value, collection: Value, position: i32): Value {
  const step = collection.kind == Kind.Object ? Value.ofText(collection.at(position).key!) : Value.ofInteger(position);
  return spliced(place, place.count, place.count, step);
}

function positionOf(collection: Value, step: Value): i32 {
  if (step.kind == Kind.Number)
    return collection.kind == Kind.List && integerOf(step) < collection.count ? integerOf(step) : -1;
  const member = collection.find(step);
  return member ? member.position : -1;
}

/** Null if there is nothing. */
export function valueAt(root: Value, place: Value): Value | null {
  let value = root;
  for (let i = 0; i < place.count; i++) {
    const position = positionOf(value, place.at(i));
    if (position < 0) return null;
    value = value.at(position);
  }
  return value;
}

/** A copy with `value` at a place, or with nothing there for null. */
export function withValueAt(root: Value, place: Value, value: Value | null, depth: i32 = 0): Value {
  if (depth == place.count) return value ? value : root;
  const position = positionOf(root, place.at(depth));
  const isLast = depth + 1 == place.count;
  if (position < 0)
    return isLast && root.kind == Kind.Object ? spliced(root, root.count, root.count, value, place.at(depth)) : root;
  return withItem(root, position, isLast ? value : withValueAt(root.at(position), place, value, depth + 1));
}

/** A copy with another item or member at `position`, or without it for null. */
export function withItem(collection: Value, position: i32, item: Value | null): Value {
  return spliced(collection, position, position + 1, item, collection.at(position).key);
}

/** A copy in which `item`, if there is one, stands for the entries from `from` up to `to`. An object needs its `key`. */
export function spliced(collection: Value, from: i32, to: i32, item: Value | null, key: Value | null = null): Value {
  const copy = Value.create(collection.kind);
  for (let i = 0; i < from; i++) append(copy, collection.at(i), collection.at(i).key);
  if (item) append(copy, item, key);
  for (let i = to; i < collection.count; i++) append(copy, collection.at(i), collection.at(i).key);
  return copy;
}

export function append(collection: Value, item: Value, key: Value | null): void {
  if (collection.kind == Kind.Object) collection.put(key!, item.share());
  else collection.push(item.share());
}

/** A copy of a text in which `piece` stands for the bytes from `from` up to `to`. */
export function splicedText(text: Value, from: i32, to: i32, piece: Text | null): Value {
  const bytes = new ByteBuilder(text.length);
  bytes.text(text.slice(0, from));
  if (piece) bytes.text(piece);
  bytes.text(text.slice(to));
  return Value.create(text.kind).withText(bytes.toText());
}

/** As a path's steps. With `isGeneral`, every index is `[*]`. */
export function stepsAt(place: Value, isGeneral: bool = false): Text[] {
  const steps: Text[] = [];
  for (let i = 0; i < place.count; i++) {
    const step = place.at(i);
    steps.push(step.kind == Kind.String ? step : Text.of(isGeneral ? "[*]" : `[${step.toString()}]`));
  }
  return steps;
}

export function patternCovers(pattern: Text, place: Value): bool {
  return covers(parsePath(pattern, true)!, stepsAt(place));
}

/** Whether changing the value at `place` as a whole could change one that is held fixed. */
export function touchesFixed(place: Value, fixedPlaces: Value): bool {
  for (let i = 0; i < fixedPlaces.count; i++) if (startAlike(place, fixedPlaces.at(i))) return true;
  return false;
}

/** Whether one of two places lies within the other. */
export function startAlike(place: Value, other: Value): bool {
  for (let i = 0; i < min(place.count, other.count); i++) if (!place.at(i).equals(other.at(i))) return false;
  return true;
}
