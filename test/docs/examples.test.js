// Runs the JavaScript and console examples of the docs. Python's and Java's are run by those hosts' tests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "uvu";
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

function runSession(session) {
  for (const exchange of session.split(/^\$ /m).slice(1)) {
    const [command, ...expected] = exchange.trimEnd().split("\n");
    const { stdout } = spawnSync("sh", ["-c", `${COMMAND}\n{ ${command}\n} 2>&1`], { encoding: "utf8" });
    const pattern = expected.map((line) => (line === "..." ? "[^]*" : `${line.replace(/[^\w ]/g, "\\$&")}\n`)).join("");
    assert.match(stdout.replace(/\n+$/, "\n"), new RegExp(`^${pattern}$`), `${command} printed\n${stdout}`);
  }
}

for (const { path, text } of PAGES) {
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(js|console)\n(.*?)^```$/gms)) {
    const line = text.slice(0, index).split("\n").length;
    test(`the example at ${path}:${line} runs as shown`, () => (language === "js" ? runModule : runSession)(code));
  }
}

test.run();
