// Repairs of headings, repeated sections and blocks that lack their end.
import { Byte, byteAt } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Repair } from "../../base/repair";
import { Source } from "../../base/source";
import { spells, Text } from "../../base/text";
import { findByte } from "../../base/word";
import { Block, BlockKind } from "../../markdown/block";
import { lineStart, skipBlanks, skipSpaces } from "../../markdown/scan";
import { Side } from "../scope";
import { Section } from "../sections";
import { edited } from "./list";

export function headingRepair(source: Source, heading: Block, name: Text, isSafe: bool): Repair {
  const line = `## ${name.toString()}`;
  return edited(new Repair(`Write "${line}"`, isSafe), lineStart(source.address, heading.start), heading.end, line);
}

/** Moves what the repeats of a section hold to its end. */
export function mergeRepair(source: Source, first: Section): Repair | null {
  const repair = Repair.unsafe("Merge the sections");
  const moved = new ByteBuilder();
  let last = first.heading;
  while (first.after(last)) last = last.next!;
  for (let repeat = first.repeat; repeat; repeat = repeat!.repeat) {
    const heading = repeat.heading;
    const end = repeat.end;
    if (repeat.side != Side.Unknown) return null;
    const content = repeat.after(heading);
    if (content) {
      moved.string(last.kind == BlockKind.Item && content.kind == BlockKind.Item ? "\n" : "\n\n");
      moved.range(lineStart(heading.end, skipBlanks(heading.end, end)), end);
    }
    let start = heading.start;
    while (start > source.address && byteAt(start - 1) <= Byte.Space) start--;
    edited(repair, start, end, "");
  }
  // Straight after the first section, a removal and the insertion would start at one place.
  const removal = repair.changes[0];
  if (removal.start == last.end) removal.text = moved.toText();
  else repair.edit(last.end, last.end, moved.toText());
  return repair;
}

/** Closes a fence before the next section, and a comment before the next blank line too. Only at the top level. */
export function closerRepair(source: Source, block: Block): Repair | null {
  if (lineStart(source.address, block.start) != block.start) return null;
  const isFence = block.kind == BlockKind.FencedCode;
  let end = findByte(block.start, block.end, Byte.LineFeed);
  for (let at = end + 1; at < block.end && !spells(at, "## "); ) {
    const lineEnd = findByte(at, block.end, Byte.LineFeed);
    if (skipSpaces(at, lineEnd) < lineEnd) end = lineEnd;
    else if (!isFence) break;
    at = lineEnd + 1;
  }
  const closer = isFence ? `\n${new Text(block.start, block.size).toString()}` : " -->";
  return edited(Repair.unsafe(isFence ? "Close the fence" : "Close the comment"), end, end, closer);
}
