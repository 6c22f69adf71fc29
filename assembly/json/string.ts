// What the reader and the writer know about the inside of a JSON string.
import { Byte, byteAt, hexValue } from "../base/byte";
import { matchBelow, matchByte } from "../base/word";

/** Matches the bytes that cannot stand in a string as they are. */
export function matchSpecial(word: u64): u64 {
  return matchByte(word, Byte.Quote) | matchByte(word, Byte.Backslash) | matchBelow(word, Byte.Space);
}

/** The byte that a one-letter escape stands for, or -1. */
export function unescapeLetter(letter: i32): i32 {
  if (letter == Byte.LowerN) return Byte.LineFeed;
  if (letter == Byte.Quote || letter == Byte.Backslash || letter == Byte.Slash) return letter;
  if (letter == Byte.LowerT) return Byte.Tab;
  if (letter == Byte.LowerR) return Byte.Return;
  if (letter == Byte.LowerB) return Byte.Backspace;
  return letter == Byte.LowerF ? Byte.FormFeed : -1;
}

/** The letter that escapes a special byte; `u` where there is no short form. */
export function escapeLetter(byte: i32): i32 {
  if (byte == Byte.LineFeed) return Byte.LowerN;
  if (byte == Byte.Quote || byte == Byte.Backslash) return byte;
  if (byte == Byte.Tab) return Byte.LowerT;
  if (byte == Byte.Return) return Byte.LowerR;
  if (byte == Byte.Backspace) return Byte.LowerB;
  return byte == Byte.FormFeed ? Byte.LowerF : Byte.LowerU;
}

/** The UTF-16 unit of a `\uXXXX` at `address`, or -1. */
export function unitEscapeAt(address: i32): i32 {
  if (byteAt(address) != Byte.Backslash || byteAt(address + 1) != Byte.LowerU) return -1;
  let unit = 0;
  for (let i = 2; i < 6 && unit >= 0; i++) unit = (unit << 4) | hexValue(byteAt(address + i));
  return unit;
}
