// Eight bytes at a time, without SIMD. A "match" has the top bit set in the lowest matching byte; above that byte it
// may also have false hits, so only `firstMatch` and a comparison with zero are meaningful.

export const WORD_BYTES = 8;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

export function wordAt(address: i32): u64 {
  return load<u64>(address);
}

export function matchBelow(word: u64, limit: i32): u64 {
  return (word - LOW_BITS * u64(limit)) & ~word & HIGH_BITS;
}

export function matchByte(word: u64, byte: i32): u64 {
  return matchBelow(word ^ (LOW_BITS * u64(byte)), 1);
}

export function matchNonAscii(word: u64): u64 {
  return word & HIGH_BITS;
}

/** The offset of the first matching byte. */
export function firstMatch(match: u64): i32 {
  return i32(ctz(match)) >> 3;
}

/** The address of the first `byte` from `start` on, or `end`. */
export function findByte(start: i32, end: i32, byte: i32): i32 {
  for (let at = start; at < end; at += WORD_BYTES) {
    const match = matchByte(wordAt(at), byte);
    if (match != 0) return min(at + firstMatch(match), end);
  }
  return end;
}

/** The first `count` bytes at `address`, where count is 0 to 7. */
export function partialWordAt(address: i32, count: i32): u64 {
  return wordAt(address) & ((u64(1) << u64(count << 3)) - 1);
}

/** Copies bytes to a place with room for seven more. Short runs avoid `memory.copy`, a call on most runtimes. */
export function copyLoosely(to: i32, from: i32, length: i32): void {
  if (length > 128) memory.copy(to, from, length);
  else for (let i = 0; i < length; i += WORD_BYTES) store<u64>(to + i, wordAt(from + i));
}
