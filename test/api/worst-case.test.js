// Memory is counted here. Time is measured by `npm run bench`.
import assert from "node:assert/strict";
import { test } from "uvu";
import { GROWTH_MAX, requestOf, SMALL, WORST_CASES } from "../bench/worst-cases.js";
import { loadProbe } from "../support/probe.js";

const probe = await loadProbe("test/api/probe.ts");

const fixedInbox = probe.inbox(0);

function bytesTaken(request) {
  const address = probe.inbox(request.length);
  new Uint8Array(probe.memory.buffer).set(request, address);
  const reply = probe.call(request.length);
  assert.match(Buffer.from(probe.memory.buffer, reply + 4, 20).toString(), /"result"/);
  // A small request lies in the fixed inbox, outside the arena.
  return probe.used() + (address === fixedInbox ? request.length : 0);
}

for (const [name, make] of Object.entries(WORST_CASES)) {
  test(`${name}: ten times the size takes at most ${GROWTH_MAX} times the memory`, () => {
    const [small, large] = [SMALL, 10 * SMALL].map((n) => bytesTaken(requestOf(make, n)));
    assert.ok(large <= GROWTH_MAX * small, `${small} bytes, then ${large}`);
  });
}

test.run();
