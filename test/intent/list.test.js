import assert from "node:assert/strict";
import { test } from "uvu";
import { expectLint, front, lint, marked, outcomes, section } from "./support.js";

const CAPTION = "_A feedback loop, not just a test list._";

for (const [name, body, items] of [
  ["an item is all its own paragraphs", "- a\n\n  b\n  - c\n\n  d\n- e", ["a b d", "c", "e"]],
  ["inline markup stays as typed", "- **a** &amp; \\* [b](c)", ["**a** &amp; \\* [b](c)"]],
  ["checkboxes go", "- [ ] a\n- [x] b\n- [X]\tc\n- [ ]\n  d\n- [~] e\n- [-] f", [..."abcdef"]],
  ["what is no checkbox stays", "- [1] a\n- [x](b)\n- [x]c\n- [ ] [x] d", ["[1] a", "[x](b)", "[x]c", "[x] d"]],
  ["empty items go, and repeats stay", "- a\n-\n- <!-- b -->\n- [ ] <!-- c -->\n- a", ["a", "a"]],
  ["a comment may open an item", "- <!-- a --> b\n  c", ["b c"]],
  ["a comment may span an item's lines", "- a <!-- b\n  c --> d", ["a d"]],
  ["an item may be a heading or HTML", "- # a\n- <div> is closed", ["a", "<div> is closed"]],
  ["a fence is no part of its item", "- a\n  ```\n  - b\n  ```\n  c", ["a c"]],
  ["an unindented label ends an item", "- a\n**Speed:**\n- b\n**Last**\n- c", ["a", "b", "c"]],
  ["an indented label does not", "- a\n  **b:**", ["a **b:**"]],
  ["nor does a line that only opens in bold", "- a\n**b** c\n**d.**", ["a **b** c **d.**"]],
  ["nor do bold words that end its sentence", "- a\n**b c**\n- d\n**e:**\n- f", ["a **b c**", "d", "f"]],
  ["lead-ins and the caption may share a paragraph", `${CAPTION}\nSpeed:\nWe want:\n- a`, ["a"]],
  ["a quotation without text is silent", "- a\n\n> <!-- b -->\n> ```\n> c\n> ```", ["a"]],
  ["a known label needs no items", "- a\n\n**Manual check**\n\n**Out of scope**", ["a"]],
  ["what frames a list is silent", `We want:\n\n${CAPTION}\n\n**A**: b:\n\n***\n<br>\n\n[c]: d\n- a\n### E`, ["a"]],
]) {
  test(name, () => expectLint(outcomes(body), { outcomes: items }));
}

for (const [reason, text, before = "", after = ""] of [
  ["prose", "Sömé 😀 text\nover two lines.", "**Label:**\n", "\n**Label:**"],
  ["prose", "**Label**: and text"],
  ["prose", "**Never charge twice.**", "", "\n- b"],
  ["prose", "**Never charge twice**"],
  ["prose", "*a* and *b*"],
  ["table", "| a | b |\n|---|---|"],
  ["table", "| a | b\n|---|---\n| c | d:"],
  ["quote", "> - a\n> - b"],
  ["indented-code", "a\n\n    b", "    "],
  ["html", "<details>\n- a"],
  ["heading", "## Scope", "- a\n\n  "],
  ["definition", "[a]: b", "- "],
]) {
  test(`${JSON.stringify(text)} is marked as ignored ${reason}`, () => {
    const document = section("Constraints", before + text + after);
    const found = lint(document).diagnostics.map((each) => [
      each.code,
      each.reason,
      each.section,
      marked(document, each),
    ]);
    assert.deepEqual(found, [["ignored-content", reason, "Constraints", text]]);
  });
}

test("a list draws one note, at its first marker", () => {
  const document = outcomes("9) a\n10) b");
  const [note] = expectLint(document, { outcomes: ["a", "b"] }, ["8 info nonstandard-form"]);
  assert.equal(marked(document, note), "9)");
});

test("each known label of verification is dropped, and no other", () => {
  const labels = ["Fastest check", "Automated test", "Manual check", "Shipped signal", "Regression guard"];
  const items = [...labels, "E2E Tests", "unit tests", "Manual Checks"].map((label) => `- [ ] **${label}:** a`);
  expectLint(section("Verification", items.join("\n")), { verification: Array(8).fill("a") });
  expectLint(section("Verification", "- **Manual check** — a\n- **Unit Tests** - b\n- **Unit Tests** -v"), {
    verification: ["a", "b", "**Unit Tests** -v"],
  });
  expectLint(section("Verification", "- **Login**: a\n- **Unit tests** pass\n- **Manual check**\n  - b"), {
    verification: ["**Login**: a", "**Unit tests** pass", "b"],
  });
});

const BOTH = { scope: { inScope: ["a"], outOfScope: ["b"] } };

for (const body of [
  "**In scope:**\n- a\n**Out of scope:**\n- b",
  "**Out-of-scope**:\n- b\n\n__IN SCOPE__\n- a",
  "In scope:\n- a\n\nNot in scope:\n- b",
  "**In scope:**\nWe will build:\n- a\n**Out of scope:** <!-- c -->\n- b",
  "- **In scope:**\n  - a\n- Out of scope\n  - b",
  "**In scope (v1):**\n- a\n**out of scope (for now)**\n- b",
  "**In scope:**\n- a\n\n*Out of scope*\n- b",
  "**In scope:**\n- a\n\n**Out of scope:**\nWe will not build:\n- b",
  "**In scope:**\n- a\n## Out of scope\n- b",
  "\n## In scope\n- a\n## Non-goals (for now)\n### Apps\n\n## 3. Excluded\n- b",
  "- **In scope**: a\n- Out of scope: b",
]) {
  test(`scope as ${JSON.stringify(body)}`, () => expectLint(section("Scope", body), BOTH));
}

test("sub-headings name the sides of the scope", () => {
  const document = section("Scope", "### In scope\n**Web:**\n- a\n### Out of scope\n#### Apps\n- b");
  expectLint(document, BOTH, ["10 info nonstandard-form", "14 info nonstandard-form"]);
});

test("an item of no known side is reported, not guessed", () => {
  const document = section("Scope", "- x\n\n**In scope:**\n- a\n\n**Later:**\n- y");
  expectLint(document, { scope: { inScope: ["a"] } }, ["10 warn ignored-content", "16 warn ignored-content"]);
});

test("a side that is named in plain text is followed, though the text is reported", () => {
  expectLint(section("Scope", "**In scope:**\n- a\n\nOut of scope\n- b"), BOTH, ["13 warn ignored-content"]);
});

test("an item that resembles a side's name keeps its remark", () => {
  expectLint(section("Scope", "**In scope:**\n- Included (all)"), { scope: { inScope: ["Included (all)"] } });
});

test("each side replaces only its own list, and leaves an alias of it alone", () => {
  const document = `${front("scope: &s {inScope: [], outOfScope: [b]}\nother: *s")}## Scope\n**In scope:**\n- a`;
  expectLint(document, { ...BOTH, other: { inScope: [], outOfScope: ["b"] } });
});

test.run();
