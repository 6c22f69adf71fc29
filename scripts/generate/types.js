// Questions about types.

/** @import { Carrier, Declaration, Described, Type } from "./model.js" */

/**
 * @param {Type} type
 * @returns {Type[]}
 */
export const optionsOf = (type) => (type.kind === "union" ? type.options : [type]);

/**
 * The same, also through the names of unions.
 * @param {Type} type
 * @returns {Type[]}
 */
export function leavesOf(type) {
  if (type.kind === "named" && type.declaration.alias) return leavesOf(type.declaration.alias);
  return type.kind === "union" ? type.options.flatMap(leavesOf) : [type];
}

/**
 * @param {Type} type
 * @param {Carrier} carrier
 */
export const carries = (type, carrier) =>
  optionsOf(type).some((option) => option.kind === "carrier" && option.carrier === carrier);

/**
 * @param {Type[]} types
 * @returns {Type}
 */
export function unionOf(types) {
  /** @type {Type} */
  const all = { kind: "union", options: types.flatMap(optionsOf) };
  // A file or a suite may always be given as a bare document.
  const isImplied = carries(all, "file") || carries(all, "suite");
  const hasText = all.options.some(({ kind }) => kind === "string");
  const kept = all.options.filter((each) => !(isImplied && carries(each, "document")) && !(hasText && choicesOf(each)));
  const options = [...new Map(kept.map((option) => [spelling(option), option])).values()];
  if (options.some(({ kind }) => kind === "any")) return { kind: "any" };
  return options.length === 1 && options[0] ? options[0] : { kind: "union", options };
}

/**
 * Equal for equal types.
 * @param {Type} type
 * @returns {string}
 */
export function spelling(type) {
  if (type.kind === "named") return type.declaration.name;
  if (type.kind === "carrier") return type.carrier;
  if (type.kind === "literal") return JSON.stringify(type.value);
  if (type.kind === "union") return type.options.map(spelling).join("|");
  return "item" in type ? `${type.kind}<${spelling(type.item)}>` : type.kind;
}

/**
 * The declarations that a type names, at any depth of lists, maps and unions.
 * @param {Type} type
 * @returns {Declaration[]}
 */
export function namedIn(type) {
  if (type.kind === "named") return [type.declaration];
  if (type.kind === "union") return type.options.flatMap(namedIn);
  return "item" in type ? namedIn(type.item) : [];
}

/**
 * The values of a union of text literals, null aside; undefined for any other type.
 * @param {Type} type
 */
export function choicesOf(type) {
  const leaves = leavesOf(type).filter(({ kind }) => kind !== "null");
  const values = leaves.flatMap((leaf) =>
    leaf.kind === "literal" && typeof leaf.value === "string" ? leaf.value : [],
  );
  return values.length > 0 && values.length === leaves.length ? values : undefined;
}

/**
 * @param {Described} described
 * @param {string} name
 */
export const tagOf = (described, name) => described.tags.get(name)?.[0];

/**
 * @param {Declaration} declaration
 * @returns {boolean}
 */
export const isDiagnostic = ({ name, bases }) => name === "Diagnostic" || bases.some(isDiagnostic);
