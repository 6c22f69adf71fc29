// The catalog format, which docs/catalogs.md describes.
import type { Json } from "./json.js";

/** Single or multiple files in, then out. */
export type Arity = "SISO" | "SIMO" | "MISO" | "MIMO";

/** What kind of value a parameter takes. @java Chain.ParameterType */
export type ParameterType = "string" | "integer" | "number" | "boolean" | "file" | "object";

/** Holds if the parameter `param`, or else `default`, is one of `matches`. */
export interface Condition {
  /** The parameter's name. */
  param: string;
  /** The values for which it holds. Case and outer spaces do not count. */
  matches: readonly string[];
  /** The value of a parameter that is not given. */
  default?: string | null;
}

/** What an operation hands over when all its conditions hold. */
export interface OutputCase {
  /** The conditions. */
  when: readonly Condition[];
  /** The format that comes out. */
  produces: string;
  /** Whether one file comes out, or several. */
  arity: Arity;
}

/** What one parameter of an operation takes. */
export interface ParameterFacts {
  /** Absent for a parameter that takes anything. */
  type?: ParameterType;
  /** Whether it takes several values. */
  list?: boolean;
  /** Whether its description demands it. Leaving it out draws a warning, unless it has a default. */
  required?: boolean;
  /** The default that its description gives. */
  default?: Json;
  /** The values that its description lists. */
  values?: readonly Json[];
  /** The least value. @fractional */
  min?: number;
  /** The greatest value. @fractional */
  max?: number;
  /** Whether `min` is itself out of range. */
  exclusiveMin?: boolean;
  /** Whether `max` is itself out of range. */
  exclusiveMax?: boolean;
  /** What it is for. */
  description?: string;
  /** The step fails without it: `true`, or `{if, unless}`, which map other parameters to lists of values. */
  needed?: Json;
  /** The step fails on other values: `exact`, `any-case` or `trimmed` for those described, or one or more rules. */
  enforced?: Json;
  /** Whether `""` will do, though it is needed or enforced. */
  mayBeEmpty?: boolean;
  /** The type that the server reads it as, if that is not the described one. */
  readAs?: ParameterType;
  /** The width of this integer, if it is not the server's usual one. */
  integerBits?: number;
  /** The value that the operation works with if it is not given. */
  assumed?: Json;
  /** The value that repairs and routes propose, in place of `default`; `false` for none. */
  offer?: Json;
  /** Whether text in the place of this upload is ignored, rather than failing the step. */
  ignoresText?: boolean;
  /** Whether its value must not be printed. */
  secret?: boolean;
  /** The form in which the editor exports it, which the server misreads: `percent` or `iso-date`. */
  editorWrites?: string;
}

/** Without `accepts`, `produces` and `arity`, the operation is known but undeclared. */
export interface Declaration {
  /** The formats that it takes. `ANY` is every format, and `NONE` is no file. */
  accepts?: readonly string[];
  /** The format that comes out, unless one of `cases` applies. */
  produces?: string;
  /** Whether it takes one file or several, and hands over one or several. */
  arity?: Arity;
  /** Other outputs. The first whose conditions all hold applies. */
  cases?: readonly OutputCase[];
  /** The only extensions that it is declared to take, whatever its formats list. */
  inputExtensions?: readonly string[];
  /** Without it, a step's parameters are not judged. */
  parameters?: Readonly<Record<string, ParameterFacts>>;
  /** What parameters of any other name take. Without it, the server ignores them. */
  otherParameters?: ParameterFacts;
  /** Whether it was seen on a server. Its extensions then count for more than its formats, and `required` for nothing. */
  observed?: boolean;
  /** The extensions that really work. `zip?` works for some such files, and `*` stands for every other extension. */
  takes?: readonly string[];
  /** The extensions that fail it, even beside files that it takes. */
  refuses?: readonly string[];
  /** Whether it is given all files at once, whatever its arity says. */
  gathers?: boolean;
  /** The extensions that come out. `png?` may be absent, and `{name}` is that parameter's value. */
  gives?: readonly string[];
  /** Other lists, each `{if, unless, gives}`. The first that applies wins. */
  givesIf?: readonly Json[];
  /** Whether it keeps only part of the document, which makes it a last resort in routes. */
  partial?: boolean;
  /** The parameters with which it locks a file: `password`, which shuts it, and `owner`, which only restricts it. */
  locks?: Readonly<Record<string, string>>;
  /** The parameter with which it opens a locked file. */
  unlocks?: string;
  /** Whether it runs on a locked file without opening it. */
  takesLocked?: boolean;
  /** Whether what it hands over is as locked as what it was given. */
  keepsLock?: boolean;
  /** It fails on a restricted file: `true`, or `{if, unless, by}`, where `by` is about the step that locked it. */
  refusesRestricted?: Json;
  /** It fails unless one of these parameters is given. */
  needsOneOf?: readonly string[];
  /** The parameters, or whole types (`number`, `boolean`), for which `""` fails. */
  refusesEmpty?: readonly string[];
  /** Why it may disappoint: words under `content`, `setup` or `idle`, and when under `if`, `unless`, `without`, `after`. */
  caveats?: readonly Json[];
  /** False if a watched folder picks up no file for it as the first step. */
  scanned?: boolean;
}

