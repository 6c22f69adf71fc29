// `npm run dist -- [FOLDER]` builds every package into one folder, by default dist/.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./files.js";
import { HOST_NAMES, loadHost } from "./hosts/index.js";
import { installPackages, run } from "./run.js";

/** @param {string} folder */
async function buildAll(folder) {
  const hosts = (await Promise.all(HOST_NAMES.map(loadHost))).filter((host) => host.pack);
  const missing = hosts.flatMap((host) => host.missing() ?? []);
  if (missing.length > 0) throw new Error(`Building every package needs ${missing.join(" and ")}`);
  installPackages();
  run([process.execPath, "scripts/build-core.js"]);
  mkdirSync(folder, { recursive: true });
  for (const { pack } of hosts) if (pack) run(pack(folder));
  console.log(`The packages are in ${folder}`);
}

const [given] = process.argv.slice(2);
// npm runs scripts in the project's root, and says in INIT_CWD where the user stood.
buildAll(given ? resolve(process.env.INIT_CWD ?? "", given) : join(ROOT, "dist")).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
