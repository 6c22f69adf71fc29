// Python's typed API: a module for each capability, and one of what they share. The layout is Ruff's.
import { functionOf, keptClassOf } from "./python-functions.js";
import { PythonModule } from "./python-module.js";
import { definitionOf } from "./python-types.js";
import { NOTICE, spaced } from "./words.js";

/** @import { Api, Capability } from "./model.js" */

export const PYTHON_FOLDER = "bindings/python/src/samewise/_generated";

/**
 * @param {Api} api
 * @returns {[string, string][]}
 */
export function pythonFiles(api) {
  const modules = [
    { name: "__init__", lines: ['"""The typed API. The public modules export it."""'] },
    { name: "shared", lines: moduleOf(api, "shared") },
    ...api.capabilities.map((capability) => ({ ...capability, lines: moduleOf(api, capability.name, capability) })),
  ];
  return modules.map(({ name, lines }) => [`${PYTHON_FOLDER}/${name}.py`, `# ${NOTICE}\n${lines.join("\n")}\n`]);
}

/**
 * @param {Api} api
 * @param {string} name
 * @param {Capability} [capability]
 */
function moduleOf(api, name, capability) {
  const module = new PythonModule(api, name);
  for (const [declaration, { home, roles }] of api.types) {
    const isOnlyOptions = roles.size === 1 && roles.has("options"); // Those are keyword arguments.
    if (home === name && !isOnlyOptions) module.add(definitionOf(module, declaration), declaration.name);
  }
  for (const method of capability?.methods ?? []) functionOf(module, method, capability?.kept);
  if (capability?.kept) keptClassOf(module, capability.kept);
  const summary = capability ? `The \`${name}.*\` methods, and their types.` : "The types that all methods share.";
  return spaced([spaced([[`"""${summary}"""`], module.imports(), module.exports()]), ...module.blocks], 2);
}
