import type { Invoke } from "./caller.js";

export type BehaviorApi = object;

export function behaviorApi(_invoke: Invoke): BehaviorApi {
  return {};
}

export type ProfileFiles = object;
export type Profile = object;

export function filesParams(files: ProfileFiles): { files: object } {
  return { files };
}

/** `invoke` calls with the profile kept. */
export function profileValue(_invoke: Invoke): Profile {
  return {};
}
