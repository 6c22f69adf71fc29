import assert from "node:assert/strict";
import { test } from "uvu";
import { assertAccessible, checked, click, HOSTILE, pageTests, press, sees, textsOf, type } from "./page.js";

const onPage = pageTests(test);
const TOP = "---\nid: a\nstatus: draft\n---\n";

function onIntentTab(name, work) {
  onPage(name, async (page) => {
    await page.focus("#pipeline-tab");
    await press(page, "ArrowRight");
    await checked(page);
    await work(page);
  });
}

/** The words of the preview that are marked as `lost`, as `free`, and not at all. */
const marksOf = (page) =>
  page.evaluate(() => {
    const found = { lost: [], free: [], read: [] };
    const texts = document.createTreeWalker(document.getElementById("page-view"), NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const { parentElement: parent, data } = text;
      const kind = ["lost", "free"].find((name) => parent.closest(`.${name}`)) ?? "read";
      if (data.trim() && !parent.closest(".tag")) found[kind].push(data.trim());
    }
    return Object.fromEntries(Object.entries(found).map(([kind, words]) => [kind, words.join(" ")]));
  });

const MARKED = [
  [`${TOP}## Outcomes\n- a\n\n## Notes\nb *c*\n\n\`\`\`js\nd\n\`\`\`\n`, { read: "Outcomes a", free: "Notes b c d" }],
  [`${TOP}## Outcomes\n- a\n\n## Constrains\n- b\n- c\n`, { read: "Outcomes a", free: "Constrains b c" }],
  [`${TOP}## Edge Cases\n- a\n  - b -> c\n`, { read: "Edge Cases b -> c", lost: "a" }],
  ["---\nobjective: a\n---\n## Objective\nb\n\nc\n", { read: "", lost: "Objective b c" }],
  [
    `${TOP}## Outcomes\n- 😀\n\n> a\n>\n> [b](https://b.example "t") &amp; \`c\`\n`,
    { read: "Outcomes 😀", lost: "a b & c" },
  ],
  [`${TOP}## Outcomes\n- a\n\n| b | c |\n|-|-|\n| d | e |\n`, { read: "Outcomes a", lost: "b c d e" }],
];

onIntentTab("all that reaches no field is marked, and nothing else", async (page) => {
  await sees(page, ".cm-content .lost", "Never refund the same order twice.");
  await sees(page, ".cm-content .free", "Finance has yet to agree.");
  for (const [text, marks] of MARKED) {
    await type(page, text);
    assert.deepEqual(await marksOf(page), { lost: "", free: "", ...marks }, text);
  }
});

onIntentTab(
  "the preview has tables and checkboxes, no comments, no live HTML, and a reason if it is blank",
  async (page) => {
    await type(page, `${TOP}<!-- one -->\n## Outcomes\n- [x] a <!-- two -->\n- [ ] b\n\n## Notes\n| c |\n|-|\n| d |\n`);
    assert.deepEqual(await page.$$eval("#page-view input", (boxes) => boxes.map((box) => box.checked)), [true, false]);
    assert.deepEqual(await textsOf(page, "#page-view :is(th, td)"), ["c", "d"]);
    assert.doesNotMatch(await page.textContent("#page-view"), /one|two|<!--/);
    await assertAccessible(page);

    const BLANKS = {
      [TOP]: /all frontmatter/,
      [`${TOP}<!-- a -->`]: /only comments/,
      "---\nid: [": /once the source can be read/,
    };
    for (const [text, reason] of Object.entries(BLANKS)) {
      await type(page, text);
      assert.match(await page.textContent("#page-view"), reason);
    }

    const body = `# ${HOSTILE}\n\n${HOSTILE}\n\n## Outcomes\n\n${HOSTILE}\n\n- ![a](/a.png) [b](javascript:alert(1))\n`;
    await type(page, `---\nstatus: ${HOSTILE}\n${HOSTILE}: 1\n---\n${body}`);
    for (const selector of ["#page-view", "#fields-view", "#findings"])
      assert.ok((await page.textContent(selector)).includes(HOSTILE));
    assert.equal(await page.getAttribute("#page-view a", "href"), "");
    assert.equal(await page.locator("main img").count(), 0);
  },
);

onIntentTab("the six gates follow the text, each with its advice, and repairs reach the fields", async (page) => {
  await page.click("text=Fix the safe ones");
  await page.click("#fields-tab");
  await sees(page, "#fields-view", '"status": "draft"');
  await sees(page, "#findings", "ignored-content");
  await click(page, "text=Fix all");
  await sees(page, "#fields-view", "Never refund the same order twice.");

  await type(page, "---\nproductChoices: [{ id: c, question: Who pays?, state: open }]\n---\n## Objective\nTBD\n");
  assert.deepEqual(await textsOf(page, "#gates .state"), [
    "absent",
    "unconfirmed",
    "absent",
    "absent",
    "absent",
    "absent",
  ]);
  for (const line of (await textsOf(page, "#gates .about > :first-child")).slice(0, 6))
    assert.match(line, /^\w+ \S+ \S+ \S+/);
  await sees(page, "#gates", "Who pays?");
  await page.click("#gates >> text=“TBD”");
  assert.equal(await page.evaluate(() => String(getSelection())), "TBD");

  await page.click("#examples");
  await click(page, "text=A sound file");
  await sees(page, "#readiness", "✓ Ready: 6 of 6 gates");
  await sees(page, "#verdict", /^✓ No errors$/);
});

test.run();
