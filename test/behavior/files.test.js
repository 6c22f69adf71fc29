// Finding and loading a profile's files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "uvu";
import { readProfile } from "../../build/node.js";
import { samewise as command, folderOf } from "../cli/run.js";
import { refusal, samewise, shown } from "../support/core.js";
import { PIGGY, WITHDRAW, without } from "./support.js";

const isBehavior = (text, name) => samewise.core.detect(text, { name }).kind === "behavior";

test("of a bundle's files, the manifest and the rules are detected, with or without their names", () => {
  const detected = (nameOf) => Object.keys(PIGGY).filter((path) => isBehavior(PIGGY[path], nameOf(path)));
  assert.deepEqual(
    detected((path) => `a/${path}`),
    ["behavior.yaml", "profile.yaml"],
  );
  assert.deepEqual(
    detected(() => undefined),
    ["behavior.yaml", "profile.yaml"],
  );
});

test("broken ones are detected too", () => {
  assert.ok(isBehavior("behaviors: [", "behavior.yaml"));
  assert.ok(isBehavior("behaviors:\n  - id: a\n", "rules.yml"));
  assert.ok(isBehavior(PIGGY["behavior.yaml"].replace("behaviors", "behaviours"), "behavior.yaml"));
  assert.ok(isBehavior(PIGGY["profile.yaml"].replace("estamora_spec_version", "version"), "profile.yaml"));
});

test("other people's files are not", () => {
  assert.ok(!isBehavior("profile:\n  name: Ada\n", "profile.yaml"));
  assert.ok(!isBehavior("behaviors:\n  Walker:\n    trainer_type: ppo\n", "walker.yaml"));
  assert.ok(!isBehavior("mood: calm\n", "behavior.yaml"));
  assert.ok(!isBehavior(PIGGY["behavior.yaml"], "notes.md"));
});

test("the loader gives YAML as bytes, and only the names of other files and of folders", () => {
  const root = mkdtempSync(join(tmpdir(), "samewise-profile-"));
  const paths = ["a.yaml", "b.md", ".git/c", "docs/d.yaml", "vectors/op/e.yml", "vectors/op/f/g.yaml"];
  try {
    for (const path of [...paths.map((each) => `bundle/${each}`), "sets/common/op/h.yaml"]) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), "x");
    }
    mkdirSync(join(root, "bundle/vectors/none"));
    const x = Buffer.from("x");
    assert.deepEqual(readProfile(join(root, "bundle"), { shared: join(root, "sets") }), {
      "a.yaml": x,
      "b.md": "",
      "docs/": "",
      "vectors/": "",
      "vectors/none/": "",
      "vectors/op/": "",
      "vectors/op/e.yml": x,
      "vectors/op/f/": "",
      "shared/common/": "",
      "shared/common/op/": "",
      "shared/common/op/h.yaml": x,
    });
    assert.throws(() => readProfile(join(root, "absent")), { code: "ENOENT" });
  } finally {
    rmSync(root, { recursive: true });
  }
});

test("a pipe in a bundle is not read", () => {
  if (process.platform === "win32") return;
  const folder = folderOf(without("events.yaml"));
  execFileSync("mkfifo", [join(folder, "events.yaml")]);
  assert.throws(() => readProfile(folder), /events.yaml is a pipe or a device/);
  const { status, stderr } = command(["lint", folder], { timeout: 20_000 });
  assert.deepEqual([status, /it is a pipe or a device/.test(stderr)], [2, true]);
});

test("the command and the library agree on whose shared vectors are whose", () => {
  const vectorOf = (set) => PIGGY[WITHDRAW].replace(/^id: .*/, `id: of-${set}`).replace("piggy-bank", set);
  const root = folderOf({
    ...Object.fromEntries(Object.entries(PIGGY).map(([path, text]) => [`profiles/piggy-bank/1.0/${path}`, text])),
    "profiles/neighbour/README.md": "",
    "vectors/neighbour/withdraw/a.yaml": vectorOf("neighbour"),
    "vectors/orphan/withdraw/b.yaml": vectorOf("orphan"),
  });
  const folder = join(root, "profiles/piggy-bank/1.0");
  const sets = ({ diagnostics }) => diagnostics.map(({ reason, set }) => `${reason} ${set}`);
  assert.deepEqual(sets(samewise.behavior.lint(readProfile(folder))), ["unused-vector orphan"]);
  assert.deepEqual(sets(JSON.parse(command(["lint", "--format", "json", folder]).stdout).files[0]), [
    "unused-vector orphan",
  ]);
});

test("a file may be bytes in any encoding that the core reads", () => {
  const lint = (bytes) => samewise.behavior.lint({ ...PIGGY, "events.yaml": bytes });
  assert.deepEqual(shown(lint(Buffer.from(`\ufeff${PIGGY["events.yaml"]}`, "utf16le"))), []);
  assert.deepEqual(
    lint(Buffer.from("a: é", "latin1")).diagnostics.map(({ code, file }) => [code, file]),
    [["bad-encoding", "events.yaml"]],
  );
});

test("files that are no map of files are refused", () => {
  for (const files of [undefined, "behaviors: []", [], { "behavior.yaml": 1 }]) {
    assert.equal(refusal(() => samewise.behavior.lint(files)).code, "bad-request");
  }
});

test.run();
