import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { samewise, shown } from "../support/core.js";
import { readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { api, COMPRESS, codes, step, tool, when } from "./support.js";

const { chain } = samewise;
const classic = (...pipeline) => chain.lint(JSON.stringify({ pipeline }, null, 2));
const automate = (...operations) => chain.lint(JSON.stringify({ operations }));
const findings = ({ diagnostics }) =>
  diagnostics.map(({ severity, code, reason }) => [severity, code, reason].join(" ").trim());

test("an unknown operation is marked, with the likely one and the catalog's age", () => {
  assert.deepEqual(shown(classic(step("misc/compres-pdf"))), [
    '4:20: error unknown-operation: "/api/v1/misc/compres-pdf" is not an operation of the catalog. Did you mean ' +
      '"/api/v1/misc/compress-pdf"? The built-in catalog is from 2026-07: give your server\'s OpenAPI description ' +
      "as the catalog (--catalog) if it is newer",
  ]);
});

test("the operation that was meant is found however it was miswritten", () => {
  const meant = api("general/rotate-pdf");
  const names = [
    "rotate-pdf",
    "rotate",
    "rotat-pdf",
    "general/rotate-pdf",
    api("misc/rotate-pdf"),
    meant.toUpperCase(),
  ];
  for (const operation of [...names, `${meant}/`, ` ${meant}`, meant.slice(1), `http://localhost:8080${meant}`]) {
    assert.equal(classic({ operation }).diagnostics[0].suggestion, meant, operation);
  }
  assert.equal(classic({ operation: "frobnicate" }).diagnostics[0].suggestion, undefined);
});

test("a tool of the browser is fine in an Automate file, and an error in a classic one", () => {
  const browserOnly = { operation: "adjustContrast" };
  assert.deepEqual(findings(automate(browserOnly)), ["WARN undeclared-operation browser-only"]);
  assert.deepEqual(findings(classic(browserOnly)), ["ERROR unknown-operation browser-only"]);
});

test("Automate's tools are routed by their parameters", () => {
  const routed = (operation, parameters) => automate({ operation, parameters }).steps[0];
  assert.equal(routed("split").operation, api("general/split-pages"));
  assert.equal(routed("split", { method: "" }).operation, api("general/split-pages"));
  assert.equal(routed("split", { method: "byChapters" }).operation, api("general/split-pdf-by-chapters"));
  assert.deepEqual(routed("convert", { fromExtension: "pdf", toExtension: "rtf" }).output.possible, ["WORD"]);
  const image = { fromExtension: "pdf", toExtension: "png", imageOptions: { singleOrMultiple: "single" } };
  assert.equal(routed("convert", image).output.arity, "SISO");
  assert.equal(routed("ocr", { additionalOptions: ["clean", "sidecar"] }).output.format, "ZIP");
  assert.equal(routed("ocr", { sidecar: true }).output.format, "PDF");
  assert.equal(routed("changePermissions", { password: "x" }).output.format, "PDF");
  assert.equal(routed("compress").tool, "compress");
});

test("an Automate step that cannot run says why", () => {
  assert.deepEqual(findings(automate({ operation: "convert" }, { operation: "sign" }, { operation: "compres" })), [
    "ERROR unknown-operation no-route",
    "ERROR unknown-operation not-automatable",
    "ERROR unknown-operation not-in-catalog",
  ]);
  assert.equal(automate({ operation: "compres" }).diagnostics[0].suggestion, "compress");
});

function expectParameters(path, parameters, expected) {
  test(`${path} with ${JSON.stringify(parameters)}: ${expected.join(", ") || "clean"}`, () => {
    assert.deepEqual(findings(classic(step(path, parameters))), expected);
  });
}

const [TYPE, CHOICE, MISSING] = ["ERROR bad-parameter type", "WARN bad-parameter choice", "WARN missing-parameter"];
for (const angle of [90, "90", " +90 ", [90]]) expectParameters("general/rotate-pdf", { angle }, []);
for (const angle of ["ninety", "90.0", 90.5, true, {}, [90, 180]])
  expectParameters("general/rotate-pdf", { angle }, [TYPE]);
for (const angle of [null, "", []]) expectParameters("general/rotate-pdf", { angle }, [MISSING]);
expectParameters("general/rotate-pdf", { angle: 45 }, [CHOICE]);
expectParameters("general/rotate-pdf", { angle: 90, fileInput: "automated" }, []);
expectParameters("general/rotate-pdf", { Angle: 90 }, [MISSING, "WARN unknown-parameter"]);
expectParameters("general/merge-pdfs", { generateToc: "TRUE", fileOrder: "a" }, []);
expectParameters("general/merge-pdfs", { generateToc: "maybe" }, [TYPE]);
expectParameters("general/split-pdf-by-sections", { horizontalDivisions: 50, verticalDivisions: 0 }, []);
expectParameters("general/split-pdf-by-sections", { horizontalDivisions: 51 }, ["WARN bad-parameter range"]);
expectParameters("general/split-pdf-by-sections", { horizontalDivisions: "-1" }, ["WARN bad-parameter range"]);
expectParameters("security/redact-execute", { wipePages: "1, 2", "style.color": "red" }, []);
expectParameters("security/redact-execute", { wipePages: [1, "x"] }, [TYPE]);
expectParameters("security/add-watermark", { watermarkType: "text", watermarkImage: "" }, []);
expectParameters("security/add-watermark", { watermarkType: "text", watermarkImage: "a.png" }, [
  "ERROR bad-parameter file",
]);
expectParameters("misc/auto-rotate-pdf", { whatever: {} }, []);

test("a missing parameter has the path that it would have", () => {
  const [{ path, line, parameter, allowed }] = classic(step("general/rotate-pdf")).diagnostics;
  assert.deepEqual([path, line, parameter, allowed], ["/pipeline/0/parameters/angle", 4, "angle", [0, 90, 180, 270]]);
});

test("a policy sends its files in fileParameters", () => {
  const lint = (fileParameters) =>
    chain.lint(JSON.stringify({ steps: [{ ...step("misc/add-attachments"), fileParameters }] }));
  assert.deepEqual(findings(lint({ attachments: "asset:1" })), []);
  assert.deepEqual(findings(lint({ attachment: "asset:1" })), [MISSING, "WARN unknown-parameter"]);
});

test("inputs that the first step would drop are named", () => {
  const { diagnostics } = chain.lint([step("convert/svg/pdf")], { inputs: ["in.d/A.SVG", "b.png"] });
  assert.deepEqual(
    diagnostics.map(({ message }) => message),
    ['This step would drop "b.png": it takes only svg files'],
  );
});

test("the set of possible outputs decides between an error, a warning and nothing", () => {
  const catalog = {
    choose: tool("A", "A", { cases: [when("to", ["b"], "B")] }),
    both: tool("A B", "A"),
    one: tool("B", "A"),
    neither: tool("C", "A"),
  };
  const after = (operation) => codes(chain.lint([{ operation: "choose" }, { operation }], { catalog }));
  assert.deepEqual(
    [after("both"), after("one"), after("neither")],
    [[], ["1 output-uncertain"], ["1 format-mismatch"]],
  );
});

test("the steps show where files fan out, until they are gathered", () => {
  const { form, steps } = chain.lint(readFileSync("fixtures/examples/scans-to-archive.json"));
  assert.equal(form, "classic");
  assert.deepEqual(
    steps.map(({ fan, output }) => `${fan ?? "one"} ${output.format}`),
    ["one PDF", "one PDF", "one PDF", "out PDF", "in PDF", "one PDF_ENCRYPTED"],
  );
});

test("a file that is no pipeline says what it lacks", () => {
  const lint = (text) => shown(chain.lint(text));
  assert.deepEqual(lint("[]"), ["1:1: error wrong-type: The document must be an object, not a list"]);
  assert.deepEqual(lint('{"pipeline":{}}'), ['1:13: error wrong-type: "pipeline" must be a list, not an object']);
  assert.deepEqual(lint('{"pipline":[]}'), [
    '1:1: error missing-field: There are no steps. List them under "pipeline", "operations" or "steps"',
    '1:2: warn unknown-field: There is no field "pipline" here. Did you mean "pipeline"?',
  ]);
  assert.deepEqual(lint('{"pipeline":[],"operations":[]}'), [
    '1:16: error bad-value: There are steps under both "pipeline" and "operations". Keep one list',
  ]);
});

test("a broken step does not hide the others", () => {
  const result = classic(5, {}, { ...step("misc/repair"), params: {} }, step("convert/pdf/xml"), COMPRESS);
  assert.deepEqual(findings(result), [
    "ERROR wrong-type",
    "ERROR missing-field",
    "WARN unknown-field",
    "ERROR format-mismatch",
  ]);
  assert.deepEqual([result.steps.length, ...result.diagnostics.map(({ stepIndex }) => stepIndex)], [5, 0, 1, 2, 4]);
});

test("bare steps are held to the same shape as a file's", () => {
  assert.deepEqual(findings(chain.lint([{ ...COMPRESS, fileParameters: [{}] }])), ["ERROR wrong-type"]);
});

test("another family of tools is checked and repaired alike", () => {
  const audio = samewise.catalog(readFileSync("fixtures/examples/audio.catalog.yaml"));
  const result = audio.lint(readFileSync("fixtures/broken/podcast.yaml"), { inputs: ["talk.mkv"] });
  assert.deepEqual(shown(result), [
    "8:16: error format-mismatch: This step takes WAV or FLAC, but the step before it produces MP3",
  ]);
  assert.deepEqual(result.diagnostics[0].fix, [{ operation: "decode" }]);
  assert.deepEqual(
    shown(audio.lint([{ operation: "split-on-silence", parameters: { seconds: 0 } }, { operation: "crop" }])),
    [
      'warn bad-parameter: "seconds" should be above 0, not 0',
      'error unknown-operation: "crop" is not an operation of the catalog',
    ],
  );
});

test("the last segments of a path count for more than its folders", () => {
  const meant = {
    "misc/redact": "security/redact",
    "misc/img/pdf": "convert/img/pdf",
    "convertimg/pdf": "convert/img/pdf",
    "convert/image/pdf": "convert/img/pdf",
    "convert/word/pdf": "convert/file/pdf",
    "misc/compress": "misc/compress-pdf",
    "misc/repair-pdf": "misc/repair",
    "security/add": undefined,
  };
  for (const [written, path] of Object.entries(meant)) {
    assert.equal(classic(step(written)).diagnostics[0].suggestion, path && api(path), written);
  }
});

test("a tool without a route names the parameter that stops it, and the values that would do", () => {
  const [found] = automate({
    operation: "convert",
    parameters: { fromExtension: "svg", toExtension: "png" },
  }).diagnostics;
  assert.deepEqual(
    [found.message, found.parameter, found.allowed],
    ['"convert" has no operation for these parameters: "toExtension" must be pdf', "toExtension", ["pdf"]],
  );
  assert.equal(automate({ operation: "convert" }).diagnostics[0].parameter, "fromExtension");
});

test("an unknown parameter that resembles none is told which there are", () => {
  const [{ message, allowed }] = classic(step("general/rotate-pdf", { angle: 90, degrees: 90 })).diagnostics;
  assert.match(message, /would ignore it\. It has fileId and angle\./);
  assert.deepEqual(allowed, ["fileId", "angle"]);
});

test("listed values are found as text or as numbers, and in a list written with commas", () => {
  const parameters = {
    code: { values: ["01"] },
    ratio: { type: "number", values: ["0.50"] },
    tags: { type: "string", list: true, values: ["a", "b", "c,d"] },
  };
  const lint = (given) =>
    findings(chain.lint([{ operation: "a", parameters: given }], { catalog: { a: tool("A", "A", { parameters }) } }));
  assert.deepEqual(lint({ code: "01", ratio: 0.5, tags: "a, B" }), []);
  assert.deepEqual(lint({ tags: "c,d" }), []);
  assert.deepEqual(lint({ code: "02", ratio: 5, tags: "a,x" }), [CHOICE, CHOICE, CHOICE]);
});

test("a classic file cannot send fileParameters", () => {
  const result = classic({ ...step("misc/add-attachments"), fileParameters: { attachments: "asset:1" } });
  assert.deepEqual(findings(result), [MISSING, "WARN unknown-field"]);
  assert.match(result.diagnostics[0].message, /only a policy can send a file/);
});

test("a step that cannot be read keeps its name", () => {
  assert.equal(classic(step("misc/repair", "x")).steps[0].operation, api("misc/repair"));
});

test("an operation that the built-in catalog leaves undeclared tells the catalog's age", () => {
  const [{ code, catalogAsOf }] = classic(step("ai/tools/math-auditor-agent")).diagnostics;
  assert.deepEqual([code, catalogAsOf], ["undeclared-operation", "2026-07"]);
});

test("a pipeline with a misspelt list or bare names is detected, and another program's steps are not", () => {
  const kind = (data) => samewise.core.detect(JSON.stringify(data), { name: "a.json" }).kind;
  assert.equal(kind({ pipline: [COMPRESS] }), "pipeline");
  assert.equal(kind({ pipeline: [COMPRESS.operation] }), "pipeline");
  assert.equal(kind({ pipeline: ["build"] }), null);
  assert.equal(kind({ pipelines: [{ operation: "build" }] }), null);
  assert.equal(kind({ steps: [{ operator: "bash" }, { iteration: 1 }] }), null);
  assert.equal(kind({ operations: [{ operationId: "listPets" }] }), null);
});

withOutside(test)("the three sound real pipelines draw no warning, and the missing step is found", () => {
  const lint = (name) => chain.lint(readOutside(`stirling/pipelines/${name}.json`));
  assert.deepEqual(["ocr-images", "docs-filter-then-ocr", "split-rotate-auto-rename"].map(lint).map(codes), [
    [],
    [],
    ["1 fan-out"],
  ]);
  assert.deepEqual(codes(lint("pre-publish-sanitization")), ["2 unknown-operation"]);
});

withOutside(test)("every tool id of Stirling's editor leads to its endpoint", () => {
  const ids = readOutsideJson("stirling/tool-ids.json");
  const expectRoute = (operation, parameters, endpoint) => {
    const { ok, steps } = automate({ operation, parameters });
    assert.deepEqual([ok, steps[0].operation], [true, endpoint]);
  };
  for (const [id, endpoint] of Object.entries(ids.static)) expectRoute(id, {}, endpoint);
  for (const [method, endpoint] of Object.entries(ids.split.endpoints)) expectRoute("split", { method }, endpoint);
  for (const [fromExtension, targets] of Object.entries(ids.convert.endpoints)) {
    for (const [toExtension, endpoint] of Object.entries(targets))
      expectRoute("convert", { fromExtension, toExtension }, endpoint);
  }
});

test.run();
