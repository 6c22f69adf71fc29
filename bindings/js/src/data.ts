import type { Invoke } from "./caller.js";
import type { Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams } from "./document.js";
import type { Json } from "./json.js";

/** The options of `parse`. */
export interface ParseOptions extends DocumentOptions {
  /** Without it, the name's extension decides, or else the content. @java Data.Format */
  format?: "json" | "yaml" | undefined;
}

export interface ParseResult extends Verdict {
  /** One for JSON, any number for YAML; none unless `ok`. */
  documents: Json[];
}

export interface DecodeResult {
  /** Without a byte-order mark, and with the file's own line ends. */
  text: string;
}

/** JSON and YAML, read alike on every host. */
export interface DataApi {
  /** Reads JSON (RFC 8259) or YAML 1.2. */
  parse(document: Document, options?: ParseOptions): ParseResult;
  /** The text of a file in UTF-8 or UTF-16, for showing it. A byte that is neither becomes U+FFFD. */
  decode(document: Document, options?: DocumentOptions): DecodeResult;
}

/** @internal */
export function dataApi(invoke: Invoke): DataApi {
  return {
    parse: (document, options) => invoke("data.parse", { ...options, ...documentParams(document) }),
    decode: (document, options) => invoke("data.decode", { ...options, ...documentParams(document) }),
  };
}
