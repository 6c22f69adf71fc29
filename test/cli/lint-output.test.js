// What `lint` prints, and its exit code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { outsidePath, withOutside } from "../support/outside.js";
import { folderOf, samewise } from "./run.js";
import { bundle, intent, lintJson, MISSPELT, pipeline, SOUND, WARNED } from "./samples.js";

const lint = (input, ...args) => samewise(["lint", ...args, "-"], { input });
const excerpt = (input) => lint(input).stdout.split("\n").slice(1, 3);
const REPEATED = '{"pipeline": [{"operation": "/api/v1/misc/repair", "parameters": {}}],\n "pipeline": []}';
const AUDIO = ["--catalog", "fixtures/examples/audio.catalog.yaml"];

test("text has the place, the line, a mark and the suggestion", () => {
  const { status, stdout } = lint(MISSPELT);
  const [heading, ...rest] = stdout.split("\n");
  assert.equal(status, 1);
  assert.match(heading, /^<stdin>:2:17: error unknown-operation: /);
  assert.doesNotMatch(heading, /built-in/);
  assert.deepEqual(
    rest.filter((line) => !line.startsWith("note:")),
    [
      '  2 |   {"operation": "/api/v1/misc/repiar", "parameters": {}}',
      "    |                 ^^^^^^^^^^^^^^^^^^^^^",
      '  unsafe fix: Write "/api/v1/misc/repair"',
      "",
      "",
      "✗ Checked 1 pipeline: 1 error",
      "--fix --unsafe would mend 1 finding",
      "",
    ],
  );
});

test("the age of the built-in catalog is said once", () => {
  assert.deepEqual(lint(pipeline("misc/one", "misc/two")).stdout.match(/.*built-in catalog is from/g), [
    "note: The built-in catalog is from",
  ]);
});

test("a mismatch shows its fix, and a repeat where it first appears", () => {
  const mismatched = lint(pipeline("convert/pdf/img", "misc/repair")).stdout;
  assert.match(mismatched, /^ {2}unsafe fix: Insert \/api\/v1\/convert\/img\/pdf before this step$/m);
  assert.match(lint(REPEATED).stdout, /^ {2}note: it first appears at <stdin>:1:2$/m);
});

test("the mark stands under its text after tabs, wide characters, emoji and accents", () => {
  assert.deepEqual(excerpt('{"name":\t"漢😀e\u0301👩‍👩‍👧", "pipeline": [{"operation": "字"}]}'), [
    '  1 | {"name":    "漢😀e\u0301👩‍👩‍👧", "pipeline": [{"operation": "字"}]}',
    `    | ${" ".repeat(13 + 7 + 30)}^^^^`,
  ]);
});

test("a very long line is cut around the mark", () => {
  const padding = "x".repeat(100_000);
  const [line, mark] = excerpt(`{"name": "${padding}", "pipeline": [{"operation": "nope"}], "_": "${padding}"}`);
  assert.match(line, /^ {2}1 \| ….{110}…$/);
  assert.equal(line.slice(mark.indexOf("^"), mark.length), '"nope"');
});

test("the excerpt is the same in every encoding and with every line end", () => {
  const little = Buffer.from(`\ufeff${MISSPELT.replaceAll("\n", "\r\n")}`, "utf16le");
  for (const input of [little, Buffer.from(little).swap16(), MISSPELT.replaceAll("\n", "\r"), `\ufeff${MISSPELT}`]) {
    assert.deepEqual(excerpt(input), excerpt(MISSPELT));
  }
});

test("no control character of a file or its name reaches the terminal", () => {
  const text = '{"pipeline": [{"operation": "\\u001b[2J\u009b\u202e\\n::error::x"}]}';
  const cwd = folderOf({ "a\x1b[2J\n::error::b.json": text });
  for (const format of ["text", "json", "sarif", "github"]) {
    const { stdout } = samewise(["lint", "--explain", "--format", format], { cwd });
    assert.match(stdout, /unknown-operation/);
    assert.doesNotMatch(stdout, /[^\P{Cc}\n]|\u202e|^::error::/mu, format);
  }
});

