// Some work is the product of two sizes, such as steps times cases. It is counted, so that no request runs for minutes.
import { EFFORT_MAX } from "./limits";

let effortLeft = EFFORT_MAX;

export function renewEffort(): void {
  effortLeft = EFFORT_MAX;
}

/** Counts work in units of a few nanoseconds. Past the request's limit it traps, as the allocator does. */
export function spend(units: i32): void {
  effortLeft -= units;
  if (isOverworked()) unreachable();
}

export function isOverworked(): bool {
  return effortLeft < 0;
}
