// The stretches of a file that reach no field.
import { Locator } from "../base/locator";
import { Text } from "../base/text";
import { writeSpan } from "../json/diagnostics";
import { JsonWriter } from "../json/writer";
import { IntentFile } from "./reader";
import { Heading } from "./sections";

export enum Skip {
  /** Outside the known sections. */
  Free,
  /** Given twice, and this is the one that lost. */
  Overridden,
  /** Lost, with a warning. */
  Ignored,
  /** A label, lead-in, caption or sub-heading that says nothing of its own. */
  Frame,
  /** Code that only illustrates. */
  Example,
}

const REASONS = ["free", "overridden", "ignored", "frame", "example"];

@unmanaged
export class Unread {
  /** What it says, if it is a paragraph, which the gates read as an entry. */
  prose: Text | null = null;

  constructor(
    public skip: Skip,
    public start: i32,
    public end: i32,
    /** The known heading under which it stands. */
    public section: Heading,
  ) {}
}

export function byStart(left: Unread, right: Unread): i32 {
  return left.start - right.start;
}

/** Writes `unread` and `bodyLine`, if the file was read for them. */
export function writeUnread(out: JsonWriter, file: IntentFile): void {
  const unread = file.outline.unread;
  if (!unread) return;
  const source = file.outline.source;
  const locator = new Locator(source);
  // After a closing fence that ends the file, the body is the line that would follow.
  const bodyStart = file.layout.bodyStart;
  locator.moveTo(max(bodyStart - 1, source.address));
  out.key("bodyLine").integer(locator.line + i32(file.layout.hasFrontmatter));
  out.key("unread").beginList();
  for (let i = 0; i < unread.length; i++) {
    const each = unread[i];
    writeSpan(out.beginObject(), locator, each.start, each.end);
    out.key("reason").word(REASONS[each.skip]).endObject();
  }
  out.endList();
}
