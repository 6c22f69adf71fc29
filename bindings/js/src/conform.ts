// The conform methods, which docs/conform.md describes. A runner calls `plan` once, `judge` for each case and `report`
// once. What it carries between them is JSON inside strings, so that no host's JSON library rounds a number.
import type { Invoke } from "./caller.js";
import type { Verdict } from "./diagnostic.js";
import { type Document, documentParams, isDocument } from "./document.js";
import type { Json } from "./json.js";

/** A number passes within the larger of `abs` and `rel` times the mean of the two magnitudes. */
export interface Tolerance {
  abs?: number;
  rel?: number;
}

export interface CompareOptions {
  /** By path pattern, such as `pages[*].width`. */
  tolerances?: Readonly<Record<string, Tolerance>> | undefined;
}

export interface Mismatch {
  /** Such as `a.b[1]`; empty for the whole value. */
  path: string;
  message: string;
  expected: Json;
  /** Absent if the path leads nowhere. */
  actual?: Json;
}

/** `ok` means that there is no mismatch. The diagnostics are warnings about tolerances that were never used. */
export interface CompareResult extends Verdict {
  /** The first 1,000, in the expectation's order. */
  mismatches: Mismatch[];
  omittedMismatches?: number;
}

/** A file's content, with the name that diagnostics give and whose extension tells JSON from YAML. */
export interface NamedDocument {
  document: Document;
  name?: string | undefined;
}

export interface SuiteDocument extends NamedDocument {
  /** The absolute path of the `fixtures` folder beside the suite. */
  fixturesDir?: string | undefined;
}

export interface RunPlanOptions {
  /** Patterns for case ids, with `*` and `?`; one that starts with `!` excludes. Each must match a case. */
  filters?: readonly string[] | undefined;
  /** What the implementation supports. The default is everything. */
  features?: readonly string[] | undefined;
  /** The implementation's output format, for `min_schema_version`. The default is each suite's own. */
  schemaVersion?: string | undefined;
  /** A list of the ids that are known to fail, one a line. */
  knownFailures?: Document | NamedDocument | undefined;
}

export interface PlannedCase {
  /** Unique in the run: an id that several suites share is preceded by the suite's name. */
  id: string;
  /** The line to send to an adapter: JSON with `id`, `method`, `params`, `case`, `fixture` and `fixturesDir`. */
  request: string;
  /** A local file that must exist; if it does not, judge the case with a `fault`. Absent for a URL. */
  fixture?: string;
  /** The case's own time limit, in seconds. */
  timeout?: number;
  /** Why the case is not to be run. Judge it with neither `reply` nor `fault`. */
  skip?: string;
  /** For `judge`. Its content is private to one release. */
  ticket: string;
}

/** Unless `ok`, there are no cases and no ticket. */
export interface RunPlan extends Verdict {
  cases: PlannedCase[];
  /** For `report`. Its content is private to one release. */
  ticket?: string;
}

/** What an implementation answered. It has one of the three members. */
export interface CaseReply {
  result?: unknown;
  error?: { code?: string; message?: string; [member: string]: unknown };
  skip?: string;
}

/** How a case went. With neither `reply` nor `fault`, it was not run. */
export interface Attempt {
  /** A line that an adapter printed, or the answer of a function. */
  reply?: string | CaseReply | undefined;
  /** Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies `expected_error`. */
  fault?: string | undefined;
  /** What the implementation printed meanwhile. */
  log?: string | undefined;
  durationMs?: number | undefined;
}

export type CaseStatus = "pass" | "fail" | "skip" | "error";

export interface CaseVerdict {
  /** Absent if the line is no reply to this case: keep it as log, and wait on. */
  status?: CaseStatus;
  /** False if the case fails the run: a failure or error that is not known, or a known failure that passed. */
  ok: boolean;
  /**
   * What to tell the user, on one or more lines; empty after an ordinary pass. Without `status`, why a line that looks
   * like a reply is none.
   */
  message: string;
  /** True if the line was a broken reply, after which an adapter should be restarted. */
  malformed?: boolean;
  /** The case's entry in the report, as JSON. Absent like `status`. */
  record?: string;
}

