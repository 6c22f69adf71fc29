import { readFileSync } from "node:fs";
import { createSamewise, type LoadOptions, type Samewise } from "./samewise.js";
import { declareSuite, type Implementation, type SuiteOptions, type TestFunction } from "./suite-runner.js";

export { type ReadProfileOptions, readProfile } from "./profile-folder.js";
export * from "./public.js";
export {
  type CaseRequest,
  type Implementation,
  SkipCase,
  type SuiteOptions,
  type TestFunction,
} from "./suite-runner.js";

/** The packaged samewise.wasm, which each bundle finds from its own place. */
declare const WASM_LOCATION: string | URL;

let packaged: WebAssembly.Module | undefined;

/** Loads the core. */
export async function load(options: LoadOptions = {}): Promise<Samewise> {
  return loadSync(options);
}

/** Loads the core without waiting. */
export function loadSync({ module }: LoadOptions = {}): Samewise {
  if (module) return createSamewise(module);
  packaged ??= new WebAssembly.Module(readFileSync(WASM_LOCATION));
  return createSamewise(packaged);
}

/**
 * Declares a test for each case of the conformance suites, and a last one that writes the report. `test` is that of
 * uvu, Vitest or node:test. Throws `SamewiseError` if a suite is invalid.
 */
export function testSuite(
  test: TestFunction,
  suites: string | URL | readonly (string | URL)[],
  implementation: Implementation,
  options: SuiteOptions = {},
): void {
  declareSuite(loadSync(), test, suites, implementation, options);
}
