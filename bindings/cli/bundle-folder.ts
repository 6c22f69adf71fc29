// Where a behaviour profile's files lie on disk.
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { ProfileFiles } from "../js/src/behavior.js";
import type { Diagnostic } from "../js/src/diagnostic.js";
import { readProfile } from "../js/src/profile-folder.js";
import type { Sources } from "./diagnostics.js";
import { cannotRead, isFolder } from "./files.js";

export const SHARED_FLAG = {
  value: "FOLDER",
  help: "A profile's shared vector sets, if they are not in vectors/ beside profiles/",
} as const;

export const RULES_FILE = "behavior.yaml";
export const MANIFEST_FILE = "profile.yaml";
export const BUNDLE_FILES = [
  MANIFEST_FILE,
  RULES_FILE,
  ...["methods", "authorization", "events", "invariants", "failures"].map((name) => `${name}.yaml`),
];

const SHARED_PREFIX = "shared/";

export class BundleFolder {
  readonly files: ProfileFiles;
  private readonly shared: string | undefined;

  constructor(
    readonly path: string,
    shared: string | undefined,
  ) {
    this.shared = shared ?? sharedSetsOf(path);
    try {
      this.files = readProfile(path, { shared: this.shared });
    } catch (error) {
      throw cannotRead((error as NodeJS.ErrnoException).path ?? path, error);
    }
  }

  /** The files that were read, by their paths on disk. */
  get sources(): Sources {
    const read = Object.entries(this.files).filter(([, content]) => content !== "");
    return new Map(read.map(([file, content]) => [this.pathOf(file), content]));
  }

  /** With paths on disk in place of those inside the bundle. */
  locate<D extends Diagnostic>(diagnostic: D): D {
    const { file, firstFile } = diagnostic;
    const first = firstFile === undefined ? {} : { firstFile: this.pathOf(firstFile) };
    return { ...diagnostic, file: file === undefined ? this.path : this.pathOf(file), ...first };
  }

  /** The core sees one bundle, and cannot know that a set which this one leaves unused is a neighbour's. */
  isNeighbours({ reason, set }: Diagnostic): boolean {
    if (reason !== "unused-vector" || typeof set !== "string" || !sharedSetsOf(this.path)) return false;
    return set !== basename(resolve(this.path, "..")) && isFolder(join(this.path, "../..", set));
  }

  private pathOf(file: string): string {
    if (this.shared === undefined || !file.startsWith(SHARED_PREFIX)) return join(this.path, file);
    return join(this.shared, file.slice(SHARED_PREFIX.length));
  }
}

/** Bundles lie at profiles/ID/VERSION, and the sets that they share at vectors/SET. */
function sharedSetsOf(bundle: string): string | undefined {
  const sets = join(bundle, "../../../vectors");
  return basename(resolve(bundle, "../..")) === "profiles" && isFolder(sets) ? sets : undefined;
}

/** The folders that, if they are bundles, would hold this file or take it as a shared vector. */
export function foldersAround(file: string): string[] {
  if (BUNDLE_FILES.includes(basename(file))) return [join(file, "..")];
  if (basename(resolve(file, "../..")) === "vectors") return [join(file, "../../..")];
  const profiles = join(file, "../../../../profiles");
  if (basename(resolve(file, "../../..")) !== "vectors" || !isFolder(profiles)) return [];
  return subfolders(profiles).flatMap(subfolders);
}

function subfolders(folder: string): string[] {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  return paths.sort().filter(isFolder);
}
