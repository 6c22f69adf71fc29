// Short forms for suites, runs and reports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { samewise as command, folderOf } from "../cli/run.js";
import { samewise } from "../support/core.js";
import { readOutsideJson } from "../support/outside.js";

export const { compare, plan, judge, report, review } = samewise.conform;

export const FACTS = { sdk: "test", timestamp: "2026-01-31T12:00:00Z" };
export const ADAPTER = [process.execPath, fileURLToPath(new URL("adapter.js", import.meta.url))];

/** A case that calls `echo`, and expects `{n: 1}` unless it expects an error. */
export const caseOf = (id, rest = {}) => ({
  id,
  method: "echo",
  options: { n: 1 },
  ...(!rest.expected_error && { expected: { n: 1 } }),
  ...rest,
});

export const suiteOf = (cases, rest = {}) =>
  JSON.stringify({ version: "1.0.0", schema_version: "1.0", cases, ...rest }, null, 1);

export const GOOD = { reply: { result: { n: 1 } } };
export const BAD = { reply: { result: { n: 2 } } };
export const CRASH = { fault: "It crashed" };

/** The report of a run in which each case, by id, went as given. */
export function runOf(attempts, options = {}, facts = {}) {
  const { cases, ticket } = plan([suiteOf(Object.keys(attempts).map((id) => caseOf(id)))], options);
  const records = cases.map((planned) => judge(planned.ticket, attempts[planned.id]).record);
  return report(ticket, records, { ...FACTS, ...facts });
}

export const readReport = (folder) => JSON.parse(readFileSync(join(folder, "conformance-report.json"), "utf8"));

export const statusesOf = ({ results }) => results.map(({ id, status }) => `${id} ${status}`);

/** Runs `samewise conform` in a new folder, where the cases are `cases.json`. */
export function conform(cases, args = [], files = {}) {
  const folder = folderOf({ "cases.json": typeof cases === "string" ? cases : suiteOf(cases), ...files });
  const outcome = command(["conform", "cases.json", ...args], { cwd: folder });
  return { ...outcome, folder, report: () => readReport(folder) };
}

let validate;

/** Against pdftract's own schema, which lies outside. */
export async function assertFitsSchema(saved) {
  if (!validate) {
    const [{ default: Ajv }, { default: addFormats }] = await Promise.all([import("ajv"), import("ajv-formats")]);
    validate = addFormats(new Ajv()).compile(readOutsideJson("pdftract/report-schema.json"));
  }
  assert.ok(validate(saved), JSON.stringify(validate.errors));
}

/** Names that break out of one format or another. */
export const HOSTILE = [
  "<script>globalThis.broken = true</script>",
  "a|b",
  "a\\|b",
  '"><img src=x onerror="globalThis.broken = true">',
  "]]>&amp;",
  "[link](https://example.test) *bold* `code` ![image](x)",
  "two\nlines\r::error::injected",
  "\u001b[2J\u0000\u0008\u009b\u202e\uffff",
  "# heading",
  "1. item",
  "__proto__",
];

/** A report in which every text of the user's is hostile. */
export function hostileReport() {
  const all = HOSTILE.join(" ");
  const attempts = HOSTILE.map((id, i) => [
    id,
    { ...(i % 2 ? { fault: all } : { reply: { result: { n: id } } }), log: all },
  ]);
  const facts = { sdk: all, sdkVersion: all, environment: { os: all } };
  return runOf(Object.fromEntries(attempts), { knownFailures: JSON.stringify(`stale ${all}`) }, facts).text;
}
