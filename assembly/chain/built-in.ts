// The built-in catalog, read when the module starts. A test holds catalogs/stirling.json to the catalog's shape.
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { STIRLING_ADDRESS, STIRLING_LENGTH } from "../generated/stirling";
import { JsonReader } from "../json/reader";
import { buildCatalog } from "./catalog-build";
import { Catalog } from "./model";

function readBuiltIn(): Catalog {
  const diagnostics = new Diagnostics();
  const data = new JsonReader(new Text(STIRLING_ADDRESS, STIRLING_LENGTH), null, diagnostics).read();
  const catalog = buildCatalog(data!, diagnostics);
  catalog.isBuiltIn = true;
  return catalog;
}

export const BUILT_IN = readBuiltIn();

/** Whether the two share an operation, so that what the catalog leaves out can be taken from the built-in one. */
export function describesBuiltInServer(catalog: Catalog): bool {
  for (let i = 0; i < BUILT_IN.operations.length; i++) {
    if (catalog.operationsByName.has(BUILT_IN.operations[i].name)) return true;
  }
  return false;
}
