// The flags that the commands on pipelines share.
import type { Catalog } from "../js/src/chain.js";
import type { Samewise } from "../js/src/samewise.js";
import { displayName, readBytes } from "./files.js";
import { withSources } from "./trouble.js";

export const CATALOG_FLAG = {
  value: "FILE",
  help: "A catalog or an OpenAPI description, in place of the built-in catalog of Stirling PDF",
} as const;

export const SOURCE_FLAG = { value: "FORMAT", help: "The format that enters a pipeline's first step" } as const;

/** Runs `work` on the catalog in a file. If that cannot be used, its faults are shown with their lines. */
export function withCatalogFile<Result>(
  path: string,
  work: (catalog: { base64: string; name: string }) => Result,
): Result {
  const [bytes, name] = [readBytes(path), displayName(path)];
  return withSources(new Map([[name, bytes]]), () => work({ base64: bytes.toString("base64"), name }));
}

export function openCatalog(samewise: Samewise, path: string | undefined): Catalog {
  return path === undefined ? samewise.chain : withCatalogFile(path, samewise.catalog);
}
