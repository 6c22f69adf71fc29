// What git would ignore.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { Ignore } from "ignore";

// Loading these would be a tenth of the time that linting one named file takes.
const childProcess = () => require("node:child_process") as typeof import("node:child_process");
const newIgnore = (): Ignore =>
  (require("ignore") as (options: object) => Ignore)({ ignorecase: false, allowRelativePaths: true });

// A hook sets these for the repository's top, and they would mislead git in any other folder.
export const GIT_ENVIRONMENT = {
  ...process.env,
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};
// A repository's own configuration can name a program as its monitor, and linting must run none.
export const NO_MONITOR = ["-c", "core.fsmonitor=false"];
const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

/**
 * The ignored paths under a folder of a repository. Only git knows them all: a tracked file is never ignored, and
 * rules may be global. Nothing if the folder is in no repository, or git is missing.
 */
export function ignoredInRepository(folder: string): Set<string> | undefined {
  if (!isInRepository(resolve(folder))) return undefined;
  const { status, stdout } = childProcess().spawnSync("git", [...NO_MONITOR, ...LIST_IGNORED], {
    cwd: folder,
    env: GIT_ENVIRONMENT,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["ignore", "pipe", "ignore"],
  });
  if (status !== 0) return undefined;
  const paths = stdout.split("\0").filter(Boolean);
  // A folder that is ignored as a whole was named on purpose.
  return new Set(paths.includes("./") ? [] : paths.map((path) => join(folder, path.replace(/\/$/, ""))));
}

function isInRepository(folder: string): boolean {
  return existsSync(join(folder, ".git")) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** A .gitignore file and those above it, for where git cannot be asked. */
export class IgnoreFile {
  private readonly rules: Ignore;

  constructor(
    private readonly folder: string,
    private readonly outer: IgnoreFile | undefined,
  ) {
    this.rules = newIgnore().add(readFileSync(join(folder, ".gitignore"), "utf8"));
  }

  ignores(path: string, isFolder: boolean): boolean {
    const { ignored, unignored } = this.rules.test(this.inside(path) + (isFolder ? "/" : ""));
    if (unignored && isFolder) this.outer?.takeBack(path);
    return ignored || (!unignored && this.outer?.ignores(path, isFolder) === true);
  }

  /** An outer file would otherwise still ignore what lies in a folder that an inner one has taken back. */
  private takeBack(folder: string): void {
    this.rules.add(`!/${this.inside(folder).replace(/[\\*?[]/g, "\\$&")}/`);
    this.outer?.takeBack(folder);
  }

  private inside(path: string): string {
    return relative(this.folder, path).replaceAll(sep, "/");
  }
}
