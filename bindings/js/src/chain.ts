import type { Invoke } from "./caller.js";
import type { CatalogData, CatalogSource } from "./catalog-data.js";
import type { Diagnostic, Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams, isBinary, isDocument } from "./document.js";
import type { Json } from "./json.js";

/** Single or multiple files in, then out. */
export type Arity = "SISO" | "SIMO" | "MISO" | "MIMO";

export interface Step {
  operation: string;
  parameters?: Readonly<Record<string, unknown>> | null | undefined;
}

/** A step of a route or a fix. */
export interface PlannedStep {
  operation: string;
  /** The parameters that select the step's output. */
  parameters?: Record<string, string>;
  /** The parameters that the user must still supply. */
  needs?: string[];
}

export interface Output {
  format: string;
  arity: Arity;
  /** False if a parameter that selects the output is neither given nor has a default. */
  certain: boolean;
}

export interface ChainDiagnostic extends Diagnostic {
  /** The step that cannot run, from 0. */
  stepIndex?: number;
  operation?: string;
  accepts?: string[];
  produced?: string;
  /** Every format that may arrive, if there are several. */
  possible?: string[];
  parameter?: string;
  /** The name of a rejected input file. */
  input?: string;
  /** The steps to insert before `stepIndex`. */
  fix?: PlannedStep[];
}

export interface CheckOptions {
  /** The format that enters the first step, in any letter case. */
  sourceFormat?: string | undefined;
}

export interface CheckResult extends Verdict<ChainDiagnostic> {
  /** Of the last step; absent if there is none, or it is undeclared. */
  output?: Output;
}

export interface ToolOptions {
  parameters?: Step["parameters"];
  /** Asks whether the tool takes this format. */
  format?: string | undefined;
  /** Asks whether the tool takes a file of this name. */
  file?: string | undefined;
  mimeType?: string | undefined;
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

export interface PipelineLintOptions extends CheckOptions, DocumentOptions {
  /** The names of the files that enter the first step. */
  inputs?: readonly string[] | undefined;
}

export interface StepOutput extends Output {
  /** Every format that the step may produce. */
  possible: string[];
}

export interface ResolvedStep {
  /** The operation that runs; as written, if it is unknown. */
  operation: string;
  /** The tool id that the file names, if it was resolved from one. */
  tool?: string;
  parameters: Record<string, Json>;
  /** The operation's declared formats. Absent, like `output`, if it is unknown or undeclared. */
  accepts?: string[];
  output?: StepOutput;
  /** `out` if the step runs once for each of several files, `in` if it takes several together. */
  fan?: "in" | "out";
}

export interface PipelineLintResult extends Verdict<ChainDiagnostic> {
  /** Which kind of file it is; absent for bare steps and for what is no pipeline. */
  form?: "classic" | "automate" | "policy";
  /** One for each step of the file. */
  steps: ResolvedStep[];
}

export interface NextResult {
  /** The operations that can follow without an error, by name. */
  operations: string[];
}

export interface PlanResult {
  /** At most five, best first. None if there is no way; one without steps if nothing needs doing. */
  routes: PlannedStep[][];
}

export interface CatalogResult {
  catalog: CatalogData;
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
  /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
  lint(pipeline: Document | readonly Step[], options?: PipelineLintOptions & Extra): PipelineLintResult;
  /** What can follow the steps, or a saved pipeline. */
  next(pipeline: Document | readonly Step[], options?: CheckOptions & DocumentOptions & Extra): NextResult;
  /** The best routes from one format to another. */
  plan(from: string, to: string, options?: Extra): PlanResult;
  /** The catalog in its compact form, which is how an OpenAPI description is imported. */
  catalog(options?: Extra): CatalogResult;
}

export type ChainApi = ChainMethods<CatalogOption>;

/** A catalog that has been read once. It is immutable, and needs no closing. */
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
    check: (steps, options) => invoke("chain.check", { ...optionParams(options), steps }),
    tool: (operation, options) => invoke("chain.tool", { ...optionParams(options), operation }),
    lint: (pipeline, options) => invoke("chain.lint", { ...optionParams(options), ...pipelineParams(pipeline) }),
    next: (pipeline, options) => invoke("chain.next", { ...optionParams(options), ...pipelineParams(pipeline) }),
    plan: (from, to, options) => invoke("chain.plan", { ...optionParams(options), from, to }),
    catalog: (options) => invoke("chain.catalog", optionParams(options)),
  };
}
