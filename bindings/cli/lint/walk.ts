import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { ignoredInRepository, ignoredWithoutRepository } from "./git-ignored.js";

const NEVER_ENTERED = new Set([".git", ".hg", ".svn", ".jj", "node_modules"]);
/** What marks a Python environment or a build cache. */
const GENERATED_MARKS = new Set(["pyvenv.cfg", "CACHEDIR.TAG"]);

export interface WalkOptions {
  isExcluded(path: string): boolean;
  onUnreadable(folder: string, error: unknown): void;
}

/** Everything under a folder that is no folder, in order of name. Links are listed and never entered. */
export function walk(root: string, { isExcluded, onUnreadable }: WalkOptions): string[] {
  const files: string[] = [];

  function visit(folder: string, inherited: Set<string> | undefined): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      onUnreadable(folder, error);
      return;
    }
    if (folder !== root && entries.some(({ name }) => GENERATED_MARKS.has(name))) return;
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    let listed = folder === root || has(".git") ? ignoredInRepository(folder) : undefined;
    if (!listed && !inherited && has(".gitignore")) listed = ignoredWithoutRepository(folder) ?? [];
    const ignored = listed ? new Set(listed) : inherited;
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (NEVER_ENTERED.has(entry.name) || ignored?.has(path) || isExcluded(path)) continue;
      if (entry.isDirectory()) visit(path, ignored);
      else files.push(path);
    }
  }

  visit(root, undefined);
  return files;
}
