// Reads the TypeScript declarations, by their syntax alone, and only those that are asked for.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { ROOT } from "../files.js";
import { unionOf } from "./types.js";
import { pascalCase } from "./words.js";

/** @import TS from "typescript" */
/** @import { Carrier, Declaration, Described, Member, Signature, Type } from "./model.js" */
/** @typedef {TS.InterfaceDeclaration | TS.TypeAliasDeclaration} Source */
/** @typedef {{ bound: Map<string, Type>, name: string }} Scope type arguments, and a name for a type that has none */

/** @type {typeof TS} */
const ts = createRequire(import.meta.url)("typescript"); // An import would scan all of it for its exports first.

const FOLDER = "bindings/js/src";

/** The types that each host spells and sends in its own way. @type {Map<string, Carrier>} */
const CARRIERS = new Map([
  ["Document", "document"],
  ["NamedDocument", "file"],
  ["SuiteDocument", "suite"],
  ["ProfileFiles", "profile"],
  ["CatalogSource", "catalog"],
]);

/** @type {Map<TS.SyntaxKind, Type>} */
const KEYWORDS = new Map([
  [ts.SyntaxKind.StringKeyword, { kind: "string" }],
  [ts.SyntaxKind.BooleanKeyword, { kind: "boolean" }],
  [ts.SyntaxKind.NumberKeyword, { kind: "number" }],
  [ts.SyntaxKind.BigIntKeyword, { kind: "bigint" }],
  [ts.SyntaxKind.UnknownKeyword, { kind: "any" }],
  [ts.SyntaxKind.ObjectKeyword, { kind: "map", item: { kind: "any" } }],
]);

/** A declaration that cannot be given to every host. */
export class DeclarationError extends Error {
  /**
   * @param {string} place
   * @param {string} message
   */
  constructor(place, message) {
    super(`${place}: ${message}`);
  }
}

