import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { bundle, commonJs } from "./bundle.js";
import { codesJson } from "./codes/manual.js";
import { ROOT, writeWhole } from "./files.js";
import { run } from "./run.js";

/** @type {import("esbuild").BuildOptions} */
const COMMAND = {
  ...commonJs("../samewise.wasm"),
  entryPoints: ["bindings/cli/main.ts"],
  // Dependencies stay outside, and `import()` becomes `require()`: a command then loads only what it needs,
  // and never Node's slower loader of ES modules.
  packages: "external",
  external: ["./string-width.cjs", "./lsp.cjs", "./codes.json"],
  supported: { "dynamic-import": false },
};

/** @type {import("esbuild").Plugin} */
const WITHOUT_OTHER_COMMANDS = {
  name: "without-other-commands",
  setup(build) {
    build.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path.endsWith("/lint.js") ? null : { external: true },
    );
  },
};

/** What `samewise init profile` writes, as JSON. */
function starterProfile() {
  const folder = join(ROOT, "fixtures/examples/piggy-bank");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".yaml"));
  const files = paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]);
  return JSON.stringify(Object.fromEntries(files));
}

export async function buildCli() {
  const define = { BUILT_STARTER_PROFILE: JSON.stringify(starterProfile()) };
  const folder = join(ROOT, "build/cli");
  writeWhole(join(folder, "codes.json"), codesJson());
  // Node would take old bytecode for that of any source of the same length.
  for (const name of readdirSync(folder)) if (name.endsWith(".bytecode")) rmSync(join(folder, name));
  await Promise.all([
    // Editors and hooks run `lint` on every save, and parsing code is much of its time, so it has a bundle of its own.
    bundle({ ...COMMAND, define, outfile: "build/cli/lint.cjs", minify: true, plugins: [WITHOUT_OTHER_COMMANDS] }),
    bundle({ ...COMMAND, define, outfile: "build/cli/main.cjs" }),
    bundle({ ...COMMAND, define, outfile: "build/cli/lsp.cjs", entryPoints: ["bindings/cli/lsp/server.ts"] }),
    bundle({
      entryPoints: ["bindings/cli/string-width.ts"],
      outfile: "build/cli/string-width.cjs",
      platform: "node",
      format: "cjs",
    }),
  ]);
  const samples = ["scans-to-archive.json", "checkout.intent.md"].map((name) => `fixtures/examples/${name}`);
  run([process.execPath, "scripts/lint-bytecode.js", "lint", ...samples], { stdio: "ignore" });
}
