// Python's functions: one for each method, and the classes of kept values.
import { bracketed, docstring, pythonName, respelt } from "./python-module.js";
import { carries, optionsOf, tagOf, unionOf } from "./types.js";
import { filled, indented, pascalCase, snakeCase, spaced, WIDTH } from "./words.js";

/** @import { Carrier, Declaration, Described, Kept, Method, Type } from "./model.js" */
/** @import { PythonModule } from "./python-module.js" */
/** @typedef {{ name: string, sentAs: string, type: Type, described: Described, isOptional: boolean }} Parameter */

/** The functions of _params.py that turn each into JSON. @type {Record<Carrier, string>} */
const CONVERTERS = {
  document: "file_param",
  file: "file_param",
  suite: "suite_param",
  profile: "files_param",
  catalog: "catalog_param",
};

/**
 * @param {Method} method
 * @returns {{ positional: Parameter[], keywords: Parameter[] }}
 */
function parametersOf(method) {
  const options = (method.options?.members ?? []).map((member) => {
    const { name, type, isOptional } = member;
    return { name: pythonName(name), sentAs: name, type, described: member, isOptional };
  });
  const described = { ...method, doc: "" };
  const given = method.arguments.map((each) => ({
    ...each,
    name: pythonName(each.name),
    described,
    isOptional: false,
  }));
  const promoted = options.filter(({ sentAs }) => sentAs === tagOf(method, "positional"));
  return { positional: [...given, ...promoted], keywords: options.filter((each) => !promoted.includes(each)) };
}

/**
 * @param {PythonModule} module
 * @param {Method} method
 * @param {{ kept?: Kept | undefined, isBound?: boolean }} how `isBound` makes it a method of the kept value
 */
function signatureOf(module, method, { kept, isBound = false }) {
  /** @param {Parameter} parameter */
  const spell = ({ name, sentAs, type, described, isOptional }) => {
    const isKept = kept?.parameter === sentAs && kept.methods.includes(method);
    if (isKept && isBound) return [];
    const alternatives = module.alternatives(type, "argument", described).filter((each) => each !== "None");
    if (isKept) alternatives.push(kept.name);
    if (isOptional && type.kind !== "any") alternatives.push("None");
    const value = isOptional ? " = None" : "";
    const room = WIDTH - `        ${name}: ${value},`.length;
    return [`${name}: ${module.annotation(alternatives, room, pascalCase(`${method.name}_${sentAs}`))}${value}`];
  };
  const { positional, keywords } = parametersOf(method);
  const named = keywords.flatMap(spell);
  const items = [
    ...(isBound ? ["self"] : []),
    ...positional.flatMap(spell),
    ...(named.length > 0 ? ["*", ...named] : []),
  ];
  return bracketed(`def ${pythonName(method.name)}(`, items, `) -> ${module.nameOf(method.result)}:`, Number(isBound));
}

/**
 * The function that turns a value of this type into JSON; undefined if it is JSON already.
 * @param {PythonModule} module
 * @param {Type} type
 * @param {Described} described
 * @param {Declaration[]} within
 * @returns {string | undefined}
 */
function converterOf(module, type, described, within = []) {
  if (type.kind === "carrier") return module.use(".._params", CONVERTERS[type.carrier]);
  if (type.kind === "string" && described.tags.has("path")) return module.use(".._params", "path_param");
  if (type.kind === "union")
    return type.options.map((each) => converterOf(module, each, described, within)).find(Boolean);
  if ("item" in type) {
    const inner = converterOf(module, type.item, described, within);
    return inner && `${module.use(".._params", type.kind === "list" ? "each_item" : "each_value")}(${inner})`;
  }
  if (type.kind !== "named" || within.includes(type.declaration)) return undefined;
  const entries = type.declaration.members.flatMap((member) => {
    const inner = converterOf(module, member.type, member, [...within, type.declaration]);
    return inner ? [`("${member.name}", ${inner})`] : [];
  });
  if (entries.length === 0) return undefined;
  const name = `_${snakeCase(type.declaration.name)}_param`;
  const lines = bracketed(`${name} = ${module.use(".._params", "members")}(`, entries, ")");
  if (!module.blocks.some(([first]) => first === lines[0])) module.add(lines);
  return name;
}

