// What a runner carries from one method to the next is JSON inside a string, which no host reads or rounds.
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { subject } from "../base/wording";
import { Call } from "../call/call";
import { sourceOfText } from "../document/decode";
import { readJson } from "../json/reader";
import { JsonWriter } from "../json/writer";
import { integer, Shape } from "../shape";

const COUNT_MAX = 1 << 30;
export const COUNT = integer().atLeast(0).atMost(COUNT_MAX);

/** Null unless it is sound JSON. */
export function parseQuietly(text: Text): Value | null {
  const diagnostics = new Diagnostics();
  const value = readJson(sourceOfText(text, null), diagnostics);
  return diagnostics.isOk ? value : null;
}

/** The content of a parameter that the method `issuer` should have made; null after refusing the call. */
export function redeem(call: Call, carried: Value, shape: Shape, issuer: string): Value | null {
  const content = parseQuietly(carried);
  if (content && shape.check(content, new Diagnostics())) return content;
  call.refuse(`${subject(carried)} is not what ${issuer} gave for this purpose. Pass it on unchanged`);
  return null;
}

/** Closes the object that `inner` holds, and writes it to `out` as a string. */
export function writeCarried(out: JsonWriter, key: string, inner: JsonWriter): void {
  out.key(key).text(inner.endObject().bytes.toText());
}

/** Writes a member of `holder`, if it has it. */
export function writeMember(out: JsonWriter, holder: Value, name: string): void {
  const member = holder.given(name);
  if (member) out.key(name).value(member);
}

export function jsonOf(value: Value): Text {
  return new JsonWriter().value(value).bytes.toText();
}

/** Of a number that a shape has held to an i32. */
export function integerOf(value: Value): i32 {
  return i32(Decimal.of(value).toDouble());
}
