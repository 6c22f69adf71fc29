// The requests that tell the build which calls are worth inlining. A change to a file that they read changes the binary.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/**
 * `weight` is how much a request's speed matters beside the binary's size.
 * @returns {{ method: string, params: object, weight: number }[]}
 */
export function trainingRequests() {
  const intents = [
    "test/bench/sample.md",
    "fixtures/examples/checkout.intent.md",
    "fixtures/examples/export.intent.md",
  ];
  const pipeline = read("fixtures/examples/scans-to-archive.json");
  const rules = read("profiles/token/behavior.yaml");
  const page = JSON.parse(pipeline);
  return [
    ...intents.map((path) => ({ method: "intent.lint", params: { text: read(path) }, weight: 1 })),
    {
      method: "intent.lint",
      params: { base64: Buffer.from(read("fixtures/intents/receipts.md")).toString("base64") },
      weight: 0.5,
    },
    { method: "chain.check", params: { steps: page.pipeline, sourceFormat: "PDF" }, weight: 0.6 },
    { method: "chain.lint", params: { text: pipeline }, weight: 0.1 },
    { method: "behavior.lint", params: { files: { "behavior.yaml": rules } }, weight: 0.12 },
    { method: "data.parse", params: { format: "yaml", text: rules }, weight: 0.12 },
    { method: "conform.compare", params: { actual: page, expected: page }, weight: 0.1 },
  ];
}
