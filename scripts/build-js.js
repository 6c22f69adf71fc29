// Bundles the library, the playground and the command around build/samewise.wasm. `--declarations` adds the types.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildCli } from "./build-cli.js";
import { buildPlayground } from "./build-playground.js";
import { bundle, commonJs } from "./bundle.js";
import { ROOT, WASM, writeWhole } from "./files.js";
import { runPackage } from "./run.js";

function buildLibrary() {
  const node = ["bindings/js/src/node.ts"];
  return Promise.all([
    bundle({ ...commonJs("samewise.wasm"), entryPoints: node, outfile: "build/node.cjs" }),
    bundle({
      entryPoints: node,
      outfile: "build/node.js",
      platform: "node",
      format: "esm",
      banner: { js: 'const WASM_LOCATION = new URL("samewise.wasm", import.meta.url);' },
    }),
    bundle({
      entryPoints: ["bindings/js/src/browser.ts"],
      outfile: "build/browser.js",
      format: "esm",
      define: { WASM_BASE64: JSON.stringify(readFileSync(WASM).toString("base64")) },
    }),
  ]);
}

function buildDeclarations() {
  const [types, commonTypes] = [join(ROOT, "build/types"), join(ROOT, "build/types-cjs")];
  for (const folder of [types, commonTypes]) rmSync(folder, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["-p", "bindings/js"]);
  // TypeScript takes declarations for CommonJS only from a folder that says so.
  cpSync(types, commonTypes, { recursive: true });
  writeWhole(join(commonTypes, "package.json"), '{ "type": "commonjs" }\n');
}

await buildLibrary();
await buildPlayground();
await buildCli();
if (process.argv.includes("--declarations")) buildDeclarations();
