import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { test } from "uvu";
import { loadSync } from "../../build/node.js";
import { api } from "../chain/support.js";

const entryPoints = ["bindings/playground/pipeline/search.ts"];
const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
const { search, related, routeAskedBy } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const samewise = loadSync();
const { catalog } = samewise.chain.catalog();

const FIRST = {
  "images to PDF": "convert/img/pdf",
  "Convert my photos into a PDF": "convert/img/pdf",
  "jpg to pdf": "convert/img/pdf",
  "pdf to jpg": "convert/pdf/img",
  "pdf to word": "convert/pdf/word",
  "PDF → docx": "convert/pdf/word",
  pdf2word: "convert/pdf/word",
  "pdf to wo": "convert/pdf/word",
  "word to pdf": "convert/file/pdf",
  "excel to pdf": "convert/file/pdf",
  "pdf to excel": "convert/pdf/xlsx",
  "pdf to powerpoint": "convert/pdf/presentation",
  "pdf to pdf/a": "convert/pdf/pdfa",
  "html to pdf": "convert/html/pdf",
  "pdf to single page": "general/pdf-to-single-page",
  "add a watermark to the pdf": "security/add-watermark",
  "make smaller": "misc/compress-pdf",
  compr: "misc/compress-pdf",
  combine: "general/merge-pdfs",
  encrypt: "security/add-password",
  lock: "security/add-password",
  unlock: "security/remove-password",
  "unlock forms": "misc/unlock-pdf-forms",
  "delete pages": "general/remove-pages",
  "remove images": "general/remove-image-pdf",
  "page numbers": "misc/add-page-numbers",
  "remove blank pages": "misc/remove-blanks",
  "extract pages": "general/rearrange-pages",
  "flatten forms": "misc/flatten",
  "black and white": "misc/compress-pdf",
  "turn pages": "general/rotate-pdf",
  "black out": "security/redact",
  "scan to text": "misc/ocr-pdf",
  ocr: "misc/ocr-pdf",
  "/api/v1/general/rotate-pdf": "general/rotate-pdf",
  "convert/pdf/img": "convert/pdf/img",
};

test("ordinary words find the operation that they mean", () => {
  const found = Object.keys(FIRST).map((query) => [query, search(query, catalog)[0]?.replace(api(""), "")]);
  assert.deepEqual(Object.fromEntries(found), FIRST);
});

test("an extension finds the ways into and out of its format first", () => {
  assert.deepEqual(search("jpg", catalog).slice(0, 2), [api("convert/img/pdf"), api("convert/pdf/img")]);
  assert.deepEqual(search("docx", catalog).slice(0, 2), [api("convert/pdf/word"), api("convert/file/pdf")]);
});

test("half a conversion finds those that fit the half", () => {
  for (const [query, path] of Object.entries({ "pdf to": /convert\/pdf\//, "to PDF": /convert\/.+\/pdf$/ })) {
    const first = search(query, catalog).slice(0, 10);
    assert.equal(first.filter((operation) => path.test(operation)).length, 10, query);
  }
});

test("a misspelt word, or one too many, finds related operations", () => {
  const NEAREST = { watermrk: "security/add-watermark", "quickly compress": "misc/compress-pdf" };
  for (const [query, path] of Object.entries(NEAREST))
    assert.deepEqual([search(query, catalog), related(query, catalog)[0]], [[], api(path)], query);
  assert.deepEqual(related("zebra", catalog), []);
});

test("no words find everything, and words that fit nothing find nothing", () => {
  assert.deepEqual(search(" ", catalog), Object.keys(catalog.operations));
  for (const query of ["xyzzy", "rotate xyzzy", "constructor", "😀"])
    assert.deepEqual(search(query, catalog), [], query);
});

test("two formats ask for a route", () => {
  assert.deepEqual(routeAskedBy("from Word to jpg", catalog), ["WORD", "jpg"]);
  assert.deepEqual(routeAskedBy("pictures to slides", catalog), ["IMAGE", "PPT"]);
  assert.equal(routeAskedBy("add a stamp to pdf", catalog), undefined);
});

test("another family of tools is searched by its own formats", () => {
  const audio = samewise.catalog(readFileSync("fixtures/examples/audio.catalog.yaml")).catalog().catalog;
  assert.deepEqual(search("mp3 to wav", audio), ["decode"]);
  assert.deepEqual(routeAskedBy("video to mp3", audio), ["VIDEO", "mp3"]);
});

test.run();
