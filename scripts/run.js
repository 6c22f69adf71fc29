// Runs the programs that builds need. Their output goes to stderr, since an adapter's stdout is for replies alone.
import { execSync } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { ROOT } from "./files.js";

/** @typedef {[program: string, ...args: string[]]} Command */

export function installPackages() {
  if (existsSync(join(ROOT, "node_modules/esbuild"))) return;
  // Through a shell, which finds npm.cmd on Windows, since cross-spawn is among what is missing.
  const command = "npm ci --global=false --prefix=. --ignore-scripts --include=dev --no-audit";
  execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

/**
 * Node's own `spawn` cannot start npm, npx or mvn on Windows, where they are batch files.
 * @returns {typeof import("cross-spawn")}
 */
export function crossSpawn() {
  installPackages();
  return createRequire(import.meta.url)("cross-spawn");
}

/**
 * Runs a command in the project's root, and throws if it fails.
 * @param {Command} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run([program, ...args], options) {
  const { status, error } = crossSpawn().sync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed: ${error?.message ?? `exit ${status}`}`);
}

/**
 * Runs a script of an installed package.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run([process.execPath, join(ROOT, "node_modules", script), ...args]);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? (process.env.PATHEXT ?? ".EXE;.CMD").split(";") : [""];
  const files = names.flatMap((name) => endings.map((ending) => name + ending));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(isExecutable);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
