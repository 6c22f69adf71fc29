import { existsSync } from "node:fs";
import { join } from "node:path";
import { isStale, ROOT, WASM } from "../files.js";
import { installPackages, run } from "../run.js";

export function buildMissingCore() {
  if (existsSync(WASM)) return;
  run([process.execPath, "scripts/build-core.js"]);
}

/** @type {import("./index.js").Host} */
export const host = {
  missing: () => undefined,
  prepare() {
    installPackages();
    buildMissingCore();
    if (isStale("build/cli/main.cjs", ["build/samewise.wasm", "bindings/js", "bindings/cli", "bindings/playground"])) {
      run([process.execPath, "scripts/build-js.js"]);
    }
  },
  adapter: () => [process.execPath, join(ROOT, "bindings/cli/samewise.cjs"), "adapter"],
  pack: (folder) => ["npm", "pack", "--loglevel=warn", `--pack-destination=${folder}`],
};
