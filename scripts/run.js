// Runs the programs that builds need. Their output goes to stderr, since an adapter's stdout is for replies alone.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./files.js";

/** @typedef {[program: string, ...args: string[]]} Command */

/**
 * Runs a command in the project's root, and throws if it fails.
 * @param {Command} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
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
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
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
