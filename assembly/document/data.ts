// From a Source to a Value, through JSON or YAML.
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Value } from "../base/value";
import { readJson } from "../json/reader";
import { readYamlDocument } from "../yaml";
import { openDocument } from "./document";

/** The one value of a document in a request; null if it cannot be read. */
export function openData(holder: Value, diagnostics: Diagnostics): Value | null {
  const source = openDocument(holder, diagnostics);
  return source ? readData(source, diagnostics) : null;
}

/** The one value of a JSON or YAML document; null if it cannot be read. */
export function readData(source: Source, diagnostics: Diagnostics): Value | null {
  return isJson(source) ? readJson(source, diagnostics) : readYamlDocument(source, diagnostics);
}

/**
 * By the file's extension, or else by how it opens. Broken JSON is often sound YAML, and must still be reported, since
 * the program that it is meant for will refuse it.
 */
export function isJson(source: Source): bool {
  const file = source.file;
  if (file) {
    const extension = file.afterLast(Byte.Dot);
    if (extension.isIgnoringCase("json")) return true;
    if (extension.isIgnoringCase("yaml") || extension.isIgnoringCase("yml")) return false;
  }
  const first = skipBlank(source.address);
  const opener = byteAt(first);
  const next = byteAt(skipBlank(first + 1));
  if (opener == Byte.Slash) return next == Byte.Slash || next == Byte.Asterisk;
  if (opener == Byte.LeftBrace) return next == Byte.Quote || next == Byte.RightBrace || next == Byte.Slash;
  return opener == Byte.LeftBracket && (next == Byte.Quote || next == Byte.LeftBrace || next == Byte.RightBracket);
}

function skipBlank(start: i32): i32 {
  let at = start;
  while (isSpaceOrTab(byteAt(at)) || byteAt(at) == Byte.LineFeed) at++;
  return at;
}
