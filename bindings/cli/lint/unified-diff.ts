// What --diff prints.
import { isAbsolute, normalize, relative, sep } from "node:path";
import { type StructuredPatchHunk, structuredPatch } from "diff";
import type { Document, Span } from "../binding.js";
import { textOf } from "../excerpt.js";
import { maskedText } from "../secrets.js";
import { printable, style } from "../terminal.js";

const BYTE_ORDER_MARK = "\ufeff";
const CONTEXT_LINES = 3;
/** The search for the shortest diff is quadratic in its length. Beyond this, the file is shown as replaced whole. */
const CHANGED_LINES_MAX = 2000;

export interface Version {
  content: Document;
  secrets: Span[] | undefined;
}

/** In the form that `git apply` takes. */
export function unifiedDiff(path: string, before: Version, after: Version): string {
  const [oldText = "", newText = ""] = [before, after].map(
    ({ content, secrets }) => markOf(content) + maskedText(textOf(content), secrets),
  );
  const hunks = hunksOf(oldText, newText, CHANGED_LINES_MAX) ?? [replacement(oldText, newText)];
  const name = printable((isAbsolute(path) ? relative(".", path) : normalize(path)).replaceAll(sep, "/"));
  const lines = [style.bold(`--- a/${name}`), style.bold(`+++ b/${name}`), ...hunks.flatMap(hunkLines)];
  if (hunks.length === 0) lines.push("Only a secret changes, which is not shown");
  return `${lines.join("\n")}\n`;
}

/** The core's text has no byte-order mark, and to git it is part of the first line. */
function markOf(content: Document): string {
  return Buffer.from(BYTE_ORDER_MARK).equals(Buffer.from(content.slice(0, 3))) ? BYTE_ORDER_MARK : "";
}

function hunksOf(oldText: string, newText: string, maxEditLength: number): StructuredPatchHunk[] | undefined {
  return structuredPatch("", "", oldText, newText, "", "", { context: CONTEXT_LINES, maxEditLength })?.hunks;
}

function replacement(oldText: string, newText: string): StructuredPatchHunk {
  const [removed, added] = [markedLines("-", oldText), markedLines("+", newText)];
  const count = (lines: string[]): number => lines.filter((line) => !line.startsWith("\\")).length;
  return { oldStart: 1, oldLines: count(removed), newStart: 1, newLines: count(added), lines: removed.concat(added) };
}

function markedLines(mark: string, text: string): string[] {
  const lines = text.split("\n").map((line) => mark + line);
  return text.endsWith("\n") ? lines.slice(0, -1) : [...lines, "\\ No newline at end of file"];
}

function hunkLines({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string[] {
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return [style.cyan(`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`), ...lines.map(shownLine)];
}

/** Tabs and a final carriage return stay, or the diff would not apply. */
function shownLine(line: string): string {
  const end = line.endsWith("\r") ? "\r" : "";
  const text =
    line
      .slice(0, line.length - end.length)
      .split("\t")
      .map(printable)
      .join("\t") + end;
  return line.startsWith("+") ? style.green(text) : line.startsWith("-") ? style.red(text) : text;
}
