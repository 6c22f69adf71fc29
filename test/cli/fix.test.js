// lint --fix, --unsafe and --diff.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { parse } from "yaml";
import { folderOf, ROOT, samewise } from "./run.js";
import { bundle, intent, lintJson, MISSPELT, SOUND } from "./samples.js";

const read = (cwd, path) => readFileSync(join(cwd, path), "utf8");
const lastLine = (text) => text.trimEnd().split("\n").at(-1);
/** One safe repair makes it `intent("a")`. */
const SHOUTED = intent("a").replace("draft", "DRAFT");
const GUESSED = intent("b").replace("draft", "daft");

test("plain lint ends by saying what --fix would mend, and writes nothing", () => {
  const cwd = folderOf({ "a.intent.md": SHOUTED, "b.intent.md": GUESSED });
  const { stdout } = samewise(["lint"], { cwd });
  assert.equal(lastLine(stdout), "--fix would mend 1 finding, and --fix --unsafe 1 more");
  assert.match(stdout, /^ {2}fix: .*draft.*^ {2}unsafe fix: /ms);
  assert.equal(read(cwd, "a.intent.md"), SHOUTED);
});

test("--fix makes the safe repairs and reports the rest, and --unsafe makes those too", () => {
  const cwd = folderOf({ "a.intent.md": SHOUTED, "b.intent.md": GUESSED, "p.json": SOUND });
  const untouched = statSync(join(cwd, "p.json")).ino;
  const { status, stdout } = samewise(["lint", "--fix"], { cwd });
  assert.deepEqual([status, read(cwd, "a.intent.md"), read(cwd, "b.intent.md")], [1, intent("a"), GUESSED]);
  assert.deepEqual(stdout.split("\n").slice(-4, -1), [
    "Made 1 repair in a.intent.md",
    "✗ Checked 1 pipeline, 2 intents: 1 error",
    "--fix --unsafe would mend 1 finding",
  ]);
  const result = lintJson(cwd, ["--fix", "--unsafe"]);
  assert.deepEqual([result.status, result.files.map(({ fixed }) => fixed)], [0, [0, 1, 0]]);
  assert.deepEqual([read(cwd, "b.intent.md"), statSync(join(cwd, "p.json")).ino], [intent("b"), untouched]);
});

test("a file keeps its mode, encoding and line ends, and a link stays a link", () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const cwd = folderOf({ "real.txt": saved(SHOUTED) });
  chmodSync(join(cwd, "real.txt"), 0o750);
  symlinkSync("real.txt", join(cwd, "intent.md"));
  assert.equal(samewise(["lint", "--fix"], { cwd }).status, 0);
  assert.deepEqual(readFileSync(join(cwd, "real.txt")), saved(intent("a")));
  assert.equal(statSync(join(cwd, "real.txt")).mode & 0o777, 0o750);
  assert.ok(lstatSync(join(cwd, "intent.md")).isSymbolicLink());
  assert.deepEqual(readdirSync(cwd), ["intent.md", "real.txt"]);
});

test("a file that changed meanwhile is left alone", () => {
  // Stands in for an editor that saves just after the command has read the file.
  const editor = `const fs = require("node:fs"), { closeSync } = fs;
    let isRead = false;
    const { openSync } = fs;
    fs.openSync = (path, ...rest) => { isRead ||= path === "intent.md"; return openSync(path, ...rest); };
    fs.closeSync = (descriptor) => {
      closeSync(descriptor);
      if (!isRead) return;
      Object.assign(fs, { closeSync, openSync });
      fs.appendFileSync("intent.md", "- More\\n");
    };`;
  const cwd = folderOf({ "intent.md": SHOUTED, "editor.cjs": editor });
  const { status, stderr } = samewise(["lint", "--fix"], { cwd, env: { NODE_OPTIONS: "--require ./editor.cjs" } });
  assert.deepEqual([status, stderr], [2, "samewise: Cannot mend intent.md: it changed meanwhile, and is left alone\n"]);
  assert.equal(read(cwd, "intent.md"), `${SHOUTED}- More\n`);
});

test("--diff prints what git applies, writes nothing, and exits 1 until nothing would change", () => {
  const files = { "a/intent.md": `${SHOUTED}\tnote`.replaceAll("\n", "\r\n"), "b c.intent.md": `\ufeff${GUESSED}` };
  const [cwd, mended] = [folderOf(files), folderOf(files)];
  const { status, stdout, stderr } = samewise(["lint", "--fix", "--unsafe", "--diff"], { cwd });
  assert.deepEqual([status, read(cwd, "b c.intent.md")], [1, files["b c.intent.md"]]);
  assert.match(stderr, /^Would make 2 repairs in /);
  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: stdout });
  samewise(["lint", "--fix", "--unsafe"], { cwd: mended });
  for (const path of Object.keys(files)) assert.equal(read(cwd, path), read(mended, path));
  const again = samewise(["lint", "--diff"], { cwd });
  assert.deepEqual([again.status, again.stdout], [0, ""]);
});