export interface RunFacts {
  /** The implementation's name. */
  sdk: string;
  /** In any spelling: it is made to fit the report's schema. The default is `0.0.0`. */
  sdkVersion?: string | undefined;
  /** When the run started, as RFC 3339: `2026-01-31T12:00:00Z`. */
  timestamp: string;
  durationMs?: number | undefined;
  /** Such as `os`, `arch` and `runtime_version`. */
  environment?: Readonly<Record<string, string>> | undefined;
  interrupted?: boolean | undefined;
}

/** Spelled as in a report. The last two are absent when they are 0. */
export interface RunSummary {
  total: number;
  passed: number;
  failed: number;
  skipped: number;
  errors: number;
  duration_ms?: number;
  /** How many of `failed` and `errors` are listed as known. */
  known_failures?: number;
  /** How many of `passed` are listed as known to fail. */
  unexpected_passes?: number;
}

export interface RunReport {
  /** Every case is `ok`, there is no problem, and the run was not interrupted. */
  ok: boolean;
  /** What is wrong beyond single cases: no case ran, or a known failure names no case. */
  problems: string[];
  summary: RunSummary;
  /** The content of conformance-report.json. */
  text: string;
  /** The list of known failures, brought up to date; present if the plan was given one. */
  knownFailures?: string;
}

export interface ReviewOptions {
  /** An older report to compare with. */
  against?: Document | NamedDocument | undefined;
}

export interface CaseChange {
  id: string;
  /** `regressed`: it passed, and now fails, errs or is skipped. `fixed`: it failed or erred, and now passes. */
  kind: "regressed" | "fixed" | "changed" | "added" | "removed";
  before?: CaseStatus;
  after?: CaseStatus;
}

/** `ok` means that the reports can be read; otherwise there is nothing but the diagnostics. */
export interface ReportReview extends Verdict {
  /** The report as it was read. */
  report?: { [member: string]: Json };
  /** Counted anew from the report's results. */
  summary?: RunSummary;
  /** With `against`: the cases whose status differs, and how many of them regressed. */
  changes?: CaseChange[];
  regressions?: number;
}

export interface ConformApi {
  /** Whether `actual` fits an expectation. A malformed expectation is a `bad-request`. */
  compare(actual: unknown, expected: unknown, options?: CompareOptions): CompareResult;
  /** Reads suites, and lists the cases to run or skip. */
  plan(suites: readonly (Document | SuiteDocument)[], options?: RunPlanOptions): RunPlan;
  /** The verdict on one case, given its `ticket`. */
  judge(ticket: string, attempt?: Attempt): CaseVerdict;
  /** Sums up a run, given the plan's `ticket` and each verdict's `record`. */
  report(ticket: string, records: readonly string[], facts: RunFacts): RunReport;
  /** Reads a saved report, and lists what changed since an older one. */
  review(report: Document | NamedDocument, options?: ReviewOptions): ReportReview;
}

/** @internal */
export function fileParams(file: Document | NamedDocument | undefined): object | undefined {
  if (file === undefined || file === null) return undefined;
  if (isDocument(file)) return documentParams(file);
  const { document, ...rest } = file;
  return { ...rest, ...documentParams(document) };
}

/** @internal */
export function conformApi(invoke: Invoke): ConformApi {
  return {
    compare: (actual, expected, options) => invoke("conform.compare", { ...options, actual, expected }),
    plan: (suites, options) =>
      invoke("conform.plan", {
        ...options,
        suites: Array.isArray(suites) ? suites.map(fileParams) : suites,
        knownFailures: fileParams(options?.knownFailures),
      }),
    judge: (ticket, attempt) => invoke("conform.judge", { ...attempt, ticket }),
    report: (ticket, records, facts) => invoke("conform.report", { ...facts, ticket, records }),
    review: (report, options) =>
      invoke("conform.review", { report: fileParams(report), against: fileParams(options?.against) }),
  };
}
