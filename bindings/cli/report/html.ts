// One page with a matrix of cases by implementations. It has no script and fetches nothing: the filters are CSS, and a
// cell opens a popover.
import type { CaseChange } from "../binding.js";
import { counted, printable } from "../terminal.js";
import { STYLE } from "./html-style.js";
import { type Content, Markup, markup } from "./markup.js";
import {
  comparisonText,
  durationText,
  isFailing,
  MARK_WORDS,
  type Mark,
  matrixOf,
  type Report,
  type Result,
  type ShownMismatch,
  transitionText,
} from "./model.js";

// A shape for each, so that colour is never the only sign.
const GLYPHS: Record<Mark, string> = { pass: "✓", known: "≈", unexpected: "?", fail: "✕", error: "!", skip: "–" };
const MARKS = Object.keys(GLYPHS) as Mark[];

type Row = [id: string, results: (Result | undefined)[]];

const hasFailure = ([, results]: Row): boolean =>
  results.some((result) => result !== undefined && (isFailing(result) || result.mark === "known"));

/** Some pass and some do not, among those that ran the case. */
function isDisputed([, results]: Row): boolean {
  const ran = results.filter((result) => result !== undefined && result.mark !== "skip") as Result[];
  return new Set(ran.map(({ mark }) => mark === "pass" || mark === "unexpected")).size > 1;
}

const markLabel = (mark: Mark): Markup => markup`<i aria-hidden="true">${GLYPHS[mark]}</i>${MARK_WORDS[mark]}`;

const titleOf = ({ name, version }: Report): Markup =>
  markup`${printable(name)}${version && markup` <small>${printable(version)}</small>`}`;

function card(report: Report): Markup {
  const { summary, results, facts, timestamp, problems } = report;
  const tallies = MARKS.map((mark) => [mark, results.filter((result) => result.mark === mark).length] as const);
  const present = tallies.filter(([, count]) => count > 0);
  const duration = summary.duration_ms === undefined ? "" : durationText(Number(summary.duration_ms));
  const time = timestamp.replace(/^(.{10})T(.{5}):[\d.]+Z$/, "$1 $2 UTC");
  return markup`<section class="card">
<h2>${titleOf(report)}</h2>
<p class="score"><b>${summary.passed}</b> of ${summary.total} passed</p>
<div class="bar">${present.map(([mark, count]) => markup`<span class="${mark}" style="flex:${count}"></span>`)}</div>
<ul class="tallies">
${present.map(([mark, count]) => markup`<li class="${mark}">${markLabel(mark)} <b>${count}</b>`)}</ul>
${problems.map((problem) => markup`<p class="problem">${problem}</p>`)}
<p class="facts">${[...facts, duration, time].filter(Boolean).map((fact) => markup`<span>${fact}</span> `)}</p>
</section>\n`;
}

function changeList(report: Report): Content {
  const { comparison } = report;
  if (!comparison) return undefined;
  const item = (change: CaseChange): Markup =>
    markup`<li><b class="kind ${change.kind}">${change.kind}</b> <code>${printable(change.id)}</code>
<span>${transitionText(change)}</span>`;
  return markup`<details class="changes"${comparison.regressions > 0 && " open"}>
<summary><b>${printable(report.name)}</b>: ${comparisonText(comparison)}</summary>
<ul>${comparison.changes.map(item)}</ul></details>\n`;
}

function mismatchItem({ path, message, expected, actual }: ShownMismatch): Markup {
  const side = (title: string, json: string | undefined): Content =>
    json && markup`<div><dt>${title}</dt><dd><pre>${json}</pre></dd></div>`;
  const sides = [side("Expected", expected), side("Actual", actual)];
  return markup`<li><code>${printable(path) || "the whole result"}</code><p>${message}</p>
${sides.some(Boolean) && markup`<dl>${sides}</dl>`}`;
}

/** The line feed after `<pre>` is dropped by the parser, which keeps a first one of the text's. */
function fold(title: string, text: string, isOpen: boolean): Markup {
  return markup`<details${isOpen && " open"}><summary>${title}</summary><pre>\n${text}</pre></details>`;
}

