// From blocks to text: lines joined, comments cut out, and all other markup as it was typed.
import { Byte, byteAt } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { findByte } from "../base/word";
import { Block, BlockKind, Line } from "./block";
import { opensComment } from "./html";
import { InlineScanner } from "./inline";
import { skipSpaces, trimEnd } from "./scan";

/** The lines from `first` up to but without `stop`. A single line is not copied. */
export function joinLines(first: Line, separator: i32, stop: Line | null = null): Text {
  if (first.next == stop) return first;
  const joined = new ByteBuilder(2 * first.length);
  joined.text(first);
  for (let line = first.next; line != stop; line = line!.next) {
    joined.byte(separator);
    joined.text(line!);
  }
  return joined.toText();
}

/** As `trim`, but quick for the usual text, which has nothing to trim. */
export function trimmed(text: Text): Text {
  const isTrimmed = text.length > 0 && load<i8>(text.address) > Byte.Space && load<i8>(text.limit - 1) > Byte.Space;
  return isTrimmed ? text : text.trim();
}

/** The text of a paragraph, a heading or HTML, on one line and without comments. */
export function textOf(block: Block): Text {
  const text = joinLines(block.lines!, Byte.Space);
  return block.mayHoldComments ? withoutComments(text, block.kind == BlockKind.Html) : trimmed(text);
}

export function withoutComments(text: Text, isHtml: bool = false): Text {
  if (text.indexOf(Byte.LessThan) < 0) return trimmed(text);
  const cutter = new Cutter(text);
  cutter.cutComments(text, isHtml);
  return cutter.finish();
}

/** Copies a text without some of its parts, and without the gaps that they would leave. */
@unmanaged
export class Cutter {
  private kept: ByteBuilder | null = null;
  private from: i32;

  constructor(private whole: Text) {
    this.from = whole.address;
  }

  /** Parts are cut from left to right. */
  cut(start: i32, end: i32): void {
    if (!this.kept) this.kept = new ByteBuilder(this.whole.length);
    const kept = this.kept!;
    const limit = this.whole.limit;
    kept.range(min(this.from, start), start);
    const top = kept.address + kept.length;
    const opensLine = kept.length == 0 || byteAt(top - 1) == Byte.LineFeed;
    const next = skipSpaces(end, limit);
    if (next < limit && byteAt(next) != Byte.LineFeed) {
      this.from = opensLine || byteAt(top - 1) == Byte.Space ? next : end;
      return;
    }
    kept.length = trimEnd(kept.address, top) - kept.address;
    this.from = next;
    if (!this.endsLine(1)) return;
    // The part had its lines to itself, so they go too, as does a second gap of blank lines.
    let lineEnd = next;
    do {
      this.from = min(lineEnd + 1, limit);
      lineEnd = skipSpaces(this.from, limit);
    } while (this.endsLine(2) && lineEnd < limit && byteAt(lineEnd) == Byte.LineFeed);
  }

  /** Whether the kept byte that is `back` from the end is a line end, or lies before the start. */
  private endsLine(back: i32): bool {
    const kept = this.kept!;
    return kept.length < back || byteAt(kept.address + kept.length - back) == Byte.LineFeed;
  }

  /** Cuts the comments out of a part that is one block. */
  cutComments(part: Text, isHtml: bool): void {
    const end = part.limit;
    if (findByte(part.address, end, Byte.LessThan) == end) return;
    const scanner = new InlineScanner(part, isHtml);
    for (let at = part.address; at < end; ) {
      const after = scanner.skip(at);
      if (after > at + 1 && opensComment(at, end)) this.cut(at, after);
      at = after;
    }
  }

  /** What is left, trimmed. */
  finish(): Text {
    const kept = this.kept;
    if (!kept) return this.whole.trim();
    kept.range(this.from, this.whole.limit);
    return kept.toText().trim();
  }
}
