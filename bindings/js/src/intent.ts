import type { Invoke } from "./caller.js";

export type IntentApi = object;

export function intentApi(_invoke: Invoke): IntentApi {
  return {};
}
