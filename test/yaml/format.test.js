// How data.parse chooses between JSON and YAML.
import assert from "node:assert/strict";
import { test } from "uvu";
import { call, refusal } from "../support/core.js";

const isRead = (text, params) => call("data.parse", { text, ...params }).ok;

test("broken JSON is reported, although it is sound YAML", () => {
  for (const text of ['{"a": 1,}', "[1,]", '\n[{"a": b}]', "[[1.5, true], null,]", "// c\n{}", "{ /* c */ }"]) {
    assert.deepEqual([text, isRead(text), isRead(text, { format: "yaml" })], [text, false, true]);
  }
});

test("flow YAML is read", () => {
  for (const text of ["{a: 1}", "[{operation: x}]", "[1, two]", "{1: 2}", "['a']", "[2026-01-15]", '"a": 1', "/a: 1"]) {
    assert.ok(isRead(text), text);
  }
});

test("the extension wins over the content, and format over both", () => {
  assert.equal(isRead("[1,]", { name: "a.YML" }), true);
  assert.equal(isRead("a: 1", { name: "a.json" }), false);
  assert.equal(isRead("a: 1", { name: "a.json", format: "yaml" }), true);
  assert.equal(isRead("a: 1", { name: "a.yaml", format: "json" }), false);
});

test("another format is refused", () =>
  assert.equal(refusal(() => isRead("", { format: "toml" })).code, "bad-request"));

test.run();
