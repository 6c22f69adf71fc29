// The files between steps: extensions, zips and locks.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { automate, COMPRESS, classic, findings, step, tool } from "./support.js";

const { chain } = samewise;
const stops = (reason) => `ERROR format-mismatch ${reason}`;
const doubts = (reason) => `WARN format-mismatch ${reason}`;
const pages = (imageFormat) => step("convert/pdf/img", { imageFormat, dpi: 72, singleOrMultiple: "single" });
const word = (outputFormat) => step("convert/pdf/word", { outputFormat });
const lock = (parameters) => step("security/add-password", parameters);
const unlock = (password) => step("security/remove-password", { password });
const SIDECAR = step("misc/ocr-pdf", { languages: "eng", ocrType: "skip-text", sidecar: "on" });
const BY_SIZE = step("filter/filter-file-size", { comparator: "Less" });
const SANITIZE = step("security/sanitize-pdf");
const TO_PDF = step("convert/file/pdf");

function expect(title, steps, ...expected) {
  test(title, () => assert.deepEqual(findings(classic(...steps)), expected));
}

expect("pages as PNG go into the image converter", [pages("PNG"), step("convert/img/pdf")]);
expect("but not into the SVG converter", [pages("png"), step("convert/svg/pdf")], stops("extension"));
expect(
  "nor into a merge, which is declared to take them",
  [pages("png"), step("general/merge-pdfs")],
  stops("extension"),
);
expect("a converter of anything refuses a PDF", [COMPRESS, TO_PDF], stops("extension"));
expect(
  "a report has no name that says JSON",
  [step("security/verify-pdf"), step("convert/text-editor/pdf")],
  stops("extension"),
);
expect("an undeclared pair is followed by extension", [
  step("convert/pdf/text-editor"),
  step("convert/text-editor/pdf"),
]);
expect("what ran against its declaration warns", [COMPRESS, step("convert/vector/pdf")], doubts("declaration"));

expect("doc survives", [word("doc"), TO_PDF]);
expect("docx is torn apart, even at the end", [word("docx")], "WARN output-unpacked");
expect("and odt has a part without a name's ending", [word("odt"), TO_PDF], "WARN output-unpacked", stops("extension"));
expect("a merge leaves out a sidecar", [SIDECAR, step("general/merge-pdfs")], doubts("skipped"));
expect("a one-file tool fails on it", [SIDECAR, COMPRESS], stops("extension"));
expect("attachments may be anything", [step("misc/extract-attachments"), COMPRESS], doubts("content"));
expect("HTML may come with images", [step("convert/pdf/html"), step("convert/html/pdf")], doubts("content"));

expect("one space locks", [lock({ password: " " }), COMPRESS], stops("locked"));
expect(
  "a lock outlasts a filter",
  [lock({ password: "a" }), BY_SIZE, COMPRESS],
  doubts("declaration"),
  stops("locked"),
);
expect(
  "a lock draws one finding",
  [lock({ password: "a" }), step("filter/filter-page-count", { comparator: "Less" }), COMPRESS],
  stops("locked"),
);
expect("an owner password alone locks nobody out", [lock({ ownerPassword: "a" }), COMPRESS], doubts("declaration"));
expect("but some tools fail on a restricted file", [lock({ preventPrinting: true }), SANITIZE], stops("restricted"));
expect("unless another has rewritten it", [lock({ preventPrinting: true }), COMPRESS, SANITIZE]);
expect(
  "one tool fails by the restriction",
  [lock({ preventExtractContent: 1 }), step("convert/pdf/html")],
  stops("restricted"),
);
expect("and not by another", [lock({ preventPrinting: 1 }), step("convert/pdf/html")]);
expect("either password opens", [
  lock({ password: "a", ownerPassword: "b" }),
  unlock("b"),
  lock({ password: 7 }),
  unlock("7"),
]);
expect("another does not", [lock({ password: "a" }), unlock("A")], "ERROR bad-parameter password");
expect("nor does none", [lock({ password: "a" }), unlock("")], "ERROR missing-parameter password");
expect("a restricted file opens with none", [lock({ ownerPassword: "b" }), unlock()]);
expect("but not with a wrong one", [lock({ ownerPassword: "b" }), unlock("c")], "ERROR bad-parameter password");
expect("a file that was never locked opens with any", [COMPRESS, unlock("c")]);

test("a locked source needs some password", () => {
  const lint = (password) => findings(chain.lint([unlock(password)], { sourceFormat: "PDF_ENCRYPTED" }));
  assert.deepEqual([lint("a"), lint()], [[], ["ERROR missing-parameter password"]]);
});

test("a step's output tells its extensions", () => {
  assert.deepEqual(classic(SIDECAR).steps[0].output.extensions, ["pdf", "txt"]);
});

test("the editor keeps a document whole, and unpacks a sidecar itself", () => {
  assert.deepEqual(
    findings(automate({ operation: "convert", parameters: { fromExtension: "pdf", toExtension: "docx" } })),
    [],
  );
  const ocr = { operation: "ocr", parameters: { additionalOptions: ["sidecar"] } };
  assert.deepEqual(findings(automate(ocr, { operation: "compress" })), [doubts("unpacking")]);
});

test("inputs that the first step would drop are named", () => {
  const { diagnostics } = chain.lint([step("convert/svg/pdf")], { inputs: ["in.d/A.SVG", "b.png"] });
  assert.deepEqual(
    diagnostics.map(({ message }) => message),
    ['"/api/v1/convert/svg/pdf" cannot take "b.png": it takes only svg files'],
  );
  assert.deepEqual(findings(chain.lint([TO_PDF], { inputs: ["a.docx", "README", "a.wpd"] })), [
    "ERROR input-rejected extension",
    "WARN input-rejected content",
  ]);
});

test("extensions are followed in any catalog, where formats that share one still differ", () => {
  const formats = { RAW: ["wav"], LEVELLED: ["wav"], TEXT: ["txt", "srt"] };
  const operations = {
    transcribe: tool("LEVELLED", "TEXT", { gives: ["txt"] }),
    shift: tool("TEXT", "TEXT", { inputExtensions: ["srt"] }),
  };
  const steps = [{ operation: "transcribe" }, { operation: "shift" }];
  assert.deepEqual(findings(chain.lint(steps, { catalog: { formats, operations }, sourceFormat: "RAW" })), [
    "ERROR source-mismatch format",
    stops("extension"),
  ]);
});

test.run();
