// Exploring, against functions with planted differences.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { caseOf, plan, suiteOf } from "./support.js";

const { vary, probe, findings } = samewise.conform;

const CRASH = { kind: "exit", code: 1 };
const HANG = { kind: "silence", seconds: 2 };
const TEXTS = ["Hello World", " padded ", "abc"].map((text, i) => caseOf(`t${i}`, { options: { text } }));

const casesWith = (...all) => all.map((options, i) => caseOf(`c${i}`, { options }));
const optionsOf = ({ ticket }) => JSON.parse(probe(ticket).ask.request).params;

/** What `answer` throws is a fault if it has a `kind`, and otherwise an error reply. */
function attemptOf(implementation, answer, request) {
  try {
    return { implementation, reply: { result: answer(JSON.parse(request).params) ?? null } };
  } catch (thrown) {
    return thrown.kind ? { implementation, fault: thrown } : { implementation, reply: { error: `${implementation}!` } };
  }
}

function explore(cases, answers, count = 500) {
  const run = { faults: 0, leftOut: 0 };
  for (const variant of vary([suiteOf(cases)], count).variants) {
    const { tally } = run;
    let step = probe(variant.ticket, { tally });
    while (step.ask) {
      const attempts = answers.map((answer, i) => attemptOf("xyz"[i], answer, step.ask.request));
      run.faults += attempts.some(({ fault }) => fault);
      step = probe(step.ticket, { attempts, tally });
    }
    Object.assign(run, { tally: step.tally ?? tally, stop: step.stop, leftOut: run.leftOut + (step.leftOut ?? 0) });
    if (run.stop) break;
  }
  const found = run.tally ? findings(run.tally) : { findings: [] };
  return { ...run, ...found, inputs: found.findings.map(({ input }) => input).sort() };
}

function raise(thrown) {
  throw thrown;
}

