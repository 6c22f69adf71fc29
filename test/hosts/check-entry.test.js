// `samewise/check` beside the whole core.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "uvu";
import { loadSync } from "../../build/check.js";
import { CHECK_KB_MAX, gzippedBundleKb } from "../bench/bundles.js";
import { mutateValue } from "../fuzz/mutate.js";
import { Random } from "../fuzz/random.js";
import { samewise, send } from "../support/core.js";
import { SUITE_REQUESTS } from "../support/suites.js";

const MUTATIONS = 5000;

const small = loadSync();
const { catalog: builtIn } = samewise.chain.catalog();

/** Whether its catalog is one that only the whole core reads. */
function needsReading({ catalog }) {
  if (typeof catalog === "string") return catalog !== "stirling";
  return ["text", "base64", "openapi", "swagger"].some((name) => catalog?.[name] !== undefined);
}

function assertSameBytes(method, params) {
  const line = JSON.stringify({ id: 1, method, params });
  assert.equal(Buffer.from(small.send(Buffer.from(line))).toString(), send(line), line.slice(0, 2000));
}

test("every built-in operation is described alike, and meets every other alike", () => {
  const operations = Object.keys(builtIn.operations);
  const formats = Object.entries(builtIn.formats);
  for (const operation of operations) {
    for (const [format, [extension]] of formats) {
      assertSameBytes("chain.tool", { operation, format });
      assertSameBytes("chain.tool", { operation, file: `a.${extension}`, encrypted: format === "PDF" });
    }
    assertSameBytes("chain.check", { steps: operations.flatMap((other) => [{ operation }, { operation: other }]) });
  }
  assertSameBytes("chain.selectors", {});
  assertSameBytes("chain.check", { steps: operations.map((operation) => ({ operation })), catalog: builtIn });
});

test("the suites' requests, and mutations of them, get the same bytes", () => {
  const seeds = SUITE_REQUESTS.map((line) => JSON.parse(line)).filter(
    ({ method, params }) => /^chain\.(check|tool)$/.test(method) && !needsReading(params),
  );
  assert.ok(seeds.some(({ params }) => typeof params.catalog === "object"));
  for (const { method, params } of seeds) assertSameBytes(method, params);
  const random = new Random(Number(process.env.SEED ?? 1));
  for (let i = 0; i < MUTATIONS; i++) {
    const { method, params } = structuredClone(random.pick(seeds));
    mutateValue(random, params, structuredClone(random.pick(seeds).params));
    if (!needsReading(params)) assertSameBytes(method, params);
  }
});

test("its typed functions answer as the whole package's do, through require too", () => {
  const required = createRequire(import.meta.url)("samewise/check").loadSync();
  const catalog = { trim: { accepts: ["WAV"], produces: "MP3", arity: "SISO" } };
  const steps = [{ operation: "trim", parameters: { upload: new Blob([]) } }, { operation: "trim" }];
  for (const { chain, catalog: read } of [small, required]) {
    assert.deepEqual(chain.check(steps, { catalog }), samewise.chain.check(steps, { catalog }));
    assert.deepEqual(
      read(catalog).tool("trim", { format: "WAV" }),
      samewise.catalog(catalog).tool("trim", { format: "WAV" }),
    );
  }
});

test("a catalog that would need reading is refused, with the way out", () => {
  for (const catalog of ["a: 1", { text: "a: 1" }, { base64: "e30=" }, { openapi: "3.0.0", paths: {} }]) {
    assert.throws(() => small.catalog(catalog), { code: "bad-request", message: /takes a catalog only as an object/ });
  }
});

test(`it is at most ${CHECK_KB_MAX} KB when bundled and gzipped`, () => {
  const kilobytes = gzippedBundleKb("samewise/check");
  assert.ok(kilobytes <= CHECK_KB_MAX, `${kilobytes} KB`);
});

test.run();
