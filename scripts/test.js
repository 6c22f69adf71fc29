// `npm test`: installs and builds what is missing, then runs every test on every host that this machine can run.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT } from "./files.js";
import { HOST_NAMES, loadHost } from "./hosts/index.js";
import { crossSpawn, run } from "./run.js";
import { tally } from "./tally.js";

/** @typedef {{ name: string, command: import("./run.js").Command }} Job */

const JOBS_AT_ONCE_MAX = 4; // Some tests fill a gigabyte.
const totals = { passed: 0, failed: 0, skipped: 0 };

/**
 * Builds the hosts, and returns their own test runs.
 * @returns {Promise<Job[]>}
 */
async function prepareHosts() {
  const jobs = [];
  for (const name of HOST_NAMES) {
    const host = await loadHost(name);
    const missing = host.missing();
    if (missing) {
      console.log(process.env.CI ? `CI lacks ${missing}` : `skipped, for want of ${missing}: the ${name} host`);
      totals[process.env.CI ? "failed" : "skipped"]++;
      continue;
    }
    host.prepare();
    jobs.push(...(host.tests?.() ?? []).map((command) => ({ name, command })));
  }
  return jobs;
}

/** @returns {Job[]} */
function folderJobs() {
  const folders = readdirSync(join(ROOT, "test")).map((name) => `test/${name}`);
  return folders
    .filter((folder) => readdirSync(join(ROOT, folder)).some((file) => file.endsWith(".test.js")))
    .map((name) => ({ name, command: [process.execPath, "node_modules/uvu/bin.js", name, "\\.test\\.js$"] }));
}

/**
 * @param {Job} job
 * @returns {Promise<void>}
 */
function runJob({ name, command: [program, ...args] }) {
  const start = Date.now();
  const child = crossSpawn().spawn(program, args, { cwd: ROOT, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  child.on("error", (error) => (output += error.message));
  return new Promise((resolve) => {
    child.on("close", (status) => {
      const plain = stripVTControlCharacters(output);
      const skips = plain.match(/skipped, for want of .*|^SKIPPED .*/gm) ?? [];
      const { passed, skipped, isOk } = tally(plain, status);
      console.log(`${isOk ? "ok  " : "FAIL"} ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
      if (!isOk) console.log(status === 0 ? `${plain}It ran no test.` : plain);
      else if (skips.length > 0) console.log(skips.join("\n"));
      totals.passed += passed;
      totals.skipped += skipped;
      totals.failed += isOk ? 0 : 1;
      resolve();
    });
  });
}

run(["npm", "run", "-s", "build"]);
const queue = [...(await prepareHosts()), ...folderJobs()];
const workers = Array.from({ length: Math.min(availableParallelism(), JOBS_AT_ONCE_MAX) }, async () => {
  for (let job = queue.shift(); job; job = queue.shift()) await runJob(job);
});
await Promise.all(workers);
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed > 0 ? 1 : 0;
