// Flow style: collections in brackets, and the nodes that may stand in them. `parent` is the indentation of the block
// around them, which their further lines must exceed.
import { Byte, byteAt, isLetter } from "../base/byte";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { readAlias } from "./alias";
import { isCloser, isFlowSeparator, isOpener, isQuote } from "./characters";
import { addMember, closeObject } from "./members";
import { refuseInFlow, refuseLongKey, refuseUnclosed } from "./mistakes";
import { continuePlain, readPlain } from "./plain";
import { complete, Properties, readProperty, startsProperty } from "./properties";
import { readQuoted } from "./quoted";
import { OUTSIDE, Reader } from "./reader";
import { warnOfCuts } from "./slips";

/** Whether a node that starts with this byte is a plain scalar, if it is anything. */
export function startsPlain(byte: i32): bool {
  return isLetter(byte) || !(isQuote(byte) || isOpener(byte) || byte == Byte.Asterisk);
}

/** A node that is not plain, after its properties. */
export function readDelimited(reader: Reader, parent: i32, properties: Properties | null): Value {
  if (isQuote(reader.byte)) return readQuoted(reader, parent);
  return isOpener(reader.byte) ? readCollection(reader, parent) : readAlias(reader, properties);
}

function readCollection(reader: Reader, parent: i32): Value {
  const opening = reader.at++;
  const isList = byteAt(opening) == Byte.LeftBracket;
  const closer = isList ? Byte.RightBracket : Byte.RightBrace;
  const collection = reader.open(isList ? Kind.List : Kind.Object, opening);
  reader.flowDepth++;
  while (skipInside(reader, parent, opening) != closer && !reader.hasFailed) {
    readEntry(reader, collection, parent);
    if (reader.byte == Byte.Comma) reader.at++;
    else if (reader.byte != closer) refuseInFlow(reader, opening);
  }
  reader.flowDepth--;
  if (!reader.hasFailed) collection.end = ++reader.at;
  if (reader.warnsOfSlips) warnOfCuts(reader, collection);
  return closeObject(reader, collection);
}

/** Skips to the next byte that matters, and returns it. */
function skipInside(reader: Reader, parent: i32, opening: i32): i32 {
  reader.skip();
  // The specification wants the closing bracket indented too, but people line it up with the key, and readers let them.
  if (reader.opensLine && (reader.indent == OUTSIDE || reader.indent + i32(isCloser(reader.byte)) <= parent)) {
    refuseUnclosed(reader, opening);
  }
  return reader.byte;
}

function isFlowIndicator(at: i32, indicator: i32): bool {
  return byteAt(at) == indicator && isFlowSeparator(byteAt(at + 1));
}

function readEntry(reader: Reader, collection: Value, parent: i32): void {
  const start = reader.at;
  const opening = collection.start;
  const isExplicit = isFlowIndicator(start, Byte.Question);
  if (isExplicit) reader.at++;
  else if (reader.byte == Byte.Comma) {
    const removal = Repair.unsafe("Remove the comma").edit(start, start + 1, new Text(0, 0));
    reader.mend(reader.fail("Remove this comma: no item comes before it", start, start + 1), removal);
  }
  const node = readNode(reader, parent, opening);
  const first = byteAt(node.start);
  // As in JSON, a value may touch the colon after a key in quotes or brackets.
  const hasColon =
    reader.byte == Byte.Colon && (isQuote(first) || isOpener(first) || isFlowSeparator(byteAt(reader.at + 1)));
  let object = collection;
  if (collection.kind == Kind.List) {
    reader.count(start);
    if (!hasColon && !isExplicit) {
      collection.push(node);
      return;
    }
    if (!isExplicit && reader.lineStart > start) refuseInFlow(reader, opening);
    else if (!isExplicit) refuseLongKey(reader, start);
    object = reader.open(Kind.Object, start);
  }
  let member: Value;
  if (hasColon && !reader.hasFailed) {
    reader.at++;
    member = readNode(reader, parent, opening);
  } else member = reader.create(Kind.Null, node.end, node.end);
  addMember(reader, object, node, member);
  if (object == collection) return;
  object.end = member.end;
  collection.push(closeObject(reader, object));
}

/** A node, which may be empty. Skips what is before and after it. */
function readNode(reader: Reader, parent: i32, opening: i32): Value {
  let emptyAt = reader.at;
  let properties: Properties | null = null;
  while (startsProperty(skipInside(reader, parent, opening))) {
    properties = readProperty(reader, properties, true);
    emptyAt = properties.end;
  }
  const byte = reader.byte;
  const isPlain = startsPlain(byte);
  let node: Value;
  if (!isPlain) node = readDelimited(reader, parent, properties);
  else if (byte == Byte.Comma || isCloser(byte) || isFlowIndicator(reader.at, Byte.Colon)) {
    node = reader.create(Kind.String, emptyAt, emptyAt);
  } else {
    node = readPlain(reader, true);
    continuePlain(reader, node, parent, true);
  }
  skipInside(reader, parent, opening);
  return complete(reader, node, properties, isPlain);
}
