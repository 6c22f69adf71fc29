// Reports for a terminal. `conform` prints the same lines as it runs.
import type { CaseChange, RunSummary } from "../binding.js";
import { counted, printable, type Style, style } from "../terminal.js";
import {
  type Comparison,
  comparisonText,
  durationText,
  inputLines,
  isFailing,
  MARK_WORDS,
  type Mark,
  type Report,
  type Result,
  reasonLines,
  type ShownMismatch,
  transitionText,
} from "./model.js";

const INDENT = "    ";
const REASON_LINES_MAX = 50;
const LOG_LINES_MAX = 12;
const LOG_COLUMNS_MAX = 200;

const MARK_COLOURS: Record<Mark, keyof Style> = {
  pass: "green",
  fail: "red",
  error: "red",
  skip: "dim",
  known: "yellow",
  unexpected: "red",
};

const CHANGE_COLOURS: Record<CaseChange["kind"], keyof Style> = {
  regressed: "red",
  fixed: "green",
  changed: "yellow",
  added: "cyan",
  removed: "dim",
};

const linesText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export const isRemarkable = ({ mark, warnings }: Result): boolean => mark !== "pass" || warnings.length > 0;

export function mismatchText({ path, message }: ShownMismatch): string {
  return `${path && `${style.bold(printable(path))}: `}${printable(message)}`;
}

/** A case's line, and below it what explains it. */
export function resultText(result: Result): string {
  const { id, mark, durationMs, warnings, log } = result;
  const label = style[MARK_COLOURS[mark]](`[${MARK_WORDS[mark].toUpperCase()}]`);
  const time = durationMs === undefined ? "" : style.dim(` ${durationText(durationMs)}`);
  const reasons = mark === "known" ? [] : reasonLines(result);
  const details = reasons.slice(0, REASON_LINES_MAX).map(printable);
  if (reasons.length > REASON_LINES_MAX) details.push("and more, which the report lists");
  if (mark !== "known") details.push(...inputLines(result).map(printable));
  details.push(...warnings.map((warning) => `${style.yellow("warning:")} ${printable(warning)}`));
  if (isFailing(result)) details.push(...logLines(log));
  return linesText([`${label} ${printable(id)}${time}`, ...details.map((line) => INDENT + line)]);
}

/** The end of a log. */
export function logLines(log: string): string[] {
  return log ? log.trimEnd().split(/\r?\n/).slice(-LOG_LINES_MAX).map(logLine) : [];
}

function logLine(line: string): string {
  const shown = line.length > LOG_COLUMNS_MAX ? `${line.slice(0, LOG_COLUMNS_MAX)}…` : line;
  return style.dim(`| ${printable(shown.replaceAll("\t", INDENT))}`);
}

export function problemsText(problems: readonly string[]): string {
  return linesText(problems.map((problem) => style.red(printable(problem))));
}

export function summaryText(summary: RunSummary): string {
  const { total, passed, failed, errors, skipped, duration_ms, known_failures = 0, unexpected_passes = 0 } = summary;
  const isClean = failed + errors === known_failures && unexpected_passes === 0 && skipped < total;
  const counts = [
    `${passed} of ${total} passed`,
    failed > 0 && `${failed} failed`,
    errors > 0 && counted(errors, "error"),
    skipped > 0 && `${skipped} skipped`,
  ].filter(Boolean);
  const listed = [
    known_failures > 0 && counted(known_failures, "known failure"),
    unexpected_passes > 0 && counted(unexpected_passes, "unexpected pass", "unexpected passes"),
  ].filter(Boolean);
  const line = counts.join(", ") + (listed.length > 0 ? ` (among them ${listed.join(" and ")})` : "");
  const time = duration_ms === undefined ? "" : style.dim(` in ${durationText(Number(duration_ms))}`);
  return style.bold(style[isClean ? "green" : "red"](line)) + time;
}

export function changesText(results: readonly Result[], comparison: Comparison): string {
  const byId = new Map(results.map((result) => [result.id, result]));
  const lines = comparison.changes.flatMap((change) => {
    const label = style[CHANGE_COLOURS[change.kind]](`[${change.kind.toUpperCase()}]`);
    const result = change.kind === "regressed" ? byId.get(change.id) : undefined;
    const reasons = result ? [...reasonLines(result).slice(0, REASON_LINES_MAX), ...inputLines(result)] : [];
    const head = `${label} ${printable(change.id)} ${style.dim(transitionText(change))}`;
    return [head, ...reasons.map((line) => INDENT + printable(line))];
  });
  return linesText([
    ...lines,
    style[comparison.regressions > 0 ? "red" : "green"](printable(comparisonText(comparison))),
  ]);
}

/** Against an older report, only the changes are listed, so that new failures stand out among old ones. */
function reportText({ name, version, results, problems, summary, comparison }: Report): string {
  const title = style.bold(printable(`${name} ${version}`.trim()));
  const body = comparison ? changesText(results, comparison) : results.filter(isRemarkable).map(resultText).join("");
  return `${title}\n${body}${problemsText(problems)}${summaryText(summary)}\n`;
}

export function text(reports: readonly Report[]): string {
  return reports.map(reportText).join("\n");
}
