import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { HEAD, VALID } from "./support.js";

const isIntent = (text, name) => samewise.core.detect(text, { name }).kind === "intent";

test("a name decides", () => {
  for (const name of ["intent.md", "INTENT.MD", "a/intent.md", "C:\\a\\Intent.md", "a/b.intent.md"]) {
    assert.equal(isIntent("", name), true, name);
  }
  for (const name of ["README.md", "my-intent.md", "intent.md.bak", "intent.md/a.md"]) {
    assert.equal(isIntent(VALID, name), false, name);
  }
});

for (const [name, text, expected] of [
  ["sections", VALID, true],
  ["frontmatter alone", "---\nid: a\nobjective: b\noutcomes: [c]\n---", true],
  ["an unfinished intent", HEAD, true],
  ["broken frontmatter", VALID.replace("id: t", "id: [t"), true],
  ["both sections without frontmatter", "## Objective\na\n## Outcomes\n- b", true],
  ["a blog post", "---\nid: 7\ntitle: a\nstatus: draft\n---\n## Why\nb", false],
  ["a README that quotes an intent", `# a\n~~~\n${VALID}~~~`, false],
  ["nothing", "", false],
]) {
  test(`without a name: ${name}`, () => assert.equal(isIntent(text), expected));
}

test("a Markdown file directly in .pathmode/intents is an intent", () => {
  const kindOf = (name) => samewise.core.detect("", { name }).kind;
  for (const name of [".pathmode/intents/a.md", "x\\.pathmode\\intents\\A.MD"]) assert.equal(kindOf(name), "intent");
  for (const name of [
    "intents/a.md",
    ".pathmode/intents/README.md",
    ".pathmode/intents/old/a.md",
    "pathmode/intents/a.md",
  ]) {
    assert.equal(kindOf(name), null);
  }
});

test.run();
