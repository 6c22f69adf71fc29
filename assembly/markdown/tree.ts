import { allocate } from "../base/arena";
import { Byte, byteAt } from "../base/byte";
import { NESTING_MAX } from "../base/limits";
import { findByte } from "../base/word";
import { Block, BlockKind, Line } from "./block";
import { skipDefinition } from "./definition";
import { joinLines } from "./text";

/** The blocks read so far, and those among them that are still open: a path of containers, and perhaps a leaf. */
@unmanaged
export class Tree {
  /** How many containers are open inside the document. */
  depth: i32 = 0;
  leaf: Block | null = null;
  /** How many quotes and items there have been. */
  containerCount: i32 = 0;
  /** The fences and HTML blocks that lacked their closer. */
  unclosed: Block[] = [];
  private lastLine: Line | null = null;
  private containers: i32 = allocate((NESTING_MAX + 1) << 2);

  constructor(document: Block) {
    store<Block>(this.containers, document);
  }

  /** The open container at a depth; 0 is the document. */
  container(depth: i32): Block {
    return load<Block>(this.containers + (depth << 2));
  }

  /** Closes the leaf, and the containers that lie deeper than `depth`. */
  closeTo(depth: i32): void {
    const leaf = this.leaf;
    if (leaf) {
      if (leaf.isUnclosed) this.unclosed.push(leaf);
      else if (leaf.kind == BlockKind.Paragraph) this.splitDefinitions(leaf);
      this.leaf = null;
    }
    for (; this.depth > depth; this.depth--) {
      const container = this.container(this.depth);
      const last = container.last;
      if (last) container.end = max(container.end, last.end);
    }
  }

  /** Adds a block to the innermost container. */
  append(kind: BlockKind, start: i32, end: i32): Block {
    const block = new Block(kind, start, end);
    const parent = this.container(this.depth);
    block.mayHoldComments = parent.mayHoldComments;
    const previous = parent.last;
    if (previous) previous.next = block;
    else parent.first = block;
    parent.last = block;
    return block;
  }

  /** Makes the block that was just added the innermost container. */
  enter(container: Block): void {
    this.containerCount++;
    store<Block>(this.containers + (++this.depth << 2), container);
  }

  addLine(block: Block, start: i32, end: i32): Line {
    const line = new Line(start, end - start);
    if (block.lines) changetype<Line>(this.lastLine).next = line;
    else block.lines = line;
    this.lastLine = line;
    return line;
  }

  /** Makes blocks of the definitions that open the paragraph. `leaf` is then the rest of it, or null. */
  splitDefinitions(paragraph: Block): void {
    if (byteAt(paragraph.start) != Byte.LeftBracket) return;
    const text = joinLines(paragraph.lines!, Byte.LineFeed);
    const end = paragraph.end;
    let block = paragraph;
    let at = text.address;
    for (let after = skipDefinition(at, text.limit); after != 0; after = skipDefinition(at, text.limit)) {
      let line = block.lines;
      for (; at < after; at = findByte(at, after, Byte.LineFeed) + 1) {
        block.end = line!.limit;
        line = line!.next;
      }
      block.kind = BlockKind.Definition;
      block.lines = null;
      this.leaf = null;
      if (!line) return;
      block = this.append(BlockKind.Paragraph, line.address, end);
      block.lines = line;
      this.leaf = block;
    }
  }
}
