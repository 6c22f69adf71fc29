import assert from "node:assert/strict";
import { test } from "uvu";
import { shown } from "../support/core.js";
import { readOutsideJson, withOutside } from "../support/outside.js";
import { expectLint, front, HEAD, marked, normalize, outcomes, section, VALID } from "./support.js";

for (const file of ["normalization-corpus.json", "normalization-corpus-collapsed.json"]) {
  withOutside(test)(`IntentSpec's ${file}`, () => {
    const { cases, comparedFields } = readOutsideJson(`intentspec/${file}`);
    assert.equal(cases.length, 13);
    for (const { name, markdown, normalized } of cases) {
      const compared = Object.entries(normalize(markdown).intent).filter(([key]) => comparedFields.includes(key));
      assert.deepEqual([name, Object.fromEntries(compared)], [name, normalized]);
    }
  });
}

test("a file that is not valid is still normalized", () => {
  assert.deepEqual(normalize(""), { ok: true, diagnostics: [], intent: {} });
  assert.deepEqual(normalize("---\n# only a comment\n---\n# T").intent, { title: "T" });
  assert.deepEqual(normalize("---\nid: 42\n' a ': ' b '\nc:\n---").intent, { id: 42, " a ": " b ", c: null });
});

test("merged keys are read and checked", () => {
  expectLint(front("base: &base {version: x}\n<<: *base"), { version: "x" }, ["4 error wrong-type"]);
});

test("null lists are absent at every level", () => {
  const lines = "edgeCases:\nscope:\n  inScope:\nevidence:\n  - {type: quote, excerpt: e, anchors: ~}";
  expectLint(front(lines), { edgeCases: undefined, scope: {}, evidence: [{ type: "quote", excerpt: "e" }] });
});

for (const [document, message] of [
  ["\n---\nid: t\n----\n", '2:1: error syntax: The frontmatter is never closed. End it with a line that is only "---"'],
  ["---", '1:1: error syntax: The frontmatter is never closed. End it with a line that is only "---"'],
  ["---\nid: t\n...\ntext\n---\n", "4:1: error syntax: A second YAML document starts here"],
  ["---\nid:t\n---\n", "2:1: error wrong-type: The frontmatter must be fields such as"],
  [Buffer.from("# a\n\xe9", "latin1"), "2:1: error bad-encoding: "],
  [`# a\n${">".repeat(129)}`, "2:129: error limit-exceeded: This is nested more than 128 levels deep"],
]) {
  test(`unreadable: ${message}`, () => {
    const result = normalize(document);
    assert.deepEqual([result.ok, "intent" in result], [false, false]);
    assert.deepEqual(
      shown(result).map((line) => line.slice(0, message.length)),
      [message],
    );
  });
}

test("the title is the frontmatter's, the user's goal, or the first level-1 heading", () => {
  const body = "## Notes\n> # Quoted\n\n*The*\ntitle <!-- a -->\n===\n# Second";
  expectLint(`${VALID}\n${body}`, { title: "*The* title" });
  expectLint(`${front("title:\nuserGoal: Goal")}\n${body}`, { title: "Goal" });
  expectLint(`${front("title: Own\nuserGoal: Goal")}\n${body}`, { title: "Own" });
});

for (const [name, source, objective = source] of [
  ["keeps its lines, lists and sub-headings", "a  \nb\n\n### c\n\n- d\n  e\n\n> f"],
  ["loses spaces that make no line break", "a \n  \nb", "a\n\nb"],
  ["loses comments", "a <!-- b --> c <!-- d -->\n<!--\ne\n-->\n`<!-- f -->`", "a c\n`<!-- f -->`"],
  ["loses code and rules, and their gaps", "a\n\n```\nb\n```\n\n***\n\nd", "a\n\nd"],
  ["loses code inside a list", "- a\n  ```\n  b\n  ```\n- c", "- a\n- c"],
]) {
  test(`the objective ${name}`, () => expectLint(VALID.replace("Ship it.", source), { objective }));
}

test("a repeated objective continues the first", () => {
  const [repeat] = expectLint(section("Objective", "More."), { objective: "Ship it.\n\nMore." }, [
    "9 warn duplicate-section",
  ]);
  assert.equal(repeat.firstLine, 5);
});

test("the frontmatter's objective wins unless it is empty, and a different section is pointed out", () => {
  expectLint(front("objective: Ship it."), { objective: "Ship it." });
  expectLint(front('objective: ""'), { objective: "Ship it." });
  expectLint(front("objective: Other"), { objective: "Other" }, ["6 info ignored-content"]);
});

