// Block style: collections that are held together by indentation. `parent` is the column of the collection around a
// node. Each function leaves the reader at the first byte that matters on a later line.
import { Byte, byteAt, isLetter } from "../base/byte";
import { Kind, Value } from "../base/value";
import { refuseProperties } from "./alias";
import { readBlockScalar } from "./block-scalar";
import { isIndicator, skipWhite } from "./characters";
import { readDelimited, startsPlain } from "./flow";
import { addMember, closeObject } from "./members";
import {
  refuseAfterValue,
  refuseAmongItems,
  refuseColon,
  refuseIndentation,
  refuseLongKey,
  refuseMissingColon,
  refuseTab,
} from "./mistakes";
import { continuePlain, readPlain, readPlainFrom, warnIfCut } from "./plain";
import { complete, join, Properties, readProperty, startsProperty } from "./properties";
import { Reader } from "./reader";
import { resolve } from "./schema";

/** What a node's place allows. */
export enum Allows {
  Nothing = 0,
  /** A collection may start on the line of the indicator, as in `- a: 1`. */
  Compact = 1,
  /** A list may stand in the column of the mapping's keys. */
  FlushList = 2,
}

export function readBlockNode(reader: Reader, parent: i32, allows: Allows): Value {
  let emptyAt = reader.at;
  let above: Properties | null = null; // Those on earlier lines belong to a mapping, not to its first key.
  while (true) {
    reader.skip();
    const start = reader.at;
    const opensLine = reader.opensLine;
    const isItem = isIndicator(start, Byte.Hyphen);
    if (opensLine && reader.indent + i32(isItem && (allows & Allows.FlushList) != 0) <= parent) {
      const empty = reader.create(Kind.String, emptyAt, emptyAt);
      if (reader.warnsOfCutValues) warnIfCut(reader, empty, parent);
      return complete(reader, empty, above, true);
    }
    const canOpen = opensLine || (allows & Allows.Compact) != 0;
    if (canOpen && isItem) return complete(reader, readList(reader, parent), above, false);
    if (canOpen && isIndicator(start, Byte.Question)) {
      return complete(reader, readMapping(reader, start, null), above, false);
    }
    if (!startsProperty(byteAt(start))) return readContent(reader, parent, start, canOpen, above, null);
    const beside = readProperties(reader);
    const next = reader.byte;
    if (next >= Byte.Space && next != Byte.Hash) return readContent(reader, parent, start, canOpen, above, beside);
    above = join(reader, above, beside);
    emptyAt = beside!.end;
  }
}

/** The properties on this line. */
function readProperties(reader: Reader): Properties | null {
  let properties: Properties | null = null;
  while (startsProperty(reader.byte)) {
    properties = readProperty(reader, properties, false);
    reader.at = skipWhite(reader.at);
  }
  return properties;
}

/** A scalar, an alias or a flow collection, or else the mapping whose first key that turns out to be. */
function readContent(
  reader: Reader,
  parent: i32,
  start: i32,
  canOpen: bool,
  above: Properties | null,
  beside: Properties | null,
): Value {
  const first = reader.byte;
  if (first == Byte.Bar || first == Byte.GreaterThan) {
    return complete(reader, readBlockScalar(reader, parent), join(reader, above, beside), false);
  }
  const isPlain = startsPlain(first);
  const column = start - reader.lineStart;
  const tab = reader.leadingTab;
  const node = isPlain ? readPlain(reader, false) : readBeforeColon(reader, parent, beside);
  if (canOpen && isAtKeyEnd(reader, start)) {
    if (tab != 0) refuseTab(reader, tab);
    return complete(reader, readMapping(reader, start, complete(reader, node, beside, isPlain)), above, false);
  }
  if (above && first == Byte.Asterisk) refuseProperties(reader, node.start, node.end);
  if (isPlain) continuePlain(reader, node, parent, false);
  else reader.skip();
  if (!reader.opensLine) {
    if (isPlain) refuseColon(reader, node, canOpen && reader.indent == column);
    else refuseAfterValue(reader, node);
  }
  return complete(reader, node, above ? join(reader, above, beside) : beside, isPlain);
}

function readBeforeColon(reader: Reader, parent: i32, properties: Properties | null): Value {
  const node = readDelimited(reader, parent, properties);
  reader.at = skipWhite(reader.at);
  return node;
}

