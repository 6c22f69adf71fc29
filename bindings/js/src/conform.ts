// The conform methods, which docs/conform.md describes. A runner calls `plan` once, `judge` for each case and `report`
// once. What it carries between them is JSON inside strings, so that no host's JSON library rounds a number.
import type { Invoke } from "./caller.js";
import type {
  AgreeResult,
  DriftResult,
  PeerAttempt,
  ProbeOptions,
  ProbeStep,
  RecordedAttempt,
  RecordResult,
  VaryOptions,
  VaryResult,
} from "./conform-drift.js";
import type { Verdict } from "./diagnostic.js";
import { type Document, documentParams, isDocument } from "./document.js";
import type { Json } from "./json.js";

/**
 * A number passes within the larger of `abs` and `rel` times the mean of the two magnitudes.
 * @record
 */
export interface Tolerance {
  /** The largest difference that passes. @fractional */
  abs?: number;
  /** The largest difference that passes, as a share of the two numbers' mean magnitude. @fractional */
  rel?: number;
}

/** The options of `compare`. */
export interface CompareOptions {
  /** By path pattern, such as `pages[*].width`. */
  tolerances?: Readonly<Record<string, Tolerance>> | undefined;
  /** The same from a JSON or YAML file, in place of `tolerances`. */
  tolerancesFile?: Document | NamedDocument | undefined;
  /** Whether `actual` and `expected` are JSON or YAML files: each its text, or `text` or `base64` with a `name`. */
  documents?: boolean | undefined;
  /** Whether to give `text`. */
  asText?: boolean | undefined;
}

/** One place at which a value does not fit its expectation. */
export interface Mismatch {
  /** Such as `a.b[1]`; empty for the whole value. */
  path: string;
  message: string;
  expected: Json;
  /** Absent if the path leads nowhere. @presence */
  actual?: Json;
}

/** `ok` means that there is no mismatch. The diagnostics are warnings about tolerances that were never used. */
export interface CompareResult extends Verdict {
  /** The first 1,000, in the expectation's order. */
  mismatches: Mismatch[];
  /** How many there were beyond those. @default 0 */
  omittedMismatches?: number;
  /** With `asText`: the other members as JSON, in which every number has its digits. */
  text?: string;
}

/** A file's content, with the name that diagnostics give and whose extension tells JSON from YAML. */
export interface NamedDocument {
  document: Document;
  name?: string | undefined;
}

export interface SuiteDocument extends NamedDocument {
  /** The absolute path of the `fixtures` folder beside the suite. */
  fixturesDir?: string | undefined;
  /** Whether it was only found in a folder, and so is left out if it is something other than a suite. */
  found?: boolean | undefined;
}

/** The files of a folder that may be suites. */
export interface SuiteNames {
  /** In the order in which to run them. */
  names: string[];
}

/**
 * The options of `plan`.
 * @java Conform.PlanOptions
 */
export interface RunPlanOptions {
  /** Patterns for case ids, with `*` and `?`; one that starts with `!` excludes. Each must match a case. */
  filters?: readonly string[] | undefined;
  /** What the implementation supports. The default is everything. */
  features?: readonly string[] | undefined;
  /** The implementation's output format, for `min_schema_version`. The default is each suite's own. */
  schemaVersion?: string | undefined;
  /** A list of the ids that are known to fail, one a line. */
  knownFailures?: Document | NamedDocument | undefined;
  /** Whether other implementations run the suites too. Otherwise an `agree` case without an expectation is skipped. */
  sideBySide?: boolean | undefined;
}

/** A case to run or skip. */
export interface PlannedCase {
  /** Unique in the run: an id that several suites share is preceded by the suite's name. */
  id: string;
  /** The line to send to an adapter: JSON with `id`, `method`, `params`, `case`, `fixture` and `fixturesDir`. */
  request: string;
  /** A local file that must exist; if it does not, judge the case with a `fault`. Absent for a URL. */
  fixture?: string;
  /** The case's own time limit, in seconds. @fractional */
  timeout?: number;
  /** Why the case is not to be run. Judge it with neither `reply` nor `fault`. */
  skip?: string;
  /** Whether to pass every implementation's attempt at it to `agree`. @default false */
  agree?: boolean;
  /** For `judge`. Its content is private to one release. */
  ticket: string;
}

