// Whether a name was meant to be another. Names are compared word by word, since a few letters can turn one into its
// opposite: `lock-pdf-forms` is two edits from `unlock-pdf-forms`.
import { isAscii, isDigit, isLetter, isLower, isUpper } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { spend } from "../base/effort";
import { closest, isRespelling } from "../base/suggestion";
import { Text } from "../base/text";
import { includes } from "./model";

const SLIP_BYTES_MIN = 3;
const SUBSTITUTION_BYTES_MIN = 4; // Among shorter words, such as cbr and cbz, another letter is another word.

export function isWordByte(byte: i32): bool {
  return isLetter(byte) || isDigit(byte) || !isAscii(byte);
}

/** In lower case. `unlockPDFForms` has three. */
export function wordsOf(name: Text): Text[] {
  const words: Text[] = [];
  let start = 0;
  for (let i = 0; i <= name.length; i++) {
    const isSeparator = i == name.length || !isWordByte(name.byte(i));
    if (!isSeparator && !(i > start && startsWord(name, i))) continue;
    if (i > start) words.push(name.slice(start, i).toLowerCase());
    start = i + i32(isSeparator);
  }
  return words;
}

function startsWord(name: Text, at: i32): bool {
  return (
    isUpper(name.byte(at)) && (!isUpper(name.byte(at - 1)) || (at + 1 < name.length && isLower(name.byte(at + 1))))
  );
}

/** One letter more, less or other, or two swapped. The first must be right, unless it is swapped. */
export function isSlip(written: Text, known: Text): bool {
  const shorter = min(written.length, known.length);
  if (shorter < SLIP_BYTES_MIN || abs(written.length - known.length) > 1) return false;
  const head = written.sharedLength(known);
  if (written.length != known.length) {
    const isLonger = written.length > known.length;
    return head > 0 && written.slice(head + i32(isLonger)).equals(known.slice(head + i32(!isLonger)));
  }
  if (head == shorter || isDigit(known.byte(head))) return false;
  if (written.slice(head + 1).equals(known.slice(head + 1))) return head > 0 && shorter >= SUBSTITUTION_BYTES_MIN;
  const isSwap = written.byte(head) == known.byte(head + 1) && written.byte(head + 1) == known.byte(head);
  return isSwap && written.slice(head + 2).equals(known.slice(head + 2));
}

/** How many of the words have a slip; -1 if they are not the same words. */
export function countSlips(written: Text[], known: Text[]): i32 {
  if (written.length != known.length) {
    const left = concatenated(written);
    const right = concatenated(known);
    return left.equals(right) ? 0 : isSlip(left, right) ? 1 : -1;
  }
  let count = 0;
  for (let i = 0; i < written.length; i++) {
    if (written[i].equals(known[i])) continue;
    // `pdfa/pdf` is no misspelling of `pdf/pdfa`.
    if (!isSlip(written[i], known[i]) || includes(known, written[i])) return -1;
    count++;
  }
  return count;
}

function concatenated(words: Text[]): Text {
  const all = new ByteBuilder();
  for (let i = 0; i < words.length; i++) all.text(words[i]);
  return all.toText();
}

/** The candidate that was probably meant; null if a slip could have made it of two. */
export function meantName(written: Text, candidates: Text[]): Text | null {
  const near = closest(written, candidates);
  if (!near || isRespelling(written, near)) return near;
  const words = wordsOf(written);
  const slips = countSlips(words, wordsOf(near));
  for (let i = 0; slips >= 0 && i < candidates.length; i++) {
    const other = candidates[i];
    if (other.length != near.length || other.equals(near)) continue;
    spend(other.length);
    if (countSlips(words, wordsOf(other)) == slips) return null;
  }
  return slips >= 0 ? near : null;
}
