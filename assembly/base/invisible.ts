// Characters that a reader cannot see, or cannot tell from a plainer one.
import { Byte } from "./byte";
import { ByteBuilder } from "./byte-builder";
import { Text } from "./text";
import { codePointAt, sequenceLength } from "./utf8";
import { hex } from "./wording";

const ASTRAL_START = 0x10000;

// Each pair is a first and a last code point.
// biome-ignore format: a table
const INVISIBLE: StaticArray<i32> = [
  0x0000, 0x001f, 0x007f, 0x00a0, 0x00ad, 0x00ad, // Controls, the no-break space and the soft hyphen.
  0x0300, 0x036f, 0x1ab0, 0x1aff, 0x1dc0, 0x1dff, 0x20d0, 0x20ff, 0xfe20, 0xfe2f, // Combining marks.
  0x061c, 0x061c, 0x115f, 0x1160, 0x1680, 0x1680, 0x180b, 0x180f, 0x3164, 0x3164, 0xffa0, 0xffa0, // Marks and fillers.
  0x2000, 0x2011, 0x2028, 0x202f, 0x205f, 0x206f, 0x2800, 0x2800, 0x3000, 0x3000, 0xfeff, 0xfeff, // Spaces and joiners.
  0x2126, 0x2126, 0x212a, 0x212b, // Ohm, Kelvin and Angstrom, which are drawn as letters.
  0xe000, 0xf8ff, 0xfdd0, 0xfdef, 0xfe00, 0xfe0f, 0xfff0, 0xffff, 0xe0000, 0x10ffff, // Selectors, tags and the unassigned.
];

export function isInvisible(code: i32): bool {
  for (let i = 0; i < INVISIBLE.length; i += 2) if (code >= INVISIBLE[i] && code <= INVISIBLE[i + 1]) return true;
  return false;
}

/** The same JSON, with an escape for each invisible character. */
export function spelledOut(json: Text): Text {
  const spelled = new ByteBuilder(json.length);
  let copied = json.address;
  for (let i = 0; i < json.length; i += sequenceLength(json.byte(i))) {
    if (json.byte(i) < Byte.Delete) continue;
    const code = codePointAt(json.address + i);
    if (!isInvisible(code)) continue;
    spelled.range(copied, json.address + i);
    copied = json.address + i + sequenceLength(json.byte(i));
    if (code >= ASTRAL_START) spelled.string(escapeOf(0xd800 + ((code - ASTRAL_START) >> 10)));
    spelled.string(escapeOf(code >= ASTRAL_START ? 0xdc00 + (code & 0x3ff) : code));
  }
  spelled.range(copied, json.limit);
  return spelled.toText();
}

function escapeOf(unit: i32): string {
  return `\\u${Text.of(hex(unit, 4)).toLowerCase().toString()}`;
}
