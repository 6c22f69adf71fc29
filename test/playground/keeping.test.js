// Nothing that was typed or chosen is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { api } from "../chain/support.js";
import {
  assertAccessible,
  checked,
  click,
  drop,
  FOLDER_URL,
  pageTests,
  press,
  reload,
  sees,
  sourceOf,
  textsOf,
  type,
} from "./page.js";

const onPage = pageTests(test);
const AUDIO = readFileSync("fixtures/examples/audio.catalog.yaml");
const MINE = `{"name": "Mine", "pipeline": [{"operation": "${api("misc/repair")}", "parameters": {}}]}`;

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

onPage("an example takes a choice, and then the typed text is still there, after a reload too", async (page) => {
  await type(page, MINE);
  await page.focus("#examples");
  await press(page, "ArrowDown", "Enter", "ArrowDown", "Escape");
  assert.equal(await sourceOf(page), MINE);
  await press(page, "Enter", "Tab", "Enter");
  await sees(page, "#findings", "angel");
  await press(page, "ControlOrMeta+z");
  assert.equal(await sourceOf(page), MINE);
  await page.click("#redo");
  await reload(page);
  await sees(page, "#findings", "angel");
  await page.click("#drafts");
  await sees(page, "dialog .choice", "Repair");
  assert.deepEqual(await textsOf(page, "dialog .choice strong"), ["Repair"]);
  await assertAccessible(page);
  await click(page, "dialog >> text=Delete");
  await click(page, "dialog >> text=Restore");
  await click(page, "dialog .choice");
  await reload(page);
  assert.equal(await sourceOf(page), MINE);
});

onPage("two browser tabs follow each other, and one that missed a change does not overwrite it", async (older) => {
  await older.addInitScript(() =>
    addEventListener("storage", (e) => globalThis.isAsleep && e.stopImmediatePropagation()),
  );
  await type(older, MINE);
  await reload(older);
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await type(newer, MINE.replace("Mine", "Newer"));
  await sees(older, ".cm-content", "Newer");

  await older.evaluate(() => Object.assign(globalThis, { isAsleep: true }));
  await type(newer, MINE.replace("Mine", "Newest"));
  await older.waitForFunction(() => Object.values(localStorage).some((value) => value.includes("Newest")));
  await older.locator(".cm-content").press("Space");
  await sees(older, "#notice", "Another browser tab");
  await Promise.all([reload(older), reload(newer)]);
  assert.match(await sourceOf(older), /^ .*Newer/);
  assert.match(await sourceOf(newer), /Newest/);
});

onPage('"Starts with" outlasts a reload and a change of catalog, and so does its error', async (page) => {
  await type(page, MINE);
  await page.selectOption("#source-format", "WORD");
  await reload(page);
  await sees(page, ".edge.broken", "source-mismatch");
  await drop(page, "audio.catalog.yaml", AUDIO);
  await sees(page, "#findings", '"Starts with" is WORD');
  await drop(page, "podcast.yaml", readFileSync("fixtures/broken/podcast.yaml"));
  await sees(page, "#flow", "Normalize");
  await reload(page);
  await sees(page, "#catalog-name", "audio.catalog.yaml");
  await sees(page, ".fault button", "decode");
  await drop(page, "audio.catalog.yaml", AUDIO);
  await sees(page, "#notice", "audio.catalog.yaml");
  await page.click("#built-in");
  await sees(page, "#findings", "unknown-operation");
  assert.deepEqual(await textsOf(page, "#notice, #catalog-name"), ["Catalog: Stirling PDF", ""]);
  assert.equal(await page.inputValue("#source-format"), "WORD");
});

onPage("with storage full the page says so, and what was stored stays", async (page) => {
  await type(page, MINE);
  await fillStorage(page);
  await drop(page, "audio.catalog.yaml", AUDIO);
  await sees(page, "#notice", "a reload returns to the built-in catalog");
  await type(page, MINE + " ".repeat(100));
  await sees(page, "#unsaved", "would not store");
  await sees(page, "#catalog-name", "until a reload");
  const [asked] = await Promise.all([page.waitForEvent("dialog"), reload(page)]);
  assert.equal(asked.type(), "beforeunload");
  assert.equal(await sourceOf(page), MINE);
});

onPage("a text that could not be stored stays among the drafts, and is stored once there is room", async (page) => {
  await type(page, MINE + " ".repeat(1000));
  await fillStorage(page);
  await page.press("#new", "Enter");
  const late = MINE.replace("repair", "flatten");
  await type(page, late);
  await page.press("#new", "Enter");
  await page.press("#drafts", "Enter");
  await sees(page, "dialog .choice", /Flatten.*Not stored/);
  await page.press("[aria-label='Delete Repair']", "Enter");
  assert.equal(await page.isVisible("#unsaved"), false);
  await page.press(".choice", "Enter");
  await reload(page);
  assert.equal(await sourceOf(page), late);
});

onPage("what version 0.1 stored opens", async (page) => {
  await page.evaluate((text) => {
    sessionStorage.clear();
    localStorage.setItem("samewise.playground.pipeline", text);
  }, MINE);
  await reload(page);
  assert.equal(await sourceOf(page), MINE);
});

onPage(
  "opened from disk it works, and a file opens in its tab or says why not",
  async (page) => {
    await sees(page, ".edge.broken", "format-mismatch");
    await drop(page, "other.json", '{"a": 1}');
    await sees(page, "#notice", "neither a catalog nor an OpenAPI description");
    await drop(page, "intent.md", Buffer.from("é", "latin1"));
    await sees(page, "#notice", "Save it as UTF-8");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
    await chooser.setFiles({
      name: "notes.md",
      mimeType: "text/plain",
      buffer: Buffer.from("\ufeff# Café\r\n", "utf16le"),
    });
    await sees(page, "#page-view h3", "Café");
    await reload(page);
    assert.deepEqual([await sourceOf(page), await page.inputValue("#file-name")], ["# Café\n", "notes.md"]);
  },
  { url: `${FOLDER_URL}index.html` },
);

onPage("a text on the wrong tab is pointed to the other, and gives back what it replaced", async (page) => {
  const intent = "---\nid: a\nstatus: draft\n---\n## Objective\nShip: soon\n\n## Outcomes\n- It ships\n";
  await type(page, MINE);
  await reload(page);
  await type(page, intent);
  await sees(page, "#verdict", "looks like an intent");
  await page.click("#findings button");
  await sees(page, "#page-view", "It ships");
  await page.click("#pipeline-tab");
  assert.equal(await sourceOf(page), MINE);
  await page.click("#intent-tab");
  await checked(page);
  await type(page, MINE);
  await sees(page, "#findings button", "Open it on the Pipeline tab");
});

test.run();
