import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { defineCommand, Exit } from "../command.js";
import { readBytes, reasonOf } from "../files.js";
import { print } from "../output.js";
import { Trouble, UsageError } from "../trouble.js";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 7263;
const PORT_MAX = 65_535;
const FOLDER = join(__dirname, "../playground");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

// The page states its own policy too, for static hosts. A header is the only way to give the worker one.
const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; connect-src 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

/** The files are read once, by name, so no request's path ever reaches the file system. */
function serveOwnFiles(): RequestListener {
  const files = new Map(readdirSync(FOLDER).map((name) => [`/${name}`, readBytes(join(FOLDER, name))]));
  return ({ method, url = "" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/^\/$/, "/index.html");
    const file = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    else response.writeHead(200, { ...HEADERS, "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(file);
  };
}

function portOf(given: string): number {
  if (/^\d+$/.test(given) && Number(given) <= PORT_MAX) return Number(given);
  throw new UsageError(`--port takes a number from 0 to ${PORT_MAX}, not "${given}"`);
}

export const command = defineCommand({
  details: [`The page is served on ${LOOPBACK} only, until Ctrl-C. Nothing that is typed into it leaves the browser.`],
  flags: { port: { value: "N", help: "The port; 0 takes any that is free", default: String(DEFAULT_PORT) } },
  examples: ["samewise playground --port 8080"],
  async run({ flags }) {
    const port = portOf(flags.port);
    const server = createServer(serveOwnFiles()).listen(port, LOOPBACK);
    await once(server, "listening").catch((error) => {
      const reason = error.code === "EADDRINUSE" ? "it is in use" : reasonOf(error);
      throw new Trouble(`Cannot listen on port ${port}: ${reason}. Choose another with --port`);
    });
    print(`The playground is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close().closeAllConnections();
    return Exit.Clean;
  },
});
