import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "uvu";
import * as library from "../../build/node.js";
import { tool } from "../chain/support.js";
import { call, refusal, samewise } from "../support/core.js";

const echo = (parameters) => samewise.chain.lint([{ operation: "a", parameters }]).steps[0].parameters;

test("ESM and require give the same exports, and a compiled module can be passed in", async () => {
  const required = createRequire(import.meta.url)("../../build/node.cjs");
  assert.deepEqual(Object.keys(required).sort(), Object.keys(library));
  const module = await WebAssembly.compile(readFileSync("build/samewise.wasm"));
  assert.deepEqual((await required.load({ module })).core.info(), samewise.core.info());
});

test("another wasm module is refused on loading", () => {
  const module = new WebAssembly.Module(Buffer.from("0061736d01000000", "hex"));
  assert.throws(() => library.loadSync({ module }), /not Samewise's core, and this binding needs ABI 1/);
});

test("integers beyond 2^53 are bigints both ways, and digits in text stay text", () => {
  const values = {
    safe: 2 ** 53 - 1,
    big: 2n ** 53n,
    low: -(2n ** 127n),
    text: ':12345678901234567890\\"',
    half: 0.5,
    astral: "𐀀1",
  };
  assert.deepEqual(echo(values), values);
});

test("NaN, the infinities and lone surrogates are as on every host, beside a bigint too", () => {
  for (const big of [1, 2n ** 64n]) {
    const given = { big, list: [Number.NaN, -1 / 0, undefined], gone: undefined, text: "\ud800", date: new Date(0) };
    assert.deepEqual(echo(given), { big, list: [null, null, null], text: "\ufffd", date: "1970-01-01T00:00:00.000Z" });
  }
});

test("parameters that contain themselves, or are very deep, are refused", () => {
  const cycle = {};
  cycle.self = cycle;
  const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], []);
  for (const params of [cycle, { deep }]) assert.equal(refusal(() => call("core.info", params)).code, "limit-exceeded");
});

test("requests on both sides of the fixed inbox's size arrive whole", () => {
  for (const unit of ["a", "é", "😀"]) {
    for (let bytes = 65_400; bytes < 65_560; bytes += 4) {
      const text = unit.repeat(bytes / Buffer.byteLength(unit));
      assert.equal(echo({ text }).text, text);
    }
  }
});

test("a catalog does not change with its source, and outlives eviction", () => {
  const source = {};
  const catalogs = Array.from({ length: 200 }, (_, i) => {
    source.a = tool("A", `F${i}`);
    return samewise.catalog(source);
  });
  for (const [i, catalog] of catalogs.entries()) {
    assert.deepEqual([catalogs[0].tool("a").output.format, catalog.tool("a").output.format], ["F0", `F${i}`]);
  }
});

test("a large catalog is kept across an eviction that moves it", () => {
  const large = (n) => ({ a: tool("A", `F${n}`), b: tool("A", "A", { note: "x".repeat(25 << 20) }) });
  const catalogs = [0, 1, 2, 3].map((n) => samewise.catalog(large(n)));
  assert.deepEqual(
    catalogs.map((catalog) => catalog.tool("a").output.format),
    ["F0", "F1", "F2", "F3"],
  );
});

test.run();
