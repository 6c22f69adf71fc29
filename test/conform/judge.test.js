import assert from "node:assert/strict";
import { test } from "uvu";
import { refusal } from "../support/core.js";
import { BAD, CRASH, caseOf, GOOD, judge, plan, suiteOf } from "./support.js";

const verdictOf = (attempt, rest, options) =>
  judge(plan([suiteOf([caseOf("a", rest)])], options).cases[0].ticket, attempt);
const recordOf = (...given) => JSON.parse(verdictOf(...given).record);

function said(...given) {
  const { status = "no reply", message, malformed } = verdictOf(...given);
  return `${status}${malformed ? " (malformed)" : ""}${message && `: ${message}`}`;
}

const failure = (code) => ({ reply: { error: { code, message: "No" } } });

test("a pass has neither reason nor error", () => {
  const record = recordOf({ ...GOOD, durationMs: 1.5 });
  assert.deepEqual(record, { id: "a", status: "pass", duration_ms: 1.5, expected: { n: 1 }, actual: { n: 1 } });
});

test("a failure and a skip have a reason, and an error has an error", () => {
  const { reason, error, mismatches } = recordOf({ reply: { result: {} } }, { expected: { n: 1, m: 2 } });
  assert.deepEqual([reason, error], ["n: Expected the number 1, got nothing (and 1 more)", undefined]);
  assert.equal(mismatches.length, 2);
  assert.deepEqual(recordOf({ reply: { skip: "Why" } }), { id: "a", status: "skip", reason: "Why" });
  assert.deepEqual(recordOf(CRASH), {
    id: "a",
    status: "error",
    error: "It crashed",
    options: { n: 1 },
    expected: { n: 1 },
  });
});

test("a reported error is told apart from a crash", () => {
  assert.equal(said(failure("unknown-method")), "error: The call failed with unknown-method: No");
  assert.equal(said({ reply: { error: "boom" } }), "error: The call failed: boom");
  assert.deepEqual(recordOf(failure("x")).actual_error, { code: "x", message: "No" });
});

test("a null result passes only where null is expected", () => {
  assert.equal(said({ reply: { result: null } }), "fail: n: This is missing, since it was sought in null");
  assert.equal(said({ reply: { result: null } }, { expected: null }), "pass");
});

test("expected_error is passed by that error alone", () => {
  const demand = { expected_error: { code: "bad-request" } };
  assert.equal(said(failure("bad-request"), demand), "pass");
  assert.equal(said(failure("x"), demand), 'fail: code: Expected the text "bad-request", got the text "x"');
  assert.equal(said(GOOD, demand), "fail: Expected an error, got a result");
  assert.equal(said(failure("x"), { expected_error: true }), "pass");
});

test("a crash, a trap or an unknown method is no rejection", () => {
  for (const attempt of [CRASH, failure("internal"), failure("unknown-method"), { reply: '{"id":null,"error":"?"}' }]) {
    assert.equal(verdictOf(attempt, { expected_error: true }).status, "error");
  }
  assert.equal(said(failure("unknown-method"), { expected_error: { code: "unknown-method" } }), "pass");
});

test("a line is the reply if it has the id and an answer", () => {
  const lines = [
    '{"id":1,"result":{"n":1}}',
    '\ufeff { "result": {"n": 1.0}, "id": 1.0 }\r\n',
    '{"jsonrpc":"2.0","id":1,"result":{"n":1},"error":null,"skip":null}',
    '{"id":1,"result":{"n":1},"error":"","skip":false}',
  ];
  for (const reply of lines) assert.equal(said({ reply }), "pass");
  assert.equal(said({ reply: '{"id":1,"result":null,"skip":"Why"}' }), "skip: Why");
  for (const skip of [true, ""]) assert.equal(said({ reply: { skip } }), "skip: The implementation skipped it");
});

test("any other line is no reply", () => {
  const echo = '{"id":1,"method":"echo","params":{}}';
  const lines = [
    "",
    "ready",
    "{",
    "[1]",
    '{"error":"x"}',
    '{"id":1,"msg":"x"}',
    '{"id":1,"msg":"x","results":3}',
    echo,
  ];
  for (const reply of lines) assert.deepEqual(verdictOf({ reply }), { ok: true, message: "" }, reply);
});

test("a line with an answer but not the id is no reply, and says why", () => {
  assert.equal(said({ reply: '{"id":2,"result":1}' }), "no reply: A reply came whose id is the number 2, not 1");
  assert.equal(said({ reply: '{"result":1}' }), 'no reply: A reply came without an "id"');
});

