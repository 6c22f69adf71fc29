// Repairs of the frontmatter: its fences, its required fields, and values in a form that the schema does not take.
import { Byte, byteAt, isLetter, toLower } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Repair } from "../../base/repair";
import { Source } from "../../base/source";
import { closestKey } from "../../base/suggestion";
import { spells, Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { findByte } from "../../base/word";
import { isAlphanumeric, skipBlanks, skipRun, trimEnd } from "../../markdown/scan";
import { isOneOf } from "../../yaml/characters";
import { isAnchor, KINDS, LISTS } from "../anchors";
import { lastPart } from "../detect";
import { cutEdgeCase } from "../edge-case";
import { IntentFile } from "../reader";
import { edited } from "./list";

const ID_BYTES_MAX = 48;

/** Ends the frontmatter at a fence of the wrong length, or before the first heading. */
export function closingRepair(start: i32, limit: i32): Repair | null {
  const repair = Repair.unsafe('End the frontmatter with "---"');
  let lastEnd = start - 1;
  for (let at = start; at < limit; ) {
    const lineEnd = findByte(at, limit, Byte.LineFeed);
    const end = trimEnd(at, lineEnd);
    const isMisspelt = (spells(at, "--") || spells(at, "...")) && skipRun(at, end, byteAt(at)) == end;
    if (isMisspelt) return edited(repair, at, end, "---");
    // With no blank line above it, "# " more likely opens a YAML comment.
    if (spells(at, "## ") || (spells(at, "# ") && lastEnd < at - 1)) return edited(repair, lastEnd, lastEnd, "\n---");
    if (end > at) lastEnd = lineEnd;
    at = lineEnd + 1;
  }
  return null;
}

export function hoistingRepair(source: Source, start: i32, end: i32): Repair {
  const repair = Repair.unsafe("Move the frontmatter to the top");
  edited(repair, source.address, source.address, `${Text.between(start, end).toString()}\n`);
  return edited(repair, start, min(end + 1, source.limit), "");
}

/** Adds `id` or `status`. Without frontmatter, the repair of `id` brings both. */
export function missingFieldRepair(file: IntentFile, name: Text): Repair | null {
  const layout = file.layout;
  const source = file.outline.source;
  const isId = name.is("id");
  if (!isId && !layout.hasFrontmatter) return null;
  const line = isId ? `id: ${idFor(file)}\n` : "status: draft\n";
  if (!layout.hasFrontmatter) {
    const frontmatter = `---\n${line}status: draft\n---\n\n`;
    return edited(Repair.unsafe("Add frontmatter"), source.address, source.address, frontmatter);
  }
  // A misspelt key has a repair of its own. A line can be added only to keys that start their lines.
  const first = skipBlanks(layout.yamlStart, layout.yamlEnd);
  const takesLine = first == layout.yamlEnd || (byteAt(first - 1) == Byte.LineFeed && isLetter(byteAt(first)));
  if (closestKey(name, file.intent) || file.intent.get(isId ? "ID" : "Status") || !takesLine) return null;
  const at = isId ? layout.yamlStart : layout.yamlEnd;
  return edited(Repair.unsafe(`Add "${line.trimEnd()}"`), at, at, line);
}

/** From the file's name, as in `checkout.intent.md`, or else from the title. */
function idFor(file: IntentFile): string {
  const path = file.outline.source.file;
  const name = path ? lastPart(path) : null;
  const stem = name && name.indexOf(Byte.Dot) > 0 ? name.slice(0, name.indexOf(Byte.Dot)) : null;
  const words = stem && !stem.isIgnoringCase("intent") ? stem : file.intent.get("title");
  const slug = new ByteBuilder();
  for (let i = 0; words && i < min(words.length, ID_BYTES_MAX); i++) {
    if (!isAlphanumeric(words.byte(i))) continue;
    if (slug.length > 0 && !isAlphanumeric(words.byte(i - 1))) slug.byte(Byte.Hyphen);
    slug.byte(toLower(words.byte(i)));
  }
  const id = slug.length > 0 ? slug.toText().toString() : "untitled";
  const isText = isLetter(id.charCodeAt(0)) && id != "null" && id != "true" && id != "false";
  return isText ? id : `"${id}"`;
}

/** Mends `Outcome:0`, `outcomes:0`, `outcome[0]`, and `outcome: 0`, which YAML reads as a mapping. */
export function anchorSpellingRepair(anchor: Value): Repair | null {
  const written = Text.between(anchor.start, anchor.end);
  const name = new ByteBuilder();
  const digits = new ByteBuilder();
  for (let i = 0; i < written.length; i++) {
    const byte = written.byte(i);
    if (
      isLetter(byte)
        ? digits.length > 0
        : isOneOf(byte, ",.#") || (byte == Byte.Hyphen && !isLetter(written.byte(i + 1)))
    )
      return null;
    if (isAlphanumeric(byte)) (isLetter(byte) ? name : digits).byte(byte);
  }
  const word = name.toText();
  let meant = word.isIgnoringCase("objective") ? "objective" : word.isIgnoringCase("userGoal") ? "userGoal" : "";
  for (let i = 0; i < KINDS.length; i++) {
    if (word.isIgnoringCase(KINDS[i]) || word.isIgnoringCase(LISTS[i])) meant = `${KINDS[i]}:`;
  }
  const mended = Value.ofString(meant + digits.toText().toString());
  // Mended, it may not resolve, which would be an error at the same place.
  return isAnchor(mended) ? Repair.unsafe(`Write "${mended.toString()}"`).replace(anchor, mended) : null;
}

/** Gives an edge case that is written as a sentence its two fields. */
export function edgeCaseRepair(edgeCase: Value): Repair | null {
  const pair = edgeCase.kind == Kind.String ? cutEdgeCase(edgeCase.trim()) : null;
  if (!pair) return null;
  const fields = Value.create(Kind.Object);
  fields.set("scenario", Value.ofText(pair.head));
  fields.set("expectedBehavior", Value.ofText(pair.rest));
  return Repair.unsafe('Write it as "scenario" and "expectedBehavior"').replace(edgeCase, fields);
}
