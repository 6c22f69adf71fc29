// Ordinary work through Node's typed API, and ten times as much of it.
import assert from "node:assert/strict";
import { driveContract } from "../../build/node.js";
import { Token } from "../../fixtures/contracts/token.js";
import { samewise } from "../support/core.js";
import { compared, medians } from "./measure.js";
import { GROWTH_MAX } from "./worst-cases.js";

const DRIVING_ROUNDS = 5;

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const pipelineOf = (n, angle) => {
  const step = `    { "operation": "/api/v1/general/rotate-pdf", "parameters": { "angle": ${angle} } }`;
  return `{\n  "name": "Turn",\n  "pipeline": [\n${times(n, () => step).join(",\n")}\n  ]\n}\n`;
};
const outcome = (i, seconds = 2) => `- Report ${i} opens within ${seconds} seconds for customer ${7 * i}`;
const intentOf = (outcomes) =>
  `---\nid: reports\nstatus: draft\n---\n## Objective\nClerks wait 40 seconds for a report.\n## Outcomes\n${outcomes.join("\n")}\n`;

/** Each makes the work for a size, which returns whether it did what the row says. */
const WORKS = {
  "chain.lint, steps": (n) => {
    const text = pipelineOf(n, "90");
    return () => samewise.chain.lint(text).steps.length === n;
  },
  "core.fix, steps with a repair each": (n) => {
    const text = pipelineOf(n, "90.0");
    return () => samewise.core.fix(text).applied.length === n;
  },
  "intent.ready, outcomes": (n) => {
    const text = intentOf(times(n, outcome));
    return () => samewise.intent.ready(text).gates.length === 6;
  },
  "intent.diff, outcomes of which every tenth is reworded": (n) => {
    const [before, after] = [times(n, outcome), times(n, (i) => outcome(i, i % 10 ? 2 : 3))].map(intentOf);
    return () => samewise.intent.diff(before, after).changes.length === n / 10;
  },
};

const row = (name, n, [small, large]) =>
  compared(name.replace(", ", `, ${10 * n} `), large, `${n}`, small, { atMost: GROWTH_MAX });

async function drivingRow(sequences) {
  const rounds = [];
  for (let round = 0; round <= DRIVING_ROUNDS; round++) {
    const micros = [];
    for (const count of [sequences, 10 * sequences]) {
      const start = performance.now();
      assert.ok((await driveContract("token", new Token(), { sequences: count })).ok);
      micros.push((performance.now() - start) * 1000);
    }
    if (round > 0) rounds.push(micros);
  }
  const medianOf = (i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[DRIVING_ROUNDS >> 1];
  return row("Driving `token` in process, sequences", sequences, [medianOf(0), medianOf(1)]);
}

export async function growthRows() {
  const size = 50;
  const rows = Object.entries(WORKS).map(([name, make]) => {
    const works = [make(size), make(10 * size)];
    assert.ok(
      works.every((work) => work()),
      name,
    );
    return row(name, size, medians(works));
  });
  return [...rows, await drivingRow(20)];
}
