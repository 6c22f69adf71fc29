export type Severity = "ERROR" | "WARN" | "INFO";

/** One finding. Members that do not apply are absent. */
export interface Diagnostic {
  severity: Severity;
  /** Stable between releases, unlike `message`. */
  code: string;
  message: string;
  /** Which of a code's several causes this is. */
  reason?: string;
  /** What was probably meant. It can replace the marked text, inside any quotes. */
  suggestion?: string;
  /** A JSON pointer; for a missing field, the one that it would have. */
  path?: string;
  file?: string;
  /** From 1. */
  line?: number;
  /** From 1, in code points. */
  column?: number;
  endLine?: number;
  /** The column after the last marked code point. */
  endColumn?: number;
  /** Where a repeated thing first appears. */
  firstFile?: string;
  firstLine?: number;
  firstColumn?: number;
  /** Whatever else the message mentions, such as `allowed`. */
  [member: string]: unknown;
}

/** What every check returns. */
export interface Verdict<D extends Diagnostic = Diagnostic> {
  /** No finding is an `ERROR`, omitted ones included. */
  ok: boolean;
  diagnostics: D[];
  /** How many findings there were beyond those listed. */
  omitted?: number;
}
