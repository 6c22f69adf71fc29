import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import YAML from "yaml";
import { wasmSha256 } from "../../build/node.js";
import { api } from "../chain/support.js";
import { assertAccessible, drop, HOSTILE, pageTests, sees, sourceOf, type } from "./page.js";

const onPage = pageTests(test);
const example = (page, title) => page.selectOption("#examples", title);
const steps = async (page) => Object.values(YAML.parse(await sourceOf(page, "pipeline"))).find(Array.isArray);

onPage("it opens on a mismatch, which one click repairs", async (page) => {
  await sees(page, ".edge.broken", "format-mismatch");
  await sees(page, ".cm-lintRange-error", "compress-pdf");
  assert.deepEqual(await page.locator("#flow .format").allTextContents(), ["PDF", "PDF", "PDF", "PDF", "IMAGE", "PDF"]);
  assert.deepEqual([await page.locator(".wire.spread").count(), await page.locator(".wire.gather").count()], [2, 1]);
  assert.match(await page.textContent("footer"), new RegExp(`${wasmSha256}.*Last call.*\\d ms`, "s"));
  assert.equal(page.workers().length, 1);
  await page.click(".fault button");
  await sees(page, "#verdict", "No errors");
  assert.equal(JSON.parse(await sourceOf(page, "pipeline")).pipeline[4].operation, api("convert/img/pdf"));
});

onPage("a fix is written as the file writes its steps", async (page) => {
  const [xml, repair, fix] = ["convert/pdf/xml", "misc/repair", "convert/file/pdf"].map(api);
  const files = [
    `steps:\n- operation: ${xml} # first\n-\n  operation: ${repair}`,
    `steps:\n    - { operation: ${xml} }\n    - operation: ${repair}\nname: x\n`,
    `{"pipeline":[{"operation":"${xml}"},{"operation":"${repair}"}]}`,
  ];
  for (const text of files) {
    await type(page, text);
    await sees(page, ".fault", "produces XML");
    await page.click(".fault button");
    await sees(page, "#verdict", "No errors");
    assert.deepEqual(await steps(page), [{ operation: xml }, { operation: fix }, { operation: repair }]);
  }
  await example(page, "An Automate file, locked too early");
  await sees(page, ".fault", "PDF_ENCRYPTED");
  await page.click(".fault button");
  await sees(page, "#verdict", "No errors");
  assert.deepEqual((await steps(page))[1], { operation: "removePassword" });
});

onPage("a suggestion is applied from the list or from the underline, after astral characters too", async (page) => {
  await type(
    page,
    `{"name":"😀😀","pipeline":[{"operation":"${api("general/rotat-pdf")}","parameters":{"angel":90}}]}`,
  );
  await page.click("#findings button.primary");
  await page.hover(".cm-lintRange-warning:has-text('angel')");
  await page.click(".cm-diagnosticAction");
  await sees(page, "#verdict", /^✓ No errors$/);
  assert.deepEqual(await steps(page), [{ operation: api("general/rotate-pdf"), parameters: { angle: 90 } }]);
});

onPage("the picker offers only what can follow, and works by keyboard", async (page) => {
  await type(page, `steps:\n  - operation: ${api("security/add-password")}\n    parameters: { password: x }`);
  await sees(page, "#match-count", "4 operations can follow");
  await page.fill("#search", "compress");
  assert.equal(await page.locator("#matches button").count(), 0);
  await page.fill("#search", "password");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await sees(page, "#flow .name", "remove-password");
  assert.deepEqual((await steps(page))[1], { operation: api("security/remove-password") });
});

onPage("the source format can break the first edge", async (page) => {
  await page.selectOption("#source-format", "WORD");
  await sees(page, ".edge.broken", "source-mismatch");
});

onPage("a dropped catalog is used, lasts over a reload, and can be put away", async (page) => {
  await drop(page, "audio.catalog.yaml", readFileSync("fixtures/examples/audio.catalog.yaml"));
  await sees(page, "#catalog-name", "audio.catalog.yaml");
  await drop(page, "podcast.yaml", readFileSync("fixtures/broken/podcast.yaml"));
  await sees(page, ".fault button", "insert decode");
  await page.reload();
  await sees(page, ".fault button", "insert decode");
  await page.click("#built-in");
  await sees(page, "#verdict", "4 errors");
});

