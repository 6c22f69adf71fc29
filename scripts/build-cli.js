import { bundle, commonJs } from "./bundle.js";

export async function buildCli() {
  await bundle({
    ...commonJs("../samewise.wasm"),
    entryPoints: ["bindings/cli/main.ts"],
    outfile: "build/cli/main.cjs",
  });
}
