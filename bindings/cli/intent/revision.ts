// The intents as git has them in a revision.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder, reasonOf } from "../files.js";
import { GIT_ENVIRONMENT, NO_MONITOR } from "../lint/git-ignored.js";
import { Trouble } from "../trouble.js";

const LINE_FEED = 0x0a;
const FILE_MODE = /^100/;

export interface Entry {
  /** From the current folder, as the search would name it. */
  path: string;
  /** False for a symbolic link or a submodule, whose content the revision does not hold. */
  isFile: boolean;
  object: string;
}

/** What a revision has at one path or under it. Git is asked in the nearest folder that still exists. */
export class Revision {
  readonly entries: Entry[];
  private readonly folder: string;

  constructor(
    private readonly ref: string,
    path: string,
  ) {
    let [folder, inside] = isFolder(path) ? [path, "."] : [dirname(path), basename(path)];
    while (!existsSync(folder) && dirname(folder) !== folder) {
      [folder, inside] = [dirname(folder), join(basename(folder), inside)];
    }
    this.folder = folder;
    const listing = this.git(["--literal-pathspecs", "ls-tree", "-r", "-z", "--end-of-options", ref, inside]);
    this.entries = Array.from(
      listing.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g),
      ([, mode = "", object = "", name = ""]) => ({ path: join(folder, name), isFile: FILE_MODE.test(mode), object }),
    );
  }

  /** The content of each entry, from one run of git. */
  read(entries: readonly Entry[]): Buffer[] {
    if (entries.length === 0) return [];
    const output = this.git(["cat-file", "--batch"], entries.map(({ object }) => `${object}\n`).join(""));
    let end = -1;
    return entries.map(({ path }) => {
      const start = output.indexOf(LINE_FEED, end + 1) + 1;
      const size = Number(output.toString("latin1", end + 1, start).split(" ")[2]);
      if (Number.isNaN(size)) throw new Trouble(`Cannot read ${this.ref}:${path}: this clone does not hold it`);
      end = start + size;
      return output.subarray(start, end);
    });
  }

  private git(args: string[], input = ""): Buffer {
    const { error, status, stdout, stderr } = spawnSync("git", [...NO_MONITOR, ...args], {
      cwd: this.folder,
      env: GIT_ENVIRONMENT,
      maxBuffer: Number.POSITIVE_INFINITY,
      input,
    });
    if (status === 0) return stdout;
    if (status === null)
      throw new Trouble(`--since needs git, which cannot be run: ${reasonOf(error ?? new Error("it was ended"))}`);
    const cause =
      stderr
        .toString()
        .trim()
        .split("\n")[0]
        ?.replace(/^fatal: /, "") ?? "";
    const hint = /valid object name/.test(cause) ? ". In a shallow clone, fetch it first" : "";
    throw new Trouble(`Cannot read the revision ${this.ref}: ${cause}${hint}`);
  }
}
