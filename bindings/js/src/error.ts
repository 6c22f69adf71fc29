import type { Diagnostic } from "./diagnostic.js";

/**
 * Why a call failed.
 * @java String
 */
export type ErrorCode = "bad-request" | "unknown-method" | "limit-exceeded" | "internal";

/** The `error` of a reply. */
export interface CallError {
  code: ErrorCode;
  message: string;
  /** What is wrong with the parameters, the catalog or the profile. */
  diagnostics?: Diagnostic[];
  /** How many findings there were beyond those listed. @default 0 */
  omitted?: number;
}

/** A fault in a call. A fault in a document is a result with `ok: false` instead. */
export class SamewiseError extends Error {
  override readonly name = "SamewiseError";
  readonly code: ErrorCode;
  /** What is wrong with the parameters, the catalog or the profile; may be empty. */
  readonly diagnostics: Diagnostic[];
  /** How many findings there were beyond those listed. */
  readonly omitted: number;

  constructor({ code, message, diagnostics = [], omitted = 0 }: CallError) {
    super(message);
    this.code = code;
    this.diagnostics = diagnostics;
    this.omitted = omitted;
  }
}
