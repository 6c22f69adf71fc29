import assert from "node:assert/strict";
import { test } from "uvu";
import { parse } from "yaml";
import { samewise as library } from "../support/core.js";
import { samewise } from "./run.js";
import { intent } from "./samples.js";

const normalize = (input, ...args) => samewise(["normalize", ...args, "-"], { input });

test("it prints the intent as indented JSON", () => {
  const expected = `${JSON.stringify(library.intent.normalize(intent("a")).intent, null, 2)}\n`;
  assert.deepEqual(normalize(intent("a")), { status: 0, stdout: expected, stderr: "" });
});

test("numbers keep their digits, and keys their order", () => {
  const input = "---\nz: [1.10, 12345678901234567890123, 1e40, -0]\n2: b\n1: a\n__proto__: c\n---\n";
  const json = normalize(input).stdout.replace(/\s/g, "");
  assert.ok(json.includes('"z":[1.10,12345678901234567890123,1e40,-0],"2":"b","1":"a","__proto__":"c"'), json);
  const yaml = normalize(input, "--format", "yaml").stdout;
  assert.ok(yaml.includes('z:\n  - 1.10\n  - 12345678901234567890123\n  - 1e40\n  - -0\n"2": b\n"1": a\n'), yaml);
});

test("the YAML says the same as the JSON to readers of 1.2 and 1.1, and has no control characters", () => {
  const texts = [
    "no",
    "2026-01-02",
    "1:30",
    "1.10",
    "",
    " a",
    "a\nb\n",
    "a\r\n",
    "\x1b[2J\u009b\u2028\u202e",
    "\ta",
    "=",
    "~",
  ];
  const input = `---\ntexts: ${JSON.stringify(texts).replace("\u009b", "\\x9b")}\nempty: [{}, [], null]\n---\n`;
  const { stdout } = normalize(input, "--format", "yaml");
  const expected = JSON.parse(normalize(input).stdout);
  assert.deepEqual(expected.texts, texts);
  for (const version of ["1.2", "1.1"]) assert.deepEqual(parse(stdout, { version }), expected);
  assert.doesNotMatch(stdout, /[^\P{Cc}\n]|[\u2028\u202e]/u);
});

test("text that reaches no field is reported on standard error", () => {
  const { status, stdout, stderr } = normalize(`${intent("a")}\nSome prose.\n`);
  assert.deepEqual([status, JSON.parse(stdout).outcomes], [0, ["Paid"]]);
  assert.match(stderr, /^<stdin>:14:1: warning ignored-content: /);
});

test("a file that cannot be read prints nothing, and exits 1", () => {
  const { status, stdout, stderr } = normalize("---\nid: [\n---\n");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /error syntax/);
});

test.run();
