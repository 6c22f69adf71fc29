import assert from "node:assert/strict";
import { test } from "uvu";
import { readOutside, withOutside } from "../support/outside.js";
import { api, COMPRESS, classicText, findings, lintText, mended, step } from "./support.js";

const LOCK = step("security/add-password", { password: "sesame" });

/** The steps after the safe repairs, and after all. */
function repaired(steps, { key = "pipeline", ...options } = {}) {
  const text = JSON.stringify({ [key]: steps }, null, 2);
  lintText(text, options);
  return [false, true].map((unsafe) => JSON.parse(mended(text, { ...options, unsafe }).text)[key]);
}

function expectSafe(path, before, after) {
  test(`${path}: ${JSON.stringify(before)} is safely ${JSON.stringify(after)}`, () => {
    assert.deepEqual(repaired([step(path, before)])[0], [step(path, after)]);
  });
}

function expectUnsafe(path, before, after) {
  test(`${path}: ${JSON.stringify(before)} is, if a person looks, ${JSON.stringify(after)}`, () => {
    assert.deepEqual(repaired([step(path, before)]), [[step(path, before)], [step(path, after)]]);
  });
}

expectSafe("misc/repair", null, {});
expectSafe("general/rotate-pdf", { Angle: "90.0" }, { Angle: "90.0" });
expectSafe("general/rotate-pdf", { angle: "90.0" }, { angle: "90" });
expectSafe("general/rotate-pdf", { angle: "45.0" }, { angle: "45.0" });
expectSafe("general/scale-pages", { page_size: "A4" }, { pageSize: "A4" });
expectSafe("general/scale-pages", { pageSize: "Letter " }, { pageSize: "LETTER" });
expectSafe("misc/update-metadata", { trapped: "" }, {});
expectSafe("misc/add-comments", { comments: [{ x: 1 }] }, { comments: '[{"x":1}]' });
expectUnsafe("general/rotate-pdf", { angel: 90, colour: 1 }, { angle: 90 });
expectUnsafe("general/rotate-pdf", { angle: [90, 180] }, { angle: 90 });
expectUnsafe("general/scale-pages", { pageSize: "LETER" }, { pageSize: "LETTER" });
expectUnsafe("convert/pdf/img", { format: "jpg" }, { imageFormat: "jpg", dpi: 300 });
expectUnsafe("convert/pdf/img", { imageFormat: "png", dpi: 600 }, { imageFormat: "png", dpi: 500 });
expectUnsafe("convert/pdf/word", { outputFormat: "docx" }, { outputFormat: "doc" });
expectUnsafe("general/remove-pages", {}, {});
expectUnsafe(
  "misc/update-metadata",
  { creationDate: "2026-07-01T12:30:00.000Z" },
  { creationDate: "2026/07/01 12:30:00" },
);

// The editor's export.
const BY_SIZE = { compressionMethod: "filesize", fileSizeValue: "5", fileSizeUnit: "MB" };
expectSafe("misc/compress-pdf", { compressionLevel: 3, ...BY_SIZE }, { optimizeLevel: 3, expectedOutputSize: "5MB" });
expectSafe("misc/compress-pdf", { ...BY_SIZE, compressionMethod: "quality" }, {});
expectSafe("misc/ocr-pdf", { additionalOptions: ["deskew"] }, { deskew: true });
expectSafe("security/auto-redact", { mode: "automatic", wordsToRedact: ["a", "b"] }, { listOfText: "a\nb" });
expectSafe("security/cert-sign", { signMode: "AUTO", certType: "" }, { certType: "SERVER" });
expectSafe(
  "general/split-by-size-or-count",
  { method: "byDocCount", splitValue: "2", hDiv: "2" },
  { splitType: 2, splitValue: "2" },
);
expectSafe("general/split-pdf-by-sections", { hDiv: "2" }, { horizontalDivisions: "2" });
expectSafe(
  "misc/add-stamp",
  { customMargin: "small", opacity: 35, _activePill: "x" },
  { customMargin: "small", opacity: 0.35 },
);
expectSafe(
  "misc/update-metadata",
  { customMetadata: [{ key: "k", value: "v", id: "1" }] },
  { "allRequestParams[customKey1]": "k", "allRequestParams[customValue1]": "v" },
);
expectUnsafe("misc/compress-pdf", { optimizeLevel: 1, compressionLevel: 9 }, { optimizeLevel: 1 });
expectUnsafe(
  "security/add-password",
  { permissions: { preventPrinting: true, preventCopy: true } },
  { preventPrinting: true },
);
expectUnsafe("general/split-pages", { pageNumbers: "1", method: "bySize" }, { pageNumbers: "1", method: "bySize" });

