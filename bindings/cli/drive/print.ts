// What a run of `samewise drive` says at its end.
import type { DriveEnding, RuleCount } from "../binding.js";
import { isFailing, resultOf } from "../report/model.js";
import { isRemarkable, resultText } from "../report/text.js";
import { counted, padEnd, printable, style, widthOf } from "../terminal.js";

/** The failures come last, where a terminal still shows them. */
export function resultsText(report: string, isVerbose: boolean): string {
  const results = (JSON.parse(report) as { results: unknown[] }).results.map(resultOf);
  const shown = results.filter((result) => isVerbose || isRemarkable(result));
  const calm = shown.filter((result) => !isFailing(result));
  const failures = shown.filter(isFailing).map((result) => `${resultText(result)}\n`);
  return [...calm.map(resultText), calm.length > 0 ? "\n" : "", ...failures].join("");
}

export function coverageText({ rules, judged, uncovered }: DriveEnding): string {
  const idWidth = rules.reduce((widest, { id }) => Math.max(widest, widthOf(printable(id))), "Rule".length);
  const row = ({ id, exercised, broken }: RuleCount): string => {
    const times = exercised > 0 ? String(exercised).padStart(9) : style.yellow("never".padStart(9));
    return `${padEnd(printable(id), idWidth)}  ${times}${broken > 0 ? style.red(String(broken).padStart(8)) : ""}`;
  };
  const idle = rules.filter(({ exercised }) => exercised === 0).map(({ id }) => printable(id));
  const lines = [style.bold(`${padEnd("Rule", idWidth)}  Exercised  Broken`), ...rules.map(row), ""];
  if (idle.length > 0) lines.push(style.yellow(`Never exercised, and so not checked: ${idle.join(", ")}`));
  lines.push(`Judged ${counted(judged, "call")}${uncovered > 0 ? `. No rule applied to ${uncovered} more` : ""}`);
  return `${lines.join("\n")}\n`;
}
