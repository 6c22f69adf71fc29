// Turns methods and parameters into requests, and replies into results or errors.
import type { Engine, KeptValue } from "./engine.js";
import { type CallError, SamewiseError } from "./error.js";
import { decodeJson } from "./json.js";
import { encodeJson } from "./json-writer.js";
import { slimmer } from "./selectors.js";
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
  const invoke: Invoke = (method, params) => resultOf(engine.send(encodeRequest(method, params), kept));
  const slim = slimmer(invoke);
  return (method, params) => invoke(method, slim(method, params));
}

/** Has the core keep a catalog or a profile, and returns the way to call with it. Throws if it cannot be used. */
export function keep(engine: Engine, what: "catalog" | "profile", params: object): Invoke {
  const kept = { key: ++lastKey, request: encodeRequest(what, params) };
  resultOf(engine.keep(kept));
  return invoker(engine, kept);
}
