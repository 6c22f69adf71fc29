import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { folderOf, samewise } from "./run.js";

const READY = readFileSync("fixtures/examples/checkout.intent.md", "utf8");
const VAGUE = READY.replace(/(?<=## Objective\n\n)[^#]*/, "TBD\n\n");
const ready = (files, ...args) => samewise(["ready", ...args], { cwd: folderOf(files) });

test("intents that are ready take a line each, wherever lint finds them", () => {
  assert.deepEqual(ready({ "intent.md": READY, ".pathmode/intents/b.md": READY, "notes.md": "# TBD" }), {
    status: 0,
    stdout:
      ".pathmode/intents/b.md: ready (6 of 6 gates pass)\nintent.md: ready (6 of 6 gates pass)\n✓ 2 of 2 intents ready\n",
    stderr: "",
  });
});

test("a gate that does not pass shows what it read, where, and advice", () => {
  const { status, stdout } = ready({ "a.intent.md": READY, "b.intent.md": VAGUE });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /\? Objective: unconfirmed\n +b\.intent\.md:22:1: "TBD"\n +It is a placeholder\n +advice: Say who/,
  );
  assert.match(stdout, /✗ 1 of 2 intents ready \(the gates judge English wording only\)\n$/);
});

test("open choices and waivers are listed, and users' text stays text", () => {
  const fields = 'productChoices: [{ question: "Which\\e[2J?", state: open }]\nwaivedGates: { objective: "##[later]" }';
  const { status, stdout } = ready({ "intent.md": VAGUE.replace("---\n", `---\n${fields}\n`) });
  assert.equal(status, 1);
  assert.ok(stdout.includes('? Open choice at intent.md:2:18: "Which\\u001b[2J?"'), stdout);
  assert.ok(stdout.includes('– Objective: waived ("#\\u0023[later]")'), stdout);
});

test("it has lint's formats", () => {
  const print = (format) => ready({ "intent.md": VAGUE }, "--format", format).stdout;
  const [file] = JSON.parse(print("json")).files;
  assert.deepEqual([file.file, file.ready, file.gates[1].state], ["intent.md", false, "unconfirmed"]);
  assert.deepEqual(
    JSON.parse(print("sarif")).runs[0].results.map(({ ruleId, level }) => [ruleId, level]),
    [["not-ready", "error"]],
  );
  assert.match(print("github"), /^::error file=intent\.md,line=22,.*title=not-ready::/);
});

test("a file that cannot be read is not ready, and to find none is trouble", () => {
  const { status, stdout } = ready({ "intent.md": "---\nid: [\n---\n" });
  assert.deepEqual([status, stdout.split("\n")[0]], [1, "intent.md: not ready (it cannot be read)"]);
  assert.match(stdout, /error syntax/);
  assert.deepEqual([ready({}).status, ready({}, "--skip-unknown").status, ready({}, "gone.md").status], [2, 0, 2]);
});

test.run();
