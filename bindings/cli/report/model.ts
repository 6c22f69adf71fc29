// A report as the renderers see it. Other runners write reports too, so any member but the few that the core has
// checked may be absent or of another type.
import type { CaseChange, CaseStatus, RunSummary } from "../binding.js";
import { counted } from "../terminal.js";

/** A status, with known failures and unexpected passes told apart. */
export type Mark = CaseStatus | "known" | "unexpected";

export interface ShownMismatch {
  path: string;
  message: string;
  /** As JSON, like `actual`; empty if the report does not have it. */
  expected?: string;
  actual?: string;
}

export interface Result {
  id: string;
  suite: string;
  mark: Mark;
  /** Its `reason` or `error`. */
  explanation: string;
  mismatches: ShownMismatch[];
  omittedMismatches: number;
  warnings: string[];
  log: string;
  durationMs: number | undefined;
  /** What the case was given, as JSON; empty unless it failed. */
  options: string;
  /** The lines that tell how a contract came to fail. */
  story: string[];
  /** What was expected and what came, by title, as JSON. */
  values: [title: string, json: string][];
  isTruncated: boolean;
}

export interface Comparison {
  /** The older report's file. */
  against: string;
  changes: CaseChange[];
  regressions: number;
}

export interface Report {
  /** The implementation, told apart from the other reports'. */
  name: string;
  version: string;
  timestamp: string;
  /** The suite's version, the platform and the like. */
  facts: string[];
  summary: RunSummary;
  problems: string[];
  results: Result[];
  comparison: Comparison | undefined;
}

const OPTIONS_COLUMNS_MAX = 400;

const VALUE_TITLES = {
  expected: "Expected",
  expected_error: "Expected error",
  actual: "Actual",
  actual_error: "Actual error",
};

export const MARK_WORDS: Record<Mark, string> = {
  pass: "pass",
  fail: "fail",
  error: "error",
  skip: "skip",
  known: "known failure",
  unexpected: "unexpected pass",
};

export function member(object: unknown, name: string): unknown {
  return (object as Record<string, unknown> | null | undefined)?.[name];
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function numberOf(value: unknown): number | undefined {
  return Number.isFinite(value) ? (value as number) : undefined;
}

function markOf(entry: unknown): Mark {
  const status = member(entry, "status") as CaseStatus;
  if (status === "pass") return member(entry, "unexpected_pass") === true ? "unexpected" : status;
  return status !== "skip" && member(entry, "known_failure") === true ? "known" : status;
}

/** Values are taken only as the core lays them out, in text. */
export function resultOf(entry: unknown): Result {
  const mark = markOf(entry);
  const explanation = textOf(member(entry, "reason")) || textOf(member(entry, "error"));
  const values = Object.entries(VALUE_TITLES).map(([name, title]): [string, string] => [
    title,
    textOf(member(entry, name)),
  ]);
  return {
    id: textOf(member(entry, "id")),
    suite: textOf(member(entry, "suite")),
    mark,
    explanation: mark === "unexpected" ? "This known failure passed. Remove it from the list" : explanation,
    mismatches: listOf(member(entry, "mismatches")).map((mismatch) => ({
      path: textOf(member(mismatch, "path")),
      message: textOf(member(mismatch, "message")),
      expected: textOf(member(mismatch, "expected")),
      actual: textOf(member(mismatch, "actual")),
    })),
    omittedMismatches: numberOf(member(entry, "omitted_mismatches")) ?? 0,
    warnings: listOf(member(entry, "warnings")).map(textOf),
    log: textOf(member(entry, "log")),
    durationMs: numberOf(member(entry, "duration_ms")),
    options: textOf(member(entry, "options")),
    story: listOf(member(entry, "story")).map(textOf),
    values: values.filter(([, json]) => json),
    isTruncated: member(entry, "truncated") === true,
  };
}

/** Whether the case fails its run. */
export const isFailing = ({ mark }: Result): boolean => mark === "fail" || mark === "error" || mark === "unexpected";

export const isClean = ({ results, problems }: Report): boolean => problems.length === 0 && !results.some(isFailing);

/** Why a case has its mark: a line for each mismatch, or else its explanation's lines. */
export function reasonLines({ explanation, mismatches, omittedMismatches }: Result): string[] {
  if (mismatches.length === 0) return explanation ? explanation.trimEnd().split(/\r?\n/) : [];
  const lines = mismatches.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return omittedMismatches > 0 ? [...lines, `and ${omittedMismatches} more`] : lines;
}

/** What the case was given: its options on one line, or its story. */
export function inputLines({ options, story }: Result): string[] {
  const line = options.replace(/,\n */g, ", ").replace(/\n */g, "");
  const shown = line.length > OPTIONS_COLUMNS_MAX ? `${line.slice(0, OPTIONS_COLUMNS_MAX)}...` : line;
  return options ? [`Options: ${shown}`, ...story] : story;
}

/** Every case of any report, in the order of first appearance, with its result in each. */
export function matrixOf(reports: readonly Report[]): Map<string, (Result | undefined)[]> {
  const rows = new Map<string, (Result | undefined)[]>();
  reports.forEach(({ results }, column) => {
    for (const result of results) {
      const row = rows.get(result.id) ?? Array.from(reports, (): Result | undefined => undefined);
      row[column] = result;
      rows.set(result.id, row);
    }
  });
  return rows;
}

export function durationText(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds < 10 ? milliseconds.toFixed(1) : Math.round(milliseconds)} ms`;
}

/** `pass → fail`, or the one status of a case that was added or removed. */
export const transitionText = ({ before, after }: CaseChange): string => [before, after].filter(Boolean).join(" → ");

export function comparisonText({ against, changes, regressions }: Comparison): string {
  if (changes.length === 0) return `Nothing changed since ${against}`;
  return `${counted(changes.length, "change")} since ${against}, with ${counted(regressions, "regression")}`;
}
