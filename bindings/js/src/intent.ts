import type { Invoke } from "./caller.js";
import { fileParams, type NamedDocument } from "./conform.js";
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
  /** The unusual thing that happens. */
  scenario: string;
  /** What should happen then. */
  expectedBehavior: string;
  /** A name that stays when the wording changes. */
  id?: string;
  [key: string]: unknown;
}

/** Why the intent is worth building. */
export interface Evidence {
  /** What kind of evidence it is. @java String */
  type: "friction" | "quote" | "observation" | "metric" | "request";
  /** What was said, seen or measured. */
  excerpt: string;
  /** A name that stays when the wording changes. */
  id?: string;
  /** Where it comes from. */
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
  /** What the work covers. */
  inScope?: string[];
  /** What it leaves out on purpose. */
  outOfScope?: string[];
  [key: string]: unknown;
}

/**
 * An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level.
 * @java Intent.Spec
 */
export interface Intent {
  /** A name that no other intent has. */
  id: string;
  /** How far it has come. */
  status: IntentStatus;
  /** Who is affected, and what goes wrong for them or what they will be able to do. */
  objective: string;
  /** What can be seen or measured once it works. At least one. */
  outcomes: string[];
  /** Text, unless the frontmatter gives something else: the schema does not cover it. */
  title?: Json;
  /** What the user is trying to do. It is the title, unless there is another. */
  userGoal?: string;
  /** What an implementation must not break. */
  constraints?: string[];
  /** Unusual scenarios, each with its expected behaviour. */
  edgeCases?: EdgeCase[];
  /** What must not get worse. */
  healthMetrics?: string[];
  /** How to check that it works. */
  verification?: string[];
  /** What the work covers, and what it leaves out. */
  scope?: IntentScope;
  /** Why it is worth building. */
  evidence?: Evidence[];
  /** How much the problem hurts. @java String */
  problemSeverity?: "low" | "medium" | "high" | "critical";
  /** How well it fits the product's strategy. @java String */
  strategicAlignment?: "high" | "medium" | "low" | "deviation";
  /** Why it fits the strategy, or departs from it. */
  alignmentNotes?: string;
  /** Counted 1, 2, 3. */
  version?: number | bigint;
  /** When it was made, as a Unix time. */
  createdAt?: number | bigint;
  /** When it was last changed, as a Unix time. */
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
  /** How many items the anchor's list has. */
  count?: number;
  /** The gate that does not pass. */
  gate?: GateName;
}

/**
 * Why text reaches no field: it is `free` text outside the known sections, `overridden` by the same field elsewhere,
 * `ignored` with a warning, a `frame` such as a label that says nothing of its own, or code that is an `example`.
 */
export type UnreadReason = "free" | "overridden" | "ignored" | "frame" | "example";

/** A stretch of an intent's file that reaches no field. */
export interface UnreadSpan extends Span {
  /** Why it reaches no field. */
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

/** What `normalize` returns. */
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
  /** No finding is an error. */
  ok: true;
  /** What the file says. @java Map<String, Object> */
  intent: Intent;
}

/** What `lint` returns for an intent with an error. */
export interface InvalidIntentResult extends IntentReading {
  /** At least one finding is an error. */
  ok: false;
  /** Absent if the document cannot be read. */
  intent?: UncheckedIntent;
}

/**
 * What `lint` returns. If it is `ok`, the intent has the types that the schema promises, unless `idOnly` has left
 * fields out or `rules` have lowered an error.
 * @java Intent.LintResult
 */
export type IntentLintResult = ValidIntentResult | InvalidIntentResult;

/** One of the six things that an intent must make concrete. `goal` is its title. */
export type GateName = "goal" | "objective" | "outcomes" | "constraints" | "edgeCases" | "verification";

/**
 * A gate is `unconfirmed` if there is text that its rules do not take for concrete, `absent` if there is none, and
 * `not_applicable` if the frontmatter's `waivedGates` says why.
 */
export type GateState = "pass" | "unconfirmed" | "absent" | "not_applicable";