const onText = (answer) => (params) => (typeof params.text === "string" ? answer(params.text) : raise("No text"));
const onNumber = (answer) => (params) => (typeof params.n === "number" ? answer(params.n) : raise("No number"));
const lower = onText((text) => text.toLowerCase());
const asciiLower = (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

test("the same seed gives the same variants, another gives others, and none comes twice", () => {
  const made = (seed) => vary([suiteOf(TEXTS)], 300, { seed }).variants;
  assert.deepEqual(made(5), made(5));
  assert.notDeepEqual(made(5), made(6));
  assert.equal(made(5).filter(({ original }) => !original).length, 300);
  assert.equal(new Set(made(5).map(({ ticket }) => probe(ticket).ask.request.replace(/^{"id":\d+/, ""))).size, 303);
});

test("variants reach each sort of edge", () => {
  const lines = vary([suiteOf(casesWith({ text: "Ab", n: 3, list: [1, 2] }))], 900).variants.map(
    ({ ticket }) => probe(ticket).ask.request,
  );
  const edges = ['"AB"', '"text":""', '"text":null', '"params":{"n"', "\\u0085", "İ", "😀", '"n":3.0', '"n":"3"'];
  for (const edge of [...edges, "9007199254740993", '"n":-0,', '"list":[]', "[2,1]"]) {
    assert.ok(
      lines.some((line) => line.includes(edge)),
      edge,
    );
  }
});

test("a timeout and what a suite or a case holds fixed never change, not even while shrinking", () => {
  const options = { text: "Hi", timeout: 9, mode: "fast", items: [{ id: "k", n: 1 }] };
  const cases = [caseOf("a", { options, hold_fixed: ["items[*].id"] })];
  const seen = [];
  const suite = suiteOf(cases, { hold_fixed: ["mode"] });
  for (const { ticket } of vary([suite], 60).variants) {
    for (let step = probe(ticket); step.ask; ) {
      seen.push(JSON.parse(step.ask.request).params);
      const attempts = ["x", "y"].map((result) => ({ implementation: result, reply: { result } }));
      step = probe(step.ticket, { attempts });
    }
  }
  assert.ok(new Set(seen.map(({ items }) => items[0].n)).size > 3);
  for (const { timeout, mode, items } of seen) assert.deepEqual([timeout, mode, items[0].id], [9, "fast", "k"]);
});

test("a pattern that holds nothing fixed is refused", () => {
  const { ok, diagnostics } = vary([suiteOf(TEXTS, { hold_fixed: ["txet"] })], 5);
  assert.deepEqual([ok, diagnostics.map(({ suggestion }) => suggestion)], [false, ["text"]]);
});

test("cases that are skipped, filtered or left out are not varied, and options may allow few variants", () => {
  const cases = [...casesWith({ a: 1 }, { b: 1 }, { c: true }, {}), caseOf("off", { skip_reason: "Why" })];
  const { variants } = vary([suiteOf(cases)], 5000, { filters: ["!c0"], leaveOut: ["c1"] });
  assert.deepEqual([...new Set(variants.map(({ id }) => id))], ["c2"]);
  assert.deepEqual([optionsOf(variants[0]), variants.length < 5000], [{ c: true }, true]);
});

test("two copies of one implementation give no finding, whatever their errors say", () => {
  assert.deepEqual(explore(TEXTS, [lower, lower]).inputs, []);
});

test("many hits of one cause are one finding, with its smallest input and each answer", () => {
  const [finding, ...more] = explore(TEXTS, [onText((text) => text.length), onText(Buffer.byteLength)]).findings;
  assert.deepEqual([finding.input, finding.hits > 100, more], ['{"text": "é"}', true, []]);
  assert.deepEqual(finding.answers, [
    { implementation: "x", outcome: "result", text: "1" },
    { implementation: "y", outcome: "result", text: "2" },
  ]);
  assert.deepEqual(explore(TEXTS, [lower, onText(asciiLower)]).inputs, ['{"text": "É"}']);
});

test("a common cause does not hide the others", () => {
  const odd = (text) => (text === "" ? "n-a" : text.replaceAll("ß", "ss").replaceAll("\u200b", ""));
  const { inputs } = explore(
    TEXTS,
    [
      (params) => params.text ?? "none",
      (params) =>
        params.text === undefined
          ? "nil"
          : typeof params.text === "string"
            ? odd(params.text)
            : (params.text ?? "none"),
    ],
    1000,
  );
  assert.deepEqual(inputs, ['{"text": ""}', '{"text": "\\u200b"}', '{"text": "ß"}', "{}"]);
});

test("a missing check of types is one finding", () => {
  assert.deepEqual(explore(TEXTS, [lower, ({ text }) => String(text).toLowerCase()]).inputs, ["{}"]);
});

test("numbers shrink, and so does a length", () => {
  const numbers = casesWith({ n: 7 }, { n: 12.25 });
  assert.deepEqual(explore(numbers, [onNumber((n) => n % 3), onNumber((n) => Math.abs(n % 3))]).inputs, ['{"n": -1}']);
  assert.deepEqual(explore(numbers, [onNumber((n) => n > 100), onNumber(() => false)]).inputs.length, 1);
  assert.deepEqual(explore(TEXTS, [lower, onText((text) => text.slice(0, 14).toLowerCase())]).inputs.length, 1);
});

test("tolerances hold for variants too", () => {
  const cases = [caseOf("a", { options: { n: 1 }, tolerances: { "": { abs: 0.5 } } })];
  assert.deepEqual(explore(cases, [() => 1, () => 1.25], 50).inputs, []);
});

test("options that do not matter are dropped", () => {
  const cases = casesWith({ text: "Hello", locale: "en", deep: { list: [1, 2] } });
  assert.deepEqual(explore(cases, [lower, onText(asciiLower)], 900).inputs, ['{"text": "É"}']);
});

test("options beside the varied one shrink, but never into another cause", () => {
  const joined = ({ text, tail }) => (typeof text === "string" && typeof tail === "string" ? text + tail : raise("No"));
  const odd = (params) => (params.tail === "" ? "?" : joined(params).replaceAll("ß", "ss"));
  const { inputs } = explore(casesWith({ text: "Hello", tail: "World" }), [joined, odd], 600);
  assert.ok(inputs.includes('{"text": "ß", "tail": "a"}'), inputs.join());
});

test("a case that differs as it is gives one finding, not one for each of its options", () => {
  const cases = casesWith({ text: "Straße", locale: "de", n: 1 });
  const upper = (params) => String(params.text).toUpperCase();
  const { inputs } = explore(
    cases,
    [upper, (params) => upper({ text: String(params.text).replaceAll("ß", "s") })],
    150,
  );
  assert.deepEqual(inputs, ['{"text": "ß"}']);
});

test("a crash is a finding even if all crash, and what would repeat it is left out", () => {
  const frail = onText((text) => (text.includes("\n") ? raise(CRASH) : text));
  const { findings, leftOut } = explore(TEXTS, [frail, frail], 1000);
  assert.deepEqual(
    findings.map(({ input, answers }) => [input, answers[0].outcome]),
    [['{"text": "\\n"}', "crash"]],
  );
  assert.ok(leftOut > 5);
});

test("hangs are waited for only so often", () => {
  const slow = onText((text) => (/[^ -~]/.test(text) ? raise(HANG) : text.toLowerCase()));
  const { findings, faults, stop } = explore(TEXTS, [lower, slow], 2000);
  assert.deepEqual([findings.length, findings[0].answers[1].outcome, stop], [1, "hang", "20 variants hung"]);
  assert.ok(faults < 40, `${faults}`);
});

test("implementations that part in other groups part for other causes", () => {
  const strip = (pattern) => onText((text) => text.replace(pattern, ""));
  const { inputs } = explore(TEXTS, [strip(/$/), strip(/\u0085/), strip(/\ufeff/)], 1000);
  assert.deepEqual(inputs, ['{"text": "\\u0085"}', '{"text": "\\ufeff"}']);
});

test("long results are told apart by their first difference", () => {
  const long = (answer) => (params) => ({ padding: "x".repeat(500), text: answer(params) });
  const [{ difference }] = explore(TEXTS, [long(lower), long(onText(asciiLower))], 200).findings;
  assert.match(difference, /^y, against x: text: Expected the text "é", got the text "É"/);
});

test("the findings are a suite of agree cases, which keep what their cases need", () => {
  const kept = { feature: "case", fixture: "a.txt", min_schema_version: "1.0", tolerances: { n: { abs: 1 } } };
  const { suite } = explore([caseOf("a", { options: { text: "Hi" }, ...kept })], [lower, onText(asciiLower)], 200);
  const [{ id, ...saved }] = JSON.parse(suite).cases;
  assert.deepEqual(saved, { method: "echo", options: { text: "É" }, agree: true, ...kept });
  assert.deepEqual(
    plan([suite], { sideBySide: true }).cases.map((each) => [each.id, each.skip]),
    [[id, undefined]],
  );
});

test.run();
