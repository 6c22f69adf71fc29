// Runs the JavaScript and console examples of the docs. Python's and Java's are run by those hosts' tests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "uvu";
import { folderOf } from "../cli/run.js";
import { PAGES } from "./pages.js";

const COMMAND = `samewise() { "${process.execPath}" "${resolve("bindings/cli/samewise.cjs")}" "$@"; }`;

delete process.env.FORCE_COLOR; // uvu sets it, and the examples show no colour.

function runModule(code) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: code,
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
  // A comment after console.log shows what it prints.
  for (const [, shown] of code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)) {
    assert.ok(stdout.split("\n").includes(shown), `${shown} is not among\n${stdout}`);
  }
}

function runSession(session, cwd) {
  for (const exchange of session.split(/^\$ /m).slice(1)) {
    const [command, ...expected] = exchange.trimEnd().split("\n");
    const { stdout } = spawnSync("sh", ["-c", `${COMMAND}\n{ ${command}\n} 2>&1`], { cwd, encoding: "utf8" });
    const pattern = expected.map((line) => (line === "..." ? "[^]*" : `${line.replace(/[^\w ]/g, "\\$&")}\n`)).join("");
    assert.match(stdout.replace(/\n+$/, "\n"), new RegExp(`^${pattern}$`), `${command} printed\n${stdout}`);
  }
}

function copyOf(folder) {
  const copy = folderOf();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

// A session that writes files says where, in a comment above it.
const EXAMPLE = /^(?:<!-- in a copy of (\S+) -->\n)?```(js|console)\n(.*?)^```$/gms;

for (const { path, text } of PAGES) {
  for (const { 1: folder, 2: language, 3: code, index } of text.matchAll(EXAMPLE)) {
    const line = text.slice(0, index).split("\n").length;
    const run = language === "js" ? runModule : runSession;
    test(`the example at ${path}:${line} runs as shown`, () => run(code, folder && copyOf(folder)));
  }
}

test.run();
