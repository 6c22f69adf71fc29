// The text that stands around a list without belonging to it: bold labels, lead-ins and captions.
import { Byte, byteAt } from "../base/byte";
import { spells, Text } from "../base/text";
import { codePointAt, previousCodePoint, sequenceLength } from "../base/utf8";
import { skipEmphasis } from "../markdown/inline";
import { trimEnd } from "../markdown/scan";
import { trimmed, withoutComments } from "../markdown/text";
import { isColon } from "./name";

const STRONG = 2;
const CAPTION = "A feedback loop, not just a test list.";

/** A text in two parts, both trimmed: a label and what follows it, or a scenario and its behaviour. */
export class Pair {
  constructor(
    public head: Text,
    public rest: Text,
  ) {}
}

/** The bold text that opens `text`, without its marks, and what follows. */
export function splitBold(text: Text): Pair | null {
  const after = skipEmphasis(text, STRONG);
  if (after == 0) return null;
  const head = trimmed(Text.between(text.address + STRONG, after - STRONG));
  return head.length > 0 ? new Pair(head, trimmed(Text.between(after, text.limit))) : null;
}

/** The address of the colon that ends a text, or 0. */
function finalColon(start: i32, end: i32): i32 {
  const last = end > start ? previousCodePoint(end) : 0;
  return last != 0 && isColon(codePointAt(last)) ? last : 0;
}

/** Splits `**Label**: rest` and `**Label:** rest`. The label comes without its colon. */
export function splitLabel(text: Text): Pair | null {
  const bold = splitBold(text);
  return bold ? withoutColon(bold) : null;
}

/** Null if the bold text has no colon, inside or behind. */
export function withoutColon(bold: Pair): Pair | null {
  const head = bold.head;
  const rest = bold.rest;
  const inner = finalColon(head.address, head.limit);
  if (inner != 0) return new Pair(Text.between(head.address, inner).trim(), rest);
  if (rest.length == 0 || !isColon(codePointAt(rest.address))) return null;
  return new Pair(head, rest.slice(sequenceLength(rest.byte(0))).trim());
}

/** Whether a line is only a bold label. It needs no colon, but a bold sentence is none. */
export function isLabel(line: Text): bool {
  if (line.length == 0 || (line.byte(0) != Byte.Asterisk && line.byte(0) != Byte.Underscore)) return false;
  const bold = splitBold(withoutComments(line));
  if (!bold) return false;
  const label = withoutColon(bold);
  if (label) return label.rest.length == 0;
  if (bold.rest.length > 0) return false;
  const last = byteAt(bold.head.limit - 1);
  return last != Byte.Dot && last != Byte.Exclamation && last != Byte.Question;
}

/** Whether a text ends in a colon, perhaps within emphasis. */
export function isLeadIn(text: Text): bool {
  let end = text.limit;
  while (end > text.address && (byteAt(end - 1) == Byte.Asterisk || byteAt(end - 1) == Byte.Underscore)) end--;
  return finalColon(text.address, trimEnd(text.address, end)) != 0;
}

/** Whether a text is all in italics. */
export function isItalic(text: Text): bool {
  return skipEmphasis(text, 1) == text.limit;
}

/** Whether a text is the one caption that IntentSpec's own writer puts under Verification. */
export function isCaption(text: Text): bool {
  const markedLength = CAPTION.length + 2;
  return text.length == markedLength && spells(text.address + 1, CAPTION) && isItalic(text);
}
