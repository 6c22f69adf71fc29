// The catalog format, which docs/chain.md describes.
import type { Json } from "./json.js";

/** Single or multiple files in, then out. */
export type Arity = "SISO" | "SIMO" | "MISO" | "MIMO";

/** Holds if the parameter `param`, or else `default`, is one of `matches`. */
export interface Condition {
  param: string;
  matches: readonly string[];
  default?: string | null;
}

/** What an operation hands over when all its conditions hold. */
export interface OutputCase {
  when: readonly Condition[];
  produces: string;
  arity: Arity;
}

/** What one parameter of an operation takes. */
export interface ParameterFacts {
  /** Absent for a parameter that takes anything. @java Chain.ParameterType */
  type?: "string" | "integer" | "number" | "boolean" | "file" | "object";
  /** Whether it takes several values. */
  list?: boolean;
  required?: boolean;
  default?: Json;
  values?: readonly Json[];
  /** @fractional */
  min?: number;
  /** @fractional */
  max?: number;
  /** Whether `min`, or `max`, is itself out of range. */
  exclusiveMin?: boolean;
  exclusiveMax?: boolean;
  description?: string;
}

/** Without `accepts`, `produces` and `arity`, the operation is known but undeclared. */
export interface Declaration {
  accepts?: readonly string[];
  produces?: string;
  arity?: Arity;
  cases?: readonly OutputCase[];
  inputExtensions?: readonly string[];
  /** Without it, a step's parameters are not judged. */
  parameters?: Readonly<Record<string, ParameterFacts>>;
}

/**
 * A family of tools: its formats, and what each operation takes and produces.
 * @plain
 * @record
 */
export interface CatalogData {
  /** The version of this format, which is 1. */
  samewiseCatalog?: number;
  /** Each format's file extensions. */
  formats?: Readonly<Record<string, readonly string[]>>;
  operations: Readonly<Record<string, Declaration>>;
  /** Further members, such as an editor's tool ids. */
  [member: string]: unknown;
}

/** The built-in catalog's name, a catalog as data, or a JSON or YAML file that holds one or an OpenAPI description. */
export type CatalogSource =
  | "stirling"
  | CatalogData
  | Readonly<Record<string, Declaration>>
  | { text: string; name?: string }
  | { base64: string; name?: string }
  | Uint8Array;
