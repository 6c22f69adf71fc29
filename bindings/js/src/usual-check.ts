// A front end checks its chain on every change, and nearly always with plain steps. Writing those in one pass takes a
// third of the time of slimming, surveying and stringifying them, and the core reads the same call.
import { isPlainObject } from "./values.js";

const STEPS_MAX = 1000;
const SHORT_TEXT = /^[ !#-[\]-~]{0,1000}$/; // ASCII that needs no escape.

const isShortText = (value: unknown): value is string => typeof value === "string" && SHORT_TEXT.test(value);

/**
 * The request, or `undefined` if anything about it is unusual.
 * @internal
 */
export function writeUsualCheck(
  params: unknown,
  selectors: ReadonlyMap<unknown, readonly string[]>,
): string | undefined {
  if (!hasOnly(params, "steps", "sourceFormat")) return undefined;
  const { steps, sourceFormat } = params;
  if (!Array.isArray(steps) || steps.length > STEPS_MAX || "toJSON" in steps) return undefined;
  if (sourceFormat !== undefined && !isShortText(sourceFormat)) return undefined;
  let list = "";
  for (const step of steps) {
    if (!hasOnly(step, "operation", "parameters") || !isShortText(step.operation)) return undefined;
    const parameters = writeParameters(step.parameters, selectors.get(step.operation));
    if (parameters === undefined) return undefined;
    list += `${list && ","}{"operation":"${step.operation}"${parameters && `,"parameters":{${parameters}}`}}`;
  }
  const source = sourceFormat === undefined ? "" : `"sourceFormat":"${sourceFormat}",`;
  return `{"method":"chain.check","params":{${source}"steps":[${list}]}}`;
}

function writeParameters(parameters: unknown, names: readonly string[] = []): string | undefined {
  if (parameters === undefined) return "";
  if (!isPlainObject(parameters) || "toJSON" in parameters) return undefined;
  let members = "";
  for (const name of names) {
    const value = parameters[name];
    if (value === undefined) continue;
    if (!isShortText(name) || !isShortText(value)) return undefined;
    members += `${members && ","}"${name}":"${value}"`;
  }
  return members;
}

function hasOnly(value: unknown, first: string, second: string): value is Record<string, unknown> {
  if (!isPlainObject(value)) return false;
  for (const name in value) if (name !== first && name !== second && value[name] !== undefined) return false;
  return true;
}
