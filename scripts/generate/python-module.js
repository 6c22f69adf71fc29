// A Python module being written: its blocks, what they import, and how it spells names, types and docs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";
import { optionsOf } from "./types.js";
import { distinct, filled, indented, snakeCase, spaced, WIDTH } from "./words.js";

/** @import { Api, Carrier, Declaration, Described, Type } from "./model.js" */
/** @typedef {"result" | "plain" | "argument"} Position in a Record, in a TypedDict, or in a signature */

const RESERVED = new Set(
  `and as assert async await bool break class continue def del dict elif else except finally float for from global if
  import in int is lambda nonlocal not or pass raise return self str try while with yield`.split(/\s+/),
);

/** @type {Record<Carrier, string[]>} */
const CARRIER_TYPES = {
  document: ["Document"],
  file: ["Document", "NamedDocument"],
  suite: ["Document", "SuiteDocument"],
  profile: ["ProfileFiles"],
  catalog: ["CatalogSource"],
};

/** @param {string} name */
export const isReserved = (name) => RESERVED.has(name);

/** @param {string} name */
export const pythonName = (name) => snakeCase(name) + (isReserved(name) || name === "list" ? "_" : "");

/**
 * Orders names as isort does: constants, then classes, then the rest.
 * @param {string} one
 * @param {string} other
 * @param {(name: string) => string} fold
 */
function byKindAndName(one, other, fold = (name) => name) {
  /** @param {string} name */
  const key = (name) => `${/^[A-Z_]{2,}$/.test(name) ? 0 : /^[A-Z]/.test(name) ? 1 : 2}${fold(name)}`;
  return key(one) < key(other) ? -1 : 1;
}

/**
 * On one line if it fits, and otherwise with a line for each item, which its last comma keeps so.
 * @param {string} open
 * @param {string[]} items
 * @param {string} close
 */
export function bracketed(open, items, close, depth = 0) {
  const line = open + items.join(", ") + close;
  return line.length + 4 * depth <= WIDTH ? [line] : [open, ...indented(items.map((item) => `${item},`)), close];
}

/**
 * @param {string} doc
 * @param {number} depth
 * @param {string[]} further lines that follow it, after an empty one
 */
export function docstring(doc, depth, further = []) {
  if (!doc) return [];
  const width = WIDTH - 4 * depth;
  const paragraphs = `"""${doc}`.split("\n").map((paragraph) => filled(paragraph, width - 3));
  const lines = spaced([...paragraphs, further]).map((line) => line.replaceAll("\\", "\\\\"));
  return lines.length === 1 ? [`${lines[0]?.replace(/"$/, '" ')}"""`] : [...lines, '"""'];
}

/**
 * A doc that names its neighbours as Python does.
 * @param {string} doc
 * @param {{ name: string }[]} neighbours
 */
export const respelt = (doc, neighbours) =>
  doc.replace(/`(\w+)`/g, (code, word) =>
    neighbours.some(({ name }) => name === word) ? `\`${pythonName(word)}\`` : code,
  );

export class PythonModule {
  /** @type {string[][]} */
  blocks = [];
  /** @type {string[]} */
  #exported = [];
  /** @type {Map<string, Set<string>>} */
  #imported = new Map([["__future__", new Set(["annotations"])]]);
  #idiom = readFileSync(join(ROOT, "bindings/python/src/samewise/_idiom.py"), "utf8");

  /**
   * @param {Api} api
   * @param {string} name
   */
  constructor(api, name) {
    this.api = api;
    this.name = name;
  }

  /**
   * @param {string[]} lines
   * @param {string} [exported]
   */
  add(lines, exported) {
    this.blocks.push(lines);
    if (exported) this.#exported.push(exported);
  }

  /**
   * Imports a name, and returns it.
   * @param {string} module
   * @param {string} name
   */
  use(module, name) {
    this.#imported.set(module, (this.#imported.get(module) ?? new Set()).add(name));
    return name;
  }

  /** @param {Declaration} declaration */
  nameOf(declaration) {
    const home = this.api.types.get(declaration)?.home;
    return home === this.name ? declaration.name : this.use(`.${home}`, declaration.name);
  }

  /** @param {Declaration} declaration */
  isRecord(declaration) {
    const roles = this.api.types.get(declaration)?.roles;
    return Boolean(roles?.has("result") || roles?.has("base"));
  }

  /**
   * The hand-written base that gives a type its Python idiom, if it has one.
   * @param {Declaration} declaration
   */
  idiomOf({ name }) {
    return this.#idiom.includes(`class ${name}Idiom`) ? this.use(".._idiom", `${name}Idiom`) : undefined;
  }

