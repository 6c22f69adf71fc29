import { Decimal } from "../../assembly/base/decimal";
import { closest } from "../../assembly/base/suggestion";
import { Text, textsOf } from "../../assembly/base/text";
import { hashOf, TextMap } from "../../assembly/base/text-map";

export function layOut(digits: string): string {
  const number = Decimal.parse(Text.of(digits));
  return number ? number.toString() : "not a number";
}

export function compareNumbers(left: string, right: string): i32 {
  return Decimal.of(Text.of(left)).compare(Decimal.of(Text.of(right)));
}

export function toDouble(digits: string): f64 {
  return Decimal.of(Text.of(digits)).toDouble();
}

export function trim(text: string): string {
  return Text.of(text).trim().toString();
}

/** `candidates` are separated by spaces. */
export function suggest(word: string, candidates: string): string {
  const best = closest(Text.of(word), textsOf(candidates.split(" ")));
  return best ? best.toString() : "";
}

/** Puts words separated by spaces in a map, and counts them if each is then found. */
export function countDistinct(words: string): i32 {
  const map = new TextMap<Text>();
  const keys = textsOf(words.split(" "));
  for (let i = 0; i < keys.length; i++) map.set(keys[i], keys[i]);
  for (let i = 0; i < keys.length; i++) if (!map.get(keys[i])!.equals(keys[i])) return -1;
  return map.size;
}

export function hash(key: string): i32 {
  return hashOf(Text.of(key), 0);
}
