// "Did you mean": the nearest known word, by edits and swaps of bytes, whatever the case.
import { Byte, toLower } from "./byte";
import { Text } from "./text";
import { Value } from "./value";

const WORD_BYTES_MAX = 120;
const DISTANCE_MAX = 3;
const BYTES_PER_EDIT = 4;
const ROW_BYTES = WORD_BYTES_MAX + 2;
const ROWS = i32(memory.data(3 * ROW_BYTES));

// Many wrong names beside many right ones would be quadratic, so a call's suggestions stop after this much work.
const EFFORT_MAX = 4_000_000;
const MENDING_EFFORT_MAX = 200_000_000; // Each guess that is put off costs `core.fix` a whole further round.
let effortLeft = EFFORT_MAX;

export function renewSuggestionEffort(isMending: bool): void {
  effortLeft = isMending ? max(effortLeft, EFFORT_MAX) : EFFORT_MAX;
}

/** For all rounds together. */
export function grantMendingEffort(): void {
  effortLeft = MENDING_EFFORT_MAX;
}

function hasSuggestionEffort(): bool {
  return effortLeft > 0;
}

/** Finds the best of the candidates offered; the first wins a tie. */
export class Suggester {
  best: Text | null = null;
  private allowed: i32;

  constructor(private word: Text) {
    this.allowed = word.length < 3 ? 0 : max(1, min(word.length / BYTES_PER_EDIT, DISTANCE_MAX));
  }

  /** False when further offers would be in vain. */
  get isOpen(): bool {
    return hasSuggestionEffort() && this.allowed >= 0 && this.word.length <= WORD_BYTES_MAX;
  }

  /** Offers `candidate`, judged by its `spelling`. */
  offer(candidate: Text, spelling: Text = candidate): void {
    effortLeft--;
    if (!this.isOpen || spelling.length > WORD_BYTES_MAX) return;
    if (abs(spelling.length - this.word.length) > this.allowed) return;
    const edits = distance(this.word, spelling, this.allowed);
    if (edits > this.allowed) return;
    this.best = candidate;
    this.allowed = edits - 1;
  }
}

export function closest(word: Text, candidates: Text[]): Text | null {
  const suggester = new Suggester(word);
  for (let i = 0; i < candidates.length && suggester.isOpen; i++) suggester.offer(candidates[i]);
  return suggester.best;
}

export function closestKey(word: Text, object: Value): Text | null {
  const suggester = new Suggester(word);
  for (let i = 0; i < object.count && suggester.isOpen; i++) suggester.offer(object.at(i).key!);
  return suggester.best;
}

/** Whether two names differ only in case, and in the hyphens, underscores and spaces between their words. */
export function isRespelling(left: Text, right: Text): bool {
  let i = skipSeparators(left, 0);
  let j = skipSeparators(right, 0);
  while (i < left.length && j < right.length && toLower(left.byte(i)) == toLower(right.byte(j))) {
    i = skipSeparators(left, i + 1);
    j = skipSeparators(right, j + 1);
  }
  return i == left.length && j == right.length;
}

function skipSeparators(name: Text, from: i32): i32 {
  let i = from;
  while (i < name.length && isSeparator(name.byte(i))) i++;
  return i;
}

function isSeparator(byte: i32): bool {
  return byte == Byte.Hyphen || byte == Byte.Underscore || byte == Byte.Space;
}

/** The optimal string alignment distance; anything above `allowed` may be given as a larger number. */
function distance(left: Text, right: Text, allowed: i32): i32 {
  let older = ROWS;
  let old = ROWS + ROW_BYTES;
  let row = ROWS + 2 * ROW_BYTES;
  for (let j = 0; j <= right.length; j++) store<u8>(old + j, j);
  for (let i = 1; i <= left.length; i++) {
    const byte = toLower(left.byte(i - 1));
    let least = i;
    store<u8>(row, i);
    for (let j = 1; j <= right.length; j++) {
      const other = toLower(right.byte(j - 1));
      let edits = min(min(cell(old, j), cell(row, j - 1)) + 1, cell(old, j - 1) + i32(byte != other));
      if (i > 1 && j > 1 && byte == toLower(right.byte(j - 2)) && other == toLower(left.byte(i - 2))) {
        edits = min(edits, cell(older, j - 2) + 1);
      }
      store<u8>(row + j, edits);
      least = min(least, edits);
    }
    effortLeft -= right.length;
    if (least > allowed) return least;
    const spare = older;
    older = old;
    old = row;
    row = spare;
  }
  return cell(old, right.length);
}

function cell(row: i32, column: i32): i32 {
  return load<u8>(row + column);
}
