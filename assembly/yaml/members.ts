// What block and flow mappings share: keys as text, repeated keys, and `<<`.
import { Code } from "../base/codes";
import { reportDuplicateKey } from "../base/reading";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe } from "../base/wording";
import { Reader } from "./reader";

const NULL = Text.of("null");

export function addMember(reader: Reader, object: Value, node: Value, member: Value): void {
  reader.count(member.start);
  if (reader.hasFailed) return;
  const key = node.kind == Kind.String ? node : keyOf(reader, node);
  const first = object.put(key, member);
  if (first) reportDuplicateKey(reader.diagnostics, key, member, first);
}

/** A collection is named by its source: written out as JSON, keys within keys would double their escapes each time. */
function keyOf(reader: Reader, node: Value): Value {
  const key = reader.create(Kind.String, node.start, node.end);
  if (node.isCollection) return key;
  return key.withText(node.kind == Kind.Null && node.end > node.start ? NULL : node);
}

/** Leaves a mapping that `Reader.open` began, and returns it with its merges done. */
export function closeObject(reader: Reader, object: Value): Value {
  reader.depth--;
  const merge = reader.merges ? object.get("<<") : null;
  const isPlain = merge != null && merge.key!.address == merge.key!.start;
  return isPlain ? withMerged(reader, object, merge!) : object;
}

/** The object's own members win over merged ones, and an earlier merged object over a later one. */
function withMerged(reader: Reader, object: Value, merge: Value): Value {
  const merged = Value.create(Kind.Object, object.source, object.start, object.end);
  for (let i = 0; i < object.count; i++) {
    const member = object.at(i);
    if (member != merge) merged.put(member.key!, member);
    else if (merge.kind != Kind.List) inherit(reader, merged, object, merge);
    else for (let j = 0; j < merge.count; j++) inherit(reader, merged, object, merge.at(j));
  }
  return merged;
}

function inherit(reader: Reader, merged: Value, own: Value, donor: Value): void {
  if (donor.kind != Kind.Object) {
    const message = `"<<" merges an object or a list of objects, not ${describe(donor)}`;
    reader.stop(Code.WRONG_TYPE, message, donor.start, donor.end);
    return;
  }
  for (let i = 0; i < donor.count; i++) {
    const member = donor.at(i);
    if (!own.find(member.key!)) merged.put(member.key!, member);
  }
}
