// The list of known failures: an id a line, with comments after `#`. An id that would be misread is a JSON string.
// A YAML list is such lines with dashes, and a JSON list is turned into lines and back.
import { Byte, isSpaceOrTab } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { Kind } from "../base/value";
import { JsonWriter } from "../json/writer";
import { parseQuietly } from "./ticket";

const DASH = "- ";

/** Goes through a list's lines. */
@unmanaged
export class KnownFailures {
  line: Text = new Text(0, 0);
  lineNumber: i32 = 0;
  /** The lines that were chosen with `keep`, and the ids that were added. */
  kept: ByteBuilder = new ByteBuilder();
  private at: i32 = 0;
  private hasDashes: bool = false;

  constructor(private text: Text) {}

  advance(): bool {
    if (this.at >= this.text.length) return false;
    const found = this.text.indexOf(Byte.LineFeed, this.at);
    const end = found < 0 ? this.text.length : found;
    this.line.address = this.text.address + this.at;
    this.line.length = end - this.at;
    this.lineNumber++;
    if (this.line.trim().startsWith(DASH)) this.hasDashes = true;
    this.at = end + 1;
    return true;
  }

  keep(): void {
    this.append(this.line);
  }

  keepAsComment(): void {
    this.kept.string("# ");
    this.keep();
  }

  add(id: Text): void {
    const quoted = new JsonWriter().text(id).bytes.toText();
    const isPlain = quoted.length == id.length + 2 && !id.startsWith("[") && idOf(id).equals(id);
    if (this.hasDashes) this.kept.string(DASH);
    this.append(isPlain ? id : quoted);
  }

  private append(line: Text): void {
    this.kept.text(line);
    this.kept.byte(Byte.LineFeed);
  }
}

/** The lines that a JSON list of texts stands for; null for anything else. */
export function linesOfJson(text: Text): Text | null {
  const ids = parseQuietly(text);
  if (!ids || ids.kind != Kind.List) return null;
  const list = new KnownFailures(text);
  for (let i = 0; i < ids.count; i++) {
    if (ids.at(i).kind != Kind.String) return null;
    list.add(ids.at(i));
  }
  return list.kept.toText();
}

export function jsonOfLines(lines: Text): Text {
  const list = new KnownFailures(lines);
  const json = new ByteBuilder();
  while (list.advance()) {
    const id = idOf(list.line);
    if (id.length == 0) continue;
    json.string(json.length == 0 ? "[\n  " : ",\n  ");
    json.text(new JsonWriter().text(id).bytes.toText());
  }
  json.string(json.length == 0 ? "[]\n" : "\n]\n");
  return json.toText();
}

/** Empty for a blank line or a comment. */
export function idOf(line: Text): Text {
  if (line.length == 0) return line;
  let text = line.trim();
  if (text.startsWith(DASH)) text = text.slice(DASH.length).trim();
  const isQuoted = text.startsWith('"');
  let isInside = isQuoted;
  let end = i32(isQuoted);
  for (; end < text.length; end++) {
    const byte = text.byte(end);
    if (isInside) {
      if (byte == Byte.Backslash) end++;
      else if (byte == Byte.Quote) isInside = false;
    } else if (byte == Byte.Hash && (end == 0 || isSpaceOrTab(text.byte(end - 1)))) break;
  }
  const id = text.slice(0, min(end, text.length)).trim();
  const unquoted = isQuoted ? parseQuietly(id) : null;
  return unquoted && unquoted.kind == Kind.String ? unquoted : id;
}
