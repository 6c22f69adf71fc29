import { type CompareResult, core, documentParams } from "../binding.js";
import { defineCommand, Exit } from "../command.js";
import { displayName, readBytes, STDIN } from "../files.js";
import { printableJson } from "../json-text.js";
import { print } from "../output.js";
import { mismatchText } from "../report/text.js";
import { counted, errorStyle, printable, style } from "../terminal.js";
import { UsageError, withSources } from "../trouble.js";

export const command = defineCommand({
  operands: "ACTUAL EXPECTED",
  details: [
    "EXPECTED is written as a case's expected is: members, paths such as pages[0].width, and constraints such as " +
      "min and contains. The files are JSON or YAML, and one of them may be - for standard input.",
  ],
  flags: {
    tolerances: { value: "FILE", help: "Path patterns, each with its abs and rel" },
    format: { choices: ["text", "json"], default: "text", help: "How to print the mismatches" },
  },
  examples: ["samewise compare output.json expected.json --tolerances tolerances.json"],
  run({ flags, operands }) {
    const paths = flags.tolerances === undefined ? operands : [...operands, flags.tolerances];
    if (paths.filter((path) => path === STDIN).length > 1) throw new UsageError("Only one file can be standard input");
    const files = paths.map((path) => ({ document: readBytes(path), name: displayName(path) }));
    const [actual, expected] = files.map(({ document, name }) => ({ ...documentParams(document), name }));
    const options = { documents: true, tolerancesFile: files[2], asText: flags.format === "json" };
    const sources = new Map(files.map(({ name, document }) => [name, document]));
    const result = withSources(sources, () => core().conform.compare(actual, expected, options));
    if (result.text === undefined) printText(result);
    else print(printableJson(result.text));
    return result.ok ? Exit.Clean : Exit.Findings;
  },
});

function printText({ ok, mismatches, omittedMismatches = 0, diagnostics }: CompareResult): void {
  for (const { message } of diagnostics) console.error("%s %s", errorStyle().yellow("warning:"), printable(message));
  for (const { path, message } of mismatches) print(mismatchText({ path, message }));
  const count = counted(mismatches.length + omittedMismatches, "mismatch", "mismatches");
  const listed = omittedMismatches > 0 ? `, of which the first ${mismatches.length} are listed` : "";
  print(ok ? style.green("No mismatch") : style.red(count + listed));
}
