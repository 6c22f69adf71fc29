import { readFileSync } from "node:fs";
import { createSamewise, type LoadOptions, type Samewise } from "./samewise.js";

export { type ReadProfileOptions, readProfile } from "./profile-folder.js";
export * from "./public.js";

/** The packaged samewise.wasm, which each bundle finds from its own place. */
declare const WASM_LOCATION: string | URL;

let packaged: WebAssembly.Module | undefined;

/** Loads the core. */
export async function load(options: LoadOptions = {}): Promise<Samewise> {
  return loadSync(options);
}

/** Loads the core without waiting. */
export function loadSync({ module }: LoadOptions = {}): Samewise {
  if (module) return createSamewise(module);
  packaged ??= new WebAssembly.Module(readFileSync(WASM_LOCATION));
  return createSamewise(packaged);
}
