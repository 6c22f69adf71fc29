// The line of a file that a diagnostic points at, cut and measured for a terminal.
import { printable } from "./terminal.js";
import { widthOf } from "./width.js";

const SHOWN_CODE_POINTS_MAX = 110;
const CONTEXT_CODE_POINTS = 40;
const TAB = "    ";
const SURROGATE = /[\ud800-\udfff]/;

export interface Excerpt {
  text: string;
  /** In cells of the terminal, from 0. */
  markStart: number;
  markWidth: number;
}

export class SourceLines {
  private readonly lines: string[];
  /** The last line asked for. Diagnostics come in order, and a minified file has them all on one line. */
  private current: { line: number; codePoints: string | string[] } | undefined;

  /** `firstLine` is the number of the first line, if the content is a piece of a file. */
  constructor(
    content: string | Uint8Array,
    private readonly firstLine = 1,
  ) {
    const text = typeof content === "string" ? content : decode(content);
    this.lines = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
  }

  /** Columns count code points from 1. Without an end, the mark runs to the end of the line. */
  excerpt(line: number, column: number, endColumn: number | undefined): Excerpt | undefined {
    const codePoints = this.codePoints(line);
    if (codePoints === undefined) return undefined;
    const { length } = codePoints;
    const start = Math.min(column - 1, length);
    const from = Math.max(0, Math.min(start - CONTEXT_CODE_POINTS, length - SHOWN_CODE_POINTS_MAX));
    const to = Math.min(length, from + SHOWN_CODE_POINTS_MAX);
    const end = Math.max(start, Math.min(endColumn === undefined ? to : endColumn - 1, to));
    const piece = (first: number, last: number): string =>
      printable([...codePoints.slice(first, last)].join("").replaceAll("\t", TAB));
    const before = (from > 0 ? "…" : "") + piece(from, start);
    const marked = piece(start, end);
    return {
      text: `${before}${marked}${piece(end, to)}${to < length ? "…" : ""}`.trimEnd(),
      markStart: widthOf(before),
      markWidth: Math.max(1, widthOf(marked)),
    };
  }

  private codePoints(line: number): string | string[] | undefined {
    const text = this.lines[line - this.firstLine];
    if (text === undefined) return undefined;
    if (this.current?.line !== line) this.current = { line, codePoints: SURROGATE.test(text) ? [...text] : text };
    return this.current.codePoints;
  }
}

export function isUtf16([first, second]: Uint8Array): boolean {
  return (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}

function decode(content: Uint8Array): string {
  if (!isUtf16(content)) return Buffer.from(content.buffer, content.byteOffset, content.length).toString();
  const units = Buffer.from(content.subarray(0, content.length & ~1));
  return (content[0] === 0xfe ? units.swap16() : units).toString("utf16le");
}
