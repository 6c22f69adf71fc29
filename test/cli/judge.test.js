import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { stringify } from "yaml";
import { folderOf, ROOT, samewise } from "./run.js";
import { bundle } from "./samples.js";

const BANK = join(ROOT, "fixtures/examples/piggy-bank");
const firstLine = (name) => readFileSync(`${BANK}-${name}.jsonl`, "utf8").split("\n")[0];
const [HONEST, CHEATING] = [firstLine("honest"), firstLine("cheating")];
const UNCOVERED = HONEST.replace('"deposit"', '"dance"');
const RULE = "deposit-adds-the-amount";

const judge = (input, ...args) => samewise(["judge", BANK, "-", ...args], { input });

/** `file:line verdict` or `file#item verdict` for each call in the files. */
function verdicts(files) {
  const { stdout } = samewise(["judge", "--format", "json", BANK, ...Object.keys(files)], { cwd: folderOf(files) });
  const place = ({ file, line, item }) => file + (line ? `:${line}` : item ? `#${item}` : "");
  return JSON.parse(stdout).calls.map((call) => `${place(call)} ${call.verdict}`);
}

test("a .jsonl file that is one indented list or call is read as that", () => {
  const indented = (value) => JSON.stringify(value, null, 2);
  const [honest, cheating] = [JSON.parse(HONEST), JSON.parse(CHEATING)];
  const files = { "a.jsonl": indented([honest, cheating]), "b.jsonl": indented(honest), "c.jsonl": `[${HONEST}]` };
  assert.deepEqual(verdicts(files), ["a.jsonl#1 pass", "a.jsonl#2 fail", "b.jsonl pass", "c.jsonl#1 pass"]);
});

test("a failure is shown in the rule's terms, and the table counts each rule", () => {
  const { status, stdout } = judge(`${HONEST}\n${CHEATING}\n`);
  assert.equal(status, 1);
  assert.match(stdout, new RegExp(`^<stdin>:2: fail: ${RULE}\\n  fail  balance\\(alice\\) should rise by 100`));
  assert.match(stdout, new RegExp(`^${RULE} +2 +1 +1 +0$`, "m"));
  assert.match(stdout, /^overdraft-is-refused +never$/m);
  assert.match(stdout, /\n✗ Judged 2 calls: 1 pass, 1 fail\n$/);
});

test("an unexercised call fails only under --strict, and --ignore takes a rule away", () => {
  const runs = [
    judge(HONEST, "--strict"),
    judge(UNCOVERED),
    judge(UNCOVERED, "--strict"),
    judge(CHEATING, "--ignore", RULE),
  ];
  assert.deepEqual(
    runs.map(({ status }) => status),
    [0, 0, 1, 0],
  );
});

