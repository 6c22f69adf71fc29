import type { Invoke } from "./caller.js";
import type { Arity, CatalogData, CatalogSource, ParameterType } from "./catalog-data.js";
import type { Diagnostic, Edit, RuleOptions, Span, Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams, isBinary, isDocument } from "./document.js";
import type { Json } from "./json.js";

/**
 * A step of a chain. Those of a route or a fix can be checked as they are.
 * @plain
 * @java Step
 */
export interface Step {
  operation: string;
  parameters?: Readonly<Record<string, unknown>> | null | undefined;
}

/**
 * A step of a route or a fix.
 * @java Step
 */
export interface PlannedStep {
  operation: string;
  /** The parameters that make it run, and that select its output. */
  parameters?: Record<string, string>;
  /** The parameters that the user must still supply. */
  needs?: string[];
}

/** What a step hands over. */
export interface Output {
  format: string;
  arity: Arity;
  /** False if a parameter that selects the output is neither given nor has a default. */
  certain: boolean;
}

/** A finding about a pipeline. */
export interface ChainDiagnostic extends Diagnostic {
  /** The step that cannot run, from 0. */
  stepIndex?: number;
  /** The step's operation. */
  operation?: string;
  /** The formats that the step takes. */
  accepts?: string[];
  /** The format that arrives at the step. */
  produced?: string;
  /** Every format that may arrive, if there are several. */
  possible?: string[];
  /** The parameter at fault. */
  parameter?: string;
  /** The name of a rejected input file. */
  input?: string;
  /** The steps to insert before `stepIndex`. */
  fix?: PlannedStep[];
  /** The extensions that the step takes, for a rejected input; otherwise those of the files under way. */
  extensions?: string[];
  /** In a catalog, the format that its `formats` lacks. */
  format?: string;
  /** The date of the built-in catalog, if the finding rests on it. */
  catalogAsOf?: string;
  /** The server's parameters that the editor makes of its own `parameter`. */
  serverNames?: string[];
}

/** The options of `check` and `next`. */
export interface CheckOptions {
  /** The format that enters the first step, in any letter case. `lint` and `next` also take an extension. */
  sourceFormat?: string | undefined;
}

export interface CheckResult extends Verdict<ChainDiagnostic> {
  /** Of the last step; absent if there is none, or it is undeclared. */
  output?: Output;
}

/** The options of `tool`. */
export interface ToolOptions {
  /** The step's parameters, some of which may select its output. */
  parameters?: Step["parameters"];
  /** Asks whether the tool takes this format. */
  format?: string | undefined;
  /** Asks whether the tool takes a file of this name. */
  file?: string | undefined;
  /** The media type of that file. */
  mimeType?: string | undefined;
  /** Whether that file is encrypted. */
  encrypted?: boolean | undefined;
}

export interface ToolResult {
  declared: boolean;
  /** Empty if the tool is undeclared. */
  accepts: string[];
  /** The file extensions that it takes; empty if there is no restriction. */
  extensions: string[];
  /** The declared arity, whose first half says whether it takes many files. */
  arity?: Arity;
  output?: Output;
  /** Present if a format or a file was asked about. */
  takes?: boolean;
}

/**
 * The options of `lint`.
 * @java Chain.LintOptions
 */
export interface PipelineLintOptions extends CheckOptions, DocumentOptions, RuleOptions {
  /** The names of the files that enter the first step. */
  inputs?: readonly string[] | undefined;
  /** Gives each step its `span` and `fields`, from which a form can be built. */
  fields?: boolean | undefined;
}

/**
 * What a step of a linted pipeline hands over.
 * @java Chain.Output
 */
export interface StepOutput extends Output {
  /** Every format that the step may produce. */
  possible: string[];
  /** The extensions of the files that it hands over, if the catalog says more than their format does. */
  extensions?: string[];
}

/** One parameter of a step, as a form would show it. */
export interface StepField {
  name: string;
  /** Whether the step needs it, given its other values. */
  needed: boolean;
  /** Absent if it takes anything. */
  type?: ParameterType;
  /** Whether it takes several values. @default false */
  list?: boolean;
  /** @default false */
  secret?: boolean;
  values?: Json[];
  /** Whether the server fails on what `values`, `min` and `max` leave out. @default false */
  enforced?: boolean;
  /** @fractional */
  min?: number;
  /** @fractional */
  max?: number;
  /** As described. The server may not apply it. */
  default?: Json;
  /** A good value to propose. */
  offer?: Json;
  description?: string;
  /** What the step has now. */
  value?: Json;
}

/** A step of a linted pipeline. */
export interface ResolvedStep {
  /** The operation that runs; as written, if it is unknown. */
  operation: string;
  /** The tool id that the file names, if it was resolved from one. */
  tool?: string;
  parameters: Record<string, Json>;
  /** The members of `parameters` that are secrets, or hold one. Mask them before showing them. */
  secretParameters?: string[];
  /** The operation's declared formats. Absent, like `output`, if it is unknown or undeclared. */
  accepts?: string[];
  output?: StepOutput;
  /** `out` if the step runs once for each of several files, `in` if it takes several together. @java Chain.Fan */
  fan?: "in" | "out";
  /** With the option `fields`: where the step stands in its file. */
  span?: Span;
  /** With the option `fields`, if the operation's parameters are known. */
  fields?: StepField[];
}

