import { join } from "node:path";
import { findChromium } from "../chromium.js";
import { isStale, ROOT } from "../files.js";
import { run } from "../run.js";
import { host as node } from "./node.js";

const ADAPTER = "build/browser-adapter.js";

/** @type {import("./index.js").Host} */
export const host = {
  missing: () => (findChromium() ? undefined : "Chromium"),
  prepare() {
    node.prepare();
    if (!isStale(ADAPTER, ["scripts", "bindings/cli"])) return;
    const flags = ["--bundle", "--platform=node", "--format=esm", "--packages=external", "--log-level=warning"];
    const unused = "--external:./string-width.cjs"; // The command loads it only to lay out a table.
    const esbuild = join(ROOT, "node_modules/.bin/esbuild");
    run([esbuild, "scripts/browser-adapter.ts", `--outfile=${ADAPTER}`, unused, ...flags]);
  },
  adapter: () => [process.execPath, join(ROOT, ADAPTER)],
};
