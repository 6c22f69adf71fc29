// Text that would change its meaning or vanish without a finding.
import assert from "node:assert/strict";
import { test } from "uvu";
import { expectLint, front, HEAD, lint, marked, outcomes, section, VALID } from "./support.js";

const fence = (code, indent = "") => ["```sh", code, "```"].map((line) => indent + line).join("\n");

/** The findings, each as its severity, its reason and the text that it marks. */
function findings(document) {
  const { diagnostics } = lint(document);
  expectLint(
    document,
    {},
    diagnostics.map(({ line, severity, code }) => `${line} ${severity.toLowerCase()} ${code}`),
  );
  return diagnostics.map((each) => [each.severity, each.reason ?? each.code, marked(document, each)]);
}

// biome-ignore format: a table
const LABELS = {
  negation: [
    "The app must never:", "Do not:", "Don't:", "We won’t:", "It cannot:", "**Avoid**", "**Don'ts:**", "**Out of scope:**",
    "*Non-goals*", "### Non-goals", "### Not now", "**Later:**", "**Nice to have**:", "Die App darf niemals:",
    "Prohibitions:", "We rule out:", "**❌**", "### 🚫 Till", "Nobody may:", "Steer clear of:", "**Must-nots**",
    "Guard against:", "The app must never",
  ],
  proviso: ["For admins only:", "When the card is declined:", "**Unless a manager signs:**", "Within 2 seconds:",
    "Currently:", "For guests:", "On mobile:", "During an outage:", "Whenever a card is declined:"],
  statement: [
    "Keep receipts. Also:", "All records stay in Norway, and the following apply:", "**Ledgers balance at every midnight**",
    "### Ledgers balance at every midnight", "**Receipts are immutable:**", "Refunds need approval:", "Prices include VAT, so:",
    "Checkout uses Stripe:",
  ],
};

for (const [reason, labels] of Object.entries(LABELS)) {
  test(`a label with a ${reason} is reported`, () => {
    for (const label of labels) {
      assert.deepEqual(findings(section("Constraints", `- a\n\n${label}\n- b`)), [["WARN", reason, label]]);
    }
  });
}

test("a label that only leads in is silent", () => {
  // biome-ignore format: a table
  const labels = [
    "We want:", "The app must:", "The payment form must:", "**Performance**", "**Non-functional:**", "**1. Speed:**",
    "**Read-only mode:**", "The following constraints apply to the whole implementation:", "When this ships:",
    "This is done when:", "After this change, we expect to see:", "Limits, e.g. these:", "**Notes:**", "**Phase 2:**",
    "The limits are:", "The limits are as follows:", "Things that must hold:", "For example:", "For instance:",
    "For this feature:", "**On-call:**",
  ];
  for (const label of labels) assert.deepEqual(findings(section("Constraints", `${label}\n- b`)), [], label);
});

const NBSP = "\u00a0";

