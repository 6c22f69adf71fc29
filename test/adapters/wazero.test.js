import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "assemblyscript/binaryen";
import { suite } from "uvu";
import { send } from "../support/core.js";
import { adapter, cases, OUTPUT, outputOf, run, withToolchain } from "./examples.js";

const test = suite("the Go host");
const withGo = withToolchain(test, "Go");

/** The Go adapter's command, with a module that counts its calls, and traps on an empty request. */
function adapterOnCounter(abi) {
  const [program] = adapter("Go");
  const module = binaryen.parseText(String.raw`(module
    (memory (export "memory") 1)
    (data (i32.const 16) "\01\00\00\000")
    (data (i32.const 32) "\05\00\00\00fault")
    (func (export "abi") (result i32) (i32.const ${abi}))
    (func (export "inbox") (param i32) (result i32) (i32.const 64))
    (func (export "fault") (result i32) (i32.const 32))
    (func (export "call") (param $length i32) (result i32)
      (if (i32.eqz (local.get $length)) (then (unreachable)))
      (i32.store8 (i32.const 20) (i32.add (i32.load8_u (i32.const 20)) (i32.const 1)))
      (i32.const 16)))`);
  const file = join(OUTPUT, "counter.wasm");
  writeFileSync(file, module.emitBinary());
  module.dispose();
  return [program, file];
}

withGo("replies with the same bytes as Node, also to bad and large requests", () => {
  const parse = (text) => JSON.stringify({ id: "large", method: "data.parse", params: { format: "json", text } });
  const requests = [
    ...cases.map(({ method, options }, id) => JSON.stringify({ id, method, params: options })),
    "",
    "no envelope",
    '{"id":1,"method":"no.such"}',
    parse(`${" ".repeat(100_000)}1`), // Past the fixed inbox.
    parse(" ".repeat(32 * 1024 * 1024)), // Past the limit on a request.
    parse("2"),
  ];
  const replies = outputOf(adapter("Go"), `${requests.join("\n")}\n`);
  assert.deepEqual(replies.split("\n"), [...requests.map(send), ""]);
});

withGo("after a trap, gives the fault's reply and goes on with a new instance", () => {
  assert.equal(outputOf(adapterOnCounter(1), "a\nb\n\nc\n"), "1\n2\nfault\n1\n");
});

withGo("refuses a core of another ABI", () => {
  const command = adapterOnCounter(2);
  const { status, stderr } = run(command);
  assert.equal(stderr, `cannot load ${command[1]}: the core speaks ABI 2, but this host needs ABI 1\n`);
  assert.equal(status, 1);
});

test.run();
