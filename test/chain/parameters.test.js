// A step's parameters, as the server reads them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { api, classic, findings, lintText, step, tool } from "./support.js";

const { chain } = samewise;
const bad = (reason) => `ERROR bad-parameter ${reason}`;
const odd = (reason) => `WARN bad-parameter ${reason}`;
const NEEDED = "ERROR missing-parameter needed";
const UPLOAD = "ERROR missing-parameter upload";
const UNKNOWN = "WARN unknown-parameter not-in-catalog";

/** `written` is what stands between the braces, so that a number keeps its spelling. */
function expect(path, written, ...expected) {
  test(`${path} with {${written}}: ${expected.join(", ") || "clean"}`, () => {
    const text = `{"pipeline": [{"operation": "${api(path)}", "parameters": {${written}}}]}`;
    assert.deepEqual(findings(lintText(text)), expected);
  });
}

const angle = (written, ...expected) => expect("general/rotate-pdf", `"angle": ${written}`, ...expected);
for (const written of ["90", '" +90 "', '"0x5A"', '"#168"', "[90]", "null", "[]", "-450", "2147483610"]) angle(written);
for (const written of ['"ninety"', "90.0", '"90.0"', "9e1", "true", "{}", "2147483700"]) angle(written, bad("type"));
angle("45", bad("range"));
angle('""', bad("empty"));
angle("[90, 180]", odd("list"));
expect("filter/filter-file-size", '"comparator": "Less", "fileSize": 9000000000');

const flag = (written, ...expected) => expect("misc/flatten", `"flattenOnlyForms": ${written}`, ...expected);
for (const written of ['"On"', '"no"', "1", "[false]", '""']) flag(written);
for (const written of ['"y"', "1.0", "2"]) flag(written, bad("type"));
expect("general/merge-pdfs", '"generateToc": ""', bad("empty"));

expect("general/rotate-pdf", '"Angle": 90, "fileInput": "automated"', UNKNOWN);
expect("convert/pdf/img", '"imageFormat": "TIFF", "dpi": 500');
expect("convert/pdf/img", '"imageFormat": "png", "dpi": 501', bad("range"));
expect("convert/pdf/img", '"imageFormat": "png", "dpi": ""', NEEDED);
expect("convert/pdf/img", '"imageFormat": "png", "dpi": " "', NEEDED);
expect("convert/pdf/img", '"imageFormat": "png", "dpi": 1, "colorType": "sepia"', odd("choice"));
expect("general/scale-pages", '"pageSize": "a4"', bad("choice"));
expect("general/scale-pages", '"pageSize": " A4"', bad("choice"));
expect("general/scale-pages", '"pageSize": ["A4", "A5"]', bad("choice"));
expect("general/rearrange-pages", '"customMode": "reverse_order"');
expect("general/rearrange-pages", '"customMode": ""', NEEDED);
expect("misc/scanner-effect", '"quality": " low ", "colorspace": ""');
expect("misc/scanner-effect", '"quality": ["low", "LOW"]', odd("list"));
expect("misc/scanner-effect", '"quality": "LOW", "rotation": ""', bad("choice"), bad("empty"));
expect("misc/update-metadata", '"trapped": false', bad("choice"));

expect("general/crop", '"autoCrop": "yes"');
expect("general/crop", '"x": 0, "y": 0, "width": 9', NEEDED);
expect("general/multi-page-layout", '"pagesPerSheet": 25, "borderWidth": -1, "mode": ""');
expect(
  "general/multi-page-layout",
  '"pagesPerSheet": 3, "borderWidth": -1, "addBorder": 1',
  bad("choice"),
  bad("range"),
);
expect("general/multi-page-layout", '"mode": "CUSTOM", "pagesPerSheet": 3, "rows": 301', NEEDED, bad("range"));
expect("general/split-by-size-or-count", '"splitValue": "1.5 mb"');
expect("general/split-by-size-or-count", '"splitType": "1", "splitValue": "1MB"', bad("type"));
expect("general/remove-pages", '"pageNumbers": ""');
const pages = (written, ...expected) => expect("general/remove-pages", `"pageNumbers": ${written}`, ...expected);
for (const written of ['"1, 3-5"', '"2n+1"', '"7-"', "4", "[1, 2]"]) pages(written);
for (const written of ['"even"', '"2-end"']) pages(written, bad("text"));
for (const written of ['"odd"', '"1;2"', '"1–3"']) pages(written, odd("text"));
pages('"All"', "WARN may-fail content");
expect("general/rearrange-pages", '"customMode": "REVERSE_ORDER", "pageNumbers": "none"');
expect("general/rearrange-pages", '"pageNumbers": "none"', bad("text"));
const colours = '"replaceAndInvertOption": "CUSTOM_COLOR", "backGroundColor": "#FFFFEE", "textColor"';
expect("misc/replace-invert-pdf", `${colours}: "#000080"`);
expect("misc/replace-invert-pdf", `${colours}: "navy"`, bad("type"));
expect("misc/add-page-numbers", '"fontColor": "red", "pagesToNumber": ""', odd("text"));
expect("misc/compress-pdf", '"expectedOutputSize": ""');
expect("misc/compress-pdf", '"expectedOutputSize": "5M"', bad("type"));
expect("misc/scanner-effect", '"resolution": 600');
expect("misc/scanner-effect", '"resolution": 600, "advancedEnabled": true', bad("range"));
expect("misc/ocr-pdf", '"languages": "eng+deu", "ocrType": "skip-text"', odd("text"));
expect("security/add-password", '"keyLength": 512, "preventModify": 1');
expect("security/add-password", '"password": "", "preventModify": "off"', "WARN no-effect");
expect("misc/add-stamp", '"customMargin": "small", "stampText": "Paid"', "WARN no-effect");
expect("security/add-password", '"keyLength": 512, "ownerPassword": "x"', bad("choice"));
expect("security/redact-execute", '"wipePages": "1, 2", "style.color": "red"');
expect("security/redact-execute", '"wipePages": [1, "x"]', bad("type"));
expect("security/redact-execute", '"textValues": []', NEEDED);
expect("general/edit-text", '"edits": [{"find": "a"}]');
expect("general/edit-text", '"edits": [{"find": "a"}, {"find": "b"}]', bad("json"));
expect("misc/add-comments", '"comments": [{"text": "a"}]', bad("json"));

