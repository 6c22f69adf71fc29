import { readFileSync } from "node:fs";
import type { ProfileFiles } from "./behavior.js";
import { type ContractAdapter, type DriveOptions, type DriveResult, driveInProcess } from "./driver.js";
import { bundleParts, profileFolder, type ReadProfileOptions, readParts, shippedFolder } from "./profile-folder.js";
import { createSamewise, type LoadOptions, type Samewise } from "./samewise.js";
import { declareSuite, type Implementation, type SuiteOptions, type TestFunction } from "./suite-runner.js";

export type {
  ContractAdapter,
  ContractArgument,
  ContractInvocation,
  ContractOutcome,
  ContractStart,
  DriveOptions,
  DriveResult,
} from "./driver.js";
export type { ReadProfileOptions } from "./profile-folder.js";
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
  if (module) return createSamewise(module, readShipped);
  packaged ??= new WebAssembly.Module(readFileSync(WASM_LOCATION));
  return createSamewise(packaged, readShipped);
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

let own: Samewise | undefined;

/** The instance that the functions below share. */
function ownCore(): Samewise {
  own ??= loadSync();
  return own;
}

/**
 * Reads a bundle's folder, or the profile that ships under the name `token`, for `behavior.lint`, `behavior.judge` or
 * `profile`. It reads the folders that `behavior.locate` names. A YAML file is given as its bytes. Any other file is
 * given as empty text, and so is every folder, with a `/` after its path; that is how strays and empty folders come to
 * be reported. Names that start with a dot are left out, and links are followed. Throws if something cannot be read.
 */
export function readProfile(folder: string, { shared }: ReadProfileOptions = {}): ProfileFiles {
  return readParts(bundleParts(ownCore().behavior, profileFolder(folder), shared));
}

function readShipped(name: string): ProfileFiles | undefined {
  const folder = shippedFolder(name);
  return folder === undefined ? undefined : readProfile(folder);
}

/**
 * Checks a contract against a profile: its interface, the vectors, and generated sequences of calls. `profile` is
 * `"token"`, a bundle's folder or its files. Throws `SamewiseError` if the profile cannot be used.
 */
export async function driveContract(
  profile: string | ProfileFiles,
  adapter: ContractAdapter,
  options: DriveOptions = {},
): Promise<DriveResult> {
  const files = typeof profile === "string" ? readProfile(profile) : profile;
  return driveInProcess(ownCore(), ownCore().profile(files), adapter, options);
}
