import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import { samewise, shown } from "../support/core.js";
import { readOutside, readOutsideJson, withOutside } from "../support/outside.js";
import { api, automate, COMPRESS, classic, codes, findings, lintText, step, tool, when } from "./support.js";

const { chain } = samewise;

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
  const browserOnly = { operation: "adjustContrast", parameters: {} };
  assert.deepEqual(findings(automate(browserOnly)), ["WARN undeclared-operation browser-only"]);
  assert.deepEqual(findings(classic(browserOnly)), ["ERROR unknown-operation browser-only"]);
  assert.deepEqual(findings(classic(step("general/remove-annotations"))), ["ERROR unknown-operation browser-only"]);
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
  const result = classic(5, {}, { operation: api("misc/repair"), params: {} }, step("convert/pdf/xml"), COMPRESS);
  assert.deepEqual(findings(result), [
    "ERROR wrong-type",
    "ERROR missing-field",
    "ERROR missing-field",
    "WARN unknown-field",
    "ERROR format-mismatch format",
  ]);
  assert.deepEqual([result.steps.length, ...result.diagnostics.map(({ stepIndex }) => stepIndex)], [5, 0, 1, 2, 2, 4]);
});

test("bare steps are held to the same shape as a file's", () => {
  assert.deepEqual(findings(chain.lint([{ ...COMPRESS, fileParameters: [{}] }])), ["ERROR wrong-type"]);
});

test("another family of tools is checked and repaired alike", () => {
  const audio = samewise.catalog(readFileSync("fixtures/examples/audio.catalog.yaml"));
  const result = audio.lint(readFileSync("fixtures/broken/podcast.yaml"), { inputs: ["talk.mkv"] });
  assert.deepEqual(shown(result), [
    '8:16: error format-mismatch: "transcribe" takes WAV or FLAC, but the step before it produces MP3',
  ]);
  assert.deepEqual(result.diagnostics[0].fix, [{ operation: "decode" }]);
  assert.deepEqual(
    shown(audio.lint([{ operation: "split-on-silence", parameters: { seconds: 0 } }, { operation: "crop" }])),
    [
      'warn bad-parameter: "seconds" of "split-on-silence" should be above 0, not the number 0',
      'error unknown-operation: "crop" is not an operation of the catalog',
    ],
  );
});

test("a suggestion is what was meant, and never something else", () => {
  const meant = {
    "misc/redact": "security/redact",
    "misc/img/pdf": "convert/img/pdf",
    "convert/pdf-to-img": "convert/pdf/img",
    "convert/image/pdf": "convert/img/pdf",
    "convert/word/pdf": "convert/file/pdf",
    "misc/compress": "misc/compress-pdf",
    "mics/repair-pdf": "misc/repair",
    "convert/docx/pdf": "convert/file/pdf",
    "convert/pdf/docx": "convert/pdf/word",
    "misc/remove-images": "general/remove-image-pdf",
  };
  const others = ["security/add", "misc/lock-pdf-forms", "misc/recompress-pdf", "general/add-pages", "convert/pdf/cb7"];
  others.push("misc/extract-pages", "general/unmerge-pdfs", "convert/img/html", "general/rotate-image", "misc/pdf");
  others.push("convert/pdfa/pdf", "convert/pdf/pdf");
  for (const written of [...Object.keys(meant), ...others]) {
    assert.equal(classic(step(written)).diagnostics[0].suggestion, meant[written] && api(meant[written]), written);
  }
});

test("so it is for tools, parameters and values, in any catalog", () => {
  const parameters = { minimumLevel: {}, mode: { values: ["uncompressed", "mp3"] } };
  const catalog = { "decode-stream": tool("A", "A", { parameters }) };
  const suggested = (operation, given) =>
    chain.lint([{ operation, parameters: given }], { catalog }).diagnostics.map(({ suggestion }) => suggestion);
  assert.deepEqual([suggested("encode-stream"), suggested("decod-stream")], [[undefined], ["decode-stream"]]);
  assert.deepEqual(suggested("decode-stream", { maximumLevel: 1, minimumLevl: 1 }), [undefined, "minimumLevel"]);
  assert.deepEqual(suggested("decode-stream", { mode: ["compressed", "mp4", "uncompresed"] }), [
    undefined,
    undefined,
    "uncompressed",
  ]);
  assert.equal(classic(step("misc/add-stamp", { override: 1 })).diagnostics.at(-1).suggestion, undefined);
  assert.equal(automate({ operation: "lockPDFForms" }).diagnostics[0].suggestion, undefined);
});

test("a path outside the callable namespaces is refused, known or not", () => {
  for (const path of ["analysis/page-count", "form/form-detection/detect"]) {
    assert.deepEqual(findings(classic(step(path))), ["ERROR unknown-operation not-callable"]);
  }
});

test("every finding about a step names its operation", () => {
  const { diagnostics } = classic(
    { operation: api("general/split-pages"), params: {} },
    step("convert/pdf/word", { outputFormat: "docx", x: 1 }),
    step("convert/pdf/img", { dpi: [900, 1] }),
    step("misc/ocr-pdf", { compressionLevel: 1, additionalOptions: [] }),
    step("misc/repair", 5),
  );
  assert.ok(diagnostics.length > 10);
  for (const { message, operation } of diagnostics) assert.ok(message.includes(operation), message);
});

test("a watched folder needs more of a file", () => {
  const whole = { name: "a", outputDir: "out", outputFileName: "{filename}", pipeline: [COMPRESS] };
  const lint = (changes, name) => findings(lintText(JSON.stringify({ ...whole, ...changes }), { name }));
  const unmarked = { outputDir: undefined, outputFileName: undefined };
  const missing = "ERROR folder-scanning missing";
  assert.deepEqual([lint({}), lint(unmarked)], [[], []]);
  assert.deepEqual([lint({ name: undefined }), lint({ outputDir: null })], [[missing], [missing]]);
  assert.deepEqual(lint(unmarked, "A.Folder-Scan.json"), [missing, missing]);
  assert.deepEqual(lint({ outputFileName: "done" }), ["WARN folder-scanning overwrites"]);
  assert.deepEqual(lint({ pipeline: [step("misc/decompress-pdf")] }), ["ERROR folder-scanning first-step"]);
  assert.deepEqual(lint({ pipeline: [COMPRESS, step("misc/decompress-pdf")] }), []);
});

test("every example lints clean", () => {
  const names = readdirSync("fixtures/examples").filter((name) => name.endsWith(".json"));
  assert.ok(names.length >= 2);
  for (const name of names) {
    const { diagnostics } = chain.lint(readFileSync(`fixtures/examples/${name}`), { name });
    assert.deepEqual(
      diagnostics.filter(({ severity }) => severity !== "INFO"),
      [],
      name,
    );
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

withOutside(test)("the three sound real pipelines draw no warning, and the faults of the fourth are found", () => {
  const lint = (name) => chain.lint(readOutside(`stirling/pipelines/${name}.json`));
  assert.deepEqual(["ocr-images", "docs-filter-then-ocr", "split-rotate-auto-rename"].map(lint).map(codes), [
    [],
    [],
    ["1 fan-out"],
  ]);
  assert.deepEqual(codes(lint("pre-publish-sanitization")), ["2 unknown-operation", "3 bad-parameter"]);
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
