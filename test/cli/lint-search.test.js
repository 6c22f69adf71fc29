// Which files `lint` checks, and as what.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { folderOf, samewise } from "./run.js";
import { bundle, checkedFiles, intent, lintJson, MISSPELT, SOUND } from "./samples.js";

const kinds = ({ files }) => files.map(({ file, kind }) => `${file} ${kind}`);
const MIXED = {
  "README.md": "# Hello\n",
  "a/intent.md": intent("a"),
  "b.intent.md": intent("b"),
  "logo.png": "\x89PNG",
  "package.json": "{}",
  "tools/p.json": SOUND,
};

test("with no path the current folder is walked, and other files are counted", () => {
  const result = lintJson(folderOf({ ...MIXED, ...bundle("bank") }));
  assert.deepEqual(kinds(result), [
    "a/intent.md intent",
    "b.intent.md intent",
    "bank behavior",
    "tools/p.json pipeline",
  ]);
  assert.deepEqual([result.status, result.ok, result.skipped], [0, true, 3]);
});

test("--kind narrows a walk, and decides for a named file", () => {
  const cwd = folderOf({ ...MIXED, "notes.txt": intent("c") });
  assert.deepEqual(checkedFiles(cwd, "--kind", "pipeline"), ["tools/p.json"]);
  assert.deepEqual(kinds(lintJson(cwd, ["--kind", "intent", "notes.txt"])), ["notes.txt intent"]);
});

test("a named Markdown file is an intent, unless --skip-unknown is given", () => {
  const cwd = folderOf(MIXED);
  const named = lintJson(cwd, ["README.md"]);
  assert.deepEqual([named.status, kinds(named)], [1, ["README.md intent"]]);
  const passed = lintJson(cwd, ["--skip-unknown", "README.md", "package.json"]);
  assert.deepEqual([passed.status, passed.files, passed.skipped], [0, [], 2]);
});

test("what cannot be checked is named, exits 2, and does not stop the rest", () => {
  const cwd = folderOf(MIXED);
  const { status, stdout, stderr } = samewise(["lint", "package.json", "gone.json", "tools/p.json"], { cwd });
  assert.equal(status, 2);
  assert.equal(stdout, "✗ Checked 1 pipeline: no findings (2 paths could not be checked)\n");
  assert.deepEqual(stderr.trimEnd().split("\n"), [
    "samewise: package.json does not look like a pipeline, an intent or a behaviour profile. To check it as one, give --kind",
    "samewise: Cannot read gone.json: there is no such file or folder",
  ]);
});

test("JSON that is too broken to have a kind gets its syntax error", () => {
  const { status, files } = lintJson(folderOf({ "p.json": '{"na' }), ["p.json"]);
  assert.deepEqual([status, files[0].kind, files[0].diagnostics[0].code], [1, null, "syntax"]);
});

test("a folder with nothing to check exits 2", () => {
  const { status, stderr } = samewise(["lint"], { cwd: folderOf({ "a.txt": "" }) });
  const message =
    "Nothing to check: found no pipelines, intents or behaviour profiles in this folder (1 other file skipped)";
  assert.deepEqual([status, stderr], [2, `samewise: ${message}\n`]);
});

test("standard input is recognized by its content", () => {
  assert.deepEqual(kinds(lintJson(undefined, ["-"], { input: MISSPELT })), ["<stdin> pipeline"]);
  assert.deepEqual(kinds(lintJson(undefined, ["-"], { input: intent("a") })), ["<stdin> intent"]);
});

const IGNORING = {
  ".gitignore": "out/\n*.tmp.json\n!keep.tmp.json\n",
  "a.tmp.json": SOUND,
  "keep.tmp.json": SOUND,
  "node_modules/x/p.json": SOUND,
  "out/deep/p.json": SOUND,
  "out/p.json": SOUND,
  "sub/.gitignore": "é.json\n",
  "sub/b.tmp.json": SOUND,
  "sub/p.json": SOUND,
  "sub/é.json": SOUND,
  "venv/p.json": SOUND,
  "venv/pyvenv.cfg": "",
};

