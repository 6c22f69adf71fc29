// How `lint` follows samewise.yaml.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { folderOf, ROOT, samewise } from "./run.js";
import { bundle, checkedFiles, intent, lintJson, SOUND, WARNED } from "./samples.js";

const AUDIO = readFileSync(join(ROOT, "fixtures/examples/audio.catalog.yaml"));
const DECODE = "steps:\n  - operation: decode\n";
const found = ({ files }) =>
  files.flatMap(({ diagnostics }) => diagnostics.map((d) => `${d.file} ${d.severity} ${d.code}`));

const TEAM = {
  "samewise.yaml": `include: [specs/*.md, "!specs/README.md"]
exclude: drafts
rules: { nonstandard-form: error }
overrides:
  - { files: [audio], catalog: audio/tools.yaml }
`,
  "README.md": "# Hello\n",
  "audio/p.yaml": DECODE,
  "audio/tools.yaml": AUDIO,
  "p.json": SOUND,
  "specs/README.md": "# Specs\n",
  "specs/drafts/intent.md": "",
  "specs/pay.md": intent("pay").replace("- Paid", "+ Paid"),
};

test("a team lints specs/*.md as intents, makes a warning an error, and gives a folder its catalog", () => {
  const result = lintJson(folderOf(TEAM));
  assert.deepEqual(
    result.files.map(({ file }) => file),
    ["audio/p.yaml", "p.json", "specs/pay.md"],
  );
  assert.deepEqual([result.status, found(result)], [1, ["specs/pay.md ERROR nonstandard-form"]]);
});

test("it is found above the current folder, or named, and its paths start at its own", () => {
  const top = folderOf(TEAM);
  assert.deepEqual(found(lintJson(join(top, "specs"))), ["pay.md ERROR nonstandard-form"]);
  assert.equal(lintJson(join(top, "audio")).status, 0);
  assert.equal(lintJson(folderOf(), ["--config", join(top, "samewise.yaml"), join(top, "audio")]).status, 0);
  assert.deepEqual(checkedFiles(top, "--skip-unknown", "specs/pay.md", "README.md"), ["specs/pay.md"]);
});

test("a later override wins, and a flag wins over all", () => {
  const config = `strict: true
source: IMAGE
rules: { source-mismatch: info }
overrides:
  - { files: "*.json", strict: false }
  - { files: [./b.json], source: PDF, rules: { unknown-parameter: error } }
`;
  const cwd = folderOf({ "samewise.yaml": config, "a.json": WARNED, "b.json": WARNED, "c.yaml": WARNED });
  const verdicts = (...args) => lintJson(cwd, args).files.map(({ ok, diagnostics }) => [ok, diagnostics.length]);
  assert.deepEqual(verdicts(), [
    [true, 2],
    [false, 1],
    [false, 2],
  ]);
  assert.deepEqual(verdicts("--strict", "a.json"), [[false, 2]]);
  assert.deepEqual(verdicts("--source", "pdf", "--ignore", "unknown-parameter"), Array(3).fill([true, 0]));
  assert.equal(lintJson(folderOf(TEAM), ["--catalog", "stirling", "audio"]).status, 1);
});

test("--ignore wins over a rule for one of the code's reasons, and rules reach a bundle", () => {
  const files = { ...bundle("bank"), "bank/vectors/notes.txt": "" };
  const config = "overrides: [{files: bank, rules: {bundle-layout/stray: error}}]";
  const cwd = folderOf({ ...files, "samewise.yaml": config });
  assert.deepEqual(found(lintJson(cwd)), ["bank/vectors/notes.txt ERROR bundle-layout"]);
  assert.deepEqual(found(lintJson(cwd, ["--ignore", "bundle-layout"])), []);
});

const MISTAKES = {
  "strict: true\nexclud: []": /^samewise\.yaml:2:1: error unknown-field: .*\n {2}2 \| exclud/,
  "overrides:\n- {files: x, catalog: gone.json}": /^samewise\.yaml:2:23: error bad-value: Cannot read gone\.json/,
  "source: IMAG": /^samewise\.yaml:1:9: error bad-value: .*"IMAGE"/,
  "catalog: p.json": /^p\.json:1:\d+: error /,
};

for (const [config, finding] of Object.entries(MISTAKES)) {
  test(`${JSON.stringify(config)} is shown at its place, and exits 2`, () => {
    const { status, stdout, stderr } = samewise(["lint"], {
      cwd: folderOf({ "samewise.yaml": config, "p.json": SOUND }),
    });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, finding);
  });
}

test("an include that matches nothing warns, when the whole project is searched", () => {
  const cwd = folderOf({ "samewise.yaml": "include: [spec/*.md]", "specs/a.md": "", "p.json": SOUND });
  assert.match(samewise(["lint"], { cwd }).stderr, /^samewise\.yaml:1:11: warning bad-value: No file /);
  assert.equal(samewise(["lint", "p.json"], { cwd }).stderr, "");
});

test("an included file that is too broken to have a kind is reported", () => {
  const cwd = folderOf({ "samewise.yaml": "include: flows", "flows/a.json": "{", "flows/b.json": "{}", "c.json": "{" });
  assert.deepEqual(found(lintJson(cwd)), ["flows/a.json ERROR syntax"]);
});

test("a configuration that is named, and not in use, is checked like any file", () => {
  const result = lintJson(folderOf({ "sub/samewise.yaml": "catalog: gone.json" }), ["sub/samewise.yaml"]);
  assert.deepEqual([result.status, found(result)], [1, ["sub/samewise.yaml ERROR bad-value"]]);
});

test.run();
