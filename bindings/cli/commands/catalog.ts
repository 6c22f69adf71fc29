import { loadSync } from "../../js/src/node.js";
import { isCatalogFile, withCatalogFile } from "../catalog-flag.js";
import { defineCommand, Exit } from "../command.js";
import { exactMember, jsonText } from "../exact-json.js";
import { print } from "../output.js";

const COLUMNS = 120;

export const command = defineCommand({
  operands: "[FILE]",
  details: [
    "FILE is an OpenAPI 3 description or a catalog, in JSON or YAML, or - for standard input. Without it, the " +
      "built-in catalog of Stirling PDF is printed. The output is small enough to commit, and --catalog takes it.",
  ],
  flags: {},
  examples: ["samewise catalog openapi.json > catalog.json"],
  run({ operands: [path] }) {
    const compact = (catalog?: object): unknown => exactMember(loadSync(), "chain.catalog", { catalog }, "catalog");
    print(jsonText(isCatalogFile(path) ? withCatalogFile(path, compact) : compact(), COLUMNS));
    return Exit.Clean;
  },
});
