import type { Invoke } from "./caller.js";
import { type Document, type DocumentOptions, documentParams } from "./document.js";
import type { CallError } from "./error.js";
import type { Json } from "./json.js";

/** The most that one request may hold or take. */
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

/**
 * A method and its parameters, as `call` takes them.
 * @record
 * @java Core.Call
 */
export interface BatchCall {
  method: string;
  params?: object;
}

/**
 * The answer to one call of a batch: a result, or an error.
 * @java Core.Reply
 */
export interface BatchReply {
  result?: { [member: string]: Json };
  error?: CallError;
}

export interface BatchResult {
  /** One for each call, in order. */
  replies: BatchReply[];
}

/** The kinds of file that Samewise checks. */
export type FileKind = "pipeline" | "intent" | "behavior";

export interface Detection {
  /** Null for any other file. */
  kind: FileKind | null;
}

/** What spans the capabilities, and facts about the core itself. */
export interface CoreApi {
  /** The core's version, methods and limits. */
  info(): Info;
  /** Answers many calls in one crossing. A call that fails costs only its own reply. */
  batch(calls: readonly BatchCall[]): BatchResult;
  /** Which kind of file this is, by its name and content. */
  detect(document: Document, options?: DocumentOptions): Detection;
}

/** @internal */
export function coreApi(invoke: Invoke): CoreApi {
  return {
    info: () => invoke("core.info"),
    batch: (calls) => invoke("core.batch", { calls }),
    detect: (document, options) => invoke("core.detect", { ...options, ...documentParams(document) }),
  };
}
