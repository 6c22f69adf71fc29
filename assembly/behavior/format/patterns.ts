// The patterns and formats of Estamora's schemas.
import { Byte, hexValue, isDigit, isLetter, isLower, toLower } from "../../base/byte";
import { Text } from "../../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../../base/utf8";

const NAME_LENGTH_MAX = 64;
const DATE_LENGTH = 10;
const MINUTES_PER_DAY = 24 * 60;
const URL_SCHEME = "https://";
const URL_PUNCTUATION = Text.of("-._~!$&'()*+,;=:@/?");

type ByteTest = (byte: i32) => bool;

function isLowerOrDigit(byte: i32): bool {
  return isLower(byte) || isDigit(byte);
}

function isAlphanumeric(byte: i32): bool {
  return isLetter(byte) || isDigit(byte);
}

/** How many runs of `isPart` bytes the text has, with one `separator` between them; 0 if it is anything else. */
function countGroups(text: Text, isPart: ByteTest, separator: i32): i32 {
  let count = 0;
  let isInGroup = false;
  for (let i = 0; i < text.length; i++) {
    const byte = text.byte(i);
    if (byte == separator ? !isInGroup : !isPart(byte)) return 0;
    if (!isInGroup) count++;
    isInGroup = byte != separator;
  }
  return isInGroup ? count : 0;
}

function consistsOf(text: Text, isPart: ByteTest): bool {
  return countGroups(text, isPart, -1) == 1;
}

export function isKebab(text: Text): bool {
  return countGroups(text, isLowerOrDigit, Byte.Hyphen) > 0;
}

export function isKebabOrStar(text: Text): bool {
  return text.is("*") || isKebab(text);
}

export function isHandle(text: Text): bool {
  return countGroups(text, isAlphanumeric, Byte.Hyphen) > 0;
}

export function isName(text: Text): bool {
  const isSnake = consistsOf(text, (byte: i32): bool => isLowerOrDigit(byte) || byte == Byte.Underscore);
  return isSnake && isLower(text.byte(0)) && text.length <= NAME_LENGTH_MAX;
}

export function isTypeName(text: Text): bool {
  return (
    consistsOf(text, (byte: i32): bool => isAlphanumeric(byte) || byte == Byte.Underscore) && isLetter(text.byte(0))
  );
}

export function isActorRef(text: Text): bool {
  return countGroups(text, (byte: i32): bool => isLowerOrDigit(byte) || byte == Byte.Hyphen, Byte.Slash) == 3;
}

export function isMajorMinor(text: Text): bool {
  return countGroups(text, isDigit, Byte.Dot) == 2;
}

export function isVersion(text: Text): bool {
  return isMajorMinor(text) || countGroups(text, isDigit, Byte.Dot) == 3;
}

export function isIdentity(text: Text): bool {
  const at = text.indexOf(Byte.At);
  return at > 0 && isKebab(text.slice(0, at)) && isVersion(text.slice(at + 1));
}

export function isYamlName(text: Text): bool {
  return text.endsWith(".yaml") || text.endsWith(".yml");
}

function isFileNameByte(byte: i32): bool {
  return isAlphanumeric(byte) || byte == Byte.Dot || byte == Byte.Underscore || byte == Byte.Hyphen;
}

export function isFileName(text: Text): bool {
  return consistsOf(text, isFileNameByte) && isYamlName(text) && !text.is(".yaml") && !text.is(".yml");
}

/** A whole number without a plus sign, leading zeros or `-0`. */
export function isAmount(text: Text): bool {
  const first = i32(text.startsWith("-"));
  for (let i = first; i < text.length; i++) if (!isDigit(text.byte(i))) return false;
  return text.length > first && (text.byte(first) != Byte.Zero || text.length == 1);
}

