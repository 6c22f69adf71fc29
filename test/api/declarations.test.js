// The TypeScript declarations, from which every host's types are made, against the core.
import assert from "node:assert/strict";
import { test } from "uvu";
import { readCodes } from "../../scripts/codes/read.js";
import { parametersOf, readApi } from "../../scripts/generate/api.js";
import { isDiagnostic } from "../../scripts/generate/types.js";
import { samewise, send } from "../support/core.js";
import { loadProbe } from "../support/probe.js";
import { SUITE_REQUESTS } from "../support/suites.js";
import { fieldFaults, valueFaults } from "./fit.js";

const { capabilities, types } = readApi();
const METHODS = new Map(capabilities.flatMap(({ methods }) => methods.map((method) => [method.id, method])));
const typeNamed = (name) => ({ kind: "named", declaration: [...types.keys()].find((each) => each.name === name) });

/** The findings of a refusal are those of what was refused, such as a profile, and have that kind's members. */
function errorFaults({ diagnostics = [], ...error }) {
  const kinds = [...types.keys()].filter(isDiagnostic).map(({ name }) => typeNamed(name));
  const faultsOf = (finding) =>
    kinds.map((kind) => valueFaults(finding, kind, "error")).sort((left, right) => left.length - right.length)[0];
  return [...valueFaults(error, typeNamed("CallError"), "error"), ...diagnostics.flatMap(faultsOf)];
}

function replyFaults(method, { result, error }) {
  if (error) return errorFaults(error);
  return METHODS.has(method) ? valueFaults(result, typeNamed(METHODS.get(method).result.name), method) : [];
}

let shapes;

test.before(async () => {
  const probe = await loadProbe("test/api/params-probe.ts");
  shapes = JSON.parse(probe.__getString(probe.describeMethods()));
});

test("the declared methods are the core's", () => {
  const { methods } = samewise.core.info();
  const undeclared = methods.filter((id) => !METHODS.has(id));
  const unknown = [...METHODS.keys()].filter((id) => !methods.includes(id));
  assert.deepEqual({ undeclared, unknown }, { undeclared: [], unknown: [] });
});

test("each method's parameters are those of the core's shape", () => {
  const faults = [...METHODS].flatMap(([id, method]) =>
    fieldFaults(parametersOf(method), shapes[id]?.fields ?? [], id),
  );
  assert.deepEqual(faults, []);
});

test("a parameter that is missing, unknown, optional or mistyped would be noticed", () => {
  const declared = [
    { name: "ticket", type: { kind: "string" }, isOptional: true },
    { name: "log", type: { kind: "boolean" }, isOptional: true },
    { name: "stray", type: { kind: "string" }, isOptional: true },
  ];
  const fields = shapes["conform.judge"].fields.filter(({ name }) => ["ticket", "log", "durationMs"].includes(name));
  assert.deepEqual(fieldFaults(declared, fields, "judge").sort(), [
    "judge.durationMs is not declared",
    "judge.log is string in the core, not boolean",
    "judge.stray is unknown to the core",
    "judge.ticket is required by the core",
  ]);
});

test("every member of every reply to the suites is declared, and has its type", () => {
  const replies = SUITE_REQUESTS.map((line) => [JSON.parse(line).method, JSON.parse(send(line))]);
  const answered = new Set(replies.filter(([, { result }]) => result).map(([method]) => method));
  assert.deepEqual(
    [...METHODS.keys()].filter((id) => !answered.has(id)),
    [],
    "A method has no result in fixtures/suites",
  );
  assert.deepEqual([...new Set(replies.flatMap(([method, reply]) => replyFaults(method, reply)))], []);
});

test("every member that a code's manual names is declared", () => {
  const declared = [...types.keys()].filter(isDiagnostic).flatMap(({ members }) => members.map(({ name }) => name));
  const named = readCodes().flatMap(({ code, members }) => Object.keys(members).map((member) => [code, member]));
  assert.ok(named.length > 10);
  assert.deepEqual(
    named.filter(([, member]) => !declared.includes(member)).map(([code, member]) => `${member}, of ${code}`),
    [],
  );
});

test("a member that is undeclared, missing or mistyped would be noticed, in a diagnostic too", () => {
  const diagnostics = [{ severity: "FATAL", code: "a", line: 1.5, stray: 1 }];
  assert.deepEqual(replyFaults("chain.check", { result: { ok: 1, diagnostics } }), [
    "CheckResult.ok is 1, not boolean",
    "ChainDiagnostic.stray is not declared",
    'ChainDiagnostic.severity is "FATAL", not Severity',
    "ChainDiagnostic.message is missing",
    "ChainDiagnostic.line is 1.5, so it needs @fractional",
  ]);
});

test.run();