/** @param {TS.Node} node */
function placeOf(node) {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/**
 * @param {TS.Node} node
 * @param {string} name
 * @returns {Described}
 */
function describe(node, name) {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? "";
  const text = comment.replace(/^\/\*\*| *\*\/$|^ *\* ?/gm, "").replace(/\{@link (.+?)\}/g, "`$1`");
  const [doc = "", ...tagged] = text.split(/(?:^|\s)@(?=\w)/);
  const tags = new Map();
  for (const [tag, ...words] of tagged.map((part) => part.trim().split(/\s+/))) {
    tags.set(tag, [...(tags.get(tag) ?? []), words.join(" ")]);
  }
  const paragraphs = doc.trim().split(/\n\s*\n/);
  return { name, doc: paragraphs.map((each) => each.replace(/\s+/g, " ")).join("\n"), tags, place: placeOf(node) };
}

/** @param {TS.Node} node */
function unsupported(node) {
  const cure = "Use interfaces, unions, text literals, lists and Record<string, T>";
  return new DeclarationError(placeOf(node), `Python and Java have no form for "${node.getText()}". ${cure}`);
}

/** @param {TS.TypeNode} node */
const hasMembers = (node) => ts.isTypeLiteralNode(node) && !node.members.every(ts.isIndexSignatureDeclaration);

export class Declarations {
  /** @type {Map<string, Source[]>} */
  #sources = new Map();
  /** @type {Map<TS.Node, Type>} */
  #read = new Map();

  /** @param {Map<string, string>} files the text of each, by its path */
  constructor(files = readSources()) {
    for (const [path, text] of files) {
      for (const statement of ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true).statements) {
        if (!ts.isInterfaceDeclaration(statement) && !ts.isTypeAliasDeclaration(statement)) continue;
        this.#sources.set(statement.name.text, [...(this.#sources.get(statement.name.text) ?? []), statement]);
      }
    }
  }

  /**
   * The properties of an interface, each with the name of its type. Its methods are not read.
   * @param {string} name
   */
  propertiesOf(name) {
    const source = this.#sources.get(name)?.find(ts.isInterfaceDeclaration);
    return (source?.members.filter(ts.isPropertySignature) ?? []).flatMap(({ name, type }) =>
      type && ts.isTypeReferenceNode(type) ? [{ name: name.getText(), type: this.#type(type, newScope("")) }] : [],
    );
  }

  /**
   * The declarations that have a tag.
   * @param {string} tag
   */
  tagged(tag) {
    return [...this.#sources.values()]
      .flat()
      .filter((source) => describe(source, "").tags.has(tag))
      .map((source) => objectOf(this.#declared(source, []), source));
  }

  /**
   * @param {TS.TypeNode} node
   * @param {Scope} scope
   * @returns {Type}
   */
  #type(node, scope) {
    const keyword = KEYWORDS.get(node.kind);
    if (keyword) return keyword;
    if (ts.isParenthesizedTypeNode(node)) return this.#type(node.type, scope);
    if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.ReadonlyKeyword) {
      return this.#type(node.type, scope);
    }
    if (ts.isArrayTypeNode(node)) return { kind: "list", item: this.#type(node.elementType, scope) };
    if (ts.isLiteralTypeNode(node)) return literal(node);
    if (ts.isUnionTypeNode(node)) return this.#union(node, scope);
    if (ts.isTypeReferenceNode(node)) return this.#reference(node, node.typeName.getText(), scope);
    if (ts.isExpressionWithTypeArguments(node)) return this.#reference(node, node.expression.getText(), scope);
    if (ts.isIndexedAccessTypeNode(node)) {
      const { members } = objectOf(this.#type(node.objectType, scope), node);
      const member = members.find(({ name }) => `"${name}"` === node.indexType.getText());
      if (member) return member.type;
    }
    if (ts.isIntersectionTypeNode(node) || hasMembers(node)) {
      const declaration = { ...emptyDeclaration(node, scope.name), isJoined: ts.isIntersectionTypeNode(node) };
      this.#fill(declaration, node, scope);
      return { kind: "named", declaration };
    }
    const index = ts.isTypeLiteralNode(node) ? node.members.find(ts.isIndexSignatureDeclaration) : undefined;
    if (index) return { kind: "map", item: this.#type(index.type, scope) };
    throw unsupported(node);
  }

  /**
   * @param {TS.UnionTypeNode} node
   * @param {Scope} scope
   */
  #union(node, scope) {
    const options = node.types.filter(({ kind }) => kind !== ts.SyntaxKind.UndefinedKeyword);
    if (options.filter(hasMembers).length > 1) {
      throw new DeclarationError(placeOf(node), "Give each object of this union an interface, so that it has a name");
    }
    return unionOf(options.map((option) => this.#type(option, scope)));
  }

  /**
   * @param {TS.NodeWithTypeArguments} node
   * @param {string} name
   * @param {Scope} scope
   * @returns {Type}
   */
  #reference(node, name, scope) {
    const [carrier, bound] = [CARRIERS.get(name), scope.bound.get(name)];
    if (bound) return bound;
    if (carrier) return { kind: "carrier", carrier };
    if (name === "Json") return { kind: "any" };
    const given = node.typeArguments?.map((argument) => this.#type(argument, scope)) ?? [];
    const [first, second] = given;
    if (name === "Readonly" && first) return first;
    if ((name === "Array" || name === "ReadonlyArray") && first) return { kind: "list", item: first };
    if (name === "Record" && second) return { kind: "map", item: second };
    const sources = this.#sources.get(name) ?? [];
    const source = sources.find((each) => each.getSourceFile() === node.getSourceFile()) ?? sources[0];
    if (!source) throw unsupported(node);
    return this.#declared(source, given);
  }

  /**
   * @param {Source} source
   * @param {Type[]} given the type arguments
   * @returns {Type}
   */
  #declared(source, given) {
    const known = given.length === 0 && this.#read.get(source);
    if (known) return known;
    const scope = newScope(source.name.text);
    for (const [index, { name, default: fallback }] of (source.typeParameters ?? []).entries()) {
      scope.bound.set(name.text, given[index] ?? (fallback ? this.#type(fallback, scope) : { kind: "any" }));
    }
    const declaration = emptyDeclaration(source, scope.name);
    /** @type {Type} */
    const named = { kind: "named", declaration };
    if (given.length === 0) this.#read.set(source, named); // Before its members, which may lead back to it.
    const body = ts.isInterfaceDeclaration(source) ? source : source.type;
    if (ts.isInterfaceDeclaration(body) || ts.isIntersectionTypeNode(body) || hasMembers(body)) {
      this.#fill(declaration, body, scope);
      return named;
    }
    const meant = this.#type(body, scope);
    if (meant.kind === "named" && ts.isTypeReferenceNode(body) && body.typeArguments) {
      this.#fill(declaration, body, scope);
    } else if (deservesName(meant)) declaration.alias = meant;
    else {
      if (given.length === 0) this.#read.set(source, meant);
      return meant;
    }
    return named;
  }

  /**
   * Gives an object what `node` declares or extends.
   * @param {Declaration} declaration
   * @param {TS.InterfaceDeclaration | TS.TypeNode} node
   * @param {Scope} scope
   */
  #fill(declaration, node, scope) {
    if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
      const heritage = ts.isInterfaceDeclaration(node) ? (node.heritageClauses ?? []) : [];
      for (const base of heritage.flatMap(({ types }) => types)) this.#fill(declaration, base, scope);
      for (const element of node.members) this.#addElement(declaration, element, scope);
    } else if (ts.isIntersectionTypeNode(node)) {
      for (const part of node.types) this.#fill(declaration, part, scope);
    } else {
      const type = this.#type(node, scope);
      if (type.kind === "any") return;
      const base = objectOf(type, node);
      // Hosts have no generic types: they extend `Verdict` itself, and declare its generic members again.
      const generic = this.#sources.get(base.name)?.find(({ typeParameters }) => typeParameters);
      declaration.bases.push(generic ? objectOf(this.#declared(generic, []), node) : base);
      for (const member of base.members) put(declaration.members, member);
      declaration.signatures.push(...base.signatures);
      declaration.isOpen ||= base.isOpen;
    }
  }

  /**
   * @param {Declaration} declaration
   * @param {TS.TypeElement} element
   * @param {Scope} scope
   */
  #addElement(declaration, element, scope) {
    const name = element.name && ts.isStringLiteral(element.name) ? element.name.text : (element.name?.getText() ?? "");
    const described = describe(element, name);
    const inner = { ...scope, name: scope.name + pascalCase(name) };
    if (described.tags.has("internal") || described.tags.has("idiom")) return;
    if (ts.isIndexSignatureDeclaration(element)) declaration.isOpen = true;
    else if (ts.isMethodSignature(element)) declaration.signatures.push(this.#signature(element, described, inner));
    else if (!ts.isPropertySignature(element) || !element.type) throw unsupported(element);
    else if (ts.isFunctionTypeNode(element.type)) {
      declaration.signatures.push(this.#signature(element.type, described, inner));
    } else {
      const words = element.type.getText().split(/\W+/);
      put(declaration.members, {
        ...described,
        type: this.#type(element.type, inner),
        isOptional: element.questionToken !== undefined,
        owner: declaration.name,
        isGeneric: words.some((word) => scope.bound.has(word)),
      });
    }
  }

  /**
   * @param {TS.SignatureDeclaration} node
   * @param {Described} described
   * @param {Scope} scope
   * @returns {Signature}
   */
  #signature(node, described, scope) {
    if (!node.type) throw unsupported(node);
    const parameters = node.parameters.map((parameter) => {
      if (!parameter.type) throw unsupported(parameter);
      const name = parameter.name.getText();
      const type = this.#type(parameter.type, { ...scope, name: pascalCase(`${described.name}_${name}`) });
      return { name, type, isOptional: parameter.questionToken !== undefined };
    });
    const result = this.#type(node.type, { ...scope, name: `${pascalCase(described.name)}Result` });
    return { ...described, parameters, result };
  }
}

function readSources() {
  const paths = readdirSync(join(ROOT, FOLDER), { recursive: true, encoding: "utf8" }).sort();
  const sources = paths.filter((path) => path.endsWith(".ts")).map((path) => `${FOLDER}/${path}`);
  return new Map(sources.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
}

/**
 * @param {string} name
 * @returns {Scope}
 */
const newScope = (name) => ({ bound: new Map(), name });

/**
 * @param {TS.Node} node
 * @param {string} name
 * @returns {Declaration}
 */
function emptyDeclaration(node, name) {
  const file = basename(node.getSourceFile().fileName, ".ts");
  return { ...describe(node, name), file, bases: [], members: [], signatures: [], isOpen: false };
}

/**
 * @param {Type} type
 * @param {TS.Node} node
 */
function objectOf(type, node) {
  if (type.kind !== "named" || type.declaration.alias) throw unsupported(node);
  return type.declaration;
}

/**
 * @param {TS.LiteralTypeNode} node
 * @returns {Type}
 */
function literal(node) {
  if (ts.isStringLiteral(node.literal)) return { kind: "literal", value: node.literal.text };
  const word = node.getText();
  if (word === "null") return { kind: "null" };
  return word === "true" || word === "false" ? { kind: "literal", value: word === "true" } : { kind: "number" };
}

/**
 * A union of literals or of named types keeps its name in every host. Other aliases are spelt out.
 * @param {Type} type
 */
const deservesName = (type) =>
  type.kind === "union" && type.options.every(({ kind }) => kind === "literal" || kind === "named");

/**
 * Adds a member, or replaces the inherited one in its place.
 * @param {Member[]} members
 * @param {Member} member
 */
function put(members, member) {
  const place = members.findIndex(({ name }) => name === member.name);
  members[place < 0 ? members.length : place] = member;
}
