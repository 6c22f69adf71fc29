// Documents, their markers and their directives.
import { Byte, byteAt, isDigit } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { excerpt } from "../base/wording";
import { Allows, readBlockNode } from "./block";
import { isByteOrderMark, isMarker, MARKER_BYTES, skipWhite, skipWord } from "./characters";
import { refuseIndentation } from "./mistakes";
import { OUTSIDE, Reader } from "./reader";
import { rewriting } from "./repairs";

export function readStream(reader: Reader, start: i32): Value[] {
  const documents: Value[] = [];
  let isOpen = false; // After a document without "...", only "---" can start another.
  reader.startLine(start);
  while (reader.at < reader.end) {
    if (reader.indent == OUTSIDE && isByteOrderMark(reader.at)) {
      const mark = reader.at;
      reader.startLine(mark + MARKER_BYTES);
      if (isOpen && reader.indent != OUTSIDE) {
        reader
          .fail("Remove the invisible byte-order mark at the start of this line", mark, mark + MARKER_BYTES)
          .repair(rewriting("Remove the mark", mark, mark + MARKER_BYTES, ""));
      }
    } else if (isAtMarker(reader, "...")) {
      reader.at += MARKER_BYTES;
      reader.skip();
      if (!reader.opensLine) reader.failHere('Nothing may follow "..." on its line: it ends the document');
      isOpen = false;
    } else {
      documents.push(readDocument(reader));
      isOpen = true;
    }
  }
  return documents;
}

function isAtMarker(reader: Reader, marker: string): bool {
  return reader.indent == OUTSIDE && isMarker(reader.at, marker);
}

function readDocument(reader: Reader): Value {
  reader.anchors = null;
  reader.newestAnchor = null;
  reader.prefixes = null;
  if (isAtDirective(reader)) readDirectives(reader);
  if (isAtMarker(reader, "---")) reader.at += MARKER_BYTES;
  const value = readBlockNode(reader, OUTSIDE, Allows.Nothing);
  reader.count(value.start);
  if (reader.indent == OUTSIDE) return value;
  const isBlock = value.isCollection && value.count > 0 && value.at(value.count - 1).end == value.end;
  if (isBlock) refuseIndentation(reader);
  else reader.failHere('The document\'s value has ended above. Remove this, or start another document with "---"');
  return value;
}

function isAtDirective(reader: Reader): bool {
  return reader.byte == Byte.Percent && reader.at == reader.lineStart;
}

function readDirectives(reader: Reader): void {
  const start = reader.at;
  let hasVersion = false;
  while (isAtDirective(reader)) {
    const name = readWord(reader);
    let isSound: bool = name.length > 1;
    if (name.is("%YAML")) {
      isSound = isVersion(readWord(reader)) && !hasVersion;
      hasVersion = true;
    } else if (name.is("%TAG")) isSound = declareHandle(reader);
    else ignoreDirective(reader, name);
    const end = reader.at;
    reader.skip();
    if (!isSound || !reader.opensLine) {
      reader.fail('Write a directive as "%YAML 1.2" or "%TAG !name! prefix", and each only once', name.address, end);
    }
  }
  if (!isAtMarker(reader, "---")) {
    reader.fail('A line "---" must follow the directives. If this is text, put it in quotes', start, skipWord(start));
  }
}

/** The next word on the line; empty at its end or at a comment. */
function readWord(reader: Reader): Text {
  const start = skipWhite(reader.at);
  const end = byteAt(start) == Byte.Hash ? start : skipWord(start);
  reader.at = end;
  return Text.between(start, end);
}

/** Every 1.x is read as 1.2, as the specification asks. */
function isVersion(version: Text): bool {
  for (let i = 2; i < version.length; i++) if (!isDigit(version.byte(i))) return false;
  return version.length > 2 && version.startsWith("1.");
}

function declareHandle(reader: Reader): bool {
  const handle = readWord(reader);
  const prefix = readWord(reader);
  if (!reader.prefixes) reader.prefixes = new TextMap<Text>();
  const isNew = reader.prefixes!.setIfAbsent(handle, prefix) == prefix;
  return isNew && handle.startsWith("!") && handle.endsWith("!") && prefix.length > 0;
}

function ignoreDirective(reader: Reader, name: Text): void {
  while (readWord(reader).length > 0) {}
  if (name.length == 1 || reader.diagnostics.omit(Severity.Warn)) return;
  reader.diagnostics
    .warn(Code.IGNORED_CONTENT, `The directive ${excerpt(name)} is ignored: YAML has only %YAML and %TAG`)
    .span(reader.source, name.address, name.limit)
    .reason("directive")
    .withText("directive", name);
}
