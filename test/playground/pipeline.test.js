import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { loadSync, wasmSha256 } from "../../build/node.js";
import { api } from "../chain/support.js";
import {
  assertAccessible,
  checked,
  click,
  drop,
  HOSTILE,
  pageTests,
  press,
  sees,
  sourceOf,
  textsOf,
  type,
} from "./page.js";

const onPage = pageTests(test);
const samewise = loadSync();
const names = (page) => textsOf(page, "#flow .name");
const stepsOf = async (page) =>
  Object.values(samewise.data.parse(await sourceOf(page)).documents[0]).find(Array.isArray);
const file = (...steps) =>
  JSON.stringify({
    name: "😀😀",
    pipeline: steps.map(([path, parameters = {}]) => ({ operation: api(path), parameters })),
  });
const hasSteps = (page, count) => page.waitForFunction((n) => document.querySelectorAll(".step").length === n, count);

function assertLintsClean(input) {
  const lint = spawnSync(process.execPath, ["bindings/cli/samewise.cjs", "lint", "--strict", "-"], { input });
  assert.equal(lint.status, 0, String(lint.stdout + lint.stderr));
}

onPage(
  "on a phone, a pipeline that is built from nothing by clicking is downloaded, and lints clean in the command",
  async (page) => {
    await page.click("#new");
    await sees(page, "#verdict", "Nothing to check yet");
    await page.click("#routes");
    await page.selectOption("dialog select >> nth=0", "WORD");
    await page.selectOption("dialog select >> nth=1", "PDF");
    await click(page, "dialog .choice");
    await hasSteps(page, 1);
    await click(page, "#search");
    await click(page, "#matches >> text=Add password");
    await click(page, "text=Add the step");
    await sees(page, "dialog [role=alert]", '"Password" needs a value');
    await assertAccessible(page);
    await page.keyboard.type("sesame 1.0");
    await click(page, "text=Add the step");
    await hasSteps(page, 2);
    await click(page, "#search");
    await click(page, '#matches >> text="Rotate PDF"');
    await sees(page, "#findings", "format-mismatch");
    await click(page, "[aria-label='Move step 3 up']");
    await sees(page, "#verdict", /^✓ No errors$/);
    await page.getByLabel("Angle").selectOption("180");
    await sees(page, ".cm-content", "180");
    assert.deepEqual(await textsOf(page, ".cm-content .secret"), ['"sesame 1.0"']);
    assert.doesNotMatch(await page.textContent("#flow"), /sesame/);

    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    const input = readFileSync(await download.path(), "utf8");
    assert.equal(download.suggestedFilename(), "pipeline.json");
    assert.deepEqual(JSON.parse(input).pipeline, [
      { operation: api("convert/file/pdf"), parameters: {} },
      { operation: api("general/rotate-pdf"), parameters: { angle: 180 } },
      { operation: api("security/add-password"), parameters: { password: "sesame 1.0" } },
    ]);
    assert.equal(input, `${JSON.stringify(JSON.parse(input), null, 2)}\n`);
    assertLintsClean(input);
    await page.click("#copy");
    await sees(page, "#notice", "clipboard");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);
  },
  { viewport: { width: 390, height: 844 }, permissions: ["clipboard-read", "clipboard-write"] },
);

onPage("by keyboard, steps are found, filled in, moved and removed, and Enter twice adds one", async (page) => {
  await page.press("#new", "Enter");
  await page.keyboard.type("repair");
  await press(page, "Enter", "Enter", "Enter");
  await hasSteps(page, 1);
  await page.keyboard.type("page count");
  await press(page, "Enter");
  await sees(page, "dialog .group", "Needed");
  await page.getByLabel("Comparator").selectOption("Less");
  await page.press("text=Add the step", "Enter");
  await press(page, "Enter");
  await hasSteps(page, 2);
  assert.equal(await page.evaluate(() => document.activeElement.id), "search");

  await press(page, "ArrowDown");
  await sees(page, "#matches", "Add watermark");
  assert.equal(
    await page.locator("[role=option]").count(),
    Object.keys(samewise.chain.catalog().catalog.operations).length,
  );
  await press(page, "Escape");
  assert.equal(await page.isVisible("#matches"), false);
  await page.keyboard.type("word to jpg");
  await sees(page, "#matches [aria-selected=true]", "File to PDF, then PDF to image");
  await assertAccessible(page);
  await press(page, "Tab");
  assert.equal(await page.isVisible("#matches"), false);

  await page.press("[aria-label='Move step 1 down']", "Enter");
  await sees(page, "#flow li:first-child", "Filter page count");
  await page.press(".heading >> nth=0", "Enter");
  assert.deepEqual(await textsOf(page, ".step .form > :is(.group, .field) :is(label), .step .group"), [
    "Needed",
    "Comparator",
    "Optional",
    "Page count",
  ]);
  await page.getByLabel("Page count", { exact: true }).fill("");
  await page.keyboard.type("12x");
  await sees(page, ".field .fault", "12x");
  await press(page, "Backspace");
  await sees(page, "#verdict", /^✓ No errors$/);
  await page.press("[aria-label='Remove step 2']", "Enter");
  await hasSteps(page, 1);
  assert.deepEqual((await stepsOf(page))[0].parameters, { comparator: "Less", pageCount: 12 });
  await page.press("#undo", "Enter");
  await hasSteps(page, 2);
  assert.deepEqual(await names(page), ["Filter page count", "Repair"]);
});