function panel(result: Result, report: Report, key: string): Markup {
  const { id, mark, explanation, mismatches, omittedMismatches, warnings, log, values, durationMs } = result;
  const hasMismatches = mismatches.length > 0;
  const body: Content = [
    hasMismatches && markup`<ol class="mismatches">${mismatches.map(mismatchItem)}</ol>`,
    !hasMismatches && explanation && markup`<p class="explanation ${mark}">${explanation}</p>`,
    omittedMismatches > 0 && markup`<p class="note">${omittedMismatches} more did not fit in the report.</p>`,
    warnings.map((warning) => markup`<p class="explanation known">${warning}</p>`),
    result.options && fold("Options", result.options, true),
    result.story.length > 0 && fold("Steps", result.story.join("\n"), true),
    log && fold("Log", log.replaceAll("\r\n", "\n"), mark === "error"),
    values.map(([title, json]) => fold(title, json, !hasMismatches && mark !== "error")),
    result.isTruncated && markup`<p class="note">Some values were too large to keep in the report.</p>`,
  ];
  return markup`<div popover id="${key}" role="dialog" aria-labelledby="${key}-title">
<div class="heading"><h2 id="${key}-title">${printable(id)}</h2>
<button popovertarget="${key}" popovertargetaction="hide" aria-label="Close" autofocus>✕</button>
<p><span class="chip ${mark}">${markLabel(mark)}</span> <span>${titleOf(report)}</span>
${durationMs !== undefined && markup`<span>${durationText(durationMs)}</span>`}</p></div>${body}</div>`;
}

function cell(result: Result | undefined, report: Report, key: string): Markup {
  if (!result) return markup`<td class="absent">not in its report</td>`;
  const opener = markup`<button class="chip ${result.mark}" popovertarget="${key}">${markLabel(result.mark)}</button>`;
  return markup`<td>${opener}${panel(result, report, key)}</td>`;
}

/** The classes by which the filters keep an element that holds these rows. */
const classesOf = (rows: readonly Row[]): Content => [
  rows.some(hasFailure) && " failure",
  rows.some(isDisputed) && " disputed",
];

/** A group of rows for each suite. */
function bodies(rows: readonly Row[], reports: readonly Report[]): Markup[] {
  const suites = new Map<string, Row[]>();
  for (const row of rows) {
    const suite = row[1].find((result) => result?.suite)?.suite ?? "";
    if (!suites.has(suite)) suites.set(suite, []);
    suites.get(suite)?.push(row);
  }
  let cellCount = 0;
  const line = (row: Row): Markup => {
    const cells = reports.map((report, column) => cell(row[1][column], report, `c${++cellCount}`));
    return markup`<tr class="case${classesOf([row])}"><th scope="row">${printable(row[0])}</th>${cells}</tr>\n`;
  };
  return Array.from(suites, ([suite, group]) => {
    const title = markup`<th colspan="${reports.length + 1}" scope="rowgroup">${printable(suite)}</th>`;
    const heading = suite && markup`<tr class="suite">${title}</tr>`;
    return markup`<tbody class="group${classesOf(group)}">${heading}\n${group.map(line)}</tbody>`;
  });
}

function filter(id: string, label: string, count: number): Markup {
  return markup`<label><input type="checkbox" id="${id}"> ${label} <b>${count}</b></label>`;
}

/** With `cellsMax`, a larger matrix leaves out cases, first those that fail nowhere. */
export function html(reports: readonly Report[], cellsMax = Number.POSITIVE_INFINITY): string {
  const all = [...matrixOf(reports)];
  const rowsMax = Math.ceil(cellsMax / reports.length);
  const rows = all.length > rowsMax ? all.filter(hasFailure).slice(0, rowsMax) : all;
  const omitted = all.length - rows.length;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Conformance: ${reports.map(({ name }) => printable(name)).join(", ")}</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>Conformance</h1>
<p class="lead">${counted(all.length, "case")}, ${counted(reports.length, "implementation")}.
Choose a result to see what was expected and what came.${omitted > 0 && ` This page shows ${rows.length} that fail somewhere; the reports have the other ${omitted}.`}</p>
<div class="cards">${reports.map(card)}</div>
${reports.map(changeList)}
<div class="filters">${filter("failures", "Failures only", rows.filter(hasFailure).length)}
${reports.length > 1 && filter("disputes", "Disagreements only", rows.filter(isDisputed).length)}</div>
<div class="matrix${classesOf(rows)}"><table>
<thead><tr><th scope="col">Case</th>
${reports.map((report) => markup`<th scope="col">${titleOf(report)}</th>`)}</tr></thead>
${bodies(rows, reports)}
</table><p class="empty">No case to show.</p></div>
</main>
</html>\n`.source;
}
