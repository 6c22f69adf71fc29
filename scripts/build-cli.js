import { bundle, commonJs } from "./bundle.js";

export async function buildCli() {
  await bundle({
    ...commonJs("../samewise.wasm"),
    entryPoints: ["bindings/cli/main.ts"],
    outfile: "build/cli/main.cjs",
    // Dependencies stay outside, and `import()` becomes `require()`: a command then loads only what it needs,
    // and never Node's slower loader of ES modules.
    packages: "external",
    supported: { "dynamic-import": false },
  });
}