/** Unless `ok`, there are no cases and no ticket. */
export interface RunPlan extends Verdict {
  cases: PlannedCase[];
  /** For `report`. Its content is private to one release. */
  ticket?: string;
  /** The names of the `found` files that are no suites. */
  leftOut?: string[];
}

/** Why an implementation refused a case. */
export interface CaseError {
  code?: string;
  message?: string;
  [member: string]: unknown;
}

/**
 * What an implementation answered. It has one of the three members.
 * @java Map<String, ?>
 */
export interface CaseReply {
  result?: unknown;
  error?: CaseError;
  skip?: string;
}

/**
 * What a runner saw in place of an answer. `timeout`: a function gave no result in time. `silence`: an adapter gave no
 * reply in time. `stray`: it replied with a wrong id. `exit`: it ended. `overflow`: its reply is too long. `crash`: a
 * function threw. `fixture`: the fixture is missing. `unjudged`: the core refused the reply. `abandoned`: the runner
 * had given up.
 */
export type FaultKind =
  "timeout" | "silence" | "stray" | "exit" | "overflow" | "crash" | "fixture" | "unjudged" | "abandoned";

/** Why there is no reply, for the core to put into words. */
export interface CaseFault {
  kind: FaultKind;
  /** The time limit that passed. @fractional */
  seconds?: number | undefined;
  /** The exit code. */
  code?: number | undefined;
  /** The signal that ended the adapter. */
  signal?: string | undefined;
  /** What was thrown, the fixture's path, the core's message, or why the runner gave up. */
  detail?: string | undefined;
}

/** How a case went. With neither `reply` nor `fault`, it was not run. */
export interface Attempt {
  /** A line that an adapter printed, or the answer of a function. */
  reply?: string | CaseReply | undefined;
  /** Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies `expected_error`. */
  fault?: string | CaseFault | undefined;
  /** What the implementation printed meanwhile. */
  log?: string | undefined;
  /** How long the case took. @fractional */
  durationMs?: number | undefined;
}

/** How a case ended. */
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
  /** After a failure or an error: a line that shows the case's options, to tell the user after `message`. */
  input?: string;
  /** True if the line was a broken reply, after which an adapter should be restarted. @default false */
  malformed?: boolean;
  /** Without `status`: the line is a reply with another id, so the right one will hardly follow. @default false */
  stray?: boolean;
  /** The case's entry in the report, as JSON. Absent like `status`. */
  record?: string;
}

/** What a report says about its run. */
export interface RunFacts {
  /** The implementation's name. */
  sdk: string;
  /** In any spelling: it is made to fit the report's schema. The default is `0.0.0`. */
  sdkVersion?: string | undefined;
  /** When the run started, as RFC 3339: `2026-01-31T12:00:00Z`. @java Instant */
  timestamp: string;
  /** How long the run took. @fractional */
  durationMs?: number | undefined;
  /** Such as `os`, `arch` and `runtime_version`. */
  environment?: Readonly<Record<string, string>> | undefined;
  /** Whether the run was cut short. */
  interrupted?: boolean | undefined;
  /** As in `plan`, for a run whose ids are known only once it ends. */
  knownFailures?: Document | NamedDocument | undefined;
}

/** How many cases went which way, spelled as in a report. */
export interface RunSummary {
  total: number;
  passed: number;
  failed: number;
  skipped: number;
  errors: number;
  /** @fractional */
  duration_ms?: number;
  /** How many of `failed` and `errors` are listed as known. @default 0 */
  known_failures?: number;
  /** How many of `passed` are listed as known to fail. @default 0 */
  unexpected_passes?: number;
}

export interface RunReport {
  /** Every case is `ok`, there is no problem, and the run was not interrupted. */
  ok: boolean;
  /** What is wrong beyond single cases: no case ran, or a known failure names no case. */
  problems: string[];
  summary: RunSummary;
  /** The first 20 results that keep the run from being `ok`, and the problems, as lines of plain text. */
  message: string;
  /** The content of conformance-report.json. */
  text: string;
  /** The list of known failures, brought up to date; present if one was given. */
  knownFailures?: string;
}

