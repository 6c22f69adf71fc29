import assert from "node:assert/strict";
import { test } from "uvu";
import { call, refusal, shown } from "../support/core.js";

const intent = (fields) => `---\nid: a\nobjective: Go\noutcomes: [Done]\n${fields}\n---\n`;
const lint = (fields, rules) => call("intent.lint", { text: intent(fields), rules });
const found = ({ diagnostics }) =>
  diagnostics.map(({ severity, code, reason }) => [severity, code, reason].join(" ").trim());
const CUT = "status: draft\nnote: Fix bug #12";

test("a rule gives a code any severity, and ok follows", () => {
  for (const level of ["info", "warn", "error"]) {
    const result = lint(CUT, { "ignored-content": level });
    assert.deepEqual(
      [found(result), result.ok],
      [[`${level.toUpperCase()} ignored-content comment`], level !== "error"],
    );
  }
  assert.deepEqual(found(lint(CUT, { "ignored-content": "off" })), []);
});

test("a reason's rule wins over its code's, and leaves other reasons alone", () => {
  assert.deepEqual(found(lint(CUT, { "ignored-content/comment": "info", "ignored-content": "off" })), [
    "INFO ignored-content comment",
  ]);
  assert.deepEqual(found(lint(CUT, { "ignored-content/tag": "off" })), ["WARN ignored-content comment"]);
});

test("what stopped the reading stays an error", () => {
  const rules = { syntax: "off", "duplicate-key": "info", "wrong-type": "off", "bad-encoding": "off" };
  assert.deepEqual(found(lint("status: [", rules)), ["ERROR syntax"]);
  assert.deepEqual(found(lint("id: b", rules)), ["ERROR duplicate-key"]);
  assert.deepEqual(found(lint("status: !!int a", rules)), ["ERROR wrong-type"]);
  assert.deepEqual(found(call("intent.lint", { base64: "6Q==", rules })), ["ERROR bad-encoding not-utf-8"]);
});

test("a warning of the same code can be turned off", () => {
  assert.deepEqual(found(lint("status: draft\nx: [For $1,500]", { syntax: "off" })), []);
});

test("rules apply before the cap", () => {
  const many = `status: draft\n${Array.from({ length: 1500 }, (_, i) => `k${i}: a #1`).join("\n")}\nlast: .inf`;
  const quiet = lint(many, { "ignored-content": "off" });
  assert.deepEqual([found(quiet), quiet.omitted], [["WARN bad-value not-finite"], undefined]);
  const strict = lint(many, { "bad-value": "error" });
  assert.deepEqual([strict.ok, strict.diagnostics.at(-1).code, strict.omitted], [false, "bad-value", 501]);
});

test("findings past those that rules can reach are no pass", () => {
  const result = lint(`status: draft\nx: [${".inf,".repeat(200_001)}]`, { "bad-value": "off" });
  assert.deepEqual([result.ok, found(result)], [false, ["ERROR limit-exceeded findings"]]);
});

test("an unknown name or level is refused, with what was meant", () => {
  const message = (rules) => refusal(() => lint(CUT, rules)).diagnostics[0].message;
  assert.equal(message({ sytnax: "off" }), 'There is no code "sytnax". Did you mean "syntax"?');
  assert.match(
    message({ "syntax/coma": "off" }),
    /^The code "syntax" has no reason "coma". Did you mean "syntax\/comma"/,
  );
  assert.match(message({ "bad-encoding/latin": "off" }), /Use not-utf-8, no-bom, utf-32 or truncated$/);
  assert.match(message({ syntax: "warning" }), /must be off, info, warn or error/);
});

test("a comment silences the next line only", () => {
  const result = lint("status: draft\n# samewise-ignore ignored-content\na: Bug #1\nb: Bug #2");
  assert.deepEqual(
    result.diagnostics.map(({ line }) => line),
    [8],
  );
});

test("comments may be stacked, name several codes or a reason, and say why", () => {
  const line = "\n\na: !x [For $1,500, .inf]";
  assert.deepEqual(
    found(
      lint(
        `status: draft\n# samewise-ignore syntax/comma, bad-value: on purpose\n#samewise-ignore ignored-content - ours${line}`,
      ),
    ),
    [],
  );
});

test("a comment inside a text is none", () => {
  assert.deepEqual(found(lint("status: draft\nx: |\n  # samewise-ignore ignored-content\na: Bug #1")), [
    "WARN ignored-content comment",
  ]);
});

test("a comment that silences nothing is reported, and can be removed", () => {
  const idle = "# samewise-ignore bad-value\nstatus: draft";
  assert.deepEqual(shown(lint(idle)), [
    '5:19: warn unused-ignore: The next line has no "bad-value" to silence. Remove the comment, or move it',
  ]);
  assert.equal(call("core.fix", { text: intent(idle), kind: "intent", unsafe: true }).text, intent("status: draft"));
  assert.deepEqual(found(lint(idle, { "unused-ignore": "off" })), []);
  assert.deepEqual(found(lint("# samewise-ignore\nstatus: draft")), ["WARN unused-ignore no-code"]);
  assert.equal(lint("# samewise-ignore bad-vaule\nstatus: draft").diagnostics[0].suggestion, "bad-value");
});

test("a comment cannot silence what stopped the reading, and others are then not judged", () => {
  assert.deepEqual(found(lint("# samewise-ignore bad-value\nstatus: x\n# samewise-ignore duplicate-key\nid: b")), [
    "WARN unused-ignore unread",
    "ERROR duplicate-key",
  ]);
});

test("core.fix leaves what is silenced or turned off", () => {
  const fix = (fields, rules) => call("core.fix", { text: intent(fields), kind: "intent", rules }).applied.length;
  assert.equal(fix("status: Draft"), 1);
  assert.equal(fix("status: draft\nx: .inf", { "bad-value": "off" }), 0);
  assert.equal(fix("status: draft\n# samewise-ignore bad-value\nx: .inf"), 0);
});

test.run();
