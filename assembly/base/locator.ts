import { Byte, byteAt } from "./byte";
import { Source } from "./source";
import { isContinuation } from "./utf8";

const STRIDE_BITS = 8;

/** Turns addresses into lines and columns. It notes its place every 256 bytes, so the source is scanned once. */
export class Locator {
  line: i32 = 1; // 1-based
  column: i32 = 1; // 1-based, in code points
  private offset: i32 = 0;
  private notes: i32[] = [1, 1];

  constructor(public source: Source) {}

  moveTo(address: i32): void {
    const source = this.source;
    const offset = min(address - source.address, source.length);
    const stride = min(offset >> STRIDE_BITS, (this.notes.length >> 1) - 1);
    // Most moves go a little forward, from a span's start to its end.
    const goesOn = this.offset <= offset && this.offset >> STRIDE_BITS == stride;
    let line = goesOn ? this.line : this.notes[2 * stride];
    let column = goesOn ? this.column : this.notes[2 * stride + 1];
    for (let i = goesOn ? this.offset : stride << STRIDE_BITS; i < offset; ) {
      const byte = byteAt(source.address + i++);
      if (byte == Byte.LineFeed) {
        line++;
        column = 1;
      } else if (!isContinuation(byte)) column++;
      if ((i & ((1 << STRIDE_BITS) - 1)) == 0) {
        this.notes.push(line);
        this.notes.push(column);
      }
    }
    this.offset = offset;
    this.line = line;
    this.column = column;
  }
}
