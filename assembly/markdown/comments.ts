// Finds `<!-- samewise-ignore CODE -->`, which counts anywhere but in code.
import { Byte } from "../base/byte";
import { Diagnostics, IGNORE_MARK } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells, Text } from "../base/text";
import { findByte } from "../base/word";
import { Block, BlockKind, Line } from "./block";
import { COMMENT_CLOSER, COMMENT_OPENER, opensComment, skipComment } from "./html";
import { InlineScanner } from "./inline";
import { skipSpaces } from "./scan";

/** Whether a line, up to its trimmed end, is one ignore comment and nothing else. */
export function isIgnoreComment(start: i32, end: i32): bool {
  const at = skipSpaces(start, end);
  if (!opensComment(at, end) || skipComment(at, end) != end) return false;
  return spells(skipSpaces(at + COMMENT_OPENER.length, end), IGNORE_MARK);
}

export function noteCommentsIn(block: Block, source: Source, diagnostics: Diagnostics): void {
  for (let child = block.first; child; child = child!.next) noteCommentsIn(child, source, diagnostics);
  // Line by line, since the reader has noted the ignore comments that stand between a block's lines.
  for (let line = block.lines; line; line = line!.next) {
    const start = line.address;
    if (block.kind == BlockKind.Html && opensComment(start, line.limit)) line = closingLine(line);
    noteComments(source, start, line.limit, diagnostics);
  }
}

function closingLine(first: Line): Line {
  let line = first;
  while (line.next && skipComment(line.address, line.limit) == 0) line = line.next!;
  return line;
}

export function noteComments(source: Source, start: i32, end: i32, diagnostics: Diagnostics): void {
  if (findByte(start, end, Byte.LessThan) == end) return;
  const scanner = new InlineScanner(Text.between(start, end));
  for (let at = start; at < end; ) {
    const after = scanner.skip(at);
    const text = at + COMMENT_OPENER.length;
    const textEnd = after - COMMENT_CLOSER.length;
    if (textEnd > text && opensComment(at, end)) diagnostics.noteComment(source, text, textEnd);
    at = after;
  }
}
