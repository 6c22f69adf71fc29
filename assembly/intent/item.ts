// An item's own text, without its checkbox and the items nested in it.
import { Byte, byteAt } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { Block, BlockKind } from "../markdown/block";
import { HtmlKind } from "../markdown/html";
import { isOddSpace, peek } from "../markdown/scan";
import { textOf, trimmed } from "../markdown/text";
import { isOneOf } from "../yaml/characters";
import { isUnclosedComment } from "./objective";

/** An item's own text, and where it stands. */
@unmanaged
export class Item extends Text {
  start: i32 = 0;
  end: i32 = 0;
  hasNestedItems: bool = false;

  constructor(public block: Block) {
    super(0, 0);
  }
}

/** Its paragraphs are an item's text. So is whatever else opens it and shows text, and what follows a comment. */
export function isOwnText(item: Block, child: Block): bool {
  if (child.kind == BlockKind.Paragraph) return true;
  if (!child.lines || isUnclosedComment(child)) return false;
  return child == item.first || (child.kind == BlockKind.Html && child.size == HtmlKind.Comment);
}

export function ownText(block: Block): Item {
  const item = new Item(block);
  let joined: ByteBuilder | null = null;
  for (let child = block.first; child; child = child!.next) {
    if (child.kind == BlockKind.Item) item.hasNestedItems = true;
    if (!isOwnText(block, child)) continue;
    let text = textOf(child);
    if (text.length == 0) continue;
    if (item.start == 0) {
      item.start = child.start;
      text = withoutCheckbox(text);
    } else if (item.length > 0) {
      if (!joined) {
        joined = new ByteBuilder();
        joined.text(item);
      }
      joined.byte(Byte.Space);
      joined.text(text);
      text = joined.toText();
    }
    item.address = text.address;
    item.length = text.length;
    item.end = child.end;
  }
  return item;
}

export function withoutCheckbox(text: Text): Text {
  const after = skipCheckbox(text.address, text.limit);
  return after == text.address ? text : trimmed(Text.between(after, text.limit));
}

/** The address after `[ ]`, `[x]`, `[~]` or `[-]`, or else `start`. */
export function skipCheckbox(start: i32, end: i32): i32 {
  const mark = start + 1;
  if (mark >= end || byteAt(start) != Byte.LeftBracket) return start;
  if (byteAt(mark) != Byte.Space && !isOneOf(byteAt(mark), "xX~-") && !isOddSpace(mark)) return start;
  const closer = mark + sequenceLength(byteAt(mark));
  if (peek(closer, end) != Byte.RightBracket) return start;
  return closer + 1 == end || isWhitespace(codePointAt(closer + 1)) ? closer + 1 : start;
}

/** The address after an item's bullet, or after its number with the dot or parenthesis. */
export function markerEnd(item: Block): i32 {
  let end = item.start;
  while (byteAt(end++) != item.marker) {}
  return end;
}
