// The table that ends a run of several implementations.
import { plain, table } from "../report/markdown.js";
import type { Report } from "../report/model.js";
import { padEnd, printable, style, widthOf } from "../terminal.js";

/** How one implementation's run ended. */
export interface Standing {
  report: Report;
  ok: boolean;
  hasStarted: boolean;
  /** Why it proves nothing, if no case ran. */
  idle: string | undefined;
  /** What to say of its list of known failures, if that was updated. */
  updated: string | undefined;
}

type Column = [title: string, countOf: (report: Report) => number | undefined];

const COLUMNS: Column[] = [
  ["Passed", ({ summary }) => summary.passed],
  ["Failed", ({ summary }) => summary.failed],
  ["Errors", ({ summary }) => summary.errors],
  ["Skipped", ({ summary }) => summary.skipped],
  ["Known", ({ summary }) => summary.known_failures],
  ["Regressions", ({ comparison }) => comparison?.regressions],
];

/** The titles, and then a row for each implementation. A count that none of them has gets no column. */
function countsOf(standings: readonly Standing[]): string[][] {
  const columns = COLUMNS.filter(([, countOf]) => standings.some(({ report }) => countOf(report) !== undefined));
  const rows = standings.map(({ report }) => columns.map(([, countOf]) => String(countOf(report) ?? "-")));
  return [columns.map(([title]) => title), ...rows];
}

function resultOf({ ok, hasStarted, idle }: Standing): string {
  if (!hasStarted) return "cannot start";
  if (idle) return "nothing ran";
  return ok ? "pass" : "fail";
}

export function standingsText(standings: readonly Standing[]): string {
  const names = ["Implementation", ...standings.map(({ report }) => printable(report.name))];
  const nameWidth = Math.max(...names.map(widthOf));
  const results = ["Result", ...standings.map((each) => style[each.ok ? "green" : "red"](resultOf(each)))];
  const [titles = [], ...rows] = countsOf(standings);
  const lines = [titles, ...rows].map((counts, row) => {
    const cells = counts.map((count, column) => count.padStart(titles[column]?.length ?? 0));
    return [padEnd(names[row] as string, nameWidth), ...cells, results[row]].join("  ");
  });
  return lines.map((line, row) => `${row === 0 ? style.bold(line) : line}\n`).join("");
}

export function standingsMarkdown(standings: readonly Standing[]): string {
  const [titles = [], ...counts] = countsOf(standings);
  const rows = standings.map((each, i) => {
    const result = each.ok ? resultOf(each) : `**${resultOf(each)}**`;
    return [plain(each.report.name), ...(counts[i] as string[]), result];
  });
  return table(["Implementation", ...titles, "Result"], ["---", ...titles.map(() => "--:"), "---"], rows);
}
