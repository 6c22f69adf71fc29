// The repairs that findings about a profile share.

import { Repair } from "../base/repair";
import { isRespelling } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote, subject } from "../base/wording";

/** Puts the name that was probably meant in place of one that is unknown, which may be a key. */
export function respelling(name: Value, meant: Text | null): Repair | null {
  if (!meant) return null;
  const repair = new Repair(`Write ${quote(meant)}`, isRespelling(name, meant));
  const key = name.key;
  const isKey = key != null && key.start == name.start;
  return isKey ? repair.rename(name.parent!.find(name)!, meant) : repair.replace(name, Value.ofText(meant));
}

export function removal(value: Value): Repair {
  return Repair.unsafe(`Remove ${value.key ? subject(value) : value.isCollection ? "this item" : quote(value)}`).remove(
    value,
  );
}

export function rewriting(old: Value, value: Value): Repair {
  return Repair.unsafe(`Write ${value.toString()}`).replace(old, value);
}

/** Adds an id to a list that was surely meant to have it. */
export function listing(list: Value, id: Text): Repair {
  return Repair.safe(`List ${quote(id)}`).insert(list, Value.ofText(id));
}