test("a bad line is named with its text, and the rest are judged", () => {
  const { status, stdout } = judge(`{"method": tru\n\n${HONEST}\n${HONEST.replace("success", "sucess")}\n`);
  assert.equal(status, 1);
  assert.match(stdout, /^<stdin>:1:12: error syntax: .*\n {2}1 \| \{"method": tru\n/);
  assert.match(stdout, /^<stdin>:4:\d+: error bad-value: /m);
  assert.match(stdout, /Judged 1 call: 1 pass; 2 more could not be read\n$/);
});

test("an unexercised call says why", () => {
  const { stdout } = judge(HONEST.replace('"deposit"', '"deposti"'));
  assert.match(stdout, /^<stdin>:1: unexercised: The profile has no method "deposti"\. Did you mean "deposit"\?\n/);
});

test("JSON Lines are recognized behind a recorder's chatter, but not inside a YAML document", () => {
  const files = {
    "log.txt": `Compiling\nFinished\n\nRunning\n${CHEATING}\n`,
    "flow.txt": `inputs:\n  {"owner":"alice","amount":"100"}\n${stringify({ ...JSON.parse(HONEST), inputs: undefined })}`,
    "stream.txt": `${stringify(JSON.parse(HONEST))}---\n${CHEATING}\n`,
  };
  assert.deepEqual(verdicts(files), [
    ...["log.txt:1 malformed", "log.txt:2 malformed", "log.txt:4 malformed", "log.txt:5 fail"],
    ...["flow.txt pass", "stream.txt#1 pass", "stream.txt#2 fail"],
  ]);
});

test("JSON, lists, YAML streams and JSON Lines in any encoding give the same verdicts", () => {
  const calls = [HONEST, CHEATING].map((line) => JSON.parse(line));
  const files = {
    "one.json": JSON.stringify(calls[1], null, 2),
    "one.yaml": stringify(calls[1]),
    "list.json": `[\n${HONEST},\n${CHEATING}\n]`,
    "stream.yml": `${calls.map((call) => `---\n${stringify(call)}`).join("")}---\n`,
    "lines.txt": `\ufeff${HONEST}\r\r${CHEATING}`,
    "wide.jsonl": Buffer.from(`\ufeff${HONEST}\r\n${CHEATING}\r\n`, "utf16le"),
  };
  assert.deepEqual(verdicts(files), [
    ...["one.json fail", "one.yaml fail", "list.json#1 pass", "list.json#2 fail"],
    ...["stream.yml#1 pass", "stream.yml#2 fail", "lines.txt:1 pass", "lines.txt:3 fail"],
    ...["wide.jsonl:1 pass", "wide.jsonl:2 fail"],
  ]);
});

test("an integer beyond 2^53 keeps its digits in a list", () => {
  const exact = HONEST.replaceAll('"100"', "9007199254740993");
  const offByOne = exact.replace('{"alice":9007199254740993}', '{"alice":9007199254740992}');
  assert.deepEqual(verdicts({ "a.json": `[${exact},${offByOne}]` }), ["a.json#1 pass", "a.json#2 fail"]);
});

test("JSON Lines may be longer than any document, and one overlong line costs only itself", () => {
  const input = `${HONEST}\n${"x".repeat(25 << 20)}\n${`${HONEST}\n`.repeat(1000)}`;
  const { stdout } = judge(input);
  assert.match(stdout, /^<stdin>:2: error limit-exceeded: This line is larger than 24 MiB\n/);
  assert.match(stdout, /Judged 1001 calls: 1001 pass; 1 more/);
});

test("--vector supplies what the observation leaves out", () => {
  const events = [{ topics: ["deposit", "alice"], data: "50" }];
  const input = JSON.stringify({ after: { balance: { alice: "150" } }, outcome: "success", events });
  const { calls, summary, ok } = JSON.parse(judge(input, "--vector", "deposit-some", "--format", "json").stdout);
  assert.deepEqual([calls.length, summary.pass, ok], [1, 1, true]);
});

test("a bad flag, no calls, a missing file and a folder that is no profile exit 2", () => {
  const runs = [
    [judge(HONEST, "--ignore", "nope"), /^samewise: --ignore: .*"nope"/],
    [judge(HONEST, "--vector", "nope"), /^samewise: --vector: .*"nope"/],
    [judge("\n"), /^samewise: Nothing to judge: no call is recorded in <stdin>/],
    [judge(HONEST, "gone.jsonl"), /^samewise: Cannot read gone\.jsonl/],
    [samewise(["judge", "docs", "-"], { input: HONEST }), /^samewise: docs is not a profile's folder/],
  ];
  for (const [{ status, stderr }, message] of runs) {
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("a broken profile or vector is shown at its line, once", () => {
  for (const file of ["bank/events.yaml", "bank/vectors/deposit/deposit-some.yaml"]) {
    const files = bundle("bank");
    const cwd = folderOf({ ...files, [file]: `colour: red\n${files[file]}` });
    const { status, stdout, stderr } = samewise(["judge", "--vector", "deposit-some", "bank", "-"], {
      cwd,
      input: HONEST,
    });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.startsWith(`${file}:1:1: error unknown-field: `), stderr);
    assert.match(stderr, /1 \| colour: red\n.*samewise: The profile in bank cannot be used\n$/s);
  }
});

test.run();