test("users' text is never a command of GitHub's runner", () => {
  const shouted = `${intent("a").replace("draft", "DRAFT\n ::error::c: '##[error]d'")}`;
  const cwd = folderOf({
    "::error::a.json": MISSPELT,
    " ::error::b.json": MISSPELT,
    "intent.md": shouted.replace("\n ::", "\n::"),
  });
  for (const args of [["--explain"], ["--diff", "--unsafe"]]) {
    const { stdout, stderr } = samewise(["lint", ...args], { cwd });
    assert.match(stdout, /error::a\.json/);
    assert.doesNotMatch(stdout + stderr, /^\s*::|##\[/m);
  }
});

test("--ignore cannot pass a file that was not read, and warns of a name that is no code", () => {
  assert.equal(lint('{"pipeline": [{"operation": ', "--ignore", "syntax").status, 1);
  assert.equal(lint(pipeline(...Array(1001).fill("nope")), "--ignore", "unknown-operation").status, 0);
  const { status, stderr } = lint(SOUND, "--ignore", "fan-ot");
  assert.deepEqual([status, stderr], [0, 'warning: --ignore: There is no code "fan-ot". Did you mean "fan-out"?\n']);
});

test("--strict fails on a warning, and --ignore takes a finding away", () => {
  const statuses = [[], ["--strict"], ["--strict", "--ignore", "x,unknown-parameter"]].map(
    (args) => lint(WARNED, ...args).status,
  );
  assert.deepEqual(statuses, [0, 1, 0]);
  assert.deepEqual(lintJson(undefined, ["--ignore", "unknown-operation", "-"], { input: MISSPELT }), {
    status: 0,
    ok: true,
    files: [{ file: "<stdin>", kind: "pipeline", ok: true, diagnostics: [] }],
    unchecked: [],
    skipped: 0,
  });
});

test("what is ignored does not count towards the thousand that are listed", () => {
  const input = pipeline(...Array(1000).fill("nope"), "convert/pdf/img");
  const { status, stdout } = lint(input, "--ignore", "unknown-operation");
  assert.equal(status, 1);
  assert.match(stdout, /^<stdin>:1002:17: error missing-parameter/);
});

test("--source, --input and --catalog reach the core", () => {
  const codes = (input, ...args) =>
    lintJson(undefined, [...args, "-"], { input }).files[0].diagnostics.map((d) => d.code);
  assert.deepEqual(codes(SOUND, "--source", "image"), ["source-mismatch"]);
  assert.deepEqual(codes(SOUND, "--input", "scans/a.PDF", "--input", "b.png"), ["input-rejected"]);
  assert.deepEqual(codes("steps:\n  - operation: decode\n", ...AUDIO), []);
  assert.match(lint(SOUND, "--source", "imag").stderr, /^samewise: --source: .*"IMAGE"/);
});

test("a broken catalog is shown at its line", () => {
  const cwd = folderOf({ "c.yaml": "a: {accepts: [A], produces: A, arity: SOSO}\n", "p.json": SOUND });
  const { status, stderr } = samewise(["lint", "--catalog", "c.yaml", "p.json"], { cwd });
  assert.equal(status, 2);
  assert.match(
    stderr,
    /^c\.yaml:1:39: error bad-value: .*\n {2}1 \| a: .*samewise: The catalog cannot be used in c\.yaml\n$/s,
  );
});

test("--explain draws the formats, the fan-out, the fan-in and the step that fails", () => {
  const steps = ["decode", "split-on-silence", "normalize", "concatenate", "encode", "transcribe"];
  const input = JSON.stringify({ pipeline: steps.map((operation) => ({ operation, parameters: {} })) });
  assert.deepEqual(
    lint(input, "--explain", ...AUDIO)
      .stdout.split("\n\n")[0]
      .split("\n"),
    [
      "<stdin> (classic)",
      "      │   MP3 or FLAC",
      "  1   ●   decode",
      "      │   WAV",
      "  2   ●   split-on-silence",
      "     ┌┼┐  WAV, several files",
      "  3  ✗✗✗  normalize  once for each file  missing-parameter",
      "     │││  WAV, several files",
      "     └┼┘",
      "  4   ●   concatenate  all files together",
      "      │   WAV",
      "  5   ●   encode",
      "      │   MP3",
      "  6   ✗   transcribe  format-mismatch",
      "      ▼   TEXT (txt)",
    ],
  );
});

test("SARIF has rules, levels, regions, encoded paths and the first place of a repeat", () => {
  const cwd = folderOf({ "my dir/#1.json": REPEATED, "w.json": WARNED });
  const { status, stdout } = samewise(["lint", "--format", "sarif", cwd, "gone.json"], { cwd });
  const { version, runs } = JSON.parse(stdout);
  const [{ tool, results, invocations, columnKind }] = runs;
  assert.deepEqual([status, version, columnKind], [2, "2.1.0", "unicodeCodePoints"]);
  assert.deepEqual(
    results.map(({ ruleIndex, level }) => [tool.driver.rules[ruleIndex].id, level]),
    [
      ["duplicate-key", "error"],
      ["unknown-parameter", "warning"],
    ],
  );
  assert.deepEqual(results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: "my%20dir/%231.json" },
    region: { startLine: 2, startColumn: 2, endLine: 2, endColumn: 12 },
  });
  assert.deepEqual(results[0].relatedLocations[0].physicalLocation.region, { startLine: 1, startColumn: 2 });
  assert.equal(invocations[0].executionSuccessful, false);
});

