import {
  type BehaviorApi,
  behaviorApi,
  filesParams,
  type Profile,
  type ProfileFiles,
  type ProfileOptions,
  profileValue,
  type ShippedProfiles,
} from "./behavior.js";
import { invoker, keep } from "./caller.js";
import type { CatalogSource } from "./catalog-data.js";
import { type Catalog, type ChainApi, catalogParams, chainApi } from "./chain.js";
import { type ConformApi, conformApi } from "./conform.js";
import { type CoreApi, coreApi } from "./core.js";
import { type DataApi, dataApi } from "./data.js";
import { Engine } from "./engine.js";
import { type IntentApi, intentApi } from "./intent.js";
import type { Json } from "./json.js";

declare const BUILT_WASM_SHA256: string;

/** The SHA-256 of the samewise.wasm that this package carries, in hexadecimal. */
export const wasmSha256: string = BUILT_WASM_SHA256;

export interface LoadOptions {
  /** A compiled samewise.wasm, for platforms that forbid compiling bytes. */
  module?: WebAssembly.Module | undefined;
}

/** A loaded core. Every call is synchronous, and throws `SamewiseError` for a fault in the call. */
export interface Samewise {
  /** Calls any method by name. */
  call<Result = { [member: string]: Json }>(method: string, params?: object): Result;
  /** Passes an envelope to the core and returns its reply, both untouched. Errors come as replies. */
  send(request: Uint8Array): Uint8Array;
  readonly core: CoreApi;
  readonly data: DataApi;
  readonly chain: ChainApi;
  readonly intent: IntentApi;
  readonly behavior: BehaviorApi;
  readonly conform: ConformApi;
  /** Reads a catalog once, for many calls. Later changes to `source` do not reach it. */
  catalog(source?: CatalogSource): Catalog;
  /** Reads a profile once, for many calls. Later changes to `files` do not reach it. */
  profile(files: ProfileFiles | "token", options?: ProfileOptions): Profile;
}

/** @internal */
export function createSamewise(module: WebAssembly.Module, readShipped?: ShippedProfiles): Samewise {
  const engine = new Engine(module);
  const invoke = invoker(engine);
  return {
    call: invoke,
    send: (request) => engine.send(request).slice(),
    core: coreApi(invoke),
    data: dataApi(invoke),
    chain: chainApi(invoke),
    intent: intentApi(invoke),
    behavior: behaviorApi(invoke, readShipped),
    conform: conformApi(invoke),
    catalog: (source = "stirling") => Object.freeze(chainApi(keep(engine, "catalog", catalogParams(source)))),
    profile: (files, options) =>
      Object.freeze(profileValue(keep(engine, "profile", { ...options, ...filesParams(files, readShipped) }))),
  };
}
