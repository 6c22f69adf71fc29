// npm run fuzz -- [--seed N] [--count N] [--hosts node,java]
import { parseArgs } from "node:util";
import { HOSTS } from "../support/hosts.js";
import { fuzz } from "./fuzz.js";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "100000" },
    hosts: { type: "string", default: HOSTS.map(({ name }) => name).join() },
  },
});
const hosts = values.hosts.split(",").map((wanted) => {
  const host = HOSTS.find(({ name }) => name === wanted);
  if (!host || host.missing)
    throw new Error(host ? `The ${wanted} host needs ${host.missing}` : `No host is called ${wanted}`);
  return host;
});
const onProgress = (done) => process.stderr.isTTY && process.stderr.write(`\r${done}\r`);
const { faults, outcomes } = await fuzz({ seed: Number(values.seed), count: Number(values.count), hosts, onProgress });
for (const { fault, request } of faults) console.log(`${fault}\n  ${request}`);
console.log(
  `Seed ${values.seed} on ${values.hosts}: ${outcomes.results} results, ${outcomes.errors} errors, ${faults.length} faults`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
