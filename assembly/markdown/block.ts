import { Text } from "../base/text";

export enum BlockKind {
  Document,
  Quote,
  /** A list is a run of items with one marker; it has no block of its own. */
  Item,
  Paragraph,
  Heading,
  Rule,
  IndentedCode,
  FencedCode,
  Html,
  Definition,
}

/** One line of a block's text, without the marks of its containers and the spaces around it. */
@unmanaged
export class Line extends Text {
  next: Line | null = null;
}

@unmanaged
export class Block {
  /** The first and the last child of a document, a quote or an item. */
  first: Block | null = null;
  last: Block | null = null;
  next: Block | null = null;
  /** The text of a paragraph, a heading or HTML. */
  lines: Line | null = null;
  /** A heading's level, an item's indent in columns, a fence's length, or the `HtmlKind`. */
  size: i32 = 0;
  /** The byte that makes the block: `#`, `=` or `-` for a heading, the bullet or what follows the number of an item. */
  marker: u8 = 0;
  /** An item that does not continue a list. */
  opensList: bool = false;
  /** A fence, or HTML that needs a closer, which ran to the end of its container without one. */
  isUnclosed: bool = false;
  /** False if the whole document has no `<`, which spares each block the search for comments. */
  mayHoldComments: bool = true;

  constructor(
    public kind: BlockKind,
    public start: i32, // The address of the first byte that is no indent.
    public end: i32, // The address after the last byte that is no white space.
  ) {}
}
