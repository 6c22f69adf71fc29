// Java's methods: an overload for each way to give the arguments, with and without the options.
import { DeclarationError } from "./declarations.js";
import { javadoc, javaName, parenthesized } from "./java-layout.js";
import { relative } from "./java-names.js";
import { isImplied, sentValue } from "./java-types.js";
import { carries, optionsOf, unionOf } from "./types.js";
import { distinct, indented, WIDTH } from "./words.js";

/** @import { JavaNames } from "./java-names.js" */
/** @import { Argument, Method } from "./model.js" */
/** @typedef {{ name: string, type: string, statement: string }} Way one type of an argument, and how it is sent */

/**
 * @param {JavaNames} names
 * @param {string} owner the class
 * @param {Method} method
 * @param {string | undefined} kept the parameter that the class has already
 * @returns {string[][]}
 */
export function methodsOf(names, owner, method, kept) {
  const result = relative(names.of(method.result).name, owner);
  const options = optionsOfMethod(names, method, kept);
  const combinations = method.arguments
    .filter(({ sentAs }) => sentAs !== kept)
    .map((argument) => waysOf(names, owner, method, argument))
    .reduce((/** @type {Way[][]} */ all, ways) => all.flatMap((first) => ways.map((way) => [...first, way])), [[]]);

  /**
   * @param {{ name: string, type: string }[]} parameters
   * @param {string[]} body
   */
  function overload(parameters, body) {
    const items = parameters.map(({ name, type }) => `${relative(type, owner)} ${name}`);
    const head = parenthesized(`public ${result} ${javaName(method.name)}(`, items, ") {", WIDTH - 4);
    return [...javadoc(method.doc, 1), ...head, ...indented(body), "}"];
  }

  return combinations.flatMap((ways) => {
    const body = [
      `Map<String, Object> sent = ${options ? `${options.name}.copy()` : "Params.of()"};`,
      ...ways.map(({ statement }) => statement),
      `return caller.call("${method.id}", sent, ${result}.class);`,
    ];
    if (!options) return [overload(ways, body)];
    const passed = [...ways.map(({ name }) => name), `new ${relative(options.type, owner)}()`];
    const short = overload(ways, [`return ${javaName(method.name)}(${passed.join(", ")});`]);
    return [...(options.isRequired ? [] : [short]), overload([...ways, options], body)];
  });
}

/**
 * @param {JavaNames} names
 * @param {Method} method
 * @param {string | undefined} kept
 */
function optionsOfMethod(names, { options, place }, kept) {
  const members = options?.members.filter((member) => !isImplied(member) && member.name !== kept) ?? [];
  if (!options || members.length === 0) return undefined;
  const whole = options.parts.find((part) => members.every((member) => part.members.includes(member)));
  if (!whole) throw new DeclarationError(place, "Java needs one interface that has all these options. Declare it");
  return { name: options.name, type: names.of(whole).name, isRequired: members.some(({ isOptional }) => !isOptional) };
}

/**
 * @param {JavaNames} names
 * @param {string} owner
 * @param {Method} method
 * @param {Argument} argument
 * @returns {Way[]}
 */
function waysOf(names, owner, method, { name: given, type, sentAs }) {
  const name = javaName(given);
  const isDocument = carries(type, "document");
  const others = optionsOf(type).filter((option) => !carries(option, "document"));
  const site = { member: { ...method, name: `${method.name}_${given}`, tags: new Map() }, owner };
  const types = others.length > 0 ? names.overloads(unionOf(others), site) : [];
  // What has a builder may also be given as plain data.
  const isBuilt = types.some((each) => names.types.get(each)?.form === "builder");
  const values = distinct(isBuilt ? [...types, "Map<String, ?>"] : types).map((each) => ({
    name,
    type: each,
    statement: `sent.put("${sentAs}", ${sentValue(name, each, type)});`,
  }));
  const documents = (isDocument ? ["Document", "String", "byte[]"] : []).map((each) => ({
    name,
    type: each,
    statement: `sent.putAll(${each === "Document" ? name : `Document.of(${name})`}.params());`,
  }));
  return [...documents.filter((way) => !types.includes(way.type)), ...values];
}
