import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";

const LAYERS = [
  ["api"],
  ["chain", "intent", "behavior", "conform", "config"],
  ["call"],
  ["repair"],
  ["document"],
  ["shape"],
  ["yaml", "markdown"],
  ["json"],
  ["base", "generated"],
];
const depthOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

test("the core's imports run down its layers", () => {
  const upward = [];
  for (const folder of LAYERS.flat()) {
    for (const file of readdirSync(`assembly/${folder}`, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
      const path = `assembly/${folder}/${file}`;
      for (const [, specifier] of readFileSync(path, "utf8").matchAll(/from "(.+)"/g)) {
        const imported = new URL(specifier, `file:///${path}`).pathname.split("/")[2];
        if (imported !== folder && depthOf(imported) <= depthOf(folder)) upward.push(`${path} imports ${imported}`);
      }
    }
  }
  assert.deepEqual(upward, []);
});

test("the binary imports nothing, and exports only what docs/abi.md describes", () => {
  const module = new WebAssembly.Module(readFileSync("build/samewise.wasm"));
  const documented = [
    ...readFileSync("docs/abi.md", "utf8")
      .split("## Exports")[1]
      .matchAll(/^\| `(\w+)` \|/gm),
  ];
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.deepEqual(
    WebAssembly.Module.exports(module)
      .map(({ name }) => name)
      .sort(),
    documented.map(([, name]) => name).sort(),
  );
});

test.run();
