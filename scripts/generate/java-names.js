// Which Java type stands for each declaration. Several may share one, which then has the members of all.
import { DeclarationError } from "./declarations.js";
import { choicesOf, isDiagnostic, leavesOf, optionsOf, tagOf, unionOf } from "./types.js";
import { distinct, pascalCase } from "./words.js";

/** @import { Api, Carrier, Declaration, Described, Kept, Member, Type } from "./model.js" */
/**
 * @typedef {object} JavaType
 * @property {string} name such as `Chain.LintResult`
 * @property {"enum" | "record" | "builder"} form
 * @property {string} doc
 * @property {Declaration[]} declarations
 * @property {string[]} choices an enum's
 */
/** @typedef {{ member: Described, owner: string }} Site a member or method, and the Java type that has it */

/** @type {Record<Carrier, string[]>} */
const CARRIER_TYPES = {
  document: ["Document"],
  file: ["Document"],
  suite: ["Conform.Suite"],
  profile: ["Map<String, ?>"],
  catalog: ["String", "Document", "Map<String, ?>"],
};

export class JavaNames {
  /** Those that have been named so far. @type {Map<string, JavaType>} */
  types = new Map();
  /** @type {Map<Declaration, string>} */
  #names = new Map();
  /** @type {Set<Declaration>} */
  #records = new Set();

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    for (const [declaration, { home }] of api.types) {
      const shared = isDiagnostic(declaration) ? "Diagnostic" : undefined;
      const inHome = home === "shared" ? declaration.name : `${pascalCase(home)}.${declaration.name}`;
      this.#names.set(declaration, tagOf(declaration, "java") ?? shared ?? inHome);
      if (declaration.tags.has("record")) this.#markRecord(declaration);
    }
    for (const declaration of api.types.keys()) {
      // A union of objects is one record.
      const leaves = declaration.alias ? leavesOf(declaration.alias) : [];
      for (const leaf of leaves)
        if (leaf.kind === "named") this.#names.set(leaf.declaration, this.#nameOf(declaration));
    }
    for (const declaration of this.#records) this.of(declaration);
    for (const declaration of api.types.keys()) if (declaration.tags.has("java")) this.of(declaration);
  }

  /** @param {Declaration} declaration */
  #markRecord(declaration) {
    if (this.#records.has(declaration)) return;
    this.#records.add(declaration);
    for (const { type } of declaration.members) this.#markRecordsIn(type);
  }

