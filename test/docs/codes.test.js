import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import { readCodes } from "../../scripts/codes/read.js";
import { call, SamewiseError, send, show } from "../support/core.js";
import { SUITE_REQUESTS } from "../support/suites.js";

const MANUALS = readCodes();
const BUNDLE_FILE = /^(profile|methods|behavior|authorization|events|failures|invariants|assertions)\.yaml$|\//;
const COMMON_MEMBERS =
  /^(severity|code|reason|message|suggestion|path|file|(end|first)?(line|column)|firstFile|repair)$/i;

function request(files, { method, params }, encoding) {
  const [{ name, text }] = files;
  const document = encoding ? { name, base64: Buffer.from(text, encoding).toString("base64") } : { name, text };
  if (method === "chain.catalog") return [method, { catalog: document }];
  if (method === "intent.diff") return [method, { before: files[0], after: files[1] }];
  if (method === "conform.compare") return [method, { tolerancesFile: document, ...params }];
  if (method) return [method, { ...document, ...params }];
  if (name.startsWith("suite.")) return ["conform.plan", { suites: [document], ...params }];
  if (!BUNDLE_FILE.test(name)) return [name.endsWith(".md") ? "intent.lint" : "chain.lint", { ...document, ...params }];
  return ["behavior.lint", { files: Object.fromEntries(files.map((file) => [file.name, file.text])), ...params }];
}

function findings(...example) {
  try {
    return call(...request(...example)).diagnostics ?? [];
  } catch (error) {
    if (error instanceof SamewiseError && error.diagnostics.length > 0) return error.diagnostics;
    throw error;
  }
}

for (const manual of MANUALS) {
  const { code, summary, severities, wrong, right } = manual;
  test(`${code} is explained, and only its wrong example draws it`, () => {
    assert.ok(summary && severities.length > 0 && wrong.length > 0 && right.length > 0);
    const found = findings(wrong, manual, manual.encoding);
    assert.ok(
      found.some((each) => each.code === code),
      found.map(show).join("\n"),
    );
    const left = findings(right, manual).filter((each) => each.code === code || each.severity === "ERROR");
    assert.deepEqual(left.map(show), []);
  });
}

const sources = readdirSync("assembly", { recursive: true })
  .filter((path) => path.endsWith(".ts") && !path.endsWith("codes.ts") && !path.startsWith("generated"))
  .map((path) => readFileSync(`assembly/${path}`, "utf8"))
  .join("\n");
const REASONS = MANUALS.flatMap(({ reasons }) => Object.keys(reasons));

test("the core reports no code that is not in its lists", () => {
  assert.equal(sources.match(/\.(error|warn|info)\(\s*["`].*/), null);
});

test("every reason that the core spells has a meaning, and no other has", () => {
  const spelt = [...sources.matchAll(/\.reason\("([^"]+)"\)/g)].map(([, reason]) => reason);
  assert.deepEqual(
    spelt.filter((reason) => !REASONS.includes(reason)),
    [],
  );
  assert.deepEqual(
    REASONS.filter((reason) => !sources.includes(`"${reason}"`)),
    [],
  );
});

test("the findings of the suites have only declared severities, reasons and members", () => {
  const replies = SUITE_REQUESTS.filter((line) => !line.includes('"rules"')).map((line) => JSON.parse(send(line)));
  const undeclared = replies
    .flatMap(({ result, error }) => (result ?? error).diagnostics ?? [])
    .flatMap((finding) => {
      const { severities, reasons, members } = MANUALS.find(({ code }) => code === finding.code);
      return [
        ...(severities.includes(finding.severity.toLowerCase()) ? [] : [`severity ${finding.severity}`]),
        ...(finding.reason === undefined || finding.reason in reasons ? [] : [`reason ${finding.reason}`]),
        ...Object.keys(finding).filter((name) => !COMMON_MEMBERS.test(name) && !(name in members)),
      ].map((what) => `${finding.code}: ${what}`);
    });
  assert.deepEqual([...new Set(undeclared)], []);
});

test.run();
