// node test/bench/hot-functions.js    renews scripts/hot-functions.txt, after a change to code that the benchmarks run.
import { readFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { setFlagsFromString } from "node:v8";
import { stringify } from "yaml";
import { loadSync } from "../../build/node.js";
import { compile } from "../../scripts/compile.js";
import { writeWhole } from "../../scripts/files.js";
import { HOT_FUNCTIONS_PATH } from "../../scripts/optimize.js";
import { SUITE_REQUESTS } from "../support/suites.js";
import { RULES_PATH, STEPS } from "./node.js";

const SECONDS_EACH = 2;
const line = (method, params) => JSON.stringify({ method, params });
const [rules, intent] = [RULES_PATH, "test/bench/sample.md"].map((path) => readFileSync(path));
const intentLine = (path) => line("intent.lint", { text: readFileSync(`fixtures/${path}`, "utf8") });
const quotedFields = stringify(loadSync().intent.normalize(intent).intent, {
  defaultKeyType: "PLAIN",
  defaultStringType: "QUOTE_DOUBLE",
  lineWidth: 0,
});
const casesOf = (method) => SUITE_REQUESTS.filter((request) => JSON.parse(request).method === method);

/** Requests, and the share of their time from which on a function counts as hot. */
const WORKS = [
  [[line("behavior.lint", { files: { "behavior.yaml": `${rules}` } })], 0.003],
  [[line("data.parse", { format: "yaml", text: `${rules}` })], 0.003],
  [[line("intent.lint", { base64: intent.toString("base64") })], 0.002],
  [[line("intent.lint", { text: `${intent}` })], 0.002],
  [[intentLine("examples/checkout.intent.md")], 0.002],
  [[intentLine("examples/export.intent.md"), intentLine("intents/receipts.md")], 0.003],
  [[line("intent.lint", { text: `---\n${quotedFields}---\n` })], 0.01],
  [[line("intent.lint", { text: "# No frontmatter\n## Objective\nGo.\n## Outcomes\nProse" })], 0.01],
  [[line("chain.check", { steps: STEPS, sourceFormat: "PDF" })], 0.002],
  [casesOf("conform.compare"), 0.02],
];

const binary = await compile("assembly/index.ts", "profile", ["--debug"]);
setFlagsFromString("--no-liftoff");
const samewise = loadSync({ module: new WebAssembly.Module(binary) });
const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.setSamplingInterval", { interval: 100 });

const hot = new Set();
for (const [lines, shareMin] of WORKS) {
  const requests = lines.map((request) => Buffer.from(request));
  await session.post("Profiler.start");
  for (const end = performance.now() + SECONDS_EACH * 1000; performance.now() < end; ) requests.forEach(samewise.send);
  const { nodes, samples } = (await session.post("Profiler.stop")).profile;
  const shares = new Map();
  for (const { callFrame, hitCount } of nodes) {
    const name = callFrame.functionName.replace(/^\$/, "");
    shares.set(name, (shares.get(name) ?? 0) + hitCount / samples.length);
  }
  for (const [name, share] of shares) if (share >= shareMin && /^(assembly|~lib)\//.test(name)) hot.add(name);
}
writeWhole(HOT_FUNCTIONS_PATH, `${[...hot].sort().join("\n")}\n`);
console.log(`${hot.size} functions are hot. Run "npm run build" and "npm run bench".`);
