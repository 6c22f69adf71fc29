// Puts a new value, or a new key, in the place of a written one.
import { Byte, byteAt } from "../base/byte";
import { Edit } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { beforeBlanks, entryStart, indentAt, indentOf, isBracketed, isInFlow, skipBlanks } from "./layout";
import { Style } from "./style";
import { ValueWriter } from "./writer";

/** Adds the edit, or returns false if there is no sound one. */
export function replaceValue(old: Value, value: Value, edits: Edit[]): bool {
  const source = old.source!;
  if (hasTag(source, old.start)) return false;
  const writer = new ValueWriter(new Style(source, old));
  const indicator = blockIndicatorOf(old);
  const isBlock = old.count > 0 && !isBracketed(old) && byteAt(old.start) != Byte.Asterisk;
  const isEmpty = old.start == old.end;
  let start = old.start;
  if (indicator != 0 && (isBlock || isEmpty || spreadsWell(value))) {
    start = indicator + 1;
    writer.afterIndicator(value, indentAt(source, entryStart(old.parent!, old.position))!, old.key != null);
  } else {
    if (isEmpty && byteAt(start - 1) != Byte.Colon) return false;
    // A list may stand in its key's column, which no other value may.
    if (isEmpty || (isBlock && old.parent && !isInFlow(old))) writer.out.byte(Byte.Space);
    if (value.isCollection) writer.flow(value, spreadIndentFor(old));
    else writer.scalar(value, old.isCollection ? 0 : byteAt(old.start));
  }
  edits.push(new Edit(start, old.end, writer.out.toText()));
  return true;
}

export function renameMember(member: Value, name: Text, edits: Edit[]): bool {
  const key = member.key;
  if (!key || key.source != member.source || key.start == key.end) return false;
  const writer = new ValueWriter(new Style(key.source!, member));
  const mark = byteAt(key.start);
  writer.text(name, mark);
  edits.push(new Edit(key.start, key.end, writer.out.toText()));
  return true;
}

/** A list of scalars reads better in brackets. */
function spreadsWell(value: Value): bool {
  return value.count > 0 && (value.at(0).key != null || value.at(0).isCollection);
}

/** The colon or dash of the block entry whose value is `old`, if only white space lies between them; otherwise 0. */
function blockIndicatorOf(old: Value): i32 {
  const source = old.source!;
  const parent = old.parent;
  if (!parent || parent.source != source || source.isJson || isInFlow(old)) return 0;
  const key = old.key;
  if (key && key.source != source) return 0;
  const entry = entryStart(parent, old.position);
  const indicator = key ? skipBlanks(source, key.end) : entry;
  const isNext = beforeBlanks(source, old.start) == indicator + 1;
  return isNext && indentAt(source, entry) != null ? indicator : 0;
}

/** The indentation of the line on which a new collection opens, if it should have a line for each entry. */
function spreadIndentFor(old: Value): string | null {
  const parent = old.parent;
  if (!parent) return old.source!.isJson ? "" : null;
  const wasOneLine = old.count > 0 && indentOf(old) == null;
  return parent.source == old.source && isBracketed(parent) && !wasOneLine ? indentOf(parent) : null;
}

/** A tag such as `!!str` would give the new value another type. */
function hasTag(source: Source, start: i32): bool {
  if (source.isJson) return false;
  let at = start;
  while (true) {
    const end = beforeBlanks(source, at);
    at = end;
    while (at > source.address && byteAt(at - 1) > Byte.Space && !endsWord(byteAt(at - 1))) at--;
    if (at == end || byteAt(at) != Byte.Ampersand) return at < end && byteAt(at) == Byte.Exclamation;
  }
}

function endsWord(byte: i32): bool {
  return byte == Byte.Comma || byte == Byte.LeftBracket || byte == Byte.LeftBrace;
}
