// Builds `samewise/check`: the core's own source with only chain.check and chain.tool, and the entry that inlines it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInCatalog } from "./built-in-catalog.js";
import { bundle, inlined } from "./bundle.js";
import { compile, embedded } from "./compile.js";
import { isStale, ROOT, writeWhole } from "./files.js";

const CORE = "build/check.wasm";
/** The modules that have a stand-in beside them, named NAME.check.ts. */
const SUBSTITUTED = ["api/methods", "chain/catalog-source", "repair/finish"];

/** @param {string} path from the project's root */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The built-in catalog, as far as the two methods read it. */
function smallCatalog() {
  const { formats, files, operations } = builtInCatalog();
  for (const [name, { accepts, produces, arity, cases, inputExtensions }] of Object.entries(operations)) {
    operations[name] = { accepts, produces, arity, cases, inputExtensions };
  }
  return JSON.stringify({ formats, files, operations });
}

function compileSmallCore() {
  const substitutes = SUBSTITUTED.map((name) => [`assembly/${name}.ts`, read(`assembly/${name}.check.ts`)]);
  return compile("assembly/index.ts", "small", [], {
    ...Object.fromEntries(substitutes),
    "assembly/generated/stirling.ts": embedded("STIRLING", smallCatalog()),
  });
}

export async function buildCheck() {
  if (isStale(CORE, ["assembly", "catalogs", "scripts"])) writeWhole(join(ROOT, CORE), await compileSmallCore());
  const options = { entryPoints: ["bindings/js/src/check.ts"], define: inlined(join(ROOT, CORE)) };
  await bundle({ ...options, outfile: "build/check.js", format: "esm" });
  await bundle({ ...options, outfile: "build/check.cjs", format: "cjs" });
}
