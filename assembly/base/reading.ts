// The findings that the JSON, YAML and Markdown readers share.
import { Byte, byteAt } from "./byte";
import { Code } from "./codes";
import { Severity } from "./diagnostic";
import { Diagnostics } from "./diagnostics";
import { NESTING_MAX, VALUES_MAX } from "./limits";
import { Repair } from "./repair";
import { Source } from "./source";
import { Text } from "./text";
import { Value } from "./value";
import { findByte } from "./word";
import { quote } from "./wording";

export function reportTooDeep(diagnostics: Diagnostics, source: Source | null, start: i32): void {
  diagnostics
    .error(Code.LIMIT_EXCEEDED, `This is nested more than ${NESTING_MAX} levels deep`)
    .span(source, start, start + 1)
    .reason("nesting")
    .withInteger("limit", NESTING_MAX);
}

export function reportTooManyValues(diagnostics: Diagnostics, source: Source | null, start: i32): void {
  diagnostics
    .error(Code.LIMIT_EXCEEDED, `There are more than ${VALUES_MAX} values`)
    .span(source, start, start + 1)
    .reason("values")
    .withInteger("limit", VALUES_MAX);
}

/** `first` is the member that already has the key. */
export function reportDuplicateKey(diagnostics: Diagnostics, key: Value, member: Value, first: Value): void {
  if (diagnostics.omit(Severity.Error)) return;
  diagnostics
    .error(Code.DUPLICATE_KEY, `The key ${quote(key)} appears twice in this object. Keep one of them`)
    .span(key.source, key.start, key.end)
    .withText("key", key)
    .firstSeen(first.key!)
    .repair(removalOfTwin(key, member, first));
}

/** Null unless both values are written alike, since nothing tells which of two was meant. */
function removalOfTwin(key: Value, member: Value, first: Value): Repair | null {
  const source = key.source;
  if (!source || !Text.between(member.start, member.end).equals(Text.between(first.start, first.end))) return null;
  let start = key.start;
  while (byteAt(start - 1) <= Byte.Space) start--;
  const opensLine = findByte(start, key.start, Byte.LineFeed) < key.start;
  const isBlock = byteAt(first.parent!.start) != Byte.LeftBrace;
  // In YAML's brackets, a comma on an earlier line may be a comment's.
  const hasComma = !isBlock && byteAt(start - 1) == Byte.Comma && (source.isJson || !opensLine);
  if (!hasComma && !(isBlock && opensLine)) return null;
  return Repair.safe("Remove the repeated member").edit(start - i32(hasComma), member.end, new Text(0, 0));
}
