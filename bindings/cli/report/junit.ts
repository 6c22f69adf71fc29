// JUnit's XML, as CI services read it: a test suite for each report.
import { printable } from "../terminal.js";
import { type Markup, markup } from "./markup.js";
import { inputLines, type Mark, type Report, type Result, reasonLines, resultOf } from "./model.js";

/** A known failure does not fail a run, and an unexpected pass does. */
const ELEMENTS: Record<Mark, string | undefined> = {
  pass: undefined,
  fail: "failure",
  unexpected: "failure",
  error: "error",
  skip: "skipped",
  known: "skipped",
};

const seconds = (milliseconds: number | undefined): string => (Number(milliseconds ?? 0) / 1000).toFixed(3);

/** What is wrong with the run as a whole is one more case, or no service would show it. */
function casesOf({ results, problems }: Report): Result[] {
  if (problems.length === 0) return results;
  return [...results, resultOf({ id: "the conformance run as a whole", status: "error", error: problems.join("\n") })];
}

function counts(results: readonly Result[]): Markup {
  const count = (element: string): number => results.filter(({ mark }) => ELEMENTS[mark] === element).length;
  const failures = markup`failures="${count("failure")}" errors="${count("error")}"`;
  return markup`tests="${results.length}" ${failures} skipped="${count("skipped")}"`;
}

function testCase(result: Result, owner: string): Markup {
  const { id, suite, mark, explanation, durationMs, log } = result;
  const element = ELEMENTS[mark];
  const message = printable(mark === "known" ? `Known failure: ${explanation}` : explanation);
  const details = [...reasonLines(result), ...inputLines(result)].join("\n");
  const body = [
    element && markup`      <${element} message="${message}">${details}</${element}>\n`,
    log && markup`      <system-out>${log.replaceAll("\r\n", "\n")}</system-out>\n`,
  ];
  const className = printable(suite ? `${owner} ${suite}` : owner);
  const attributes = markup`name="${printable(id)}" classname="${className}" time="${seconds(durationMs)}"`;
  if (!element && !log) return markup`    <testcase ${attributes}/>\n`;
  return markup`    <testcase ${attributes}>\n${body}    </testcase>\n`;
}

function testSuite(report: Report): Markup {
  const name = printable(`${report.name} ${report.version}`.trim());
  const cases = casesOf(report);
  const timestamp = report.timestamp && markup` timestamp="${printable(report.timestamp)}"`;
  return markup`  <testsuite name="${name}" ${counts(cases)} time="${seconds(report.summary.duration_ms)}"${timestamp}>
${cases.map((result) => testCase(result, report.name))}  </testsuite>\n`;
}

export function junit(reports: readonly Report[]): string {
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="conformance" ${counts(reports.flatMap(casesOf))}>
${reports.map(testSuite)}</testsuites>\n`.source;
}
