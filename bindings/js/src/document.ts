/** A file's content. Given bytes, the core works out the encoding. */
export type Document = string | Uint8Array;

export interface DocumentOptions {
  /** The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML. */
  name?: string | undefined;
}

const CHUNK_BYTES = 0x2000; // Few enough to pass as arguments.

const BINARY_TAG = /^\[object (Uint8Array|Uint8ClampedArray|DataView|(Shared)?ArrayBuffer)\]$/;

/** Whether it is bytes, of this realm or another. */
export function isBinary(value: unknown): value is Uint8Array | ArrayBuffer {
  if (typeof value !== "object" || value === null || !("byteLength" in value)) return false;
  return BINARY_TAG.test(Object.prototype.toString.call(value));
}

export function isDocument(value: unknown): value is Document {
  return typeof value === "string" || ArrayBuffer.isView(value) || isBinary(value);
}

/** The parameters that carry a document. Anything else goes as `text`, to be refused. */
export function documentParams(document: Document | ArrayBuffer): { text: string } | { base64: string } {
  return ArrayBuffer.isView(document) || isBinary(document) ? { base64: toBase64(document) } : { text: document };
}

export function toBase64(binary: ArrayBufferView | ArrayBuffer): string {
  const bytes = ArrayBuffer.isView(binary)
    ? new Uint8Array(binary.buffer, binary.byteOffset, binary.byteLength)
    : new Uint8Array(binary);
  const { Buffer: NodeBuffer } = globalThis as { Buffer?: typeof Buffer };
  if (NodeBuffer) return NodeBuffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");
  let latin1 = "";
  for (let i = 0; i < bytes.length; i += CHUNK_BYTES)
    latin1 += String.fromCharCode(...bytes.subarray(i, i + CHUNK_BYTES));
  return btoa(latin1);
}
