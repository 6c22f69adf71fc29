// Writes new values in a file's own style.
import { Byte, byteAt, isAscii, isDigit, isLetter } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { isOneOf } from "../yaml/characters";
import { Style } from "./style";

// YAML 1.1, which many programs still read, takes more words for booleans than 1.2 does.
const RESERVED_WORDS = " true false null yes no on off y n ";
const RESERVED_BYTES_MAX = 5;

export class ValueWriter {
  out: ByteBuilder = new ByteBuilder();

  constructor(public style: Style) {}

  /** A value that is no collection. `mark` is the first byte of the one that it replaces, whose quotes it keeps. */
  scalar(value: Value, mark: i32 = 0): void {
    if (value.kind == Kind.String) this.text(value, mark);
    else if (value.kind == Kind.Null) this.out.string("null");
    else this.out.text(value);
  }

  text(text: Text, mark: i32 = 0): void {
    const out = this.out;
    const mayBeBare = !this.style.source.isJson && mark != Byte.Quote && (mark != 0 || !this.style.quotesKeys);
    if (mayBeBare && mark != Byte.Apostrophe && staysTextUnquoted(text)) out.text(text);
    else if (mayBeBare && mark == Byte.Apostrophe && fitsSingleQuotes(text)) {
      out.byte(mark);
      out.text(text);
      out.byte(mark);
    } else out.text(new JsonWriter().text(text).bytes.toText());
  }

  /** With brackets: on one line if `indent` is null, or else with a line for each entry. */
  flow(value: Value, indent: string | null): void {
    if (!value.isCollection) {
      this.scalar(value);
      return;
    }
    const out = this.out;
    const isList = value.kind == Kind.List;
    const inner: string | null = indent == null ? null : indent + this.style.unit;
    const padding = isList || value.count == 0 ? "" : this.style.padding;
    out.byte(isList ? Byte.LeftBracket : Byte.LeftBrace);
    for (let i = 0; i < value.count; i++) {
      if (i > 0) out.byte(Byte.Comma);
      out.string(inner != null ? `\n${inner}` : i > 0 ? this.style.gap : padding);
      this.flowEntry(isList ? null : value.at(i).key, value.at(i), inner);
    }
    out.string(indent != null && value.count > 0 ? `\n${indent}` : padding);
    out.byte(isList ? Byte.RightBracket : Byte.RightBrace);
  }

  flowEntry(key: Text | null, value: Value, indent: string | null): void {
    if (key) {
      this.text(key);
      this.out.string(`:${this.style.gap}`);
    }
    this.flow(value, indent);
  }

  /** `key: value` or `- value`, in a block whose entries have this `indent`. */
  blockEntry(key: Text | null, value: Value, indent: string): void {
    if (key) this.text(key);
    this.out.byte(key ? Byte.Colon : Byte.Hyphen);
    this.afterIndicator(value, indent, key != null);
  }

  /** All that follows the colon or the dash of a block's entry. */
  afterIndicator(value: Value, indent: string, isMember: bool): void {
    if (value.count == 0) {
      this.out.byte(Byte.Space);
      this.flow(value, null);
      return;
    }
    const isList = value.kind == Kind.List;
    const inner = indent + (!isMember ? "  " : isList && this.style.hasFlushLists ? "" : this.style.unit);
    for (let i = 0; i < value.count; i++) {
      this.out.string(i == 0 && !isMember ? " " : `\n${inner}`);
      this.blockEntry(isList ? null : value.at(i).key, value.at(i), inner);
    }
  }
}

/** Whether every YAML reader takes the bare text for that same text, inside brackets too. */
function staysTextUnquoted(text: Text): bool {
  if (text.length == 0 || text.byte(text.length - 1) == Byte.Space || !isPrintable(text)) return false;
  const first = text.byte(0);
  if (!isLetter(first) && first != Byte.Slash && first != Byte.Underscore && isAscii(first)) return false;
  for (let i = 0; i < text.length; i++) {
    const byte = text.byte(i);
    if (isAscii(byte) && !isLetter(byte) && !isDigit(byte) && !isOneOf(byte, " -_./()+=$%@'")) return false;
  }
  return text.length > RESERVED_BYTES_MAX || !RESERVED_WORDS.includes(` ${text.toLowerCase().toString()} `);
}

function fitsSingleQuotes(text: Text): bool {
  return isPrintable(text) && text.indexOf(Byte.Apostrophe) < 0;
}

function isPrintable(text: Text): bool {
  for (let at = text.address; at < text.limit; at += sequenceLength(byteAt(at))) {
    const code = codePointAt(at);
    if (code < Byte.Space || (code != Byte.Space && isWhitespace(code))) return false;
  }
  return true;
}
