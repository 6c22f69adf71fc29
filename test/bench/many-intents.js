// `samewise lint` on a large folder, beside a Node process that only reads the same files.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compared } from "./measure.js";

const COUNT = 10_000;
const FOLDERS = 100;
const ROUNDS = 11;
const READ_ALL = `
  const { readdirSync, readFileSync } = require("node:fs");
  for (const folder of readdirSync(process.argv[1])) {
    const path = process.argv[1] + "/" + folder;
    for (const name of readdirSync(path)) readFileSync(path + "/" + name, "utf8");
  }`;

function writeIntents(root) {
  const example = readFileSync("fixtures/examples/checkout.intent.md", "utf8");
  for (let i = 0; i < COUNT; i++) {
    const folder = join(root, `team-${i % FOLDERS}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `change-${i}.intent.md`), example.replace(/^id: .*/m, `id: change-${i}`));
  }
}

export function manyIntentsRows() {
  const root = mkdtempSync(join(tmpdir(), "samewise-"));
  try {
    writeIntents(root);
    const commands = JSON.stringify([
      ["bindings/cli/samewise.cjs", "lint", root],
      ["-e", READ_ALL, root],
    ]);
    const [lint, read] = JSON.parse(execFileSync(process.execPath, ["test/bench/processes.js", commands, ROUNDS]));
    return [compared("`samewise lint`, 10,000 intents of 2.5 KB", lint, "reading them in Node", read, { atMost: 3.5 })];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
