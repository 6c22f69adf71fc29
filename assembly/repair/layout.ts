// How a JSON or YAML collection is written: where its entries lie, and what stands between them.
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { findByte } from "../base/word";
import { isOpener, skipWhite } from "../yaml/characters";

/** The start of the line, if only white space precedes `at` on it; otherwise 0. */
export function lineOpenedBy(source: Source, at: i32): i32 {
  let line = at;
  while (line > source.address && isSpaceOrTab(byteAt(line - 1))) line--;
  return line == source.address || byteAt(line - 1) == Byte.LineFeed ? line : 0;
}

/** Moves back over spaces, tabs and line breaks. */
export function beforeBlanks(source: Source, at: i32): i32 {
  while (at > source.address && byteAt(at - 1) <= Byte.Space) at--;
  return at;
}

export function skipBlanks(source: Source, at: i32): i32 {
  while (at < source.limit && byteAt(at) <= Byte.Space) at++;
  return at;
}

export function skipBlanksAndComments(source: Source, start: i32): i32 {
  let at = skipBlanks(source, start);
  while (byteAt(at) == Byte.Hash) at = skipBlanks(source, endOfLine(source, at));
  return at;
}

export function endOfLine(source: Source, at: i32): i32 {
  return findByte(at, source.limit, Byte.LineFeed);
}

export function hasCommentAfter(at: i32): bool {
  return byteAt(skipWhite(at)) == Byte.Hash;
}

/** Whether the value is a collection in brackets. A flow list's `a: 1` is an object without any, and so not one. */
export function isBracketed(value: Value): bool {
  if (!value.isCollection || !isOpener(byteAt(value.start))) return false;
  return value.kind == Kind.List || value.count == 0 || value.at(0).key!.start != value.start;
}

/** Whether the value stands inside brackets. */
export function isInFlow(value: Value): bool {
  let outer = value.parent;
  while (outer && !(outer.source == value.source && isBracketed(outer))) outer = outer.parent;
  return outer != null;
}

/** Where an entry of a written collection starts: at its key, its dash, or else its value or that value's anchor. */
export function entryStart(collection: Value, position: i32): i32 {
  const isFlow = isBracketed(collection);
  if (collection.kind == Kind.Object && !isFlow) return collection.at(position).key!.start;
  const source = collection.source!;
  if (position == 0) return isFlow ? skipBlanksAndComments(source, collection.start + 1) : collection.start;
  const next = skipBlanksAndComments(source, collection.at(position - 1).end);
  return isFlow ? skipBlanksAndComments(source, next + 1) : next;
}

/** Whether a collection's entries start lines of their own. */
export function isSpread(collection: Value): bool {
  if (collection.count == 0) return false;
  return !isBracketed(collection) || lineOpenedBy(collection.source!, entryStart(collection, 0)) != 0;
}

/** What indents a further line as far as the entry at `start`. Null if more than dashes precede it on its line. */
export function indentAt(source: Source, start: i32): string | null {
  const line = lineOpenedBy(source, start);
  if (line != 0) return Text.between(line, start).toString();
  let at = start;
  while (at > source.address && (byteAt(at - 1) == Byte.Space || byteAt(at - 1) == Byte.Hyphen)) at--;
  return lineOpenedBy(source, at) == at ? " ".repeat(start - at) : null;
}

/** The indentation of a spread collection's entries. */
export function indentOf(collection: Value): string | null {
  return isSpread(collection) ? indentAt(collection.source!, entryStart(collection, 0)) : null;
}
