import assert from "node:assert/strict";
import { call, send, shown } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";

export function parse(text) {
  const params = { format: "yaml", text };
  const result = call("data.parse", params);
  assertRepairsHold("data.parse", params, result);
  return result;
}

export const expectDocuments = (text, documents) =>
  assert.deepEqual(parse(text), { ok: true, diagnostics: [], documents }, JSON.stringify(text));

export const expectValue = (text, value) => expectDocuments(text, [value]);

export const expectFindings = (text, ...findings) => assert.deepEqual(shown(parse(text)), findings);

export const expectSyntax = (text, place, message) => expectFindings(text, `${place}: error syntax: ${message}`);

/** The documents as the reply spells them, before any host has read a number or ordered a key. */
export function written(text) {
  const reply = send(JSON.stringify({ id: 1, method: "data.parse", params: { format: "yaml", text } }));
  return reply.slice(reply.indexOf('"documents":[') + '"documents":['.length, reply.lastIndexOf("]"));
}
