// From declarations to the API: its capabilities, how each method's arguments travel, and what each type is for.
import { DeclarationError, Declarations } from "./declarations.js";
import { carries, namedIn, optionsOf, tagOf, unionOf } from "./types.js";

/** @import { Api, Capability, Declaration, Member, Method, Signature, Type, Usage } from "./model.js" */

/** The files whose types belong to no one capability. */
const SHARED_FILES = ["diagnostic", "document", "error"];

/** @returns {Api} */
export function readApi(declarations = new Declarations()) {
  const capabilities = declarations.propertiesOf("Samewise").flatMap(({ name, type }) => {
    if (type.kind !== "named") return [];
    const { doc, tags, place, signatures } = type.declaration;
    return [{ name, doc, tags, place, methods: signatures.map((signature) => methodOf(name, signature)) }];
  });
  for (const declaration of declarations.tagged("keeps")) addKept(capabilities, declaration);
  return { capabilities, types: usagesOf(capabilities) };
}

/**
 * @param {string} capability
 * @param {Signature} signature
 * @returns {Method}
 */
function methodOf(capability, { parameters, result, ...described }) {
  if (result.kind !== "named") throw new DeclarationError(described.place, "A method's result must be an interface");
  const sent = new Map(described.tags.get("sends")?.map((words) => [words.split(" ")[0], words.split(" ").at(-1)]));
  const last = parameters.at(-1);
  const spread = last?.name === (tagOf(described, "options") ?? "options") ? last : undefined;
  const positional = parameters.filter((parameter) => parameter !== spread);
  if (positional.some(({ isOptional }) => isOptional)) {
    throw new DeclarationError(described.place, 'What is optional must be a member of a last argument "options"');
  }
  const isAboutOne = positional.filter(({ type }) => carries(type, "document")).length === 1;
  const options = spread && optionsFrom(spread.name, spread.type, described.place);
  // The generated functions gather their arguments in a variable `sent`.
  const names = ["sent", ...[...positional, ...(options?.members ?? [])].map(({ name }) => name)];
  const taken = names.find((name, index) => names.indexOf(name) < index);
  if (taken) throw new DeclarationError(described.place, `The name "${taken}" is taken. Give that argument another`);
  return {
    ...described,
    id: `${capability}.${described.name}`,
    arguments: positional.map(({ name, type }) => ({
      name,
      type: isAboutOne ? type : asFile(type),
      sentAs: sent.get(name) ?? name,
    })),
    options,
    result: result.declaration,
  };
}

/**
 * @param {Type} type
 * @returns {Type}
 */
const asFile = (type) => (carries(type, "document") ? unionOf([type, { kind: "carrier", carrier: "file" }]) : type);

/**
 * @param {string} name
 * @param {Type} type
 * @param {string} place
 */
function optionsFrom(name, type, place) {
  if (type.kind !== "named" || type.declaration.alias) throw new DeclarationError(place, `"${name}" must be an object`);
  const { declaration } = type;
  return { name, parts: declaration.isJoined ? declaration.bases : [declaration], members: declaration.members };
}

/**
 * @param {Capability[]} capabilities
 * @param {Declaration} declaration
 */
function addKept(capabilities, declaration) {
  const [name, parameter = ""] = tagOf(declaration, "keeps")?.split(" ") ?? [];
  const capability = capabilities.find((each) => each.name === name);
  const methods = declaration.signatures.map((signature) => {
    const method = capability?.methods.find((each) => each.name === signature.name);
    if (!method) throw new DeclarationError(signature.place, `There is no method ${name}.${signature.name}`);
    return method;
  });
  if (capability) capability.kept = { ...declaration, parameter, methods };
}

/** @param {Capability[]} capabilities */
function usagesOf(capabilities) {
  /** @type {Map<Declaration, Usage>} */
  const usages = new Map();

  /**
   * @param {Declaration} declaration
   * @param {"result" | "base" | "plain" | "options"} wanted
   * @param {string} reachedFrom
   */
  function use(declaration, wanted, reachedFrom) {
    const role = wanted === "result" && declaration.tags.has("plain") ? "plain" : wanted;
    const usage = usages.get(declaration) ?? { home: homeOf(declaration, reachedFrom), roles: new Set() };
    if (usage.roles.has(role)) return;
    const isNew = !usages.has(declaration);
    usage.roles.add(role);
    usages.set(declaration, usage);
    const isResult = role === "result" || role === "base";
    const types = declaration.alias ? [declaration.alias] : declaration.members.map(({ type }) => type);
    for (const base of isResult ? declaration.bases : []) use(base, "base", usage.home);
    for (const inner of types.flatMap(namedIn)) use(inner, isResult ? "result" : "plain", usage.home);
    if (isNew && usages.delete(declaration)) usages.set(declaration, usage); // After what it needs.
  }

  /**
   * @param {Declaration} declaration
   * @param {string} reachedFrom
   */
  function homeOf({ file }, reachedFrom) {
    if (SHARED_FILES.includes(file)) return "shared";
    return capabilities.find(({ name }) => name === file.split("-")[0])?.name ?? reachedFrom;
  }

  // The core's methods span the capabilities, so they claim only the types that no other reaches.
  const ordered = capabilities.toSorted((one, other) => Number(one.name === "core") - Number(other.name === "core"));
  for (const { name, methods } of ordered) {
    for (const method of methods) {
      const given = [...method.arguments, ...(method.options?.members ?? [])];
      for (const declaration of given.flatMap(({ type }) => namedIn(type))) use(declaration, "plain", name);
      for (const part of method.options?.parts ?? []) use(part, "options", name);
      use(method.result, "result", name);
      method.result.doc ||= `What \`${method.name}\` returns.`;
    }
  }
  refuseNamesakes([...usages.keys()]);
  return usages;
}

/** @param {Declaration[]} declarations */
function refuseNamesakes(declarations) {
  for (const declaration of declarations) {
    const first = declarations.find(({ name }) => name === declaration.name);
    if (first === declaration) continue;
    const message = `"${declaration.name}" is also declared at ${first?.place}, or has type arguments. Give it a name`;
    throw new DeclarationError(declaration.place, message);
  }
}

/**
 * The parameters of a method as the core takes them. A document stands for `text` and `base64`.
 * @param {Method} method
 * @returns {{ name: string, type: Type, isOptional: boolean }[]}
 */
export function parametersOf(method) {
  const positional = method.arguments.flatMap(({ type, sentAs }) => {
    if (!carries(type, "document")) return [{ name: sentAs, type, isOptional: false }];
    const others = optionsOf(type).filter((option) => !carries(option, "document"));
    /** @type {Type} */
    const text = { kind: "string" };
    return [
      ...["text", "base64"].map((name) => ({ name, type: text, isOptional: true })),
      ...(others.length > 0 ? [{ name: sentAs, type: unionOf(others), isOptional: true }] : []),
    ];
  });
  return [...positional, ...(method.options?.members ?? [])];
}

/**
 * Whether an object's members are written like `duration_ms`.
 * @param {{ members: Member[] }} declaration
 */
export function isSnakeCase({ members }) {
  const isSnake = members.some(({ name }) => name.includes("_"));
  const odd = members.find(
    ({ name }) => !(isSnake ? /^[a-z]+(_[a-z][a-z\d]*|\d+)*$/ : /^([a-z\d]+[A-Z]?)+$/).test(name),
  );
  if (odd)
    throw new DeclarationError(odd.place, `Spell "${odd.name}" and its neighbours in camelCase, or in snake_case`);
  return isSnake;
}
