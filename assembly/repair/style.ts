// The habits of a file, read from the values around a place.
import { Byte, byteAt } from "../base/byte";
import { Source } from "../base/source";
import { Kind, Value } from "../base/value";
import { indentOf, isBracketed, isSpread } from "./layout";

export class Style {
  /** Also for YAML whose keys near the place are in double quotes. */
  quotesKeys: bool = false;
  /** One level of indentation. */
  unit: string = "  ";
  /** What follows a colon or a comma: nothing in minified JSON. */
  gap: string = " ";
  /** What stands inside the braces of an object on one line. */
  padding: string = " ";
  /** Whether a block list stands in the column of its key. */
  hasFlushLists: bool = false;

  /** The nearest example of each habit wins, so the walk ends at `near`. */
  constructor(
    public source: Source,
    near: Value,
  ) {
    this.learnFromAround(near);
    this.quotesKeys = this.quotesKeys || source.isJson;
  }

  private learnFromAround(value: Value): void {
    if (value.parent) this.learnFromAround(value.parent!);
    if (value.source != this.source || value.count == 0) return;
    this.learn(value.at(value.count - 1));
    this.learn(value);
  }

  private learn(collection: Value): void {
    if (collection.source != this.source || collection.count == 0 || byteAt(collection.start) == Byte.Asterisk) return;
    const key = collection.at(0).key;
    if (key && key.source != this.source) return;
    if (key) this.quotesKeys = byteAt(key.start) == Byte.Quote;
    if (key && this.source.isJson)
      this.gap = byteAt(key.end) == Byte.Colon && byteAt(key.end + 1) > Byte.Space ? "" : " ";
    if (key && this.gap.length == 0) this.padding = "";
    if (isSpread(collection)) this.learnIndentation(collection);
    else if (key) this.padding = byteAt(collection.start + 1) == Byte.Space ? " " : "";
  }

  private learnIndentation(collection: Value): void {
    const parent = collection.parent;
    const inner = indentOf(collection);
    const outer = parent && parent.source == this.source ? indentOf(parent) : "";
    if (inner == null || outer == null) return;
    const isBlock = !isBracketed(collection);
    if (isBlock && !collection.key) return; // A dash, and no habit, sets the distance.
    if (isBlock && collection.kind == Kind.List) this.hasFlushLists = inner.length == outer.length;
    if (inner.length > outer.length) this.unit = inner.substring(outer.length);
  }
}
