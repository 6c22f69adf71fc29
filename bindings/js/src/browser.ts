import { inlinedCore, inlinedCoreSync } from "./inlined.js";
import { createSamewise, type LoadOptions, type Samewise } from "./samewise.js";

export * from "./public.js";

/** Loads the core, which is inlined: nothing is fetched. */
export async function load({ module }: LoadOptions = {}): Promise<Samewise> {
  return createSamewise(module ?? (await inlinedCore()));
}

/** Loads the core without waiting. */
export function loadSync({ module }: LoadOptions = {}): Samewise {
  return createSamewise(module ?? inlinedCoreSync());
}
