// A behaviour profile's files on disk. The core says where they lie.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  type BundlePart,
  bundleParts,
  core,
  type Diagnostic,
  type ProfileFiles,
  profileFolder,
  readParts,
  SamewiseError,
} from "./binding.js";
import type { Sources } from "./diagnostics.js";
import { cannotRead, isFolder } from "./files.js";
import { listed } from "./terminal.js";
import { flagOf, Trouble, UsageError } from "./trouble.js";

export const SHARED_FLAG = {
  value: "FOLDER",
  help: "A profile's shared vector sets, if they are not in vectors/ beside profiles/",
} as const;

export const RULES_FILE = "behavior.yaml";
export const MANIFEST_FILE = "profile.yaml";

export class BundleFolder {
  readonly files: ProfileFiles;
  private readonly parts: BundlePart[];

  constructor(
    readonly path: string,
    shared: string | undefined,
  ) {
    this.parts = bundleParts(core().behavior, path, shared);
    try {
      this.files = readParts(this.parts);
    } catch (error) {
      const { path: culprit = path, code } = error as NodeJS.ErrnoException;
      throw cannotRead(culprit, code ? error : new Error("it is a pipe or a device"));
    }
  }

  /** The bundle that a command's PROFILE names: its folder, one of its files, or a profile that ships with Samewise. */
  static named(operand: string, shared: string | undefined): BundleFolder {
    const path = profileFolder(operand);
    const { names } = core().behavior.locate(resolve(path));
    const isFile = existsSync(path) && !isFolder(path);
    if (isFile && !names.includes(basename(path))) {
      throw new UsageError(`PROFILE comes first and is a bundle's folder, but ${path} is a file`);
    }
    const bundle = new BundleFolder(isFile ? dirname(path) : path, shared);
    if (names.some((name) => name in bundle.files)) return bundle;
    throw new Trouble(`${path} is not a profile's folder: it has none of ${listed(names, "and")}`);
  }

  /** Has the core's refusal of the profile shown at its places on disk. */
  use<Result>(work: (files: ProfileFiles) => Result): Result {
    try {
      return work(this.files);
    } catch (error) {
      if (!(error instanceof SamewiseError)) throw error;
      if (error.diagnostics.some(flagOf)) throw new Trouble(error.message, error);
      const diagnostics = error.diagnostics.map((diagnostic) => this.locate(diagnostic));
      const message = diagnostics.length > 0 ? `The profile in ${this.path} cannot be used` : error.message;
      throw new Trouble(message, { diagnostics, omitted: error.omitted, sources: this.sources });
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

  pathOf(file: string): string {
    const part = this.parts.find(({ prefix }) => prefix !== "" && file.startsWith(prefix));
    return part ? join(part.path, file.slice(part.prefix.length)) : join(this.path, file);
  }
}

/** The folders that, if they are bundles, would hold this file or take it as a shared vector. */
export function foldersAround(file: string): string[] {
  const { holders } = core().behavior.locate(resolve(file));
  return holders ? foldersBelow(join(file, holders.path), holders.depth) : [];
}

function foldersBelow(folder: string, depth: number): string[] {
  if (depth === 0) return [folder];
  const paths = isFolder(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return paths
    .sort()
    .filter(isFolder)
    .flatMap((path) => foldersBelow(path, depth - 1));
}

/** `startOf` gives the opening of a file, or nothing if there is no such file. */
export function isBundle(folder: string, startOf: (path: string) => Uint8Array | undefined): boolean {
  const { behavior } = core();
  const path = resolve(folder);
  const present = behavior.locate(path).names.flatMap((name) => {
    const start = startOf(join(folder, name));
    return start ? [[name, start] as const] : [];
  });
  return behavior.locate(path, { files: Object.fromEntries(present) }).isBundle === true;
}
