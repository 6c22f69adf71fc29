// Rules times vectors, or bounds times members, can take far longer than their size suggests. So such work is counted,
// against an allowance that grows with the input.
import { spend } from "../base/effort";
import { Value } from "../base/value";

const STEPS_MIN: i64 = 500_000;
const STEPS_PER_BYTE: i64 = 16; // Real profiles and recordings take less than one.
const BYTES_PER_VALUE = 8; // What a value is taken to add to the length of its text and key.
const EFFORT_PER_STEP = 2;

export const TOO_MUCH_WORK =
  "This takes far more steps to evaluate than its size allows for. Use fewer or smaller rules";

let stepsLeft: i64 = 0;

export function renewSteps(): void {
  stepsLeft = STEPS_MIN;
}

/** Allows for the work on more input. Once work has been cut short, it stays so. */
export function grantSteps(byteCount: i32): void {
  if (stepsLeft >= 0) stepsLeft += STEPS_PER_BYTE * i64(byteCount);
}

/** About how many bytes it takes to write a value. */
export function sizeOf(value: Value): i32 {
  let size = BYTES_PER_VALUE + value.length;
  for (let i = 0; i < value.count; i++) size += sizeOf(value.at(i));
  return size;
}

export function stepsToRead(byteCount: i32): i32 {
  return byteCount >> 6;
}

/** False once work has been cut short. */
export function hasSteps(): bool {
  return stepsLeft >= 0;
}

/** Counts work, and returns whether it may go on. */
export function takeSteps(steps: i32 = 1): bool {
  if (stepsLeft < 0) return false;
  spend(steps * EFFORT_PER_STEP);
  stepsLeft -= steps;
  return stepsLeft >= 0;
}
