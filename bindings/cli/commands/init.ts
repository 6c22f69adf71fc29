import { join } from "node:path";
import { didYouMean } from "../closest.js";
import { defineCommand, Exit } from "../command.js";
import { loadConfig } from "../config.js";
import { isEntry, isFolder, writeWhole } from "../files.js";
import * as starters from "../init/starters.js";
import { Settings } from "../lint/settings.js";
import { print } from "../output.js";
import { listed, printable } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";

const DEFAULT_NAMES = new Map([
  ["intent", "intent.md"],
  ["pipeline", "pipeline.json"],
  ["profile", "profile"],
  ["config", "samewise.yaml"],
]);

export const command = defineCommand({
  operands: "KIND [PATH]",
  details: [
    "KIND is intent, pipeline, profile or config. PATH is the new file, or a folder to put it in; a profile is a " +
      "folder itself. Without it, the file is intent.md, pipeline.json, profile or samewise.yaml, in the current " +
      "folder. Nothing is ever overwritten.",
  ],
  flags: {},
  examples: ["samewise init intent specs/checkout.intent.md", "samewise init config"],
  run({ operands: [kind = "", given] }) {
    const name = DEFAULT_NAMES.get(kind);
    const kinds = [...DEFAULT_NAMES.keys()];
    if (!name) throw new UsageError(`KIND is ${listed(kinds, "or")}, not "${kind}"${didYouMean(kind, kinds)}`);
    if (given === "" || given === "-") throw new UsageError("PATH must name a file or a folder");
    const isInside = given !== undefined && kind !== "profile" && (isFolder(given) || /[\\/]$/.test(given));
    const path = isInside ? join(given, name) : (given ?? name);
    const files = filesOf(kind, path);
    const taken =
      kind === "profile" && isEntry(path) && !isFolder(path) ? path : files.find(([file]) => isEntry(file))?.[0];
    if (taken) throw new Trouble(`${taken} is there already, and nothing was written`);
    for (const [file, text] of files) writeWhole(file, text);
    print(`Wrote ${printable(path)}`);
    return Exit.Clean;
  },
});

function filesOf(kind: string, path: string): [path: string, text: string][] {
  if (kind === "profile") return starters.profile(path).map(([file, text]) => [join(path, file), text]);
  if (kind !== "pipeline") return [[path, kind === "intent" ? starters.intent(path) : starters.CONFIG]];
  const { catalog, source } = new Settings(loadConfig(undefined)).of(path);
  const text = starters.pipeline(path, catalog, source);
  if (text === undefined) throw new Trouble("The catalog has no operation that can come first without parameters");
  return [[path, text]];
}
