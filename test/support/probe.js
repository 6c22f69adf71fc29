// A probe is a small AssemblyScript entry under test/ that lets a test call the core's inner functions.
import { instantiateSync } from "@assemblyscript/loader";
import { compile } from "../../scripts/compile.js";

/** Compiles `entry`, a path from the project's root. The exports come with `__newString` and `__getString`. */
export async function loadProbe(entry) {
  return instantiateSync(await compile(entry, "quick", ["--exportRuntime"]), {}).exports;
}