  /**
   * The alternatives of a type, which `|` joins.
   * @param {Type} type
   * @param {Position} position
   * @param {Described} member whose tags apply
   * @returns {string[]}
   */
  alternatives(type, position, member) {
    const options = optionsOf(type);
    const literals = options.flatMap((option) => (option.kind === "literal" ? [option.value] : []));
    const values = literals.map((value) =>
      value === true ? "True" : value === false ? "False" : JSON.stringify(value),
    );
    const all = distinct([
      ...(values.length > 0 ? [`${this.use("typing", "Literal")}[${values.join(", ")}]`] : []),
      ...options.flatMap((option) => this.#spellings(option, position, member)),
    ]);
    return [...all.filter((each) => each !== "None"), ...all.filter((each) => each === "None")];
  }

  /**
   * @param {Type} type
   * @param {Position} position
   * @param {Described} member
   * @returns {string[]}
   */
  #spellings(type, position, member) {
    const isGiven = position !== "result";
    switch (type.kind) {
      case "string":
        return isGiven && member.tags.has("path") ? ["str", `${this.use("os", "PathLike")}[str]`] : ["str"];
      case "boolean":
        return ["bool"];
      case "number":
        return [member.tags.has("fractional") ? "float" : "int"];
      case "bigint":
        return isGiven ? ["int"] : ["int", "float"]; // A whole number may be written as 1e3.
      case "null":
        return ["None"];
      case "any":
        return [position === "argument" ? "object" : this.use(".._record", "Json")];
      case "list":
      case "map":
        return this.#collection(type, position, member);
      case "carrier":
        return CARRIER_TYPES[type.carrier].map((name) => this.use(".._params", name));
      case "named": {
        const isChoice = type.declaration.alias && optionsOf(type.declaration.alias)[0]?.kind === "literal";
        // A TypedDict takes no further keys, and a type checker does not always see that a dict is one.
        const isLoose = position === "argument" || (position === "plain" && type.declaration.isOpen);
        const plain = isLoose && !isChoice ? [this.use(".._params", "Object")] : [];
        return [this.nameOf(type.declaration), ...plain];
      }
      default:
        return [];
    }
  }

  /**
   * @param {{ kind: "list" | "map", item: Type }} type
   * @param {Position} position
   * @param {Described} member
   */
  #collection({ kind, item }, position, member) {
    if (position === "argument" && kind === "map" && item.kind === "any") return [this.use(".._params", "Object")];
    const inner = this.alternatives(item, position, member).join(" | ");
    if (position === "result") return [kind === "list" ? `list[${inner}]` : `dict[str, ${inner}]`];
    const container = this.use("collections.abc", kind === "list" ? "Sequence" : "Mapping");
    return [kind === "list" ? `${container}[${inner}]` : `${container}[str, ${inner}]`];
  }

  /**
   * Joins alternatives. If that takes more than `room` columns, they get an alias, and its name is returned.
   * @param {string[]} alternatives
   * @param {number} room
   * @param {string} name
   */
  annotation(alternatives, room, name) {
    if (alternatives.join(" | ").length <= room) return alternatives.join(" | ");
    const lines = this.alias(
      `_${name}`,
      alternatives.filter((each) => each !== "None"),
    );
    if (!this.blocks.some(([first]) => first === lines[0])) this.add(lines);
    return alternatives.includes("None") ? `_${name} | None` : `_${name}`;
  }

  /**
   * @param {string} name
   * @param {string[]} alternatives
   */
  alias(name, alternatives) {
    const head = `${name}: ${this.use("typing", "TypeAlias")} = `;
    const joined = alternatives.join(" | ");
    const [, open, inner = "", close = ""] = /^((?:\w+\[)*?Literal\[)(.*?)(\]+)$/.exec(joined) ?? [];
    if (head.length + joined.length <= WIDTH) return [head + joined];
    if (open === "Literal[" && alternatives.length === 1) return bracketed(head + open, inner.split(/(?<="), /), close);
    if (alternatives.length === 1) return [`${head + joined}  # noqa: E501  # fmt: skip`];
    const split = alternatives.map((each, index) => (index === 0 ? each : `| ${each}`));
    return [`${head}(`, ...indented(joined.length + 4 <= WIDTH ? [joined] : split), ")"];
  }

  imports() {
    /** @param {RegExp} pattern */
    const section = (pattern) =>
      [...this.#imported]
        .filter(([module]) => pattern.test(module))
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .flatMap(([module, names]) => {
          const sorted = [...names].sort((one, other) => byKindAndName(one, other, (name) => name.toLowerCase()));
          const line = `from ${module} import ${sorted.join(", ")}`;
          return line.length <= WIDTH
            ? [line]
            : [`from ${module} import (`, ...indented(sorted.map((each) => `${each},`)), ")"];
        });
    return spaced([/^__future__$/, /^[a-z]/, /^\./].map(section));
  }

  exports() {
    const names = this.#exported.toSorted(byKindAndName).map((name) => `"${name}"`);
    return bracketed("__all__ = [", names, "]");
  }
}
