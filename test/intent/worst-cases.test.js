// Inputs on which a careless reader takes quadratic time or memory. At this size that would take minutes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import { SEED, samewise } from "../support/core.js";
import { lint, section } from "./support.js";

const MANY = 100_000;
const many = (piece) => piece.repeat(MANY);
const growingRuns = Array.from({ length: 1400 }, (_, length) => `${"`".repeat(length + 1)}a`).join("");

// biome-ignore format: a table
for (const [name, heading, body, count] of [
  ["comment openers", "Constraints", `- a\n${many("x <!--\n")}`, 1],
  ["comments", "Constraints", `- a${many("<!----> ")}`, 1],
  ["unmatched backticks", "Constraints", `- <${growingRuns}${many("\\``a")}`, 1],
  ["unfinished tags", "Constraints", `- a${many("<a b='")}${many('<a b="')}`, 1],
  ["paragraphs in one item", "Constraints", `- a${many("\n\n  b")}`, 1],
  ["definitions", "Constraints", `${many("[a]: b\n")}- a`, 1],
  ["unfinished definitions", "Constraints", `- ${many("[a\n")}`, 1],
  ["blank lines in deep items", "Constraints", `${"- ".repeat(128)}a${many("\n")}`, 1],
  ["repeats of a section", "Constraints", many("- a\n## Constraints\n"), MANY],
  ["labels", "Constraints", many("- a\n**B**\n"), MANY],
  ["glued lines", "Constraints", `- a${many("\n• b")}`, 1],
  ["captions", "Constraints", `${many("_a_\n")}- a`, 1],
  ["items with a comment opener", "Constraints", many("- a <!--\n"), MANY],
  ["edge cases", "Edge Cases", many("- *a:* b\n"), MANY],
  ["spaces before a separator", "Edge Cases", `- a${many(" ")}b${many("-")} -> c`, 1],
  ["quotation marks", "Edge Cases", `- ${many("“a 'b ")} -> c`, 1],
  ["halves", "Edge Cases", `- Scenario: ${many("* expected ")}Expected: c`, 1],
  ["colons and links", "Edge Cases", `- ${many(":")}${many("](")} -> c`, 1],
]) {
  test(`many ${name}`, () => {
    const { ok, intent } = lint(section(heading, body));
    assert.deepEqual([ok, (intent.constraints ?? intent.edgeCases).length], [true, count]);
  });
}

test("many entries are judged, and many reworded and reversed items are paired", () => {
  const items = Array.from({ length: MANY / 5 }, (_, i) => `- The till ${i} prints receipt r${i} for [each sale\n`);
  const [before, after] = [items, items.toReversed().map((item) => item.replace("prints", "mails"))].map(
    (list) => `## Outcomes\n${list.join("")}`,
  );
  assert.equal(samewise.intent.ready(before).gates[2].read.length, items.length);
  const { changes } = samewise.intent.diff(before, after);
  assert.equal(
    changes.filter(
      ({ kind, beforeIndex, afterIndex }) => kind === "changed" && beforeIndex + afterIndex === items.length - 1,
    ).length,
    items.length,
  );
});

test("too many items are a finding, not a refusal", () => {
  const { ok, diagnostics } = lint("-\n".repeat(2_000_001));
  assert.deepEqual([ok, diagnostics.map(({ reason, line }) => [reason, line])], [false, [["values", 2_000_001]]]);
});

test("a mutated file is always answered, with every finding inside it", () => {
  const example = readFileSync(new URL("../../fixtures/examples/checkout.intent.md", import.meta.url), "utf8");
  const piece = fc.constantFrom(
    ..."\n\t\0 #*_`<>[]:-\\é→：😀",
    "",
    "<!--",
    "-->",
    "\n---\n",
    "\n## Scope\n",
    "**",
    "\n- ",
  );
  const edit = fc.tuple(fc.nat(example.length), fc.nat(12), piece);
  const property = fc.property(fc.array(edit, { maxLength: 30, size: "max" }), (edits) => {
    const text = edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), example);
    const lineCount = text.split("\n").length;
    const { gates } = samewise.intent.ready(text);
    const spans = [
      ...lint(text).diagnostics,
      ...gates.flatMap(({ read }) => read),
      ...samewise.intent.diff(example, text).diagnostics,
    ];
    for (const { line, endLine } of spans) assert.ok(line >= 1 && line <= endLine && endLine <= lineCount);
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test.run();
