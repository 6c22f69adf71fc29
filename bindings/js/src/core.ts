import { filesParams, type ProfileFiles } from "./behavior.js";
import type { Invoke } from "./caller.js";
import type { CatalogSource } from "./catalog-data.js";
import { catalogParams } from "./chain.js";
import type { ConfigResult } from "./config.js";
import type { RuleOptions, Span, Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams, isDocument } from "./document.js";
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

/** What `fix` can mend: the kinds of `FileKind`, and samewise.yaml. */
export type FixKind = "pipeline" | "intent" | "behavior" | "config";

/** The options of `fix`: its own, and those of the lint that the file gets. */
export interface FixOptions extends DocumentOptions, RuleOptions {
  /** Without it, the name and the content tell. A file of no known kind has only its JSON or YAML mended. */
  kind?: FixKind | undefined;
  /** Also makes the repairs at which a person should look. */
  unsafe?: boolean | undefined;
  /** For a pipeline. The default is `"stirling"`. */
  catalog?: CatalogSource | undefined;
  /** For a pipeline: the format, or the extension, that enters its first step. */
  sourceFormat?: string | undefined;
  /** For a pipeline: the names of the files that enter its first step. */
  inputs?: readonly string[] | undefined;
  /** For an intent: the ids that other files have, each with that file's name. */
  taken?: Readonly<Record<string, string>> | undefined;
  /** For a profile: the path of its folder, or just its name. @path */
  folder?: string | undefined;
}

/** A repair that was made. */
export interface AppliedRepair {
  /** That of the finding which it mended. */
  code: string;
  title: string;
  safe: boolean;
  file?: string;
}

/** A file after its repairs, in the form in which it came. */
export interface MendedFile {
  /** Present if the file came as text. */
  text?: string;
  /** Present if the file came as bytes, whose encoding it keeps. */
  base64?: string;
}

/** What `fix` returns. Its `ok` and `diagnostics` are those of the mended file. */
export interface FixResult extends Verdict, MendedFile {
  /** For a profile: the files that changed, by path. */
  files?: Record<string, MendedFile>;
  /** In the order in which they were made. */
  applied: AppliedRepair[];
  /** What the file was checked as. Null if it is of no known kind, and so was only read. */
  kind: FixKind | null;
  /** Where the mended file holds the values of secret parameters. */
  secrets?: Span[];
}

/** What spans the capabilities, and facts about the core itself. */
export interface CoreApi {
  /** The core's version, methods and limits. */
  info(): Info;
  /** Answers many calls in one crossing. A call that fails costs only its own reply. */
  batch(calls: readonly BatchCall[]): BatchResult;
  /** Which kind of file this is, by its name and content. */
  detect(document: Document, options?: DocumentOptions): Detection;
  /** Reads and checks the command's configuration, samewise.yaml. */
  config(document: Document, options?: DocumentOptions): ConfigResult;
  /**
   * Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is.
   * @sends document as files
   */
  fix(document: Document | ProfileFiles, options?: FixOptions): FixResult;
}

/** @internal */
export function coreApi(invoke: Invoke): CoreApi {
  return {
    info: () => invoke("core.info"),
    batch: (calls) => invoke("core.batch", { calls }),
    detect: (document, options) => invoke("core.detect", { ...options, ...documentParams(document) }),
    config: (document, options) => invoke("core.config", { ...options, ...documentParams(document) }),
    fix: (document, options) =>
      invoke("core.fix", {
        ...options,
        ...(options?.catalog && catalogParams(options.catalog)),
        ...(isDocument(document) ? documentParams(document) : filesParams(document)),
      }),
  };
}
