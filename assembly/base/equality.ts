import { Byte } from "./byte";
import { ByteBuilder } from "./byte-builder";
import { Decimal } from "./decimal";
import { Text } from "./text";
import { Kind, Value } from "./value";

/** Text that two values share exactly when they are equal: `1.0` is `1`, and the order of members does not count. */
export function identityOf(value: Value): Text {
  const identity = new ByteBuilder();
  append(identity, value);
  return identity.toText();
}

function append(identity: ByteBuilder, value: Value): void {
  identity.byte(Byte.UpperA + value.kind);
  const text = value.kind == Kind.Number ? Text.of(Decimal.of(value).toString()) : value;
  store<i32>(identity.reserve(4), text.length + value.count);
  identity.length += 4;
  identity.text(text);
  if (value.count == 0) return;
  const items: Value[] = [];
  for (let i = 0; i < value.count; i++) items.push(value.at(i));
  if (value.kind == Kind.Object) items.sort((left: Value, right: Value): i32 => left.key!.compare(right.key!));
  for (let i = 0; i < items.length; i++) {
    if (value.kind == Kind.Object) append(identity, items[i].key!);
    append(identity, items[i]);
  }
}
