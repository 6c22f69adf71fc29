export type Severity = "ERROR" | "WARN" | "INFO";

/** A stretch of a file. Lines and columns count from 1, columns in code points, and the end is exclusive. */
export interface Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Text that takes the place of a span. Its line feeds stand for the file's own line ends. */
export interface Edit extends Span {
  text: string;
}

/** How to mend a finding, in the finding's own file. */
export interface Repair {
  /** What it does, such as "Write 90". */
  title: string;
  /** True if there is only one thing that the author can have meant; otherwise a person should look. */
  safe: boolean;
  /** In the order of the file. They do not overlap, and all count positions in the unchanged text. */
  edits: Edit[];
  /** True if an edit holds a secret's value, and so must not be logged. */
  holdsSecret?: boolean;
}

/** What a rule makes of a finding. */
export type RuleLevel = "off" | "info" | "warn" | "error";

export interface RuleOptions {
  /** Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error. */
  rules?: Readonly<Record<string, RuleLevel>> | undefined;
}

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
  repair?: Repair;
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
