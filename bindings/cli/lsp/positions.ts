// The core counts code points from 1, after any byte-order mark. The protocol counts UTF-16 units from 0.
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { Repair, Span } from "../binding.js";

const LINE_END = /\r\n|\r|\n/;
const SURROGATE = /[\ud800-\udfff]/;
const BYTE_ORDER_MARK = "\ufeff";

/** A text as the editor holds it. */
export class Positions {
  private readonly lines: string[];
  /** The unit at which each code point starts, for the lines where the two counts differ. */
  private readonly starts = new Map<number, number[] | undefined>();

  constructor(readonly text: string) {
    this.lines = text.split(LINE_END);
  }

  /** A finding without a position marks the first line. */
  range({ line, column = 1, endLine = line, endColumn = column }: Partial<Span>): Range {
    if (line === undefined) return { start: this.position(1, 1), end: this.position(1, Number.POSITIVE_INFINITY) };
    return { start: this.position(line, column), end: this.position(endLine ?? line, endColumn) };
  }

  edits({ edits }: Repair): TextEdit[] {
    const lineEnd = LINE_END.exec(this.text)?.[0] ?? "\n";
    return edits.map((edit) => ({ range: this.range(edit), newText: edit.text.replaceAll("\n", lineEnd) }));
  }

  /** One edit, of the lines from the first that differs to the last, so that the cursor and marks elsewhere stay. */
  editTo(changed: string): TextEdit {
    const [before = [], after = []] = [this.text, changed].map((text) => text.split(/(?<=\n|\r(?!\n))/));
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter - 1 && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    const textEnd = { line: this.lines.length - 1, character: this.lines.at(-1)?.length ?? 0 };
    return {
      range: {
        start: { line: head, character: 0 },
        end: tail > 0 ? { line: before.length - tail, character: 0 } : textEnd,
      },
      newText: after.slice(head, after.length - tail).join(""),
    };
  }

  private position(line: number, column: number): Position {
    const text = this.lines[line - 1] ?? "";
    const codePoint = column - (line === 1 && text.startsWith(BYTE_ORDER_MARK) ? 0 : 1);
    if (!this.starts.has(line)) {
      this.starts.set(line, SURROGATE.test(text) ? Array.from(text.matchAll(/./gsu), ({ index }) => index) : undefined);
    }
    const starts = this.starts.get(line);
    return {
      line: line - 1,
      character: starts ? (starts[codePoint] ?? text.length) : Math.min(codePoint, text.length),
    };
  }
}

const compare = (a: Position, b: Position): number => a.line - b.line || a.character - b.character;

export function touch(a: Range, b: Range): boolean {
  return compare(a.start, b.end) <= 0 && compare(b.start, a.end) <= 0;
}