expect("security/add-watermark", '"fontSize": 9, "watermarkImage": "a.png"', "WARN no-effect", odd("file"));
expect("security/add-watermark", '"fontSize": 9, "watermarkType": "IMAGE", "opacity": 1', UPLOAD);
expect("misc/add-stamp", '"stampType": "text", "customMargin": "", "customColor": ""', "WARN no-effect");
expect("misc/add-image", '"imageFile": "a.png"', bad("file"));
expect("misc/ocr-pdf", '"languages": "eng"', "WARN may-fail content");
expect("convert/pdf/cbr", "", "INFO may-fail setup");
expect("misc/auto-rotate-pdf", '"whatever": {}', "INFO may-fail version");

test("a missing parameter has the path that it would have", () => {
  const [{ path, line, parameter, allowed }] = classic(step("convert/pdf/text")).diagnostics;
  assert.deepEqual(
    [path, line, parameter, allowed],
    ["/pipeline/0/parameters/outputFormat", 4, "outputFormat", ["rtf", "txt"]],
  );
});

test("only a classic file needs parameters in each step", () => {
  const bare = { operation: api("misc/repair") };
  for (const each of [bare, { ...bare, parameters: null }])
    assert.deepEqual(findings(classic(each)), ["ERROR missing-field"]);
  assert.deepEqual([findings(chain.lint([bare])), findings(lintText(JSON.stringify({ steps: [bare] })))], [[], []]);
});

test("only a policy sends files, in fileParameters", () => {
  const lint = (key, fileParameters) =>
    findings(lintText(JSON.stringify({ [key]: [{ ...step("misc/add-attachments"), fileParameters }] })));
  assert.deepEqual(lint("steps", { attachments: "asset:1" }), []);
  assert.deepEqual(lint("steps", { attachment: "asset:1" }), [UPLOAD, UNKNOWN]);
  assert.deepEqual(lint("pipeline", { attachments: "asset:1" }), [UPLOAD, "WARN unknown-field"]);
});

test("an unknown parameter that resembles none is told which there are", () => {
  const [{ message, allowed }] = classic(step("general/rotate-pdf", { degrees: 90 })).diagnostics;
  assert.match(message, /would ignore it\. It has angle\./);
  assert.deepEqual(allowed, ["angle"]);
});

function lintPlain(parameters, given) {
  return findings(
    chain.lint([{ operation: "a", parameters: given }], { catalog: { a: tool("A", "A", { parameters }) } }),
  );
}

test("a catalog that says nothing of its server reads values as JSON has them", () => {
  const parameters = { n: { type: "integer", required: true }, b: { type: "boolean" } };
  const text = '{"pipeline": [{"operation": "a", "parameters": {"n": 9000000000.0, "b": "TRUE"}}]}';
  assert.deepEqual(findings(chain.lint(text, { catalog: { a: tool("A", "A", { parameters }) } })), []);
  assert.deepEqual(lintPlain(parameters, { n: [1, 2], b: "on" }), [bad("type"), bad("type")]);
  assert.deepEqual(lintPlain(parameters, { n: "", b: "" }), ["WARN missing-parameter described"]);
});

test("listed values are found as text or as numbers, and in a list written with commas", () => {
  const parameters = {
    code: { values: ["01"] },
    ratio: { type: "number", values: ["0.50"] },
    tags: { type: "string", list: true, values: ["a", "b", "c,d"] },
  };
  assert.deepEqual(lintPlain(parameters, { code: "01", ratio: 0.5, tags: "a, B" }), []);
  assert.deepEqual(lintPlain(parameters, { tags: "c,d" }), []);
  assert.deepEqual(lintPlain(parameters, { code: "02", ratio: 5, tags: "a,x" }), Array(3).fill(odd("choice")));
});

test("another family of tools has the same words for what its server does", () => {
  const audio = samewise.catalog(readFileSync("fixtures/examples/audio.catalog.yaml"));
  const lint = (parameters) => findings(audio.lint([{ operation: "normalize", parameters }]));
  assert.deepEqual([lint({ loudness: -5 }), lint({ loudness: -4 })], [[], [bad("range")]]);
  assert.deepEqual(lint({ limiter: "yes" }), [NEEDED, NEEDED]);
  assert.deepEqual(audio.plan("wav", "srt").routes, [[{ operation: "transcribe", parameters: { layout: "srt" } }]]);
});

test.run();
