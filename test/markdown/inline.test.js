import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED } from "../support/core.js";
import { micromarkEvents, uncommented } from "./oracle.js";

for (const [name, paragraph, expected = paragraph] of [
  ["a comment goes, and leaves one space", "a <!-- b --> c", "a c"],
  ["a comment inside a word leaves none", "a<!-- b -->c", "ac"],
  ["the shortest comments", "a <!--> b <!---> c", "a b c"],
  ["a comment that has its line takes it along", "a\n<!-- b -->\nc", "a\nc"],
  ["a backtick in a comment opens no code", "a <!-- ` --> b `", "a b `"],
  ["an unmatched run of backticks hides nothing", "a `` <!-- b --> `", "a `` `"],
  ["a code span keeps a comment", "a `` ` <!-- b --> ``"],
  ["a backslash keeps a comment", "a \\<!-- b -->"],
  ["an attribute keeps a comment", 'a <b c="<!-- d -->">'],
  ["an opener without a closer is text", "a <!-- b"],
]) {
  test(name, () => assert.equal(uncommented(paragraph), expected));
}

test("the comments of generated text are those that micromark finds", () => {
  const piece = fc.constantFrom("<!--", "-->", "`", "``", "```", "\\", "a", "<", ">", "-", '<b c="', '">', "<ab:");
  const property = fc.property(fc.array(piece, { maxLength: 16, size: "max" }), (pieces) => {
    const paragraph = `x${pieces.join("")}x`;
    let expected = paragraph;
    for (const [step, { type, start, end }] of micromarkEvents(paragraph).reverse()) {
      if (step === "enter" && type === "htmlText" && paragraph.startsWith("<!--", start.offset)) {
        expected = expected.slice(0, start.offset) + expected.slice(end.offset);
      }
    }
    assert.equal(uncommented(paragraph), expected);
  });
  fc.assert(property, { seed: SEED, numRuns: 2000 });
});

test.run();