test("a diff too long to search for is still one that applies", () => {
  const evidence = "  - {type: METRIC, excerpt: Some words}\n".repeat(1100);
  const cwd = folderOf({ "intent.md": intent("a").replace("draft\n", `draft\nevidence:\n${evidence}`).trimEnd() });
  const expected = read(cwd, "intent.md").replaceAll("METRIC", "metric");
  execFileSync("git", ["apply"], { cwd, input: samewise(["lint", "--diff"], { cwd }).stdout });
  assert.equal(read(cwd, "intent.md"), expected);
});

test("a bundle's files are mended where they lie", () => {
  const files = bundle("bank");
  const slip = files["bank/events.yaml"].replace("on_success", "ON_SUCCESS");
  const cwd = folderOf({ ...files, "bank/events.yaml": slip });
  assert.match(samewise(["lint", "--diff"], { cwd }).stdout, /^--- a\/bank\/events\.yaml$/m);
  assert.equal(samewise(["lint", "--fix", "bank/profile.yaml"], { cwd }).status, 0);
  assert.equal(read(cwd, "bank/events.yaml"), files["bank/events.yaml"]);
});

test("repairs follow the folder's catalog, and leave what is ignored", () => {
  const cwd = folderOf({
    "samewise.yaml": "catalog: tools.yaml",
    "tools.yaml": read(ROOT, "fixtures/examples/audio.catalog.yaml"),
    "p.yaml": "steps:\n  - operation: decod # first\n",
    "intent.md": SHOUTED,
  });
  assert.equal(samewise(["lint", "--fix", "--unsafe", "--ignore", "bad-value"], { cwd }).status, 0);
  assert.deepEqual([read(cwd, "p.yaml"), read(cwd, "intent.md")], ["steps:\n  - operation: decode # first\n", SHOUTED]);
});

test("a file that was too broken to have a kind is checked as what it turns out to be", () => {
  const cwd = folderOf({ "p.json": '{"name": "a", "pipeline": ["/api/v1/misc/repair", 1,]}', "other.json": "[1,]" });
  assert.deepEqual(lintJson(cwd, ["p.json"]).files[0].kind, null);
  const { status, files, unchecked } = lintJson(cwd, ["--fix", "p.json", "other.json"]);
  assert.deepEqual([status, files[0].kind, files[0].ok, unchecked[0].file], [2, "pipeline", false, "other.json"]);
});

test("the configuration in use can be mended", () => {
  const cwd = folderOf({ "samewise.yaml": "exclud: [a] # Why\n" });
  assert.equal(samewise(["lint", "--fix", "--unsafe", "samewise.yaml"], { cwd }).status, 0);
  assert.equal(read(cwd, "samewise.yaml"), "exclude: [a] # Why\n");
});

test("standard input is mended onto standard output", () => {
  const { status, stdout } = samewise(["lint", "--fix", "--unsafe", "-"], { input: MISSPELT });
  assert.deepEqual([status, stdout], [0, SOUND]);
});

test("SARIF carries a repair, with the file's line ends", () => {
  const cwd = folderOf({
    "intent.md": intent("a")
      .replace(/^---.*?---\n\n/s, "")
      .replaceAll("\n", "\r\n"),
  });
  const { results } = JSON.parse(samewise(["lint", "--format", "sarif"], { cwd }).stdout).runs[0];
  const [{ artifactLocation, replacements }] = results.find(({ fixes }) => fixes).fixes[0].artifactChanges;
  assert.equal(artifactLocation.uri, "intent.md");
  assert.deepEqual(replacements[0].deletedRegion, { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 });
  assert.match(replacements[0].insertedContent.text, /^---\r\n([^\n]*\r\n)+$/);
});

test("the second pre-commit hook mends the files that it is given, and passes over others", () => {
  const { entry } = parse(read(ROOT, ".pre-commit-hooks.yaml")).find(({ id }) => id === "samewise-fix");
  const cwd = folderOf({ "intent.md": SHOUTED, "README.md": "* a\n", "tsconfig.json": '{"a": 1,}' });
  assert.equal(samewise([...entry.split(" ").slice(1), ...readdirSync(cwd)], { cwd }).status, 0);
  assert.deepEqual([read(cwd, "intent.md"), read(cwd, "tsconfig.json")], [intent("a"), '{"a": 1,}']);
});

test.run();
