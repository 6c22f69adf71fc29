// The GitHub Action of action.yml: builds the command if it is missing, and runs it as the inputs say.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.js";
import { host } from "./hosts/node.js";

const EXIT_TROUBLE = 2;
const COMMANDS = ["lint", "ready", "diff", "conform"];
/** Each becomes the option of its name. One that the command does not take is refused by it. */
const OPTIONS = ["config", "kind", "catalog", "ignore", "exclude", "report-dir", "against", "only", "explore", "seed"];
const SUMMARY_BYTES_MAX = 1_000_000; // GitHub drops a step's summary of more than 1 MiB.
const { GITHUB_BASE_REF, GITHUB_STEP_SUMMARY } = process.env;

/**
 * An input's lines, without the blank ones.
 * @param {string} name
 */
function input(name) {
  const lines = (process.env[`INPUT_${name.toUpperCase().replace("-", "_")}`] ?? "").split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** @param {string} command */
function options(command) {
  const strict = input("strict").join().toLowerCase() || "false";
  if (strict !== "true" && strict !== "false") throw new Error('The input "strict" must be true or false');
  const flags = OPTIONS.flatMap((name) => input(name).map((value) => `--${name}=${value}`));
  if (strict === "true") flags.push("--strict");
  const [since = command === "diff" && GITHUB_BASE_REF ? `origin/${GITHUB_BASE_REF}` : undefined] = input("since");
  if (since) flags.push(`--since=${since}`);
  else if (command === "diff") throw new Error('Outside a pull request, diff needs the input "since"');
  return flags;
}

/** @param {string} command */
function paths(command) {
  const files = input("file");
  const isConfigured = input("config").length > 0 || existsSync("samewise.yaml") || existsSync("samewise.yml");
  // The default of IntentSpec's own action.
  return files.length > 0 || isConfigured || command === "diff" ? files : ["intent.md"];
}

/**
 * @param {string[]} args
 * @param {"inherit" | "pipe"} output
 */
function samewise(args, output = "inherit") {
  const bin = join(ROOT, "bindings/cli/samewise.cjs");
  return spawnSync(process.execPath, [bin, ...args], { stdio: ["ignore", output, output], maxBuffer: 1 << 30 });
}

/** @param {Buffer} markdown */
function summarize(markdown) {
  const isLong = markdown.length > SUMMARY_BYTES_MAX;
  const kept = isLong ? markdown.subarray(0, markdown.lastIndexOf("\n", SUMMARY_BYTES_MAX)) : markdown;
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `${kept}${isLong ? "\n\nThe rest is left out.\n" : ""}`);
}

function run() {
  const command = input("command").join() || "lint";
  if (!COMMANDS.includes(command)) throw new Error(`The input "command" must be one of ${COMMANDS.join(", ")}`);
  const args = [command, ...options(command)];
  if (!existsSync(join(ROOT, "build/cli/main.cjs"))) host.prepare();
  if (command === "conform") {
    if (input("file").length > 0) throw new Error('conform takes its suites from samewise.yaml, and no input "file"');
    return samewise(GITHUB_STEP_SUMMARY ? [...args, `--summary=${GITHUB_STEP_SUMMARY}`] : args).status;
  }
  if (command === "diff") summarize(samewise([...args, "--format=markdown", "--", ...paths(command)], "pipe").stdout);
  return samewise([...args, "--format=github", "--", ...paths(command)]).status;
}

try {
  process.exitCode = run() ?? EXIT_TROUBLE;
} catch (error) {
  console.log(`::error title=samewise::${error instanceof Error ? error.message : error}`);
  process.exitCode = EXIT_TROUBLE;
}
