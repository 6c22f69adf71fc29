// npm run bench -- [PART...]    prints the figures of docs/performance.md. Run `npm run build` first.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { loadHost } from "../../scripts/hosts/index.js";
import { samewise } from "../support/core.js";
import { hasOutside } from "../support/outside.js";
import { bundleRows } from "./bundles.js";
import { growthRows } from "./growth.js";
import { jsonReaderRows } from "./json-readers.js";
import { manyIntentsRows } from "./many-intents.js";
import { compared, duration, medians, table } from "./measure.js";
import { behaviorRows, chainRows, intentRows, processRows, RULES_PATH, rateRows } from "./node.js";
import { GROWTH_MAX, requestOf, SMALL, WORST_CASES } from "./worst-cases.js";

const GZIPPED_KB_MAX = 180;

async function figuresOf(name) {
  const host = await loadHost(name);
  if (host.missing()) throw new Error(`The ${name} figures need ${host.missing()}`);
  host.prepare();
  const [program, ...args] = host.benchmark(RULES_PATH);
  return JSON.parse(execFileSync(program, args, { encoding: "utf8" }));
}

const rowOf = (work, { samewiseMicros, baselineMicros }, beside, target) =>
  compared(work, samewiseMicros, beside, baselineMicros, target);

async function pythonRows() {
  const { runtime, check, batch, yaml, lintThreads, parseThreads, coldStart } = await figuresOf("python");
  const start = (how, millis, target) =>
    compared(
      `Cold start and one call, Python, ${how}`,
      millis * 1000,
      "an empty Python process",
      coldStart.emptyProcessMillis * 1000,
      target,
    );
  return [
    rowOf(`chain.check, 6 steps, ${runtime}`, check, "JSON out and in", { atMost: 2.5 }),
    rowOf("the same, a batch of 1,000", batch, "JSON out and in", { atMost: 3 }),
    rowOf("YAML to objects, 16 KB, Python", yaml, "PyYAML's C loader", { faster: 4 }),
    rowOf("behavior.lint, 16 KB, 400 calls, two Python threads", lintThreads, "one thread", { faster: 1.5 }),
    rowOf("YAML to objects, 16 KB, 400 calls, two Python threads", parseThreads, "one thread", { faster: 1.5 }),
    start("cached", coldStart.cachedMillis, { atMost: 7 }),
    start("not cached", coldStart.uncachedMillis),
  ];
}

async function javaRows() {
  const { runtime, check, yaml, coldStart } = await figuresOf("java");
  return [
    rowOf(`chain.check, 6 steps, ${runtime.replace(/\+.*/, "")}`, check, "Jackson out and in", { atMost: 4 }),
    rowOf("YAML to objects, 16 KB, Java", yaml, "SnakeYAML"),
    ["Cold start and one call, Java, from `main`", duration(coldStart.firstCallMillis * 1000), "", "", ""],
  ];
}

async function browserRows() {
  const { launchChromium, openLibrary } = await import("../../scripts/chromium.js");
  const times = [];
  // A browser of its own for each round, since one would keep the compiled module.
  for (let round = 0; round < 5; round++) {
    const browser = await launchChromium();
    const page = await openLibrary(browser, readFileSync("build/browser.js", "utf8"));
    const firstCall = async () => {
      const start = performance.now();
      (await globalThis.library.load()).core.info();
      return performance.now() - start;
    };
    times.push(await page.evaluate(firstCall).finally(() => browser.close()));
  }
  return [
    ["Cold start and one call, Chromium, from `load()`", duration(times.sort((a, b) => a - b)[2] * 1000), "", "", ""],
  ];
}

function sizeRows() {
  const wasm = readFileSync("build/samewise.wasm");
  const kilobytes = gzipSync(wasm, { level: 9 }).length / 1000;
  const target = `at most ${GZIPPED_KB_MAX} KB${kilobytes > GZIPPED_KB_MAX ? ": **missed**" : ""}`;
  return [["samewise.wasm", `${Math.round(wasm.length / 1000)} KB`, "", `${kilobytes.toFixed(1)} KB gzipped`, target]];
}

function worstCaseRows() {
  return Object.entries(WORST_CASES).map(([name, make]) => {
    const requests = [SMALL, 10 * SMALL].map((n) => requestOf(make, n));
    const [small, large] = medians(
      requests.map((request) => () => samewise.send(request)),
      11,
    );
    return compared(`${name}, ten times the size`, large, `${Math.round(requests[0].length / 1000)} KB`, small, {
      atMost: GROWTH_MAX,
    });
  });
}

const PARTS = {
  behavior: behaviorRows,
  intent: intentRows,
  chain: chainRows,
  rates: rateRows,
  json: jsonReaderRows,
  process: processRows,
  intents: manyIntentsRows,
  browser: browserRows,
  python: pythonRows,
  java: javaRows,
  size: sizeRows,
  bundles: bundleRows,
  growth: growthRows,
  worst: worstCaseRows,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown || !hasOutside) {
  console.error(
    unknown
      ? `The parts are ${Object.keys(PARTS).join(", ")}`
      : "skipped, for want of ../shared/outside: the benchmark",
  );
  process.exit(2);
}
// Loading extra certificates can double the time of an empty Node process, which would flatter the ratios to it.
delete process.env.NODE_EXTRA_CA_CERTS;
console.log(`${cpus()[0].model}, ${cpus().length} cores, ${process.platform}, Node ${process.versions.node}\n`);
const rows = [];
for (const name of wanted) rows.push(...(await PARTS[name]()));
console.log(table(["Work", "Samewise", "Beside", "Result", "Target"], rows));
