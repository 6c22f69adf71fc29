// Rules times vectors, or bounds times members, can take far longer than their size suggests. So such work is counted,
// against an allowance that grows with the input.
import { Value } from "../base/value";

const STEPS_MIN: i64 = 500_000;
const STEPS_PER_VALUE: i64 = 100; // Real profiles and recordings take about 3.

let stepsLeft: i64 = 0;

export function renewEffort(): void {
  stepsLeft = STEPS_MIN;
}

/** Allows for the work on an input of `size`, as `sizeOf` gives it. */
export function grantEffort(size: i32): void {
  stepsLeft += STEPS_PER_VALUE * i64(size);
}

/** How many values there are, with long text counted as several. */
export function sizeOf(value: Value): i32 {
  let size = 1 + min(stepsToRead(value.length), 1 << 9);
  for (let i = 0; i < value.count; i++) size += sizeOf(value.at(i));
  return size;
}

export function stepsToRead(byteCount: i32): i32 {
  return byteCount >> 6;
}

/** Counts work, and returns whether it may go on. */
export function spend(steps: i32 = 1): bool {
  stepsLeft -= steps;
  return stepsLeft >= 0;
}

export const TOO_MUCH_WORK =
  "This takes far more steps to evaluate than its size allows for. Use fewer or smaller rules";
