// Inputs of the shapes that make careless code quadratic. Each makes a request of about `n` parts.
import { readProfile } from "../../build/node.js";
import { collidingKeys } from "../support/colliding.js";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const lines = (n, make) => times(n, make).join("\n");
const id = (i) => i.toString(36).padStart(5, "0");
const json = (text) => ["data.parse", { format: "json", text }];
const yaml = (text) => ["data.parse", { format: "yaml", text }];
const intent = (body, front = "") => [
  "intent.lint",
  { text: `---\nid: a\nstatus: draft\n${front}\n---\n## Objective\nShip it.\n## Outcomes\n- a\n\n${body}` },
];
const pipeline = (steps, more) => ["chain.lint", { text: JSON.stringify({ pipeline: steps }), ...more }];
const fix = (name, text) => ["core.fix", { name, text, unsafe: true }];
const tool = (accepts, produces) => ({ accepts: [accepts], produces, arity: "SISO" });
const objectOf = (n, make) => Object.fromEntries(times(n, make));
const PROFILE = Object.fromEntries(
  Object.entries(readProfile("fixtures/examples/piggy-bank")).map(([path, file]) => [
    path,
    Buffer.from(file).toString(),
  ]),
);
const rules = (n, make) => [
  "behavior.lint",
  { files: { ...PROFILE, "behavior.yaml": JSON.stringify({ behaviors: times(n, make) }) } },
];
const rule = (i, more) => ({
  ...{ id: `rule-${id(i)}`, summary: "One rule of many", method: "deposit", kind: "success" },
  ...{
    preconditions: [],
    postconditions: [],
    expect_failures: [],
    expect_events: [],
    forbid_events: [],
    invariants: [],
  },
  ...more,
});

export const WORST_CASES = {
  "JSON, many keys": (n) => json(`{${times(n, (i) => `"${id(i)}":0`)}}`),
  "JSON, colliding keys": (n) => json(`{${collidingKeys(n).map((key) => `"${key}":0`)}}`),
  "JSON, one key many times on one line": (n) => json(`{${times(n, () => '"a":0')}}`),
  "JSON, an unclosed string of escapes": (n) => json(`"${"\\u00e9\\n".repeat(n)}`),
  "YAML, many keys": (n) => yaml(lines(n, (i) => `k${id(i)}: 0`)),
  "YAML, colliding keys": (n) =>
    yaml(
      collidingKeys(n)
        .map((key) => `${JSON.stringify(key)}: 0`)
        .join("\n"),
    ),
  "YAML, one long line": (n) => yaml(`[${times(n, () => "a b: c")}]`),
  "YAML, many errors": (n) => yaml(lines(n, () => "a: .inf")),
  "YAML, many anchors": (n) => yaml(lines(n, (i) => `- [&a${id(i)} x, *a${id(i >> 1)}]`)),
  "YAML, an unclosed quote": (n) => yaml(`a: "${" b\n".repeat(n)}`),
  "Markdown, unclosed comments": (n) => intent(lines(n, () => "- x <!-- y")),
  "Markdown, unclosed code spans": (n) => intent(`- ${times(n, (i) => "`".repeat(1 + (i % 40))).join(" a ")}`),
  "Markdown, unclosed link definitions": (n) => intent(lines(n, () => "[a]: <b")),
  "intent, one long edge case": (n) => intent(`## Edge Cases\n- **${"a  http://b:1 ".repeat(n)}`),
  "intent, much ignored text": (n) => intent(lines(n, () => "prose\n")),
  "intent, many near-miss headings": (n) => intent(lines(n, (i) => `## Constraint${i % 10}`)),
  "intent, many wrong types": (n) => intent("", `constraints: [${times(n, () => 1)}]`),
  "ready, many vague outcomes": (n) => ["intent.ready", intent(lines(n / 4, (i) => `- Make ${id(i)} feel better`))[1]],
  "diff, every item reworded and reversed": (n) => {
    const items = (verb) => times(n / 4, (i) => `- The report ${id(i)} ${verb} for customer ${i}`);
    const [before, after] = [items("opens"), items("loads").reverse()].map((each) => intent(each.join("\n"))[1]);
    return ["intent.diff", { before, after }];
  },
  "pipeline, many near-miss operations": (n) =>
    pipeline(times(n, (i) => ({ operation: `/api/v1/misc/repai${i % 10}` }))),
  "pipeline, many near-miss parameters": (n) =>
    pipeline([{ operation: "/api/v1/general/rotate-pdf", parameters: objectOf(n, (i) => [`angle${id(i)}`, 0]) }]),
  "pipeline, many mismatches": (n) => pipeline(times(n, () => ({ operation: "/api/v1/convert/pdf/xml" }))),
  "pipeline, near misses of a large catalog": (n) =>
    pipeline(
      times(n, (i) => ({ operation: `tool-${id(i)}x` })),
      { catalog: objectOf(n, (i) => [`tool-${id(i)}`, tool("A", "A")]) },
    ),
  "plan, one long route": (n) => [
    "chain.plan",
    { catalog: objectOf(n, (i) => [`t${i}`, tool(`F${i}`, `F${i + 1}`)]), from: "F0", to: `F${n}` },
  ],
  "profile, many rules": (n) => rules(n / 4, rule),
  "profile, many near-miss references": (n) => rules(n / 4, (i) => rule(i, { method: `deposi${i % 10}` })),
  "fix, many JSON slips on one line": (n) => fix("a.json", `[${times(n / 8, () => "{a: 'b',}")}]`),
  "fix, many YAML slips": (n) => fix("a.yaml", `a: 0\n${lines(n / 8, (i) => `k${id(i)}x:y`)}`),
  "fix, many steps": (n) =>
    fix("a.json", `{"pipeline":[${times(n / 8, () => '{"operation":"rotate-pdf","parameters":{"angle":90.0}}')}]}`),
  "fix, many YAML steps": (n) => fix("a.yaml", `pipeline:\n${lines(n / 8, () => "- operation: repair")}`),
  "fix, many items": (n) => fix("intent.md", intent(lines(n / 8, () => "-\u00a0a\n\nprose\n"))[1].text),
  "intent, many ignore comments": (n) =>
    intent(lines(n / 4, () => "<!-- samewise-ignore ignored-content -->\nprose\n")),
  "compare, many keys": (n) => {
    const object = objectOf(n, (i) => [`k${id(i)}`, i]);
    return ["conform.compare", { expected: object, actual: object }];
  },
  "compare, many mismatches": (n) => ["conform.compare", { expected: times(n, () => 1), actual: times(n, () => 2) }],
  "suite, many cases": (n) => {
    const cases = times(n / 4, (i) => ({ id: `c${i}`, method: "m", options: {}, expected: { a: i } }));
    return ["conform.plan", { suites: [JSON.stringify({ version: "1.0.0", schema_version: "1.0", cases })] }];
  },
};

export const SMALL = 8000;
export const GROWTH_MAX = 13; // At ten times the size.

export function requestOf(make, n) {
  const [method, params] = make(n);
  return Buffer.from(JSON.stringify({ method, params }));
}
