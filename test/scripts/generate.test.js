// The generator, on declarations of its own. Each host's tests run what it makes from the real ones.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { test } from "uvu";
import { readApi } from "../../scripts/generate/api.js";
import { Declarations } from "../../scripts/generate/declarations.js";
import { docsFiles } from "../../scripts/generate/docs.js";
import { JAVA_FOLDER, javaFiles } from "../../scripts/generate/java.js";
import { PYTHON_FOLDER, pythonFiles } from "../../scripts/generate/python.js";

/** What a capability `toy` with these methods and types becomes. */
function generated(methods, types = "interface Done { ok: boolean }") {
  const source = `interface ToyApi { ${methods} }\n${types}\ninterface Samewise { toy: ToyApi }`;
  const api = readApi(new Declarations(new Map([["toy.ts", source]])));
  const files = new Map([...pythonFiles(api), ...javaFiles(api), ...docsFiles(api)]);
  return {
    python: files.get(`${PYTHON_FOLDER}/toy.py`),
    java: files.get(`${JAVA_FOLDER}/Toy.java`),
    docs: files.get("docs/api.md"),
  };
}

function assertHas(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `${part} is not in\n${text}`);
}

test("a member takes each host's spelling, and a keyword gets an underscore", () => {
  const { python, java, docs } = generated(
    "run(): Done",
    `interface Done {
      /** Such as \`<a>\` & more. */ class: string;
      stepCount?: number;
      /** @fractional */ share: number;
      /** @default 0 */ omitted?: number;
    }`,
  );
  assertHas(python, "class_: str\n", "step_count: int | None = None\n", "share: float\n", "omitted: int = 0\n");
  assertHas(java, "record Done(String class_, Integer stepCount, Number share, int omitted)");
  assertHas(java, "@param class_ Such as {@code <a>} &#38; more.");
  assertHas(docs, "| `stepCount?` | number |");
});

test("an option is a keyword argument in Python, and a setter in Java", () => {
  const { python, java } = generated(
    "run(options: RunOptions): Done",
    "interface Done {}\ninterface RunOptions { seed: number; timeoutMs?: number }",
  );
  assertHas(python, "def run(*, seed: int, timeout_ms: int | None = None) -> Done:", '"timeoutMs": timeout_ms');
  assertHas(java, "public RunOptions(long seed) {", "public RunOptions timeout(Duration timeout) {");
  assert.ok(!java.includes("run() {"), "a required option cannot be left out");
});

test("one document travels as the parameters, and two as files", () => {
  const { python, java } = generated("one(document: Document): Done; two(before: Document, after: Document): Done");
  assertHas(python, "{**document_params(document, None)}", '"before": file_param(before), "after": file_param(after)');
  assertHas(java, "one(byte[] document)", "sent.putAll(document.params());", 'sent.put("before", before);');
});

test("a union of objects is a union in Python, and one record in Java", () => {
  const { python, java } = generated(
    "run(): Move",
    `type Move = Go | Wait;
    interface Go { kind: "go"; to: string }
    interface Wait { kind: "waitLong"; turns: number }`,
  );
  assertHas(python, "Move: TypeAlias = Go | Wait");
  assertHas(java, "record Move(MoveKind kind, String to, Integer turns)", 'WAIT_LONG("waitLong");');
});

test("what a host cannot have is refused with its place", () => {
  const refusals = [
    ["run(): Done", "interface Done { at: Date }", 'toy.ts:2: Python and Java have no form for "Date"'],
    ["run(): string", "", "toy.ts:1: A method's result must be an interface"],
    ["run(seed?: number): Done", undefined, "toy.ts:1: What is optional must be a member of a last argument"],
    ["run(seed: number, options?: { seed?: number }): Done", undefined, 'toy.ts:1: The name "seed" is taken'],
    ["run(): Done", "interface Done { a_b: string; aB: string }", 'toy.ts:2: Spell "aB" and its neighbours'],
  ];
  for (const [methods, types, start] of refusals) {
    assert.throws(
      () => generated(methods, types),
      ({ message }) => message.startsWith(start) || assert.fail(message),
    );
  }
});

test("--check names a stale and a left-over file and the command, which mends both", () => {
  const copy = mkdtempSync(join(tmpdir(), "samewise-generate-"));
  try {
    for (const path of ["assembly", "bindings", "docs", "scripts", "package.json"]) {
      cpSync(path, join(copy, path), { recursive: true, filter: (source) => basename(source) !== "target" });
    }
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
    const run = (...flags) =>
      spawnSync(process.execPath, ["scripts/generate.js", ...flags], { cwd: copy, encoding: "utf8" });
    appendFileSync(join(copy, PYTHON_FOLDER, "chain.py"), "# edited\n");
    writeFileSync(join(copy, JAVA_FOLDER, "Gone.java"), "");
    const { status, stderr } = run("--check");
    assert.equal(status, 1);
    assertHas(stderr, "chain.py is out of date", "Gone.java is out of date", "npm run generate");
    assert.deepEqual([run().status, run("--check").status], [0, 0]);
    assert.ok(!existsSync(join(copy, JAVA_FOLDER, "Gone.java")));
  } finally {
    rmSync(copy, { recursive: true });
  }
});

test.run();
