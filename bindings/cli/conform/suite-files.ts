import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { SuiteDocument } from "../../js/src/conform.js";
import { suiteDocument } from "../../js/src/suite-runner.js";
import { cannotRead, displayName, readBytes, STDIN } from "../files.js";
import { Trouble, UsageError } from "../trouble.js";

const SUITE_NAME = /\.(json|ya?ml)$/i;

/** Each suite once. A folder stands for the JSON and YAML files directly in it, but for the report. */
export function readSuites(operands: readonly string[], reportPath: string): SuiteDocument[] {
  const isReport = (path: string): boolean => resolve(path) === resolve(reportPath);
  if (operands.some(isReport)) throw new UsageError(`The report would overwrite the suite ${reportPath}`);
  const paths = operands.flatMap(filesOf).filter((path) => !isReport(path));
  if (paths.length === 0) throw new Trouble(`There is no suite in ${operands.join(", ")}`);
  return Array.from(new Map(paths.map((path) => [resolve(path), path])).values(), (path) => ({
    ...suiteDocument(path, readBytes(path)),
    ...(path === STDIN && { name: displayName(path) }),
  }));
}

function filesOf(operand: string): string[] {
  try {
    if (operand === STDIN || !statSync(operand).isDirectory()) return [operand];
    const names = readdirSync(operand).filter((name) => SUITE_NAME.test(name));
    return names.sort().map((name) => join(operand, name));
  } catch (error) {
    throw cannotRead(operand, error);
  }
}
