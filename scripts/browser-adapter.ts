// The browser's adapter: each line goes through the published bundle, in Chromium.
import { readFileSync } from "node:fs";
import { serveLines } from "../bindings/cli/serve-lines.js";
import type * as Library from "../bindings/js/src/browser.js";
import { launchChromium, openLibrary } from "./chromium.js";

declare const library: typeof Library;

/** Runs in the page. Bytes cross as base64, since lines need not be UTF-8. */
function answerInPage(samewise: Library.Samewise, lines: string): string {
  const answer = (line: string): string => {
    const binary = atob(line);
    const request = new Uint8Array(binary.length);
    for (let i = 0; i < request.length; i++) request[i] = binary.charCodeAt(i);
    const reply = samewise.send(request);
    let text = "";
    for (let i = 0; i < reply.length; i += 0x2000) {
      text += Reflect.apply(String.fromCharCode, null, reply.subarray(i, i + 0x2000));
    }
    return btoa(text);
  };
  return lines.split(",").map(answer).join();
}

const browser = await launchChromium();
try {
  const page = await openLibrary(browser, readFileSync(new URL("browser.js", import.meta.url), "utf8"));
  const samewise = await page.evaluateHandle(() => library.load());
  await serveLines(async (lines) => {
    const replies = await samewise.evaluate(answerInPage, lines.map((line) => line.toString("base64")).join());
    return replies.split(",").map((reply) => Buffer.from(reply, "base64"));
  });
} finally {
  await browser.close();
}
