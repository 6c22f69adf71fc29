import assert from "node:assert/strict";
import { test } from "uvu";
import { refusal, samewise, send } from "../support/core.js";
import { readOutsideJson, withOutside } from "../support/outside.js";
import { api, COMPRESS, codes, step, tool, when } from "./support.js";

const { chain } = samewise;
const catalog = {
  same: tool("A", "A"),
  split: tool("A", "A", { arity: "SIMO" }),
  merge: tool("A", "A", { arity: "MISO" }),
  toB: tool("A", "B"),
  sink: tool("ANY", "NONE"),
  anything: tool("A", "ANY"),
  choose: tool("A", "A", { cases: [when("to", ["b"], "B")] }),
};

function expectCodes(names, expected, sourceFormat) {
  test(`${sourceFormat ?? "a chain"}, ${names}: ${expected.join(", ") || "clean"}`, () => {
    const steps = names.split(" ").map((operation) => ({ operation }));
    assert.deepEqual(codes(chain.check(steps, { catalog, sourceFormat })), expected);
  });
}

expectCodes("same same", []);
expectCodes("toB same same", ["1 format-mismatch"]);
expectCodes("sink sink", ["1 format-mismatch"]);
expectCodes("anything same", []);
expectCodes("split same merge", ["1 fan-out"]);
expectCodes("split merge", ["1 fan-in"]);
expectCodes("choose same", ["1 output-uncertain"]);
expectCodes("toB nope same", ["1 undeclared-operation"]);
expectCodes("same", ["0 source-mismatch"], "b");
expectCodes("same", ["0 source-mismatch"], "UNHEARD_OF");
expectCodes("same", [], "any");
expectCodes("nope same", ["0 undeclared-operation"], "B");

test("a mismatch names both sides", () => {
  assert.deepEqual(chain.check([step("convert/pdf/xml"), step("general/merge-pdfs")]), {
    ok: false,
    diagnostics: [
      {
        severity: "ERROR",
        code: "format-mismatch",
        message: `"${api("general/merge-pdfs")}" takes PDF or IMAGE, but the step before it produces XML`,
        stepIndex: 1,
        operation: api("general/merge-pdfs"),
        accepts: ["PDF", "IMAGE"],
        produced: "XML",
      },
    ],
    output: { format: "PDF", arity: "MISO", certain: true },
  });
});

/** Whether the parameter written as `json` matches `text`. */
function matches(json, text) {
  const choose = JSON.stringify(tool("A", "A", { cases: [when("to", [text], "B")] }));
  const params = `{"catalog":{"a":${choose}},"operation":"a","parameters":{"to":${json}}}`;
  return JSON.parse(send(`{"method":"chain.tool","params":${params}}`)).result.output.format === "B";
}

test("one rule turns a parameter into text", () => {
  // biome-ignore format: a table
  const same = [
    ["null", ""], ['" TRUE "', "true"], ["true", "TRUE"], ["1.0", "1"], ["1e2", "100"], ["-0.0", "0"],
    ["0.00001", "0.00001"], ["1e21", "1e+21"], ["9007199254740993", "9007199254740993"], ["[]", ""], ["[null]", ""],
    ["[true]", "true"], ['["a",[1.0,"B"]]', "a,1,b"], ['"\\u00a0\\ufeff"', ""], ['"ÉCHO"', "écho"],
  ];
  for (const [json, text] of same) assert.ok(matches(json, text), `${json} is not ${text}`);
  // biome-ignore format: a table
  const different = [["1", "true"], ['"\\u0000"', ""], ['"\\u0085"', ""], ["{}", ""], ["{}", "[object]"], ["[{}]", ""]];
  for (const [json, text] of different) assert.ok(!matches(json, text), `${json} is ${text}`);
});

test("an unknown source format is refused with the likely one", () => {
  const { message } = refusal(() => chain.check([COMPRESS], { sourceFormat: "PFD" }));
  assert.equal(message, 'A format is unknown at /sourceFormat: The catalog has no format "PFD". Did you mean "PDF"?');
});

test("a tool is described", () => {
  assert.deepEqual(chain.tool(api("convert/svg/pdf"), { parameters: { combineIntoSinglePdf: true } }), {
    declared: true,
    accepts: ["IMAGE"],
    extensions: ["svg"],
    arity: "MIMO",
    output: { format: "PDF", arity: "MISO", certain: true },
  });
  assert.deepEqual(chain.tool("nope", { format: "PDF" }), {
    declared: false,
    accepts: [],
    extensions: [],
    takes: true,
  });
});

test("which files a tool takes", () => {
  const cases = [
    ["misc/repair", { file: "A.PDF" }, true],
    ["misc/repair", { file: "pdf" }, false],
    ["misc/repair", { file: "a.pdf/b" }, false],
    ["misc/repair", { file: "download", mimeType: "application/pdf" }, true],
    ["misc/repair", { file: "a.pdf", encrypted: true }, false],
    ["security/remove-password", { file: "a.pdf", encrypted: true }, true],
    ["general/merge-pdfs", { file: "a.pdf", encrypted: true }, false],
    ["convert/file/pdf", { file: "a.xyz" }, true],
    ["convert/ebook/pdf", { file: "a.docx" }, true],
    ["convert/img/pdf", { file: "a.eps" }, false],
    ["convert/url/pdf", { file: "a.pdf" }, false],
    ["nope", { file: "a.xyz" }, true],
    ["nope", { file: "a.pdf", encrypted: true }, false],
  ];
  for (const [path, options, takes] of cases)
    assert.equal(chain.tool(api(path), options).takes, takes, `${path} ${options.file}`);
});

test("an object matches nothing, not even an object", () => {
  assert.equal(matches("{}", {}), false);
});

test("a table of Stirling's operations without formats has the built-in extensions, and no other table has", () => {
  const takes = (name) => chain.tool(name, { catalog: { [name]: tool("IMAGE", "IMAGE") }, file: "a.heic" }).takes;
  assert.deepEqual([takes(api("convert/img/pdf")), takes("resize")], [false, true]);
});

withOutside(test)("the built-in catalog declares what Stirling declares", () => {
  const { operations, formats } = chain.catalog().catalog;
  const declared = Object.entries(operations).filter(([, { accepts }]) => accepts);
  const members = ["accepts", "produces", "arity", "cases", "inputExtensions"];
  const declarationOf = (operation) =>
    Object.fromEntries(Object.entries(operation).filter(([member]) => members.includes(member)));
  const declarations = declared.map(([name, operation]) => [name, declarationOf(operation)]);
  assert.deepEqual(Object.fromEntries(declarations), readOutsideJson("stirling/catalog.json"));
  assert.deepEqual({ ...formats, ANY: [], NONE: [] }, readOutsideJson("stirling/formats.json"));
});

withOutside(test)("all 10,201 pairs of real endpoints get Stirling's verdicts", () => {
  const steps = Object.keys(readOutsideJson("stirling/catalog.json")).map((operation) => ({ operation }));
  const counts = {};
  for (const first of steps) {
    for (const second of steps) {
      const code = chain.check([first, second]).diagnostics[0]?.code ?? "clean";
      counts[code] = (counts[code] ?? 0) + 1;
    }
  }
  assert.deepEqual(counts, {
    clean: 6274,
    "format-mismatch": 2882,
    "fan-out": 803,
    "output-uncertain": 202,
    "fan-in": 40,
  });
});

test.run();
