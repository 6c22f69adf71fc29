// The marks that open a block. Each function takes a line from its first byte that is no indent, to its trimmed end.
import { Byte, byteAt, isDigit, isSpaceOrTab } from "../base/byte";
import { findByte } from "../base/word";
import { isOddSpace, skipRun, trimEnd } from "./scan";

const HEADING_LEVEL_MAX = 6;
const FENCE_LENGTH_MIN = 3; // Two backticks open inline code, not a block.
const RULE_MARKS_MIN = 3;
const ITEM_DIGITS_MAX = 9;

function endsWord(at: i32, end: i32, takesOddSpaces: bool): bool {
  return at == end || isSpaceOrTab(byteAt(at)) || (takesOddSpaces && isOddSpace(at));
}

/** The level of an ATX heading, or 0. */
export function headingLevel(start: i32, end: i32, takesOddSpaces: bool): i32 {
  const after = skipRun(start, end, Byte.Hash);
  return after - start <= HEADING_LEVEL_MAX && endsWord(after, end, takesOddSpaces) ? after - start : 0;
}

/** Where the text of an ATX heading ends, before any closing marks.
 *      ## Outcomes ##
 *         ^start  ^     */
export function headingTextEnd(start: i32, end: i32): i32 {
  let at = end;
  while (at > start && byteAt(at - 1) == Byte.Hash) at--;
  return isSpaceOrTab(byteAt(at - 1)) ? trimEnd(start, at) : end;
}

/** The length of an opening fence, or 0. */
export function fenceLength(start: i32, end: i32): i32 {
  const marker = byteAt(start);
  const after = skipRun(start, end, marker);
  if (after - start < FENCE_LENGTH_MIN) return 0;
  return marker == Byte.Backtick && findByte(after, end, marker) < end ? 0 : after - start;
}

/** The address of the first byte that cannot belong to a rule of the line's first byte, or `end`. */
export function skipRuleMarks(start: i32, end: i32): i32 {
  const marker = byteAt(start);
  let at = start;
  while (at < end && (byteAt(at) == marker || isSpaceOrTab(byteAt(at)))) at++;
  return at;
}

/** Whether a line that holds nothing but rule marks has enough of them. */
export function hasEnoughRuleMarks(start: i32, end: i32): bool {
  let count = 0;
  for (let at = start; at < end && count < RULE_MARKS_MIN; at++) count += i32(!isSpaceOrTab(byteAt(at)));
  return count == RULE_MARKS_MIN;
}

/** The length of a bullet, or of a number with its dot or parenthesis; else 0. */
export function itemMarkerLength(start: i32, end: i32, interruptsParagraph: bool, takesOddSpaces: bool): i32 {
  let at = start;
  while (at < end && isDigit(byteAt(at))) at++;
  const byte = byteAt(at);
  if (at == start) {
    if (byte != Byte.Hyphen && byte != Byte.Asterisk && byte != Byte.Plus) return 0;
  } else {
    if (at - start > ITEM_DIGITS_MAX || (byte != Byte.Dot && byte != Byte.RightParenthesis)) return 0;
    // A wrapped sentence may well start with a year.
    if (interruptsParagraph && (at - start > 1 || byteAt(start) != Byte.One)) return 0;
  }
  at++;
  return endsWord(at, end, takesOddSpaces) && !(interruptsParagraph && at == end) ? at - start : 0;
}
