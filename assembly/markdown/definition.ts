// Link reference definitions, `[label]: destination "title"`, which open a paragraph and are no part of it.
import { Byte, byteAt } from "../base/byte";
import { isContinuation } from "../base/utf8";
import { peek, skipBlanks, skipEscaped, skipSpaces } from "./scan";

const LABEL_CODE_POINTS_MAX = 999;

/** The end of the last line of the definition at `start`, or 0. The lines are joined by LF, and none is blank. */
export function skipDefinition(start: i32, end: i32): i32 {
  const colon = skipLabel(start, end);
  if (colon == 0 || peek(colon, end) != Byte.Colon) return 0;
  const afterDestination = skipDestination(skipBlanks(colon + 1, end), end);
  if (afterDestination == 0) return 0;
  const title = skipBlanks(afterDestination, end);
  const afterTitle = title > afterDestination ? skipTitle(title, end) : 0;
  const lineEnd = afterTitle != 0 ? blankLineEnd(afterTitle, end) : 0;
  return lineEnd != 0 ? lineEnd : blankLineEnd(afterDestination, end);
}

function blankLineEnd(start: i32, end: i32): i32 {
  const at = skipSpaces(start, end);
  return at == end || byteAt(at) == Byte.LineFeed ? at : 0;
}

/** The address after the first `closer` that is not escaped; 0 if there is none, or `banned` comes first. */
function skipEnclosed(start: i32, end: i32, closer: i32, banned: i32): i32 {
  for (let at = start + 1; at < end; at = skipEscaped(at, end)) {
    if (byteAt(at) == closer) return at + 1;
    if (byteAt(at) == banned) break;
  }
  return 0;
}

function skipLabel(start: i32, end: i32): i32 {
  if (peek(start, end) != Byte.LeftBracket) return 0;
  const after = skipEnclosed(start, end, Byte.RightBracket, Byte.LeftBracket);
  if (after == 0 || skipBlanks(start + 1, end) == after - 1) return 0;
  let count = 0;
  for (let at = start + 1; at < after - 1; at++) count += i32(!isContinuation(byteAt(at)));
  return count <= LABEL_CODE_POINTS_MAX ? after : 0;
}

function skipDestination(start: i32, end: i32): i32 {
  const isEnclosed = peek(start, end) == Byte.LessThan;
  let depth = 0;
  let at = start + i32(isEnclosed);
  for (; at < end; at = skipEscaped(at, end)) {
    const byte = byteAt(at);
    if (isEnclosed) {
      if (byte == Byte.GreaterThan) return at + 1;
      if (byte == Byte.LessThan || byte == Byte.LineFeed) break;
    } else if (byte == Byte.LeftParenthesis) depth++;
    else if (byte == Byte.RightParenthesis && --depth < 0) break;
    else if ((byte <= Byte.Space && byte != Byte.Nul) || byte == Byte.Delete) break;
  }
  return !isEnclosed && at > start && depth == 0 ? at : 0;
}

function skipTitle(start: i32, end: i32): i32 {
  const opener = peek(start, end);
  if (opener == Byte.LeftParenthesis) return skipEnclosed(start, end, Byte.RightParenthesis, opener);
  return opener == Byte.Quote || opener == Byte.Apostrophe ? skipEnclosed(start, end, opener, opener) : 0;
}
