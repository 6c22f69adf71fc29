// The core schema: what a scalar means, by its tag or else by its spelling.
import { Byte, isLetter, toLower } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe, excerpt } from "../base/wording";
import { Numeral, normalizeNumber, RADIX_DIGITS_MAX } from "./number";
import { Reader } from "./reader";
import { quoting } from "./repairs";

export enum Tag {
  Null,
  Bool,
  Int,
  Float,
  Str,
  Seq,
  Map,
  /** A lone `!`, which keeps a scalar as text. */
  NonSpecific,
  Unknown,
}

const TAG_NAMES = textsOf(["null", "bool", "int", "float", "str", "seq", "map"]);
const CORE_PREFIX = "tag:yaml.org,2002:";
const TRUE = Text.of("true");
const FALSE = Text.of("false");

export const SECONDARY_PREFIX = Text.of(CORE_PREFIX);

/** The tag with this full name. */
export function tagNamed(name: Text): Tag {
  if (!name.startsWith(CORE_PREFIX)) return Tag.Unknown;
  const suffix = name.slice(CORE_PREFIX.length);
  for (let tag = 0; tag < TAG_NAMES.length; tag++) if (TAG_NAMES[tag].equals(suffix)) return tag;
  return Tag.Unknown;
}

/** Gives a plain scalar the kind that its spelling has, and returns the tag of that kind. */
export function resolve(reader: Reader, scalar: Value): Tag {
  const length = scalar.length;
  const first = scalar.byte(0);
  if (length == 0 || (length == 1 && first == Byte.Tilde)) return becomeNull(scalar);
  if (!isLetter(first)) return resolveNumber(reader, scalar);
  if (length != 4 && length != 5) return Tag.Str;
  const letter = toLower(first);
  if (letter == Byte.LowerN && isSpelled(scalar, "null", "Null", "NULL")) return becomeNull(scalar);
  if (letter == Byte.LowerT && isSpelled(scalar, "true", "True", "TRUE")) return becomeBoolean(scalar, TRUE);
  if (letter == Byte.LowerF && isSpelled(scalar, "false", "False", "FALSE")) return becomeBoolean(scalar, FALSE);
  return Tag.Str;
}

function isSpelled(text: Text, lower: string, capital: string, upper: string): bool {
  return text.is(lower) || text.is(capital) || text.is(upper);
}

function becomeNull(scalar: Value): Tag {
  scalar.kind = Kind.Null;
  scalar.length = 0;
  return Tag.Null;
}

function becomeBoolean(scalar: Value, text: Text): Tag {
  scalar.withText(text).kind = Kind.Boolean;
  return Tag.Bool;
}

function resolveNumber(reader: Reader, scalar: Value): Tag {
  const numeral = normalizeNumber(scalar);
  if (numeral == Numeral.None) return Tag.Str;
  if (numeral == Numeral.Integer || numeral == Numeral.Float) scalar.kind = Kind.Number;
  else warnOfKeptText(reader, scalar, numeral);
  return numeral == Numeral.Integer || numeral == Numeral.TooLong ? Tag.Int : Tag.Float;
}

function warnOfKeptText(reader: Reader, scalar: Value, numeral: Numeral): void {
  if (reader.diagnostics.omit(Severity.Warn)) return;
  const isLong = numeral == Numeral.TooLong;
  const cause = isLong
    ? `This number has more than ${RADIX_DIGITS_MAX} digits`
    : numeral == Numeral.OutOfRange
      ? `No double holds the number ${excerpt(scalar)}`
      : `JSON has no number ${excerpt(scalar)}`;
  const warning = reader.warn(Code.BAD_VALUE, `${cause}, so it is read as text`, scalar, scalar.start, scalar.end);
  if (isLong) warning.reason("too-long").withInteger("limit", RADIX_DIGITS_MAX);
  else warning.reason(numeral == Numeral.OutOfRange ? "out-of-range" : "not-finite").withText("value", scalar);
  if (scalar.address == scalar.start) warning.repair(quoting(scalar.start, scalar.end, true));
}

/** Reads a value as its tag says. `written` is the tag as it stands in the source. */
export function applyTag(reader: Reader, value: Value, tag: Tag, written: Text): void {
  if (tag == Tag.NonSpecific) return;
  if (tag == Tag.Unknown) {
    if (reader.diagnostics.omit(Severity.Warn)) return;
    const message = `The tag ${excerpt(written)} is ignored. If it is part of the text, put the value in quotes`;
    reader
      .warn(Code.IGNORED_CONTENT, message, value, written.address, written.limit)
      .reason("tag")
      .withText("tag", written);
    return;
  }
  let found = value.kind == Kind.List ? Tag.Seq : value.kind == Kind.Object ? Tag.Map : Tag.Str;
  if (found == Tag.Str && tag < Tag.Str) found = resolve(reader, value);
  if (found == tag || (found == Tag.Int && tag == Tag.Float)) return;
  const message = `The tag ${excerpt(written)} does not fit ${describe(value)}`;
  reader.stop(Code.WRONG_TYPE, message, written.address, written.limit).withText("tag", written);
}
