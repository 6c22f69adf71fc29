import { Byte, byteAt } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells } from "../base/text";
import { findByte } from "../base/word";

const MARKER_BYTES = 7;

/** Reports the first marker that a merge left, and returns whether there was one. */
export function reportConflict(source: Source, diagnostics: Diagnostics): bool {
  let start = findMarker(source, Byte.LessThan, "<<<<<<<");
  // A conflict that was half resolved. A row of "=" alone may underline a heading, so it does not count.
  if (start == source.limit) start = findMarker(source, Byte.GreaterThan, ">>>>>>>");
  if (start == source.limit) return false;
  diagnostics
    .error(Code.SYNTAX, "This is a merge conflict. Keep one side of it, and remove the markers")
    .span(source, start, findByte(start, source.limit, Byte.LineFeed))
    .reason("conflict");
  return true;
}

function findMarker(source: Source, sign: i32, marker: string): i32 {
  const limit = source.limit;
  let at = findByte(source.address, limit, sign);
  while (at < limit && !isMarker(source, at, marker)) at = findByte(at + 1, limit, sign);
  return at;
}

function isMarker(source: Source, at: i32, marker: string): bool {
  const opensLine = at == source.address || byteAt(at - 1) == Byte.LineFeed;
  return opensLine && spells(at, marker) && byteAt(at + MARKER_BYTES) <= Byte.Space;
}
