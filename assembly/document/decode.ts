// From what was saved to a Source: one encoding, no BOM, one kind of line end.
import { allocate } from "../base/arena";
import { Byte, byteAt } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { findInvalid, isHighSurrogate, isLowSurrogate, joinSurrogates, REPLACEMENT_CHARACTER } from "../base/utf8";
import { findByte, partialWordAt, WORD_BYTES } from "../base/word";
import { hex } from "../base/wording";

// Byte-order marks, as little-endian loads see them.
const UTF8_BOM: u64 = 0xbf_bb_ef;
const UTF16_LITTLE_BOM: u64 = 0xfe_ff;
const UTF16_BIG_BOM: u64 = 0xff_fe;
const UTF32_LITTLE_BOM: u64 = 0x00_00_fe_ff;
const UTF32_BIG_BOM: u64 = 0xff_fe_00_00;

export function withoutBom(text: Text): Text {
  return opensWith(text, UTF8_BOM, 3) ? text.slice(3) : text;
}

export function sourceOfText(text: Text, file: Text | null): Source {
  const start = allocate(text.length + WORD_BYTES);
  let to = start;
  let from = withoutBom(text).address;
  while (from < text.limit) {
    const lineEnd = findByte(from, text.limit, Byte.Return);
    memory.copy(to, from, lineEnd - from);
    to += lineEnd - from;
    from = lineEnd + 1;
    if (from == text.limit || (from < text.limit && byteAt(from) != Byte.LineFeed)) store<u8>(to++, Byte.LineFeed);
  }
  store<u64>(to, 0);
  const source = new Source(start, to - start);
  source.file = file;
  return source;
}

/** Null if the bytes are neither UTF-8 nor UTF-16 with a byte-order mark. */
export function sourceOfBytes(bytes: Text, file: Text | null, diagnostics: Diagnostics): Source | null {
  let readable = bytes.slice(0, 0);
  let reason = "utf-32";
  let cause = "This file is UTF-32";
  if (opensWith(bytes, UTF32_LITTLE_BOM, 4) || opensWith(bytes, UTF32_BIG_BOM, 4)) {
    // Checked first, since the little-endian mark starts as that of UTF-16 does.
  } else if (isUtf16(bytes)) {
    readable = decodeUtf16(bytes);
    if (bytes.length % 2 == 0) return sourceOfText(readable, file);
    reason = "truncated";
    cause = "This UTF-16 file ends in the middle of a character";
  } else if (bytes.length >= 2 && (bytes.byte(0) == Byte.Nul || bytes.byte(1) == Byte.Nul)) {
    reason = "no-bom";
    cause = "This file is binary, or UTF-16 without a byte-order mark";
  } else {
    readable = Text.between(bytes.address, findInvalid(bytes.address, bytes.limit));
    if (readable.length == bytes.length) return sourceOfText(bytes, file);
    reason = "not-utf-8";
    cause = `The byte 0x${hex(byteAt(readable.limit), 2)} is not UTF-8; the file may be Latin-1 or Windows-1252`;
  }
  const before = sourceOfText(readable, file);
  diagnostics
    .error(Code.BAD_ENCODING, `${cause}. Save it as UTF-8`)
    .span(before, before.limit, before.limit)
    .reason(reason);
  return null;
}

/** Never fails: each byte that is not UTF-8 becomes U+FFFD. */
export function decodeLeniently(bytes: Text): Text {
  if (isUtf16(bytes)) return decodeUtf16(bytes);
  const text = new ByteBuilder(bytes.length);
  for (let at = bytes.address; at < bytes.limit; at++) {
    const start = at;
    at = findInvalid(start, bytes.limit);
    text.range(start, at);
    if (at < bytes.limit) text.codePoint(REPLACEMENT_CHARACTER);
  }
  return text.toText();
}

export function isUtf16(bytes: Text): bool {
  return opensWith(bytes, UTF16_LITTLE_BOM, 2) || isBigEndian(bytes);
}

export function isBigEndian(bytes: Text): bool {
  return opensWith(bytes, UTF16_BIG_BOM, 2);
}

function opensWith(bytes: Text, mark: u64, length: i32): bool {
  return bytes.length >= length && partialWordAt(bytes.address, length) == mark;
}

function decodeUtf16(bytes: Text): Text {
  const isBig = isBigEndian(bytes);
  const text = new ByteBuilder(bytes.length);
  for (let at = bytes.address + 2; at + 2 <= bytes.limit; at += 2) {
    let code = unitAt(at, isBig);
    if (isHighSurrogate(code) && at + 4 <= bytes.limit && isLowSurrogate(unitAt(at + 2, isBig))) {
      at += 2;
      code = joinSurrogates(code, unitAt(at, isBig));
    }
    text.codePoint(code);
  }
  return text.toText();
}

export function unitAt(address: i32, isBig: bool): i32 {
  return isBig ? (byteAt(address) << 8) | byteAt(address + 1) : load<u16>(address);
}
