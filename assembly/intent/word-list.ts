import { Byte, byteAt } from "../base/byte";
import { haveSameBytes, Text } from "../base/text";
import { findByte } from "../base/word";
import { lineStart } from "../markdown/scan";
import { Pause, Word } from "./wording";

/** A file of `words/`, as the build embeds it: sorted, an entry on each line. It is searched where it lies. */
export class WordList {
  constructor(
    private address: i32,
    private length: i32,
    /** Whether an entry also stands for its plural, its tenses and its adverb. */
    private inflects: bool = true,
  ) {}

  /** How many words the longest entry has that starts at `words[from]`; 0 if there is none. */
  match(words: Word[], from: i32): i32 {
    if (from < 0 || from >= words.length) return 0;
    const word = words[from];
    const count = this.matchAs(word, words, from);
    if (!this.inflects) return count;
    return max(count, max(this.matchAs(word.stem, words, from), this.matchAs(word.otherStem, words, from)));
  }

  has(words: Word[], from: i32): bool {
    return this.match(words, from) > 0;
  }

  isIn(words: Word[]): bool {
    for (let i = 0; i < words.length; i++) if (this.has(words, i)) return true;
    return false;
  }

  private matchAs(first: Text | null, words: Word[], from: i32): i32 {
    if (!first) return 0;
    const limit = this.address + this.length;
    let longest = 0;
    // The phrases that open with a word follow it, since a space sorts before any letter.
    for (let at = this.bisect(first); at < limit && isWordAt(at, first); at = findByte(at, limit, Byte.LineFeed) + 1) {
      longest = max(longest, matchPhrase(at + first.length, words, from));
    }
    return longest;
  }

  /** The address of the first entry that does not sort before `word`. */
  private bisect(word: Text): i32 {
    let low = this.address;
    let high = low + this.length;
    while (low < high) {
      const entry = lineStart(low, low + ((high - low) >> 1));
      let i = 0;
      while (i < word.length && byteAt(entry + i) == word.byte(i)) i++;
      if (i < word.length && byteAt(entry + i) < word.byte(i)) low = findByte(entry, high, Byte.LineFeed) + 1;
      else high = entry;
    }
    return low;
  }
}

function isWordAt(at: i32, word: Text): bool {
  return haveSameBytes(at, word.address, word.length) && byteAt(at + word.length) <= Byte.Space;
}

/** Matches the rest of an entry, from the end of its first word. */
function matchPhrase(start: i32, words: Word[], from: i32): i32 {
  let next = from + 1;
  for (let at = start; byteAt(at) == Byte.Space; at += 1 + words[next++].length) {
    if (next == words.length || words[next - 1].pause > Pause.Hyphen || !isWordAt(at + 1, words[next])) return 0;
  }
  return next - from;
}