test("a finding about the editor's name gives the server's", () => {
  const [found] = lintText(classicText(step("misc/compress-pdf", { compressionLevel: 2 }))).diagnostics;
  assert.deepEqual(
    [found.reason, found.serverNames, found.suggestion],
    ["editor-name", ["optimizeLevel"], "optimizeLevel"],
  );
});

test("an exported tool id gets its path, and then its parameters", () => {
  const parameters = { fromExtension: "pdf", toExtension: "jpg", imageOptions: { dpi: 72, fitOption: "fillPage" } };
  const [safe] = repaired([{ operation: "convert", parameters }]);
  assert.deepEqual(safe, [step("convert/pdf/img", { imageFormat: "jpg", dpi: 72 })]);
});

test("a name that is certain waits for a person if the step would then fail", () => {
  const scale = { operation: "scale-pages", parameters: {} };
  assert.deepEqual(repaired([scale]), [[scale], [step("general/scale-pages")]]);
  const late = [step("convert/pdf/xml"), { operation: "repair", parameters: {} }];
  assert.deepEqual(repaired(late)[0], late);
  const sized = { operation: "scale-pages", parameters: { pageSize: "A4" } };
  assert.deepEqual(repaired([sized])[0], [step("general/scale-pages", { pageSize: "A4" })]);
});

test("parameters beside the operation are gathered, not hidden by empty ones", () => {
  for (const stray of [{ angle: 180 }, { params: { angle: 180 } }]) {
    const written = { operation: api("general/rotate-pdf"), ...stray };
    assert.deepEqual(repaired([written]), [[written], [step("general/rotate-pdf", { angle: 180 })]]);
  }
});

test("a lock moves to the end, in every form, and the fix still names what to insert", () => {
  for (const key of ["pipeline", "steps"]) {
    assert.deepEqual(repaired([LOCK, COMPRESS, COMPRESS], { key })[1], [COMPRESS, COMPRESS, LOCK]);
  }
  const tools = [{ operation: "addPassword", parameters: { password: "a" } }, { operation: "repair" }];
  assert.deepEqual(repaired(tools, { key: "operations" })[1], tools.toReversed());
  const [{ fix }] = lintText(classicText(LOCK, COMPRESS)).diagnostics;
  assert.deepEqual(fix, [{ ...step("security/remove-password"), needs: ["password"] }]);
});

test("a lock stays where the end cannot be locked, or was meant to be open", () => {
  for (const last of [step("convert/pdf/xml"), LOCK, step("security/remove-password", { password: "sesame" })]) {
    assert.deepEqual(repaired([LOCK, COMPRESS, last])[1], [LOCK, COMPRESS, last]);
  }
});

test("a step that unlocks gets the password that locked, and the repair says that it holds one", () => {
  const unlock = (parameters) => step("security/remove-password", parameters);
  for (const steps of [{}, { password: "other" }].map((parameters) => [LOCK, unlock(parameters)])) {
    assert.deepEqual(repaired(steps), [steps, [LOCK, unlock(LOCK.parameters)]]);
    assert.equal(lintText(classicText(...steps)).diagnostics[0].repair.holdsSecret, true);
  }
});

test("a missing step is inserted whole, and one that has nothing to do is removed", () => {
  const cbz = step("convert/cbz/pdf");
  const [, withPages] = repaired([cbz], { sourceFormat: "png" });
  assert.deepEqual(withPages, [step("convert/img/pdf"), step("convert/pdf/cbz"), cbz]);
  assert.deepEqual(repaired([COMPRESS, step("convert/file/pdf")])[1], [COMPRESS]);
});

test("an Automate file gets tool ids", () => {
  const all = (operations, sourceFormat) => repaired(operations, { key: "operations", sourceFormat })[1];
  assert.deepEqual(all([{ operation: "repair" }], "png"), [
    { operation: "convert", parameters: { fromExtension: "png", toExtension: "pdf" } },
    { operation: "repair" },
  ]);
  assert.deepEqual(all([COMPRESS, { operation: "rotate-pdf" }]), [
    { operation: "compress", parameters: { compressionLevel: 2 } },
    { operation: "rotate" },
  ]);
});

withOutside(test)("a real export needs only its own parameters changed", () => {
  const text = readOutside("stirling/pipelines/prepare-for-email-v2.json");
  const result = mended(text);
  const added = result.text.split("\n").filter((line) => !text.includes(line));
  assert.deepEqual(
    [findings(result), added.map((line) => line.trim())],
    [[], ['"optimizeLevel": 2,', '"splitType": 0,']],
  );
});

test.run();
