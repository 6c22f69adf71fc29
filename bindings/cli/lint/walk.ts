import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { IgnoreFile, ignoredInRepository } from "./git-ignored.js";

const NEVER_ENTERED = new Set([".git", ".hg", ".svn", ".jj", "node_modules"]);
/** What marks a Python environment or a build cache. */
const GENERATED_MARKS = new Set(["pyvenv.cfg", "CACHEDIR.TAG"]);

export interface WalkOptions {
  isExcluded(path: string): boolean;
  onUnreadable(path: string, error: unknown): void;
}

export interface WalkedFile {
  path: string;
  /** Set for an ordinary file, and not for a link, a pipe or a device. */
  realPath: string | undefined;
}

/** Git's own list, or else the .gitignore files met so far. */
type Ignored = Set<string> | IgnoreFile | undefined;

/** Everything under a folder that is no folder, in order of name. Links are listed and never entered. */
export function walk(root: string, realRoot: string, { isExcluded, onUnreadable }: WalkOptions): WalkedFile[] {
  const files: WalkedFile[] = [];

  function ignoredIn(folder: string, entries: Dirent[], inherited: Ignored): Ignored {
    const isTop = folder === root || entries.some(({ name }) => name === ".git");
    const ignored = (isTop ? ignoredInRepository(folder) : undefined) ?? inherited;
    if (ignored instanceof Set || !entries.some((entry) => entry.name === ".gitignore" && entry.isFile()))
      return ignored;
    try {
      return new IgnoreFile(folder, ignored);
    } catch (error) {
      onUnreadable(join(folder, ".gitignore"), error);
      return ignored;
    }
  }

  function visit(folder: string, realFolder: string, inherited: Ignored): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      onUnreadable(folder, error);
      return;
    }
    if (folder !== root && entries.some(({ name }) => GENERATED_MARKS.has(name))) return;
    const ignored = ignoredIn(folder, entries, inherited);
    const [prefix, realPrefix] = [prefixOf(folder), prefixOf(realFolder)];
    for (const entry of entries) {
      const { name } = entry;
      const path = prefix + name;
      const isIgnored = ignored instanceof Set ? ignored.has(path) : ignored?.ignores(path, entry.isDirectory());
      if (NEVER_ENTERED.has(name) || isIgnored || isExcluded(path)) continue;
      if (entry.isDirectory()) visit(path, realPrefix + name, ignored);
      else files.push({ path, realPath: entry.isFile() ? realPrefix + name : undefined });
    }
  }

  visit(root, realRoot, undefined);
  return files;
}

/** What `join` would put before a name. Joining each of many names costs as much as listing them. */
function prefixOf(folder: string): string {
  return join(folder, "_").slice(0, -1);
}
