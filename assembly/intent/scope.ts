// Which of the two lists of a Scope section an item belongs to.
import { Byte, isLetter, toLower } from "../base/byte";
import { Text } from "../base/text";
import { isOneOf } from "../yaml/characters";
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

export function sideNamed(label: Text): Side {
  // A side's name, or its Roman number, starts with one of these, which spares most items the making of a plain name.
  const first = label.length > 0 ? toLower(label.byte(0)) : Byte.Nul;
  if (label.length > LABEL_BYTES_MAX || (isLetter(first) && !isOneOf(first, "ionevx"))) return Side.Unknown;
  return sideOfName(plainName(label));
}

/** A remark in parentheses may follow the name: `out of scope (for now)`. */
export function sideOfName(plain: Text): Side {
  const remark = plain.endsWith(")") ? plain.indexOf(Byte.LeftParenthesis) : -1;
  const name = remark >= 0 ? plain.slice(0, remark).trim() : plain;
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
