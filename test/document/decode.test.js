import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { test } from "uvu";
import { call, refusal, SEED, samewise, shown } from "../support/core.js";

const parse = (document) => samewise.data.parse(document, { format: "json" });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const ENCODINGS = {
  text: (text) => text,
  "text with a BOM": (text) => `\ufeff${text}`,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
};

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`${name} reads alike with every line end`, () => {
    for (const end of ["\n", "\r\n", "\r"]) {
      assert.deepEqual(parse(encode(`[${end}"é😀"${end}]${end}`)).documents, [["é😀"]]);
      const [{ line, column }] = parse(encode(`[${end}${end}"é😀" x]`)).diagnostics;
      assert.deepEqual([line, column], [3, 6]);
    }
  });
}

test("other encodings are named, with the place", () => {
  const cases = [
    [Buffer.from('{\r\n"é"', "latin1"), "2:2", "The byte 0xE9 is not UTF-8; the file may be Latin-1 or Windows-1252"],
    [Buffer.from("{}", "utf16le"), "1:1", "This file is binary, or UTF-16 without a byte-order mark"],
    [Buffer.from([0xff, 0xfe, 0, 0, 0x31, 0, 0, 0]), "1:1", "This file is UTF-32"],
    [utf16("[\n1]").subarray(0, -1), "2:2", "This UTF-16 file ends in the middle of a character"],
  ];
  for (const [bytes, place, cause] of cases) {
    assert.deepEqual(shown(parse(bytes)), [`${place}: error bad-encoding: ${cause}. Save it as UTF-8`]);
  }
});

test("bytes are UTF-8 exactly when Node says so", () => {
  const byte = fc.constantFrom(
    0x41,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc0,
    0xc2,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xf5,
  );
  const property = fc.property(fc.array(byte, { maxLength: 6 }), fc.nat(9), (bytes, padding) => {
    const document = Buffer.from([0x22, ...Buffer.alloc(padding, "a"), ...bytes]);
    assert.equal(parse(document).diagnostics[0].code === "bad-encoding", !isUtf8(document));
  });
  fc.assert(property, { seed: SEED, numRuns: 5000 });
});

test("base64 may be wrapped or unpadded, and anything else is a bad request", () => {
  assert.deepEqual(call("data.parse", { base64: "WzEs\r\nMl0" }).documents, [[1, 2]]);
  for (const base64 of ["W*==", "WzEsM"])
    assert.equal(refusal(() => call("data.parse", { base64 })).code, "bad-request");
});

test("a document is given once", () => {
  assert.match(refusal(() => call("data.parse", {})).message, /Give "text" or "base64"$/);
  assert.match(refusal(() => call("data.parse", { text: "1", base64: "MQ==" })).message, /Give only one of/);
});

test.run();