onPage(
  "the manual's pipeline is built and downloaded by keyboard, and a waived password is a warning",
  async (page) => {
    const add = async (words) => {
      await page.keyboard.type(words);
      await press(page, "Enter");
    };
    await page.press("#new", "Enter");
    await add("word to pdf");
    await hasSteps(page, 1);
    await add("encrypt");
    await sees(page, "dialog[open]", "Password");
    await add("sesame");
    await hasSteps(page, 2);
    await add("rotate");
    await sees(page, ".step .field", "Angle");
    await page.press("#findings .repair", "Enter");
    await sees(page, "#verdict", /^✓ No errors$/);
    assert.deepEqual(await names(page), ["File to PDF", "Rotate PDF", "Add password"]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.press("#download", "Enter")]);
    assertLintsClean(readFileSync(await download.path(), "utf8"));

    await page.press("#new", "Enter");
    await add("encrypt");
    await sees(page, "dialog[open]", "Password");
    await press(page, "Enter");
    await page.getByRole("button", { name: "Add without it" }).press("Enter");
    await sees(page, "#findings .WARN", "no-effect");
    assert.equal(await page.locator(".step .form").count(), 0);
  },
);

onPage("a second click repeats no fix, and adds or removes no second step", async (page) => {
  const twice = async (selector) => {
    await click(page, "h1");
    const { x, y } = await page.locator(selector).boundingBox();
    const input = await page.context().newCDPSession(page);
    // Two single clicks that say when they were made, so that they are 0.3 s apart however slow the machine is.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.3]) {
      const mouse = { x: x + 9, y: y + 9, button: "left", clickCount: 1, timestamp };
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", { type, ...mouse });
      await sees(page, "#notice", "Removed");
      await checked(page);
    }
  };
  await sees(page, ".cm-lintRange-error", "compress-pdf");
  assert.match(await page.textContent("footer"), new RegExp(`${wasmSha256}.*Last call.*\\d ms`, "s"));
  assert.equal(page.workers().length, 1);
  await page.dblclick(".fault button");
  await sees(page, "#verdict", "No errors");
  assert.deepEqual(await names(page), ["Rotate PDF", "PDF to image", "Image to PDF", "Compress PDF"]);
  await page.fill("#search", "repair");
  await page.dblclick("#matches [role=option]");
  await hasSteps(page, 5);
  await twice("[aria-label='Remove step 1']");
  await page.fill("#search", "flatten");
  await press(page, "Enter");
  await sees(page, "#flow .name", "Flatten");
  assert.deepEqual(await names(page), ["PDF to image", "Image to PDF", "Compress PDF", "Repair", "Flatten"]);

  await type(page, file(...Array(9).fill(["general/rotate-pdf", { angel: 90 }])));
  await page.dblclick("#findings .repair");
  await sees(page, "#verdict", "8 warnings");
  await page.press("#findings .repair", "Enter");
  await checked(page);
  await press(page, "Enter");
  assert.equal((await sourceOf(page)).match(/angle/g).length, 2);
});

