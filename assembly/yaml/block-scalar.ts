// Literal (`|`) and folded (`>`) scalars.
import { Byte, byteAt, isDigit, isSpaceOrTab } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Kind, Value } from "../base/value";
import { endsDocument, findLineEnd, isBlank, skipSpaces, skipWhite } from "./characters";
import { refuseTab } from "./mistakes";
import { OUTSIDE, Reader } from "./reader";

const UNKNOWN = -1;

/** At the `|` or `>`. Skips what follows the scalar. */
export function readBlockScalar(reader: Reader, parent: i32): Value {
  const start = reader.at;
  let chomping = 0;
  let indent = UNKNOWN;
  let at = start + 1;
  for (; ; at++) {
    const byte = byteAt(at);
    if (chomping == 0 && (byte == Byte.Plus || byte == Byte.Hyphen)) chomping = byte;
    else if (indent == UNKNOWN && isDigit(byte) && byte != Byte.Zero) indent = max(parent, 0) + byte - Byte.Zero;
    else break;
  }
  const scalar = reader.create(Kind.String, start, at);
  at = skipWhite(at);
  if (byteAt(at) == Byte.Hash && isBlank(byteAt(at - 1))) at = findLineEnd(at);
  reader.at = at;
  if (byteAt(at) == Byte.LineFeed || at == reader.end) readLines(reader, scalar, parent, indent, chomping);
  else {
    const message = 'After "|" or ">", the text starts on the next line. If the sign is part of the text, use quotes';
    reader.fail(message, start, findLineEnd(start));
  }
  return scalar;
}

function readLines(reader: Reader, scalar: Value, parent: i32, givenIndent: i32, chomping: i32): void {
  const isFolded = byteAt(scalar.start) == Byte.GreaterThan;
  const text = new ByteBuilder();
  let indent = givenIndent;
  let breaks = 0; // Those since the last line of text, its own included.
  let widestEmpty = 0;
  let canFold = false;
  let line = reader.at + 1;
  while (line < reader.end) {
    const content = skipSpaces(line);
    const spaces = content - line;
    if ((byteAt(content) == Byte.LineFeed || content == reader.end) && (indent == UNKNOWN || spaces <= indent)) {
      widestEmpty = max(widestEmpty, spaces);
      breaks++;
      line = content + 1;
      continue;
    }
    if (spaces <= parent || spaces < indent || (spaces == 0 && endsDocument(line))) break;
    if (indent == UNKNOWN) {
      indent = spaces;
      if (widestEmpty > indent) {
        reader.fail("An empty line above has more spaces than this first line of text. Remove them", line, content);
        return;
      }
    }
    const foldsToo = isFolded && !isSpaceOrTab(byteAt(line + indent));
    if (canFold && foldsToo && --breaks == 0) text.byte(Byte.Space);
    for (; breaks > 0; breaks--) text.byte(Byte.LineFeed);
    scalar.end = findLineEnd(content);
    reader.refuseControl(scalar.end);
    if (reader.hasFailed) return;
    text.range(line + indent, scalar.end);
    canFold = foldsToo;
    breaks = 1;
    line = scalar.end + 1;
  }
  if (chomping != Byte.Plus) breaks = i32(chomping != Byte.Hyphen && text.length > 0);
  for (; breaks > 0; breaks--) text.byte(Byte.LineFeed);
  scalar.address = text.address;
  scalar.length = text.length;
  leave(reader, min(line, reader.end));
}

/** A tab cannot indent the line after the scalar, even an empty one, unless the document ends there. */
function leave(reader: Reader, line: i32): void {
  const content = skipSpaces(line);
  reader.startLine(line);
  if (byteAt(content) == Byte.Tab && reader.indent != OUTSIDE) refuseTab(reader, content);
}
