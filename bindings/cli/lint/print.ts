// Prints findings in the format that --format names.
import { errorLine } from "../diagnostics.js";
import { jsonText } from "../json-text.js";
import { print, write } from "../output.js";
import { maskedStep, withoutSecretEdits } from "../secrets.js";
import { printable, style } from "../terminal.js";
import { annotations } from "./github.js";
import type { FileReport, Outcome, Unchecked } from "./outcome.js";
import { outcomeText } from "./text.js";

export const FORMAT_FLAG = {
  choices: ["text", "json", "sarif", "github"],
  default: "text",
  help: "How to print the findings",
} as const;

export type Format = (typeof FORMAT_FLAG.choices)[number];

/** Prints the findings and the paths that could not be checked. A closing line is the command's own business. */
export async function printOutcome(outcome: Outcome, format: Format): Promise<void> {
  if (format === "text") write(outcomeText(outcome, style));
  else if (format === "github") write(annotations(outcome));
  else if (format === "sarif") print(jsonText((await import("./sarif.js")).sarifLog(outcome)));
  else print(jsonText({ ...outcome, files: outcome.files.map(jsonEntry) }));
  // Annotations carry these already.
  if (format !== "github") printUnchecked(outcome.unchecked);
}

export function printUnchecked(unchecked: Unchecked[]): void {
  for (const { message } of unchecked) console.error("%s", errorLine(printable(message)));
}

function jsonEntry({ sources, secrets, explained, ...entry }: FileReport): object {
  return { ...entry, diagnostics: entry.diagnostics.map(withoutSecretEdits), steps: explained?.steps.map(maskedStep) };
}