/** The options of `review`. */
export interface ReviewOptions {
  /** An older report to compare with. */
  against?: Document | NamedDocument | undefined;
  /** Whether `report` has options and expected and actual values as indented JSON, with every number's digits. */
  valuesAsText?: boolean | undefined;
}

/** A case whose status differs between two reports. */
export interface CaseChange {
  id: string;
  /**
   * `regressed`: it passed, and now fails, errs or is skipped. `fixed`: it failed or erred, and now passes.
   * @java Conform.ChangeKind
   */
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
  /** With `against`: the cases whose status differs. */
  changes?: CaseChange[];
  /** With `against`: how many of them regressed. @java int */
  regressions?: number;
}

/** Do these implementations agree? A runner calls `plan` once, `judge` for each case and `report` once. */
export interface ConformApi {
  /** Whether `actual` fits an expectation. A malformed expectation is a `bad-request`. */
  compare(actual: unknown, expected: unknown, options?: CompareOptions): CompareResult;
  /** Chooses by their names which of a folder's files to read, and pass to `plan` as `found`. */
  suiteNames(names: readonly string[]): SuiteNames;
  /** Reads suites, and lists the cases to run or skip. */
  plan(suites: readonly (Document | SuiteDocument)[], options?: RunPlanOptions): RunPlan;
  /** The verdict on one case, given its `ticket`. @options attempt */
  judge(ticket: string, attempt?: Attempt): CaseVerdict;
  /** The verdicts on one `agree` case, given each implementation's attempt at it. */
  agree(attempts: readonly PeerAttempt[]): AgreeResult;
  /** Sums up a run, given the plan's `ticket` and each verdict's `record`. @options facts */
  report(ticket: string, records: readonly string[], facts: RunFacts): RunReport;
  /** Reads a saved report, and lists what changed since an older one. */
  review(report: Document | NamedDocument, options?: ReviewOptions): ReportReview;
  /** Writes an implementation's answers into `agree` cases as their expectations, and changes nothing else. */
  record(suites: readonly (Document | SuiteDocument)[], attempts: readonly RecordedAttempt[]): RecordResult;
  /** Makes `count` variants of the cases' options, at the edges where languages part. */
  vary(suites: readonly (Document | SuiteDocument)[], count: number, options?: VaryOptions): VaryResult;
  /** One step with a variant: says what to ask next, until a disagreement is as small as it gets. */
  probe(ticket: string, options?: ProbeOptions): ProbeStep;
  /** Lists each kind of disagreement in the last `tally` of `probe` once. */
  findings(tally: string): DriftResult;
}

/** @internal */
export function fileParams(file: Document | NamedDocument | undefined): object | undefined {
  if (file === undefined || file === null) return undefined;
  if (isDocument(file)) return documentParams(file);
  const { document, ...rest } = file;
  return { ...rest, ...documentParams(document) };
}

/** Anything but a list goes as it is, for the core to refuse. */
const suitesParam = (suites: readonly (Document | SuiteDocument)[]): unknown =>
  Array.isArray(suites) ? suites.map(fileParams) : suites;

/** @internal */
export function conformApi(invoke: Invoke): ConformApi {
  return {
    compare: (actual, expected, options) =>
      invoke("conform.compare", { ...options, actual, expected, tolerancesFile: fileParams(options?.tolerancesFile) }),
    suiteNames: (names) => invoke("conform.suiteNames", { names }),
    plan: (suites, options) =>
      invoke("conform.plan", {
        ...options,
        suites: suitesParam(suites),
        knownFailures: fileParams(options?.knownFailures),
      }),
    judge: (ticket, attempt) => invoke("conform.judge", { ...attempt, ticket }),
    report: (ticket, records, facts) =>
      invoke("conform.report", { ...facts, ticket, records, knownFailures: fileParams(facts?.knownFailures) }),
    agree: (attempts) => invoke("conform.agree", { attempts }),
    review: (report, options) =>
      invoke("conform.review", { ...options, report: fileParams(report), against: fileParams(options?.against) }),
    record: (suites, attempts) => invoke("conform.record", { suites: suitesParam(suites), attempts }),
    vary: (suites, count, options) => invoke("conform.vary", { ...options, suites: suitesParam(suites), count }),
    probe: (ticket, options) => invoke("conform.probe", { ...options, ticket }),
    findings: (tally) => invoke("conform.findings", { tally }),
  };
}
