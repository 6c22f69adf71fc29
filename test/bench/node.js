// The figures of the Node host, through its typed API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import matter from "gray-matter";
import { micromark } from "micromark";
import YAML from "yaml";
import { readProfile } from "../../build/node.js";
import { samewise, send } from "../support/core.js";
import { outsidePath, readOutside, readOutsideJson } from "../support/outside.js";
import { compared, duration, medians } from "./measure.js";
import { plainCheck } from "./plain-check.js";

// Its CommonJS build is three times as fast as its ES module.
const jsYaml = createRequire(import.meta.url)("js-yaml");

const RULES = "estamora/profiles/sep-41/1.0/behavior.yaml";
export const RULES_PATH = outsidePath(RULES);

/** The Python and Java benchmarks check the same steps. */
const STEPS = [
  { operation: "/api/v1/misc/repair", parameters: {} },
  { operation: "/api/v1/general/rotate-pdf", parameters: { angle: 90 } },
  { operation: "/api/v1/general/split-pages", parameters: { pageNumbers: "all" } },
  { operation: "/api/v1/misc/compress-pdf", parameters: { optimizeLevel: 2 } },
  { operation: "/api/v1/general/merge-pdfs", parameters: {} },
  { operation: "/api/v1/security/add-password", parameters: { password: "secret" } },
];

export function behaviorRows() {
  const text = readOutside(RULES);
  const names = ["assertion", "authorization", "event", "failure", "invariant", "method", "profile", "vector"];
  const schemas = names.map((name) => readOutsideJson(`estamora/schema/${name}.schema.json`));
  const ajv = addFormats(new Ajv2020({ allErrors: true, strict: false, schemas }));
  const validate = ajv.compile(readOutsideJson("estamora/schema/behavior.schema.json"));
  const lints = [
    () => samewise.behavior.lint({ "behavior.yaml": text }).ok,
    () => validate(YAML.parse(text)),
    () => validate(jsYaml.load(text)),
  ];
  assert.ok(lints.every((work) => work()));
  const parses = [() => samewise.data.parse(text, { format: "yaml" }), () => YAML.parse(text), () => jsYaml.load(text)];
  const [lint, yamlLint, jsYamlLint, parse, yamlParse, jsYamlParse] = medians([...lints, ...parses]);
  return [
    compared("behavior.lint, 16 KB, Node", lint, "`yaml` + Ajv", yamlLint, { faster: 25 }),
    compared("the same", lint, "js-yaml + Ajv", jsYamlLint, { faster: 3 }),
    compared("YAML to objects, 16 KB, Node", parse, "`yaml`", yamlParse),
    compared("the same", parse, "js-yaml", jsYamlParse),
  ];
}

const LIST_FIELDS = {
  Outcomes: "outcomes",
  Constraints: "constraints",
  "Health Metrics": "healthMetrics",
  Verification: "verification",
};

/** Reads an intent file a line at a time, as simple validators do. */
function scanLines({ data, content }) {
  const intent = { ...data };
  let section;
  for (const line of content.split("\n")) {
    const heading = /^(#{1,2})\s+(.*)/.exec(line);
    const item = /^\s*[-*]\s+(?:\[.\]\s+)?(.*)/.exec(line)?.[1];
    const field = section === "Edge Cases" ? "edgeCases" : LIST_FIELDS[section];
    if (heading?.[1] === "#") intent.title = heading[2];
    else if (heading) section = heading[2];
    else if (section === "Objective") intent.objective = `${intent.objective ?? ""}\n${line}`.trim();
    else if (item && field) {
      const pair = field === "edgeCases" && /^(.+?)(?:->|:)(.+)$/.exec(item);
      intent[field] ??= [];
      intent[field].push(pair ? { scenario: pair[1].trim(), expectedBehavior: pair[2].trim() } : item);
    }
  }
  return intent;
}

export function intentRows() {
  const text = readFileSync("test/bench/sample.md", "utf8");
  const validate = new Ajv({ allErrors: true, strict: false }).compile(readOutsideJson("intentspec/schema.json"));
  const end = text.indexOf("\n---\n");
  const works = [
    () => samewise.intent.lint(text).ok,
    () => micromark(text.slice(end + 5)) && YAML.parse(text.slice(4, end)),
    () => validate(scanLines(matter(text, {}))), // Any options turn its cache off.
  ];
  assert.ok(works.every((work) => work()));
  const [lint, whole, simple] = medians(works);
  return [
    compared("intent.lint, 3 KB, Node", lint, "micromark + `yaml`", whole, { faster: 50 }),
    compared("the same", lint, "gray-matter + a line scan + Ajv", simple, { atMost: 1.5 }),
  ];
}

export function chainRows() {
  const request = { method: "chain.check", params: { steps: STEPS, sourceFormat: "PDF" } };
  const reply = send(JSON.stringify(request));
  const { operations } = samewise.chain.catalog().catalog;
  assert.deepEqual(plainCheck(operations, STEPS, "PDF").output, JSON.parse(reply).result.output);
  const [check, floor, plain] = medians([
    () => samewise.chain.check(STEPS, { sourceFormat: "PDF" }),
    () => JSON.stringify(request) && JSON.parse(reply),
    () => plainCheck(operations, STEPS, "PDF"),
  ]);
  return [
    compared("chain.check, 6 steps, Node", check, "JSON out and in", floor, { atMost: 2 }),
    compared("the same", check, "a plain JavaScript check", plain),
  ];
}

export function processRows() {
  const commands = [
    ["bindings/cli/samewise.cjs", "lint", "fixtures/examples/scans-to-archive.json"],
    ["-e", "require('./build/node.cjs').loadSync().core.info()"],
    ["-e", "0"],
  ];
  const output = execFileSync(process.execPath, ["test/bench/processes.js", JSON.stringify(commands)]);
  const [lint, first, empty] = JSON.parse(output);
  return [
    compared("`samewise lint`, one file, whole process", lint, "an empty Node process", empty, { atMost: 1.7 }),
    compared("Cold start and one call, Node, whole process", first, "an empty Node process", empty),
  ];
}

export function rateRows() {
  const profile = samewise.profile(readProfile(outsidePath("estamora/profiles/sep-41/1.0")));
  const transfer = {
    ...{ method: "transfer", inputs: { from: "alice", to: "bob", amount: "250" }, signers: ["alice"], ledger: 1000 },
    ...{ before: { balance: { alice: "1000", bob: "500" } }, after: { balance: { alice: "750", bob: "750" } } },
    ...{ outcome: "success", events: [{ topics: ["transfer", "alice", "bob"], data: "250" }] },
  };
  const page = { width: 612, height: 792, blocks: [{ kind: "heading", bbox: [72, 72, 540, 96] }] };
  const actual = { metadata: { title: "Report", page_count: 2 }, pages: [page, page], errors: [] };
  const expected = {
    "metadata.page_count": 2,
    "pages[0].width": { min: 500, max: 700 },
    "pages[1]": page,
    "errors.length": 0,
  };
  const works = {
    "behavior.judge, a SEP-41 transfer, Node": () => profile.judge(transfer).verdict === "pass",
    "conform.compare, two pages, Node": () => samewise.conform.compare(actual, expected).ok,
  };
  assert.ok(Object.values(works).every((work) => work()));
  const times = medians(Object.values(works));
  const rate = (micros) => `${Number((1e6 / micros).toPrecision(2)).toLocaleString("en")} a second`;
  return Object.keys(works).map((name, i) => [name, duration(times[i]), "", rate(times[i]), ""]);
}