onPage("an OpenAPI file is a catalog, and a file that cannot be used says why", async (page) => {
  await drop(
    page,
    "openapi.json",
    JSON.stringify({ openapi: "3.0.3", paths: { [api("general/split-pages")]: { post: {} } } }),
  );
  await sees(page, "#verdict", "4 errors");
  await drop(page, "other.json", '{"a": 1}');
  await sees(page, "#notice", "neither a catalog nor an OpenAPI description");
  await drop(page, "intent.md", Buffer.from("é", "latin1"));
  await sees(page, "#notice", "Save it as UTF-8");
});

onPage("the intent tab shows the page, the object and what is ignored", async (page) => {
  await page.focus("#pipeline-tab");
  await page.keyboard.press("ArrowRight");
  await sees(page, "#page .ignored", "Never refund the same order twice.");
  await sees(page, ".cm-ignored", "Never refund the same order twice.");
  assert.equal(JSON.parse(await page.textContent("#object")).edgeCases[0].scenario, "https://pay.example is down");
  await page.click("#findings button.primary");
  await sees(page, "#object", '"status": "draft"');
  await example(page, "A sound file");
  await sees(page, "#verdict", /^✓ No errors$/);
  await example(page, "Slips in the frontmatter");
  await sees(page, "#findings", "wrong-type");
});

onPage("a dropped file opens in its tab, and each tab's text lasts over a reload", async (page) => {
  await type(page, '{"pipeline": []}');
  await drop(page, "notes.md", Buffer.from("\ufeff# Café\r\n", "utf16le"));
  await sees(page, "#page h3", "Café");
  await page.reload();
  await sees(page, "#page h3", "Café");
  await page.click("#pipeline-tab");
  await sees(page, "#flow", "no steps yet");
});

onPage("HTML stays text wherever it is typed", async (page) => {
  const assertNoImage = async () => assert.equal(await page.locator("main img").count(), 0);
  const declaration = { accepts: ["A"], produces: HOSTILE, arity: "SISO" };
  const operations = { [HOSTILE]: declaration, back: { ...declaration, accepts: [HOSTILE], produces: "A" } };
  await drop(page, `${HOSTILE}.json`, JSON.stringify({ formats: { A: [], [HOSTILE]: [] }, operations }));
  await sees(page, "#catalog-name", HOSTILE);
  await type(
    page,
    JSON.stringify({ pipeline: [{ operation: `${HOSTILE}x` }, { operation: HOSTILE }, { operation: HOSTILE }] }),
  );
  await sees(page, ".fault", HOSTILE);
  await page.fill("#search", HOSTILE);
  await page.hover(".cm-lintRange-error");
  await sees(page, ".cm-tooltip", HOSTILE);
  await assertNoImage();
  await page.mouse.move(0, 0);
  await page.click("#intent-tab");
  const body = `# ${HOSTILE}\n\n${HOSTILE}\n\n## Outcomes\n\n${HOSTILE}\n\n- ![a](/a.png) [b](javascript:alert(1))\n`;
  await type(page, `---\nstatus: ${HOSTILE}\n${HOSTILE}: 1\n---\n${body}`);
  for (const selector of ["#page", "#object", "#findings"]) await sees(page, selector, HOSTILE);
  assert.equal(await page.getAttribute("#page a", "href"), "");
  await assertNoImage();
});

const LOOKS = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "at phone width": { viewport: { width: 340, height: 640 } },
};

for (const [look, options] of Object.entries(LOOKS)) {
  const check = async (page) => {
    await page.focus("#search");
    await assertAccessible(page);
    await page.click("#intent-tab");
    await sees(page, "#page", "ignored");
    await assertAccessible(page);
  };
  onPage(`${look}, axe finds nothing serious in either tab`, check, options);
}

onPage("Tab leads through the whole page, without a trap", async (page) => {
  const stops = [];
  for (let i = 0; i < 20 && !stops.includes("search"); i++) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.id || document.activeElement.className));
  }
  for (const stop of ["pipeline-tab", "examples", "open", "cm-content cm-lineWrapping", "primary", "search"])
    assert.ok(stops.includes(stop), stop);
});

test.run();