/** Whether the reader is at the colon after a key, which must lie on one line from `start` on. */
function isAtKeyEnd(reader: Reader, start: i32): bool {
  return isIndicator(reader.at, Byte.Colon) && reader.lineStart <= start;
}

function readList(reader: Reader, parent: i32): Value {
  const column = reader.at - reader.lineStart;
  const list = reader.open(Kind.List, reader.at);
  do {
    while (reader.indent == column || list.count == 0) {
      if (!isIndicator(reader.at, Byte.Hyphen) || !passIndicator(reader)) break;
      const item = readBlockNode(reader, column, Allows.Compact);
      reader.count(item.start);
      list.push(item);
      list.end = item.end;
    }
    if (reader.indent > column) refuseIndentation(reader);
    else if (reader.indent == column && column > parent) refuseAmongItems(reader);
  } while (reader.resume(column));
  reader.depth--;
  return list;
}

/** Moves past the `-`, `?` or `:` that opens an entry, unless the reading has failed. */
function passIndicator(reader: Reader): bool {
  if (reader.leadingTab != 0) refuseTab(reader, reader.leadingTab);
  if (reader.hasFailed) return false;
  reader.at++;
  return true;
}

/** At the colon after `firstKey`, or without one at a `?`. */
function readMapping(reader: Reader, start: i32, firstKey: Value | null): Value {
  const column = start - reader.lineStart;
  const object = reader.open(Kind.Object, start);
  if (firstKey) readValue(reader, object, firstKey, start, column);
  else readExplicitEntry(reader, object, column);
  do {
    while (reader.indent == column) {
      const entry = reader.at;
      if (isIndicator(entry, Byte.Question)) readExplicitEntry(reader, object, column);
      else readValue(reader, object, readKey(reader, column), entry, column);
    }
  } while (reader.resume(column));
  if (reader.indent > column) refuseIndentation(reader);
  return closeObject(reader, object);
}

function readKey(reader: Reader, column: i32): Value {
  const start = reader.at;
  if (reader.leadingTab != 0) refuseTab(reader, reader.leadingTab);
  if (isLetter(reader.byte)) {
    const word = readPlainFrom(reader, start);
    if (reader.byte != Byte.Colon) refuseMissingColon(reader, start);
    resolve(reader, word);
    return word;
  }
  if (isIndicator(reader.at, Byte.Hyphen)) {
    reader.failHere("This list item stands among keys. Put it under a key that has no other value");
  }
  const properties = readProperties(reader);
  const isPlain = startsPlain(reader.byte);
  const key = isPlain ? readPlain(reader, false) : readBeforeColon(reader, column, properties);
  if (!isAtKeyEnd(reader, start)) refuseMissingColon(reader, start);
  return complete(reader, key, properties, isPlain);
}

/** At the colon after a key, whose entry begins at `start`. */
function readValue(reader: Reader, object: Value, key: Value, start: i32, column: i32): void {
  refuseLongKey(reader, start);
  if (reader.hasFailed) return;
  const colon = reader.at++;
  const member =
    byteAt(colon + 1) == Byte.Space && isLetter(byteAt(colon + 2))
      ? readWords(reader, colon + 2, column)
      : readBlockNode(reader, column, Allows.FlushList);
  addMember(reader, object, key, member);
  object.end = member.end;
}

/** A short cut through `readBlockNode` for the commonest value: a plain scalar on the line of its key. */
function readWords(reader: Reader, start: i32, parent: i32): Value {
  const scalar = readPlainFrom(reader, start);
  continuePlain(reader, scalar, parent, false);
  if (!reader.opensLine) refuseColon(reader, scalar, false);
  resolve(reader, scalar);
  return scalar;
}

/** At the `?`. */
function readExplicitEntry(reader: Reader, object: Value, column: i32): void {
  if (!passIndicator(reader)) return;
  const key = readBlockNode(reader, column, Allows.Compact | Allows.FlushList);
  const member =
    reader.indent == column && isIndicator(reader.at, Byte.Colon) && passIndicator(reader)
      ? readBlockNode(reader, column, Allows.Compact | Allows.FlushList)
      : reader.create(Kind.Null, key.end, key.end);
  addMember(reader, object, key, member);
  object.end = member.end;
}
