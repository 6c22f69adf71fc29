// Lint against what a real server did with each of 1,800 pipelines.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { api, findings, mended, step } from "./support.js";

const { chain } = samewise;
const readRuns = () =>
  readOutside("../recorded/stirling-2.14.2.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const optionsOf = ({ inputs, encrypted }) => ({ inputs, sourceFormat: encrypted ? "PDF_ENCRYPTED" : undefined });
const requestOf = (run) => JSON.stringify([run.pipeline, optionsOf(run)]);

/** Why lint may differ from the server on a run; undefined if it must not. */
function excuseOf(run, { diagnostics }, runsByRequest) {
  const has = (code, reason) => diagnostics.some((each) => each.code === code && each.reason === reason);
  if (!run.runs && has("format-mismatch", "content")) return "an attachment's type";
  // The server was sent 90.0, and the recording has 90.
  if (!run.runs && run.why.endsWith("read as its type") && runsByRequest.has(requestOf(run))) return "a lost spelling";
  if (run.runs && has("input-rejected", "extension") && run.inputs.length > 1) return "a skipped input";
  if (run.runs && has("folder-scanning", "first-step")) return "not run from a folder";
}

function score(catalog) {
  const runs = readRuns().filter(({ doubtful }) => !doubtful);
  const runsByRequest = new Set(runs.filter((run) => run.runs).map(requestOf));
  const wrong = {};
  for (const run of runs) {
    const result = catalog.lint(JSON.stringify(run.pipeline), optionsOf(run));
    const isNagged = run.runs && result.diagnostics.some(({ code }) => code === "missing-parameter");
    const why = result.ok === run.runs && !isNagged ? undefined : (excuseOf(run, result, runsByRequest) ?? run.id);
    if (why) wrong[why] = (wrong[why] ?? 0) + 1;
  }
  return wrong;
}

const EXCUSED = { "a lost spelling": 13, "an attachment's type": 7, "a skipped input": 3, "not run from a folder": 1 };

withOutside(test)("lint says what the server did", () => assert.deepEqual(score(chain), EXCUSED));

withOutside(test)("so it does with the server's own description as the catalog", () => {
  assert.deepEqual(score(samewise.catalog(readOutside("stirling/openapi-2026-07.json"))), EXCUSED);
});

withOutside(test)("the extensions that lint expects at the end are those that came out", () => {
  const runs = readRuns().filter(({ runs, doubtful, pipeline }) => runs && !doubtful && pipeline.pipeline.length > 0);
  const { formats } = chain.catalog().catalog;
  for (const { id, pipeline, outputs } of runs) {
    const { format, extensions = formats[format] } = chain.lint(JSON.stringify(pipeline)).steps.at(-1).output;
    assert.ok(extensions.includes("*") || outputs.every((each) => extensions.includes(each)), id);
  }
});

withOutside(test)("repairs mend as many failing pipelines as the manual says", () => {
  const failing = readRuns().filter(({ runs, doubtful }) => !runs && !doubtful);
  const count = (unsafe) =>
    failing.filter((run) => {
      const { ok, applied } = mended(JSON.stringify(run.pipeline), { ...optionsOf(run), unsafe });
      return ok && applied.length > 0;
    }).length;
  assert.deepEqual([failing.length, count(false), count(true)], [843, 117, 409]);
});

withOutside(test)("every name that the editor exports is known, and leads to the server's", () => {
  const { tools } = readOutsideJson("../recorded/editor-parameters.json");
  const routes = Object.values(tools).flatMap(({ routes, editorOnly = [], ...route }) =>
    (routes ?? [route]).map((each) => ({ ...each, editorOnly })),
  );
  for (const { operation, parameters, editorOnly } of routes.filter((route) => route.operation)) {
    for (const [path, rule] of [...Object.entries(parameters), ...editorOnly.map((name) => [name])]) {
      const [name] = path.split(".");
      const { diagnostics } = chain.lint([{ operation, parameters: { [name]: null } }]);
      const found = diagnostics.find(({ code }) => code === "unknown-parameter");
      const targets = rule?.flags ?? [rule?.to ?? rule].filter((to) => typeof to === "string" && to !== name);
      assert.notEqual(found?.reason, "not-in-catalog", `${operation} ${name}`);
      for (const to of targets)
        assert.ok(
          found.serverNames.some((each) => each.startsWith(to)),
          `${operation} ${path}`,
        );
    }
  }
});

withOutside(test)("a server's own description does not make every path callable", () => {
  const server = samewise.catalog(readOutside("stirling/openapi-2026-07.json"));
  const paths = ["analysis/page-count", "convert/pdf/text-editor/partial/{jobId}"];
  for (const path of paths)
    assert.deepEqual(findings(server.lint([step(path)])), ["ERROR unknown-operation not-callable"]);
  assert.equal(server.lint([{ operation: api("convert/pdf/text-editor/partial/7") }]).ok, false);
});

test.run();
