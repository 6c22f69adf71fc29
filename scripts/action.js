// The GitHub Action of action.yml: builds the command if it is missing, and lints what the inputs name.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.js";
import { host } from "./hosts/node.js";

const EXIT_TROUBLE = 2;

/**
 * An input's lines, without the blank ones.
 * @param {string} name
 */
function input(name) {
  const lines = (process.env[`INPUT_${name.toUpperCase()}`] ?? "").split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

function lintArguments() {
  const strict = input("strict").join().toLowerCase() || "false";
  if (strict !== "true" && strict !== "false") throw new Error('The input "strict" must be true or false');
  const flags = ["kind", "catalog", "ignore", "exclude"].flatMap((name) => input(name).map((v) => `--${name}=${v}`));
  if (strict === "true") flags.push("--strict");
  const files = input("file");
  return ["lint", "--format=github", ...flags, "--", ...(files.length > 0 ? files : ["intent.md"])];
}

try {
  const args = lintArguments();
  if (!existsSync(join(ROOT, "build/cli/main.cjs"))) host.prepare();
  const bin = join(ROOT, "bindings/cli/samewise.cjs");
  const { status } = spawnSync(process.execPath, [bin, ...args], { stdio: ["ignore", "inherit", "inherit"] });
  process.exitCode = status ?? EXIT_TROUBLE;
} catch (error) {
  console.log(`::error title=samewise::${error instanceof Error ? error.message : error}`);
  process.exitCode = EXIT_TROUBLE;
}
