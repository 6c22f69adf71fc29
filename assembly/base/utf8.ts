import { byteAt, isAscii } from "./byte";
import { matchNonAscii, WORD_BYTES, wordAt } from "./word";

export const REPLACEMENT_CHARACTER = 0xfffd;
export const CODE_POINT_MAX = 0x10ffff;
export const SEQUENCE_BYTES_MAX = 4;

export function isContinuation(byte: i32): bool {
  return (byte & 0xc0) == 0x80;
}

function isSurrogate(code: i32): bool {
  return (code & ~0x7ff) == 0xd800;
}

export function isHighSurrogate(code: i32): bool {
  return (code & ~0x3ff) == 0xd800;
}

export function isLowSurrogate(code: i32): bool {
  return (code & ~0x3ff) == 0xdc00;
}

export function joinSurrogates(high: i32, low: i32): i32 {
  return 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff);
}

/** How many bytes the sequence that starts with `lead` has. */
export function sequenceLength(lead: i32): i32 {
  return isAscii(lead) ? 1 : clz(~(lead << 24));
}

/** The code point at `address`, in valid UTF-8. */
export function codePointAt(address: i32): i32 {
  const lead = byteAt(address);
  if (isAscii(lead)) return lead;
  const length = sequenceLength(lead);
  let code = lead & (0x7f >> length);
  for (let i = 1; i < length; i++) code = (code << 6) | (byteAt(address + i) & 0x3f);
  return code;
}

/** The address of the code point that ends just before `address`. */
export function previousCodePoint(address: i32): i32 {
  let at = address - 1;
  while (isContinuation(byteAt(at))) at--;
  return at;
}

function encodedLength(code: i32): i32 {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/** Writes a code point, a surrogate as U+FFFD, and returns the address after it. */
export function storeCodePoint(address: i32, codePoint: i32): i32 {
  let code = isSurrogate(codePoint) ? REPLACEMENT_CHARACTER : codePoint;
  const length = encodedLength(code);
  for (let i = length - 1; i > 0; i--) {
    store<u8>(address + i, 0x80 | (code & 0x3f));
    code >>= 6;
  }
  store<u8>(address, length == 1 ? code : (0xff00 >> length) | code);
  return address + length;
}

/** The address of the first byte that is not valid UTF-8, or `end`. */
export function findInvalid(start: i32, end: i32): i32 {
  let at = start;
  while (at < end) {
    if (matchNonAscii(wordAt(at)) == 0) at += WORD_BYTES;
    else if (isAscii(byteAt(at))) at++;
    else if (isValidSequence(at, end)) at += sequenceLength(byteAt(at));
    else return at;
  }
  return end;
}

function isValidSequence(address: i32, end: i32): bool {
  const length = sequenceLength(byteAt(address));
  if (length < 2 || length > SEQUENCE_BYTES_MAX || address + length > end) return false;
  for (let i = 1; i < length; i++) if (!isContinuation(byteAt(address + i))) return false;
  const code = codePointAt(address);
  return encodedLength(code) == length && code <= CODE_POINT_MAX && !isSurrogate(code);
}

/** White space as JavaScript's `trim` knows it. */
export function isWhitespace(code: i32): bool {
  if (code < 0xa0) return code == 0x20 || u32(code - 0x09) <= 4;
  if (code >= 0x2000 && code <= 0x200a) return true;
  return (
    code == 0xa0 ||
    code == 0x1680 ||
    code == 0x2028 ||
    code == 0x2029 ||
    code == 0x202f ||
    code == 0x205f ||
    code == 0x3000 ||
    code == 0xfeff
  );
}
