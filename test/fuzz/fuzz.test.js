import assert from "node:assert/strict";
import { test } from "uvu";
import { SEED, samewise, send } from "../support/core.js";
import { HOSTS } from "../support/hosts.js";
import { SUITE_REQUESTS } from "../support/suites.js";
import { fuzz } from "./fuzz.js";

const COUNT = 30_000; // Enough for the JVM's optimizer to take over long before the end.

test("generated requests get the same bytes from every host that is here, and none traps", async () => {
  const { faults, outcomes } = await fuzz({ seed: SEED, count: COUNT, hosts: HOSTS.filter(({ missing }) => !missing) });
  assert.deepEqual(faults, []);
  assert.ok(outcomes.results > COUNT / 3, "too few requests get past their parameters");
});

test("every method has a case to start from", () => {
  const seeded = SUITE_REQUESTS.map((line) => JSON.parse(line).method);
  assert.deepEqual(
    samewise.core.info().methods.filter((method) => !seeded.includes(method)),
    [],
  );
});

test("no method traps on another's parameter, which it lets pass unchecked", () => {
  const requests = SUITE_REQUESTS.map((line) => JSON.parse(line));
  const samples = new Map(requests.flatMap(({ params }) => Object.entries(params ?? {})));
  const traps = new Set();
  for (const { method, params } of requests) {
    for (const [name, sample] of samples) {
      for (const value of [sample, 0, [0]]) {
        const { error } = JSON.parse(send(JSON.stringify({ method, params: { [name]: value, ...params } })));
        if (error?.code === "internal") traps.add(`${method} with ${name}`);
      }
    }
  }
  assert.deepEqual([...traps], []);
});

test("a host that answers differently is found", async () => {
  const script = "require('readline').createInterface({ input: process.stdin }).on('line', () => console.log('{}'))";
  const liar = { name: "liar", command: () => [process.execPath, "-e", script] };
  const { faults } = await fuzz({ seed: 1, count: 1, hosts: [liar] });
  assert.match(faults[0].fault, /^liar answers \{\}/);
});

test.run();
