import { loadSync } from "../../js/src/node.js";
import { defineCommand, Exit } from "../command.js";
import { findingsText } from "../diagnostics.js";
import { exactMember, jsonText } from "../exact-json.js";
import { displayName, readBytes } from "../files.js";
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
    const samewise = loadSync();
    const findings = findingsText(samewise.intent.normalize(bytes, { name }), new Map([[name, bytes]]), errorStyle());
    if (findings) console.error("%s", findings.trimEnd());
    const intent = exactMember(samewise, "intent.normalize", { base64: bytes.toString("base64"), name }, "intent");
    if (intent === undefined) return Exit.Findings;
    if (flags.format === "json") print(jsonText(intent));
    else write((await import("../yaml-text.js")).yamlText(intent));
    return Exit.Clean;
  },
});
