// The pieces from which messages are made.
import { Byte } from "./byte";
import { ByteBuilder } from "./byte-builder";
import { Text } from "./text";
import { codePointAt, sequenceLength } from "./utf8";
import { Kind, Value } from "./value";

const EXCERPT_CODE_POINTS_MAX = 80;
const LISTED_MAX = 24;

/** A user's text for a message: short, and on one line. */
export function excerpt(text: Text): string {
  const shown = new ByteBuilder();
  let offset = 0;
  for (let count = 0; offset < text.length && count < EXCERPT_CODE_POINTS_MAX; count++) {
    const code = codePointAt(text.address + offset);
    if (code == Byte.LineFeed) shown.string("\\n");
    else if (isControl(code)) shown.string(`\\u${hex(code, 4)}`);
    else shown.codePoint(code);
    offset += sequenceLength(text.byte(offset));
  }
  if (offset < text.length) shown.string("...");
  return shown.toText().toString();
}

export function quote(text: Text): string {
  return `"${excerpt(text)}"`;
}

function isControl(code: i32): bool {
  return code < Byte.Space || (code >= Byte.Delete && code <= 0x9f) || code == 0x2028 || code == 0x2029;
}

/** Upper-case hexadecimal, with at least `width` digits. */
export function hex(number: i32, width: i32): string {
  const rest = number > 15 || width > 1 ? hex(number >> 4, width - 1) : "";
  return rest + "0123456789ABCDEF".charAt(number & 15);
}

/** `a`, `a or b`, `a, b or c`; a long list is cut short. */
export function listed(texts: Text[], conjunction: string = "or"): string {
  const shown = min(texts.length, LISTED_MAX);
  const words = new ByteBuilder();
  for (let i = 0; i < shown; i++) {
    if (i > 0) words.string(i == texts.length - 1 ? ` ${conjunction} ` : ", ");
    words.string(excerpt(texts[i]));
  }
  if (shown < texts.length) words.string(` ${conjunction} ${texts.length - shown} more`);
  return words.toText().toString();
}

/** `1 item`, `2 items`. */
export function counted(count: i32, noun: string): string {
  return `${count} ${noun}${count == 1 ? "" : "s"}`;
}

/** `null`, `the number 5`, `the text "a"`, `a list`. */
export function describe(value: Value): string {
  if (value.kind == Kind.Null) return "null";
  if (value.kind == Kind.Boolean) return value.toString();
  if (value.kind == Kind.Number) return `the number ${excerpt(value)}`;
  if (value.kind == Kind.String) return `the text ${quote(value)}`;
  return value.kind == Kind.List ? "a list" : "an object";
}

/** The value as the subject of a sentence: `"angle"`, `Item 2 of "steps"`, `The document`. */
export function subject(value: Value): string {
  const parent = value.parent;
  if (!parent) return "The document";
  if (value.key) return quote(value.key!);
  return parent.key ? `Item ${value.position + 1} of ${quote(parent.key!)}` : `Item ${value.position + 1}`;
}
