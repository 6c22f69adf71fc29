// `samewise report`. Chromium reads its HTML and XML.
import assert from "node:assert/strict";
import axe from "axe-core";
import { micromark } from "micromark";
import { test } from "uvu";
import { findChromium, launchChromium } from "../../scripts/chromium.js";
import { folderOf, samewise } from "../cli/run.js";
import { needing } from "../support/skip.js";
import { BAD, CRASH, GOOD, HOSTILE, hostileReport, runOf } from "./support.js";

const SKIP = { reply: { skip: "Why" } };
const MIXED = { a: GOOD, b: BAD, c: { ...CRASH, log: "trace" }, d: SKIP, e: BAD, f: GOOD };
const cwd = folderOf({
  "good.json": runOf({ a: GOOD, b: GOOD, c: GOOD, e: BAD }, { knownFailures: "e" }, { sdk: "go", sdkVersion: "v1.2" })
    .text,
  "mixed.json": runOf(MIXED, { knownFailures: "e\nf" }, { sdk: "rust" }).text,
  "hostile.json": hostileReport(),
  "cut.json": runOf({ a: GOOD, b: {} }, {}, { interrupted: true }).text,
  "foreign.json":
    '{"sdk":"py","environment":7,"results":[{"id":"a","status":"fail","reason":null,"mismatches":[null,1]}]}',
  "broken.json": '{"sdk":"x"}',
});

const report = (...args) => samewise(["report", ...args], { cwd });
const rendered = (format, ...args) => report("--format", format, ...args).stdout;

// biome-ignore lint/suspicious/noControlCharactersInRegex: none may be printed
const CONTROL = /[\u0000-\u0009\u000b-\u001f\u007f-\u009f\u202e]/;