export function isUrl(text: Text): bool {
  if (!text.startsWith(URL_SCHEME)) return false;
  let hasFragment = false;
  for (let i = skipAddressLiteral(text, URL_SCHEME.length); i < text.length; i++) {
    const byte = text.byte(i);
    if (byte == Byte.Percent) {
      if (i + 2 >= text.length || (hexValue(text.byte(i + 1)) | hexValue(text.byte(i + 2))) < 0) return false;
    } else if (byte == Byte.Hash && !hasFragment) hasFragment = true;
    else if (!isAlphanumeric(byte) && URL_PUNCTUATION.indexOf(byte) < 0) return false;
  }
  return true;
}

/** Skips a host such as `[::1]`, the one place for brackets. */
function skipAddressLiteral(url: Text, start: i32): i32 {
  const end = url.indexOf(Byte.RightBracket);
  if (end < 0 || url.byte(start) != Byte.LeftBracket) return start;
  const isAddressByte = (byte: i32): bool => hexValue(byte) >= 0 || byte == Byte.Colon || byte == Byte.Dot;
  return consistsOf(url.slice(start + 1, end), isAddressByte) ? end + 1 : start;
}

/** Whether the text from `start` on opens as `layout` does, in which `0` stands for any digit. */
function opensAs(text: Text, start: i32, layout: string): bool {
  if (text.length - start < layout.length) return false;
  for (let i = 0; i < layout.length; i++) {
    const byte = text.byte(start + i);
    if ((isDigit(byte) ? Byte.Zero : byte) != layout.charCodeAt(i)) return false;
  }
  return true;
}

function twoDigits(text: Text, start: i32): i32 {
  return (text.byte(start) - Byte.Zero) * 10 + text.byte(start + 1) - Byte.Zero;
}

export function isDate(text: Text): bool {
  if (text.length != DATE_LENGTH || !opensAs(text, 0, "0000-00-00")) return false;
  const yearInCentury = twoDigits(text, 2);
  const month = twoDigits(text, 5);
  const day = twoDigits(text, 8);
  const isLeap = (yearInCentury > 0 ? yearInCentury : twoDigits(text, 0)) % 4 == 0;
  const lastDay = month == 2 ? 28 + i32(isLeap) : 30 + ((month + i32(month > 7)) & 1);
  return month >= 1 && month <= 12 && day >= 1 && day <= lastDay;
}

/** RFC 3339, and, as Ajv allows, any white space for the `T` and a zone without its colon or its minutes. */
export function isDateTime(text: Text): bool {
  if (text.length <= DATE_LENGTH || !isDate(text.slice(0, DATE_LENGTH))) return false;
  const separator = codePointAt(text.address + DATE_LENGTH);
  if (toLower(separator) != Byte.LowerT && !isWhitespace(separator)) return false;
  return isTime(text.slice(DATE_LENGTH + sequenceLength(text.byte(DATE_LENGTH))));
}

function isTime(text: Text): bool {
  if (!opensAs(text, 0, "00:00:00")) return false;
  let zone = 8;
  if (opensAs(text, zone, ".0")) for (zone++; opensAs(text, zone, "0"); ) zone++;
  const offset = zoneMinutes(text.slice(zone));
  const hour = twoDigits(text, 0);
  const minute = twoDigits(text, 3);
  const isLastMinute = (hour * 60 + minute - offset + 1) % MINUTES_PER_DAY == 0;
  return abs(offset) < MINUTES_PER_DAY && hour < 24 && minute < 60 && twoDigits(text, 6) < 60 + i32(isLastMinute);
}

/** How far the zone is ahead of UTC; a day or more if it is no zone. */
function zoneMinutes(zone: Text): i32 {
  if (zone.isIgnoringCase("z")) return 0;
  const isBehind = opensAs(zone, 0, "-00");
  const hasMinutes = zone.length == 5 ? opensAs(zone, 3, "00") : zone.length == 6 && opensAs(zone, 3, ":00");
  const minutes = hasMinutes ? twoDigits(zone, zone.length - 2) : 0;
  if (!(isBehind || opensAs(zone, 0, "+00")) || !(hasMinutes || zone.length == 3) || minutes > 59)
    return MINUTES_PER_DAY;
  return (twoDigits(zone, 1) * 60 + minutes) * (isBehind ? -1 : 1);
}
