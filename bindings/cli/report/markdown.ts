// GitHub's Markdown, for a pull request or a job's summary. It lists only the cases that somewhere do not pass.
import { printable } from "../terminal.js";
import {
  comparisonText,
  inputLines,
  isFailing,
  MARK_WORDS,
  matrixOf,
  type Report,
  type Result,
  reasonLines,
  transitionText,
} from "./model.js";

const REASON_LINES_MAX = 10;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

// Inline syntax, what starts a bare link or an emoji, and what would start a block.
const ACTIVE = /[\\`*_[\]|~#$@&<>]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= |$)/gi;

/** On one line, and inert both in a table's cell and at the start of a list's item. */
export function plain(text: string): string {
  return printable(text)
    .trim()
    .replace(ACTIVE, (found) => ENTITIES[found] ?? `\\${found}`);
}

const titleOf = ({ name, version }: Report): string => plain(`${name} ${version}`);

export function table(head: readonly string[], rule: readonly string[], rows: readonly (string | number)[][]): string {
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function summaries(reports: readonly Report[]): string {
  const rows = reports.map((report) => {
    const { passed, failed, errors, skipped, total } = report.summary;
    return [titleOf(report), passed, failed, errors, skipped, total];
  });
  const counts = ["Passed", "Failed", "Errors", "Skipped", "Total"];
  return table(["Implementation", ...counts], ["---", ...counts.map(() => "--:")], rows);
}

function changes(report: Report): string[] {
  const { comparison } = report;
  if (!comparison) return [];
  const heading = `### ${titleOf(report)}: ${plain(comparisonText(comparison))}`;
  const rows = comparison.changes.map((change) => {
    const kind = change.kind === "regressed" ? "**regressed**" : change.kind;
    return [plain(change.id), kind, transitionText(change)];
  });
  return rows.length > 0 ? [heading, table(["Case", "Change", "Status"], ["---", "---", "---"], rows)] : [heading];
}

function cell(result: Result | undefined): string {
  if (!result) return "–";
  return isFailing(result) ? `**${MARK_WORDS[result.mark]}**` : MARK_WORDS[result.mark];
}

function matrix(reports: readonly Report[]): string[] {
  const rows = [...matrixOf(reports)].filter(([, results]) => results.some((result) => result?.mark !== "pass"));
  if (rows.length === 0) return [];
  const head = ["Case", ...reports.map(titleOf)];
  const cells = rows.map(([id, results]) => [plain(id), ...results.map(cell)]);
  const rule = head.map(() => "---");
  return ["### Cases that do not pass everywhere", table(head, rule, cells)];
}

function failures(report: Report): string[] {
  const items = report.results.filter(isFailing).flatMap((result) => {
    const reasons = reasonLines(result);
    const shown = reasons.length > REASON_LINES_MAX ? [...reasons.slice(0, REASON_LINES_MAX), "and more"] : reasons;
    const lines = [...shown, ...inputLines(result)].filter((line) => line.trim());
    return [`- ${plain(result.id)}`, ...lines.map((line) => `  - ${plain(line)}`)];
  });
  const lines = [...report.problems.map((problem) => `- ${plain(problem)}`), ...items];
  return lines.length > 0 ? [`### Failures of ${titleOf(report)}`, lines.join("\n")] : [];
}

/** All that follows the counts. */
export function detailBlocks(reports: readonly Report[]): string[] {
  return [...reports.flatMap(changes), ...matrix(reports), ...reports.flatMap(failures)];
}

export function markdown(reports: readonly Report[]): string {
  return `## Conformance\n\n${[summaries(reports), ...detailBlocks(reports)].join("\n\n")}\n`;
}
