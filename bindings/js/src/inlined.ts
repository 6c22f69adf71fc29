// The core of a browser entry, which the build writes into its bundle.

declare const WASM_BASE64: string;

let compiled: WebAssembly.Module | undefined;

function inlinedBytes(): Uint8Array<ArrayBuffer> {
  const binary = atob(WASM_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @internal */
export async function inlinedCore(): Promise<WebAssembly.Module> {
  compiled ??= await WebAssembly.compile(inlinedBytes());
  return compiled;
}

/** @internal */
export function inlinedCoreSync(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(inlinedBytes());
  return compiled;
}
