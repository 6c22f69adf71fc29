// The core counts lines, and columns in code points. The editor and the renderer count UTF-16 units from the start.
import type { Edit, Span } from "samewise";

export interface Range {
  from: number;
  to: number;
}

const BYTE_ORDER_MARK = "\ufeff";
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

/** Returns the function that finds spans in `text`, whose lines end in line feeds alone. */
export function rangesIn(text: string): (span: Partial<Span>) => Range {
  const starts = [text.startsWith(BYTE_ORDER_MARK) ? 1 : 0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  const hasAstral = ASTRAL.test(text);

  function offsetOf(line: number, column: number): number {
    let at = starts[line - 1] ?? text.length;
    const end = (starts[line] ?? text.length + 1) - 1;
    if (!hasAstral) return Math.min(at + column - 1, end);
    for (let count = 1; count < column && at < end; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return at;
  }

  return ({ line = 1, column = 1, endLine = line, endColumn = column }) => ({
    from: offsetOf(line, column),
    to: offsetOf(endLine, endColumn),
  });
}

/** The one stretch of `before` that must be replaced to give `after`, so that the cursor and the scrolling stay. */
export function differenceOf(before: string, after: string): Range & { insert: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export function changesOf(text: string, edits: readonly Edit[]): (Range & { insert: string })[] {
  const rangeOf = rangesIn(text);
  return edits.map((edit) => ({ ...rangeOf(edit), insert: edit.text }));
}

/** The text after the core's edits. */
export function edited(text: string, edits: readonly Edit[]): string {
  const changes = changesOf(text, edits).sort((a, b) => a.from - b.from);
  return changes.reduceRight((rest, { from, to, insert }) => rest.slice(0, from) + insert + rest.slice(to), text);
}
