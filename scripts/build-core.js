// Builds build/samewise.wasm. `--quick` leaves out the optimizer; `--names` keeps function names, for a profiler.
import { compile } from "./compile.js";
import { WASM, writeWhole } from "./files.js";

const target = process.argv.includes("--quick") ? "quick" : "release";
const names = process.argv.includes("--names") ? ["--debug"] : [];
try {
  writeWhole(WASM, await compile("assembly/index.ts", target, names));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
