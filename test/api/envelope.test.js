import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { call, refusal, samewise, send, shown } from "../support/core.js";

function expectRefusal(line, id, code, message) {
  test(`${line} is refused`, () => {
    const { id: answered, error } = JSON.parse(send(line));
    assert.deepEqual([answered, error.code, error.message], [id, code, message]);
  });
}

const NO_METHOD = 'A request must be an object with a "method" that is text';
expectRefusal(
  "",
  null,
  "bad-request",
  "The request is not valid JSON at byte 1: There is no JSON value: the text is empty",
);
expectRefusal(
  '{"id":1,x}',
  null,
  "bad-request",
  'The request is not valid JSON at byte 9: Put the key "x" in double quotes',
);
expectRefusal("[1]", null, "bad-request", NO_METHOD);
expectRefusal('{"id":"a"}', "a", "bad-request", NO_METHOD);
expectRefusal(
  '{"id":2,"method":"chain.chek"}',
  2,
  "unknown-method",
  'There is no method "chain.chek". Did you mean "chain.check"?',
);
expectRefusal('{"id":3,"method":"core.info","params":[]}', 3, "bad-request", '"params" must be an object, not a list');
expectRefusal(
  '{"id":4,"method":"core.info","params":{"a":1,"a":2}}',
  4,
  "bad-request",
  'The request is not valid JSON: The key "a" appears twice in this object. Keep one of them',
);
expectRefusal(
  '{"id":5,"method":"chain.check","params":{"steps":[],"sourceFromat":"PDF"}}',
  5,
  "bad-request",
  'The parameters of chain.check are wrong at /sourceFromat: There is no field "sourceFromat" here. Did you mean "sourceFormat"?',
);

test("a request that is not UTF-8 is refused under its id", () => {
  const reply = samewise.send(Buffer.from('{"id":7,"method":"é"}', "latin1"));
  assert.deepEqual(JSON.parse(Buffer.from(reply)), {
    id: 7,
    error: { code: "bad-request", message: 'The request is not UTF-8 at byte 19. Send other bytes as "base64"' },
  });
});

test("a BOM, a CR, further members and unrelated parameters do no harm", () => {
  const line = '\ufeff{"id":1.50,"case":"x","method":"chain.check","params":{"steps":[],"timeout":5}}\r';
  assert.equal(send(line), '{"id":1.50,"result":{"ok":true,"diagnostics":[]}}');
});

test("the core's version is the package's", () => {
  assert.equal(samewise.core.info().version, JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("a batch answers each call as it would be answered alone", () => {
  const calls = Array.from({ length: 600 }, (_, i) => ({
    method: i % 7 === 0 ? "chain.check" : "data.parse",
    params: { text: `["${"x".repeat(i)}"${i % 3 === 0 ? "," : ""}]`, format: "json" },
  }));
  const alone = calls.map((each) => JSON.parse(send(JSON.stringify(each)))).map(({ id: _, ...reply }) => reply);
  assert.deepEqual(samewise.core.batch(calls).replies, alone);
});

test("a batch in a batch, or a call that is none, costs only its own reply", () => {
  const { replies } = samewise.core.batch([
    { method: "core.batch", params: { calls: [] } },
    5,
    { method: "core.info" },
  ]);
  assert.deepEqual(
    replies.map(({ error }) => error?.code),
    ["bad-request", "bad-request", undefined],
  );
});

test("wrong parameters are all listed", () => {
  assert.deepEqual(shown(refusal(() => call("chain.check", { steps: [{ operation: 5 }, {}, "x"] }))), [
    'error wrong-type: "operation" must be text, not the number 5. Put it in quotes',
    'error missing-field: The field "operation" is missing',
    'error wrong-type: Item 3 of "steps" must be an object, not the text "x"',
  ]);
});

test("past 1,000 findings the most severe are kept, in order, and the rest are counted", () => {
  const steps = [...Array(1500).fill({ operation: "?" }), { operation: "/api/v1/convert/pdf/xml" }];
  const { ok, diagnostics, omitted } = samewise.chain.check([...steps, { operation: "/api/v1/misc/repair" }]);
  assert.deepEqual([ok, diagnostics.length, omitted], [false, 1000, 501]);
  assert.deepEqual(
    diagnostics.slice(-2).map(({ stepIndex }) => stepIndex),
    [998, 1501],
  );
});

test.run();
