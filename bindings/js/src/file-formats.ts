// The files that people write, where they differ from what the methods return. `samewise schema` is made from these.
import type { CatalogData } from "./catalog-data.js";
import type { Config } from "./config.js";
import type { Tolerance } from "./conform.js";
import type { Intent } from "./intent.js";
import type { Json } from "./json.js";

/**
 * A saved pipeline. It lists its steps under one of `pipeline`, `operations` and `steps`.
 * @schema pipeline
 */
export interface PipelineFile {
  /** What the pipeline is called. Folder scanning needs it. */
  name?: Json;
  /** The steps of a classic file, which the server runs. */
  pipeline?: StepFile[];
  /** The steps of an Automate file, which name the editor's tools. */
  operations?: AutomateStep[];
  /** The steps of a policy. */
  steps?: StepFile[];
  /** For folder scanning: where the results go, such as "{outputFolder}". */
  outputDir?: Json;
  /** For folder scanning: what each result is called, such as "{filename}". */
  outputFileName?: Json;
}

/** One operation, which is run on what the step before it hands over. */
export interface StepFile {
  /** The operation to run. */
  operation: string;
  /** The operation's settings. */
  parameters?: object;
  /** In a policy: the stored files that are sent as parameters. */
  fileParameters?: object;
}

/** One tool of the editor. */
export interface AutomateStep {
  /** The id of the tool. */
  operation: string;
  /** The tool's settings, under the editor's names. */
  parameters?: object;
}

/**
 * The frontmatter of an intent. Its objective and its lists may stand in the Markdown body instead.
 * @schema intent
 * @optional objective outcomes
 */
export interface IntentFile extends Intent {}

/**
 * A family of tools: its formats, and what each operation takes and produces.
 * @schema catalog
 * @anyValue matches default
 * @ownFormIf samewiseCatalog formats
 */
export interface CatalogFile extends CatalogData {}

/**
 * The settings of a project, in samewise.yaml.
 * @schema config
 * @closed
 * @singleFor include exclude files suites
 */
export interface ConfigFile extends Config {}

/**
 * Cases that every implementation should answer alike.
 * @schema suite
 * @ownFormIf schema_version version
 */
export interface SuiteFile {
  /** The suite's own version, such as "1.0". */
  version: string | number;
  /** The version of the results' format that the cases expect. */
  schema_version: string | number;
  /** At least one. */
  cases: SuiteCase[];
  /** Paths of the options that exploring must not vary, in any case. */
  hold_fixed?: string[];
}

/** One call, and what it should give. It needs `expected`, `expected_error` or `agree`. */
export interface SuiteCase {
  /** Unique in its suite. Reports and known-failure lists name the case by it. */
  id: string;
  /** What the adapter is asked to call. */
  method: string;
  /** A file that the call reads, from the suite's folder of fixtures. */
  fixture?: string;
  /** The call's parameters. */
  options?: object;
  /** What the result must hold. It may use paths as keys, and operators such as `$exact`. */
  expected?: Json;
  /** True if the call must fail, or else what its error must hold. */
  expected_error?: object | boolean;
  /** True if it is enough that all implementations give the same answer. */
  agree?: boolean;
  /** How far numbers may be off, by path. */
  tolerances?: Record<string, Tolerance>;
  /** An implementation that lacks this feature skips the case. */
  feature?: string;
  /** An implementation of an older format skips the case. */
  min_schema_version?: string | number;
  /** Why every implementation skips the case. */
  skip_reason?: string;
  /** Paths of the options that exploring must not vary. */
  hold_fixed?: string[];
}
