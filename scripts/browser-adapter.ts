// The browser's adapter: each line goes through the published bundle, in Chromium.
import { readFileSync } from "node:fs";
import { serveLines } from "../bindings/cli/serve-lines.js";
import type * as Library from "../bindings/js/src/browser.js";
import { launchChromium, openLibrary } from "./chromium.js";

declare const library: typeof Library;

// A page keeps each distinct argument that the debugging protocol has sent it, so it is replaced from time to time.
const PAGE_BYTES_MAX = 64 << 20;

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

const bundle = readFileSync(new URL("browser.js", import.meta.url), "utf8");
const browser = await launchChromium();

async function openPage() {
  const page = await openLibrary(browser, bundle);
  return { page, samewise: await page.evaluateHandle(() => library.load()), bytesSent: 0 };
}

try {
  let open = await openPage();
  await serveLines(async (lines) => {
    if (open.bytesSent > PAGE_BYTES_MAX) open = await open.page.close().then(openPage);
    const sent = lines.map((line) => line.toString("base64")).join();
    open.bytesSent += sent.length;
    const replies = await open.samewise.evaluate(answerInPage, sent);
    return replies.split(",").map((reply) => Buffer.from(reply, "base64"));
  });
} finally {
  await browser.close();
}
