import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { folderOf, ROOT, samewise } from "./run.js";
import { lintJson } from "./samples.js";

const findings = ({ status, files }) => [status, files.length, files.flatMap(({ diagnostics }) => diagnostics)];

test("all that init writes lints clean, side by side", () => {
  const cwd = folderOf();
  const lines = ["intent", "intent specs/", "intent specs/2é.intent.md", "intent null.intent.md", "profile"];
  lines.push(
    "profile profiles/vault/2.1",
    "pipeline",
    "pipeline a.automate.json",
    "pipeline b.folder-scan.json",
    "config",
  );
  for (const line of lines) assert.equal(samewise(["init", ...line.split(" ")], { cwd }).status, 0, line);
  assert.deepEqual(findings(lintJson(cwd, [".", "samewise.yaml"])), [0, lines.length, []]);
});

test("no prompt of a new intent passes a gate of readiness", () => {
  const cwd = folderOf();
  samewise(["init", "intent"], { cwd });
  const [{ gates }] = JSON.parse(samewise(["ready", "--format", "json"], { cwd }).stdout).files;
  assert.deepEqual([gates.length, gates.filter(({ state }) => state === "pass")], [6, []]);
});

test("a pipeline starts with an operation of the project's own catalog", () => {
  const catalog = join(ROOT, "fixtures/examples/audio.catalog.yaml");
  const cwd = folderOf({ "samewise.yaml": JSON.stringify({ catalog }) });
  assert.equal(samewise(["init", "pipeline"], { cwd }).stdout, "Wrote pipeline.json\n");
  assert.deepEqual(findings(lintJson(cwd)), [0, 1, []]);
});

test("nothing is overwritten, no link is followed, and no profile is written in part", () => {
  const cwd = folderOf({ "intent.md": "mine", "profile/methods.yaml": "mine" });
  symlinkSync("elsewhere.json", join(cwd, "pipeline.json"));
  for (const kind of ["intent", "pipeline", "profile"]) {
    const { status, stderr } = samewise(["init", kind], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /is there already, and nothing was written/);
  }
  assert.deepEqual(readdirSync(cwd, { recursive: true }).sort(), [
    "intent.md",
    "pipeline.json",
    "profile",
    "profile/methods.yaml",
  ]);
  assert.equal(readFileSync(join(cwd, "intent.md"), "utf8"), "mine");
});

test.run();