/** A name as every format shows it. */
const spelled = (name) =>
  name
    .replace("\n", "\\n")
    .replace("\r", "\\r")
    .replace(new RegExp(CONTROL, "g"), (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
const SPELLED_IN_MARKUP = HOSTILE.map((name) => spelled(name).replace("\uffff", "\\uffff"));

test("text lists what does not pass", () => {
  assert.deepEqual(report("mixed.json"), {
    status: 0,
    stdout: `rust
[FAIL] b
    n: Expected the number 1, got the number 2
    Options: {"n": 1}
[ERROR] c
    It crashed
    Options: {"n": 1}
    | trace
[SKIP] d
    Why
[KNOWN FAILURE] e
[UNEXPECTED PASS] f
    This known failure passed. Remove it from the list
2 of 6 passed, 2 failed, 1 error, 1 skipped (among them 1 known failure and 1 unexpected pass)
`,
    stderr: "",
  });
});

test("--against lists what changed, and exits with 1 on a regression in any format", () => {
  const { status, stdout } = report("mixed.json", "--against", "good.json");
  assert.equal(status, 1);
  assert.match(stdout, /^\[REGRESSED\] b pass → fail\n {4}n: Expected.*^\[ADDED\] d skip$.*with 2 regressions$/ms);
  assert.equal(report("mixed.json", "--against", "good.json", "--format", "badge").status, 1);
  const fixed = report("good.json", "--against", "mixed.json", "--format", "markdown");
  assert.deepEqual([fixed.status, fixed.stdout.includes("| b | fixed | fail → pass |")], [0, true]);
});

test("what is no report is exit 2", () => {
  const { status, stdout, stderr } = report("good.json", "--against", "broken.json");
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^broken\.json:1:1: error missing-field.*broken\.json is no conformance report/s);
});

test("another runner's odd members break no format", () => {
  for (const format of ["text", "html", "markdown", "junit", "badge"]) {
    const { status, stdout } = report("foreign.json", "--format", format);
    assert.deepEqual([status, /undefined|NaN/.test(stdout)], [0, false], format);
  }
});

test("Markdown sets reports side by side", () => {
  const lines = rendered("markdown", "good.json", "mixed.json").split("\n");
  for (const line of ["| go v1.2 | 3 | 1 | 0 | 0 | 4 |", "| b | pass | **fail** |", "| d | – | skip |"]) {
    assert.ok(lines.includes(line), line);
  }
});

test("the badge counts the cases that ran, and is green only for a whole and clean run", () => {
  assert.match(rendered("badge", "mixed.json"), /#cf222e.*>2\/5 passed</s);
  assert.match(rendered("badge", "good.json"), /#9a6700.*>3\/4 passed</s);
  assert.match(rendered("badge", "cut.json"), /#cf222e/);
});

test("hostile names stay text in a terminal", () => {
  const text = rendered("text", "hostile.json");
  assert.doesNotMatch(text, CONTROL);
  assert.doesNotMatch(text, /^\s*::/m);
  for (const name of HOSTILE) assert.ok(text.includes(`] ${spelled(name)}\n`), name);
});

test("hostile names stay text in Markdown", () => {
  const text = rendered("markdown", "hostile.json");
  assert.doesNotMatch(text, CONTROL);
  const page = micromark(text, { allowDangerousHtml: true });
  assert.deepEqual([...new Set(page.match(/(?<=<)\w+/g))].sort(), ["h2", "h3", "li", "p", "strong", "ul"]);
  assert.ok(page.includes("<li>a\\|b\n"));
  const rows = text.split("\n").filter((line) => /\*\* \|$/.test(line));
  assert.deepEqual(
    rows.map((row) => row.replace(/\\./g, "").split("|").length),
    HOSTILE.map(() => 4),
  );
});

const withChromium = needing(test, findChromium() ? undefined : "Chromium");
let browser;
test.after(() => browser?.close());

async function open(content) {
  browser ??= await launchChromium();
  const page = await browser.newPage();
  await page.setContent(content);
  return page;
}

/** The attributes of each element that `selector` finds, once the text has been read as XML. */
async function readXml(text, selector) {
  const page = await open("");
  const read = ([xml, sought]) =>
    [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll(`parsererror, ${sought}`)].map((element) =>
      Object.fromEntries([
        ["tag", element.tagName],
        ...[...element.attributes].map(({ name, value }) => [name, value]),
      ]),
    );
  return page.evaluate(read, [text, selector]);
}

withChromium("JUnit counts known failures as skipped, and unexpected passes and interruptions as faults", async () => {
  const suites = await readXml(rendered("junit", "mixed.json", "cut.json"), "testsuite");
  const counts = suites.map(({ tests, failures, errors, skipped }) => [tests, failures, errors, skipped].join(" "));
  assert.deepEqual(counts, ["6 2 1 2", "3 0 1 1"]);
});

withChromium("hostile names stay text in JUnit and in the badge", async () => {
  const cases = await readXml(rendered("junit", "hostile.json"), "testcase");
  assert.deepEqual(
    cases.map(({ name }) => name),
    [...SPELLED_IN_MARKUP, "the conformance run as a whole"],
  );
  const elements = await readXml(rendered("badge", "hostile.json"), "title, title *, script, img");
  assert.deepEqual(elements, [{ tag: "title" }]);
});

withChromium("hostile names stay text in the page, which needs nothing else", async () => {
  const page = await open(rendered("html", "hostile.json", "--against", "good.json"));
  assert.deepEqual(await page.locator(".case th").allTextContents(), SPELLED_IN_MARKUP);
  assert.equal(await page.locator("script, img, link, [src], [href]").count(), 0);
});

withChromium("the matrix filters, opens a cell to its mismatches, and is accessible in light and dark", async () => {
  const page = await open(rendered("html", "good.json", "mixed.json"));
  const visible = () => page.locator(".case th:visible").allTextContents();
  const violations = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(`${axe.source}; axe.run().then((result) => result.violations)`);
    return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  };
  assert.deepEqual(await visible(), ["a", "b", "c", "e", "d", "f"]);
  assert.deepEqual(await violations("light"), []);
  await page.getByLabel("Failures only").check();
  assert.deepEqual(await visible(), ["b", "c", "e", "f"]);
  await page.getByLabel("Disagreements only").check();
  assert.deepEqual(await visible(), ["b", "c"]);
  await page.getByRole("button", { name: "fail", exact: true }).click();
  assert.match(await page.getByRole("dialog").innerText(), /Expected the number 1, got the number 2/);
  assert.deepEqual(await violations("dark"), []);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a report without results is nothing to check", () => {
  const { status, stderr } = samewise(["report", "-"], { input: '{"sdk": "mine", "results": []}' });
  assert.deepEqual([status, stderr], [2, "samewise: The report <stdin> has no results\n"]);
});

test.run();
