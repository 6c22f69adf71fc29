// Which of the two lists of a Scope section an item belongs to.
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { Pair, splitLabel } from "./label";
import { indexOfName, plainName } from "./name";

export enum Side {
  In,
  Out,
  Unknown,
}

export const LABEL_BYTES_MAX = 64; // Room for the longest name, with emphasis, an emoji and a remark.
const IN_LABELS = ["in scope", "in-scope", "in", "included"];
const OUT_LABELS = ["out of scope", "out-of-scope", "not in scope", "out", "excluded", "non-goals", "non goals"];

/** A remark in parentheses may follow the name: `Out of scope (for now)`. */
export function sideNamed(label: Text): Side {
  if (label.length > LABEL_BYTES_MAX) return Side.Unknown;
  let name = plainName(label);
  const remark = name.indexOf(Byte.LeftParenthesis);
  if (remark >= 0 && name.endsWith(")")) name = name.slice(0, remark).trim();
  if (indexOfName(IN_LABELS, name) >= 0) return Side.In;
  return indexOfName(OUT_LABELS, name) >= 0 ? Side.Out : Side.Unknown;
}

/** Splits an item that may open with a side's name: `**In scope:** web`, `Out of scope: mobile`, `**In scope**`. */
export function splitSide(item: Text): Pair {
  const label = splitLabel(item);
  if (label) return label;
  const colon = item.indexOf(Byte.Colon);
  if (colon >= 0) return new Pair(item.slice(0, colon), item.slice(colon + 1).trim());
  return new Pair(item, item.slice(item.length));
}

/** Follows the labels and sub-headings of a section. It never guesses: after an unknown label there is no side. */
export class Sides {
  current: Side = Side.Unknown;
  hasItems: bool = false;
  /** The side that the enclosing sub-heading names, and that heading's level. */
  private enclosing: Side = Side.Unknown;
  private level: i32 = 0;

  /** `heading` is the side that the section's own heading names. */
  constructor(public heading: Side) {
    this.current = heading;
    this.enclosing = heading;
  }

  passHeading(text: Text, level: i32): void {
    const side = sideNamed(text);
    if (side != Side.Unknown || level <= this.level) {
      this.enclosing = side != Side.Unknown ? side : this.heading;
      this.level = level;
    }
    this.current = this.enclosing;
    this.hasItems = false;
  }

  /** An unknown label straight after a known one only leads in to its list. */
  passLabel(text: Text): void {
    const side = sideNamed(text);
    if (side != Side.Unknown) this.current = side;
    else if (this.hasItems) this.current = this.enclosing;
    this.hasItems = false;
  }
}
