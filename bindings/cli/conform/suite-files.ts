// From the command's operands to the plan of a run.
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { RunPlan, RunPlanOptions, SuiteDocument } from "../../js/src/conform.js";
import type { Samewise } from "../../js/src/samewise.js";
import { suiteDocument } from "../../js/src/suite-runner.js";
import { findingsText } from "../diagnostics.js";
import { cannotRead, displayName, readBytes, STDIN } from "../files.js";
import { errorStyle, printable } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";

const SUITE_NAME = /\.(json|ya?ml)$/i;

/** Each suite once. A folder stands for the suites directly in it. */
export function planSuites(
  samewise: Samewise,
  operands: readonly string[],
  reportPath: string,
  options: RunPlanOptions,
): Required<RunPlan> {
  const named = new Set(operands.map((path) => resolve(path)));
  if (named.has(resolve(reportPath))) throw new UsageError(`The report would overwrite the suite ${reportPath}`);
  const paths = new Map(operands.flatMap(filesOf).map((path) => [resolve(path), path]));
  paths.delete(resolve(reportPath));
  const keepsNames = operands.every((path) => isAbsolute(path));
  const suites = Array.from(paths).flatMap(([absolute, path]) => {
    const suite = suiteDocument(path, readBytes(path));
    if (keepsNames || path === STDIN) suite.name = displayName(path).replaceAll("\\", "/");
    if (named.has(absolute) || !isSomethingElse(samewise, suite)) return [suite];
    console.error("%s", errorStyle().dim(`Left out ${printable(path)}, which is no suite`));
    return [];
  });
  if (suites.length === 0) throw new Trouble(`There is no suite in ${operands.join(", ")}`);

  const plan = samewise.conform.plan(suites, options);
  const sources = new Map(suites.map(({ name = "", document }) => [name, document]));
  if (!plan.ok) throw new Trouble("No case ran", { ...plan, sources });
  process.stderr.write(findingsText(plan, sources, errorStyle()));
  return plan as Required<RunPlan>;
}

/** A schema or an old report, say. A suite with a slip in it must still stop the run. */
function isSomethingElse(samewise: Samewise, suite: SuiteDocument): boolean {
  const { diagnostics } = samewise.conform.plan([suite], { filters: ["!*"] });
  const lacks = (path: string): boolean =>
    diagnostics.some((each) => each.code === "missing-field" && each.path === path);
  return lacks("/cases") && lacks("/version") && !diagnostics.some(({ suggestion }) => suggestion === "cases");
}

function filesOf(operand: string, index: number): string[] {
  if (index > 0 && operand !== STDIN && !/[./\\]/.test(operand) && !existsSync(operand)) {
    throw new UsageError(`There is no suite "${operand}". If it starts the adapter's command, put -- before it`);
  }
  try {
    if (operand === STDIN || !statSync(operand).isDirectory()) return [operand];
    const names = readdirSync(operand).filter((name) => SUITE_NAME.test(name));
    return names.sort().map((name) => join(operand, name));
  } catch (error) {
    throw cannotRead(operand, error);
  }
}
