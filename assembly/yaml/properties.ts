// The anchor and the tag that may precede a node.
import { Byte, byteAt, isAscii } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { excerpt } from "../base/wording";
import { isBlank, isOneOf, isOpener, skipName } from "./characters";
import { refuseAsText, refusePlainStart } from "./mistakes";
import { Anchor, Reader } from "./reader";
import { applyTag, resolve, SECONDARY_PREFIX, Tag, tagNamed } from "./schema";

const CORE_TAG_BYTES_MAX = 32; // A longer prefix leads to none of the core schema's tags, and is not worth copying.

@unmanaged
export class Properties {
  anchor: Anchor | null = null;
  tag: Tag = Tag.Unknown;
  /** The tag as it stands in the source; null if there is none. */
  writtenTag: Text | null = null;
  end: i32 = 0;
}

export function startsProperty(byte: i32): bool {
  return byte == Byte.Ampersand || byte == Byte.Exclamation;
}

/** Reads one anchor or tag, and returns it together with the `earlier` ones. */
export function readProperty(reader: Reader, earlier: Properties | null, isInFlow: bool): Properties {
  const properties = new Properties();
  const start = reader.at;
  const isVerbatim = byteAt(start) == Byte.Exclamation && byteAt(start + 1) == Byte.LessThan;
  const end = isVerbatim ? skipVerbatim(start) : skipName(start);
  const written = Text.between(start, end);
  const next = byteAt(end);
  properties.end = end;
  if (written.is("&") || isOpener(next) || !(isBlank(next) || (isInFlow && skipName(end) == end))) {
    refusePlainStart(reader, isInFlow);
    return properties;
  }
  reader.at = end;
  if (byteAt(start) == Byte.Ampersand) properties.anchor = declareAnchor(reader, written.slice(1));
  else {
    properties.writtenTag = written;
    properties.tag = isVerbatim ? readVerbatimTag(reader, written) : readShorthandTag(reader, written);
  }
  return join(reader, earlier, properties)!;
}

function skipVerbatim(start: i32): i32 {
  let at = start;
  while (!isBlank(byteAt(at))) if (byteAt(at++) == Byte.GreaterThan) break;
  return at;
}

function declareAnchor(reader: Reader, name: Text): Anchor {
  const anchor = new Anchor(name, reader.newestAnchor);
  reader.newestAnchor = anchor;
  if (!reader.anchors) reader.anchors = new TextMap<Anchor>();
  reader.anchors!.set(name, anchor);
  return anchor;
}

function readVerbatimTag(reader: Reader, written: Text): Tag {
  if (written.length > "!<>".length && written.endsWith(">")) return tagNamed(written.slice(2, written.length - 1));
  refuseAsText(reader, "This is no tag", written.address, written.limit);
  return Tag.NonSpecific;
}

function readShorthandTag(reader: Reader, written: Text): Tag {
  if (written.length == 1) return Tag.NonSpecific;
  const handle = written.slice(0, max(written.indexOf(Byte.Exclamation, 1), 0) + 1);
  const suffix = written.slice(handle.length);
  let prefix = reader.prefixes ? reader.prefixes!.get(handle) : null;
  if (!prefix && handle.length <= 2) prefix = handle.length == 1 ? handle : SECONDARY_PREFIX;
  if (!isTagSuffix(suffix)) refuseAsText(reader, "This is no tag", written.address, written.limit);
  else if (!prefix) refuseAsText(reader, `No %TAG declares ${excerpt(handle)}`, handle.address, handle.limit);
  if (!prefix || prefix.length > CORE_TAG_BYTES_MAX) return Tag.Unknown;
  const name = new ByteBuilder(prefix.length + suffix.length);
  name.text(prefix);
  name.text(suffix);
  return tagNamed(name.toText());
}

function isTagSuffix(suffix: Text): bool {
  for (let i = 0; i < suffix.length; i++) {
    if (!isAscii(suffix.byte(i)) || isOneOf(suffix.byte(i), '!"<>\\^`|')) return false;
  }
  return suffix.length > 0;
}

/** Both sets of properties as one, since they turn out to belong to the same node. */
export function join(reader: Reader, earlier: Properties | null, later: Properties | null): Properties | null {
  if (!earlier || !later) return earlier ? earlier : later;
  const anchor = later.anchor;
  const repeated = anchor && earlier.anchor ? anchor.name : earlier.writtenTag ? later.writtenTag : null;
  if (repeated) reader.fail("A value can have only one anchor and one tag", repeated.address, repeated.limit);
  if (!anchor) later.anchor = earlier.anchor;
  if (!later.writtenTag) {
    later.writtenTag = earlier.writtenTag;
    later.tag = earlier.tag;
  }
  return later;
}

/** Gives a whole node its type, and its anchor a value. */
export function complete(reader: Reader, value: Value, properties: Properties | null, isPlain: bool): Value {
  const writtenTag = properties ? properties.writtenTag : null;
  if (writtenTag) applyTag(reader, value, properties!.tag, writtenTag);
  else if (isPlain) resolve(reader, value);
  if (properties && properties.anchor) properties.anchor!.value = value;
  return value;
}