test("a list that the section repeats is not pointed out", () =>
  expectLint(front("outcomes: [a]"), { outcomes: ["a"] }));

test("of a name and its aliases the first that exists is the section, even if it is empty", () => {
  const read = (body) => normalize(body).intent;
  assert.deepEqual(read("## Why\na\n## Proposed outcome\n- b"), { objective: "a", outcomes: ["b"] });
  assert.deepEqual(read("## Why\na\n## Problem\nb"), { objective: "b" });
  assert.deepEqual(read("## Problem\na\n## Objective\n## What\nb"), {});
  expectLint(section("Proposed outcome", "- b"), { outcomes: ["a"] }, ["9 info ignored-content"]);
});

for (const heading of [
  "HEALTH  METRICS",
  "_Health Metrics:_",
  "**Health** Metrics：",
  "2.1 Health Metrics",
  "(3) Health Metrics",
  "**4.** Health\u00a0Metrics",
  "❤️‍🩹 Health Metrics",
  "1️⃣ Health Metrics",
  ":heart: Health Metrics",
  ":t-rex: Health Metrics",
  "IV. Health Metrics",
]) {
  test(`"${heading}" opens a section`, () => {
    expectLint(section(heading, "- b"), { healthMetrics: ["b"] }, ["9 info nonstandard-form"]);
  });
}

for (const [heading, suggestion] of [
  ["Constraints & Assumptions", "Constraints"],
  ["Contraints", "Constraints"],
  ["Edge-Cases", "Edge Cases"],
  ["Expected outcome", "Outcomes"],
  ["Proposed outcomes", "Proposed outcome"],
  ["~~Scope~~", "Scope"],
]) {
  test(`"${heading}" only resembles ${suggestion}`, () => {
    const document = section(heading, "- b: c");
    const fields = { outcomes: ["a"], constraints: undefined, edgeCases: undefined };
    const [hint] = expectLint(document, fields, ["9 info unknown-field"]);
    assert.deepEqual([marked(document, hint), hint.suggestion], [heading, suggestion]);
  });
}

test("other sections and headings in containers are free text", () => {
  for (const name of ["Evidence References", "Telescope", "Why now", "Who", "约束"]) expectLint(section(name, "b"), {});
  expectLint(section("Notes", "> ## Outcomes\n> - b"), { outcomes: ["a"] });
  expectLint(outcomes("- a\n# Title\n- b"), { outcomes: ["a"] });
});

for (const [opener, reason] of [
  ["~~~ js", "fence"],
  ["<!-- note", "comment"],
  ["<script>", "html"],
]) {
  test(`an unclosed ${reason} is marked at its opener`, () => {
    const document = `${HEAD}${opener}\n## Outcomes\n- a`;
    const [warning] = expectLint(document, { outcomes: undefined }, [
      "1 error missing-field",
      "7 warn unclosed-block",
    ]).slice(1);
    assert.deepEqual([warning.reason, marked(document, warning)], [reason, opener]);
  });
}

test("a comment opener that its paragraph does not close is text, and is pointed out", () => {
  const document = outcomes("- `<!--` <!-- a --> b <!-- c\n- d -->");
  const [note] = expectLint(document, { outcomes: ["`<!--` b <!-- c", "d -->"] }, ["8 info nonstandard-form"]);
  assert.deepEqual([note.reason, note.column, marked(document, note)], ["comment", 23, "<!--"]);
});

test("a rule straight under text takes it out of its section, which is pointed out", () => {
  const ruled = (underline) => VALID.replace("Ship it.", `Ship it.\n\nMore.\n${underline}`);
  const [note] = expectLint(ruled("---"), { objective: "Ship it." }, ["8 info nonstandard-form"]);
  assert.deepEqual([note.reason, note.section], ["rule", "Objective"]);
  expectLint(ruled("-----"), { objective: "Ship it." });
  expectLint(section("Notes", "More.\n---"), {});
});

test("frontmatter that runs on to a rule is asked for its end", () => {
  const hint = /should have ended/;
  assert.match(normalize("---\nid: t\n\n## Objective\nShip it.\n\n---\n").diagnostics[0].message, hint);
  assert.doesNotMatch(normalize("---\nid: t\nShip it.\n---\n## Objective\n").diagnostics[0].message, hint);
});

test("a value that wraps before an issue's number is reported as cut", () => {
  expectLint(front("notes: Fix bug\n  #12 now"), { notes: "Fix bug" }, ["5 warn ignored-content"]);
  expectLint(front("notes:\n  - a\n  #12 is next\n  - b\n    #c"), { notes: ["a", "b"] });
});

test.run();
