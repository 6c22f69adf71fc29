/** A file's content. Given bytes, the core works out the encoding. */
export type Document = string | Uint8Array;

export interface DocumentOptions {
  /** The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML. */
  name?: string | undefined;
}

const CHUNK_BYTES = 0x2000; // Few enough to pass as arguments.

export function isDocument(value: unknown): value is Document {
  return typeof value === "string" || ArrayBuffer.isView(value);
}

/** The parameters that carry a document. Anything else goes as `text`, for the core to refuse. */
export function documentParams(document: Document): { text: string } | { base64: string } {
  return ArrayBuffer.isView(document) ? { base64: toBase64(document) } : { text: document };
}

function toBase64({ buffer, byteOffset, byteLength }: Uint8Array): string {
  const { Buffer: NodeBuffer } = globalThis as { Buffer?: typeof Buffer };
  if (NodeBuffer) return NodeBuffer.from(buffer, byteOffset, byteLength).toString("base64");
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let binary = "";
  for (let i = 0; i < byteLength; i += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(i, i + CHUNK_BYTES));
  return btoa(binary);
}
