// From a Source to a Value, through JSON or YAML.
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells, Text } from "../base/text";
import { Value } from "../base/value";
import { readJson } from "../json/reader";
import { readYamlDocument, YamlOptions } from "../yaml";
import { isFlowSeparator, isOpener, skipName } from "../yaml/characters";
import { openDocument } from "./document";

const WORDS_TRIED_MAX = 64;

/** The one value of a document in a request; null if it cannot be read. */
export function openData(holder: Value, diagnostics: Diagnostics, yaml: YamlOptions | null = null): Value | null {
  const source = openDocument(holder, diagnostics);
  return source ? readData(source, diagnostics, yaml) : null;
}

/** The one value of a JSON or YAML document; null if it cannot be read. */
export function readData(source: Source, diagnostics: Diagnostics, yaml: YamlOptions | null = null): Value | null {
  return isJson(source) ? readJson(source, diagnostics) : readYamlDocument(source, diagnostics, yaml);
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
  return isOpener(byteAt(first)) ? hasJsonWords(first, source.limit) : startsComment(first);
}

/** Brackets, numbers, `true`, `false` and `null` are the same in both, so the first other word decides. */
function hasJsonWords(start: i32, end: i32): bool {
  let at = start;
  for (let count = 0; count < WORDS_TRIED_MAX; count++) {
    while (at < end && isFlowSeparator(byteAt(at))) at++;
    if (at == end || byteAt(at) == Byte.Quote || startsComment(at)) break;
    const word = Text.between(at, skipName(at));
    if (!word.is("true") && !word.is("false") && !word.is("null") && !Decimal.parse(word)) return false;
    at = word.limit;
  }
  return true;
}

function startsComment(at: i32): bool {
  return spells(at, "//") || spells(at, "/*");
}

function skipBlank(start: i32): i32 {
  let at = start;
  while (isSpaceOrTab(byteAt(at)) || byteAt(at) == Byte.LineFeed) at++;
  return at;
}
