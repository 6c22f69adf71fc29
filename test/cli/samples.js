// Small files for the command's tests.
import { readProfile } from "../../build/node.js";
import { ROOT, samewise } from "./run.js";

export const pipeline = (...operations) =>
  `{"pipeline": [\n${operations.map((name) => `  {"operation": "/api/v1/${name}", "parameters": {}}`).join(",\n")}\n]}\n`;

export const SOUND = pipeline("misc/repair");
export const MISSPELT = pipeline("misc/repiar");
export const WARNED = '{"pipeline": [{"operation": "/api/v1/misc/repair", "parameters": {"colour": 1}}]}';

export const intent = (id) => `---\nid: ${id}\nstatus: draft\n---\n\n## Objective\n\nPay.\n\n## Outcomes\n\n- Paid\n`;

/** The example bundle's files, under `folder`. */
export function bundle(folder) {
  const files = Object.entries(readProfile(`${ROOT}fixtures/examples/piggy-bank`)).filter(([, content]) => content);
  return Object.fromEntries(files.map(([path, content]) => [`${folder}/${path}`, String(content)]));
}

/** Runs `lint --format json`, and returns what it printed with its `status`. */
export function lintJson(cwd, args = [], options = {}) {
  const { status, stdout } = samewise(["lint", "--format", "json", ...args], { cwd, ...options });
  return { status, ...JSON.parse(stdout) };
}

export const checkedFiles = (cwd, ...args) => lintJson(cwd, args).files.map(({ file }) => file);