test("a broken reply says what is wrong with it", () => {
  const one = 'error (malformed): A reply must have exactly one of "result", "error" and "skip"';
  for (const reply of ['{"id":1}', '{"id":1,"results":1}', '{"id":1,"result":1,"error":"x"}', {}]) {
    assert.equal(said({ reply }), one);
  }
  assert.match(said({ reply: '{"id":1,"result":NaN}' }), /^error \(malformed\): The reply is not JSON: /);
  assert.match(said({ reply: '{"id":"1","result":1}' }), /^error \(malformed\): The reply's id is the text "1"/);
});

test("a known failure is ok until it passes", () => {
  const known = { knownFailures: "a" };
  const marks = (attempt) => {
    const { status, known_failure, unexpected_pass } = recordOf(attempt, {}, known);
    return [status, verdictOf(attempt, {}, known).ok, known_failure, unexpected_pass];
  };
  assert.deepEqual(marks(BAD), ["fail", true, true, undefined]);
  assert.deepEqual(marks(CRASH), ["error", true, true, undefined]);
  assert.deepEqual(marks(GOOD), ["pass", false, undefined, true]);
  assert.deepEqual(marks({}), ["skip", true, undefined, undefined]);
});

test("an unused tolerance is a warning on the record", () => {
  const { status, warnings } = recordOf(GOOD, { tolerances: { m: { abs: 1 } } });
  assert.deepEqual([status, warnings.length], ["pass", 1]);
});

test("a record stays small, and keeps the end of the log", () => {
  const attempt = { reply: { result: { n: "\u0001".repeat(100_000) } }, log: `${"é".repeat(100_000)}end` };
  const { record } = verdictOf(attempt);
  const { truncated, actual, log, mismatches } = JSON.parse(record);
  assert.ok(record.length < 50_000);
  assert.deepEqual([truncated, actual, mismatches[0].path], [true, undefined, "n"]);
  assert.match(log, /^é+end$/);
});

test("a ticket that plan did not give is refused", () => {
  const { ticket } = plan([suiteOf([caseOf("a")])]);
  for (const given of ["", "{}", ticket]) assert.equal(refusal(() => judge(given, GOOD)).code, "bad-request");
});

test("a reply is found after a log line that lacks its line feed", () => {
  const reply = JSON.stringify({ id: 1, result: { n: 1, text: '}{\\"{"id":1,\\' } });
  for (const log of ["Loading...", '{"level":"info"}', 'a "quote {', "10%\r20%\r"]) {
    const { status, log: kept } = recordOf({ reply: `${log}${reply}\r\n` });
    assert.deepEqual([status, kept], ["pass", log]);
  }
  assert.equal(said({ reply: 'Got {"id":1,"method":"echo"}' }), "no reply");
  assert.match(said({ reply: `{"id":1,"result":${reply}` }), /^error \(malformed\)/);
});

test("a reply with another id is a stray, and a line of a structured log is none", () => {
  const lines = ['{"id":2,"result":1}', '{"result":1}', '{"id":2,"error":"disk full","level":"warn"}'];
  assert.deepEqual(
    lines.map((reply) => verdictOf({ reply }).stray),
    [true, true, undefined],
  );
});

test("the core words what a runner saw", () => {
  const faults = [
    [{ kind: "timeout", seconds: 30 }, "There was no result within 30 s"],
    [{ kind: "exit", code: -1 }, "The adapter exited with code -1 before it replied"],
    [{ kind: "crash", detail: "KeyError: é" }, "The implementation threw KeyError: é"],
    [{ kind: "fixture", detail: "/a" }, "The fixture /a does not exist"],
    [{ kind: "abandoned", detail: "It is gone" }, "It is gone, so this was not run"],
  ];
  for (const [fault, words] of faults) assert.equal(said({ fault }), `error: ${words}`);
  assert.throws(() => verdictOf({ fault: { kind: "timeot" } }), /Did you mean "timeout"/);
});

test("a failure shows its options, with invisible characters spelled out, and a pass does not", () => {
  assert.equal(
    verdictOf(BAD, { options: { text: "a\u00a0\u{e0041}" } }).input,
    'Options: {"text": "a\\u00a0\\udb40\\udc41"}',
  );
  assert.match(verdictOf(BAD, { options: { text: "x".repeat(200_000) } }).input, /^Options: {"text": "x{390}\.\.\.$/);
  assert.equal(verdictOf(GOOD).input, undefined);
});

test.run();
