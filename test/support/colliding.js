// Keys to which TextMap first gives one hash. It mixes a key word by word, so a block of two words can be chosen to lead
// from one state to any other, and keys made of such blocks all end in the same state.
const MIXER = 0x9e3779b97f4a7c15n;
const BLOCKS = 5;
const BLOCK_BYTES = 16;
const MEETING_POINT = 0x4141414141414141n;

function mix(word) {
  const product = BigInt.asUintN(64, word * MIXER);
  return product ^ (product >> 32n);
}

const isPlain = (byte) => byte > 0x20 && byte < 0x7f && byte !== 0x22 && byte !== 0x5c;

function blocksFrom(state, count) {
  const blocks = [];
  const block = Buffer.alloc(BLOCK_BYTES);
  for (let n = 0; blocks.length < count; n++) {
    block.write(n.toString(36).padEnd(8, "_"));
    block.writeBigUInt64LE(mix(state ^ block.readBigUInt64LE(0)) ^ MEETING_POINT, 8);
    if (block.every(isPlain)) blocks.push(block.toString("latin1"));
  }
  return blocks;
}

/** Printable ASCII that needs no escape in JSON. */
export function collidingKeys(count) {
  const choices = Math.ceil(count ** (1 / BLOCKS));
  const first = blocksFrom(BigInt(BLOCKS * BLOCK_BYTES), choices);
  const later = blocksFrom(mix(MEETING_POINT), choices);
  const blockOf = (n, place) => (place === 0 ? first : later)[Math.floor(n / choices ** place) % choices];
  return Array.from({ length: count }, (_, n) =>
    Array.from({ length: BLOCKS }, (_, place) => blockOf(n, place)).join(""),
  );
}