test("what git ignores is left out, unless it is tracked or named", () => {
  const cwd = folderOf(IGNORING);
  execFileSync("git", ["init", "-q"], { cwd });
  execFileSync("git", ["add", "-f", "a.tmp.json"], { cwd });
  assert.deepEqual(checkedFiles(cwd), ["a.tmp.json", "keep.tmp.json", "sub/p.json"]);
  assert.deepEqual(checkedFiles(cwd, "sub"), ["sub/p.json"]);
  assert.deepEqual(checkedFiles(cwd, "out", "sub/b.tmp.json"), ["out/deep/p.json", "out/p.json", "sub/b.tmp.json"]);
  assert.deepEqual(checkedFiles(cwd, "out/deep"), ["out/deep/p.json"]);
  const inHook = lintJson(cwd, ["sub"], { env: { GIT_DIR: join(cwd, ".git") } });
  assert.deepEqual(kinds(inHook), ["sub/p.json pipeline"]);
});

test(".gitignore counts outside a repository too, and without git", () => {
  const cwd = folderOf(IGNORING);
  assert.deepEqual(checkedFiles(cwd), ["keep.tmp.json", "sub/p.json"]);
  execFileSync("git", ["init", "-q"], { cwd });
  assert.deepEqual(kinds(lintJson(cwd, [], { env: { PATH: "" } })), ["keep.tmp.json pipeline", "sub/p.json pipeline"]);
});

test("links neither loop nor make a file count twice, and a pipe is not read", () => {
  const cwd = folderOf({ "a/intent.md": intent("a") });
  const links = { "a/loop": "..", "b.intent.md": "a/intent.md", "broken.json": "none", "self.json": "self.json" };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
  execFileSync("mkfifo", ["pipe.json"], { cwd });
  const result = lintJson(cwd, [".", "a/intent.md"], { timeout: 20_000 });
  assert.deepEqual([result.status, kinds(result), result.skipped], [0, ["a/intent.md intent"], 4]);
});

test("what a walk takes for one of our files and cannot read is unchecked, and exits 2", () => {
  const large = (start) => start.padEnd(25 << 20);
  const cwd = folderOf({ "data.json": large("[1]"), "large/intent.md": large(""), "p.json": large(SOUND) });
  symlinkSync("gone.md", join(cwd, "link.intent.md"));
  execFileSync("mkfifo", ["pipe.intent.md"], { cwd });
  for (const name of ["caf\xe9.intent.md", "caf\xe9.txt"]) writeFileSync(Buffer.from(`${cwd}/${name}`, "latin1"), "");
  const { status, unchecked, skipped } = lintJson(cwd, [], { timeout: 20_000 });
  assert.deepEqual([status, skipped], [2, 2]);
  assert.deepEqual(
    unchecked.map(({ message }) => message),
    [
      "Cannot read caf\ufffd.intent.md: its name is not UTF-8. Rename it",
      "Cannot read large/intent.md: it is larger than 24 MiB",
      "Cannot read link.intent.md: it is a link that leads nowhere",
      "Cannot read p.json: it is larger than 24 MiB",
      "Cannot read pipe.intent.md: it is a pipe or a device",
    ],
  );
});

test("the intents in .pathmode/intents are found", () => {
  const cwd = folderOf({ ".pathmode/intents/pay.md": intent("a"), ".pathmode/notes.md": "" });
  assert.deepEqual(checkedFiles(cwd), [".pathmode/intents/pay.md"]);
  assert.deepEqual(checkedFiles(join(cwd, ".pathmode/intents")), ["pay.md"]);
});

test("an inner .gitignore can take back a folder that an outer one ignores", () => {
  const files = { ".gitignore": "\ufeffout\r\n*.yaml\r\n", "a/.gitignore": "!out", "OUT/p.json": SOUND };
  const cwd = folderOf({ ...files, "a/out/p.json": SOUND, "a/out/p.yaml": SOUND, "b/out/p.json": SOUND });
  assert.deepEqual(checkedFiles(cwd), ["OUT/p.json", "a/out/p.json"]);
});

test("--exclude takes backslashes on Windows", () => {
  const windows = 'Object.defineProperty(process, "platform", { value: "win32" });';
  const cwd = folderOf({ "a.json": SOUND, "specs/drafts/b.json": SOUND, "windows.cjs": windows });
  const env = { NODE_OPTIONS: "--require ./windows.cjs" };
  assert.deepEqual(kinds(lintJson(cwd, ["--exclude", ".\\specs\\drafts\\"], { env })), ["a.json pipeline"]);
});

