import { core } from "../binding.js";
import { CATALOG_FLAG, openCatalog } from "../catalog-flag.js";
import { didYouMean } from "../closest.js";
import { defineCommand, Exit } from "../command.js";
import schemas from "../generated/schemas.json" with { type: "json" };
import { print } from "../output.js";
import { pipelineSchema } from "../schema/pipeline.js";
import { escapeUnprintable, listed, printable } from "../terminal.js";
import { UsageError } from "../trouble.js";

const KINDS = ["pipeline", "intent", "catalog", "suite", "config"] as const;

export const command = defineCommand({
  operands: "KIND",
  details: [
    `KIND is ${listed(KINDS, "or")}. A pipeline's schema has the catalog's operations, with their parameters and ` +
      "values, and an intent's describes its frontmatter. A schema accepts whatever lints clean, and checks less " +
      "than lint does.",
  ],
  flags: { catalog: CATALOG_FLAG },
  examples: ["samewise schema pipeline > pipeline.schema.json", "samewise schema pipeline --catalog openapi.json"],
  run({ flags, operands: [name = ""] }) {
    const kind = KINDS.find((each) => each === name);
    if (!kind) {
      const cure = didYouMean(name, KINDS) || `. Name ${listed(KINDS, "or")}`;
      throw new UsageError(`There is no schema "${printable(name)}"${cure}`);
    }
    if (kind !== "pipeline" && flags.catalog !== undefined)
      throw new UsageError("Only a pipeline's schema takes --catalog");
    const schema = kind === "pipeline" ? pipelineSchema(openCatalog(core(), flags.catalog)) : schemas[kind];
    print(JSON.stringify(schema, null, 2).split("\n").map(escapeUnprintable).join("\n"));
    return Exit.Clean;
  },
});
