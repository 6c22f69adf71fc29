// The one rule that turns a parameter into text.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";

/** No normalized text equals this, since it has capitals. */
export const UNMATCHABLE = Text.of("[Object]");

export function normalize(value: Value): Text {
  if (value.kind == Kind.Object) return UNMATCHABLE;
  if (value.kind != Kind.List) return spell(value).trim().toLowerCase();
  const joined = new ByteBuilder();
  return join(joined, value) ? joined.toText().trim().toLowerCase() : UNMATCHABLE;
}

export function normalizeEach(list: Value): Text[] {
  const texts: Text[] = [];
  for (let i = 0; i < list.count; i++) texts.push(normalize(list.at(i)));
  return texts;
}

function spell(scalar: Value): Text {
  spend(scalar.length + 1);
  return scalar.kind == Kind.Number ? Text.of(Decimal.of(scalar).toString()) : scalar;
}

/** False if there is an object in the list. */
function join(joined: ByteBuilder, list: Value): bool {
  for (let i = 0; i < list.count; i++) {
    const item = list.at(i);
    if (i > 0) joined.byte(Byte.Comma);
    if (item.kind == Kind.Object || (item.kind == Kind.List && !join(joined, item))) return false;
    joined.text(spell(item));
  }
  return true;
}
