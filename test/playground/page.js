// Starts the playground as users do, and drives it in Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import axe from "axe-core";
import { findChromium, launchChromium } from "../../scripts/chromium.js";
import { needing } from "../support/skip.js";

export const HOSTILE = "<img src=x onerror=alert(1)>";

export async function startServer() {
  const child = spawn(process.execPath, ["bindings/cli/samewise.cjs", "playground", "--port", "0"]);
  const [url] = /http:\S+/.exec(await once(child.stdout, "data"));
  const stop = () => child.kill("SIGINT") && once(child, "exit");
  return { url, stop };
}

/**
 * Returns the function with which to declare a test that is given a fresh page. Any console message, dialog or request
 * for something else than the page's own files fails it.
 */
export function pageTests(test) {
  let server;
  let browser;
  test.after(async () => {
    await browser?.close();
    await server?.stop();
  });
  const declare = needing(test, findChromium() ? undefined : "Chromium");
  return (name, work, options = {}) =>
    declare(name, async () => {
      server ??= await startServer();
      browser ??= await launchChromium();
      const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, ...options });
      const trouble = [];
      page.on("console", (message) => trouble.push(message.text()));
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("dialog", (dialog) => trouble.push("a dialog") && dialog.dismiss());
      page.on("request", (request) => {
        if (!/^(|style.css|icon.svg|main.js|worker.js)$/.test(request.url().replace(server.url, "")))
          trouble.push(request.url());
      });
      await page.goto(server.url);
      await page.locator("#flow .step").first().waitFor();
      await work(page);
      assert.deepEqual(trouble, []);
      await page.close();
    });
}

export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
export const sourceOf = (page, tab) => page.evaluate((key) => localStorage.getItem(key), `samewise.playground.${tab}`);

export async function type(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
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
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}
