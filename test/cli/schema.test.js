// `samewise schema`: Ajv must accept, with each schema, whatever the core finds clean.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { test } from "uvu";
import { parse } from "yaml";
import { mutateValue } from "../fuzz/mutate.js";
import { Random } from "../fuzz/random.js";
import { samewise as core, SamewiseError, SEED } from "../support/core.js";
import { readOutside, withOutside } from "../support/outside.js";
import { samewise } from "./run.js";

const MUTATIONS = Number(process.env.RUNS ?? 2000);
const AUDIO = "fixtures/examples/audio.catalog.yaml";
const ROTATE = "/api/v1/general/rotate-pdf";

const read = (path) => parse(readFileSync(path, "utf8"));

const validators = new Map();
function validatorOf(...args) {
  if (!validators.has(`${args}`)) {
    const { status, stdout, stderr } = samewise(["schema", ...args]);
    assert.deepEqual([status, stderr], [0, ""]);
    validators.set(`${args}`, new Ajv({ strictTypes: false, inlineRefs: false }).compile(JSON.parse(stdout)));
  }
  return validators.get(`${args}`);
}

const isClean = ({ diagnostics = [] }) => diagnostics.every(({ severity }) => severity === "INFO");

/** `judge` returns the core's verdict on a file's text, or throws its refusal. */
function isFoundClean(judge, value) {
  try {
    return isClean(judge(JSON.stringify(value)));
  } catch (error) {
    if (error instanceof SamewiseError) return false;
    throw error;
  }
}

function assertAccepts(validate, value) {
  assert.ok(validate(value), `${JSON.stringify(validate.errors?.[0])} in ${JSON.stringify(value).slice(0, 2000)}`);
}

/** Holds the schema to the core on the seeds, and on small changes to them. */
function assertAcceptsWhatIsClean(validate, judge, seeds) {
  const random = new Random(SEED);
  const changed = () => mutateValue(random, structuredClone(random.pick(seeds)), random.pick(seeds));
  const clean = [...seeds, ...Array.from({ length: MUTATIONS }, changed)].filter((each) => isFoundClean(judge, each));
  assert.ok(clean.length > MUTATIONS / 20, `only ${clean.length} files are clean`);
  for (const value of clean) assertAccepts(validate, value);
}

const classic = (operation, parameters) => ({ name: "x", pipeline: [{ operation, parameters }] });

test("a pipeline's schema accepts what lints clean, in all three forms", () => {
  const seeds = ["scans-to-archive.json", "tidy.automate.json"].map((name) => read(`fixtures/examples/${name}`));
  seeds.push(classic(ROTATE, { angle: "90" }), { steps: [{ operation: ROTATE, parameters: { angle: [180] } }] });
  assertAcceptsWhatIsClean(validatorOf("pipeline"), (text) => core.chain.lint(text), seeds);
});

withOutside(test)("it accepts the recorded pipelines that lint clean", () => {
  const lines = readOutside("../recorded/stirling-2.14.2.jsonl").trim().split("\n");
  const seeds = lines.map((line) => JSON.parse(line).pipeline);
  assertAcceptsWhatIsClean(validatorOf("pipeline"), (text) => core.chain.lint(text), seeds);
});

test("it refuses an unknown operation, a word for a number, and a value outside an enforced list", () => {
  const validate = validatorOf("pipeline");
  const toWord = (outputFormat) => classic("/api/v1/convert/pdf/word", { outputFormat });
  assert.deepEqual(
    [classic(ROTATE, { angle: 90 }), toWord("docx")].map((file) => validate(file)),
    [true, true],
  );
  for (const file of [classic("/api/v1/general/rotate", {}), classic(ROTATE, { angle: "left" }), toWord("pages")]) {
    assert.equal(validate(file), false, JSON.stringify(file));
  }
});

test("with --catalog it has that catalog's operations, parameters and values", () => {
  const validate = validatorOf("pipeline", "--catalog", AUDIO);
  const catalog = core.catalog(readFileSync(AUDIO));
  const { steps } = read("fixtures/broken/podcast.yaml");
  const seeds = [{ steps: steps.slice(0, 2) }, { steps: [{ operation: "encode", parameters: { codec: "flac" } }] }];
  assertAcceptsWhatIsClean(validate, (text) => catalog.lint(text), seeds);
  assert.equal(validate(classic(ROTATE, { angle: 90 })), false);
  const encode = validate.schema.definitions.StepFile.allOf.find(
    (rule) => rule.if.properties.operation.const === "encode",
  );
  const { codec } = encode.then.properties.parameters.properties;
  assert.deepEqual(
    [codec.anyOf[0], codec.default, codec.description],
    [{ enum: ["mp3", "flac"] }, "mp3", "Takes text."],
  );
});

test("an intent's schema accepts frontmatter that lints clean", () => {
  const seeds = ["checkout", "export"].map(
    (name) => core.intent.normalize(readFileSync(`fixtures/examples/${name}.intent.md`)).intent,
  );
  assertAcceptsWhatIsClean(validatorOf("intent"), (text) => core.intent.lint(`---\n${text}\n---\n`), seeds);
  assert.equal(validatorOf("intent")({ ...seeds[0], status: "done" }), false);
});

test("a catalog's schema accepts what opens clean", () => {
  assertAcceptsWhatIsClean(validatorOf("catalog"), (text) => core.catalog(text).catalog(), [read(AUDIO)]);
  assertAccepts(validatorOf("catalog"), core.chain.catalog().catalog);
  assert.equal(validatorOf("catalog")({ ...read(AUDIO), operations: { cut: { arity: 1 } } }), false);
});

test("a suite's schema accepts what plans clean", () => {
  const validate = validatorOf("suite");
  const seeds = ["fixtures/conform/slug.yaml", "fixtures/drift/tags.yaml"].map(read);
  assertAcceptsWhatIsClean(validate, (document) => core.conform.plan([{ name: "suite.json", document }]), seeds);
  for (const name of readdirSync("fixtures/suites")) assertAccepts(validate, read(`fixtures/suites/${name}`));
  assert.equal(validate({ ...seeds[0], cases: [{ id: "no-method" }] }), false);
});

test("the configuration's schema accepts what reads clean", () => {
  const lint = { include: "specs/*.md", strict: true, rules: { "fan-out": "off" } };
  const seeds = [
    read("fixtures/drift/samewise.yaml"),
    { ...lint, overrides: [{ files: ["a/**"], catalog: "a.yaml" }] },
  ];
  assertAcceptsWhatIsClean(validatorOf("config"), (text) => core.call("core.config", { text }), seeds);
  assert.equal(validatorOf("config")({ stricter: true }), false);
});

test("every member of every schema has a description", () => {
  for (const kind of ["pipeline", "intent", "catalog", "suite", "config"]) {
    const { schema } = validatorOf(kind);
    const members = [schema, ...Object.values(schema.definitions)].flatMap((each) =>
      Object.entries(each.properties ?? {}),
    );
    assert.ok(members.length > 5);
    assert.deepEqual(
      members.filter(([, { description }]) => !description).map(([name]) => `${kind}: ${name}`),
      [],
    );
  }
});

test("a misspelt kind, and --catalog with another kind, are bad usage", () => {
  const misspelt = samewise(["schema", "pipelin"]);
  assert.deepEqual([misspelt.status, misspelt.stdout], [2, ""]);
  assert.match(misspelt.stderr, /There is no schema "pipelin".*"pipeline"/);
  assert.match(samewise(["schema", "intent", "--catalog", AUDIO]).stderr, /Only a pipeline's schema takes --catalog/);
});

test.run();
