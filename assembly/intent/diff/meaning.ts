// What is left of a value once its layout is taken away.
import { Byte, byteAt } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { identityOf } from "../../base/equality";
import { Text } from "../../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../../base/utf8";
import { Kind, Value } from "../../base/value";
import { InlineScanner } from "../../markdown/inline";
import { isAlphanumeric, peek, skipRun } from "../../markdown/scan";
import { isEmphasis } from "../name";

const BOLD_MARKS = 2;

/** Text that two values share exactly if they differ in nothing but layout. The member `ignored` does not count. */
export function meaningOf(value: Value, ignored: string = ""): Text {
  return identityOf(withoutLayout(value, ignored));
}

function withoutLayout(value: Value, ignored: string): Value {
  if (value.kind == Kind.String) return Value.ofText(plainText(value));
  if (!value.isCollection) return value.share();
  const copy = Value.create(value.kind);
  for (let i = 0; i < value.count; i++) {
    const member = value.at(i);
    if (value.kind == Kind.List) copy.push(withoutLayout(member, ""));
    else if (ignored.length == 0 || !member.key!.is(ignored)) copy.put(member.key!, withoutLayout(member, ""));
  }
  return copy;
}

/** With single spaces, without bold, and with one spelling of italics and of bullets. Code stays as it is. */
function plainText(written: Text): Text {
  const text = written.trim();
  const end = text.limit;
  const plain = new ByteBuilder(text.length);
  const scanner = new InlineScanner(text);
  let opensLine: bool = true;
  for (let at = text.address; at < end; ) {
    const byte = byteAt(at);
    const before = plain.length > 0 ? byteAt(plain.address + plain.length - 1) : Byte.Space;
    let after = byte == Byte.Backtick ? scanner.skip(at) : at + sequenceLength(byte);
    const isSpace = isWhitespace(codePointAt(at));
    if (isSpace) {
      if (before != Byte.Space) plain.byte(Byte.Space);
    } else if (opensLine && (byte == Byte.Asterisk || byte == Byte.Plus) && peek(after, end) == Byte.Space) {
      plain.byte(Byte.Hyphen);
    } else if (isEmphasis(byte)) {
      after = skipRun(at, end, byte);
      const next = peek(after, end);
      const isFlank = isAlphanumeric(before) != isAlphanumeric(next) || (before == Byte.Space) != next <= Byte.Space;
      if (!isFlank) plain.range(at, after);
      else if (after - at != BOLD_MARKS) plain.byte(Byte.Asterisk);
    } else plain.range(at, after);
    opensLine = byte == Byte.LineFeed || (opensLine && isSpace);
    at = after;
  }
  return plain.toText();
}