// A row: its name, the file, the fields, and each finding.
// biome-ignore format: a table
for (const [name, document, fields, ...expected] of [
  ["prose above a lead-in", outcomes("Be kind\nWe want:\n- a"), {}, ["WARN", "prose", "Be kind\nWe want:"]],
  ["a bold line above another", outcomes("**Be kind**\n\n**Web**\n- a"), {}, ["WARN", "prose", "**Be kind**"]],
  ["an italic line", outcomes("- a\n\n_Be kind._"), {}, ["WARN", "prose", "_Be kind._"]],
  ["a negation above nested items", outcomes("- Never:\n  - a"), { outcomes: ["Never:", "a"] }, ["WARN", "negation", "Never:"]],
  ["a negation with a bullet of its own", outcomes("- It must never:\n- a"), { outcomes: ["It must never:", "a"] }, ["WARN", "negation", "It must never:"]],
  ["a label in place of a heading", `${VALID}\n**Constraints**\n- b\n\nEdge cases:\n- c`, { constraints: undefined }, ["INFO", "level", "**Constraints**"], ["INFO", "level", "Edge cases:"]],
  ["a group of checks with a section's name", section("Verification", "**Edge cases:**\n- b"), { verification: ["b"] }],
  ["a label that repeats a section's name", `${VALID}\n**Outcomes:**\n- b`, {}],
  ["a negation above nested edge cases", section("Edge Cases", "- Not handled:\n  - a: b"), {}, ["WARN", "negation", "Not handled:"]],
  ["a negation in scope", section("Scope", "**In scope:**\nBut not:\n- a"), {}, ["WARN", "negation", "But not:"]],
  ["a remark that excludes", section("Scope", "**In scope (not iOS):**\n- a"), {}, ["WARN", "negation", "**In scope (not iOS):**"]],
  ["a section that is only a fence", section("Verification", fence("make")), { verification: undefined }, ["WARN", "fence", fence("make")]],
  ["a fence that completes its item", outcomes(`- It prints\n${fence("7", "  ")}`), {}, ["WARN", "fence", fence("7", "  ").trim()]],
  ["a fence after a colon", outcomes(`- It is so:\n\n${fence("7")}`), {}, ["WARN", "fence", fence("7")]],
  ["a fence in a check", section("Verification", `- Build it.\n${fence("make", "  ")}`), {}, ["WARN", "fence", fence("make", "  ").trim()]],
  ["a fence under a label", section("Verification", `- a\n**Unit Tests:**\n${fence("make")}`), {}, ["WARN", "fence", fence("make")]],
  ["examples", outcomes(`${fence("1")}\n- a\n${fence("2", "  ")}\n\nFor example:\n${fence("3")}`), { outcomes: ["a"] }],
  ["an empty fence", section("Verification", fence("")), {}],
  ["indented text in the objective", VALID.replace("it.", "it.\n\n    Soon."), { objective: "Ship it." }, ["WARN", "indented-code", "Soon."]],
  ["an objective that is only a fence", front("objective: o").replace("Ship it.", fence("x")), {}, ["WARN", "fence", fence("x")]],
  ["an alias beside the frontmatter's objective", front("objective: o").replace("## Objective", "## Why"), {}, ["INFO", "overridden", "## Why\nShip it."]],
  ["a no-break space after hashes", `${VALID}##${NBSP}Constraints\n- c\n##${NBSP}Notes\n- d`, { constraints: ["c"] }, ["INFO", "no-break-space", NBSP], ["INFO", "no-break-space", NBSP]],
  ["odd spaces after bullets", outcomes(`-${NBSP}a\n  b\n-\u3000c`), { outcomes: ["a b", "c"] }, ["INFO", "no-break-space", NBSP], ["INFO", "no-break-space", "\u3000"]],
  ["no-break spaces at checkboxes", outcomes(`- [${NBSP}] a\n- [x]${NBSP}b${NBSP}c`), { outcomes: ["a", `b${NBSP}c`] }, ["INFO", "no-break-space", NBSP], ["INFO", "no-break-space", NBSP]],
  ["headings with ids", `${HEAD}# T {#t}\n## Outcomes {#o}\n- a`, { title: "T", outcomes: ["a"] }, ["INFO", "heading", "## Outcomes {#o}"]],
  ["a glued table", outcomes("- a\n| b | c |\n|---|---|"), {}, ["WARN", "glued-table", "| b | c |\n|---|---|"]],
  ["a glued table without outer bars", outcomes("- a\nb | c\n--|--\n1 | 2"), {}, ["WARN", "glued-table", "b | c\n--|--\n1 | 2"]],
  ["a pipe in a wrapped item", outcomes("- a\n  b | c\n  d | e"), { outcomes: ["a b | c d | e"] }],
  ["a glued heading", outcomes("- a\n##Constraints\n- b"), {}, ["WARN", "glued-heading", "##Constraints"]],
  ["lines that go on with their sentence", outcomes("- a\n  — b\n  -v\n-5 c\n--d\n*e* f\n  2024. g\n|h\n#12\n1.5 i\n-> j"), {}],
  ["a second Scope", section("Scope", "## Non-goals\n- b\n## Scope"), { scope: { outOfScope: ["b"] } }, ["WARN", "duplicate-section", "## Scope"]],
]) {
  test(name, () => {
    assert.deepEqual(findings(document), expected);
    for (const [key, value] of Object.entries(fields)) assert.deepEqual(lint(document).intent[key], value);
  });
}

test("a line that looks like a bullet, and is glued to an item, is reported", () => {
  for (const line of [
    "• b",
    "◦b",
    "✓ b",
    "– b",
    "-b",
    "*b",
    "-[ ] b",
    "a) b",
    "  2. b",
    "  -B",
    "       - b",
    `${NBSP}${NBSP}- b`,
  ]) {
    assert.deepEqual(findings(outcomes(`- a\n${line}`)), [["WARN", "glued-bullet", line.replace(/^ +/, "")]]);
  }
});

test("frontmatter below the top is named, unless it is an example", () => {
  const frontmatter = "---\nid: t\nstatus: draft\n---";
  const warnings = (document) => findings(document).filter(([severity]) => severity === "WARN");
  for (const above of ["<!-- generated -->", "# Title\n", "Text"]) {
    assert.deepEqual(warnings(`${above}\n${VALID}`), [["WARN", "frontmatter", frontmatter]]);
  }
  assert.deepEqual(warnings(`# Title\n${fence(frontmatter)}\n\n---\nNote: a\n---`), []);
});

const ignore = (code) => `<!-- samewise-ignore ${code} -->`;

test("an ignore comment silences the next line, and changes nothing that is read", () => {
  expectLint(outcomes(`- a\n${ignore("nonstandard-form")}\n• b\n    - c`), { outcomes: ["a • b", "c"] });
  expectLint(outcomes(`- a\n\n${ignore("ignored-content/negation")}\nNever:\n- b`), { outcomes: ["a", "b"] });
  expectLint(outcomes(`- a ${ignore("nonstandard-form")}\n+ b`), { outcomes: ["a", "b"] });
  expectLint(outcomes("- a\n\n<!--\nsamewise-ignore fan-out\n-->"), {}, ["11 warn unused-ignore"]);
  const document = VALID.replace("Ship it.", `${ignore("fan-out")}\nShip\n${ignore("fan-out")}\nit.`);
  expectLint(document, { objective: "Ship\nit." }, ["6 warn unused-ignore", "8 warn unused-ignore"]);
});

test("an ignore comment in code is text", () => {
  const code = `\`${ignore("x")}\``;
  expectLint(outcomes(`- ${code}\n${fence(ignore("x"))}`), { outcomes: [code] });
});

test.run();
