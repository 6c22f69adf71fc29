// What core.fix promises, over the project's own files with slips put into them. RUNS makes it longer.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import { parse, stringify } from "yaml";
import { readProfile } from "../../build/node.js";
import { Random } from "../fuzz/random.js";
import { call, SEED } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";
import { SUITE_REQUESTS } from "../support/suites.js";
import { LAYOUTS, SAVINGS } from "./layouts.js";

const RUNS = Number(process.env.RUNS ?? 250);
const LINTS = { pipeline: "chain.lint", intent: "intent.lint", behavior: "behavior.lint" };

const FILES = [
  ...["examples", "broken"].flatMap((folder) =>
    readdirSync(`fixtures/${folder}`, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ name, text: readFileSync(`fixtures/${folder}/${name}`, "utf8") })),
  ),
  ...SUITE_REQUESTS.map((line) => JSON.parse(line).params).filter((params) => params?.text?.length < 4000),
];
const textsOf = (kind) =>
  FILES.filter(({ name, text }) => call("core.detect", { name, text }).kind === kind).map(({ text }) => text);
const PIPELINES = textsOf("pipeline").flatMap((text) => call("data.parse", { text }).documents);
const INTENTS = textsOf("intent");
const PROFILE = Object.entries(readProfile("fixtures/examples/piggy-bank")).map(([path, file]) => [
  path,
  call("data.decode", { base64: Buffer.from(file).toString("base64") }).text,
]);

const isCollection = (value) => typeof value === "object" && value !== null;
const placesIn = (value) =>
  isCollection(value) ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];

function misspelt(random, word) {
  const at = random.below(word.length || 1);
  return random.pick([
    word.toUpperCase(),
    word.slice(0, at) + word.slice(at + 1),
    word.split("/").at(-1),
    `${word}s`,
    word.replaceAll("-", "_"),
  ]);
}

/** A copy with a few slips of meaning. With `shares`, a collection may stand in two places, which YAML makes an alias. */
function mutated(random, original, shares) {
  const value = structuredClone(original);
  if (isCollection(value) && !Array.isArray(value) && "name" in value) value.name = "😀 é 𝒳";
  for (let count = 1 + random.below(4); count > 0 && placesIn(value).length > 0; count--) {
    const [holder, key] = random.pick(placesIn(value));
    const old = holder[key];
    const isList = Array.isArray(holder);
    random.pick([
      () => (isList ? holder.reverse() : Object.assign(holder, { [misspelt(random, key)]: structuredClone(old) })),
      () =>
        isList
          ? holder.push(shares ? old : structuredClone(old))
          : delete Object.assign(holder, { [misspelt(random, key)]: old })[key],
      () => (isList ? holder.splice(Number(key), 1) : delete holder[key]),
      () => (holder[key] = typeof old === "string" ? misspelt(random, old) : isCollection(old) ? old : String(old)),
      () => (holder[key] = random.pick([[old], null, "1.0.2", "no", 90, true, {}, "a: b #c", "😀"])),
    ])();
  }
  return value;
}

// biome-ignore format: a table
const TYPOS = [
  [/: /g, ":"], [/^ {2}/gm, "\t"], [/^ {2}/gm, "\u00a0\u00a0"], [/"(\w+)":/g, "$1:"], [/"([\w/-]+)"/g, "'$1'"], [/(?<!\r)(?=\s*[}\]])/g, ","], [/,$/gm, ""],
  [/(\d)(?=\s*[,}\n])/g, "$1.0"], [/- /g, "* "], [/- /g, "-"], [/- /g, "• "], [/^- /gm, ""], [/^- /gm, "  - 😀 "], [/## /g, "##"], [/## /g, "##\u00a0"], [/^## /gm, "### "],
  [/^## (.*)/gm, "## $1:"], [/^## (.*)/gm, "**$1**"], [/^(## \w*)\w/gm, "$1"], [/^(## .*\n)/gm, "$1\nSome 😀 prose.\n\n"], [/^.*\n/gm, ""], [/^.*\n/gm, "$&$&"], [/^---\n[\s\S]*?---\n/g, ""],
  [/[a-z]+/g, (word) => word.toUpperCase()], [/$/gm, " #12"],
];

/** The text with one match of a few typos changed. */
function mistyped(random, original) {
  let text = original;
  for (let count = 1 + random.below(3); count > 0; count--) {
    const [pattern, replacement] = random.pick(TYPOS);
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) continue;
    const one = new RegExp(pattern.source, pattern.flags.replace("g", "y"));
    one.lastIndex = random.pick(matches).index;
    text = text.replace(one, replacement);
  }
  return text;
}

