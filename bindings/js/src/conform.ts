import type { Invoke } from "./caller.js";

export type ConformApi = object;

export function conformApi(_invoke: Invoke): ConformApi {
  return {};
}
