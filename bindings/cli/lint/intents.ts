// Lint's search, for the commands that read only intents.
import { CONFIG_FLAG, loadConfig } from "../config.js";
import type { Unchecked } from "./outcome.js";
import { type FoundFile, kindByName } from "./recognize.js";
import { Scope } from "./scope.js";
import { Search } from "./search.js";

export const SEARCH_FLAGS = {
  config: CONFIG_FLAG,
  exclude: { value: "GLOB", repeats: true, help: "Leave out the files and folders that match" },
  "skip-unknown": { help: "Treat named files like those found in a folder, and pass if none is left to check" },
} as const;

export interface SearchFlags {
  config: string | undefined;
  exclude: string[];
  "skip-unknown"?: boolean;
}

/** The intents that lint would check. If there are none, `unchecked` says so, unless --skip-unknown is given. */
export function findIntents(
  paths: string[],
  flags: SearchFlags,
): { files: FoundFile[]; unchecked: Unchecked[]; skipped: number } {
  const files: FoundFile[] = [];
  const { unchecked, skipped } = new Search(
    { file: (found) => files.push(found), bundle: () => [] },
    { scope: new Scope(loadConfig(flags.config), flags.exclude), kind: "intent", skipUnknown: flags["skip-unknown"] },
  ).run(paths);
  return { files, unchecked, skipped };
}

/** Tells whether a search would take a path for an intent. The file need not exist. */
export function intentTest(flags: SearchFlags): (path: string) => boolean {
  const scope = new Scope(loadConfig(flags.config), flags.exclude);
  return (path) => !scope.isExcluded(path) && kindByName(path, scope.isIncluded(path)) === "intent";
}
