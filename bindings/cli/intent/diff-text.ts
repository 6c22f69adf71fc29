// What changed in each intent, as text for a terminal and as Markdown for a pull request.
import type { IntentChange, IntentChangeKind, IntentDiffResult, Json } from "../binding.js";
import { findingsText, messageWithNotes, placeOf } from "../diagnostics.js";
import { jsonText } from "../json-text.js";
import type { FileReport, Unchecked } from "../lint/outcome.js";
import { plain, table } from "../report/markdown.js";
import { counted, printable, type Style, style } from "../terminal.js";

export interface Comparison extends FileReport, Pick<IntentDiffResult, "changes"> {
  /** What became of the file itself. */
  status: "added" | "removed" | "renamed" | "kept";
  /** The old path of a file that was renamed. */
  from?: string | undefined;
}

const MARKS: Record<IntentChangeKind, [mark: string, colour: keyof Style]> = {
  added: ["+", "green"],
  removed: ["-", "red"],
  changed: ["~", "yellow"],
  moved: ["↕", "blue"],
};

export const isNews = ({ status, changes, diagnostics }: Comparison): boolean =>
  status !== "kept" || changes.length + diagnostics.length > 0;

function valueText(value: Json | undefined): string {
  if (value === undefined) return "";
  if (typeof value === "string") return value.trim().replace(/\s+/g, " ") || '""';
  const { scenario, expectedBehavior, ...rest } = Object(value) as Record<string, Json>;
  const isPair = typeof scenario === "string" && typeof expectedBehavior === "string" && Object.keys(rest).length === 0;
  return isPair ? valueText(`${scenario} -> ${expectedBehavior}`) : jsonText(value).replace(/\n */g, " ");
}

/** `outcomes[2]`, counted from 0 as anchors are. */
function placeText({ field, beforeIndex, afterIndex = beforeIndex }: IntentChange): string {
  return afterIndex === undefined ? field : `${field}[${afterIndex}]`;
}

function statusText({ status, from }: Comparison): string {
  return status === "kept" ? "" : ` (${status === "renamed" ? `renamed from ${from}` : status})`;
}

function changeLines(change: IntentChange): string[] {
  const { kind, before, after, beforeIndex } = change;
  const [mark, colour] = MARKS[kind];
  const head = `  ${style[colour](`${mark} ${printable(placeText(change))}`)}`;
  const shown = (value: Json | undefined): string => printable(valueText(value));
  if (kind === "changed")
    return [head, `      ${style.dim("was:")} ${shown(before)}`, `      ${style.dim("now:")} ${shown(after)}`];
  return [`${head}${kind === "moved" ? `, moved from [${beforeIndex}]` : ""}: ${shown(after ?? before)}`];
}

export function comparisonText(comparison: Comparison): string {
  const head = style.bold(printable(comparison.file + statusText(comparison)));
  const lines = [head, ...comparison.changes.flatMap(changeLines)];
  return `${lines.join("\n")}\n\n${findingsText(comparison, comparison.sources)}`;
}

/** `3 changes in 1 of 4 intents; 1 anchor moved`. */
export function summary(files: readonly Comparison[]): string {
  const changes = files.reduce((sum, file) => sum + file.changes.length, 0);
  const changed = files.filter((file) => file.changes.length > 0).length;
  const findings = files.flatMap(({ diagnostics }) => diagnostics);
  const anchors = findings.filter(({ code }) => code === "anchor-moved").length;
  const unread = files.filter((file) => file.diagnostics.some(({ severity }) => severity === "ERROR")).length;
  const compared = counted(files.length - unread, "intent");
  const share = changed < files.length - unread ? `${changed} of ` : "";
  return [
    unread < files.length &&
      (changes > 0
        ? `${counted(changes, "change")} in ${share}${compared}`
        : `No change in the meaning of ${compared}`),
    anchors > 0 && `${counted(anchors, "anchor")} left behind`,
    unread > 0 && `${counted(unread, "intent")} could not be read`,
  ]
    .filter(Boolean)
    .join("; ");
}

function markdownBlocks(comparison: Comparison): string[] {
  const rows = comparison.changes.map((change) => {
    const { kind, before, after, beforeIndex } = change;
    const was = kind === "moved" ? `at ${beforeIndex}` : valueText(before);
    return [plain(placeText(change)), kind, plain(was), plain(valueText(after))];
  });
  const findings = comparison.diagnostics.map((each) => {
    const place = placeOf(each.file, each.line);
    return `- **${each.code}** at ${plain(`${place}: ${messageWithNotes(each)[0]}`)}`;
  });
  const head = ["Field", "Change", "Before", "After"];
  return [
    `### ${plain(comparison.file + statusText(comparison))}`,
    findings.join("\n"),
    rows.length > 0 ? table(head, ["---", "---", "---", "---"], rows) : "",
  ];
}

export function comparisonsMarkdown(files: readonly Comparison[], unchecked: readonly Unchecked[]): string {
  const blocks = [
    "## Intents",
    summary(files),
    unchecked.map(({ message }) => `- ${plain(message)}`).join("\n"),
    ...files.filter(isNews).flatMap(markdownBlocks),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
