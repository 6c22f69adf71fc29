// Lowercases a text. Its arguments name the ways in which it differs from one that has none.
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const has = (quirk) => process.argv.includes(quirk);

// It answers only once another one runs too.
if (has("meets")) {
  writeFileSync(process.env.ME, "");
  while (!existsSync(process.env.OTHER)) await sleep(10);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  const { text } = params;
  if (has("crashes") && text === "") {
    console.error("last words");
    process.exit(3);
  }
  if (has("hangs") && text === "") continue;
  const lower = has("ascii") ? /[A-Z]+/g : /.+/gs;
  const answer =
    typeof text === "string" ? { result: text.replace(lower, (found) => found.toLowerCase()) } : { error: "No text" };
  console.log(JSON.stringify({ id, ...answer }));
}
