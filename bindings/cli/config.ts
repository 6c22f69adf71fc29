// Finds and loads samewise.yaml.
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { type Config, type ConfigResult, core, type Diagnostic } from "./binding.js";
import { isEntry, readBytes } from "./files.js";
import { Trouble } from "./trouble.js";

const CONFIG_NAMES = ["samewise.yaml", "samewise.yml"];

export const CONFIG_FLAG = {
  value: "FILE",
  help: "The configuration, in place of samewise.yaml in this folder or one above",
} as const;

/** A configuration that the core has found sound. */
export class ConfigFile {
  readonly config: Config;
  /** Its warnings. */
  readonly diagnostics: Diagnostic[];
  private readonly places: NonNullable<ConfigResult["places"]>;

  /** Throws `Trouble` with the findings, if it has a mistake. */
  constructor(
    readonly path: string,
    readonly bytes: Buffer = readBytes(path),
  ) {
    const result = core().core.config(bytes, { name: path });
    if (!result.config) throw this.trouble(result.diagnostics, result.omitted);
    this.config = result.config;
    this.diagnostics = result.diagnostics;
    this.places = result.places ?? {};
  }

  /** Where its paths and globs start. */
  get folder(): string {
    return dirname(this.path);
  }

  /** A path that it holds, as seen from the current folder. */
  pathOf(written: string): string {
    return isAbsolute(written) ? written : join(this.folder, written);
  }

  /** A finding about the text at a JSON pointer, such as `/conform/suites/0`. */
  finding(pointer: string, message: string): Diagnostic {
    return { severity: "ERROR", code: "bad-value", message, path: pointer, file: this.path, ...this.places[pointer] };
  }

  /** To throw for a mistake that only shows on disk, such as a path that leads nowhere. */
  mistake(pointer: string, message: string): Trouble {
    return this.trouble([this.finding(pointer, message)]);
  }

  private trouble(diagnostics: Diagnostic[], omitted?: number): Trouble {
    const sources = new Map([[this.path, this.bytes]]);
    return new Trouble(`The configuration in ${this.path} cannot be used`, { diagnostics, omitted, sources });
  }
}

export const isConfigName = (path: string): boolean => CONFIG_NAMES.includes(basename(path));

/** The absolute paths at which a folder's configuration may lie, nearest first. */
export function configCandidates(start: string): string[] {
  const folder = resolve(start);
  const above = dirname(folder) === folder ? [] : configCandidates(dirname(folder));
  return [...CONFIG_NAMES.map((name) => join(folder, name)), ...above];
}

/** The absolute path of the configuration in a folder, or else in the nearest one above it. */
export function findConfig(folder: string): string | undefined {
  // A broken link counts, so that it is reported and not passed over.
  return configCandidates(folder).find(isEntry);
}

/** The configuration that --config names, or else that of the current folder, if there is one. */
export function loadConfig(named: string | undefined): ConfigFile | undefined {
  if (named !== undefined) return new ConfigFile(named);
  const found = findConfig(".");
  return found === undefined ? undefined : new ConfigFile(relative(".", found));
}
