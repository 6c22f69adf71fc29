// `samewise/check`: chain.check and chain.tool alone, for a front end that counts its bytes.
import { type Invoke, invoker, keep } from "./caller.js";
import type { CatalogData, Declaration } from "./catalog-data.js";
import type { ChainMethods } from "./chain.js";
import { Engine } from "./engine.js";
import { inlinedCore, inlinedCoreSync } from "./inlined.js";
import type { LoadOptions } from "./samewise.js";

export type { CatalogData, Declaration } from "./catalog-data.js";
export type { ChainDiagnostic, CheckOptions, CheckResult, Output, Step, ToolOptions, ToolResult } from "./chain.js";
export { type ErrorCode, SamewiseError } from "./error.js";
export type { LoadOptions };

/** The built-in catalog's name, or a catalog as data. `samewise catalog FILE` makes that from a file of any kind. */
export type CatalogObject = "stirling" | CatalogData | Readonly<Record<string, Declaration>>;

/** The two methods, with the further options `Extra`. */
export type CheckMethods<Extra> = Readonly<Pick<ChainMethods<Extra>, "check" | "tool">>;

/** The small core. Its answers are those of the whole one. */
export interface Checker {
  readonly chain: CheckMethods<{ catalog?: CatalogObject | undefined }>;
  /** Reads a catalog once, for many calls. Later changes to `source` do not reach it. */
  catalog(source?: CatalogObject): CheckMethods<unknown>;
  /** Passes an envelope to the core and returns its reply, both untouched. Errors come as replies. */
  send(request: Uint8Array): Uint8Array;
}

function checkMethods(invoke: Invoke): CheckMethods<unknown> {
  return {
    check: (steps, options) => invoke("chain.check", { ...options, steps }),
    tool: (operation, options) => invoke("chain.tool", { ...options, operation }),
  };
}

function createChecker(module: WebAssembly.Module): Checker {
  const engine = new Engine(module);
  return {
    chain: checkMethods(invoker(engine)),
    catalog: (catalog = "stirling") => Object.freeze(checkMethods(keep(engine, "catalog", { catalog }))),
    send: (request) => engine.send(request).slice(),
  };
}

/** Loads the small core, which is inlined: nothing is fetched. */
export async function load({ module }: LoadOptions = {}): Promise<Checker> {
  return createChecker(module ?? (await inlinedCore()));
}

/** Loads the small core without waiting. */
export function loadSync({ module }: LoadOptions = {}): Checker {
  return createChecker(module ?? inlinedCoreSync());
}
