import type { RuleLevel, Span, Verdict } from "./diagnostic.js";

/** What samewise.yaml may set for a whole project, or for some of its files. Paths and globs start at its folder. */
export interface LintSettings {
  /** Globs of further files to check. A Markdown file that matches is an intent. */
  include?: string[];
  /** Globs of files and folders to leave out. */
  exclude?: string[];
  /** The file of a catalog or an OpenAPI description, or "stirling" for the built-in one. */
  catalog?: string;
  /** The format that enters a pipeline's first step. */
  source?: string;
  /** Whether warnings fail too. */
  strict?: boolean;
  /** Maps `code` or `code/reason` to a level. */
  rules?: Record<string, RuleLevel>;
}

/** Settings for some of a project's files. */
export interface ConfigOverride extends LintSettings {
  /** Globs of the files and folders that it is for. */
  files: string[];
}

/** An implementation that `samewise conform` tests. */
export interface ConfigImplementation {
  /** Its adapter: the program, then the arguments. */
  command: string[];
  /** The folder in which the adapter runs. */
  cwd?: string;
  /** What it supports; cases that need more are skipped. */
  features?: string[];
  /** The file that lists the cases that it is known to fail. */
  knownFailures?: string;
  /** Further environment variables for the adapter. */
  env?: Record<string, string>;
  /** Its version, for the report. */
  version?: string;
  /** Its output format; cases that need a later one are skipped. */
  schemaVersion?: string;
  /** Seconds for a case that has no limit of its own. @fractional */
  timeout?: number;
  /** Further seconds for the first reply after a start. @fractional */
  startup?: number;
}

/** What `samewise conform` runs when it is given no suite. */
export interface ConformSection {
  /** Suites, or folders of them. */
  suites: string[];
  /** By name. */
  implementations: Record<string, ConfigImplementation>;
}

/** The content of samewise.yaml. */
export interface Config extends LintSettings {
  /** Where several match a file, the later wins. */
  overrides?: ConfigOverride[];
  conform?: ConformSection;
}

export interface ConfigResult extends Verdict {
  /** Absent unless `ok`. */
  config?: Config;
  /** Where each text of `config` is written, by its JSON pointer. Absent unless `ok`. */
  places?: Record<string, Span>;
}
