// What the entries export, and that each typed function sends what it is declared to.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import ts from "typescript";
import { test } from "uvu";
import * as browser from "../../build/browser.js";
import * as node from "../../build/node.js";
import { readApi } from "../../scripts/generate/api.js";
import { carries, optionsOf, unionOf } from "../../scripts/generate/types.js";
import { call, samewise, send } from "../support/core.js";
import { SUITE_REQUESTS } from "../support/suites.js";

const OPTIONS = { strict: true, noEmit: true, target: "es2022", module: "nodenext", types: [] };
const compile = (path) => ts.createProgram([path], ts.convertCompilerOptionsFromJson(OPTIONS, ".").options);

const ANSWERED = SUITE_REQUESTS.map((line) => ({ ...JSON.parse(line), ...JSON.parse(send(line)) })).filter(
  ({ result }) => result,
);

test("each entry exports only what is meant to be kept", () => {
  const shared = ["SamewiseError", "load", "loadSync", "wasmSha256"];
  assert.deepEqual(Object.keys(browser), shared);
  assert.deepEqual(Object.keys(node), [...shared, "SkipCase", "driveContract", "readProfile", "testSuite"].sort());
  const path = resolve("build/types/node.d.ts");
  const program = compile(path);
  const checker = program.getTypeChecker();
  const declared = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const functions = declared.map(({ name }) => name).filter((name) => /^[a-z]/.test(name));
  assert.deepEqual(
    functions.filter((name) => !(name in node)),
    [],
  );
});

const documentOf = ({ text, base64 }) => text ?? (base64 === undefined ? undefined : Buffer.from(base64, "base64"));

/** A parameter as its typed function takes it. */
function typed(value, type) {
  if (typeof value !== "object" || value === null) return value;
  if (carries(type, "file") || carries(type, "suite") || carries(type, "document")) {
    const { text, base64, ...rest } = value;
    return carries(type, "document") ? documentOf(value) : { ...rest, document: documentOf({ text, base64 }) };
  }
  const inner = optionsOf(type).find(({ kind }) =>
    Array.isArray(value) ? kind === "list" : kind === "map" || kind === "named",
  );
  if (Array.isArray(value)) return inner ? value.map((item) => typed(item, inner.item)) : value;
  const typeOf = (key) => inner?.item ?? inner?.declaration.members.find(({ name }) => name === key)?.type;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, typeOf(key) ? typed(member, typeOf(key)) : member]),
  );
}

/** The arguments that stand for these parameters, by the method's declaration. */
function argumentsOf(method, params) {
  const options = { ...params };
  const positional = method.arguments.map(({ type, sentAs }) => {
    const isDocument = carries(type, "document") && params[sentAs] == null;
    for (const name of isDocument ? ["text", "base64"] : [sentAs]) delete options[name];
    const others = unionOf(optionsOf(type).filter((option) => !carries(option, "document")));
    return isDocument ? documentOf(params) : typed(params[sentAs], others);
  });
  return [...positional, typed(options, { kind: "named", declaration: { members: method.options?.members ?? [] } })];
}

test("every typed function gives what its method gives", () => {
  for (const { name: capability, methods } of readApi().capabilities) {
    for (const method of methods) {
      for (const { params = {} } of ANSWERED.filter((request) => request.method === method.id)) {
        const result = samewise[capability][method.name](...argumentsOf(method, params));
        assert.deepEqual(result, call(method.id, params), method.id);
      }
    }
  }
});

test.run();
