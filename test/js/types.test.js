// The declarations against the core: what they export, and that they name every member of a reply.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import ts from "typescript";
import { test } from "uvu";
import * as browser from "../../build/browser.js";
import * as node from "../../build/node.js";
import { writeWhole } from "../../scripts/files.js";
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
  assert.deepEqual(Object.keys(node), [...shared, "SkipCase", "readProfile", "testSuite"].sort());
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

test("every result of the suites fits its type, which refuses a member that it does not name", () => {
  const check = ({ method, result }) => `(${JSON.stringify(result)}) satisfies ReturnType<typeof samewise.${method}>;`;
  const stray = { method: "chain.next", result: { operations: [], stray: 1 } };
  const lines = ['import type { Samewise } from "./types/browser.js";', "declare const samewise: Samewise;"];
  writeWhole("build/results.check.ts", [...lines, ...[...ANSWERED, stray].map(check)].join("\n"));
  const faults = ts.getPreEmitDiagnostics(compile("build/results.check.ts"));
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n").replaceAll(/'"?|"/g, "")),
    ["Object literal may only specify known properties, and stray does not exist in type NextResult."],
  );
});

const documentOf = ({ text, base64 }) => text ?? (base64 === undefined ? undefined : Buffer.from(base64, "base64"));
const fileOf = (file) =>
  typeof file === "object" ? { ...file, text: undefined, base64: undefined, document: documentOf(file) } : file;

/** Each method's arguments before its options, taken out of the parameters. */
const ARGUMENTS = {
  "core.info": () => [],
  "core.batch": ({ calls }) => [calls],
  "core.detect": ({ text, base64, ...options }) => [documentOf({ text, base64 }), options],
  "data.parse": (params) => ARGUMENTS["core.detect"](params),
  "chain.check": ({ steps, ...options }) => [steps, options],
  "chain.tool": ({ operation, ...options }) => [operation, options],
  "chain.lint": ({ steps, ...rest }) => (steps ? [steps, rest] : ARGUMENTS["core.detect"](rest)),
  "chain.next": (params) => ARGUMENTS["chain.lint"](params),
  "chain.plan": ({ from, to, ...options }) => [from, to, options],
  "chain.catalog": (options) => [options],
  "intent.normalize": (params) => ARGUMENTS["core.detect"](params),
  "intent.lint": ({ intent, ...rest }) => (intent ? [intent, rest] : ARGUMENTS["core.detect"](rest)),
  "behavior.lint": ({ files, ...options }) => [files, options],
  "behavior.judge": ({ files, observation, ...rest }) => [
    files,
    ...(observation ? [observation, rest] : ARGUMENTS["core.detect"](rest)),
  ],
  "conform.compare": ({ actual, expected, ...options }) => [actual, expected, options],
  "conform.plan": ({ suites, ...options }) => [
    suites.map(fileOf),
    { ...options, knownFailures: fileOf(options.knownFailures) },
  ],
  "conform.judge": ({ ticket, ...attempt }) => [ticket, attempt],
  "conform.report": ({ ticket, records, ...facts }) => [ticket, records, facts],
  "conform.review": ({ report, against }) => [fileOf(report), { against: fileOf(against) }],
};

test("every typed function gives what its method gives", () => {
  assert.deepEqual(Object.keys(ARGUMENTS).sort(), samewise.core.info().methods.sort());
  for (const { method, params = {} } of ANSWERED) {
    const [capability, name] = method.split(".");
    assert.deepEqual(samewise[capability][name](...ARGUMENTS[method](params)), call(method, params), method);
  }
});

test.run();
