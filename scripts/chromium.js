import { findProgram } from "./run.js";

const QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];

/** The browser named by the variable CHROMIUM, or else one on PATH. */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

/** @returns {Promise<import("playwright-core").Browser>} */
export async function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or name a browser in CHROMIUM.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}

/**
 * A blank page with the browser bundle's exports in the global `library`.
 * @param {import("playwright-core").Browser} browser
 * @param {string} bundle the text of build/browser.js
 */
export async function openLibrary(browser, bundle) {
  const page = await browser.newPage();
  await page.evaluate(async (source) => {
    const library = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    Object.assign(globalThis, { library });
  }, bundle);
  return page;
}
