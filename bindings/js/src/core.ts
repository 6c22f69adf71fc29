import type { Invoke } from "./caller.js";
import type { Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams } from "./document.js";
import type { CallError } from "./error.js";
import type { Json } from "./json.js";

export interface Limits {
  requestBytes: number;
  nesting: number;
  values: number;
  diagnostics: number;
  memoryBytes: number;
}

export interface Info {
  version: string;
  abi: number;
  methods: string[];
  limits: Limits;
}

export interface BatchCall {
  method: string;
  params?: object;
}

/** Has either member. */
export interface BatchReply {
  result?: { [member: string]: Json };
  error?: CallError;
}

export interface BatchResult {
  replies: BatchReply[];
}

export type FileKind = "pipeline" | "intent" | "behavior";

export interface Detection {
  kind: FileKind | null;
}

export interface CoreApi {
  /** The core's version, methods and limits. */
  info(): Info;
  /** Answers many calls in one crossing. A call that fails costs only its own reply. */
  batch(calls: readonly BatchCall[]): BatchResult;
  /** Which kind of file this is, by its name and content. */
  detect(document: Document, options?: DocumentOptions): Detection;
}

export interface ParseOptions extends DocumentOptions {
  /** Without it, the name's extension decides, or else the content. */
  format?: "json" | "yaml" | undefined;
}

export interface ParseResult extends Verdict {
  /** One for JSON, any number for YAML; none unless `ok`. */
  documents: Json[];
}

export interface DataApi {
  /** Reads JSON (RFC 8259) or YAML 1.2. */
  parse(document: Document, options?: ParseOptions): ParseResult;
}

/** @internal */
export function coreApi(invoke: Invoke): CoreApi {
  return {
    info: () => invoke("core.info"),
    batch: (calls) => invoke("core.batch", { calls }),
    detect: (document, options) => invoke("core.detect", { ...options, ...documentParams(document) }),
  };
}

/** @internal */
export function dataApi(invoke: Invoke): DataApi {
  return {
    parse: (document, options) => invoke("data.parse", { ...options, ...documentParams(document) }),
  };
}
