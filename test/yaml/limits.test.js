import assert from "node:assert/strict";
import { test } from "uvu";
import { expectFindings, parse } from "./expect.js";

const reasons = (text) => parse(text).diagnostics.map(({ code, reason }) => reason ?? code);
const nested = (depth, inner = "") => `${"[".repeat(depth)}${inner}${"]".repeat(depth)}`;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const NESTINGS = {
  "block lists": (depth) => "- ".repeat(depth),
  "block mappings": (depth) => times(depth, (i) => `${" ".repeat(i)}a:\n`).join(""),
  "explicit keys": (depth) => "? ".repeat(depth),
  "flow lists": nested,
  "pairs in flow lists": (depth) => nested(depth - 1, "a: b"),
  aliases: (depth) => `- &a ${nested(100)}\n- ${nested(depth - 101, "*a")}`,
};

for (const [name, make] of Object.entries(NESTINGS)) {
  test(`${name} nest 128 deep, and no deeper`, () => {
    assert.deepEqual(reasons(make(128)), []);
    assert.deepEqual(reasons(make(129)), ["nesting"]);
  });
}

test("a document holds 2,000,000 values with its aliases expanded, and no more", () => {
  // The root, 1,999 lists of 1,000 values, and the rest. The repeated key spares a reply of that size.
  const holding = (rest) => `[&a [${"0,".repeat(999)}], ${"*a,".repeat(1998)} ${"0,".repeat(rest - 3)} {b, b}]`;
  assert.deepEqual(reasons(holding(999)), ["duplicate-key"]);
  assert.deepEqual(reasons(holding(1000)), ["values", "duplicate-key"]);
});

test("aliases stand for 32 MiB of text, and no more", () => {
  const naming = (rest) => `[&a ${"x".repeat(1 << 16)}, &b y, ${"*a,".repeat(512)} ${rest} {b, b}]`;
  assert.deepEqual(reasons(naming("")), ["duplicate-key"]);
  assert.deepEqual(reasons(naming("*b,")), ["aliases"]);
});

test("an alias cannot be inside its anchor's value", () => {
  const message = "error bad-value: This alias is inside the value that it names, which would never end";
  expectFindings("&a [*a]", `1:5: ${message}`);
  expectFindings("a: &a 1\nb: &a\n  c: *a", `3:6: ${message}`);
});

test("a key without ? has 1,024 characters, and no more", () => {
  assert.deepEqual(reasons(`${"é".repeat(1024)}: 1`), []);
  assert.deepEqual(reasons(`${"é".repeat(1025)}: 1`), ["syntax"]);
  assert.deepEqual(reasons(`? ${"é".repeat(1025)}`), []);
});

// Each would run for minutes, or exhaust the memory, if it were read in quadratic time or space.
const COUNT = 100_000;
const WORST_CASES = [
  { name: "many keys", text: () => times(COUNT, (i) => `k${i}: 1\n`).join(""), ok: true },
  { name: "one key repeated", text: () => "a: 1\n".repeat(COUNT), ok: false },
  { name: "many anchors", text: () => `${times(COUNT, (i) => `- &anchor${i} 1\n`).join("")}- *anchors`, ok: false },
  { name: "many warnings", text: () => "- !x .inf\n- .inf\n".repeat(COUNT), ok: true },
  { name: "a long plain scalar", text: () => "a:b#\n\n".repeat(COUNT), ok: true },
  { name: "a long quoted scalar", text: () => `"${"\\t \n".repeat(COUNT)}"`, ok: true },
  { name: "an unclosed quote", text: () => `'${"a\n".repeat(COUNT)}`, ok: false },
  { name: "unclosed brackets", text: () => "[{".repeat(COUNT), ok: false },
  { name: "many documents", text: () => "--- &a |\n".repeat(COUNT), ok: true },
  { name: "a long tag prefix", text: () => `%TAG ! ${"p".repeat(COUNT)}\n---\n${"- !a\n".repeat(COUNT)}`, ok: true },
  { name: "keys within keys", text: () => `${"? ".repeat(127)}'"'`, ok: true },
];

for (const { name, text, ok } of WORST_CASES) test(`answers ${name}`, () => assert.equal(parse(text()).ok, ok));

test.run();
