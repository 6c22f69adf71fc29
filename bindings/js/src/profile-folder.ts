import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BehaviorApi, BundlePart, ProfileFiles } from "./behavior.js";
import type { Document } from "./document.js";

/** The packaged profiles, which each bundle finds from its own place. */
declare const PROFILES_LOCATION: string | URL;

export interface ReadProfileOptions {
  /** The folder that holds the shared vector sets, if it is not `vectors` beside the `profiles` that the bundle is in. */
  shared?: string | undefined;
}

const YAML_NAME = /\.ya?ml$/;
const PROFILE_NAME = /^[a-z0-9-]+$/;

/** @internal The folder of the profile that ships under this name, if one does. */
export function shippedFolder(name: string): string | undefined {
  if (!PROFILE_NAME.test(name)) return undefined;
  const folder = join(
    typeof PROFILES_LOCATION === "string" ? PROFILES_LOCATION : fileURLToPath(PROFILES_LOCATION),
    name,
  );
  return existsSync(folder) ? folder : undefined;
}

/** @internal A contract's own folder is often called `token` too, so only one with a manifest goes before ours. */
export function profileFolder(folderOrName: string): string {
  return existsSync(join(folderOrName, "profile.yaml")) ? folderOrName : (shippedFolder(folderOrName) ?? folderOrName);
}

/** @internal The folders that the core says a bundle is made of, with paths as they are to be opened. */
export function bundleParts(behavior: BehaviorApi, folder: string, shared: string | undefined): BundlePart[] {
  const { folders } = behavior.locate(resolve(folder), { shared });
  return folders.map((part) => (part.required && part.prefix ? part : { ...part, path: join(folder, part.path) }));
}

/** @internal */
export function readParts(parts: readonly BundlePart[]): ProfileFiles {
  const present = parts.filter(
    ({ path, required }) => required || statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  return Object.fromEntries(present.flatMap(({ path, prefix, depth }) => [...entriesOf(path, prefix, depth)]));
}

/** Goes `depth` levels of folders further down. */
function* entriesOf(folder: string, prefix: string, depth: number): Generator<[string, Document]> {
  for (const name of readdirSync(folder).sort()) {
    if (name.startsWith(".")) continue;
    const path = join(folder, name);
    const status = statSync(path, { throwIfNoEntry: false });
    if (status?.isDirectory()) {
      yield [`${prefix}${name}/`, ""];
      if (depth > 0) yield* entriesOf(path, `${prefix}${name}/`, depth - 1);
    } else if (!YAML_NAME.test(name)) yield [prefix + name, ""];
    // Reading a pipe might never end.
    else if (status && !status.isFile()) throw Object.assign(new Error(`${path} is a pipe or a device`), { path });
    else yield [prefix + name, readFileSync(path)];
  }
}
