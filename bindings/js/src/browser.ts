import { createSamewise, type LoadOptions, type Samewise } from "./samewise.js";

export * from "./public.js";

declare const WASM_BASE64: string;

let packaged: WebAssembly.Module | undefined;

function inlinedBytes(): Uint8Array<ArrayBuffer> {
  const binary = atob(WASM_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Loads the core, which is inlined: nothing is fetched. */
export async function load({ module }: LoadOptions = {}): Promise<Samewise> {
  if (module) return createSamewise(module);
  packaged ??= await WebAssembly.compile(inlinedBytes());
  return createSamewise(packaged);
}

/** Loads the core without waiting. */
export function loadSync({ module }: LoadOptions = {}): Samewise {
  if (module) return createSamewise(module);
  packaged ??= new WebAssembly.Module(inlinedBytes());
  return createSamewise(packaged);
}
