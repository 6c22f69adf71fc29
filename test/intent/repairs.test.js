import assert from "node:assert/strict";
import { test } from "uvu";
import { call } from "../support/core.js";
import { front, HEAD, outcomes, section, VALID } from "./support.js";

const fixed = (text, unsafe, name = "intent.md") => call("core.fix", { text, name, unsafe }).text;
const constraints = (body) => section("Constraints", body);
const edgeCases = (body) => section("Edge Cases", body);
const checks = (body) => section("Verification", body);
const anchored = (anchor) => front(`evidence: [{ type: quote, excerpt: e, anchors: [${anchor}] }]`);
const EVIDENCE = "evidence:\n  - type: quote\n    excerpt: e\n    anchors:\n      - ";
const plain = (text) => text;
const BODY = VALID.slice(VALID.indexOf("##"));

// A row: what makes a file of a part, the part, and the part once it is mended.
// biome-ignore format: a table
const SAFE = [
  [plain, `${HEAD} ## 2. **outcomes:** ##\n- a\n`, VALID],
  [plain, `${HEAD}\nOutcomes\n--------\n- a\n`, `${HEAD}\n## Outcomes\n- a\n`],
  [plain, VALID.replace("## O", "##\u00a0O"), VALID],
  [outcomes, "1. a\n   b\n2. c\n   + d", "- a\n   b\n- c\n   - d"],
  [outcomes, "-\u00a0[\u00a0] a", "- [ ] a"],
  [outcomes, "- a\n•\tb\n-c", "- a\n- b\n- c"],
  [outcomes, "• a\n  b\n• c", "- a\n  b\n- c"],
  [outcomes, "**Web:**\n\t• a\n\t• b", "**Web:**\n- a\n- b"],
  [front, "Health_Metrics: [a]", "healthMetrics: [a]"],
];

// biome-ignore format: a table
const UNSAFE = [
  [plain, VALID.replace("Outcomes", "Outcomes {#o}"), VALID],
  [plain, VALID.replace("## Outcomes", "### Outcomes"), VALID],
  [plain, VALID.replace("Outcomes", "Otucomes"), VALID],
  [plain, `${VALID}\n## Notes\nn\n\n## Outcomes\n- b\n## Outcomes\n\n- c\n`, `${VALID}- b\n- c\n\n## Notes\nn\n`],
  [plain, `${VALID}\n## Outcomes\n- b\n`, `${VALID}- b\n`],
  [plain, VALID.replace("it.", "it.\n\nMore.\n---"), VALID.replace("it.", "it.\n\nMore.\n\n---")],
  [plain, VALID.replace("it.", "it.\n```js\na\n\nb\n"), VALID.replace("it.", "it.\n```js\na\n\nb\n```\n")],
  [outcomes, "<!-- a\nb\n\n- c", "<!-- a\nb -->\n\n- c"],
  [outcomes, "- a\n       - b\n##Constraints", "- a\n  - b\n## Constraints"],
  [constraints, "Never charge\ntwice.\n\n*Be kind.*", "- Never charge\ntwice.\n\n- *Be kind.*"],
  [constraints, "> - a\n> - b", "- a\n- b"],
  [constraints, "    - a\n      b", "- a\n  b"],
  [constraints, "- [Note]: encrypt", "- Note: encrypt"],
  [constraints, "The app must never:\n\n- [ ] store cards\n- Log PINs", "- [ ] The app must never store cards\n- The app must never: Log PINs"],
  [constraints, "**If offline:**\n- queue it", "- If offline, queue it"],
  [constraints, "- a\n\n**Non-goals:**\n- b", "- a\n\n## Out of scope\n- b"],
  [edgeCases, "| Case | Then |\n|---|---|\n| a | b |\n| c | d |", "- a -> b\n- c -> d"],
  [edgeCases, "- `a - b` fails - stop", "- `a - b` fails -> stop"],
  [checks, "```sh\nmake test\n```", "- `make test`"],
  [checks, "- Run:\n\n  ```\n  make test\n  ```", "- Run: `make test`"],
  [plain, section("Scope", "- a\n- b"), section("Scope", "**In scope:**\n- a\n- b")],
  [plain, `# Pay by card\n${BODY}`, `---\nid: pay-by-card\nstatus: draft\n---\n\n# Pay by card\n${BODY}`],
  [plain, `---\n---\n# 404\n${BODY}`, `---\nid: "404"\nstatus: draft\n---\n# 404\n${BODY}`],
  [plain, `<!-- made -->\n${VALID}`, VALID.replace("## O", "<!-- made -->\n## O")],
  [plain, VALID.replace("draft\n---", "draft\n----"), VALID],
  [plain, VALID.replace("draft\n---", "draft"), VALID],
  [plain, VALID.replace("status", "stauts"), VALID],
  [front, "edgeCases:\n  - Disk full -> stop", "edgeCases:\n  - scenario: Disk full\n    expectedBehavior: stop"],
  [outcomes, "**Web:**\n    Refunds need approval:\n- a", "**Web:**\n- Refunds need approval:\n- a"],
  [anchored, '"outcome:1"', '"outcome:0"'],
  [anchored, '"Outcomes[0]", "Objective"', '"outcome:0", "objective"'],
  [front, `${EVIDENCE}outcome: 0`, `${EVIDENCE}"outcome:0"`],
];

for (const [file, before, after] of SAFE) {
  test(`safe: ${JSON.stringify(before)}`, () => assert.equal(fixed(file(before), false), file(after)));
}

for (const [file, before, after] of UNSAFE) {
  test(`not safe: ${JSON.stringify(before)}`, () => {
    assert.equal(fixed(file(before), false), file(before));
    assert.equal(fixed(file(before), true), file(after));
  });
}

test("a new id comes from the file's name, and new lines end as the file's do", () => {
  const text = BODY.replaceAll("\n", "\r\n");
  assert.equal(
    fixed(text, true, "a/Dark mode.intent.md"),
    `---\r\nid: dark-mode\r\nstatus: draft\r\n---\r\n\r\n${text}`,
  );
});

test.run();
