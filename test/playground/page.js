// Starts the playground as users do, and drives it in Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { findChromium, launchChromium } from "../../scripts/chromium.js";
import { needing } from "../support/skip.js";

export const FOLDER_URL = pathToFileURL("build/playground/").href;
export const HOSTILE = "<img src=x onerror=alert(1)>";

export async function startServer() {
  const child = spawn(process.execPath, ["bindings/cli/samewise.cjs", "playground", "--port", "0"]);
  const [url] = /http:\S+/.exec(await once(child.stdout, "data"));
  const stop = () => child.kill("SIGINT") && once(child, "exit");
  return { url, stop };
}

let server;
let browser;
let unfinishedFiles = 0;

/** Any error or warning on the console, any dialog, or a request beyond the page's own files goes to `trouble`. */
function watch(page, trouble) {
  page.setDefaultTimeout(60_000); // Only a failure waits that long, even on a busy machine.
  page.on("console", (message) => /error|warning/.test(message.type()) && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => (dialog.type() === "beforeunload" || trouble.push("a dialog")) && dialog.accept());
  page.on("request", (request) => {
    const name = request.url().replace(server.url, "").replace(FOLDER_URL, "");
    if (!/^(|index.html|style.css|icon.svg|main.js|worker.js)$/.test(name)) trouble.push(request.url());
  });
}

/** Returns the function with which to declare a test that is given a fresh page. All files share one browser. */
export function pageTests(test) {
  unfinishedFiles++;
  test.after(async () => {
    if (--unfinishedFiles > 0) return;
    await browser?.close();
    await server?.stop();
    [browser, server] = [];
  });
  const declare = needing(test, findChromium() ? undefined : "Chromium");
  return (name, work, { url, ...options } = {}) =>
    declare(name, async () => {
      server ??= await startServer();
      browser ??= await launchChromium();
      const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, ...options });
      const trouble = [];
      context.on("page", (page) => watch(page, trouble));
      try {
        const page = await context.newPage();
        await page.goto(url ?? server.url);
        await checked(page);
        await work(page);
        assert.deepEqual(trouble, []);
      } finally {
        await context.close();
      }
    });
}

export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
export const textsOf = (page, selector) => page.locator(selector).allTextContents();

/** Waits until what the page shows is about the present text. */
export const checked = (page) => page.locator("#findings[aria-busy=false]").waitFor({ state: "attached" });

export const sourceOf = (page) =>
  page.evaluate(() => [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"));

export async function reload(page) {
  await page.reload();
  await checked(page);
}

export async function type(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await checked(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A click that is meant as a new one. The page takes a quick click on the spot of the last for half a double click. */
export async function click(page, selector) {
  await page.evaluate(() => document.body.dispatchEvent(new MouseEvent("click", { detail: 1, clientX: -99 })));
  await page.click(selector);
}

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}

export async function assertAccessible(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}
