// The API as the generator sees it. docs/architecture.md explains the tags.

/** `document` is the one that a method is about, which travels as `text` or `base64`; a `file` is any other. */
export type Carrier = "document" | "file" | "suite" | "profile" | "catalog";

export type Type =
  | { kind: "string" | "boolean" | "number" | "bigint" | "null" | "any" }
  | { kind: "literal"; value: string | boolean }
  | { kind: "list" | "map"; item: Type }
  | { kind: "union"; options: Type[] }
  | { kind: "named"; declaration: Declaration }
  | { kind: "carrier"; carrier: Carrier };

export interface Described {
  name: string;
  doc: string;
  /** The words after each `@tag`, once for each time that it appears. */
  tags: Map<string, string[]>;
  /** File and line, for messages. */
  place: string;
}

export interface Member extends Described {
  type: Type;
  isOptional: boolean;
  /** The name of the interface that declares it. */
  owner: string;
  /** Whether its type depends on a type parameter, as that of `Verdict.diagnostics` does. */
  isGeneric: boolean;
}

export interface Declaration extends Described {
  /** The name of its file, without the extension. */
  file: string;
  /** What it stands for, if it is a union: of literals, or of objects. Otherwise it is an object. */
  alias?: Type;
  bases: Declaration[];
  /** The inherited ones come first. */
  members: Member[];
  /** Whether it has an index signature. */
  isOpen: boolean;
  /** Whether it is `A & B`, with no name of its own. */
  isJoined?: boolean;
  signatures: Signature[];
}

export interface Signature extends Described {
  parameters: { name: string; type: Type; isOptional: boolean }[];
  result: Type;
}

export interface Argument {
  name: string;
  type: Type;
  /** The parameter that carries it, unless it is given as a document. */
  sentAs: string;
}

export interface Method extends Described {
  /** Such as `chain.lint`. */
  id: string;
  arguments: Argument[];
  /** The last argument, each of whose members is a parameter. `parts` has the interfaces that it joins. */
  options?: { name: string; parts: Declaration[]; members: Member[] };
  result: Declaration;
}

/** A value that is read once, and stands in for a `parameter` of its methods. */
export interface Kept extends Described {
  parameter: string;
  methods: Method[];
}

export interface Capability extends Described {
  methods: Method[];
  kept?: Kept;
}

export interface Usage {
  /** A capability's name, or `shared`. */
  home: string;
  /** `result` is typed when it is read, and `plain` stays JSON. A `base` is only extended by results. */
  roles: Set<"result" | "base" | "plain" | "options">;
}

export interface Api {
  capabilities: Capability[];
  /** Every type that a method reaches, each after those that it needs. */
  types: Map<Declaration, Usage>;
}
