// Java's typed API: a class for each capability, with its types nested in it. The layout is that of Spotless.
import { readIdiom } from "./java-idiom.js";
import { javadoc } from "./java-layout.js";
import { methodsOf } from "./java-methods.js";
import { JavaNames } from "./java-names.js";
import { definitionOf } from "./java-types.js";
import { distinct, indented, NOTICE, pascalCase, spaced } from "./words.js";

/** @import { Api, Capability, Kept } from "./model.js" */
/** @typedef {{ head: string[], members: string[][] }} Definition `head` lacks its brace */

export const JAVA_FOLDER = "bindings/java/src/generated/java/dev/samewise";

const IMPORTS = ["java.nio.file.Path", "java.time.Duration", "java.time.Instant", "java.util.List", "java.util.Map"];

/**
 * @param {Api} api
 * @returns {[string, string][]}
 */
export function javaFiles(api) {
  const names = new JavaNames(api);
  /** @type {Map<string, Definition>} */
  const definitions = new Map();
  for (const capability of api.capabilities) {
    const { name, kept } = capability;
    definitions.set(pascalCase(name), callerClass(names, capability));
    if (kept && names.ofKept(kept) !== pascalCase(name))
      definitions.set(kept.name, callerClass(names, capability, kept));
  }
  // Defining a type may name further ones, which this loop then reaches too.
  for (const type of names.types.values()) definitions.set(type.name, definitionOf(names, type));
  return [...definitions.keys()]
    .filter((name) => !name.includes("."))
    .map((name) => [`${JAVA_FOLDER}/${name}.java`, fileOf(name, definitions)]);
}

/**
 * The class of a capability's methods, or of those of its kept value.
 * @param {JavaNames} names
 * @param {Capability} capability
 * @param {Kept} [kept]
 * @returns {Definition}
 */
function callerClass(names, capability, kept) {
  const name = kept?.name ?? pascalCase(capability.name);
  const doc = kept?.doc ?? `The \`${capability.name}.*\` methods. ${capability.doc}`.trim();
  const bound = kept ?? (capability.kept && names.ofKept(capability.kept) === name ? capability.kept : undefined);
  return {
    head: [...javadoc(doc, 0), `public final class ${name}`],
    members: [
      ["private final Caller caller;"],
      [`${name}(Caller caller) {`, "    this.caller = caller;", "}"],
      ...(kept ?? capability).methods.flatMap((method) => methodsOf(names, name, method, bound?.parameter)),
    ],
  };
}

/**
 * @param {string} name
 * @param {Map<string, Definition>} definitions
 */
function fileOf(name, definitions) {
  const idiom = readIdiom(name, [...definitions.keys()]);

  /**
   * @param {string} qualified
   * @returns {string[]}
   */
  function lines(qualified) {
    const { head = [], members = [] } = definitions.get(qualified) ?? {};
    const nested = [...definitions.keys()].filter((other) => other.startsWith(`${qualified}.`)).sort();
    const body = spaced([...members, idiom.members.get(qualified) ?? [], ...nested.map(lines)]);
    const opened = [...head.slice(0, -1), `${head.at(-1)} {${body.length > 0 ? "" : "}"}`];
    return body.length > 0 ? [...opened, ...indented(body), "}"] : opened;
  }

  const body = lines(name);
  const code = body.filter((line) => !/^\s*(\/\*|\*)/.test(line)).join("\n");
  const used = [...IMPORTS, "java.io.Serializable"].filter((each) =>
    new RegExp(`\\b${each.split(".").at(-1)}\\b`).test(code),
  );
  const imports = distinct([...used, ...idiom.imports]).sort();
  const notice = `// ${NOTICE}${idiom.path ? `\n// The hand-written members come from ${idiom.path}.` : ""}`;
  return `${spaced([[notice, "package dev.samewise;"], imports.map((each) => `import ${each};`), body]).join("\n")}\n`;
}
