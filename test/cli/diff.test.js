import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { folderOf, samewise } from "./run.js";

const intent = (id, ...outcomes) =>
  `---\nid: ${id}\nevidence: [{ type: quote, excerpt: e, anchors: ["outcome:0"] }]\n---\n## Outcomes\n- ${outcomes.join("\n- ")}\n`;
const diff = (before, after, ...args) =>
  samewise(["diff", ...args, "old.md", "new.md"], { cwd: folderOf({ "old.md": before, "new.md": after }) });

test("a change of layout is none", () => {
  assert.deepEqual(diff(intent("a", "The cart survives"), intent("a", "[x] The cart\n  survives")), {
    status: 0,
    stdout: "✓ No change in the meaning of 1 intent\n",
    stderr: "",
  });
});

test("each kind of change has its mark", () => {
  const { status, stdout } = diff(
    intent("a", "A", "Blue", "Green", "Red", "Pink"),
    intent("b", "A", "Red", "Blue", "Green", "Grey"),
  );
  const lines = [
    "new.md",
    "  ~ id",
    "      was: a",
    "      now: b",
    "  - outcomes[4]: Pink",
    "  ↕ outcomes[1], moved from [3]: Red",
  ];
  assert.deepEqual([status, stdout], [0, `${lines.join("\n")}\n  + outcomes[4]: Grey\n\n✓ 4 changes in 1 intent\n`]);
});

test("an anchor that was left behind exits 1, in every format", () => {
  const print = (format) => diff(intent("a", "Blue"), intent("a", "Red", "Blue"), "--format", format);
  for (const format of ["text", "markdown", "json", "sarif", "github"]) {
    const { status, stdout } = print(format);
    assert.deepEqual([format, status, stdout.includes("anchor-moved")], [format, 1, true]);
  }
});

test("in Markdown, users' text stays text", () => {
  const { stdout } = diff(intent("a", "A"), intent("a", "A", "@all | <img> [x](y)"), "--format", "markdown");
  assert.ok(stdout.includes("| outcomes\\[1\\] | added |  | \\@all \\| &lt;img&gt; \\[x\\](y) |"), stdout);
});

test("a version that cannot be read is no pass, and a wrong call is trouble", () => {
  const { status, stdout } = diff("---\nid: [\n---\n", intent("a", "A"));
  assert.equal(status, 1);
  assert.match(stdout, /old\.md:2:\d+: error syntax[\s\S]*✗ 1 intent could not be read\n$/);
  for (const args of [[], ["a"], ["-", "-"], ["gone.md", "README.md"], ["--since", "HEAD", "-"]]) {
    assert.equal(samewise(["diff", ...args]).status, 2, args.join(" "));
  }
});

function repository(files, prepare = () => {}) {
  const cwd = folderOf(files);
  prepare(cwd);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...args], { cwd });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "First");
  return cwd;
}

function statuses(cwd, ...args) {
  const { files } = JSON.parse(samewise(["diff", "--format=json", "--since", "HEAD", ...args], { cwd }).stdout);
  return files.map(({ file, status, from, changes }) =>
    [file, status, from, changes.length].filter((each) => each !== undefined),
  );
}

test("--since finds added, removed, renamed and changed intents, from any folder", () => {
  const names = ["same", "edited", "old näme", "gone/last"];
  const cwd = repository(
    { ...Object.fromEntries(names.map((name) => [`specs/${name}.intent.md`, intent(name, "A")])), "notes.md": "a" },
    (folder) => symlinkSync("../notes.md", join(folder, "specs/link.intent.md")),
  );
  const at = (name) => join(cwd, `specs/${name}.intent.md`);
  writeFileSync(at("edited"), intent("edited", "A", "B"));
  renameSync(at("old näme"), at("moved"));
  writeFileSync(at("moved"), intent("old näme", "A", "C"));
  writeFileSync(at("new"), intent("new", "A"));
  rmSync(join(cwd, "specs/gone"), { recursive: true });
  const expected = (folder) => [
    [`${folder}edited.intent.md`, "kept", 1],
    [`${folder}moved.intent.md`, "renamed", `${folder}old näme.intent.md`, 1],
    [`${folder}new.intent.md`, "added", 3],
    [`${folder}same.intent.md`, "kept", 0],
    [`${folder}gone/last.intent.md`, "removed", 3],
  ];
  assert.deepEqual(statuses(cwd), expected("specs/"));
  assert.deepEqual(statuses(join(cwd, "specs")), expected(""));
  assert.deepEqual(statuses(cwd, "specs/gone", "specs/edited.intent.md"), [
    expected("specs/")[0],
    expected("specs/")[4],
  ]);
  assert.deepEqual(statuses(cwd, "--exclude", "gone", "--exclude", "*e*.intent.md"), []);
});

test("--since says why it cannot compare", () => {
  const cwd = repository({ "notes.md": "a" });
  for (const [args, folder, message] of [
    [["--since", "nowhere"], cwd, /revision nowhere: .* fetch it first/],
    [["--since=--output=x"], cwd, /Cannot read the revision/],
    [["--since", "HEAD"], cwd, /found no intents in this folder, now or at HEAD/],
    [["--since", "HEAD", "gone.md"], cwd, /Cannot read gone\.md/],
    [["--since", "HEAD"], folderOf(), /not a git repository/],
  ]) {
    const { status, stderr } = samewise(["diff", ...args], { cwd: folder });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test.run();
