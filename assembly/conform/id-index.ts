// Finds the few ids that a pattern might match, since trying every pattern on every id would be too much work.
import { allocate } from "../base/arena";
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { WORD_BYTES } from "../base/word";

const ROW_BITS = 10;
const RUN_LENGTH_MAX = 3;
const IDS_PER_WORD = 64;

/** Each run of up to three bytes hashes to a row, which has a bit for each id that holds such a run. */
export class IdIndex {
  private rowBytes: i32;
  private rows: i32;
  private candidates: i32[] = [];

  constructor(private ids: Text[]) {
    const rowBytes = (ids.length / IDS_PER_WORD + 1) * WORD_BYTES;
    const rows = allocate(rowBytes << ROW_BITS);
    this.rowBytes = rowBytes;
    this.rows = rows;
    memory.fill(rows, 0, rowBytes << ROW_BITS);
    for (let i = 0; i < ids.length; i++) {
      for (let start = 0; start < ids[i].length; start++) {
        for (let end = start + 1; end <= min(start + RUN_LENGTH_MAX, ids[i].length); end++) {
          const at = rows + rowOf(ids[i], start, end) * rowBytes + (i >> 3);
          store<u8>(at, i32(load<u8>(at)) | (1 << (i & 7)));
        }
      }
    }
  }

  /** The positions of the ids that may hold every run of the pattern's that has no wildcard, until the next call. */
  candidatesFor(glob: Text): i32[] {
    const rows: i32[] = [];
    for (let start = 0; start < glob.length; start++) {
      for (
        let end = start + 1;
        end <= min(start + RUN_LENGTH_MAX, glob.length) && !isWildcard(glob.byte(end - 1));
        end++
      ) {
        rows.push(this.rows + rowOf(glob, start, end) * this.rowBytes);
      }
    }
    const candidates = this.candidates;
    candidates.length = 0;
    for (let offset = 0; offset < this.rowBytes; offset += WORD_BYTES) {
      let bits = u64.MAX_VALUE;
      spend(1 + (rows.length >> 2));
      for (let i = 0; i < rows.length && bits != 0; i++) bits &= load<u64>(rows[i] + offset);
      for (; bits != 0; bits &= bits - 1) {
        const position = offset * 8 + i32(ctz(bits));
        if (position < this.ids.length) candidates.push(position);
      }
    }
    return candidates;
  }
}

function isWildcard(byte: i32): bool {
  return byte == Byte.Asterisk || byte == Byte.Question;
}

function rowOf(text: Text, start: i32, end: i32): i32 {
  let run = 1;
  for (let i = start; i < end; i++) run = (run << 8) | text.byte(i);
  return (run * 0x61c8_8647) >>> (32 - ROW_BITS);
}
