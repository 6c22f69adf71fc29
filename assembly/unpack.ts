// The first code that an optimized build runs: it restores the static data, which scripts/optimize/segments.js has packed. It
// is a second entry, which the build calls from the start function and does not export. It may use no string.

const STRING_ID = 2;
const HEADER_BYTES = 20;
const BLOCK_MASK = 15;
const STRING_END = 0x80; // Any higher byte stands for a run.
const LENGTH_BYTES = 4;
const NEAR_BYTES = 1024;

function isNear(distance: i32): bool {
  return distance < 0 && distance >= -NEAR_BYTES;
}

/** Undoes the packer's swap of addresses and distances. */
function swapNearAddresses(run: i32, length: i32): void {
  for (let at = run; at + 4 <= run + length; at += 4) {
    const word = load<i32>(at);
    if (isNear(word)) store<i32>(at, word + run);
    else if (isNear(word - run)) store<i32>(at, word - run);
  }
}

/** Writes from `start` on. `text` holds the strings and the marks, and `runs` each run's length and bytes. */
export function unpack(start: i32, runs: i32, text: i32, end: i32): void {
  let block = start;
  let to = block + HEADER_BYTES;
  for (; text < end; text++) {
    const byte = i32(load<u8>(text));
    if (byte < STRING_END) {
      store<u16>(to, byte);
      to += 2;
      continue;
    }
    if (byte == STRING_END) {
      const size = (to - block + BLOCK_MASK) & ~BLOCK_MASK;
      store<i32>(block, size - LENGTH_BYTES);
      store<i32>(block, STRING_ID, 12);
      store<i32>(block, to - block - HEADER_BYTES, 16);
      block += size;
    } else {
      const length = load<i32>(runs);
      memory.copy(block, runs + LENGTH_BYTES, length);
      swapNearAddresses(block, length);
      runs += LENGTH_BYTES + length;
      block += length;
    }
    to = block + HEADER_BYTES;
  }
}
