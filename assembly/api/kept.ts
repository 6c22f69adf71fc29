// The catalogs and profiles that stay parsed below the arena's mark.
import { checkpoint, currentMark, moveMark } from "../base/arena";
import { KEPT_BYTES_MAX, KEPT_VALUES_MAX } from "../base/limits";
import { Kept } from "../call/call";

const keys = new StaticArray<i64>(KEPT_VALUES_MAX);
const values = new StaticArray<Kept | null>(KEPT_VALUES_MAX);
let count = 0;
let floor = 0;

/** Makes all that exists now, the core's constants, permanent. */
export function settleFloor(): void {
  floor = checkpoint();
  moveMark(floor);
}

export function findKept(key: i64): Kept | null {
  for (let i = 0; i < count; i++) if (keys[i] == key) return values[i];
  return null;
}

/** An arena frees only from the top, so all go at once. The hosts send again what they still need. */
export function evictIfFull(): void {
  if (count < KEPT_VALUES_MAX && currentMark() - floor < KEPT_BYTES_MAX) return;
  count = 0;
  moveMark(floor);
}

/** Keeps `value`, and with it all that its request allocated. */
export function addKept(key: i64, value: Kept): void {
  keys[count] = key;
  values[count++] = value;
  moveMark(checkpoint());
}
