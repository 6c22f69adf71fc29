import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ProfileFiles } from "./behavior.js";
import type { Document } from "./document.js";

export interface ReadProfileOptions {
  /** The folder that holds the shared vector sets, one folder each. */
  shared?: string | undefined;
}

const YAML_NAME = /\.ya?ml$/;

/**
 * Reads a bundle's folder for `behavior.lint`, `behavior.judge` or `profile`. It decides nothing, and lists:
 *
 * - the entries of `folder`;
 * - those of `folder/vectors` and of each folder in it, under `vectors/`;
 * - those of `shared`, of each set in it and of each folder in a set, under `shared/`.
 *
 * A file whose name ends in `.yaml` or `.yml` is given as its bytes. Any other file is given as empty text, and so is
 * every folder, with a `/` after its path; that is how strays and empty folders come to be reported. Names that start
 * with a dot are left out, links are followed, and each folder's names are sorted. Throws if something cannot be read.
 */
export function readProfile(folder: string, { shared }: ReadProfileOptions = {}): ProfileFiles {
  const files = new Map(entriesOf(folder, "", 0));
  if (files.has("vectors/")) for (const entry of entriesOf(join(folder, "vectors"), "vectors/", 1)) files.set(...entry);
  if (shared !== undefined) for (const entry of entriesOf(shared, "shared/", 2)) files.set(...entry);
  return Object.fromEntries(files);
}

/** Goes `depth` levels of folders further down. */
function* entriesOf(folder: string, prefix: string, depth: number): Generator<[string, Document]> {
  for (const name of readdirSync(folder).sort()) {
    if (name.startsWith(".")) continue;
    const path = join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      yield [`${prefix}${name}/`, ""];
      if (depth > 0) yield* entriesOf(path, `${prefix}${name}/`, depth - 1);
    } else yield [prefix + name, YAML_NAME.test(name) ? readFileSync(path) : ""];
  }
}
