// What exploring found, for a terminal and for a job's summary.
import type { DriftAnswer, DriftFinding } from "../binding.js";
import { plain, table } from "../report/markdown.js";
import { logLines } from "../report/text.js";
import { counted, padEnd, printable, style, widthOf } from "../terminal.js";

const INDENT = "    ";

const answerText = ({ outcome, text }: DriftAnswer): string => (outcome === "result" ? text : `${outcome}: ${text}`);

function labelOf({ answers }: DriftFinding): string {
  const fault = answers.find(({ outcome }) => outcome === "crash" || outcome === "hang");
  return (fault?.outcome ?? "drift").toUpperCase();
}

function notesOf({ id, hits, similar, difference }: DriftFinding): string[] {
  return [
    ...(difference === undefined ? [] : [difference]),
    ...similar.map((input) => `Likewise ${input}`),
    `${counted(hits, "hit")}; this one came from the case ${id}`,
  ];
}

export function findingText(finding: DriftFinding): string {
  const { method, input, answers } = finding;
  const width = Math.max(...answers.map(({ implementation }) => widthOf(printable(implementation))));
  const lines = [
    ...answers.flatMap((each) => [
      `${padEnd(printable(each.implementation), width)}  ${printable(answerText(each))}`,
      ...logLines(each.log ?? ""),
    ]),
    ...notesOf(finding).map((note) => style.dim(printable(note))),
  ];
  const head = `${style.red(`[${labelOf(finding)}]`)} ${printable(method)} ${style.bold(printable(input))}`;
  return [head, ...lines.map((line) => INDENT + line)].join("\n");
}

export function findingMarkdown(finding: DriftFinding): string {
  const rows = finding.answers.map((each) => [plain(each.implementation), plain(answerText(each))]);
  return [
    `### ${plain(`${finding.method} ${finding.input}`)}`,
    table(["Implementation", "Answer"], ["---", "---"], rows),
    notesOf(finding)
      .map((note) => `- ${plain(note)}`)
      .join("\n"),
  ].join("\n\n");
}