/** @java Chain.LintResult */
export interface PipelineLintResult extends Verdict<ChainDiagnostic> {
  /** Which kind of file it is; absent for bare steps and for what is no pipeline. @java Chain.Form */
  form?: "classic" | "automate" | "policy";
  /** One for each step of the file. */
  steps: ResolvedStep[];
  /** Where the file holds the values of secret parameters. Mask them before showing it. */
  secrets?: Span[];
}

export interface NextResult {
  /** The operations that can follow without an error, by name. */
  operations: string[];
}

export interface PlanResult {
  /** At most five, best first. Empty if there is no way; one without steps if nothing needs doing. */
  routes: PlannedStep[][];
  /** For each route, why it may disappoint. Absent if nothing speaks against any. */
  caveats?: string[][];
}

/** One change to a saved pipeline. Steps are counted from 0. */
export interface StepChange {
  /** @java Chain.Action */
  action: "insert" | "remove" | "move" | "set" | "unset";
  /** The step to change, or to insert before. The number of steps inserts at the end. */
  index: number;
  /** With `insert`. Each gets the parameters that it needs, where the catalog has a value to propose. */
  steps?: readonly Step[];
  /** With `move`: the step's index afterwards. */
  to?: number;
  /** With `set` and `unset`: the operation's name for it, in an Automate file too. */
  parameter?: string;
  /** With `set`. */
  value?: Json;
}

export interface EditResult {
  /** In the order of the file. None if the change changes nothing. */
  edits: Edit[];
  /** The whole file afterwards, if it came as text. */
  text?: string;
  /** The whole file afterwards, if it came as bytes, whose encoding it keeps. */
  base64?: string;
}

/** The options of `catalog`. */
export interface CatalogTextOption {
  /** Also gives the catalog as JSON text, in which numbers keep their digits. */
  asText?: boolean | undefined;
}

export interface SelectorsResult {
  /** For each operation whose output turns on parameters, their names. */
  selectors: Record<string, string[]>;
}

export interface CatalogResult {
  /** Plain data, which can be saved as JSON or given as a catalog. @java Map<String, Object> */
  catalog: CatalogData;
  /** With the option `asText`. */
  text?: string;
}

export interface CatalogOption {
  /** Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`. */
  catalog?: CatalogSource | undefined;
}

/** The chain methods, with the further options `Extra`. */
export interface ChainMethods<Extra> {
  /** Whether each step can take what the one before it hands over. */
  check(steps: readonly Step[], options?: CheckOptions & Extra): CheckResult;
  /** What one operation takes and produces. */
  tool(operation: string, options?: ToolOptions & Extra): ToolResult;
  /**
   * Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs.
   * @sends pipeline as steps
   */
  lint(pipeline: Document | readonly Step[], options?: PipelineLintOptions & Extra): PipelineLintResult;
  /** What can follow the steps, or a saved pipeline. @sends pipeline as steps */
  next(pipeline: Document | readonly Step[], options?: CheckOptions & DocumentOptions & Extra): NextResult;
  /** The best routes from one format or extension to another. @sends fromFormat as from @sends toFormat as to */
  plan(fromFormat: string, toFormat: string, options?: Extra): PlanResult;
  /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
  edit(pipeline: Document, change: StepChange, options?: DocumentOptions & Extra): EditResult;
  /** The catalog in its compact form, which is how an OpenAPI description is imported. @positional catalog */
  catalog(options?: CatalogTextOption & Extra): CatalogResult;
  /** The only parameters that `check` and `tool` read. */
  selectors(options?: Extra): SelectorsResult;
}

/** Can this pipeline of tools run? */
export type ChainApi = ChainMethods<CatalogOption>;

/**
 * A catalog that has been read once. It is immutable, and needs no closing.
 * @keeps chain catalog
 * @java Chain
 */
export type Catalog = Readonly<ChainMethods<unknown>>;

/** @internal */
export function catalogParams(catalog: CatalogSource): { catalog: unknown } {
  return { catalog: isBinary(catalog) ? documentParams(catalog) : catalog };
}

function optionParams(options: CatalogOption | undefined): object | undefined {
  return options?.catalog ? { ...options, ...catalogParams(options.catalog) } : options;
}

function pipelineParams(pipeline: Document | readonly Step[]): object {
  return isDocument(pipeline) ? documentParams(pipeline) : { steps: pipeline };
}

/** @internal */
export function chainApi(invoke: Invoke): ChainApi {
  return {
    // V8 adds a member to a spread copy slowly, which would be a sixth of this call.
    check: (steps, options) => invoke("chain.check", Object.assign({}, optionParams(options), { steps })),
    tool: (operation, options) => invoke("chain.tool", { ...optionParams(options), operation }),
    lint: (pipeline, options) => invoke("chain.lint", { ...optionParams(options), ...pipelineParams(pipeline) }),
    next: (pipeline, options) => invoke("chain.next", { ...optionParams(options), ...pipelineParams(pipeline) }),
    plan: (from, to, options) => invoke("chain.plan", { ...optionParams(options), from, to }),
    edit: (pipeline, change, options) =>
      invoke("chain.edit", { ...optionParams(options), ...documentParams(pipeline), change }),
    catalog: (options) => invoke("chain.catalog", optionParams(options)),
    selectors: (options) => invoke("chain.selectors", optionParams(options)),
  };
}
