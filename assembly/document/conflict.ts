import { Byte, byteAt } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells } from "../base/text";
import { findByte } from "../base/word";

const MARKER_BYTES = 7;

/** Reports the first marker that a merge left, and returns whether there was one. */
export function reportConflict(source: Source, diagnostics: Diagnostics): bool {
  const start = findMarker(source);
  if (start == 0) return false;
  diagnostics
    .error(Code.SYNTAX, "This is a merge conflict. Keep one side of it, and remove the markers")
    .span(source, start, findByte(start, source.limit, Byte.LineFeed))
    .reason("conflict");
  return true;
}

/** Every document passes through here, and a marker is long enough that one byte in seven will do. */
function findMarker(source: Source): i32 {
  for (let at = source.address, limit = source.limit; at < limit; at += MARKER_BYTES) {
    const byte = byteAt(at);
    if (byte != Byte.LessThan && byte != Byte.GreaterThan) continue;
    for (let start = max(at - MARKER_BYTES + 1, source.address); start <= at; start++) {
      if (isMarker(source, start)) return start;
    }
  }
  return 0;
}

/** The last one too, for a conflict that was half resolved. A row of "=" may underline a heading, and is none. */
function isMarker(source: Source, at: i32): bool {
  const opensLine = at == source.address || byteAt(at - 1) == Byte.LineFeed;
  return opensLine && (spells(at, "<<<<<<<") || spells(at, ">>>>>>>")) && byteAt(at + MARKER_BYTES) <= Byte.Space;
}
