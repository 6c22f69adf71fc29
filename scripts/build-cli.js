import { bundle, commonJs } from "./bundle.js";

/** @type {import("esbuild").BuildOptions} */
const COMMAND = {
  ...commonJs("../samewise.wasm"),
  entryPoints: ["bindings/cli/main.ts"],
  // Dependencies stay outside, and `import()` becomes `require()`: a command then loads only what it needs,
  // and never Node's slower loader of ES modules.
  packages: "external",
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

export async function buildCli() {
  // Editors and hooks run `lint` on every save, and parsing code is much of its time, so it has a bundle of its own.
  await bundle({ ...COMMAND, outfile: "build/cli/lint.cjs", minify: true, plugins: [WITHOUT_OTHER_COMMANDS] });
  await bundle({ ...COMMAND, outfile: "build/cli/main.cjs" });
}
