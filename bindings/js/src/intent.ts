import type { Invoke } from "./caller.js";
import type { Diagnostic, RuleOptions, Span, Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams, isDocument } from "./document.js";
import type { Json } from "./json.js";

/**
 * An intent as it was written. Every frontmatter key is kept, and a known field may be missing or hold any type:
 * `id: 42` is a number here. Lint it to get an `Intent`.
 */
export type UncheckedIntent = { [key: string]: Json };

/**
 * How far an intent has come.
 * @java Intent.Status
 */
export type IntentStatus = "draft" | "validated" | "approved" | "shipped" | "verified";

/** What should happen in one scenario. */
export interface EdgeCase {
  scenario: string;
  expectedBehavior: string;
  id?: string;
  [key: string]: unknown;
}

/** Why the intent is worth building. */
export interface Evidence {
  /** @java String */
  type: "friction" | "quote" | "observation" | "metric" | "request";
  excerpt: string;
  id?: string;
  source?: string;
  /** `objective`, `userGoal`, or `outcome:N`, `edgeCase:N`, `constraint:N` or `healthMetric:N`, counted from 0. */
  anchors?: string[];
  [key: string]: unknown;
}

/**
 * What an intent covers, and what it leaves out.
 * @java Intent.Scope
 */
export interface IntentScope {
  inScope?: string[];
  outOfScope?: string[];
  [key: string]: unknown;
}

/**
 * An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level.
 * @java Intent.Spec
 */
export interface Intent {
  id: string;
  status: IntentStatus;
  objective: string;
  /** At least one. */
  outcomes: string[];
  /** Text, unless the frontmatter gives something else: the schema does not cover it. */
  title?: Json;
  userGoal?: string;
  constraints?: string[];
  edgeCases?: EdgeCase[];
  healthMetrics?: string[];
  verification?: string[];
  scope?: IntentScope;
  evidence?: Evidence[];
  /** @java String */
  problemSeverity?: "low" | "medium" | "high" | "critical";
  /** @java String */
  strategicAlignment?: "high" | "medium" | "low" | "deviation";
  alignmentNotes?: string;
  version?: number | bigint;
  createdAt?: number | bigint;
  updatedAt?: number | bigint;
  [key: string]: unknown;
}

/** A finding about an intent. */
export interface IntentDiagnostic extends Diagnostic {
  /** The section that the finding is about, in its standard spelling. */
  section?: string;
  /** The key or heading that is missing or unknown. */
  field?: string;
  /** The anchor that does not resolve. */
  anchor?: string;
  /** How many items the anchor's list has. @extra */
  count?: number;
}

/**
 * Why text reaches no field: it is `free` text outside the known sections, `overridden` by the same field elsewhere,
 * `ignored` with a warning, a `frame` such as a label that says nothing of its own, or code that is an `example`.
 */
export type UnreadReason = "free" | "overridden" | "ignored" | "frame" | "example";

/** A stretch of an intent's file that reaches no field. */
export interface UnreadSpan extends Span {
  reason: UnreadReason;
}

/** What `normalize` and `lint` have in common. */
export interface IntentReading extends Verdict<IntentDiagnostic> {
  /** With `unread`: all that reaches no field but comments, rules and markup, in order and without overlaps. */
  unread?: UnreadSpan[];
  /** With `unread`: the first line after the frontmatter. */
  bodyLine?: number;
}

/** The options of `normalize`. */
export interface NormalizeOptions extends DocumentOptions {
  /** Also say which stretches of the file reach no field. */
  unread?: boolean | undefined;
  /** Also give the intent as indented JSON, in which every number keeps its digits. */
  asText?: boolean | undefined;
}

export interface NormalizeResult extends IntentReading {
  /** Absent if the document cannot be read, which is when `ok` is false. */
  intent?: UncheckedIntent;
  /** With `asText`: the intent as JSON. */
  text?: string;
}

/**
 * The options of `lint`.
 * @java Intent.LintOptions
 */
export interface IntentLintOptions extends DocumentOptions, RuleOptions {
  /** The ids that other files have, each with that file's name. An intent with one of them gets `duplicate-id`. */
  taken?: Readonly<Record<string, string>> | undefined;
  /** Also say which stretches of the file reach no field. */
  unread?: boolean | undefined;
  /** Give only the `id` of `intent`, which saves time where many files are checked. */
  idOnly?: boolean | undefined;
}

/** What `lint` returns for a valid intent. */
export interface ValidIntentResult extends IntentReading {
  ok: true;
  /** @java Map<String, Object> */
  intent: Intent;
}

/** What `lint` returns for an intent with an error. */
export interface InvalidIntentResult extends IntentReading {
  ok: false;
  /** Absent if the document cannot be read. */
  intent?: UncheckedIntent;
}

/**
 * What `lint` returns. If it is `ok`, the intent has the types that the schema promises.
 * @java Intent.LintResult
 */
export type IntentLintResult = ValidIntentResult | InvalidIntentResult;

/** What does this intent.md say, and is it valid? */
export interface IntentApi {
  /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
  normalize(document: Document, options?: NormalizeOptions): NormalizeResult;
  /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
  lint(intent: Document | Readonly<Record<string, unknown>>, options?: IntentLintOptions): IntentLintResult;
}

/** @internal */
export function intentApi(invoke: Invoke): IntentApi {
  return {
    normalize: (document, options) => invoke("intent.normalize", { ...options, ...documentParams(document) }),
    lint: (intent, options) =>
      invoke("intent.lint", { ...options, ...(isDocument(intent) ? documentParams(intent) : { intent }) }),
  };
}
