// What the conform methods that compare implementations take and give, which docs/drift.md describes.
import type { CaseFault, CaseReply, CaseVerdict, PlannedCase } from "./conform.js";
import type { Verdict } from "./diagnostic.js";

/** How one implementation fared with a case that several were asked. */
export interface PeerAttempt {
  /** The implementation's name. */
  implementation: string;
  /** The case's ticket, from that implementation's own plan. */
  ticket: string;
  reply?: string | CaseReply | undefined;
  fault?: string | CaseFault | undefined;
  log?: string | undefined;
  /** @fractional */
  durationMs?: number | undefined;
}

/** The verdicts on one case. */
export interface AgreeResult {
  /** One for each attempt, in order. */
  verdicts: CaseVerdict[];
}

/** An answer to an `agree` case that is to become its expectation. */
export interface RecordedAttempt {
  /** The case's ticket. */
  ticket: string;
  reply?: string | CaseReply | undefined;
  fault?: string | CaseFault | undefined;
}

/** What became of one answer. */
export interface RecordedCase {
  id: string;
  /** @java Conform.RecordOutcome */
  outcome: "recorded" | "unchanged" | "skipped" | "failed";
  /** Why it was skipped, or failed. */
  reason?: string;
}

/** A suite with answers written into it. It has `text` or `base64`, as it came. */
export interface RecordedSuite {
  /** Its name, or else its place among the suites, from 1. */
  name: string;
  text?: string;
  base64?: string;
}

/** `ok` means that the suites can be read. */
export interface RecordResult extends Verdict {
  /** One for each attempt, in order. */
  cases: RecordedCase[];
  /** Those that changed. */
  suites: RecordedSuite[];
}

/** The options of `vary`. */
export interface VaryOptions {
  /** The same seed gives the same variants. The default is 1. */
  seed?: number | undefined;
  /** Patterns for the ids of the cases to vary, as in `plan`. */
  filters?: readonly string[] | undefined;
  /** The ids of cases not to vary, such as those that every implementation skips. */
  leaveOut?: readonly string[] | undefined;
}

/** A case with one of its options moved to an edge. */
export interface CaseVariant {
  /** The case's id, as in `plan`. */
  id: string;
  /** True for the case as it is, which comes before its first variant and is not counted. @default false */
  original?: boolean;
  /** For `probe`. Its content is private to one release. */
  ticket: string;
}

/** Unless `ok`, there are no variants. There are fewer than were asked for if the options allow no more. */
export interface VaryResult extends Verdict {
  variants: CaseVariant[];
}

/** How one implementation answered a probe. With neither `reply` nor `fault`, it was not asked. */
export interface ProbeAttempt {
  /** The implementation's name. */
  implementation: string;
  reply?: string | CaseReply | undefined;
  fault?: string | CaseFault | undefined;
  /** What it printed meanwhile. */
  log?: string | undefined;
}

/** The options of `probe`. */
export interface ProbeOptions {
  /** The answers to the last step's `ask`, always in the same order. Leave it out for a variant's first step. */
  attempts?: readonly ProbeAttempt[] | undefined;
  /** The last `tally` that any step gave. */
  tally?: string | undefined;
}

/** What to do next with a variant. Without `ask`, it is done. */
export interface ProbeStep {
  /**
   * What to ask every implementation. `judge` tells by its ticket which line is the reply. The same question has the
   * same `request`, so a runner may reuse the attempts that it had.
   */
  ask?: PlannedCase;
  /** With `ask`: for the next step. */
  ticket?: string;
  /** How many of the `attempts` were not skipped. @default 0 */
  answered?: number;
  /** All that was found so far, if this variant added to it. Its content is private to one release. */
  tally?: string;
  /** The variant repeats what crashed or hung an implementation before, and is not asked. @default false */
  leftOut?: boolean;
  /** Why exploring should end here. */
  stop?: string;
}

/** One implementation's part in a finding. */
export interface DriftAnswer {
  implementation: string;
  /** `noise` is a line that was given as the reply, and is none. @java Conform.AnswerOutcome */
  outcome: "result" | "error" | "skip" | "crash" | "hang" | "noise";
  /** The result or the error as JSON, like a finding's `input`; otherwise what happened. */
  text: string;
  /** After a crash or a hang, the end of what it printed. */
  log?: string;
}

/** One kind of disagreement. */
export interface DriftFinding {
  /** The case whose variant gave the smallest input. */
  id: string;
  method: string;
  /** The smallest options, as JSON on one line, with invisible characters spelled out. Long ones are cut. */
  input: string;
  answers: DriftAnswer[];
  /** Where long results differ. */
  difference?: string;
  /** How many variants led to it. */
  hits: number;
  /** A few other smallest inputs of the same kind. */
  similar: string[];
}

/** What exploring found. */
export interface DriftResult {
  findings: DriftFinding[];
  /** A suite with an `agree` case for each finding, as JSON. */
  suite: string;
}
