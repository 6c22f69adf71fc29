// Bundles the library, the playground and the command around build/samewise.wasm.
// `--declarations` adds what only the package needs: the types, and `samewise/check`.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildCheck } from "./build-check.js";
import { buildCli } from "./build-cli.js";
import { buildPlayground } from "./build-playground.js";
import { bundle, commonJs, inlined } from "./bundle.js";
import { ROOT, WASM, writeWhole } from "./files.js";
import { runPackage } from "./run.js";

function buildLibrary() {
  const node = ["bindings/js/src/node.ts"];
  const browser = { entryPoints: ["bindings/js/src/browser.ts"], define: inlined(WASM) };
  const locations = `const WASM_LOCATION = new URL("samewise.wasm", import.meta.url);
const PROFILES_LOCATION = new URL("../profiles/", import.meta.url);`;
  return Promise.all([
    bundle({ ...commonJs("samewise.wasm"), entryPoints: node, outfile: "build/node.cjs" }),
    bundle({
      entryPoints: node,
      outfile: "build/node.js",
      platform: "node",
      format: "esm",
      banner: { js: locations },
    }),
    bundle({ ...browser, outfile: "build/browser.js", format: "esm" }),
    bundle({ ...browser, outfile: "build/browser.cjs", format: "cjs" }),
  ]);
}

/** A browser has no folders to read, so it imports each shipped profile as one file: the texts by path. */
function buildProfiles() {
  /** @type {Record<string, Record<string, string>>} */
  const profiles = {};
  for (const path of readFileSync(join(ROOT, "profiles/index.txt"), "utf8").trim().split(/\s+/)) {
    const [name = "", ...rest] = path.split("/");
    profiles[name] = { ...profiles[name], [rest.join("/")]: readFileSync(join(ROOT, "profiles", path), "utf8") };
  }
  for (const [name, files] of Object.entries(profiles)) {
    writeWhole(join(ROOT, `build/profiles/${name}.json`), JSON.stringify(files));
  }
}

function buildDeclarations() {
  const [types, commonTypes] = [join(ROOT, "build/types"), join(ROOT, "build/types-cjs")];
  for (const folder of [types, commonTypes]) rmSync(folder, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["-p", "bindings/js"]);
  // TypeScript takes declarations for CommonJS only from a folder that says so.
  cpSync(types, commonTypes, { recursive: true });
  writeWhole(join(commonTypes, "package.json"), '{ "type": "commonjs" }\n');
}

buildProfiles();
await buildLibrary();
await buildPlayground();
await buildCli();
if (process.argv.includes("--declarations")) {
  await buildCheck();
  buildDeclarations();
}