/** How a server reads the values that it is sent. */
export interface ValueBinding {
  /** What counts as true, in lower case. */
  trueWords?: readonly string[];
  /** What counts as false, in lower case. */
  falseWords?: readonly string[];
  /** Integers are parsed as they are written, in decimal or hexadecimal, and must fit so many bits. */
  integerBits?: number;
  /** Whether a list for one number, truth value or `trimmed` choice gives its first item. */
  firstOfList?: boolean;
  /** Whether `""` is a value, a collection goes as JSON text, and a list for one text is joined by commas. */
  sendsText?: boolean;
}

/** What a server does with every pipeline. */
export interface ServerFacts {
  /** The server that was observed. */
  version?: string;
  /** A pipeline may only call the operations whose names start with one of these. */
  callable?: readonly string[];
  /** Whether a step's name must equal an operation's, so that a path with a variable cannot be called. */
  exactNames?: boolean;
  /** Whether each step of a classic file needs `parameters`. */
  needsParameters?: boolean;
  /** How it reads values. */
  binding?: ValueBinding;
  /** The format that it unpacks between steps. */
  archive?: string;
  /** `always`, or `maybe` if it is not known to unpack. */
  unpacks?: string;
  /** For each extension of a document that it unpacks too, the extensions of the parts. */
  parts?: Readonly<Record<string, readonly string[]>>;
  /** What marks a file for a watched folder (`suffix`, `signs`), and what that needs (`needs`, `distinctBy`). */
  folderScanning?: Json;
  /** The parameters that no form or message should propose. */
  idleParameters?: readonly string[];
}

/** How files are told apart. */
export interface FileFacts {
  /** The parameters that only stand for the file under way, and are never judged. */
  markers?: readonly string[];
  /** The format of a file that has a password. */
  encryptedFormat?: string;
  /** The format that each media type stands for. */
  mimeTypes?: Readonly<Record<string, string>>;
  /** Extensions that count as another. */
  extensionAliases?: Readonly<Record<string, string>>;
}

/** The tools of an editor, whose ids Automate files name in place of operations. */
export interface EditorFacts {
  /** For each id, an operation's name, or a list of routes `{when, operation, sets, copies}`. */
  tools: Readonly<Record<string, Json>>;
  /** For each id, the settings that the tool saves and none of its routes reads. */
  ownParameters?: Readonly<Record<string, readonly string[]>>;
  /** The ids of the tools that run in the browser. */
  browserOnly?: readonly string[];
  /** The ids of the tools that need a person. */
  notAutomatable?: readonly string[];
}

/**
 * A family of tools: its formats, and what each operation takes and produces.
 * @plain
 * @record
 */
export interface CatalogData {
  /** The version of this format, which is 1. */
  samewiseCatalog?: number;
  /** When the catalog was made. */
  asOf?: string;
  /** Each format's file extensions. */
  formats?: Readonly<Record<string, readonly string[]>>;
  /** How files are told apart. Without it, the built-in catalog's applies. */
  files?: FileFacts;
  /** A declaration for each operation's name. */
  operations: Readonly<Record<string, Declaration>>;
  /** What the server does with every pipeline. */
  server?: ServerFacts;
  /** The editor's tools. */
  editor?: EditorFacts;
  /** Further members, which are kept but not read. */
  [member: string]: unknown;
}

/** The built-in catalog's name, a catalog as data, or a JSON or YAML file that holds one or an OpenAPI description. */
export type CatalogSource =
  | string
  | CatalogData
  | Readonly<Record<string, Declaration>>
  | { text: string; name?: string }
  | { base64: string; name?: string }
  | Uint8Array
  | ArrayBuffer;
