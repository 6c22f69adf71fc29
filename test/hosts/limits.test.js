// Both sides of every limit, on every host.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { HOSTS, withAdapter } from "../support/hosts.js";
import { needing } from "../support/skip.js";

const { limits } = samewise.core.info();
const request = (method, params) => JSON.stringify({ id: 1, method, params });
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const zeros = (count) => `[${"0,".repeat(count - 1)}0]`;
/** An envelope of five values, two levels deep, around `json`. */
const around = (json) => `{"id":1,"method":"core.info","params":{"ignored":${json}}}`;
const ofBytes = (length) => around(`"${"x".repeat(length - around('""').length)}"`);
/** Read whole, but not written back. */
const pipelineOf = (json) => request("chain.lint", { text: `{"pipeline":[],"ignored":${json}}` });
const unknownSteps = (count) => request("chain.check", { steps: Array(count).fill({ operation: "?" }) });

/** YAML that holds this many values once its aliases are expanded. */
function aliasedValues(count) {
  const aliases = Math.floor((count - 1003) / 1000);
  const rest = "0,".repeat(count - 1003 - aliases * 1000);
  return request("chain.lint", { text: `pipeline: []\na: &a ${zeros(999)}\nb: [${"*a,".repeat(aliases)}${rest}]\n` });
}

/** A batch in which each call's reply has 30 MiB. */
function hugeReplies(count) {
  const text = `- &a ${"x".repeat(100 << 10)}\n${"- *a\n".repeat(300)}`;
  return request("core.batch", { calls: Array(count).fill({ method: "data.parse", params: { text } }) });
}

/** Members take the most memory of all values: about 300 MiB for as many as may be. */
const members = (count) => `{${Array.from({ length: count }, (_, i) => `"${i.toString(36)}":0`)}}`;

function manyCases(count) {
  const cases = Array(count).fill({ when: [{ param: "p", matches: ["x"] }], produces: "A", arity: "SISO" });
  const catalog = { a: { accepts: ["ANY"], produces: "A", arity: "SISO", cases } };
  return request("chain.check", { catalog, steps: Array(count).fill({ operation: "a" }) });
}

const answered = ({ result }) => assert.ok(result && result.ok !== false);
const refused = ({ id, error }) => assert.deepEqual([id, error?.code], [1, "limit-exceeded"]);
const reported = ({ result }) => assert.deepEqual([result.ok, result.diagnostics[0].code], [false, "limit-exceeded"]);
const omitting = (omitted) => (reply) =>
  assert.deepEqual([reply.result.diagnostics.length, reply.result.omitted], [limits.diagnostics, omitted]);

const CASES = [
  ["the largest request", ofBytes(limits.requestBytes), answered],
  ["one byte more", ofBytes(limits.requestBytes + 1), refused],
  ["the deepest envelope", around(nested(limits.nesting - 2)), answered],
  ["a deeper envelope", around(nested(limits.nesting - 1)), refused],
  ["the deepest JSON", request("data.parse", { format: "json", text: nested(limits.nesting) }), answered],
  ["deeper JSON", request("data.parse", { format: "json", text: nested(limits.nesting + 1) }), reported],
  ["the deepest YAML", request("data.parse", { format: "yaml", text: `${"- ".repeat(limits.nesting)}a` }), answered],
  ["deeper YAML", request("data.parse", { format: "yaml", text: `${"- ".repeat(limits.nesting + 1)}a` }), reported],
  ["the deepest Markdown", request("intent.normalize", { text: `${">".repeat(limits.nesting)} a` }), answered],
  ["deeper Markdown", request("intent.normalize", { text: `${">".repeat(limits.nesting + 1)} a` }), reported],
  ["the most values in a request", around(zeros(limits.values - 5)), answered],
  ["one value more", around(zeros(limits.values - 4)), refused],
  ["the most values in a document", pipelineOf(zeros(limits.values - 3)), answered],
  ["one value more in a document", pipelineOf(zeros(limits.values - 2)), reported],
  ["the most values through aliases", aliasedValues(limits.values), answered],
  ["one value more through aliases", aliasedValues(limits.values + 1), reported],
  ["the most diagnostics", unknownSteps(limits.diagnostics), omitting(undefined)],
  ["one diagnostic more", unknownSteps(limits.diagnostics + 1), omitting(1)],
  ["a request that takes most of the memory", pipelineOf(members(limits.values - 3)), answered],
  ["one that takes more than all", hugeReplies(20), refused],
  ["much work", manyCases(1000), answered],
  ["too much work", manyCases(15_000), refused],
  ["the next call after a trap", request("chain.check", { steps: [] }), answered],
];

for (const host of HOSTS) {
  needing(test, host.missing)(`${host.name} keeps to both sides of every limit`, () =>
    withAdapter(host, async (adapter) => {
      for (const [name, line, expect] of CASES) {
        const [reply] = await adapter.ask([line], 60);
        assert.doesNotThrow(() => expect(JSON.parse(reply)), `${name}: ${reply.subarray(0, 200)}`);
        assert.ok(reply.equals(expectedReply(line)), `${name}: the bytes differ`);
      }
    }),
  );
}

const replies = new Map();

function expectedReply(line) {
  if (!replies.has(line)) replies.set(line, samewise.send(Buffer.from(line)));
  return replies.get(line);
}

test.run();
