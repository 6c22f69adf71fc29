// `npm run -s adapter -- HOST` builds what is missing, then runs that host's adapter.
import { spawn } from "node:child_process";
import { HOST_NAMES, loadHost } from "./hosts/index.js";
import { buildMissingCore } from "./hosts/node.js";

/** @param {string | undefined} name */
async function start(name) {
  if (!name || !HOST_NAMES.includes(name)) throw new Error(`Name a host: ${HOST_NAMES.join(", ")}`);
  const host = await loadHost(name);
  const missing = host.missing();
  if (missing) throw new Error(`The ${name} adapter needs ${missing}, which this machine lacks`);
  buildMissingCore();
  host.prepare();
  const [program, ...args] = host.adapter();
  const child = spawn(program, args, { stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => child.kill(signal));
  child.on("exit", (status) => process.exit(status ?? 1));
}

start(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
