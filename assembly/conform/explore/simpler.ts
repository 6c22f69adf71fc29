// The options that are one step simpler than those on which implementations part.
//
// Shrinking must not slip from one cause to another, or a common cause would hide all the rest. So a step that takes
// away what the variant added is a gamble, and one that changes what the variant left alone needs a control.
import { Byte, isAscii, isDigit, isLetter, isUpper } from "../../base/byte";
import { Decimal } from "../../base/decimal";
import { Text } from "../../base/text";
import { codePointAt, sequenceLength } from "../../base/utf8";
import { Kind, Value } from "../../base/value";
import { hasSubstring } from "../substring";
import { integerOf, parseQuietly } from "../ticket";
import { readEdges } from "./edges";
import { placeBelow, spliced, splicedText, startAlike, touchesFixed, valueAt, withItem, withValueAt } from "./place";
import { Variant } from "./variant";

// Simplest first. Each stands for its kind, so that a thousand hits of one cause end at the same input.
const PLAIN_TYPES = '[null,false,0,"",[],{}]';
const PLAIN_NUMBERS = "[0,1,2,-1,10,0.5,100,-0.5,1000,1000000,2147483648,9007199254740993]";
const PLAIN_ASCII = '["a","0","1","A"," ","-"]';
const PLAIN_UNICODE = '["a","0","aa","\\u00e9","\\u00c9","\\ud83d\\ude00"]';
const NOVELTY_BYTES_MAX = 4096; // In a longer text, no character is looked up to see whether it is new.

/** Finds one of the simpler options by counting through them, and builds only that one. */
export class Simpler {
  /** Whether the options that were found count only if no answer changes. */
  isGamble: bool = false;
  /** Whether they differ beside the varied place, and so count only if they are harmless without the varied value. */
  isBeside: bool = false;
  private left: i32 = 0;

  constructor(private variant: Variant) {}

  /** Null if there are no more than `passed` of them. */
  find(options: Value, passed: i32): Value | null {
    const variant = this.variant;
    const value = valueAt(options, variant.place);
    this.left = passed;
    if (variant.isOriginal) return this.ofMembers(options, variant.place, false);
    if (this.isDue(false)) return variant.originalOptions;
    if (value && variant.isRetypedIn(options)) {
      const retyped = this.ofType(options, value);
      if (retyped) return retyped;
    } else if (value) {
      const simpler = this.of(value, variant.place, variant.originalValue);
      if (simpler) return withValueAt(options, variant.place, simpler);
    }
    const rest = this.ofMembers(options, Value.create(Kind.List), true);
    this.isBeside = rest != null;
    return rest;
  }

  private isDue(isGamble: bool): bool {
    this.isGamble = isGamble;
    return this.left-- == 0;
  }

  /** For a value of the wrong type: none, or the plainest of any wrong type. */
  private ofType(options: Value, value: Value): Value | null {
    const place = this.variant.place;
    const original = this.variant.originalValue;
    if (place.at(place.count - 1).kind == Kind.String && this.isDue(false)) return withValueAt(options, place, null);
    const plain = readEdges(PLAIN_TYPES);
    for (let i = 0; i < plain.count; i++) {
      const other = plain.at(i);
      if (other.kind == value.kind && other.equals(value) && value.count == 0) break;
      if (!(original != null && original.kind == other.kind) && this.isDue(false))
        return withValueAt(options, place, other);
    }
    return null;
  }

  private of(value: Value, place: Value, original: Value | null): Value | null {
    if (value.kind == Kind.String) return this.ofText(value, original);
    if (value.kind == Kind.Number) return this.ofNumber(value);
    if (value.isTrue && this.isDue(true)) return Value.ofBoolean(false);
    if (value.kind == Kind.List && !touchesFixed(place, this.variant.ticket.field("fixed"))) {
      for (let size = value.count >> 1; size > 1; size >>= 1) {
        for (let from = 0; from + size <= value.count; from += size) {
          if (this.isDue(false)) return spliced(value, from, from + size, null);
        }
      }
    }
    return this.ofMembers(value, place, false);
  }

