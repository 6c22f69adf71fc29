// Java's types: a record for a result, a builder for options and plain data, and an enum for literals.
import { isSnakeCase } from "./api.js";
import { javadoc, javaName, parenthesized } from "./java-layout.js";
import { relative } from "./java-names.js";
import { carries, choicesOf, optionsOf, tagOf } from "./types.js";
import { indented, pascalCase, snakeCase, WIDTH } from "./words.js";

/** @import { Definition } from "./java.js" */
/** @import { JavaNames, JavaType } from "./java-names.js" */
/** @import { Member, Type } from "./model.js" */

/**
 * @param {JavaNames} names
 * @param {JavaType} type
 * @returns {Definition}
 */
export function definitionOf(names, type) {
  if (type.form === "enum") return enumOf(type);
  return type.form === "record" ? recordOf(names, type) : builderOf(names, type);
}

/** @param {JavaType} type */
const simpleName = ({ name }) => name.split(".").at(-1);

/** @param {JavaType} type */
const depthOf = ({ name }) => name.split(".").length - 1;

/** @param {string} choice */
const constantOf = (choice) =>
  snakeCase(choice)
    .toUpperCase()
    .replace(/\W/g, "_")
    .replace(/^(?=\d)/, "_");

/**
 * @param {JavaType} type
 * @returns {Definition}
 */
function enumOf(type) {
  const { choices } = type;
  const doc = type.doc.replace(/`(.+?)`/g, (code, word) => (choices.includes(word) ? `\`${constantOf(word)}\`` : code));
  /** @param {string} marker */
  const head = (marker) => [...javadoc(doc, depthOf(type)), `public enum ${simpleName(type)}${marker}`];
  /** @param {(choice: string) => string} spell */
  const constants = (spell, end = "") =>
    choices.map((choice, index) => spell(choice) + (index < choices.length - 1 ? "," : end));
  if (choices.every((choice) => choice === constantOf(choice)))
    return { head: head(""), members: [constants(constantOf)] };
  if (choices.every((choice) => /^[a-z][a-z\d-]*$/.test(choice))) {
    return { head: head(" implements RecordType.Lowercase"), members: [constants(constantOf)] };
  }
  return {
    head: head(" implements RecordType.Spelled"),
    members: [
      constants((choice) => `${constantOf(choice)}(${JSON.stringify(choice)})`, ";"),
      ["private final String spelling;"],
      [`${simpleName(type)}(String spelling) {`, "    this.spelling = spelling;", "}"],
      ["/** As the core spells it. */", "@Override", "public String toString() {", "    return spelling;", "}"],
    ],
  };
}

/**
 * @param {JavaNames} names
 * @param {JavaType} type
 * @returns {Definition}
 */
function recordOf(names, type) {
  const { declarations } = type;
  const members = names.membersOf(type);
  const isVerbatim = !declarations.some((each) => names.hasRole(each, "result"));
  const isGiven = declarations.some((each) => !names.hasRole(each, "result") && !each.alias);
  const fixed = declarations.flatMap((each) => tagOf(each, "components")?.split(" ") ?? []);

  /** @param {Member} member */
  function componentOf(member) {
    const tagged = choicesOf(member.type) ? undefined : tagOf(member, "java");
    const boxed = tagged ?? names.component(member.type, { member, owner: type.name }, isGiven);
    const mayBeNull = optionsOf(member.type).some(({ kind }) => kind === "null");
    const isAlwaysThere = member.isOptional ? member.tags.has("default") && !isVerbatim : !mayBeNull;
    const spelt = isAlwaysThere ? boxed.replace(/^Integer$/, "int").replace(/^Boolean$/, "boolean") : boxed;
    const absent = /^(List|Map)</.test(spelt) && !isVerbatim ? "empty" : /^(int|boolean)$/.test(spelt) ? "" : "null";
    const doc = absent
      ? member.doc.replace(/\babsent\b/g, absent).replace(/\bAbsent\b/g, pascalCase(absent))
      : member.doc;
    return { name: javaName(member.name), type: relative(spelt, type.name), doc };
  }

  const components = members
    .filter(({ name }) => fixed.length === 0 || fixed.includes(name))
    .flatMap((member) => [componentOf(member), ...(member.tags.has("presence") ? [presenceOf(member)] : [])]);
  if (declarations.some(({ isOpen }) => isOpen)) {
    components.push({ name: "extra", type: "Map<String, Object>", doc: "The other members, as plain values." });
  }
  const accessors = members.filter(({ name }) => fixed.length > 0 && !fixed.includes(name)).map(componentOf);
  const markers = [
    isSnakeCase({ members }) ? "RecordType.SnakeCase" : [],
    isVerbatim ? "RecordType.Verbatim" : [],
    type.name === "Diagnostic" ? "Serializable" : [], // An exception holds them.
  ].flat();
  const depth = depthOf(type);
  const items = components.map((component) => `${component.type} ${component.name}`);
  return {
    head: [
      ...javadoc(type.doc, depth, components),
      ...recordHead(`public record ${simpleName(type)}(`, items, markers, depth),
    ],
    members: accessors.map((accessor) => [
      ...javadoc(accessor.doc, depth + 1),
      `public ${accessor.type} ${accessor.name}() {`,
      `    return RecordType.of(${simpleName(type)}.class).extra(extra, "${accessor.name}");`,
      "}",
    ]),
  };
}

