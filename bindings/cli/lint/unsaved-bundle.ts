import { relative, resolve, sep } from "node:path";
import type { Document } from "../binding.js";
import { type BundleFolder, foldersAround } from "../bundle-folder.js";

/** A bundle's files for the core, with `standIns`, by absolute path, in place of those on disk or added to them. */
export function filesWith(bundle: BundleFolder, standIns: ReadonlyMap<string, Document>): Record<string, Document> {
  const files = { ...bundle.files } as Record<string, Document>;
  const unplaced = new Map(standIns);
  for (const [file, content] of Object.entries(files)) {
    const path = resolve(bundle.pathOf(file));
    // Empty text marks a folder, or a file that is not read.
    if (content !== "") files[file] = standIns.get(path) ?? content;
    unplaced.delete(path);
  }
  const folder = resolve(bundle.path);
  for (const [path, content] of unplaced) {
    const isOwn = path.startsWith(folder + sep) && foldersAround(path).includes(folder);
    if (isOwn) files[relative(folder, path).replaceAll(sep, "/")] = content;
  }
  return files;
}
