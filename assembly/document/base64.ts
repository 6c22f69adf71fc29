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

/** The 24 bits of four characters, or a negative number if one of them is not of the alphabet. */
function quadAt(address: i32): i32 {
  const a = i32(load<u8>(SEXTETS + load<u8>(address)));
  const b = i32(load<u8>(SEXTETS + load<u8>(address, 1)));
  const c = i32(load<u8>(SEXTETS + load<u8>(address, 2)));
  const d = i32(load<u8>(SEXTETS + load<u8>(address, 3)));
  return (a | b | c | d) >= SKIPPED ? -1 : (a << 18) | (b << 12) | (c << 6) | d;
}

function lengthBeforePadding(text: Text): i32 {
  let length = text.length;
  while (length > 0 && (text.byte(length - 1) == Byte.Equals || sextetOf(text.byte(length - 1)) == SKIPPED)) length--;
  return length;
}

export function isBase64(text: Text): bool {
  const length = lengthBeforePadding(text);
  const address = text.address;
  let count = 0;
  while (count + 4 <= length && inline.always(quadAt(address + count)) >= 0) count += 4;
  for (let i = count; i < length; i++) {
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
  const address = text.address;
  let i = 0;
  // The block is longer than the bytes will be, so the fourth that each store writes does no harm.
  for (; i + 4 <= length; i += 4, to += 3) {
    const quad = inline.always(quadAt(address + i));
    if (quad < 0) break;
    store<u32>(to, ((quad >> 16) & 0xff) | (quad & 0xff00) | ((quad & 0xff) << 16));
  }
  let bits = 0;
  let bitCount = 0;
  for (; i < length; i++) {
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
