// HTML, as far as Markdown looks into it.
import { Byte, byteAt, isLetter, isSpaceOrTab, toLower } from "../base/byte";
import { spells, Text } from "../base/text";
import { findByte } from "../base/word";
import { isAlphanumeric, peek, skipBlanks } from "./scan";

/** CommonMark's seven kinds of HTML block. Those before `BlockTag` end at a closer, the others at a blank line. */
export enum HtmlKind {
  None,
  Raw,
  Comment,
  Instruction,
  Declaration,
  Cdata,
  BlockTag,
  OtherTag,
}

export const COMMENT_OPENER = "<!--";
export const COMMENT_CLOSER = "-->";
const NAME_BYTES_MAX = 10;
const RAW_NAMES = "pre script style textarea ";
const BLOCK_NAMES =
  "address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt \
fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link \
main menu menuitem nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title \
tr track ul ";

function opensWith(at: i32, end: i32, literal: string): bool {
  return at + literal.length <= end && spells(at, literal);
}

export function opensComment(at: i32, end: i32): bool {
  return opensWith(at, end, COMMENT_OPENER);
}

/** The address after the first `literal`, or 0. */
function findAfter(start: i32, end: i32, literal: string): i32 {
  const lead = literal.charCodeAt(0);
  for (let at = findByte(start, end, lead); at < end; at = findByte(at + 1, end, lead)) {
    if (opensWith(at, end, literal)) return at + literal.length;
  }
  return 0;
}

/** The address after the comment that opens at `start`, or 0. The hyphens may be shared, as in `<!-->`. */
export function skipComment(start: i32, end: i32): i32 {
  return findAfter(start, end, COMMENT_CLOSER);
}

/** Whether a tag's name is in a list whose names each end with a space. */
function isAmong(names: string, start: i32, end: i32): bool {
  if (end - start > NAME_BYTES_MAX) return false;
  let at = start; // Past `end` once the current name has failed.
  for (let i = 0; i < names.length; i++) {
    const unit = names.charCodeAt(i);
    if (unit != Byte.Space) at = at < end && toLower(byteAt(at)) == unit ? at + 1 : end + 1;
    else if (at == end) return true;
    else at = start;
  }
  return false;
}

function skipTagName(start: i32, end: i32): i32 {
  let at = start;
  if (isLetter(peek(at, end))) while (isAlphanumeric(peek(at, end)) || peek(at, end) == Byte.Hyphen) at++;
  return at;
}

/** The kind of block that a line which starts with `<` opens. */
export function htmlKind(start: i32, end: i32): HtmlKind {
  const second = peek(start + 1, end);
  if (second == Byte.Question) return HtmlKind.Instruction;
  if (second == Byte.Exclamation) {
    if (opensComment(start, end)) return HtmlKind.Comment;
    if (opensWith(start, end, "<![CDATA[")) return HtmlKind.Cdata;
    return isLetter(peek(start + 2, end)) ? HtmlKind.Declaration : HtmlKind.None;
  }
  const name = start + 1 + i32(second == Byte.Slash);
  const after = skipTagName(name, end);
  const endsName = after == end || isSpaceOrTab(byteAt(after)) || byteAt(after) == Byte.GreaterThan;
  if (endsName && second != Byte.Slash && isAmong(RAW_NAMES, name, after)) return HtmlKind.Raw;
  if ((endsName || opensWith(after, end, "/>")) && isAmong(BLOCK_NAMES, name, after)) return HtmlKind.BlockTag;
  return skipTag(start, end) == end ? HtmlKind.OtherTag : HtmlKind.None;
}

/** Whether a line holds what ends a block of this kind. */
export function closesHtml(kind: HtmlKind, line: Text): bool {
  const end = line.limit;
  if (kind == HtmlKind.Comment) return skipComment(line.address, end) != 0;
  if (kind == HtmlKind.Instruction) return findAfter(line.address, end, "?>") != 0;
  if (kind == HtmlKind.Declaration) return findAfter(line.address, end, ">") != 0;
  if (kind == HtmlKind.Cdata) return findAfter(line.address, end, "]]>") != 0;
  if (kind != HtmlKind.Raw) return false;
  for (let name = findAfter(line.address, end, "</"); name != 0; name = findAfter(name, end, "</")) {
    const after = skipTagName(name, end);
    if (peek(after, end) == Byte.GreaterThan && isAmong(RAW_NAMES, name, after)) return true;
  }
  return false;
}

/** The address after the opening or closing tag whose `<` is at `start`, or 0. */
export function skipTag(start: i32, end: i32): i32 {
  const isClosing = peek(start + 1, end) == Byte.Slash;
  const name = start + 1 + i32(isClosing);
  let at = skipTagName(name, end);
  if (at == name) return 0;
  let next = skipBlanks(at, end);
  while (!isClosing && next > at && opensAttribute(peek(next, end))) {
    at = skipAttribute(next, end);
    if (at == 0) return 0;
    next = skipBlanks(at, end);
  }
  if (!isClosing && peek(next, end) == Byte.Slash) next++;
  return peek(next, end) == Byte.GreaterThan ? next + 1 : 0;
}

function opensAttribute(byte: i32): bool {
  return isLetter(byte) || byte == Byte.Underscore || byte == Byte.Colon;
}

function continuesAttribute(byte: i32): bool {
  return opensAttribute(byte) || isAlphanumeric(byte) || byte == Byte.Dot || byte == Byte.Hyphen;
}

function isQuote(byte: i32): bool {
  return byte == Byte.Quote || byte == Byte.Apostrophe;
}

function isUnquoted(byte: i32): bool {
  return (
    byte > Byte.Space && !isQuote(byte) && byte != Byte.Backtick && (byte < Byte.LessThan || byte > Byte.GreaterThan)
  );
}

function skipAttribute(start: i32, end: i32): i32 {
  let at = start;
  while (continuesAttribute(peek(at, end))) at++;
  const equals = skipBlanks(at, end);
  if (peek(equals, end) != Byte.Equals) return at;
  const value = skipBlanks(equals + 1, end);
  if (isQuote(peek(value, end))) {
    at = findByte(value + 1, end, byteAt(value));
    return at < end ? at + 1 : 0;
  }
  at = value;
  while (isUnquoted(peek(at, end))) at++;
  return at > value ? at : 0;
}
