// Holds the reader to the `yaml` package.
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { parse as parseWithYaml, stringify } from "yaml";
import { SEED } from "../support/core.js";
import { parse } from "./expect.js";
import { oracle } from "./oracle.js";

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns });
const joined = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((each) => each.join(""));

const SIGNS = [": ", ":", "- ", "-", "? ", "[", "]", "{", "}", ", ", '"', "'", " #", "#", "|", ">", "\\", " ", "\n"];
const awkwardText = joined(
  [...SIGNS, "word", "two words", "é😀", "1", "0x", ".", "true", "~", "&", "*", "!", "\t"],
  12,
);
const word = fc.stringMatching(/^[a-z]{1,6}( [a-z]{1,6}){0,6}$/);

const treeOf = (text) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(text, text, fc.integer(), fc.boolean(), fc.constantFrom(null, 0.25, -1.5e-7)),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(text, tie("value"), { maxKeys: 4, noNullPrototype: true }),
    ),
  })).value;

const style = fc.record({
  indent: fc.integer({ min: 2, max: 5 }),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 24, 80),
  collectionStyle: fc.constantFrom("any", "block", "flow"),
  defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_FOLDED", "BLOCK_LITERAL"),
  defaultKeyType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE"),
  directives: fc.boolean(),
});

test("reads what yaml writes, in every style", () => {
  check(1500, treeOf(fc.oneof(word, awkwardText)), style, (value, options) => {
    const written = [value, { again: value }]; // The second becomes an alias.
    const text = stringify(written, options);
    // The package cannot read back all that it writes, and may fold a line in the middle of a surrogate pair.
    fc.pre(text.isWellFormed() && JSON.stringify(oracle(text).documents) === JSON.stringify([written]));
    assert.deepEqual(parse(text).documents, [parseWithYaml(text)], text);
  });
});

const edits = (pieces, maxLength) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...pieces)), { minLength: 1, maxLength });

function mutate(text, changes) {
  const points = [...text];
  for (const [at, removed, piece] of changes) points.splice(at % (points.length + 1), removed, piece);
  return points.join("");
}

// Where the package strays from the specification.
const PACKAGE_STRAYS = [
  /\?|(^|[\s[{,]):/, // Around explicit and empty keys it accepts what is forbidden, and drops text.
  /: +[[{].*[\]}] *:(\s|$)/, // It takes `a: []: b`, a mapping on the line of its key.
  /''$/m, // It takes an escaped quote at a line's end for the closing one.
  /\\\n\s*\n/, // It folds an empty line after an escaped line break, which is a line feed (production 112).
];

test("agrees with yaml on damaged documents", () => {
  check(4000, treeOf(word), style, edits(SIGNS, 2), (value, options, changes) => {
    const text = mutate(stringify({ key: value }, { ...options, directives: false }), changes);
    fc.pre(!PACKAGE_STRAYS.some((stray) => stray.test(text)));
    const expected = oracle(text);
    const { ok, documents } = parse(text);
    assert.equal(ok, !expected.error, text);
    if (expected.documents) assert.deepEqual(documents, expected.documents, text);
  });
});

test("answers any text, and places each finding inside it", () => {
  const pieces = [...SIGNS, "a", "é", "&a ", "*a", "!!int ", "!<", "\t", "\0", "\ufeff", "---", "...", "%TAG "];
  check(20_000, joined(pieces, 14), (text) => {
    const { ok, diagnostics } = parse(text);
    assert.equal(
      ok,
      diagnostics.every(({ severity }) => severity !== "ERROR"),
    );
    for (const { line, column, endLine, endColumn } of diagnostics) {
      assert.ok(line >= 1 && (line < endLine || (line === endLine && column <= endColumn)));
      assert.ok(endLine <= text.split("\n").length);
    }
  });
});

test.run();
