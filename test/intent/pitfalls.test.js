// Ordinary files that IntentSpec's reference validator misreads, or refuses without naming the cause.
import assert from "node:assert/strict";
import { test } from "uvu";
import { expectLint, front, HEAD, outcomes, pair, section, VALID } from "./support.js";

const edge = (item) => section("Edge Cases", `- ${item}`);
const edgeCase = (scenario, behavior) => ({ edgeCases: [pair(scenario, behavior)] });
const withFront = (lines) => VALID.replace("id: t\nstatus: draft", lines);
const A = { outcomes: ["a"] };
const WHOLE = { id: "t", status: "draft", objective: "Ship it.", ...A };
const FENCE = "```";

// A row: its name, the file or files, the fields, the findings, and what the first finding must say.
const ROWS = [
  [
    "a wrapped item is whole",
    [outcomes("- Refunds are issued\n  only after approval"), outcomes("- Refunds are issued\nonly after approval")],
    { outcomes: ["Refunds are issued only after approval"] },
  ],
  [
    "an edge case may wrap after its label",
    edge("**Disk full**:\n  stop and alert"),
    edgeCase("Disk full", "stop and alert"),
  ],
  [
    "a numbered list has items",
    section("Constraints", "1. Never double-charge"),
    { constraints: ["Never double-charge"] },
    ["10 info nonstandard-form"],
  ],
  [
    "a numbered list wins over the frontmatter",
    front("outcomes: [old]").replace("- a", "1. new"),
    { outcomes: ["new"] },
    ["4 info ignored-content", "9 info nonstandard-form"],
  ],
  [
    "a numbered item is kept beside its bullets",
    outcomes("1. fast export\n   - CSV only"),
    { outcomes: ["fast export", "CSV only"] },
    ["8 info nonstandard-form"],
  ],
  [
    "nested items count, as anchors expect",
    outcomes("- Export\n  - CSV\n  - JSON\n- Import"),
    { outcomes: ["Export", "CSV", "JSON", "Import"] },
  ],
  [
    "a comment opener in code is text",
    outcomes("- Escape `<!--` in output\n- b\n## Constraints\n- c"),
    { outcomes: ["Escape `<!--` in output", "b"], constraints: ["c"] },
  ],
  ["a comment in code is text", outcomes("- Strip `<!-- x -->` tags"), { outcomes: ["Strip `<!-- x -->` tags"] }],
  [
    "a URL is not cut",
    edge("https://api.example.test is down -> use the cache"),
    edgeCase("https://api.example.test is down", "use the cache"),
  ],
  ["a time is not cut", edge("Job starts at 02:30 -> skip it"), edgeCase("Job starts at 02:30", "skip it")],
  ["a time makes no pair", edge("Clock jumps at 02:00"), { edgeCases: undefined }, ["10 warn ignored-content"]],
  ["code is not cut", edge("`std::bad_alloc` is thrown: abort"), edgeCase("`std::bad_alloc` is thrown", "abort")],
  ["the colon may be inside the label", edge("**Disk full:** stop"), edgeCase("Disk full", "stop")],
  [
    "stars and long arrows leave no trace",
    ["**Disk full** -> stop", "Disk full --> stop"].map(edge),
    edgeCase("Disk full", "stop"),
  ],
  [
    "other separators cut, and a table is reported",
    section("Edge Cases", "- a — b\n- c => d\n- 磁盘已满：停止\n\n| e | f |\n|-|-|"),
    { edgeCases: [pair("a", "b"), pair("c", "d"), pair("磁盘已满", "停止")] },
    ["14 warn ignored-content"],
    /table/,
  ],
  ["a heading's case does not count", section("Edge cases", "- x: y"), edgeCase("x", "y"), ["9 info nonstandard-form"]],
  ["a repeated section continues", section("Outcomes", "- b"), { outcomes: ["a", "b"] }, ["9 warn duplicate-section"]],
  [
    "a blank checkbox is no outcome",
    outcomes("- [ ]"),
    { outcomes: undefined },
    ["7 error missing-field"],
    /list item/,
  ],
  ["a spaced rule is no item", [outcomes("- a\n* * *"), outcomes("- a\n- - -")], A],
  ["a rule is no part of the objective", VALID.replace("it.\n", "it.\n\n---\n"), WHOLE],
  [
    "items under a sub-heading are pointed out",
    outcomes("- a\n### Phones\n- mobile app"),
    { outcomes: ["a", "mobile app"] },
    ["9 info nonstandard-form"],
    /sub-heading/,
  ],
  ["an underlined heading ends a section", outcomes("- a\n\nNotes\n-----\n- not an outcome"), A],
  [
    "a heading may have a space before it",
    outcomes("- a\n ## Constraints\n- c"),
    { ...A, constraints: ["c"] },
    ["9 info nonstandard-form"],
  ],
  ["indented code is no item", outcomes("- a\n\nFor example:\n\n    - code"), A, ["12 warn ignored-content"], /indent/],
  ["a citation is no checkbox", outcomes("- [1] see paper"), { outcomes: ["[1] see paper"] }],
  [
    "a code span of three backticks is no fence",
    VALID.replace("Ship it.", `${FENCE}x${FENCE} ships`),
    { objective: `${FENCE}x${FENCE} ships`, ...A },
  ],
  [
    "a fence may open on a bullet's line",
    outcomes(`- ${FENCE}\n  x\n  ${FENCE}\n- a\n## Constraints\n- c`),
    { ...A, constraints: ["c"] },
    ["8 warn ignored-content"],
  ],
  ["a fence in a comment is none", outcomes(`<!--\n${FENCE}\n-->\n- a`), A],
  ["an unclosed fence is reported", outcomes(`- a\n${FENCE}\n- b`), A, ["9 warn unclosed-block"]],
  ["only a bare fence closes", outcomes(`${FENCE}\n${FENCE}js\n- example\n${FENCE}\n- a`), A],
  [
    "prose in a list section is reported",
    section("Constraints", "Never double-charge."),
    { constraints: undefined },
    ["10 warn ignored-content"],
  ],
  ["Scope is read", section("Scope", "**In scope:**\n- x"), { scope: { inScope: ["x"] } }],
  [
    "a label in a verification item is dropped",
    section("Verification", "- **Manual check**: click it"),
    { verification: ["click it"] },
  ],
  ["CRLF reads as LF", VALID.replace("Ship it.", "One\ntwo").replaceAll("\n", "\r\n"), { objective: "One\ntwo" }],
  [
    "a value cut by a hash is reported",
    `---\nid: t\nstatus: draft\nobjective: Fix bug #12 for admins\noutcomes: [a]\n---`,
    { objective: "Fix bug" },
    ["4 warn ignored-content"],
    /quotes/,
  ],
  ["a date stays text", front("title: 2026-02-30"), { title: "2026-02-30" }],
  ["a long number keeps its digits", front("n: 12345678901234567890"), { n: 12345678901234567890n }],
  [
    "empty values are reported",
    '---\nid: ""\nstatus: draft\nobjective: ""\noutcomes: [""]\n---',
    { id: "" },
    ["2 warn empty-value", "4 warn empty-value", "5 warn empty-value"],
  ],
  [
    "a misspelt key gets a suggestion",
    front("constraint: [c]"),
    { constraint: ["c"] },
    ["4 warn unknown-field"],
    /mean "constraints"/,
  ],
  ["a lone hash is no title", VALID.replace("## Objective", "#\n## Objective"), { ...WHOLE, title: undefined }],
  ["a byte-order mark is skipped", [`\ufeff${VALID}`, Buffer.from(`\ufeff${VALID}`, "utf16le")], WHOLE],
  ["white space may surround the opening fence", [`\n${VALID}`, VALID.replace("---", "--- ")], WHOLE],
  ["CR ends a line", VALID.replaceAll("\n", "\r"), WHOLE],
  [
    "underlined headings open sections",
    VALID.replace(/## (\w+)/g, "\n$1\n-------"),
    WHOLE,
    ["6 info nonstandard-form", "10 info nonstandard-form"],
  ],
  ["plus signs and numbers are bullets", [outcomes("+ a"), outcomes("1. a")], A, ["8 info nonstandard-form"]],
  [
    "a heading may be dressed up",
    ["outcomes", "Outcomes:", "**Outcomes**"].map((name) => VALID.replace("Outcomes", name)),
    A,
    ["7 info nonstandard-form"],
    /"## Outcomes"/,
  ],
  [
    "a heading at the wrong level gets a hint",
    VALID.replace("## Outcomes", "### Outcomes"),
    { outcomes: undefined },
    ["7 info unknown-field", "7 error missing-field"],
    /level 2/,
  ],
  [
    "closing hashes are no text",
    `${HEAD}# T #\n## Outcomes ##\n- a`,
    { ...A, title: "T" },
    ["8 info nonstandard-form"],
  ],
  ["an empty repeat erases nothing", section("Outcomes", ""), A, ["9 warn duplicate-section"]],
  [
    "empty frontmatter is closed",
    VALID.replace("id: t\nstatus: draft\n", ""),
    A,
    ["1 error missing-field", "1 error missing-field"],
    /"id"/,
  ],
  [
    "an id that is a number needs quotes",
    ["42", "007"].map((id) => withFront(`id: ${id}\nstatus: draft`)),
    {},
    ["2 error wrong-type"],
    /quotes/,
  ],
  ["an id may look like a date", withFront("id: 2026-01-15\nstatus: draft"), { id: "2026-01-15" }],
  [
    "a wrong integer gets an example",
    [front("createdAt: 2026-01-15"), front("version: 1.10")],
    {},
    ["4 error wrong-type"],
    /as 1/,
  ],
  [
    "a colon that makes a mapping is named",
    front("constraints:\n  - Latency: under 2s"),
    {},
    ["5 error wrong-type"],
    /colon.*quotes/,
  ],
  ["a YAML error has the file's line", front("objective: Goal: ship"), { id: undefined }, ["4 error syntax"], /":"/],
  ["a repeated key has the file's line", front("status: shipped"), { id: undefined }, ["4 error duplicate-key"]],
  [
    "the allowed values are listed",
    withFront("id: t\nstatus: Draft"),
    {},
    ["3 error bad-value"],
    /draft, validated.*mean "draft"/,
  ],
  ["a null list is absent", front("constraints:"), { constraints: undefined }],
];

for (const [name, documents, fields, findings, wording] of ROWS) {
  test(name, () => {
    for (const document of [documents].flat()) {
      const [first] = expectLint(document, fields, findings);
      if (wording) assert.match(first.message, wording);
    }
  });
}

test.run();