/** @param {Member} member */
const presenceOf = ({ name }) => ({
  name: `has${pascalCase(name)}`,
  type: "boolean",
  doc: `Whether the reply has \`${name}\`, even if it is null.`,
});

/**
 * @param {string} open
 * @param {string[]} items
 * @param {string[]} markers
 * @param {number} depth
 */
function recordHead(open, items, markers, depth) {
  const room = WIDTH - 4 * depth;
  if (markers.length === 0) return parenthesized(open, items, ")", room, " {}".length);
  const clause = `implements ${markers.join(", ")}`;
  const line = `${open}${items.join(", ")}) ${clause}`;
  return line.length + " {}".length <= room ? [line] : [...parenthesized(open, items, ")", room), `        ${clause}`];
}

/**
 * What turns an argument into the value that is sent.
 * @param {string} name
 * @param {string} spelt its Java type
 * @param {Type} type
 */
export function sentValue(name, spelt, type) {
  if (carries(type, "profile") && /^(Map<|String$)/.test(spelt)) return `ProfileFiles.documents(${name})`;
  if (spelt === "Path") return `Params.pathOf(${name})`;
  if (spelt === "Instant") return `${name}.toString()`;
  return spelt === "Duration" ? `${name}.toMillis()` : name;
}

/**
 * Whether Java leaves an option out. A document has its own name, and a kept value its own class.
 * @param {Member} member
 */
export const isImplied = ({ owner }) => owner === "DocumentOptions";

/**
 * @param {JavaNames} names
 * @param {JavaType} type
 * @returns {Definition}
 */
function builderOf(names, type) {
  const [name, depth] = [simpleName(type), depthOf(type)];
  const isOptions = type.declarations.some((each) => names.hasRole(each, "options"));
  const members = names.membersOf(type).filter((member) => !isImplied(member));

  /** @param {Member} member */
  function settersOf(member) {
    const isDuration = member.name.endsWith("Ms");
    const tagged = choicesOf(member.type) ? undefined : tagOf(member, "java");
    const overloads = isDuration
      ? ["Duration"]
      : tagged
        ? [tagged]
        : names.overloads(member.type, { member, owner: type.name });
    const argument = javaName(isDuration ? member.name.slice(0, -2) : member.name);
    return overloads.map((spelt) => ({
      name: argument,
      doc:
        spelt === "Object" ? `${member.doc} Null takes it back; \`Optional.empty()\` gives a null.`.trim() : member.doc,
      parameter: `${relative(spelt, type.name)} ${argument}`,
      statement: `set("${member.name}", ${sentValue(argument, spelt, member.type)});`,
    }));
  }

  const required = members.filter(({ isOptional }) => isOptions && !isOptional);
  const given = required.flatMap((member) => settersOf(member).slice(0, 1));
  const room = WIDTH - 4 * (depth + 1);
  const parameters = given.map(({ parameter }) => parameter);
  const creation =
    given.length === 0
      ? ["/** Nothing is set yet. */", `public ${name}() {}`]
      : [
          ...javadoc("Sets what is required.", depth + 1, given),
          ...parenthesized(`public ${name}(`, parameters, ") {", room),
          ...indented(given.map(({ statement }) => statement)),
          "}",
        ];
  const setters = members
    .filter((member) => !required.includes(member))
    .flatMap(settersOf)
    .map((setter) => [
      ...javadoc(setter.doc, depth + 1),
      ...parenthesized(`public ${name} ${setter.name}(`, [setter.parameter], ") {", room),
      ...indented([setter.statement, "return this;"]),
      "}",
    ]);
  const doc = type.doc || (isOptions ? "Optional parameters." : "");
  return {
    head: [...javadoc(doc, depth), `public ${depth > 0 ? "static " : ""}final class ${name} extends Params`],
    members: [creation, ...setters],
  };
}
