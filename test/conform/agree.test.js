// Cases that ask implementations to agree, and recording their answers.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { CRASH, caseOf, judge, plan, suiteOf } from "./support.js";

const { agree, record } = samewise.conform;

const result = (value) => ({ reply: { result: value } });
const error = (code) => ({ reply: { error: { code, message: "No" } } });
const agreeing = (id, rest) => caseOf(id, { expected: undefined, agree: true, ...rest });

function verdictsOn(attempts, rest, options) {
  const [{ ticket }] = plan([suiteOf([agreeing("a", rest)])], { sideBySide: true, ...options }).cases;
  return agree(attempts.map((attempt, i) => ({ implementation: "wxyz"[i], ticket, ...attempt }))).verdicts;
}

const VOTES = [
  ["equal results pass, in any order of keys", [result({ a: 1, b: 2 }), result({ b: 2, a: 1 })], "pass pass"],
  ["an extra member is a difference", [result({ a: 1 }), result({ a: 1, b: 2 })], "fail fail"],
  ["a result is no expectation", [result({ min: 1 }), result(5)], "fail fail"],
  ["the minority fails", [result(1), result(2), result(1)], "pass fail pass"],
  ["half is no majority", [result(1), result(1), result(2), result(3)], "fail fail fail fail"],
  ["any two errors agree", [error("a"), error("b"), result(1)], "pass pass fail"],
  ["crashes never agree", [CRASH, CRASH], "error error"],
  ["nor do unknown methods", [error("unknown-method"), error("unknown-method")], "error error"],
  ["one that is left alone skips", [result(1), CRASH, { reply: { skip: "Why" } }], "skip error skip"],
  ["tolerances apply", [result(1), result(1.4)], "pass pass", { tolerances: { "": { abs: 0.5 } } }],
  [
    "a chain of near results",
    [result(1), result(1.4), result(1.8)],
    "fail pass fail",
    { tolerances: { "": { abs: 0.5 } } },
  ],
  ["an expectation outweighs a majority", [result(1), result(2), result(2)], "pass fail fail", { expected: 1 }],
  ["those that fit it must still agree", [result(1), result(2)], "fail fail", { expected: { min: 1 } }],
];

for (const [title, attempts, statuses, rest] of VOTES) {
  test(title, () =>
    assert.equal(
      verdictsOn(attempts, rest)
        .map(({ status }) => status)
        .join(" "),
      statuses,
    ),
  );
}

test("a failure names the others, their answer and the case's options", () => {
  const [, { message, input }] = verdictsOn([result({ n: 1 }), result({ n: 2 }), result({ n: 1 })]);
  assert.deepEqual(
    [message, input],
    ["Outvoted by w and y: n: Expected the number 1, got the number 2", 'Options: {"n": 1}'],
  );
  assert.deepEqual(
    verdictsOn([result("a"), error("x")]).map(({ message }) => message),
    [
      'There is no majority, and this differs from x: Expected an error, got "a"',
      'There is no majority, and this differs from w: Expected "a". The call failed with x: No',
    ],
  );
});

test("a known failure excuses a dissent, and is unexpected once they agree", () => {
  const oks = (...attempts) => verdictsOn(attempts, {}, { knownFailures: "a" }).map(({ ok }) => ok);
  assert.deepEqual(
    [oks(result(1), result(2)), oks(result(1), result(1))],
    [
      [true, true],
      [false, false],
    ],
  );
});

test("one implementation alone skips the case, unless it has an expectation", () => {
  const { cases } = plan([suiteOf([agreeing("a"), agreeing("b", { expected: 1 })])]);
  assert.deepEqual(
    cases.map(({ ticket }) => judge(ticket, result(1)).status),
    ["skip", "pass"],
  );
  assert.equal(plan([suiteOf([agreeing("a", { agree: false })])]).ok, false);
});

function recorded(suite, ...attempts) {
  const cases = plan([suite], { sideBySide: true }).cases.filter((each) => each.agree);
  const { suites, cases: notes } = record(
    [suite],
    attempts.map((attempt, i) => ({ ticket: cases[i].ticket, ...attempt })),
  );
  return { ...suites[0], outcomes: notes.map(({ outcome }) => outcome).join(" ") };
}

const HEAD = 'version: 1.0.0 # Keep me\nschema_version: "1.0"\ncases:\n';
const YAML = `${HEAD}  - id: a\n    method: m\n    agree: true # And me\n\n  - { id: b, method: m, agree: true }\n`;

test("recording adds expectations to YAML, and changes nothing else", () => {
  assert.equal(
    recorded(YAML, { reply: '{"id":1,"result":1.10}' }, error("x")).text,
    `${HEAD}  - id: a\n    method: m\n    agree: true # And me\n    expected:\n      "$exact": 1.10\n\n` +
      "  - { id: b, method: m, agree: true, expected_error: true }\n",
  );
});

test("whatever is recorded, in JSON or YAML, passes afterwards and is not written twice", () => {
  const texts = ["", " a ", "no", "1.0", "a: b #c", "two\nlines\r", "\u0085\u2028\ufeff\u0000\u007f\uffff😀", "'\"\\"];
  const values = [
    null,
    [],
    {},
    [[{ a: [] }]],
    { $absent: true, "a.b[": 1, "<<": { x: 1 } },
    texts,
    Object.fromEntries(texts.map((text) => [text, text])),
    ...texts,
  ];
  for (const suite of [YAML, suiteOf([agreeing("a"), agreeing("b")])]) {
    for (const value of values) {
      const { text } = recorded(suite, result(value), result(value));
      const statuses = plan([text]).cases.map(({ ticket }) => judge(ticket, result(value)).status);
      assert.deepEqual(statuses, ["pass", "pass"], text);
      assert.equal(recorded(text, result(value), result(value)).outcomes, "unchanged unchanged");
    }
  }
});

test("recording again replaces what was recorded", () => {
  const first = recorded(YAML, result([1, 2]), error("x")).text;
  const { text } = recorded(first, error("x"), result(2));
  assert.equal(text, recorded(YAML, error("x"), result(2)).text);
  assert.equal(recorded(text, result([1, 2]), error("x")).text, first);
});

test("a person's expectation, a skip, a crash and an unknown method are not recorded", () => {
  const suite = suiteOf([agreeing("a", { expected: { min: 1 } }), agreeing("b"), agreeing("c"), agreeing("d")]);
  const attempts = [result(2), { reply: { skip: "Why" } }, CRASH, error("unknown-method")];
  assert.deepEqual(recorded(suite, ...attempts), { outcomes: "skipped skipped failed failed" });
});

test("recording keeps the encoding and the line ends", () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { base64 } = recorded(saved(YAML), result("é"));
  assert.equal(base64, saved(recorded(YAML, result("é")).text).toString("base64"));
});

test("an expectation that an alias repeats is not recorded over", () => {
  const shared = "  - { id: a, method: m, agree: true, expected: &both { $exact: 0 } }\n";
  const suite = `${HEAD}${shared}  - { id: b, method: m, expected: *both }\n`;
  assert.deepEqual(recorded(suite, result(1)), { outcomes: "failed" });
});

test.run();