/** Returns the file after its safe repairs, and after all. */
function assertPromises(random, kind, params) {
  assertRepairsHold(LINTS[kind], params, call(LINTS[kind], params));
  return [false, true].map((unsafe) => {
    const fixed = call("core.fix", { ...params, kind, unsafe });
    const mended = params.files ? { files: { ...params.files, ...fixed.files } } : { text: fixed.text };
    const again = call("core.fix", { ...params, ...mended, kind, unsafe });
    assert.deepEqual([again.applied, again.diagnostics], [[], fixed.diagnostics]);
    if (params.files) return fixed;
    assert.equal(fixed.text === params.text, fixed.applied.length === 0);
    const save = random.pick(SAVINGS);
    const saved = call("core.fix", { name: params.name, base64: save(params.text).toString("base64"), kind, unsafe });
    if (params.text.includes("\n")) assert.equal(saved.base64, save(fixed.text).toString("base64"));
    return fixed;
  });
}

function property(name, kind, run) {
  test(name, () => {
    const random = new Random(SEED);
    let repairCount = 0;
    for (let count = 0; count < RUNS; count++) {
      let last;
      try {
        run(random, (params) => {
          last = params;
          const results = assertPromises(random, kind, params);
          repairCount += results[1].applied.length;
          return results;
        });
      } catch (error) {
        error.message += `\nRun ${count} of seed ${SEED}, on\n${last?.text ?? ""}`;
        throw error;
      }
    }
    assert.ok(repairCount > RUNS / 4, `only ${repairCount} repairs were made`);
  });
}

const read = ({ text }) => parse(text.replace(/^\uFEFF/, "").replaceAll("\t", " "));

property(
  "a pipeline is mended to the same value in every layout, and keeps its comments",
  "pipeline",
  (random, fix) => {
    const value = mutated(random, random.pick(PIPELINES), false);
    const [name, write] = random.pick(LAYOUTS);
    const expected = fix({ name: "a.json", text: JSON.stringify(value, null, 2) });
    const [safe, all] = fix({ name, text: write(value) });
    assert.deepEqual([safe, all].map(read), expected.map(read));
    const isReshaping = safe.applied.some(({ title }) => !/^(Rename|Put|Remove the quotes)/.test(title));
    if (!isReshaping) assert.equal(safe.text.split("# note").length, write(value).split("# note").length);
  },
);

property("a pipeline with aliases stays readable", "pipeline", (random, fix) => {
  const value = mutated(random, random.pick(PIPELINES), true);
  const steps = Object.values(value).find(Array.isArray) ?? [];
  steps.push(...steps.filter(() => random.oneIn(2)));
  fix({ name: "a.yaml", text: stringify(value, { collectionStyle: random.pick(["any", "flow"]) }) });
});

property("a mistyped pipeline", "pipeline", (random, fix) => {
  const [name, write] = random.pick(LAYOUTS);
  fix({ name, text: mistyped(random, write(random.pick(PIPELINES))) });
});

property("a mistyped intent", "intent", (random, fix) => {
  fix({ name: "intent.md", text: mistyped(random, random.pick(INTENTS)) });
});

property("a profile with a slip in one file", "behavior", (random, fix) => {
  const [path, text] = random.pick(PROFILE);
  const [, write] = random.pick(LAYOUTS.filter(([name]) => name === "a.yaml"));
  const changed = random.oneIn(3) ? mistyped(random, text) : write(mutated(random, parse(text), false));
  fix({ files: { ...Object.fromEntries(PROFILE), [path]: changed } });
});

test.run();