onPage("errors come first, the catalog's age is said once, and each repair is the core's", async (page) => {
  const text = file(["general/rotate-pdf", { angel: 90 }], ["misc/compres-pdf"], ["misc/flaten"]);
  await type(page, text);
  assert.deepEqual(await textsOf(page, "#findings .label"), [
    "✕ unknown-operation",
    "✕ unknown-operation",
    "▲ unknown-parameter",
  ]);
  assert.equal(await page.locator("#findings .repair").count(), 3);
  const shown = await page.textContent("main");
  assert.deepEqual([shown.match(/catalog is from/g).length, shown.includes("--catalog")], [1, false]);
  await page.hover(".cm-lintRange-warning");
  await page.click(".cm-diagnosticAction");
  await sees(page, "#verdict", /2 errors$/);
  await page.click("text=Fix all");
  await sees(page, "#notice", "Made 2 repairs");
  assert.equal(await sourceOf(page), samewise.core.fix(text, { unsafe: true }).text);

  await page.click("#examples");
  await click(page, "text=Locked too early");
  await click(page, ".fault button");
  await sees(page, "#verdict", "No errors");
  await page.fill("#search", "remove password");
  await press(page, "Enter");
  await page.getByLabel("Password", { exact: true }).fill("change me");
  await press(page, "Enter");
  await hasSteps(page, 3);
  assert.deepEqual(
    (await stepsOf(page)).map(({ operation }) => operation),
    ["compress", "addPassword", "removePassword"],
  );
});

onPage(
  "a new step asks for what lint would miss, with repairs, and only a full match is taken by Enter",
  async (page) => {
    await page.press("#new", "Enter");
    await page.press("#download", "Enter");
    await sees(page, "#notice", "still empty");
    await page.fill("#search", "remove watermark");
    await sees(page, "#matches", /Related.*Add watermark/);
    assert.equal(await page.locator("#matches [aria-selected=true]").count(), 0);

    await page.fill("#search", "split pages");
    await press(page, "Enter");
    await sees(page, "dialog[open] .fault", 'Without "pageNumbers", "Split pages" cuts');
    await page.keyboard.type("all");
    await press(page, "Enter");
    await hasSteps(page, 1);

    await page.fill("#search", "edit text");
    await press(page, "Enter");
    await page.getByLabel("Edits").fill('[{"find": "a", "replace": "b"}]');
    await page.press("text=Add the step", "Enter");
    await hasSteps(page, 2);

    await page.fill("#search", "watermark");
    await press(page, "Enter");
    await page.getByLabel("Watermark text").fill("Draft");
    await page.press("text=More parameters", "Enter");
    await page.getByLabel("Opacity").fill("50");
    await page.press("dialog .repair", "Enter");
    await page.press("text=Add the step", "Enter");
    await hasSteps(page, 3);
    assert.equal((await stepsOf(page))[2].parameters.opacity, 0.5);
    assertLintsClean(await sourceOf(page));
  },
);

onPage("findings call a step by its name, and an open form stays with its step", async (page) => {
  await page.press(".heading >> nth=2", "Enter");
  assert.match(await page.textContent("#findings .message"), /^"Compress PDF" takes PDF/);
  await page.getByRole("button", { name: 'Insert "Image to PDF"' }).first().press("Enter");
  await hasSteps(page, 4);
  assert.deepEqual(await textsOf(page, "[aria-expanded=true] .name"), ["Compress PDF"]);
  await press(page, "ControlOrMeta+z");
  await hasSteps(page, 3);
  assert.deepEqual(await textsOf(page, "[aria-expanded=true] .name"), ["Compress PDF"]);
  await type(page, file(["misc/compres-pdf"]));
  assert.match(await page.textContent("#findings .repair"), /\/api\/v1\/misc\/compress-pdf/);
});

onPage("HTML in a catalog or a pipeline stays text", async (page) => {
  const parameters = { [HOSTILE]: { values: [HOSTILE], description: HOSTILE } };
  const declaration = { accepts: ["A"], produces: HOSTILE, arity: "SISO", parameters };
  await drop(
    page,
    `${HOSTILE}.json`,
    JSON.stringify({ formats: { A: [], [HOSTILE]: [] }, operations: { [HOSTILE]: declaration } }),
  );
  await sees(page, "#catalog-name", HOSTILE);
  await type(
    page,
    JSON.stringify({ steps: [{ operation: HOSTILE }, { operation: HOSTILE }, { operation: `${HOSTILE}x` }] }),
  );
  await page.click(".heading");
  await page.fill("#search", HOSTILE);
  for (const selector of [".fault", ".field", "#matches"]) await sees(page, selector, HOSTILE);
  assert.equal(await page.locator("main img").count(), 0);
});

test.run();
