// Aliases. Each becomes a copy, so that every value has one parent and one path, and counts against the limits.
import { Code } from "../base/codes";
import { spend } from "../base/effort";
import { REQUEST_BYTES_MAX } from "../base/limits";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { Suggester } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt } from "../base/wording";
import { skipName } from "./characters";
import { offerQuotes, refuseAsText, refusePlainStart } from "./mistakes";
import { Properties } from "./properties";
import { Anchor, Reader } from "./reader";

// Few values can still be much text: a long string, named a million times.
const ALIASED_BYTES_MAX = REQUEST_BYTES_MAX;
const COPY_EFFORT = 8; // For a batch of small documents that each expand to the limit.

/** At the `*`. The copy has the alias's span, and its items keep their own. */
export function readAlias(reader: Reader, properties: Properties | null): Value {
  const start = reader.at;
  const name = Text.between(start + 1, skipName(start));
  const anchor = reader.anchors ? reader.anchors!.get(name) : null;
  if (name.length == 0) refusePlainStart(reader, false);
  else if (!anchor) refuseUnknown(reader, name);
  else if (properties) refuseProperties(reader, start, name.limit);
  else if (!anchor.value) {
    const message = "This alias is inside the value that it names, which would never end";
    reader.stop(Code.BAD_VALUE, message, start, name.limit).reason("cycle");
  } else {
    reader.at = name.limit;
    if (!anchor.isAliased) noteShared(reader.source, anchor);
    return copy(reader, anchor.value!, start).withSpan(reader.source, start, name.limit);
  }
  return reader.create(Kind.Null, start, start);
}

function noteShared(source: Source, anchor: Anchor): void {
  anchor.isAliased = true;
  if (!source.sharedValues) source.sharedValues = [];
  source.sharedValues!.push(Text.between(anchor.name.address - 1, max(anchor.value!.end, anchor.name.limit)));
}

export function refuseProperties(reader: Reader, start: i32, end: i32): void {
  reader.fail("An alias cannot have an anchor or a tag of its own", start, end);
}

function refuseUnknown(reader: Reader, name: Text): void {
  const suggester = new Suggester(name);
  let anchor = reader.newestAnchor;
  while (anchor) {
    suggester.offer(anchor.name);
    anchor = anchor.older;
  }
  const cause = `No anchor &${excerpt(name)} comes before this alias`;
  const error = suggester.best
    ? reader.fail(cause, name.address, name.limit)
    : refuseAsText(reader, cause, name.address, name.limit);
  error.withText("alias", name).suggest(suggester.best);
  // The anchor may lie in what was passed over.
  if (reader.wasResumed) return;
  const meant = suggester.best;
  if (meant) reader.mend(error, Repair.unsafe(`Write *${excerpt(meant)}`).edit(name.address, name.limit, meant));
  else offerQuotes(reader, error, name.address - 1);
}

/** Limits are reported at the `alias`. */
function copy(reader: Reader, original: Value, alias: i32): Value {
  countBytes(reader, original.length, alias);
  if (!original.isCollection) return original.share();
  const collection = reader.open(original.kind, alias);
  for (let i = 0; i < original.count && !reader.hasFailed; i++) {
    const item = original.at(i);
    const key = item.key;
    reader.count(alias);
    spend(COPY_EFFORT);
    if (key) {
      countBytes(reader, key.length, alias);
      collection.put(key, copy(reader, item, alias));
    } else collection.push(copy(reader, item, alias));
  }
  reader.depth--;
  return collection.withSpan(reader.source, original.start, original.end);
}

function countBytes(reader: Reader, count: i32, alias: i32): void {
  reader.aliasedBytes += count;
  if (reader.aliasedBytes <= ALIASED_BYTES_MAX) return;
  reader
    .stop(Code.LIMIT_EXCEEDED, `The aliases stand for more than ${ALIASED_BYTES_MAX} bytes of text`, alias, alias + 1)
    .reason("aliases")
    .withInteger("limit", ALIASED_BYTES_MAX);
}
