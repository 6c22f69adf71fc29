// Which JSON each JavaScript value stands for, as docs/values.md lists it.
import { isBinary, toBase64 } from "./document.js";

/**
 * What `simplify` gives for a value that has no JSON form.
 * @internal
 */
export const UNFIT = Symbol("unfit");

/**
 * A value's outermost layer, as a primitive, an array, a `Set` or a `Map`.
 * @internal
 */
export function simplify(value: unknown): unknown {
  if (typeof value === "function" || typeof value === "symbol") return UNFIT;
  if (typeof value !== "object" || value === null) return value;
  if (isBinary(value)) return toBase64(value); // Before `toJSON`, which a Buffer has.
  const own = "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : value;
  return typeof own === "object" && own !== null ? simplifyObject(own) : simplify(own);
}

/** Goes by the tag, since `instanceof` fails on values of another realm, such as a frame or a test runner's sandbox. */
function simplifyObject(value: object): unknown {
  if (Array.isArray(value)) return value;
  if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
  switch (tagOf(value)) {
    case "Map":
      return new Map(value as Map<unknown, unknown>);
    case "Set":
      return new Set(value as Set<unknown>);
    case "String":
    case "Number":
    case "Boolean":
    case "BigInt":
      return value.valueOf();
    case "Error":
      return UNFIT;
    default:
      return hidesItsContent(value) ? UNFIT : new Map(Object.entries(value));
  }
}

/** Whether its own fields do not tell what it holds, as with a promise, an iterator or private fields. */
function hidesItsContent(value: object): boolean {
  if (Symbol.iterator in value || typeof (value as Partial<Promise<unknown>>).then === "function") return true;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || Object.keys(value).length > 0) return false;
  const isObjectPrototype = Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype, "hasOwnProperty");
  return !isObjectPrototype && Reflect.ownKeys(prototype).some((key) => key !== "constructor");
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * For messages.
 * @internal
 */
export function typeName(value: unknown): string {
  return (typeof value === "object" && value?.constructor?.name) || tagOf(value);
}

/**
 * The name that a `Map`'s key has in JSON, if it can have one.
 * @internal
 */
export function nameOf(key: unknown): string | undefined {
  if (key === undefined || typeof key === "function" || typeof key === "symbol") return undefined;
  if (typeof key === "number" && !Number.isFinite(key)) return "null";
  return typeof key === "object" && key !== null ? undefined : String(key);
}

/**
 * The members of whatever stands for a JSON object, and `undefined` for anything else.
 * @internal
 */
export function entriesOf(value: unknown): [string, unknown][] | undefined {
  const members = simplify(value);
  if (!(members instanceof Map)) return undefined;
  const entries = Array.from(members, ([key, member]) => [nameOf(key), member]);
  return entries.every(([name]) => name !== undefined) ? (entries as [string, unknown][]) : undefined;
}

/**
 * Whether `JSON.stringify` writes exactly this object's own members.
 * @internal
 */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
