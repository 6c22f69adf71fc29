// What the build scripts share.
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM = join(ROOT, "build/samewise.wasm");
/** @type {string} */
export const VERSION = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version;

/**
 * Writes a file whole or not at all.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function writeWhole(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, content);
  renameSync(temporary, path);
}

/**
 * Whether `output` is missing, or older than any file in `inputs`. Paths are from the project's root.
 * @param {string} output
 * @param {string[]} inputs files and folders
 */
export function isStale(output, inputs) {
  const built = statSync(join(ROOT, output), { throwIfNoEntry: false });
  return !built || inputs.some((input) => newestChange(join(ROOT, input)) > built.mtimeMs);
}

/**
 * @param {string} path
 * @returns {number}
 */
function newestChange(path) {
  const status = statSync(path);
  if (!status.isDirectory()) return status.mtimeMs;
  return Math.max(status.mtimeMs, ...readdirSync(path).map((name) => newestChange(join(path, name))));
}
