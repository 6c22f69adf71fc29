// Python and Java have soaks of their own, with threads. SAMEWISE_SOAK_CALLS sets the length of all four.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as library from "../../build/node.js";
import { findChromium, launchChromium, openLibrary } from "../../scripts/chromium.js";
import { needing } from "../support/skip.js";
import { SUITE_REQUESTS } from "../support/suites.js";
import { soak } from "./soak.js";

const work = { lines: SUITE_REQUESTS, calls: Number(process.env.SAMEWISE_SOAK_CALLS ?? 50_000) };
const assertFlat = ({ first, last, wrong }) => assert.deepEqual([last, wrong], [{ ...first, instances: 1 }, 0]);

test("mixed calls, with two catalogs in alternation, grow no memory in Node", async () => {
  assertFlat(await soak({ ...work, library }));
});

needing(test, findChromium() ? undefined : "Chromium")(
  "nor in the browser, where bytes are documents too",
  async () => {
    const browser = await launchChromium();
    try {
      const page = await openLibrary(browser, readFileSync("build/browser.js", "utf8"));
      assertFlat(await page.evaluate(soak, work));
      const parsed = await page.evaluate(() => {
        const bytes = new TextEncoder().encode(`x["${"é".repeat(20_000)}"]`).subarray(1);
        return globalThis.library.loadSync().data.parse(bytes).documents;
      });
      assert.deepEqual(parsed, [["é".repeat(20_000)]]);
    } finally {
      await browser.close();
    }
  },
);

test.run();
