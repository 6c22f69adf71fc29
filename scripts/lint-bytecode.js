// `node scripts/lint-bytecode.js lint PATH...` runs that command, and keeps the bytecode of every function that ran.
import { createRequire } from "node:module";
import { writeWhole } from "./files.js";

const { script, LINT_BYTECODE } = createRequire(import.meta.url)("../bindings/cli/samewise.cjs");
process.on("exit", () => {
  writeWhole(LINT_BYTECODE, script.createCachedData());
  process.exitCode = 0; // Lint's verdict is beside the point.
});
