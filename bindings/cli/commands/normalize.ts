import { core } from "../binding.js";
import { defineCommand, Exit } from "../command.js";
import { findingsText } from "../diagnostics.js";
import { displayName, readBytes } from "../files.js";
import { printableJson } from "../json-text.js";
import { print, write } from "../output.js";
import { errorStyle } from "../terminal.js";

export const command = defineCommand({
  operands: "FILE",
  details: [
    "Prints the frontmatter and the sections as one object, valid or not; lint checks it. Text that reaches no " +
      "field is reported on standard error. A FILE of - is standard input.",
  ],
  flags: { format: { choices: ["json", "yaml"], default: "json", help: "How to print the intent" } },
  examples: ["samewise normalize intent.md", "samewise normalize --format yaml checkout.intent.md"],
  async run({ flags, operands: [path = ""] }) {
    const [bytes, name] = [readBytes(path), displayName(path)];
    const result = core().intent.normalize(bytes, { name, asText: true });
    const findings = findingsText(result, new Map([[name, bytes]]), errorStyle());
    if (findings) console.error("%s", findings.trimEnd());
    if (result.text === undefined) return Exit.Findings;
    const json = printableJson(result.text);
    if (flags.format === "json") print(json);
    else write((await import("../yaml-text.js")).yamlText(json));
    return Exit.Clean;
  },
});
