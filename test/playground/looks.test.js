import assert from "node:assert/strict";
import { test } from "uvu";
import { assertAccessible, checked, pageTests, press, sees, type } from "./page.js";

const onPage = pageTests(test);
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

async function assertBothTabsAccessible(page) {
  await page.click(".heading >> nth=1");
  await sees(page, ".field", "Image format");
  await assertAccessible(page);
  await page.click("#intent-tab");
  await checked(page);
  await assertAccessible(page);
}

onPage("in the dark, axe finds nothing serious in either tab", assertBothTabsAccessible, { colorScheme: "dark" });

onPage(
  "on a phone the first fix shows without scrolling, names keep their room, and the editor its height",
  async (page) => {
    const fix = await boxOf(page, "#findings .repair");
    assert.ok(fix.y + fix.height <= 568, `the first fix ends at ${fix.y + fix.height}`);
    const rows = await page.locator(".cm-line", { hasText: "rotate-pdf" }).evaluate((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      return [...range.getClientRects()].map(({ x, y }) => ({ x, y }));
    });
    const wrapped = rows.find(({ y }) => y > rows[0].y + 9);
    assert.ok(wrapped.x > rows[0].x + 30, "a wrapped line keeps its indentation");
    await assertBothTabsAccessible(page);
    for (const advice of await page.locator("#gates > :not(.pass) > .about").all())
      assert.ok((await advice.boundingBox()).width > 220, "a gate's advice has the panel's width");
    await page.click("#pipeline-tab");
    await type(page, '{"pipeline": [{"operation": "/api/v1/general/rotate-pdf", "parameters": {"angel": 90}}]}');
    await sees(page, ".heading .label", "unknown-parameter");
    for (const width of [320, 390]) {
      await page.setViewportSize({ width, height: 568 });
      assert.ok((await boxOf(page, ".heading .name")).height < 30, `the name takes one line at ${width}`);
    }
    await page.setViewportSize({ width: 844, height: 390 });
    await type(page, "a\n".repeat(40));
    await page.evaluate(() => scrollTo(0, 0));
    const [editor, line] = [await boxOf(page, "#editor"), await boxOf(page, ".cm-line")];
    assert.ok(Math.min(editor.height, 390 - editor.y) / line.height >= 12, "the editor shows twelve lines");
    await assertAccessible(page);
  },
  { viewport: { width: 320, height: 568 } },
);

onPage(
  "on a phone the editor stays in its place while findings come in above it",
  async (page) => {
    await page.click("#intent-tab");
    await type(page, "---\nid: a\nstatus: draft\n---\n## Objective\nb\n## Outcomes\n- c\n");
    await page.evaluate(() => scrollTo(0, 0));
    const before = await boxOf(page, "#editor");
    await press(page, "Enter", "Enter", "d");
    await sees(page, "#findings", "ignored-content");
    assert.ok(Math.abs((await boxOf(page, "#editor")).y - before.y) < 2);
  },
  { viewport: { width: 390, height: 844 } },
);

onPage("Tab leads through the whole page, without a trap", async (page) => {
  const stops = [];
  for (let i = 0; i < 50 && !stops.includes("change-catalog"); i++) {
    await press(page, "Tab");
    stops.push(await page.evaluate(() => document.activeElement.id || document.activeElement.classList[0]));
  }
  for (const stop of ["pipeline-tab", "new", "download", "repair", "cm-content", "search", "heading", "change-catalog"])
    assert.ok(stops.includes(stop), stop);
  await page.press(".cm-content", "F8");
  await sees(page, ".cm-tooltip", "takes PDF");
  await press(page, "Tab", "Tab");
  await page.locator(".cm-tooltip").waitFor({ state: "hidden" });
});

test.run();
