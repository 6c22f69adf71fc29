import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { suite } from "uvu";
import { adapter, cases, LANGUAGES, OUTPUT, outputOf, PAGE, run, SUITE, withToolchain } from "./examples.js";

const test = suite("example adapters");
const BEYOND_JSON = ["yaml-stream", "abi-version"];

/** Runs `samewise conform`, and gives its exit code and the report's results. */
function conform(args) {
  const report = join(OUTPUT, "report.json");
  rmSync(report, { force: true });
  const { status, stdout, stderr } = run([
    process.execPath,
    "bindings/cli/samewise.cjs",
    "conform",
    "--report",
    report,
    ...args,
  ]);
  assert.ok(status === 0 || status === 1, `${stdout}${stderr}`);
  return { status, results: JSON.parse(readFileSync(report, "utf8")).results };
}

const verdict = ({ id, status, reason, error }) => [id, status, reason ?? error];

for (const language of LANGUAGES) {
  const skipped = language === "Go" ? [] : BEYOND_JSON;
  const title = skipped.length > 0 ? "passes the JSON cases and skips the rest" : "passes every case";
  withToolchain(test, language)(`the ${language} adapter ${title}`, () => {
    const { status, results } = conform([SUITE, "--", ...adapter(language)]);
    assert.deepEqual(
      results.map(verdict),
      cases.map(({ id }) =>
        skipped.includes(id) ? [id, "skip", "This adapter only parses JSON"] : [id, "pass", undefined],
      ),
    );
    assert.equal(status, 0);
  });
}

const withRuby = withToolchain(test, "Ruby");

withRuby("an adapter that differs from the core fails: Ruby takes a repeated key", () => {
  const command = adapter("Ruby");
  const options = { format: "json", text: '{"a": 1, "a": 2}' };
  const drift = join(OUTPUT, "drift.json");
  const repeatedKey = { id: "repeated-key", method: "data.parse", options, expected: { ok: false } };
  writeFileSync(drift, JSON.stringify({ version: "1.0.0", schema_version: "1.0", cases: [repeatedKey] }));
  assert.equal(conform([drift]).status, 0);
  const { status, results } = conform([drift, "--", ...command]);
  assert.deepEqual([status, results[0].status, results[0].actual], [1, "fail", { ok: true, documents: [{ a: 2 }] }]);
});

withRuby("the page's dialogue is what the Ruby adapter answers", () => {
  const lines = (mark) => [...PAGE.matchAll(new RegExp(`^${mark} (.+\n)`, "gm"))].map((match) => match[1]);
  assert.equal(lines(">").length, 3);
  assert.equal(outputOf(adapter("Ruby"), lines(">").join("")), lines("<").join(""));
});

test.run();
