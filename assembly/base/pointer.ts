// JSON pointers (RFC 6901).
import { Byte } from "./byte";
import { ByteBuilder } from "./byte-builder";
import { Text } from "./text";
import { Value } from "./value";

/** The pointer of a value within its document, or of a member `name` that it would have. */
export function pointerTo(value: Value, name: Text | null = null): Text {
  const pointer = new ByteBuilder();
  appendPath(pointer, value);
  if (name) appendName(pointer, name);
  return pointer.toText();
}

function appendPath(pointer: ByteBuilder, value: Value): void {
  const parent = value.parent;
  if (!parent) return;
  appendPath(pointer, parent);
  const key = value.key;
  appendName(pointer, key ? key : Text.of(value.position.toString()));
}

function appendName(pointer: ByteBuilder, name: Text): void {
  pointer.byte(Byte.Slash);
  for (let i = 0; i < name.length; i++) {
    const byte = name.byte(i);
    if (byte == Byte.Tilde) pointer.string("~0");
    else if (byte == Byte.Slash) pointer.string("~1");
    else pointer.byte(byte);
  }
}
