// The lines of a file of any length, in constant memory.
import { isUtf16 } from "../excerpt.js";
import { FILE_BYTES_MAX } from "../files.js";

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const BOM_BYTES = 2;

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

/** The core reads UTF-16 by its byte-order mark, which only the first line would have. */
function* asUtf8(chunks: Iterable<Buffer>): Generator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for (let chunk of chunks) {
    if (head) {
      chunk = Buffer.concat([head, chunk]);
      head = chunk.length < BOM_BYTES ? chunk : undefined;
      if (head) continue;
      if (isUtf16(chunk)) decoder = new TextDecoder(chunk[0] === 0xff ? "utf-16le" : "utf-16be");
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  yield head ?? Buffer.from(decoder?.decode() ?? "");
}
