// chain.edit, and the fields from which a form is built.
import assert from "node:assert/strict";
import { test } from "uvu";
import { refusal, samewise } from "../support/core.js";
import { applyEdits } from "../support/repairs.js";
import { api, classicText, step } from "./support.js";

const { chain } = samewise;
const YAML = "# nightly\nsteps:\n  - operation: a # first\n  - operation: b\n    parameters: { x: 1, y: 2 }\n";
const automateText = (...operations) => JSON.stringify({ operations });

function edited(text, change, options) {
  const result = chain.edit(text, change, options);
  assert.equal(applyEdits(text, result.edits), result.text);
  return result.text;
}

test("a change keeps the file's layout and comments", () => {
  const after = (change) => edited(YAML, change);
  assert.equal(after({ action: "set", index: 1, parameter: "x", value: "on" }), YAML.replace("1,", '"on",'));
  assert.equal(after({ action: "unset", index: 1, parameter: "x" }), YAML.replace("x: 1, ", ""));
  assert.equal(after({ action: "remove", index: 0 }), YAML.replace("- operation: a ", ""));
  const moved = "# nightly\nsteps:\n  - operation: b\n    parameters: { x: 1, y: 2 }\n  - operation: a # first\n";
  assert.deepEqual(
    [after({ action: "move", index: 0, to: 1 }), after({ action: "move", index: 1, to: 0 })],
    [moved, moved],
  );
  assert.match(after({ action: "set", index: 0, parameter: "z", value: 3 }), /# first\n {4}parameters:\s+\{? ?z: 3/);
});

test("a change that changes nothing has no edits", () => {
  const changes = [
    { action: "set", index: 1, parameter: "x", value: 1 },
    { action: "unset", index: 0, parameter: "x" },
    { action: "move", index: 1, to: 1 },
    { action: "insert", index: 0, steps: [] },
  ];
  for (const change of changes) assert.deepEqual(chain.edit(YAML, change), { edits: [], text: YAML });
});

test("a route is inserted as it is, with typed values and what else it needs", () => {
  const [route] = chain.plan("WORD", "jpg").routes;
  const text = edited(classicText(), {
    action: "insert",
    index: 0,
    steps: [...route, { operation: api("misc/ocr-pdf") }],
  });
  assert.deepEqual(JSON.parse(text).pipeline, [
    step("convert/file/pdf"),
    step("convert/pdf/img", { imageFormat: "jpg", dpi: 300 }),
    step("misc/ocr-pdf", { languages: ["eng"], ocrType: "skip-text" }),
  ]);
});

test("an empty file becomes a pipeline of the kind that its name says", () => {
  for (const [name, form] of [
    ["a.json", "classic"],
    ["a.yaml", "classic"],
    ["a.automate.json", "automate"],
  ]) {
    const text = edited(" \n", { action: "insert", index: 0, steps: [step("misc/repair")] }, { name });
    const result = chain.lint(text, { name });
    assert.deepEqual([result.diagnostics, result.form, text.startsWith("{")], [[], form, name.endsWith("json")]);
  }
});

test("a new JSON file has one member on each line, and keeps that layout as it grows", () => {
  const first = edited("", { action: "insert", index: 0, steps: [step("misc/repair")] });
  const second = edited(first, { action: "insert", index: 1, steps: [step("convert/pdf/img")] });
  const third = edited(second, { action: "set", index: 0, parameter: "x", value: 1 });
  for (const text of [first, second, third]) assert.equal(text, `${JSON.stringify(JSON.parse(text), null, 2)}\n`);
});

test("an Automate file gets the editor's tools and names", () => {
  const steps = [
    step("convert/pdf/img"),
    step("convert/img/pdf"),
    step("general/split-by-size-or-count", { splitType: 1 }),
  ];
  const inserted = edited(automateText(), { action: "insert", index: 0, steps });
  const text = edited(inserted, { action: "set", index: 1, parameter: "autoRotate", value: true });
  assert.deepEqual(JSON.parse(text).operations, [
    { operation: "convert", parameters: { fromExtension: "pdf", toExtension: "png", imageOptions: { dpi: 300 } } },
    {
      operation: "convert",
      parameters: { fromExtension: "png", toExtension: "pdf", imageOptions: { autoRotate: true } },
    },
    { operation: "split", parameters: { method: "byPageCount" } },
  ]);
});

test("a change that cannot be made says why", () => {
  const why = (text, change) => refusal(() => chain.edit(text, change)).message;
  assert.equal(why(YAML, { action: "remove", index: 2 }), '"index" is 2, but the pipeline has 2 steps, counted from 0');
  assert.match(why(YAML, { action: "move", index: 0, to: 2 }), /^"to" is 2/);
  assert.match(why("{,", { action: "remove", index: 0 }), /^The pipeline cannot be read/);
  assert.match(why('{"steps": [1]}', { action: "unset", index: 0, parameter: "a" }), /^Step 0 cannot be read/);
  const insertion = { action: "insert", index: 0, steps: [step("misc/decompress-pdf")] };
  assert.match(why(automateText(), insertion), /^No tool of the editor runs/);
  const misplaced = { text: YAML, change: insertion, steps: [] };
  assert.match(refusal(() => samewise.call("chain.edit", misplaced)).message, /belong in "change"$/);
});

test("a step's fields tell what is needed now, the choices, and the secrets", () => {
  const fieldsOf = (...steps) => chain.lint(classicText(...steps), { fields: true }).steps.at(-1).fields;
  const needed = (fields) => fields.filter((field) => field.needed).map(({ name }) => name);
  assert.deepEqual(needed(fieldsOf(step("general/crop"))), ["x", "y", "width", "height"]);
  assert.deepEqual(needed(fieldsOf(step("general/crop", { autoCrop: true }))), []);
  assert.deepEqual(fieldsOf(step("convert/pdf/text", { outputFormat: "rtf" })), [
    {
      name: "outputFormat",
      needed: true,
      type: "string",
      values: ["rtf", "txt"],
      enforced: true,
      offer: "txt",
      value: "rtf",
    },
  ]);
  assert.deepEqual(fieldsOf(step("security/add-password", { password: "a" }), step("security/remove-password")), [
    { name: "password", needed: true, type: "string", secret: true },
  ]);
});

test("with its fields, a step has its place", () => {
  const { span } = chain.lint(YAML, { fields: true }).steps[1];
  assert.deepEqual([span.line, span.endLine, chain.lint(YAML).steps[1].span], [4, 5, undefined]);
});

test.run();