/** An item or a paragraph that a gate read. */
export interface GateEntry extends Span {
  /** What it says, without its bullet or checkbox. */
  text: string;
  /** Whether it meets the gate's rule. */
  concrete: boolean;
  /** What it lacks, if it is not concrete. */
  why?: string;
}

/** What one gate found. */
export interface Gate {
  /** Which gate it is. */
  gate: GateName;
  /** Its name for people, such as "Edge cases". */
  label: string;
  /** Whether it passes. */
  state: GateState;
  /** The entries that it read, in the order of the file. */
  read: GateEntry[];
  /** How to pass, if it is `unconfirmed` or `absent`. */
  advice?: string;
  /** Why it is `not_applicable`. */
  waiver?: string;
  /** The line of its section's heading, if the file has one. */
  line?: number;
  /** Where that heading starts. */
  column?: number;
  /** The line on which it ends. */
  endLine?: number;
  /** The column after its end. */
  endColumn?: number;
}

/** One of the frontmatter's `productChoices` that nobody has decided yet. */
export interface OpenChoice extends Span {
  /** Its name, if it has one. */
  id?: string;
  /** What is to be decided; empty if the choice does not say. */
  question: string;
}

/** What `ready` returns. Each gate that does not pass and each open choice is also a `not-ready` error. */
export interface ReadyResult extends Verdict<IntentDiagnostic> {
  /** The file can be read, each gate passes or is waived, and no choice is open. */
  ready: boolean;
  /** All six, or none if the file cannot be read. */
  gates: Gate[];
  /** The choices that block it, whatever the gates say. */
  openChoices: OpenChoice[];
}

/** An item has `moved` if it changed places with others, not if it only shifted. */
export type IntentChangeKind = "added" | "removed" | "changed" | "moved";

/** A change to a field, or to one item of a list. An item that was reworded and moved has two. */
export interface IntentChange {
  /** A key of the intent, `scope.inScope`, `scope.outOfScope`, or `unreadText` for text that lint calls ignored. */
  field: string;
  /** What became of it. */
  kind: IntentChangeKind;
  /** The old value. Absent if it was added. */
  before?: Json;
  /** The new value. Absent if it was removed. */
  after?: Json;
  /** An item's place in the old list, from 0. */
  beforeIndex?: number;
  /** An item's place in the new list, from 0. */
  afterIndex?: number;
  /** Where it stands in the old file. */
  beforeSpan?: Span;
  /** Where it stands in the new file. */
  afterSpan?: Span;
}

/** What `diff` returns. It is `ok` if both files can be read; an anchor that points elsewhere now is a warning. */
export interface IntentDiffResult extends Verdict<IntentDiagnostic> {
  /** Field by field, and empty if only the layout changed or a file cannot be read. */
  changes: IntentChange[];
}

/** What does this intent.md say, is it valid and ready to build from, and what did a change do to it? */
export interface IntentApi {
  /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
  normalize(document: Document, options?: NormalizeOptions): NormalizeResult;
  /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
  lint(intent: Document | Readonly<Record<string, unknown>>, options?: IntentLintOptions): IntentLintResult;
  /** Whether an intent is concrete enough to build from, by six gates that judge its English wording. */
  ready(document: Document, options?: DocumentOptions): ReadyResult;
  /** What changed in meaning between two versions of an intent. An empty text stands for a file that does not exist. */
  diff(before: Document | NamedDocument, after: Document | NamedDocument): IntentDiffResult;
}

/** @internal */
export function intentApi(invoke: Invoke): IntentApi {
  return {
    normalize: (document, options) => invoke("intent.normalize", { ...options, ...documentParams(document) }),
    lint: (intent, options) =>
      invoke("intent.lint", { ...options, ...(isDocument(intent) ? documentParams(intent) : { intent }) }),
    ready: (document, options) => invoke("intent.ready", { ...options, ...documentParams(document) }),
    diff: (before, after) => invoke("intent.diff", { before: fileParams(before), after: fileParams(after) }),
  };
}
