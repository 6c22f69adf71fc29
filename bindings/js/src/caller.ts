// Turns methods and parameters into requests, and replies into results or errors.
import type { Engine, KeptValue } from "./engine.js";
import { type CallError, SamewiseError } from "./error.js";
import { decodeJson } from "./json.js";
import { encodeJson } from "./json-writer.js";
import { membersOf, type Selectors, slim } from "./selectors.js";
import { writeUsualCheck } from "./usual-check.js";
import { decoder } from "./utf8.js";

/** Calls a method. The typed functions are built on one of these. */
export type Invoke = <Result>(method: string, params?: object) => Result;

let lastKey = 0n;

function encodeRequest(method: string, params: object = {}): string {
  return encodeJson({ method, params });
}

function resultOf<Result>(reply: Uint8Array): Result {
  const { result, error } = decodeJson(decoder.decode(reply)) as { result: Result; error?: CallError };
  if (error) throw new SamewiseError(error);
  return result;
}

export function invoker(engine: Engine, kept?: KeptValue): Invoke {
  /** Those of the kept catalog, or of the built-in one, once a call has needed them. */
  let ownSelectors: Selectors | undefined;

  const invoke: Invoke = (method, params) => resultOf(engine.send(requestFor(method, params), kept));

  function requestFor(method: string, given: object | undefined): string {
    const params = (method === "chain.check" || method === "chain.tool") && membersOf(given);
    const selectors = params && selectorsOf(params.catalog);
    if (!selectors) return encodeRequest(method, given);
    const usual = method === "chain.check" && writeUsualCheck(params, selectors);
    return usual || encodeRequest(method, slim(method, params, selectors));
  }

  function selectorsOf(catalog: unknown): Selectors | undefined {
    if (catalog === undefined) {
      ownSelectors ??= askSelectors(invoke, undefined);
      return ownSelectors;
    }
    try {
      return askSelectors(invoke, catalog);
    } catch (error) {
      if (error instanceof SamewiseError) return undefined; // The call itself will be refused, in its own words.
      throw error;
    }
  }

  return invoke;
}

function askSelectors(invoke: Invoke, catalog: unknown): Selectors {
  const { selectors } = invoke<{ selectors: Record<string, string[]> }>("chain.selectors", { catalog });
  return new Map(Object.entries(selectors));
}

/** Has the core keep a catalog or a profile, and returns the way to call with it. Throws if it cannot be used. */
export function keep(engine: Engine, what: "catalog" | "profile", params: object): Invoke {
  const kept = { key: ++lastKey, request: encodeRequest(what, params) };
  resultOf(engine.keep(kept));
  return invoker(engine, kept);
}
