import { relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { UsageError } from "../trouble.js";

/**
 * Whether a path, or a folder that holds it, matches a glob. A glob is tried from the current folder and from `root`,
 * the folder being walked; one without a slash also matches a name at any depth.
 */
export function excluder(globs: string[]): (path: string, root: string) => boolean {
  if (globs.includes("")) throw new UsageError("--exclude needs a glob, and this one is empty");
  const patterns = globs
    .map((glob) => glob.replace(/(?<=.)\/+$/, ""))
    .flatMap((glob) => (glob.includes("/") ? [glob] : [glob, `**/${glob}`]))
    .flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  const absolute = picomatch(
    patterns.filter((glob) => !glob.startsWith("**")),
    { dot: true, nonegate: true },
  );
  return (path, root) => {
    const forms = [relative(".", path), relative(root, path), path.split(sep).at(-1) ?? ""].filter(Boolean);
    return forms.some((form) => matches(slashed(form))) || absolute(slashed(resolve(path)));
  };
}

const slashed = (path: string): string => path.replaceAll(sep, "/");
