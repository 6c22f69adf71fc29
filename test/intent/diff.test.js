import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED, samewise } from "../support/core.js";
import { applyEdits } from "../support/repairs.js";
import { marked } from "./support.js";

const { diff } = samewise.intent;
const front = (fields) => `---\n${fields}\n---\n`;
const list = (items, heading = "Outcomes") => `## ${heading}\n${items.map((item) => `- ${item}\n`).join("")}`;
const changes = (before, after) =>
  diff(before, after).changes.map(({ field, kind, beforeIndex, afterIndex }) =>
    [field, kind, beforeIndex, afterIndex].filter((part) => part !== undefined).join(" "),
  );

const [CART, RECEIPT, REFUND] = ["The cart survives", "A receipt is mailed to the buyer", "Refunds take two days"];

// biome-ignore format: a table
for (const [name, before, after, ...expected] of [
  ["wrapping, bullets and emphasis", "## Objective\nA *b*\n**c**.\n\n* d", "## Why\n<!-- x -->\nA _b_ c.\n\n-  d\n## Notes\ne"],
  ["a move between frontmatter and body", front("objective: |\n  a\noutcomes: [b]\nconstraints: []\nn: 1.0\nx:"), `${front("n: 1")}## Objective\na\n${list(["b"])}`],
  ["the form of an edge case", list(["**a**: b"], "Edge Cases"), front("edgeCases: [{ expectedBehavior: b, scenario: a }]")],
  ["code and names", list(["Run `a  b`", "Set a_b to 2 * 3"]), list(["Run `a b`", "Set a*b to 2 * 3"]), "outcomes changed 0 0", "outcomes changed 1 1"],
  ["fields", front("status: draft\nowner: a"), front("status: approved\nversion: 2"), "status changed", "version added", "owner removed"],
  ["a goal that is the title", front("userGoal: a"), front("userGoal: b"), "userGoal changed"],
  ["another type", front("outcomes: a"), front("outcomes: [a]"), "outcomes changed"],
  ["an item on top", list([CART, RECEIPT]), list([REFUND, CART, RECEIPT]), "outcomes added 0"],
  ["an item that goes to the end", list([CART, RECEIPT, REFUND]), list([RECEIPT, REFUND, CART]), "outcomes moved 0 2"],
  ["a repeated item", list([CART, REFUND]), list([CART, REFUND, CART]), "outcomes added 2"],
  ["a replaced item", list([CART, RECEIPT]), list([CART, REFUND]), "outcomes removed 1", "outcomes added 1"],
  ["a figure", list(["Loads in 2 s"]), list([CART, "Loads in 3 s"]), "outcomes added 0", "outcomes changed 0 1"],
  ["an item that grows", list([CART]), list([`${CART} a declined card, a reload, a crash and a new tab`]), "outcomes changed 0 0"],
  ["a reworded item that moves", list([RECEIPT, CART, REFUND]), list([CART, REFUND, "Buyers get receipts by mail"]), "outcomes changed 0 2", "outcomes moved 0 2"],
  ["the nearer of two rewordings", list(["Export orders as CSV"]), list(["Export orders as PDF", "Export all orders as CSV"]), "outcomes added 0", "outcomes changed 0 1"],
  ["Chinese", list(["购物车不会丢失"]), list(["购物车永远不会丢失"]), "outcomes changed 0 0"],
  ["another behaviour", list(["Full: stop"], "Edge Cases"), list(["Full: ask for a second disk"], "Edge Cases"), "edgeCases changed 0 0"],
  ["evidence with an id", front("evidence: [{ id: a, excerpt: Too slow }]"), front("evidence: [{ id: a, excerpt: Takes ages }]"), "evidence changed 0 0"],
  ["the other side of the scope", list(["Apps"], "In scope"), list(["Apps"], "Non-goals"), "scope.outOfScope added 0", "scope.inScope removed 0"],
  ["a lead-in that turns a list round", list([CART]), list([CART]).replace("\n", "\nNever:\n"), "unreadText added 0"],
  ["a new file", "", `# T\n${list([CART])}`, "title added", "outcomes added 0"],
]) {
  test(`diff: ${name}`, () => assert.deepEqual(changes(before, after), expected));
}

