import type { Json } from "./json.js";

/**
 * A result is `ok` unless it has an `ERROR`.
 * @java Diagnostic.Severity
 */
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
  /** True if an edit holds a secret's value, and so must not be logged. @default false */
  holdsSecret?: boolean;
}

/** What a rule makes of a finding. */
export type RuleLevel = "off" | "info" | "warn" | "error";

export interface RuleOptions {
  /** Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error. */
  rules?: Readonly<Record<string, RuleLevel>> | undefined;
}

/**
 * One finding. It has only the members that apply.
 * @components severity code message reason suggestion path file line column endLine endColumn stepIndex
 */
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
  /** How to mend it, if a program can. */
  repair?: Repair;
  /** The values or fields that are allowed here. */
  allowed?: Json[];
  /** The type, in JSON Schema's words, or the count that was expected. */
  expected?: Json;
  /** The least that is allowed. @fractional */
  min?: number | bigint;
  /** The most that is allowed. @fractional */
  max?: number | bigint;
  /** The limit that was passed. */
  limit?: number;
  /** The field that is missing or unknown. */
  field?: string;
  /** The key that appears twice. */
  key?: string;
  /** The id or name that the finding is about. */
  id?: string;
  /** The YAML alias that refers to nothing. */
  alias?: string;
  /** The YAML tag at fault. */
  tag?: string;
  /** The YAML directive at fault. */
  directive?: string;
  /** The value as it was written. */
  value?: string;
  /** The text that was not read as it was meant. */
  text?: string;
  /** The pattern of a tolerance that is at fault. */
  pattern?: string;
  /** The filter that matches no case. */
  filter?: string;
  /** What a later release adds. */
  [member: string]: unknown;
}

/** What every check returns. */
export interface Verdict<D extends Diagnostic = Diagnostic> {
  /** No finding is an `ERROR`, omitted ones included. */
  ok: boolean;
  diagnostics: D[];
  /** How many findings there were beyond those listed. @default 0 */
  omitted?: number;
}
