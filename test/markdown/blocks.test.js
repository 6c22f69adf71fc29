import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED } from "../support/core.js";
import { readOutsideJson, withOutside } from "../support/outside.js";
import { blocks, micromarkEvents, micromarkOutline, ourOutline } from "./oracle.js";

withOutside(test)("the blocks of all CommonMark examples are micromark's", () => {
  const examples = readOutsideJson("commonmark/examples.json");
  assert.equal(examples.length, 652);
  for (const { number, markdown } of examples) {
    assert.deepEqual([number, ourOutline(markdown)], [number, micromarkOutline(markdown)]);
  }
});

// Where micromark departs from the specification, the core follows the specification.
const DEPARTURES = [
  {
    name: "any list may follow indented code",
    markdown: "    code\n2. b",
    outline: ["code 1-1", "item 2 opens", '  paragraph 2-2 "b"'],
  },
  {
    name: "any list may open inside a container that interrupts a paragraph",
    markdown: "a\n> 2. b",
    outline: ['paragraph 1-1 "a"', "quote 2", "  item 2 opens", '    paragraph 2-2 "b"'],
  },
  {
    name: "a lone tag continues a paragraph lazily",
    markdown: "- a\n<b>",
    outline: ["item 1 opens", '  paragraph 1-2 "a\\n<b>"'],
  },
  {
    name: "indented code that ends a container is one block",
    markdown: ">\n    a\n    b",
    outline: ["quote 1", "code 2-3"],
  },
];

for (const { name, markdown, outline } of DEPARTURES) {
  test(`unlike in micromark, ${name}`, () => {
    assert.deepEqual(ourOutline(markdown), outline);
    assert.notDeepEqual(micromarkOutline(markdown), outline);
  });
}

/** Whether micromark's own reading shows the traces of one of the departures. */
function meetsDeparture(markdown) {
  const lines = markdown.split("\n");
  const tokens = micromarkEvents(markdown).flatMap(([step, token]) => (step === "enter" ? [token] : []));
  const endsAbove = (types, { start }) =>
    tokens.some(({ type, end }) => types.includes(type) && end.line === start.line - 1);
  return tokens.some((token) => {
    const rest = lines[token.start.line - 1].slice(token.start.column - 1);
    if (token.type === "content" || token.type === "setextHeading") return /^(\d{1,9}[.)]|[-+*])([ \t]|$)/.test(rest);
    if (token.type === "htmlFlow") return /^\s*<(b|\/pre|a href='x')>/.test(rest) && endsAbove(["content"], token);
    const isSplit = (other) => other.type === "codeIndented" && other.start.line > token.start.line;
    return (
      token.type === "codeIndented" &&
      token.start.line > 1 &&
      token.start.line === token.end.line &&
      tokens.some(isSplit)
    );
  });
}

// biome-ignore format: a table
const PREFIXES = [" ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "-\t", "* ", "+ ", "1. ", "2) ", "10. ", "-     "];
// biome-ignore format: a table
const CONTENTS = [
  "", "", "", "a", "b c", "é", "# h", "## h ##", "#", "#h", "---", "===", "***", "_ _ _", "-", "```", "````", "~~~",
  "``` js", "``` `", "<!--", "-->", "<!-- c --> d", "<div>", "</div>", "<pre>", "</pre>", "<b>", "<a href='x'>", "<?",
  "?>", "<!X", "<![CDATA[", "]]>", "[a]: b", "[a]:", '"t"', '"t', "[a]: <b c> (t)", "[ ] a",
];

function agreesOn(document) {
  const property = fc.property(document, (markdown) => {
    fc.pre(!meetsDeparture(markdown));
    assert.deepEqual(ourOutline(markdown), micromarkOutline(markdown));
  });
  fc.assert(property, { seed: SEED, numRuns: 1500, maxSkipsPerRun: 1 });
}

const joined = (part, separator, maxLength) => fc.array(part, { maxLength }).map((parts) => parts.join(separator));

test("generated lines give micromark's blocks", () => {
  const line = fc.tuple(joined(fc.constantFrom(...PREFIXES), "", 3), fc.constantFrom(...CONTENTS));
  agreesOn(
    joined(
      line.map((parts) => parts.join("")),
      "\n",
      8,
    ),
  );
});

test("generated runs of marks give micromark's blocks", () => {
  agreesOn(joined(fc.constantFrom(..."\n\n\n   \t>-*+#=`~_1.)a[]:\\\"'"), "", 24));
});

test("a block's span starts at its marker and ends at its last mark", () => {
  const markdown = "  - a\n    b  \n\n> c\n>\n\n```\nd\n```  \n";
  const spans = blocks(markdown).map(({ start, end }) => markdown.slice(start, end));
  assert.deepEqual(spans, ["- a\n    b", "> c\n>", "```\nd\n```"]);
});

test("containers nest 128 deep, and no deeper", () => {
  for (const marker of ["> ", "- "]) {
    assert.equal(ourOutline(`${marker.repeat(128)}a`).length, 129);
    assert.equal(blocks(`${marker.repeat(129)}a`), null);
  }
});

test("a definition's label has at most 999 characters", () => {
  assert.equal(blocks(`[${"é".repeat(999)}]: b`)[0].kind, "definition");
  assert.equal(blocks(`[${"é".repeat(1000)}]: b`)[0].kind, "paragraph");
});

test.run();