test("a change has both values and both places", () => {
  const [before, after] = [list([REFUND]), `\n${list(["Refunds take one day"])}`];
  const [change] = diff(before, after).changes;
  assert.deepEqual(
    [change.before, change.after, marked(before, change.beforeSpan), marked(after, change.afterSpan)],
    [REFUND, "Refunds take one day", REFUND, "Refunds take one day"],
  );
});

test("a version that cannot be read is an error in that version, and gives no changes", () => {
  const files = (...sides) => diff(...sides).diagnostics.map(({ file, code }) => `${file} ${code}`);
  assert.deepEqual(files("---", { document: Buffer.from([0xff]), name: "b.md" }), [
    "b.md bad-encoding",
    "before syntax",
  ]);
  assert.deepEqual([diff("# a", "---").ok, diff("# a", "---").changes], [false, []]);
});

const anchored = (items, ...indexes) =>
  front(`evidence: [{ excerpt: e, anchors: [${indexes.map((index) => `"outcome:${index}"`).join(", ")}] }]`) +
  list(items);

// A row: the new items and anchors, where the old ones are [CART, RECEIPT] and `old`; then each warning and its repair.
// biome-ignore format: a table
for (const [name, old, items, indexes, isRetied, ...expected] of [
  ["an item on top", [0, 1], [REFUND, CART, RECEIPT], [0, 1], false, ["outcome:0", 'Write "outcome:1"'], ["outcome:1", 'Write "outcome:2"']],
  ["anchors that followed", [0, 1], [REFUND, CART, RECEIPT], [1, 2], false],
  ["one that followed and one that did not", [0, 1], [REFUND, CART, RECEIPT], [0, 2], true, ["outcome:0", 'Write "outcome:1"']],
  ["an anchor for the new item too", [0], [REFUND, CART, RECEIPT], [0, 1], true],
  ["a swap of two anchored items", [0, 1], [RECEIPT, CART], [0, 1], false],
  ["a reworded item", [1], [CART, `${RECEIPT} at once`], [1], false],
  ["an item that is gone", [1], [CART, REFUND], [1], false, ["outcome:1", undefined]],
  ["an item that is gone with its anchor", [0, 1], [RECEIPT], [0], true],
  ["an anchor that the author changed", [0], [CART, RECEIPT], [1], true],
  ["an anchor that never resolved", [2], [CART, RECEIPT, REFUND], [2], false],
]) {
  test(`anchors: ${name}`, () => {
    const after = anchored(items, ...indexes);
    const result = diff(anchored([CART, RECEIPT], ...old), after);
    assert.deepEqual(result.diagnostics.map(({ anchor, repair }) => [anchor, repair?.title]), expected);
    assert.equal(result.changes.some(({ field }) => field === "evidence"), isRetied);
  });
}

test("the changes turn the old list into the new, and the repairs make each anchor name its item again", () => {
  const items = fc.shuffledSubarray("alder birch cedar elm fir hazel larch maple".split(" "), { minLength: 1 });
  const property = fc.property(items, items, fc.nat(), (old, now, pick) => {
    const index = pick % old.length;
    const after = anchored(now, index);
    const { changes, diagnostics } = diff(anchored(old, index), after);
    const rebuilt = old.filter((_, at) => !changes.some(({ beforeIndex }) => beforeIndex === at));
    for (const change of changes) if ("after" in change) rebuilt.splice(change.afterIndex, 0, change.after);
    assert.deepEqual(rebuilt, now);
    assert.equal(diagnostics.length, Number(now[index] !== old[index]));
    if (!now.includes(old[index])) return;
    const mended = applyEdits(after, diagnostics[0]?.repair.edits ?? []);
    assert.equal(mended, anchored(now, now.indexOf(old[index])));
    assert.deepEqual(diff(anchored(old, index), mended).diagnostics, []);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test.run();
