import { core } from "../binding.js";
import { defineCommand } from "../command.js";
import { attemptEach } from "../intent/attempt.js";
import { type Readiness, readinessText, readyLine } from "../intent/ready-text.js";
import { findIntents, SEARCH_FLAGS } from "../lint/intents.js";
import { exitOf } from "../lint/outcome.js";
import { FORMAT_FLAG, printOutcome, printUnchecked } from "../lint/print.js";
import { print, write } from "../output.js";

export const command = defineCommand({
  operands: "[PATH...]",
  details: [
    "Six gates ask whether the title, the objective, the outcomes, the constraints, the edge cases and the " +
      "verification are concrete. They judge English wording only. An open product choice blocks too. Exits 1 " +
      "unless every intent is ready. The PATHs are searched as by lint.",
  ],
  flags: { format: FORMAT_FLAG, ...SEARCH_FLAGS },
  examples: ["samewise ready", "samewise ready --format github specs"],
  async run({ flags, operands }) {
    const { files: found, unchecked, skipped } = findIntents(operands, flags);
    const files = attemptEach(
      found,
      unchecked,
      ({ name, bytes }): Readiness => ({
        file: name,
        kind: "intent",
        ...core().intent.ready(bytes, { name }),
        sources: new Map([[name, bytes]]),
      }),
    );
    const outcome = { ok: unchecked.length === 0 && files.every(({ ready }) => ready), files, unchecked, skipped };
    if (flags.format === "text") {
      write(files.map(readinessText).join(""));
      printUnchecked(unchecked);
    } else await printOutcome(outcome, flags.format);
    if (files.length > 0 && (flags.format === "text" || flags.format === "github")) print(readyLine(files, outcome.ok));
    return exitOf(outcome);
  },
});
