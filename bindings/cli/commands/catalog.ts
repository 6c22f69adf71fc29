import { type CatalogSource, core } from "../binding.js";
import { isCatalogFile, withCatalogFile } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { printableJson } from "../json-text.js";
import { print } from "../output.js";

export const command = defineCommand({
  operands: "[FILE]",
  details: [
    "FILE is an OpenAPI 3 description or a catalog, in JSON or YAML, or - for standard input. Without it, the " +
      "built-in catalog of Stirling PDF is printed. The output is small enough to commit, and --catalog takes it.",
  ],
  flags: {},
  examples: ["samewise catalog openapi.json > catalog.json"],
  run({ operands: [path] }) {
    const compact = (catalog?: CatalogSource): string => core().chain.catalog({ catalog, asText: true }).text ?? "";
    print(printableJson(isCatalogFile(path) ? withCatalogFile(path, compact) : compact()));
    return Exit.Clean;
  },
});
