// Renews the playground's pictures in docs/. It needs a build, and Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";
import { ROOT, writeWhole } from "./files.js";

const PICTURES = /** @type {const} */ ([
  { tab: "pipeline", colorScheme: "light", height: 700, opens: ".step .heading" },
  { tab: "intent", colorScheme: "dark", height: 860, opens: "#page-tab" },
]);

const browser = await launchChromium();
try {
  for (const { tab, colorScheme, height, opens } of PICTURES) {
    const page = await browser.newPage({ colorScheme, viewport: { width: 1100, height } });
    await page.goto(pathToFileURL(join(ROOT, "build/playground/index.html")).href);
    await page.click(`#${tab}-tab`);
    await page.waitForSelector("#findings[aria-busy=false]");
    await page.click(opens);
    // The footer's hash and timing would change the picture with every build.
    const picture = await page.screenshot({ style: "footer { display: none } main { margin-bottom: 14px }" });
    writeWhole(join(ROOT, `docs/playground-${tab}.png`), picture);
  }
} finally {
  await browser.close();
}
