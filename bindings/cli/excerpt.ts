// The line of a file that a diagnostic points at, cut and measured for a terminal.
import { core, type Document, type Span } from "./binding.js";
import { MaskedLine, type Stretch, stretchesByLine } from "./secrets.js";
import { printableWithin, widthOf } from "./terminal.js";

const SHOWN_CODE_POINTS_MAX = 110;
const CONTEXT_CODE_POINTS = 40;
const LINE_END = /\r\n|\r|\n/;
const TAB = "    ";

export interface Excerpt {
  text: string;
  /** In cells of the terminal, from 0. */
  markStart: number;
  markWidth: number;
}

export class SourceLines {
  /** The one that the file's first line has. */
  readonly lineEnd: string;
  private readonly lines: string[];
  private readonly secrets: Map<number, Stretch[]>;
  /** The last line asked for. Diagnostics come in order, and a minified file has them all on one line. */
  private current: { line: number; masked: MaskedLine } | undefined;

  /** `firstLine` is the number of the first line, if the content is a piece of a file. */
  constructor(
    content: Document,
    private readonly firstLine = 1,
    secrets: readonly Span[] = [],
  ) {
    const text = textOf(content);
    this.lineEnd = LINE_END.exec(text)?.[0] ?? "\n";
    this.lines = text.split(LINE_END);
    this.secrets = stretchesByLine(secrets);
  }

  /** Columns count code points from 1. Without an end, the mark runs to the end of the line. */
  excerpt(line: number, column: number, endColumn: number | undefined): Excerpt | undefined {
    const masked = this.masked(line);
    if (masked === undefined) return undefined;
    const { length } = masked;
    const start = Math.min(masked.offsetOf(column - 1, "start"), length);
    const from = Math.max(0, Math.min(start - CONTEXT_CODE_POINTS, length - SHOWN_CODE_POINTS_MAX));
    const to = Math.min(length, from + SHOWN_CODE_POINTS_MAX);
    const end = Math.max(start, Math.min(endColumn === undefined ? to : masked.offsetOf(endColumn - 1, "end"), to));
    const upTo = (last: number): string =>
      (from > 0 ? "…" : "") + printableWithin(masked.slice(from, last).replaceAll("\t", TAB));
    const markStart = widthOf(upTo(start));
    return {
      text: `${upTo(to)}${to < length ? "…" : ""}`.trimEnd(),
      markStart,
      markWidth: Math.max(1, widthOf(upTo(end)) - markStart),
    };
  }

  private masked(line: number): MaskedLine | undefined {
    const text = this.lines[line - this.firstLine];
    if (text === undefined) return undefined;
    if (this.current?.line !== line)
      this.current = { line, masked: new MaskedLine(text, this.secrets.get(line) ?? []) };
    return this.current.masked;
  }
}

/** A file's text as the core counts positions in it, with the file's own line ends. */
export function textOf(content: Document): string {
  return core().data.decode(content).text;
}
