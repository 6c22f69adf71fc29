// An edge case whose halves are named: `Scenario: the disk is full. Expected: stop`.
import { Byte, byteAt, toLower } from "../base/byte";
import { Text } from "../base/text";
import { codePointAt, previousCodePoint, sequenceLength } from "../base/utf8";
import { InlineScanner } from "../markdown/inline";
import { isAlphanumeric, skipSpaces } from "../markdown/scan";
import { isOneOf } from "../yaml/characters";
import { Pair } from "./label";
import { isColon, isDash, isEmphasis, RIGHT_ARROW } from "./name";
import { QuotationScanner } from "./quotation";

const SCENARIO = ["scenario"];
const EXPECTED = ["expected", "expected behavior", "expected behaviour", "expected result", "expected outcome"];
const MARKS_MAX = 3;

function skipMarks(start: i32, end: i32): i32 {
  let at = start;
  while (at < min(end, start + MARKS_MAX) && isEmphasis(byteAt(at))) at++;
  return at;
}

/** The address after one of the names with its colon, in emphasis or not, and the spaces behind; else 0. */
function skipLabel(names: string[], start: i32, end: i32): i32 {
  const word = skipMarks(start, end);
  if (word == end || toLower(byteAt(word)) != names[0].charCodeAt(0)) return 0;
  for (let i = 0; i < names.length; i++) {
    const after = word + names[i].length;
    if (after >= end || !Text.between(word, after).isIgnoringCase(names[i])) continue;
    const colon = skipMarks(after, end);
    if (colon == end || !isColon(codePointAt(colon))) continue;
    const rest = colon + sequenceLength(byteAt(colon));
    return skipSpaces(word > start && colon == after ? skipMarks(rest, end) : rest, end);
  }
  return 0;
}

function afterLabel(names: string[], text: Text): Text | null {
  const after = skipLabel(names, text.address, text.limit);
  return after != 0 ? Text.between(after, text.limit).trim() : null;
}

export function afterScenarioLabel(text: Text): Text | null {
  return afterLabel(SCENARIO, text);
}

export function afterExpectedLabel(text: Text): Text | null {
  return afterLabel(EXPECTED, text);
}

/** Cuts before `Expected:`, outside code and quotations. */
export function cutAtExpected(text: Text): Pair | null {
  const end = text.limit;
  const scanner = new InlineScanner(text);
  const quotations = new QuotationScanner(text);
  for (let at = text.address; at < end; ) {
    const before = at > text.address ? byteAt(at - 1) : Byte.LowerA;
    const after = isAlphanumeric(before) || isEmphasis(before) ? 0 : skipLabel(EXPECTED, at, end);
    if (after != 0) {
      const head = withoutJoint(text.address, at);
      return head.length > 0 && after < end ? new Pair(head, Text.between(after, end).trim()) : null;
    }
    at = max(max(quotations.skip(at), scanner.skip(at)), at + sequenceLength(byteAt(at)));
  }
  return null;
}

/** Without the full stop, comma, dash or arrow that leads to the second half. */
function withoutJoint(start: i32, limit: i32): Text {
  let end = limit;
  while (end > start) {
    const last = previousCodePoint(end);
    const code = codePointAt(last);
    const isTip = code == Byte.GreaterThan && last > start && isOneOf(byteAt(last - 1), "-=");
    if (!isTip && !isOneOf(code, " \t.,;|/=-") && !isDash(code) && code != RIGHT_ARROW) break;
    end = last;
  }
  return Text.between(start, end);
}