test("--exclude takes names, folders and globs", () => {
  const cwd = folderOf({ "a.json": SOUND, "specs/drafts/b.json": SOUND, "specs/c.json": SOUND });
  for (const glob of ["drafts", "specs/drafts/", "./specs/drafts", "**/drafts/**", "b.*", join(cwd, "specs/drafts")]) {
    assert.deepEqual(checkedFiles(cwd, "--exclude", glob), ["a.json", "specs/c.json"], glob);
  }
  assert.deepEqual(checkedFiles(cwd, "--exclude", "drafts/*", "specs"), ["specs/c.json"]);
  assert.deepEqual(checkedFiles(cwd, "--exclude", "drafts", "a.json", "specs/drafts/b.json"), ["a.json"]);
});

test("an id that two intents share is reported in the second, with the first's name", () => {
  const { status, files } = lintJson(
    folderOf({ "a.intent.md": intent("__proto__"), "b.intent.md": intent("__proto__") }),
  );
  const found = files.flatMap(({ diagnostics }) => diagnostics.map((d) => [d.file, d.line, d.code, d.firstFile]));
  assert.deepEqual([status, found], [1, [["b.intent.md", 2, "duplicate-id", "a.intent.md"]]]);
});

test("any file of a bundle stands for the bundle, whose findings have their paths on disk", () => {
  const files = bundle("bank");
  const vector = Object.keys(files).find((path) => path.includes("/vectors/"));
  const cwd = folderOf({ ...files, "bank/events.yaml": `colour: red\n${files["bank/events.yaml"]}` });
  const result = lintJson(cwd, ["bank/methods.yaml", vector, "bank/"]);
  assert.deepEqual(kinds(result), ["bank behavior"]);
  assert.deepEqual(
    result.files[0].diagnostics.map((d) => [d.file, d.line, d.code]),
    [["bank/events.yaml", 1, "unknown-field"]],
  );
  assert.match(samewise(["lint", "bank"], { cwd }).stdout, /^ {2}1 \| colour: red$/m);
});

test("the profile that ships with Samewise is named without a path", () => {
  const { status, files } = lintJson(folderOf(), ["token"]);
  assert.deepEqual([status, files.map(({ kind }) => kind)], [0, ["behavior"]]);
});

test("a lone file of rules is checked as far as it goes, whatever its name", () => {
  const rules = bundle("bank")["bank/behavior.yaml"];
  const { files } = lintJson(folderOf({ "a/behavior.yaml": rules, "b/rules.yml": `colour: red\n${rules}` }));
  assert.deepEqual(
    files.map(({ file, ok }) => [file, ok]),
    [
      ["a/behavior.yaml", true],
      ["b/rules.yml", false],
    ],
  );
  assert.equal(files[1].diagnostics[0].file, "b/rules.yml");
});

test("shared vectors are found beside profiles/, or given", () => {
  const files = { ...bundle("profiles/examples/bank"), ...bundle("bank"), "vectors/common/deposit/a.yaml": "id: [" };
  const cwd = folderOf(files);
  const faulty = (...args) => lintJson(cwd, args).files[0].diagnostics.filter(({ code }) => code === "syntax");
  for (const args of [["profiles"], ["vectors/common/deposit/a.yaml"], ["bank", "--shared", "vectors"]]) {
    assert.deepEqual(
      faulty(...args).map(({ file }) => file),
      ["vectors/common/deposit/a.yaml"],
    );
  }
  assert.deepEqual(faulty("bank"), []);
  assert.deepEqual(checkedFiles(cwd, "--exclude", "examples"), ["bank"]);
});

test("a shared set is unused only if it is no other profile's", () => {
  const files = bundle("profiles/examples/bank");
  const vector = files["profiles/examples/bank/vectors/deposit/deposit-some.yaml"];
  for (const set of ["neighbour", "orphan"]) {
    files[`vectors/${set}/deposit/${set}.yaml`] = vector.replace("deposit-some", set).replace("piggy-bank", set);
  }
  const [{ diagnostics }] = lintJson(folderOf({ ...files, "profiles/neighbour/1.0/README.md": "" })).files;
  assert.deepEqual(
    diagnostics.filter(({ reason }) => reason === "unused-vector").map(({ set }) => set),
    ["orphan"],
  );
});

test.run();
