// A catalog, as the checks use it.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { Kept } from "../call/call";
import { UNMATCHABLE } from "./normalize";

/** Single or multiple files in, then out. The values are bits. */
export enum Arity {
  Siso = 0,
  Simo = 1,
  Miso = 2,
  Mimo = 3,
}

export const ARITY_NAMES = ["SISO", "SIMO", "MISO", "MIMO"];

export function takesMany(arity: Arity): bool {
  return (arity & Arity.Miso) != 0;
}

export function givesMany(arity: Arity): bool {
  return (arity & Arity.Simo) != 0;
}

/** A catalog has one of these for each name, so they are compared by identity. */
export class Format {
  /** Lower-case; empty if they are not known. */
  extensions: Text[] = [];

  constructor(
    public name: Text,
    /** Its place in the catalog's list, or -1 for a format that the catalog never mentions. */
    public index: i32,
  ) {}

  has(extension: Text): bool {
    spend(this.extensions.length + 1);
    return includes(this.extensions, extension);
  }

  /** Whether a word in lower case is its name, or one of its extensions. */
  isCalled(word: Text): bool {
    return this.name.toLowerCase().equals(word) || this.has(word);
  }
}

export const ANY = new Format(Text.of("ANY"), 0);
export const NONE = new Format(Text.of("NONE"), 1);

export class Condition {
  constructor(
    public param: Text,
    /** As written. */
    public spellings: Value,
    /** Normalized, as is `fallback`. */
    public matches: Text[],
    public fallback: Text | null,
  ) {}

  holdsFor(normalized: Text): bool {
    spend(this.matches.length + 1);
    return normalized != UNMATCHABLE && includes(this.matches, normalized);
  }
}

/** One way for an operation to end. The last of an operation's cases has no conditions. */
export class Case {
  constructor(
    public when: Condition[],
    public produces: Format,
    public arity: Arity,
  ) {}
}

export class Operation {
  accepts: Format[] = [];
  acceptsAny: bool = false;
  /** Empty if the operation is known but undeclared. */
  cases: Case[] = [];
  inputExtensions: Text[] | null = null;

  constructor(
    public name: Text,
    /** Its place in the catalog's list. */
    public index: i32,
    /** Its declaration, from which the facts about the server are read as they are needed. */
    public data: Value,
  ) {}

  /** Each parameter's facts by its name; null if they are not known. */
  get parameters(): Value | null {
    return this.data.given("parameters");
  }

  get isDeclared(): bool {
    return this.cases.length > 0;
  }

  get ownCase(): Case {
    return this.cases[this.cases.length - 1];
  }

  takes(format: Format): bool {
    return format == ANY || this.acceptsAny || this.lists(format);
  }

  lists(format: Format): bool {
    spend(this.accepts.length);
    return this.accepts.includes(format);
  }
}

export class Catalog extends Kept {
  operations: Operation[] = [];
  operationsByName: TextMap<Operation> = new TextMap<Operation>();
  formats: Format[] = [ANY, NONE];
  formatsByName: TextMap<Format> = new TextMap<Format>();
  /** Whether `formats` is all that there may be. */
  listsFormats: bool = false;
  isBuiltIn: bool = false;
  /** The operations whose paths have variables. */
  templates: Operation[] = [];
  /** The names of the parameters that are marked secret, each once. */
  secretNames: Text[] = [];

  constructor(
    /** The whole catalog in its compact form. Tools and file facts are read from it as they are needed. */
    public data: Value,
  ) {
    super();
    this.formatsByName.set(ANY.name, ANY);
    this.formatsByName.set(NONE.name, NONE);
  }

  /** The format of that name, in any letter case. */
  formatCalled(name: Text): Format | null {
    const exact = this.formatsByName.get(name);
    if (exact) return exact;
    const lower = name.toLowerCase();
    spend(this.formats.length * 10);
    for (let i = 0; i < this.formats.length; i++)
      if (this.formats[i].name.toLowerCase().equals(lower)) return this.formats[i];
    return null;
  }

  /** Null for an unknown or undeclared operation. */
  declared(name: Text): Operation | null {
    const operation = this.operationsByName.get(name);
    return operation && operation.isDeclared ? operation : null;
  }
}

export function isTemplate(name: Text): bool {
  return name.startsWith("/") && name.indexOf(Byte.LeftBrace) >= 0;
}

export function includes(texts: Text[], text: Text): bool {
  for (let i = 0; i < texts.length; i++) if (texts[i].equals(text)) return true;
  return false;
}

export function namesOf(formats: Format[]): Text[] {
  return formats.map<Text>((format: Format): Text => format.name);
}
