import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells } from "../base/text";
import { Kind, Value } from "../base/value";
import { findByte } from "../base/word";
import { describe } from "../base/wording";
import { Block, BlockKind } from "../markdown/block";
import { lineStart, skipBlanks, trimEnd } from "../markdown/scan";
import { readYaml, YamlOptions } from "../yaml";
import { closingRepair, hoistingRepair } from "./repairs/frontmatter";

const FENCE = "---";

/** Where the parts of a file lie. */
export class Layout {
  hasFrontmatter: bool = false;
  isClosed: bool = false;
  /** The first line that is not blank: the opening fence, if there is one. */
  start: i32 = 0;
  firstLineEnd: i32 = 0;
  /** The lines between the fences. */
  yamlStart: i32 = 0;
  yamlEnd: i32 = 0;
  bodyStart: i32 = 0;
}

function isFence(start: i32, lineEnd: i32): bool {
  return spells(start, FENCE) && trimEnd(start, lineEnd) == start + FENCE.length;
}

export function layoutOf(source: Source): Layout {
  const limit = source.limit;
  const layout = new Layout();
  const start = skipBlanks(source.address, limit);
  let lineEnd = findByte(start, limit, Byte.LineFeed);
  layout.start = start;
  layout.firstLineEnd = trimEnd(start, lineEnd);
  layout.hasFrontmatter = isFence(start, lineEnd);
  layout.bodyStart = source.address;
  if (!layout.hasFrontmatter) return layout;
  layout.yamlStart = lineEnd + 1;
  while (lineEnd < limit && !layout.isClosed) {
    layout.yamlEnd = lineEnd + 1;
    lineEnd = findByte(layout.yamlEnd, limit, Byte.LineFeed);
    layout.isClosed = isFence(layout.yamlEnd, lineEnd);
  }
  layout.bodyStart = min(lineEnd + 1, limit);
  return layout;
}

/** The frontmatter's fields, none if there is no frontmatter. Null if it cannot be read. */
export function readFrontmatter(source: Source, layout: Layout, diagnostics: Diagnostics): Value | null {
  let fields = Value.create(Kind.Object);
  if (layout.hasFrontmatter) {
    if (!layout.isClosed) {
      diagnostics
        .error(Code.SYNTAX, 'The frontmatter is never closed. End it with a line that is only "---"')
        .span(source, layout.start, layout.firstLineEnd)
        .repair(closingRepair(layout.yamlStart, source.limit));
      return null;
    }
    const options = new YamlOptions();
    options.merges = true;
    options.warnsOfCutValues = true;
    options.warnsOfSlips = true;
    const documents = readYaml(source, layout.yamlStart, layout.yamlEnd, diagnostics, options);
    if (!documents) hintAtMissingFence(layout, diagnostics);
    if (!documents || !diagnostics.isOk) return null;
    if (documents.length > 1) {
      const second = documents[1].start;
      diagnostics
        .error(Code.SYNTAX, 'A second YAML document starts here. End the frontmatter with a line that is only "---"')
        .span(source, second, findByte(second, source.limit, Byte.LineFeed));
      return null;
    }
    if (documents.length == 1 && documents[0].kind != Kind.Null) fields = documents[0];
    if (fields.kind != Kind.Object) {
      const message = 'The frontmatter must be fields such as "id: checkout", with a space after each colon, not ';
      diagnostics
        .error(Code.WRONG_TYPE, message + describe(fields))
        .at(fields)
        .withString("expected", "object");
      return null;
    }
  }
  // A finding about the whole intent marks one line, not all of the frontmatter.
  return fields.withSpan(source, layout.start, layout.firstLineEnd);
}

/** Without its closing fence, frontmatter runs on to the body's first rule, and fails at the first prose. */
function hintAtMissingFence(layout: Layout, diagnostics: Diagnostics): void {
  const found = diagnostics.shown();
  const error = found[found.length - 1];
  if (error.code != Code.SYNTAX) return;
  for (let at = layout.yamlStart; at < error.start; at = findByte(at, error.start, Byte.LineFeed) + 1) {
    if (!spells(at, "## ")) continue;
    error.message += '. If the frontmatter should have ended by here, end it with a line that is only "---"';
    error.repair(closingRepair(layout.yamlStart, error.start));
    return;
  }
}

/** Reports the first block of the body that was meant as frontmatter, and returns whether there is one. */
export function reportStrayFrontmatter(document: Block, source: Source, diagnostics: Diagnostics): bool {
  const limit = source.limit;
  for (let block = document.first; block; block = block!.next) {
    // Straight under text, the opening fence underlines it.
    if (block.marker != Byte.Hyphen || block.kind == BlockKind.Item) continue;
    const start = lineStart(source.address, block.end);
    const end = isFence(start, block.end) ? skipFields(findByte(start, limit, Byte.LineFeed) + 1, limit) : 0;
    if (end == 0) continue;
    diagnostics
      .warn(Code.IGNORED_CONTENT, "This frontmatter is not read, since it is not at the top. Move it to the first line")
      .span(source, start, end)
      .reason("frontmatter")
      .repair(hoistingRepair(source, start, end));
    return true;
  }
  return false;
}

/** The end of the next fence, if a line before it gives an id or a status; else 0. */
function skipFields(start: i32, limit: i32): i32 {
  let hasField = false;
  for (let at = start; at < limit; ) {
    const lineEnd = findByte(at, limit, Byte.LineFeed);
    if (isFence(at, lineEnd)) return hasField ? lineEnd : 0;
    if (spells(at, "id:") || spells(at, "status:")) hasField = true;
    at = lineEnd + 1;
  }
  return 0;
}
