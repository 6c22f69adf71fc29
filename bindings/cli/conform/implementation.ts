// An implementation to test, as the command line or samewise.yaml describes it.
import { basename } from "node:path";
import { type ConfigImplementation, core, environment, type RunFacts } from "../binding.js";
import { didYouMean } from "../closest.js";
import type { ConfigFile } from "../config.js";
import { listed } from "../terminal.js";
import { UsageError } from "../trouble.js";

type Unset<Settings> = { [Name in keyof Settings]?: Settings[Name] | undefined };

/** What flags may say of an implementation. They win over the configuration. */
export type Overrides = Unset<Omit<ConfigImplementation, "command">>;

/** Its paths start at the current folder. */
export interface Implementation extends Overrides {
  name: string;
  /** Empty for the core itself. */
  command: readonly string[];
}

export function implementationOf(
  command: readonly string[],
  name: string | undefined,
  flags: Overrides,
): Implementation {
  const [program] = command;
  const version = flags.version ?? (program === undefined ? core().core.info().version : undefined);
  return { ...flags, name: name ?? basename(program ?? "samewise"), command, version };
}

export function configuredImplementations(file: ConfigFile, flags: Overrides): Implementation[] {
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  return Object.entries(file.config.conform?.implementations ?? {}).map(([name, settings]) => ({
    ...settings,
    name,
    cwd: file.pathOf(settings.cwd ?? "."),
    knownFailures: settings.knownFailures && file.pathOf(settings.knownFailures),
    ...given,
  }));
}

/** `flag` is the one that gave the name. */
export function implementationNamed(all: readonly Implementation[], name: string, flag: string): Implementation {
  const found = all.find((each) => each.name === name);
  if (found) return found;
  const names = all.map((each) => each.name);
  const cure = didYouMean(name, names) || `. Name ${listed(names, "or")}`;
  throw new UsageError(`${flag}: there is no implementation "${name}"${cure}`);
}

/** What a report says of it. */
export function factsOf({ name, version, command }: Implementation): Omit<RunFacts, "timestamp"> {
  const platform = command.length > 0 ? { os: process.platform, arch: process.arch } : environment();
  return { sdk: name, sdkVersion: version, environment: platform };
}
