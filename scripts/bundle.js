// The esbuild settings that every bundle shares.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { ROOT, VERSION, WASM, writeWhole } from "./files.js";

/**
 * Bundles, with the constants that the sources `declare`, and writes each output whole.
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[]>} the files that went in
 */
export async function bundle({ define, ...options }) {
  const sha256 = createHash("sha256").update(readFileSync(WASM)).digest("hex");
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    target: "es2022",
    logLevel: "warning",
    write: false,
    metafile: true,
    define: { BUILT_WASM_SHA256: JSON.stringify(sha256), BUILT_VERSION: JSON.stringify(VERSION), ...define },
    ...options,
  });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
  return Object.keys(metafile?.inputs ?? {});
}

/**
 * The options for a CommonJS bundle that loads the wasm.
 * @param {string} wasmPath from the bundle's folder
 * @returns {import("esbuild").BuildOptions}
 */
export function commonJs(wasmPath) {
  const locations = `const WASM_LOCATION = require("node:path").join(__dirname, "${wasmPath}");
const PROFILES_LOCATION = require("node:path").join(WASM_LOCATION, "../../profiles");`;
  return { platform: "node", format: "cjs", banner: { js: `"use strict";\n${locations}` } };
}

/**
 * The constant of a bundle that holds its wasm.
 * @param {string} path
 */
export function inlined(path) {
  return { WASM_HEX: JSON.stringify(readFileSync(path).toString("hex")) };
}
