// The compiler gives each string a data segment of its own. Thousands of them slow a host's start, so they are joined.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
const DATA_COUNT_SECTION = 12;
const ACTIVE_AT_CONSTANT = [0x00, 0x41];
const END = 0x0b;

/**
 * LEB128 that reads the same whether it is taken as signed or not.
 * @param {number} number
 * @returns {number[]}
 */
const encode = (number) => (number < 0x40 ? [number] : [(number & 0x7f) | 0x80, ...encode(number >> 7)]);

class Cursor {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} count */
  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  /** @returns {number} */
  number() {
    const [byte = 0] = this.take(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + (this.number() << 7);
  }
}

/** @param {Uint8Array} section */
function joinData(section) {
  const cursor = new Cursor(section);
  const segments = Array.from({ length: cursor.number() }, () => {
    if (Buffer.compare(cursor.take(2), Buffer.from(ACTIVE_AT_CONSTANT)) !== 0)
      throw new Error("A data segment is passive");
    const address = cursor.number();
    cursor.take(1);
    return { address, bytes: cursor.take(cursor.number()) };
  });
  const start = Math.min(...segments.map(({ address }) => address));
  const image = Buffer.alloc(Math.max(...segments.map(({ address, bytes }) => address + bytes.length)) - start);
  for (const { address, bytes } of segments) image.set(bytes, address - start);
  return Buffer.concat([
    Buffer.from([1, ...ACTIVE_AT_CONSTANT, ...encode(start), END, ...encode(image.length)]),
    image,
  ]);
}

/**
 * @param {Uint8Array} binary
 * @returns {Uint8Array}
 */
export function joinSegments(binary) {
  const cursor = new Cursor(binary);
  const parts = [cursor.take(HEADER_BYTES)];
  while (cursor.at < binary.length) {
    const id = cursor.number();
    const section = cursor.take(cursor.number());
    const content = id === DATA_SECTION ? joinData(section) : id === DATA_COUNT_SECTION ? Buffer.of(1) : section;
    parts.push(Buffer.from([id, ...encode(content.length)]), content);
  }
  return Buffer.concat(parts);
}
