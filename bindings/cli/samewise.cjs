#!/usr/bin/env node
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const FOLDER = join(__dirname, "../../build/cli");
/** Bytecode suits only the Node that made it. Any other compiles the source. */
const LINT_BYTECODE = join(FOLDER, `lint-${process.version}-${process.platform}-${process.arch}.bytecode`);

// Hooks run `lint` on every save, and compiling it would be an eighth of its time.
function runLint() {
  const filename = join(FOLDER, "lint.cjs");
  const cachedData = existsSync(LINT_BYTECODE) ? readFileSync(LINT_BYTECODE) : undefined;
  const source = `(function (require, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  script.runInThisContext()(createRequire(filename), FOLDER);
  return script;
}

if (process.argv[2] === "lint") module.exports = { script: runLint(), LINT_BYTECODE };
else require(join(FOLDER, "main.cjs"));
