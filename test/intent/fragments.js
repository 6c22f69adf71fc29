// Scores the gates on labelled fragments. Run it to print the figures of docs/readiness.md.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { samewise } from "../support/core.js";

// Each kind's gate, and a file in which that gate passes exactly if the fragment is concrete.
const KINDS = {
  title: ["goal", "# "],
  objective: ["objective", "## Objective\n"],
  outcome: ["outcomes", "## Outcomes\n- The wait falls from 9 minutes to 3\n- "],
  constraint: ["constraints", "## Constraints\n- "],
  edgeCase: ["edgeCases", "## Edge Cases\n- "],
  verification: ["verification", "## Verification\n- "],
};

export function isJudgedRight({ kind, label, text }) {
  const [name, start] = KINDS[kind];
  const { state } = samewise.intent.ready(`${start}${text}\n`).gates.find(({ gate }) => gate === name);
  return (state === "pass") === (label === "good");
}

export function readFragments(set) {
  const kinds = JSON.parse(readFileSync(new URL(`../../fixtures/readiness/${set}.json`, import.meta.url), "utf8"));
  return Object.entries(kinds).flatMap(([kind, labels]) =>
    Object.entries(labels).flatMap(([label, texts]) => texts.map((text) => ({ kind, label, text }))),
  );
}

export const score = (fragments) => `${fragments.filter(isJudgedRight).length} of ${fragments.length}`;

// Only counts are printed: to read the held-out fragments that fail would make a tuning set of them.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const set of ["tuning", "held-out"]) {
    const fragments = readFragments(set);
    const labelled = (label) => score(fragments.filter((fragment) => fragment.label === label));
    console.log(`${set}: ${score(fragments)} (good: ${labelled("good")}; vague: ${labelled("vague")})`);
  }
}
