import { allocate } from "../base/arena";
import { Byte } from "../base/byte";
import { Text } from "../base/text";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SKIPPED = 64; // Line breaks, which many encoders insert.
const INVALID = 65;
const SEXTETS = i32(memory.data(256));

memory.fill(SEXTETS, u8(INVALID), 256);
for (let i = 0; i < ALPHABET.length; i++) store<u8>(SEXTETS + ALPHABET.charCodeAt(i), i);
store<u8>(SEXTETS + Byte.LineFeed, SKIPPED);
store<u8>(SEXTETS + Byte.Return, SKIPPED);

function sextetOf(byte: i32): i32 {
  return load<u8>(SEXTETS + byte);
}

function lengthBeforePadding(text: Text): i32 {
  let length = text.length;
  while (length > 0 && (text.byte(length - 1) == Byte.Equals || sextetOf(text.byte(length - 1)) == SKIPPED)) length--;
  return length;
}

export function isBase64(text: Text): bool {
  let count = 0;
  for (let i = lengthBeforePadding(text) - 1; i >= 0; i--) {
    const sextet = sextetOf(text.byte(i));
    if (sextet == INVALID) return false;
    count += i32(sextet != SKIPPED);
  }
  return (count & 3) != 1;
}

/** The bytes of text that passed `isBase64`. They need not be UTF-8. */
export function decodeBase64(text: Text): Text {
  const length = lengthBeforePadding(text);
  const start = allocate(length);
  let to = start;
  let bits = 0;
  let bitCount = 0;
  for (let i = 0; i < length; i++) {
    const sextet = sextetOf(text.byte(i));
    if (sextet == SKIPPED) continue;
    bits = (bits << 6) | sextet;
    bitCount += 6;
    if (bitCount < 8) continue;
    bitCount -= 8;
    store<u8>(to++, bits >> bitCount);
  }
  return Text.between(start, to);
}

export function encodeBase64(bytes: Text): Text {
  const length = ((bytes.length + 2) / 3) << 2;
  const start = allocate(length);
  for (let i = 0, to = start; i < bytes.length; i += 3, to += 4) {
    const count = min(bytes.length - i, 3);
    let bits = 0;
    for (let j = 0; j < 3; j++) bits = (bits << 8) | (j < count ? bytes.byte(i + j) : 0);
    for (let j = 0; j < 4; j++)
      store<u8>(to + j, j <= count ? ALPHABET.charCodeAt((bits >> (18 - 6 * j)) & 63) : Byte.Equals);
  }
  return new Text(start, length);
}
