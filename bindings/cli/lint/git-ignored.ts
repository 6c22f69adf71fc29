// Asks git what it ignores, so that every rule counts: nested, negated, global and .git/info/exclude.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Loading these would be a tenth of the time that linting one named file takes.
const childProcess = () => require("node:child_process") as typeof import("node:child_process");
const os = () => require("node:os") as typeof import("node:os");

// A hook sets these for the repository's top, and they would mislead git in any other folder.
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

/** The ignored paths under a folder of a repository. Nothing if it is in none, or git is missing. */
export function ignoredInRepository(folder: string): string[] | undefined {
  return listIgnored(folder, []);
}

/** What the .gitignore files under a folder match, where there is no repository: git is lent an empty one. */
export function ignoredWithoutRepository(folder: string): string[] | undefined {
  let repository: string | undefined;
  try {
    repository = mkdtempSync(join(os().tmpdir(), "samewise-"));
    for (const name of ["objects", "refs"]) mkdirSync(join(repository, name));
    writeFileSync(join(repository, "HEAD"), "ref: refs/heads/main\n");
    return listIgnored(folder, [`--git-dir=${repository}`, "--work-tree=."]);
  } catch {
    return undefined;
  } finally {
    if (repository) rmSync(repository, { recursive: true, force: true });
  }
}

function listIgnored(folder: string, options: string[]): string[] | undefined {
  // A repository's own configuration can name a program as its monitor, and linting must run none.
  const { status, stdout } = childProcess().spawnSync(
    "git",
    ["-c", "core.fsmonitor=false", ...options, ...LIST_IGNORED],
    {
      cwd: folder,
      env: { ...process.env, ...HOOK_VARIABLES },
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  if (status !== 0) return undefined;
  const paths = stdout.split("\0").filter(Boolean);
  // A folder that is ignored as a whole was named on purpose.
  return paths.includes("./") ? [] : paths.map((path) => join(folder, path.replace(/\/$/, "")));
}
