import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED, samewise } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";
import { front, HEAD, lint, marked, normalize, section, VALID } from "./support.js";

const unreadOf = (document) =>
  normalize(document, { unread: true }).unread.map((span) => [span.reason, marked(document, span)]);

// biome-ignore format: a table
for (const [name, document, ...expected] of [
  ["a file that is read whole", `${VALID}<!-- a -->\n\n***\n# Title`],
  ["text above the first section", `# Title\nIntro.\n\nMore.\n${HEAD.slice(HEAD.indexOf("##"))}`, ["free", "Intro.\n\nMore."]],
  ["each free section", section("Notes", "a\n### b\n## Contraints\n- c"), ["free", "## Notes\na\n### b"], ["free", "## Contraints\n- c"]],
  ["an item around a sound edge case", section("Edge Cases", "- a\n  - b: c\n\n  d"), ["ignored", "a"], ["ignored", "d"]],
  ["an objective given twice", front("objective: o"), ["overridden", "## Objective\nShip it."]],
  ["a list given twice", front("outcomes: [b]"), ["overridden", "[b]"]],
  ["a title given twice", `${front("title: a")}# b`, ["overridden", "# b"]],
  ["a title given twice alike", `${front("title: a")}# a`],
  ["a quotation of two paragraphs", `${VALID}\n> a\n>\n> b`, ["ignored", "> a\n>\n> b"]],
  ["labels and examples", `${VALID}**Web**\n- b\n~~~\nc\n~~~\n### d`, ["frame", "**Web**"], ["example", "~~~\nc\n~~~"], ["frame", "### d"]],
]) {
  test(`unread: ${name}`, () => assert.deepEqual(unreadOf(document), expected));
}

test("the body's first line is given, and rules change nothing", () => {
  const bodyLine = (document) => normalize(document, { unread: true }).bodyLine;
  assert.deepEqual([VALID, "# a", "\n---\n---", "---\n---\n", ""].map(bodyLine), [5, 1, 4, 3, 1]);
  const { diagnostics, unread } = lint(`${VALID}\nb`, { unread: true, rules: { "ignored-content": "off" } });
  assert.deepEqual([diagnostics, unread.map(({ line }) => line)], [[], [10]]);
});

// W is a word that is tracked, and N a negation that is. Comments, tags and link definitions hold neither.
// biome-ignore format: a table
const OPENERS = [
  "", "", "- ", "- ", "- ", "- [x] ", "- [~] ", "-\u00a0", "1. ", "+ ", "• ", "  ", "  - ", "    ", "\t", "> ", "\n", "\n", "\n- ",
  "\n  ", "### ",
];
// biome-ignore format: a table
const PIECES = [
  "W", "W", "W.", "W:", "W ->", "W —", "W：", "W:W", "N", "N:", "**W**", "**N**", "**W:**", "**W: W**", "**W -> W**", "*W:*",
  "*W.*", "_W W_", "`W: W`", '"W: W"', "http://W", "http://W->", "[W](W)", "<b>W</b>", "<div>", "<!-- c -->", "|", "😀",
  "W\\", "Scenario:", "Expected:", "**Manual check**:", "**In scope:**", "**Out of scope (W)**",
];
// biome-ignore format: a table
const WHOLE_LINES = [
  "```\nW\n```", "  ~~~\n  W\n  ~~~", "```", "\n---", "\n[a]: /b\n", "| W | W |\n|-|-|\n| W | W |", "## Non-goals", "## Why",
  "## Constraints", "<!-- samewise-ignore empty-value -->",
];
const HEADINGS = [
  "Objective",
  "Outcomes",
  "Constraints",
  "Edge Cases",
  "Verification",
  "Scope",
  "Scope\n**In scope:**",
];

const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 });
const line = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...OPENERS), pieces).map(([a, b]) => a + b.join(" ")) },
  fc.constantFrom(...WHOLE_LINES),
);
const documents = fc
  .tuple(
    fc.constantFrom("", "objective: W\n", "constraints: [W]\n"),
    fc.constantFrom(...HEADINGS),
    fc.array(line, { maxLength: 7 }),
  )
  .map(([fields, heading, lines]) => {
    let count = 0;
    return `---\nid: t\nstatus: draft\n${fields}---\n## ${heading}\n${lines.join("\n")}\n`.replace(
      /\b[WN]\b|(?<=_)W|W(?=_)/g,
      (kind) => `${kind === "N" ? "never " : ""}q${"z".repeat(count++)}q`,
    );
  });

const words = (text) => text.match(/qz*q/g) ?? [];

test("each word under a known heading is in the result, or in a finding, or in a short label or a fenced example", () => {
  const seen = new Set();
  const property = fc.property(documents, (document) => {
    const { intent, diagnostics, unread } = lint(document, { unread: true });
    const spans = unread.map((span) => [span.reason, marked(document, span)]);
    const unreadWords = spans.flatMap(([, text]) => words(text));
    const { scope, ...fields } = intent;
    // The remark of a side's label, in an item that has more to it, is the one frame that is no whole block.
    const remarks = new Set(document.match(/(?<=Out of scope \()qz*q/g));
    const tracked = (list) => list.filter((word) => !remarks.has(word)).sort();
    assert.deepEqual(tracked([...words(JSON.stringify([scope, fields])), ...unreadWords]), tracked(words(document)));

    const reported = new Set(diagnostics.flatMap((each) => words(marked(document, each))));
    const hasOpenFence = diagnostics.some(({ code }) => code === "unclosed-block");
    for (const [reason, text] of spans) {
      seen.add(reason);
      if (reason === "example") assert.match(text, /^(```|~~~|>)/);
      else if (reason === "frame") {
        assert.ok(words(text.replace(/"[^"]*"|`[^`]*`/g, "qq")).length <= 4, text);
        if (!/Scope|Non-goals/.test(document)) assert.doesNotMatch(text, /never/);
      } else if (reason !== "free" && !(hasOpenFence && /^(```|~~~)/.test(text))) {
        assert.deepEqual(
          words(text).filter((word) => !reported.has(word)),
          [],
        );
      }
    }
  });
  fc.assert(property, { seed: SEED, numRuns: Number(process.env.RUNS ?? 3000) });
  assert.ok(["ignored", "overridden", "frame", "example"].every((reason) => seen.has(reason)));
});

test("repairs hold on generated documents, and the safe ones lose no word", () => {
  const property = fc.property(documents, (text) => {
    assertRepairsHold("intent.lint", { text }, lint(text));
    assert.deepEqual(words(samewise.core.fix(text, { kind: "intent" }).text), words(text));
  });
  fc.assert(property, { seed: SEED, numRuns: Number(process.env.RUNS ?? 500) });
});

test.run();
