// The built-in catalog: what Stirling declares, with the facts about its server and its editor laid over that. They
// are kept apart so that renewing the declarations cannot lose them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "./files.js";

/** @typedef {{ parameters?: Record<string, object> }} Declaration */

/** @param {string} name */
const read = (name) => readFileSync(join(ROOT, "catalogs", name), "utf8");

export function builtInCatalog() {
  const catalog = JSON.parse(read("stirling.json"));
  const { server, operations, unobserved } = parse(read("stirling-server.yaml"), { merge: true });
  for (const [name, facts] of Object.entries(operations))
    layOver(catalog.operations, name, { observed: true, ...facts });
  for (const [name, facts] of Object.entries(unobserved)) layOver(catalog.operations, name, facts);
  return { ...catalog, server, editor: parse(read("stirling-editor.yaml")) };
}

/**
 * @param {Record<string, Declaration>} declarations
 * @param {string} name
 * @param {Declaration} facts
 */
function layOver(declarations, name, { parameters = {}, ...facts }) {
  const declaration = declarations[name];
  if (!declaration) throw new Error(`stirling-server.yaml speaks of ${name}, which stirling.json lacks`);
  Object.assign(declaration, facts);
  for (const [parameter, more] of Object.entries(parameters)) {
    const described = declaration.parameters?.[parameter];
    if (!described) throw new Error(`stirling-server.yaml speaks of ${parameter}, which ${name} lacks`);
    Object.assign(described, more);
  }
}