  /** With `sparesVaried`, only what lies beside the varied place. */
  private ofMembers(collection: Value, above: Value, sparesVaried: bool): Value | null {
    const fixed = this.variant.ticket.field("fixed");
    const varied = this.variant.place;
    const isList = collection.kind == Kind.List;
    for (let i = 0; i < collection.count; i++) {
      const item = collection.at(i);
      const place = placeBelow(above, collection, i);
      const leadsToVaried = sparesVaried && startAlike(place, varied);
      const isHeld = touchesFixed(place, fixed);
      // Removing an item would move those after it, and with them the places that must stay.
      const shiftsOthers = isList && (touchesFixed(above, fixed) || (sparesVaried && precedes(place, varied)));
      if (!leadsToVaried && !isHeld && !shiftsOthers && this.isDue(!isList || collection.count == 1)) {
        return withItem(collection, i, null);
      }
      if ((leadsToVaried && place.count >= varied.count) || (isHeld && !item.isCollection)) continue;
      const simpler = leadsToVaried ? this.ofMembers(item, place, true) : this.of(item, place, null);
      if (simpler) return withItem(collection, i, simpler);
    }
    return null;
  }

  private ofText(text: Value, original: Value | null): Value | null {
    // Where each character starts, and how many of those before it the original does not have.
    const starts: i32[] = [0];
    const novelCounts: i32[] = [0];
    for (let at = 0, novelCount = 0; at < text.length; ) {
      const end = at + sequenceLength(text.byte(at));
      const isNovel =
        original != null && original.length <= NOVELTY_BYTES_MAX && !hasSubstring(original, text.slice(at, end));
      novelCount += i32(isNovel);
      novelCounts.push(novelCount);
      starts.push(end);
      at = end;
    }
    const count = starts.length - 1;
    const novelCount = novelCounts[count];
    for (let size = count; size > 0; size = size == 1 ? 0 : (size + 1) >> 1) {
      for (let from = 0; from < count; from += size) {
        const to = min(from + size, count);
        const takesAll = to - from == count || (novelCount > 0 && novelCounts[to] - novelCounts[from] == novelCount);
        if (this.isDue(takesAll)) return splicedText(text, starts[from], starts[to], null);
      }
    }
    const plainest = Text.of("a".repeat(count));
    if (count > 1 && !plainest.equals(text) && this.isDue(false)) return Value.ofText(plainest);
    return this.ofCharacters(text, starts);
  }

  private ofCharacters(text: Value, starts: i32[]): Value | null {
    const ascii = readEdges(PLAIN_ASCII);
    const unicode = readEdges(PLAIN_UNICODE);
    for (let i = 0; i + 1 < starts.length; i++) {
      const character = text.slice(starts[i], starts[i + 1]);
      const code = codePointAt(character.address);
      const plain = isAscii(character.byte(0)) ? ascii : unicode;
      for (let j = 0; j < plain.count && !plain.at(j).equals(character); j++) {
        const other = plain.at(j);
        // A letter or a digit is already plainer than a space or a sign.
        const isAlphanumeric = code <= Byte.Tilde && (isLetter(code) || isDigit(code));
        if (other.length > character.length || (isAlphanumeric && other.byte(0) < Byte.Zero)) break;
        if (this.isDue(false)) return splicedText(text, starts[i], starts[i + 1], other);
      }
      if (isUpper(code) && this.isDue(false))
        return splicedText(text, starts[i], starts[i + 1], character.toLowerCase());
    }
    return null;
  }

  private ofNumber(number: Value): Value | null {
    const plain = readEdges(PLAIN_NUMBERS);
    plain.push(Value.create(Kind.Number).withText(Text.of(Decimal.of(number).toString())));
    for (let i = 0; i < plain.count; i++) if (isPlainer(plain.at(i), number) && this.isDue(false)) return plain.at(i);
    for (let i = number.length - 1; i >= 0; i--) {
      if (!this.isDue(false)) continue;
      const shorter = splicedText(number, i, i + 1, null);
      if (parseQuietly(shorter)) return shorter;
      this.left = 0;
    }
    return null;
  }
}

/** Whether the item at `place` comes before the one of its list in which `other` lies. */
function precedes(place: Value, other: Value): bool {
  const last = place.count - 1;
  if (other.count <= last || other.at(last).kind != Kind.Number) return false;
  return (
    startAlike(spliced(place, last, place.count, null), other) && integerOf(place.at(last)) < integerOf(other.at(last))
  );
}

/** By an order without cycles: no exponent, then fewer characters, then smaller ones. */
function isPlainer(number: Text, other: Text): bool {
  if (hasExponent(number) != hasExponent(other)) return hasExponent(other);
  return number.length != other.length ? number.length < other.length : number.compare(other) < 0;
}

function hasExponent(number: Text): bool {
  return number.toLowerCase().indexOf(Byte.LowerE) >= 0;
}
