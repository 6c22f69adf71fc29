// Globs, as --exclude and samewise.yaml take them.
import { basename, relative, resolve, sep } from "node:path";

export type PathTest = (path: string) => boolean;

const slashed = (path: string): string => path.replaceAll(sep, "/");

/** The patterns for a path that matches a glob, or lies in a folder that does. One without a slash matches at any depth. */
function patternsOf(written: string): string[] {
  const glob = (process.platform === "win32" ? written.replaceAll("\\", "/") : written).replace(/(?<=.)\/+$/, "");
  if (glob === ".") return ["**"];
  return (glob.includes("/") ? [glob] : [glob, `**/${glob}`]).flatMap((each) => [each, `${each}/**`]);
}

function compile(patterns: string[]): PathTest {
  // Most runs have no glob, and need not load this.
  const picomatch = require("picomatch") as typeof import("picomatch");
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => matches(slashed(path));
}

/** For --exclude. A glob is tried from the current folder, from `root`, the folder being walked, and as a full path. */
export function flagGlobs(globs: string[]): (path: string, root: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap(patternsOf);
  const matches = compile(patterns);
  const matchesInFull = compile(patterns.filter((pattern) => !pattern.startsWith("**")));
  return (path, root) =>
    [relative(".", path), relative(root, path), basename(path)].filter(Boolean).some(matches) ||
    matchesInFull(resolve(path));
}

/** A list of globs in samewise.yaml. They start at `folder`, and `!GLOB` takes back what those before it matched. */
export class GlobList {
  private readonly tests: PathTest[];
  private readonly used = new Set<number>();

  constructor(
    private readonly globs: string[],
    private readonly folder: string,
  ) {
    this.tests = globs.map((glob) => compile(patternsOf(glob.replace(/^!(?=.)/, "").replace(/^\//, "./"))));
  }

  matches(path: string): boolean {
    if (this.tests.length === 0) return false;
    const inside = relative(this.folder, path);
    let matches = false;
    for (const [index, test] of this.tests.entries()) {
      if (!test(inside)) continue;
      this.used.add(index);
      matches = !this.globs[index]?.startsWith("!");
    }
    return matches;
  }

  /** The places in the list of the globs that were to match something, and so far have not. */
  get unused(): number[] {
    return this.globs.flatMap((glob, index) => (this.used.has(index) || glob.startsWith("!") ? [] : index));
  }
}
