import { Byte } from "../base/byte";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { spells, Text } from "../base/text";
import { findByte } from "../base/word";
import { readMarkdown } from "../markdown/reader";
import { Layout, layoutOf } from "./frontmatter";
import { DIALECT } from "./known-labels";
import { Heading, Outline } from "./sections";

const FILE_NAME = "intent.md";

/** By the file's name; if it has none, by its content. A broken intent still counts, so that it is reported. */
export function isIntent(source: Source): bool {
  const file = source.file;
  return file ? isIntentName(file) || isInIntentsFolder(file) : isIntentContent(source);
}

function isIntentName(path: Text): bool {
  const stem = path.length - FILE_NAME.length;
  if (stem < 0 || !path.slice(stem).isIgnoringCase(FILE_NAME)) return false;
  const before = stem > 0 ? path.byte(stem - 1) : Byte.Slash;
  return before == Byte.Slash || before == Byte.Backslash || before == Byte.Dot;
}

/** Whether a path ends as `.pathmode/intents/NAME.md`, with either kind of slash. */
function isInIntentsFolder(path: Text): bool {
  const name = lastPart(path);
  if (name.length == path.length || !name.toLowerCase().endsWith(".md") || name.isIgnoringCase("readme.md"))
    return false;
  const folder = lastPart(Text.between(path.address, name.address - 1));
  if (!folder.is("intents") || folder.address == path.address) return false;
  return lastPart(Text.between(path.address, folder.address - 1)).is(".pathmode");
}

export function lastPart(path: Text): Text {
  return path.afterLast(Byte.Slash).afterLast(Byte.Backslash);
}

/** Three of the four required fields, or without frontmatter both required sections under their standard names. */
function isIntentContent(source: Source): bool {
  const layout = layoutOf(source);
  const diagnostics = new Diagnostics();
  const markdown = readMarkdown(source, layout.isClosed ? layout.bodyStart : source.address, diagnostics, DIALECT);
  const outline = new Outline(source, diagnostics);
  if (markdown) outline.read(markdown.document);
  const hasObjective = outline.section(Heading.Objective) != null || hasKey(layout, "objective:");
  if (!layout.hasFrontmatter) return hasObjective && outline.section(Heading.Outcomes) != null;
  const hasOutcomes = outline.chosen(Heading.Outcomes) != null || hasKey(layout, "outcomes:");
  const keyCount = i32(hasKey(layout, "id:")) + i32(hasKey(layout, "status:"));
  if (keyCount == 2) return hasObjective || hasOutcomes;
  // "Why" and "Problem" are common in any prose, so they count only beside outcomes.
  return keyCount == 1 && hasOutcomes && (hasObjective || outline.chosen(Heading.Objective) != null);
}

/** Looks at the starts of lines only, since the YAML may be broken. */
function hasKey(layout: Layout, key: string): bool {
  const end = layout.yamlEnd;
  for (let at = layout.yamlStart; at < end; at = findByte(at, end, Byte.LineFeed) + 1) if (spells(at, key)) return true;
  return false;
}
