// The lines of a file of any length, in constant memory.
import { core } from "../binding.js";
import { FILE_BYTES_MAX } from "../files.js";

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const BOM_BYTES = 2;
const NON_ASCII_BITS = 0x8080; // In either byte order.

/** Each line as UTF-8, without its LF, CRLF or CR. One that is too long to send is null. */
export function* linesOf(chunks: Iterable<Buffer>): Generator<Buffer | null> {
  let pieces: Buffer[] = [];
  let length = 0;
  let afterReturn = false;
  const add = (piece: Buffer): void => {
    length += piece.length;
    if (length <= FILE_BYTES_MAX) pieces.push(Buffer.from(piece));
  };
  const take = (): Buffer | null => {
    const line = length > FILE_BYTES_MAX ? null : Buffer.concat(pieces);
    [pieces, length] = [[], 0];
    return line;
  };
  for (const chunk of asUtf8(chunks)) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === RETURN || byte === LINE_FEED) {
        if (byte === RETURN || !afterReturn) {
          add(chunk.subarray(start, at));
          yield take();
        }
        start = at + 1;
      }
      afterReturn = byte === RETURN;
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield take();
}

/**
 * The core reads UTF-16 by its byte-order mark, which only the first line would have. So it gets a chunk at a time, each
 * behind that mark.
 */
function* asUtf8(chunks: Iterable<Buffer>): Generator<Buffer> {
  const decode = (bytes: Buffer): Buffer => Buffer.from(core().data.decode(bytes).text);
  let held = Buffer.alloc(0);
  let isMarked: boolean | undefined;
  for (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (held.length < BOM_BYTES) continue;
    isMarked ??= decode(held.subarray(0, BOM_BYTES)).length === 0;
    const end = isMarked ? safeEnd(held) : held.length;
    yield isMarked ? decode(held.subarray(0, end)) : held;
    held = Buffer.concat([held.subarray(0, isMarked ? BOM_BYTES : 0), held.subarray(end)]);
  }
  yield isMarked ? decode(held) : held;
}

/** After the last unit that is ASCII, so that no pair of surrogates is cut. */
function safeEnd(bytes: Buffer): number {
  let end = bytes.length - (bytes.length % BOM_BYTES);
  while (end > BOM_BYTES && (bytes.readUInt16LE(end - BOM_BYTES) & NON_ASCII_BITS) !== 0) end -= BOM_BYTES;
  return end;
}
