// The compiler gives each string a data segment of its own, in UTF-16 and behind a header. Thousands of segments slow a
// host's start, and the strings compress a third worse than plain text. So they are packed into one segment, from which
// assembly/unpack.ts restores the same bytes.

const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const DATA_SECTION = 11;
const DATA_COUNT_SECTION = 12;
const ACTIVE_AT_CONSTANT = [0x00, 0x41];
const END = 0x0b;

const STRING_ID = 2;
const STRING_HEADER_BYTES = 20;
const BLOCK_BYTES = 16;
const NEAR_BYTES = 1024;
const STRING_END = Buffer.of(0x80);
const RUN = Buffer.of(0x81);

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

/** @param {Uint8Array} binary */
function sectionsOf(binary) {
  const cursor = new Cursor(binary.subarray(HEADER_BYTES));
  const sections = [];
  while (cursor.at < cursor.bytes.length) sections.push({ id: cursor.number(), content: cursor.take(cursor.number()) });
  return sections;
}

/**
 * The memory that the data segments make, from address 0.
 * @param {Uint8Array} binary
 */
function imageOf(binary) {
  const cursor = new Cursor(sectionsOf(binary).find(({ id }) => id === DATA_SECTION)?.content ?? Buffer.of(0));
  const segments = Array.from({ length: cursor.number() }, () => {
    if (Buffer.compare(cursor.take(2), Buffer.from(ACTIVE_AT_CONSTANT)) !== 0)
      throw new Error("A data segment is passive");
    const address = cursor.number();
    cursor.take(1);
    return { address, bytes: cursor.take(cursor.number()) };
  });
  const image = Buffer.alloc(Math.max(...segments.map(({ address, bytes }) => address + bytes.length)));
  for (const { address, bytes } of segments) image.set(bytes, address);
  return image;
}

/**
 * The ASCII string whose block starts at `at`, if unpacking would give exactly the bytes that are there.
 * @param {Buffer} image
 * @param {number} at
 */
function stringAt(image, at) {
  const content = at + STRING_HEADER_BYTES;
  if (content > image.length || image.readUInt32LE(content - 8) !== STRING_ID) return undefined;
  const text = image.toString("utf16le", content, content + image.readUInt32LE(content - 4));
  const block = Buffer.alloc(Math.ceil((STRING_HEADER_BYTES + 2 * text.length) / BLOCK_BYTES) * BLOCK_BYTES);
  for (const [i, word] of [block.length - 4, 0, 0, STRING_ID, 2 * text.length].entries())
    block.writeUInt32LE(word, 4 * i);
  block.write(text, STRING_HEADER_BYTES, "utf16le");
  const isExact = Buffer.byteLength(text) === text.length && block.equals(image.subarray(at, at + block.length));
  return isExact ? { text, size: block.length } : undefined;
}

/**
 * Most addresses in a run are those of the strings just before it, and compress far better as distances. A word that
 * looks like such a distance already becomes the address, so that a second swap restores every word.
 * @param {Buffer} run
 * @param {number} address of the run
 */
function withNearAddressesSwapped(run, address) {
  const swapped = Buffer.from(run);
  const isNear = (/** @type {number} */ distance) => distance < 0 && distance >= -NEAR_BYTES;
  for (let at = 0; at + 4 <= run.length; at += 4) {
    const word = run.readInt32LE(at);
    if (isNear(word)) swapped.writeInt32LE(word + address, at);
    else if (isNear(word - address)) swapped.writeInt32LE(word - address, at);
  }
  return swapped;
}

/**
 * The static data from the address `start` on, as `text` and as the `runs` of other bytes between the strings.
 * @param {Uint8Array} binary
 */
export function packData(binary) {
  const image = imageOf(binary);
  const start = image.findIndex((byte) => byte !== 0);
  /** @type {{ runs: Buffer[], text: Buffer[] }} */
  const { runs, text } = { runs: [], text: [] };
  for (let at = start; at < image.length; ) {
    const string = stringAt(image, at);
    if (string) {
      text.push(Buffer.from(string.text), STRING_END);
      at += string.size;
      continue;
    }
    const run = at;
    while (at < image.length && !stringAt(image, at)) at++;
    const length = Buffer.alloc(4);
    length.writeUInt32LE(at - run);
    runs.push(length, withNearAddressesSwapped(image.subarray(run, at), run));
    text.push(RUN);
  }
  return { start, runs: Buffer.concat(runs), text: Buffer.concat(text) };
}

/**
 * The binary with a memory of `pages`, and `data` at `address` as its only segment.
 * @param {Uint8Array} binary
 * @param {number} pages
 * @param {number} address
 * @param {Uint8Array} data
 * @returns {Uint8Array}
 */
export function withData(binary, pages, address, data) {
  const segment = Buffer.from([1, ...ACTIVE_AT_CONSTANT, ...encode(address), END, ...encode(data.length)]);
  const replaced = new Map([
    [MEMORY_SECTION, Buffer.from([1, 0, ...encode(pages)])],
    [DATA_COUNT_SECTION, Buffer.of(1)],
    [DATA_SECTION, Buffer.concat([segment, data])],
  ]);
  const sections = sectionsOf(binary).flatMap(({ id, content }) => {
    const bytes = replaced.get(id) ?? content;
    return [Buffer.from([id, ...encode(bytes.length)]), bytes];
  });
  return Buffer.concat([binary.subarray(0, HEADER_BYTES), ...sections]);
}