const sarifOf = (files) => JSON.parse(samewise(["lint", "--format", "sarif"], { cwd: folderOf(files) }).stdout).runs[0];

test("SARIF's rules have a manual, and a finding about a missing file has a region in a real one", () => {
  const { "bank/events.yaml": _, ...files } = bundle("bank");
  const { tool, results } = sarifOf(files);
  for (const { fullDescription, help } of tool.driver.rules)
    assert.ok(fullDescription.text && help.text && help.markdown);
  assert.ok(results.some(({ message }) => message.text.startsWith("bank/events.yaml: ")));
  for (const { locations } of results) {
    const { artifactLocation, region } = locations[0].physicalLocation;
    assert.ok(artifactLocation.uri in files && region.startLine > 0, artifactLocation.uri);
  }
});

test("SARIF's fingerprints differ between findings, and stay when lines move", () => {
  const fingerprints = (text) =>
    sarifOf({ "p.json": text }).results.map((r) => r.partialFingerprints.primaryLocationLineHash);
  const text = pipeline("nope", "nope", "never");
  assert.equal(new Set(fingerprints(text)).size, 3);
  assert.deepEqual(fingerprints(`\n\n${text}`), fingerprints(text));
});

test("users' text forms no link and no placeholder in SARIF", () => {
  const { runs } = JSON.parse(lint(pipeline("[a](1) {0}"), "--format", "sarif").stdout);
  assert.ok(runs[0].results[0].message.text.includes("\\[a\\](1) {{0}}"));
});

test("GitHub annotations are escaped, and their paths start at the workspace", () => {
  const top = folderOf({ "sub/a,b:100%.json": pipeline("misc/repair%") });
  const { stdout } = samewise(["lint", "--format", "github"], {
    cwd: join(top, "sub"),
    env: { GITHUB_WORKSPACE: top },
  });
  const [, head, message] = stdout.split("\n")[0].split("::");
  assert.equal(head, "error file=sub/a%2Cb%3A100%25.json,line=2,endLine=2,col=17,endColumn=39,title=unknown-operation");
  assert.match(message, /^sub\/a,b:100%25\.json:2:17: unknown-operation: .*repair%25.*%0Aunsafe fix: /);
});

withOutside(test)("Stirling's export for folder scanning has no finding about its parameters after --fix", () => {
  const cwd = folderOf({ "p.json": readFileSync(outsidePath("stirling/pipelines/prepare-for-email-v2.json")) });
  const aboutParameters = ({ files }) => files[0].diagnostics.filter(({ code }) => code.endsWith("-parameter")).length;
  assert.ok(aboutParameters(lintJson(cwd)) > 0);
  assert.equal(aboutParameters(lintJson(cwd, ["--fix"])), 0);
});

test.run();
