// The core of a browser entry, which the build writes into its bundle.
import { encoder } from "./utf8.js";

// Longer than base64, but an eighth smaller once a server has compressed it, since its digits follow the bytes.
declare const WASM_HEX: string;

let compiled: WebAssembly.Module | undefined;

function inlinedBytes(): Uint8Array<ArrayBuffer> {
  const digits = encoder.encode(WASM_HEX);
  const values = new Uint8Array(256);
  for (const [value, digit] of encoder.encode("0123456789abcdef").entries()) values[digit] = value;
  const valueAt = (index: number) => values[digits[index] as number] as number;
  const bytes = new Uint8Array(digits.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = (valueAt(2 * i) << 4) | valueAt(2 * i + 1);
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
