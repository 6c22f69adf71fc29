// `npm run lint`: every linter and type checker, and whether the generated files are up to date.
import { generateSources } from "./compile.js";
import { HOST_NAMES, loadHost } from "./hosts/index.js";
import { run, runPackage } from "./run.js";

generateSources();
run([process.execPath, "scripts/generate.js", "--check"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
for (const project of [".", "assembly"]) runPackage("typescript/bin/tsc", ["-p", project]);
for (const name of HOST_NAMES) {
  const host = await loadHost(name);
  if (!host.linters) continue;
  const missing = host.missing();
  if (missing && process.env.CI) throw new Error(`CI lacks ${missing}`);
  if (missing) console.log(`skipped, for want of ${missing}: the ${name} linters`);
  else {
    host.prepare();
    for (const command of host.linters()) run(command);
  }
}
