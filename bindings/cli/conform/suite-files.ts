// From the command's operands to suites, and to the plan of a run.
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import {
  core,
  type NamedDocument,
  type PlannedCase,
  type SuiteDocument,
  suiteDocument,
  type Verdict,
} from "../binding.js";
import { findingsText } from "../diagnostics.js";
import { cannotRead, displayName, isFolder, readBytes, STDIN } from "../files.js";
import { errorStyle, printable } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";
import type { Implementation } from "./implementation.js";

export interface Plan {
  cases: PlannedCase[];
  ticket: string;
}

export interface PlanSettings {
  sideBySide: boolean;
  /** Whether the list of known failures may be yet to be written. */
  mayCreateKnown?: boolean;
}

/** Each suite once. A folder stands for the suites directly in it. */
export class SuiteFiles {
  documents: SuiteDocument[] = [];
  /** By each document's name. */
  readonly paths = new Map<string, string>();
  private readonly told = new Set<string>();

  /** `outputs` are the files that the run will write. */
  constructor(
    private readonly operands: readonly string[],
    readonly filters: readonly string[],
    outputs: readonly string[],
  ) {
    const named = new Set(operands.map((path) => resolve(path)));
    const paths = new Map(operands.flatMap(filesOf).map((path) => [resolve(path), path]));
    for (const output of outputs) {
      if (named.has(resolve(output))) throw new UsageError(`The report would overwrite the suite ${output}`);
      paths.delete(resolve(output));
    }
    const keepsNames = operands.every((path) => isAbsolute(path));
    for (const [absolute, path] of paths) {
      const suite = { ...suiteDocument(path, readBytes(path)), found: !named.has(absolute) };
      if (keepsNames || path === STDIN) suite.name = displayName(path).replaceAll("\\", "/");
      this.documents.push(suite);
      this.paths.set(suite.name as string, path);
    }
    this.demandSome();
  }

  plan({ name, features, schemaVersion, knownFailures }: Implementation, settings: PlanSettings): Plan {
    const plan = core().conform.plan(this.documents, {
      filters: this.filters,
      features,
      schemaVersion,
      knownFailures: knownFailures === undefined ? undefined : readKnown(knownFailures, settings.mayCreateKnown),
      sideBySide: settings.sideBySide,
    });
    for (const file of plan.leftOut ?? []) {
      console.error("%s", errorStyle().dim(`Left out ${printable(this.paths.get(file) ?? file)}, which is no suite`));
      this.paths.delete(file);
    }
    this.documents = this.documents.filter((suite) => this.paths.has(suite.name as string));
    this.demandSome();
    const isItsOwnFault = settings.sideBySide && plan.diagnostics.some(({ path }) => path?.startsWith("/features"));
    this.demandOk(plan, isItsOwnFault ? `No case ran, because of the features of ${name}` : "No case ran");
    return plan as Plan;
  }

  /** Throws the errors that the core found in the suites, or else prints the warnings that are new. */
  demandOk(verdict: Verdict, trouble: string): void {
    const sources = new Map(this.documents.map(({ name = "", document }) => [name, document]));
    if (!verdict.ok) throw new Trouble(trouble, { ...verdict, sources });
    const diagnostics = verdict.diagnostics.filter((each) => !this.told.has(JSON.stringify(each)));
    for (const each of diagnostics) this.told.add(JSON.stringify(each));
    if (diagnostics.length > 0) process.stderr.write(findingsText({ ...verdict, diagnostics }, sources, errorStyle()));
  }

  has(path: string): boolean {
    return Array.from(this.paths.values(), (each) => resolve(each)).includes(resolve(path));
  }

  private demandSome(): void {
    if (this.documents.length === 0) throw new Trouble(`There is no suite in ${this.operands.join(", ")}`);
  }
}

/** Found only at the end, this would lose the whole run. */
export function demandFileName(flag: string, path: string): void {
  if (path === "" || path === STDIN || isFolder(path)) {
    throw new UsageError(`${flag} takes the name of a file, and "${path}" is none`);
  }
}

function readKnown(path: string, mayBeNew: boolean | undefined): NamedDocument {
  return { document: mayBeNew && !existsSync(path) ? "" : readBytes(path), name: path };
}

function filesOf(operand: string, index: number): string[] {
  if (index > 0 && operand !== STDIN && !/[./\\]/.test(operand) && !existsSync(operand)) {
    throw new UsageError(`There is no suite "${operand}". If it starts the adapter's command, put -- before it`);
  }
  try {
    if (operand === STDIN || !statSync(operand).isDirectory()) return [operand];
    return core()
      .conform.suiteNames(readdirSync(operand))
      .names.map((name) => join(operand, name));
  } catch (error) {
    throw cannotRead(operand, error);
  }
}