  /** @param {Type} type */
  #markRecordsIn(type) {
    for (const leaf of leavesOf(type)) {
      if (leaf.kind === "named") this.#markRecord(leaf.declaration);
      else if ("item" in leaf) this.#markRecordsIn(leaf.item);
    }
  }

  /** @param {Declaration} declaration */
  #nameOf(declaration) {
    return this.#names.get(declaration) ?? declaration.name;
  }

  /** @param {Kept} kept */
  ofKept(kept) {
    return tagOf(kept, "java") ?? kept.name;
  }

  /**
   * @param {Declaration} declaration
   * @param {"result" | "base" | "plain" | "options"} role
   */
  hasRole(declaration, role) {
    return this.api.types.get(declaration)?.roles.has(role) ?? false;
  }

  /**
   * Has a declaration's type generated, unless it is one of Java's own.
   * @param {Declaration} declaration
   * @returns {Pick<JavaType, "name" | "form">}
   */
  of(declaration) {
    const name = this.#nameOf(declaration);
    if (name === "String" || name.startsWith("Map<")) return { name, form: "builder" };
    const known = this.types.get(name);
    if (known) return known;
    const declarations = [...this.#names].filter(([, other]) => other === name).map(([each]) => each);
    const choices = declaration.alias && choicesOf(declaration.alias);
    const isRecord = declarations.some((each) => this.#records.has(each) || this.hasRole(each, "result"));
    const doc = (declarations.find(({ alias }) => alias) ?? declarations[0])?.doc ?? "";
    /** @type {JavaType} */
    const type = {
      name,
      form: choices ? "enum" : isRecord ? "record" : "builder",
      doc,
      declarations,
      choices: choices ?? [],
    };
    this.types.set(name, type);
    return type;
  }

  /**
   * The members of all the declarations that share a type.
   * @param {JavaType} type
   * @returns {Member[]}
   */
  membersOf({ declarations }) {
    const objects = declarations.filter(({ alias }) => !alias);
    const all = objects.flatMap(({ members }) => members);
    return distinct(all.map(({ name }) => name)).flatMap((name) => {
      const [first, ...others] = all.filter((member) => member.name === name);
      if (!first) return [];
      const namesakes = distinct([first, ...others]);
      const described = first.owner === "Diagnostic" ? [first] : namesakes; // The others only narrow it.
      return {
        ...first,
        doc: distinct(described.map(({ doc }) => doc).filter(Boolean)).join(" "),
        tags: new Map(namesakes.flatMap(({ tags }) => [...tags])),
        type: unionOf(namesakes.map(({ type }) => type)),
        isOptional: others.length + 1 < objects.length || namesakes.some(({ isOptional }) => isOptional),
      };
    });
  }

  /**
   * The enum for literals that have no name of their own.
   * @param {string[]} choices
   * @param {Site} site
   */
  #enumAt(choices, { member, owner }) {
    const [outer, inner = ""] = owner.split(".");
    const name = tagOf(member, "java") ?? `${outer}.${inner}${pascalCase(member.name)}`;
    if (name === "String") return name;
    const known = this.types.get(name);
    if (known && known.choices.join() !== choices.join()) {
      throw new DeclarationError(member.place, `Java has another ${name}. Give this union a name`);
    }
    if (!known) this.types.set(name, { name, form: "enum", doc: member.doc, declarations: [], choices });
    return name;
  }

  /**
   * The one type of a record's component, boxed.
   * @param {Type} type
   * @param {Site} site
   * @param {boolean} isGiven whether users make the record
   * @returns {string}
   */
  component(type, site, isGiven) {
    const options = optionsOf(type).filter(({ kind }) => kind !== "null");
    const choices = choicesOf(type);
    if (choices && !(options.length === 1 && options[0]?.kind === "named"))
      return this.#enumAt(distinct(choices), site);
    const collections = options.flatMap((option) => ("item" in option ? [option] : []));
    const [first] = collections;
    if (first && collections.filter(({ kind }) => kind === first.kind).length === options.length) {
      const item = this.component(unionOf(collections.map(({ item }) => item)), site, isGiven);
      return collectionOf(first.kind, isGiven && item === "Object" ? "?" : item);
    }
    const spelt = distinct(options.map((option) => this.#single(option, site)));
    if (spelt.length === 1 && spelt[0]) return spelt[0];
    return spelt.every((each) => each === "Integer" || each === "Number") ? "Number" : "Object";
  }

  /**
   * @param {Type} type
   * @param {Site} site
   */
  #single(type, { member }) {
    if (type.kind === "carrier") return type.carrier === "document" || type.carrier === "file" ? "Document" : "Object";
    if (type.kind === "named") {
      const isPlain = !type.declaration.alias && !this.#isRecord(type.declaration);
      return isPlain ? "Map<String, Object>" : this.of(type.declaration).name;
    }
    const kind = type.kind === "literal" ? typeof type.value : type.kind;
    if (kind === "number") return member.tags.has("fractional") ? "Number" : "Integer";
    return kind === "string" ? "String" : kind === "boolean" ? "Boolean" : kind === "bigint" ? "Number" : "Object";
  }

  /** @param {Declaration} declaration */
  #isRecord(declaration) {
    return this.#records.has(declaration) || this.hasRole(declaration, "result");
  }

  /**
   * The types that an argument may have, one for each overload.
   * @param {Type} type
   * @param {Site} site
   * @returns {string[]}
   */
  overloads(type, site) {
    const options = optionsOf(type).filter(({ kind }) => kind !== "null");
    const choices = options.every(({ kind }) => kind === "literal") && choicesOf(type);
    if (choices && choices.length > 1) return [this.#enumAt(choices, site)];
    const all = options.flatMap((option) => {
      if (option.kind === "carrier") return CARRIER_TYPES[option.carrier];
      if (option.kind === "named") return [this.of(option.declaration).name];
      if ("item" in option) return [collectionOf(option.kind, this.#item(option.item, site))];
      if (option.kind === "number" || option.kind === "bigint")
        return [site.member.tags.has("fractional") ? "double" : "long"];
      if (option.kind === "string" && site.member.tags.has("path")) return ["String", "Path"];
      return [this.#single(option, site).replace("Boolean", "boolean")];
    });
    // Two lists, or two maps, would be one overload.
    return distinct(all).filter(
      (each, index, kept) => index === kept.findIndex((other) => erased(other) === erased(each)),
    );
  }

  /**
   * @param {Type} type
   * @param {Site} site
   */
  #item(type, site) {
    const [only = "?", ...others] = this.overloads(type, site);
    if (others.length > 0 || only === "Object") return "?";
    if (only.includes("?")) return `? extends ${only}`;
    return only === "long" || only === "double" ? "? extends Number" : only.replace("boolean", "Boolean");
  }
}

/** @param {string} type */
const erased = (type) => type.replace(/<.*/, "");

/**
 * @param {"list" | "map"} kind
 * @param {string} item
 */
const collectionOf = (kind, item) => (kind === "list" ? `List<${item}>` : `Map<String, ${item}>`);

/**
 * A type as it is written inside another: without the name of the class that both are in.
 * @param {string} type
 * @param {string} within
 */
export const relative = (type, within) => type.replace(new RegExp(`\\b${within.split(".")[0]}\\.`, "g"), "");