/**
 * @param {PythonModule} module
 * @param {Method} method
 * @param {Kept | undefined} kept
 */
export function functionOf(module, method, kept) {
  const { positional, keywords } = parametersOf(method);
  const all = [...positional, ...keywords];
  const document = positional.find(({ type }) => carries(type, "document"));
  const documentName = document && keywords.find(({ name }) => name === "name");

  /** @param {Parameter} parameter */
  const entryOf = (parameter) => {
    const { name, sentAs, type, described } = parameter;
    if (parameter !== document) {
      const converter = converterOf(module, type, described);
      return `"${sentAs}": ${converter ? `${converter}(${name})` : name}`;
    }
    const others = optionsOf(type).filter((option) => !carries(option, "document"));
    const given = [name, documentName ? "name" : "None"];
    if (others.length === 0) return `**${module.use(".._params", "document_params")}(${given.join(", ")})`;
    const converter = converterOf(module, unionOf(others), described);
    return `**${module.use(".._params", "document_or")}(${[`"${sentAs}"`, ...given, converter ?? []].flat().join(", ")})`;
  };
  const sent = all.filter((each) => each !== documentName);
  // None leaves an argument out, unless it may be any JSON.
  const nulls = sent
    .filter(({ type, isOptional }) => type.kind === "any" && !isOptional)
    .map(({ sentAs }) => `"${sentAs}"`);
  const isUnion = method.result.alias !== undefined;
  const call = [
    module.nameOf(method.result),
    `"${method.id}"`,
    "sent",
    ...(nulls.length > 0 ? [`nulls=[${nulls.join(", ")}]`] : []),
  ];
  const invoke = module.use(".._params", isUnion ? "invoke_union" : "invoke");
  const body = [
    ...docstring(method.doc || `Calls \`${method.id}\`.`, 1, argumentDocs(all)),
    ...bracketed(sent.length > 0 ? "sent = {" : "sent: dict[str, object] = {", sent.map(entryOf), "}", 1),
    ...(isUnion
      ? [...bracketed(`result: ${method.result.name} = ${invoke}(`, call, ")", 1), "return result"]
      : bracketed(`return ${invoke}(`, call, ")", 1)),
  ];
  module.add([...signatureOf(module, method, { kept }), ...indented(body)], pythonName(method.name));
}

/** @param {Parameter[]} parameters */
function argumentDocs(parameters) {
  const neighbours = parameters.map(({ sentAs }) => ({ name: sentAs }));
  const lines = parameters
    .filter(({ described }) => described.doc)
    .flatMap(({ name, described }) =>
      filled(`${name}: ${respelt(described.doc, neighbours).replaceAll("\n", " ")}`, WIDTH - 8, "    "),
    );
  return lines.length > 0 ? ["Args:", ...indented(lines)] : [];
}

/**
 * @param {PythonModule} module
 * @param {Kept} kept
 */
export function keptClassOf(module, kept) {
  const methods = kept.methods.map((method) => {
    const { positional, keywords } = parametersOf(method);
    /** @param {Parameter} parameter */
    const valueFor = ({ name, sentAs }) => (sentAs === kept.parameter ? "self" : name);
    const items = [...positional.map(valueFor), ...keywords.map((each) => `${each.name}=${valueFor(each)}`)];
    const name = pythonName(method.name);
    const body = [
      `"""\`samewise.${module.name}.${name}\` with this ${kept.name.toLowerCase()}."""`,
      ...bracketed(`return ${name}(`, items, ")", 2),
    ];
    return [...signatureOf(module, method, { kept, isBound: true }), ...indented(body)];
  });
  const body = spaced([docstring(`${kept.doc} It can be pickled.`, 1), ["__slots__ = ()"], ...methods]);
  module.add([`class ${kept.name}(${module.use(".._params", `Kept${kept.name}`)}):`, ...indented(body)], kept.name);
}
