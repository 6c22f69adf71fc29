// JavaScript's column of docs/values.md. test_values.py and ValuesTest.java hold their hosts to the same table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { test } from "uvu";
import { refusal, samewise } from "../support/core.js";

const TABLE = JSON.parse(readFileSync(new URL("values.json", import.meta.url), "utf8"));

const echo = (value) => samewise.chain.lint([{ operation: "echo", parameters: { value } }]).steps[0].parameters.value;
const doubled = (leaf) => Array.from({ length: 40 }).reduce((inner) => [inner, inner], leaf);

function insideItself(first) {
  const list = [first, ...Array(500_000).fill(1)];
  list.push(list);
  return list;
}

class Fields {
  b = 1;
  gone = undefined;
  a = [true, undefined];
}

class Hidden {
  #amount = 1;
  get amount() {
    return this.#amount;
  }
}

const BYTES = Uint8Array.of(1, 2, 255);
const UNFIT = [
  Promise.resolve(1),
  new WeakMap(),
  new Blob(["a"]),
  /a/,
  Object.assign(new Error("a"), { code: "a" }),
  new Hidden(),
  Object.create({ inherited: 1 }),
  new Map([[1, 2]]).keys(),
  () => 1,
  Symbol("a"),
];

const ACCEPTED = {
  object: [
    { b: 1, a: [true, null] },
    new Fields(),
    new Map(Object.entries(new Fields())),
    Object.assign(Object.create(null), new Fields()),
    runInNewContext('new Map([["b", 1], ["a", [true, null]]])'),
    runInNewContext("({ b: 1, a: [true, null] })"),
  ],
  "object with other keys": [new Map([2n, 1e-7, null, false].map((key) => [key, 0]))],
  list: [[2, 10, 1], Int32Array.of(2, 10, 1), [Object(2), 10n, 1]],
  set: [new Set([true, "ﬁ", "😀", null, "a b", "a", [1], 10, 2, -1])],
  bytes: [BYTES, BYTES.buffer, Buffer.from(BYTES), new DataView(Uint8Array.of(0, 1, 2, 255).buffer, 1)],
  enum: [{ toJSON: () => "png" }],
  "no number": [[Number.NaN, 1 / 0, -1 / 0]],
  "long integer": [2n ** 127n - 1n],
  "lone surrogate": ["a\ud800"],
};

const REFUSED = {
  "unfit value": UNFIT.map((value) => () => ({ "a/b": [0, value] })),
  "unfit key": [() => new Map([[{}, 1]])],
  "doubled forty times": [() => doubled([]), () => doubled("x".repeat(1000))],
  "large and inside itself": [() => insideItself(1), () => insideItself(1n)],
};

for (const [name, json] of Object.entries(TABLE.accepted)) {
  test(`${name} arrives as ${json}`, () => {
    for (const value of ACCEPTED[name]) {
      const arrived = echo(value);
      assert.equal(typeof arrived === "bigint" ? String(arrived) : JSON.stringify(arrived), json);
    }
  });
}

for (const [name, [code, message]] of Object.entries(TABLE.refused)) {
  test(`${name} is refused`, () => {
    for (const make of REFUSED[name]) {
      const error = refusal(() => echo(make()));
      assert.equal(error.code, code);
      assert.match(error.message, new RegExp(`^${message}$`));
    }
  });
}

test("a float has one spelling", () => {
  for (const text of TABLE.floats) {
    assert.ok(samewise.conform.compare(Number(text), "").mismatches[0].message.endsWith(` ${text}`), text);
  }
});

test("values that differ do not compare equal", () => {
  assert.equal(samewise.conform.compare(new Set([1]), new Set([2])).ok, false);
  assert.equal(samewise.conform.compare(new Map([["a", 1]]), new Map([["a", 2]])).ok, false);
});

test("a catalog may be an ArrayBuffer", () => {
  const { buffer } = new TextEncoder().encode("trim: {accepts: [WAV], produces: MP3, arity: SISO}");
  assert.equal(samewise.catalog(buffer).tool("trim").output.format, "MP3");
  assert.equal(samewise.chain.tool("trim", { catalog: buffer }).output.format, "MP3");
});

test("check and tool touch only the parameters that select an output", () => {
  const { operation, parameter, value, format } = TABLE.selecting;
  const others = { file: new Blob(["a"]), text: "x".repeat(40 << 20), doubled: doubled([]) };
  const all = { ...others, [parameter]: value };
  const { catalog } = samewise.chain.catalog();
  for (const parameters of [all, new Map(Object.entries(all))]) {
    const steps = [
      { operation: "unknown", parameters, onDone: () => {} },
      { operation, parameters },
    ];
    const results = [
      samewise.chain.check(steps),
      samewise.chain.check(steps, { catalog }),
      samewise.catalog(catalog).check(steps),
      samewise.chain.tool(operation, { parameters }),
    ];
    for (const { output } of results) assert.deepEqual([output.format, output.certain], [format, true]);
  }
});

test("a selecting parameter that is undefined is absent, and one that is unfit is refused", () => {
  const { operation, parameter } = TABLE.selecting;
  const check = (parameters) => samewise.chain.check([{ operation, parameters }]);
  assert.deepEqual(check({ [parameter]: undefined }), check({}));
  assert.notDeepEqual(check({ [parameter]: null }), check({}));
  assert.match(
    refusal(() => check({ [parameter]: UNFIT[0] })).message,
    /Promise at "\/params\/steps\/0\/parameters\/\w+"/,
  );
  assert.match(refusal(() => check(UNFIT[0])).message, /Promise at "\/params\/steps\/0\/parameters"/);
});

test("a step is answered as if it had been sent whole", () => {
  const { operation, parameter, value } = TABLE.selecting;
  const faulty = [7, {}, { operation: 7 }, { operation: "a", parameters: [] }, { operation: "a", paramters: {} }];
  const selecting = [value, `${value}\n`, '"', [value], null, 1].map((given) => ({
    operation,
    parameters: { [parameter]: given },
  }));
  const odd = [{ operation: 'é\\"' }, { operation: "a", parameters: {}, paramters: {} }];
  for (const step of [...faulty, ...selecting, ...odd]) {
    const calls = [{ method: "chain.check", params: { steps: [step] } }];
    const [{ result, error }] = samewise.core.batch(calls).replies;
    if (error) assert.equal(refusal(() => samewise.chain.check([step])).message, error.message);
    else assert.deepEqual(samewise.chain.check([step]), result);
  }
});

test.run();
