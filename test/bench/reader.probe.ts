import { checkpoint, release } from "../../assembly/base/arena";
import { Diagnostics } from "../../assembly/base/diagnostics";
import { Source } from "../../assembly/base/source";
import { Text } from "../../assembly/base/text";
import { Kind, Value } from "../../assembly/base/value";
import { sourceOfText } from "../../assembly/document/decode";
import { readJson } from "../../assembly/json/reader";

function count(value: Value): i32 {
  let total = value.kind == Kind.String ? value.length : 1;
  for (let i = 0; i < value.count; i++) total += count(value.at(i));
  return total;
}

export function prepare(text: string): Source {
  return sourceOfText(Text.of(text), null);
}

export function read(source: Source): i32 {
  const start = checkpoint();
  const total = count(readJson(source, new Diagnostics())!);
  release(start);
  return total;
}
