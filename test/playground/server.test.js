import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "uvu";
import { startServer } from "./page.js";

const playground = (port) =>
  spawnSync(process.execPath, ["bindings/cli/samewise.cjs", "playground", "--port", port], { encoding: "utf8" });

test("it serves its own files on the loopback address, and nothing else", async () => {
  const { url, stop } = await startServer();
  const { hostname, port } = new URL(url);
  const ask = async (path, method = "GET") =>
    (await once(request({ hostname, port, path, method }).end(), "response"))[0].resume();
  try {
    assert.equal(hostname, "127.0.0.1");
    assert.match((await ask("/?x=1")).headers["content-security-policy"], /script-src 'self' 'wasm-unsafe-eval';/);
    for (const path of ["/../samewise.wasm", "/%2e%2e/node.js", "/..%2f..%2fpackage.json", "//index.html", "/%"]) {
      assert.equal((await ask(path)).statusCode, 404, path);
    }
    assert.equal((await ask("/", "POST")).statusCode, 405);
    const second = playground(port);
    assert.deepEqual([second.status, /it is in use/.test(second.stderr)], [2, true]);
  } finally {
    assert.deepEqual(await stop(), [0, null]);
  }
});

test("a port that is none is bad usage", () => {
  for (const port of ["x", "65536"]) assert.equal(playground(port).status, 2);
});

test("the library's browser bundle holds only the binding", () => {
  const sources = readFileSync("build/browser.js", "utf8").match(/^\/\/ \S+\.[jt]s$/gm);
  assert.ok(sources.length > 5);
  assert.deepEqual(
    sources.filter((source) => !source.startsWith("// bindings/js/src/")),
    [],
  );
});

test.run();
