// The flags that the commands on pipelines share.
import type { Catalog, Samewise } from "./binding.js";
import { displayName, readBytes } from "./files.js";
import { withSources } from "./trouble.js";

/** The name of the built-in catalog. A file of that name is `./stirling`. */
const BUILT_IN = "stirling";

export const isCatalogFile = (path: string | undefined): path is string => path !== undefined && path !== BUILT_IN;

export const CATALOG_FLAG = {
  value: "FILE",
  help: `A catalog or an OpenAPI description, in place of "${BUILT_IN}", which is built in`,
} as const;

export const SOURCE_FLAG = {
  value: "FORMAT",
  help: "The format or extension that enters a pipeline's first step",
} as const;

/** Runs `work` on the catalog in a file. If that cannot be used, its faults are shown with their lines. */
export function withCatalogFile<Result>(
  path: string,
  work: (catalog: { base64: string; name: string }) => Result,
): Result {
  const [bytes, name] = [readBytes(path), displayName(path)];
  return withSources(new Map([[name, bytes]]), () => work({ base64: bytes.toString("base64"), name }));
}

export function openCatalog(samewise: Samewise, path: string | undefined): Catalog {
  return isCatalogFile(path) ? withCatalogFile(path, samewise.catalog) : samewise.chain;
}
