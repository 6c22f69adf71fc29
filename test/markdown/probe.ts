// Shows what the Markdown reader found, as an outline that test/markdown/oracle.js also makes from micromark's events.
import { Byte } from "../../assembly/base/byte";
import { Diagnostics } from "../../assembly/base/diagnostics";
import { Text } from "../../assembly/base/text";
import { sourceOfText } from "../../assembly/document/decode";
import { JsonWriter } from "../../assembly/json/writer";
import { Block } from "../../assembly/markdown/block";
import { readMarkdown } from "../../assembly/markdown/reader";
import { joinLines, withoutComments } from "../../assembly/markdown/text";

const KINDS = ["document", "quote", "item", "paragraph", "heading", "rule", "code", "fence", "html", "definition"];

function writeChildren(out: JsonWriter, parent: Block, origin: i32): void {
  out.beginList();
  for (let block = parent.first; block; block = block!.next) {
    out.beginObject().key("kind").word(KINDS[block.kind]).key("size").integer(block.size);
    out.key("start").integer(block.start - origin);
    out.key("end").integer(block.end - origin);
    out.key("opensList").boolean(block.opensList).key("isUnclosed").boolean(block.isUnclosed);
    if (block.lines) out.key("text").text(joinLines(block.lines!, Byte.LineFeed));
    writeChildren(out.key("children"), block, origin);
    out.endObject();
  }
  out.endList();
}

/** JSON: the blocks, or null if they are nested too deeply. Offsets are in bytes. */
export function blocks(markdown: string): string {
  const source = sourceOfText(Text.of(markdown), null);
  const read = readMarkdown(source, source.address, new Diagnostics());
  if (!read) return "null";
  const out = new JsonWriter();
  writeChildren(out, read.document, source.address);
  return out.bytes.toText().toString();
}

export function uncommented(paragraph: string): string {
  return withoutComments(Text.of(paragraph)).toString();
}
