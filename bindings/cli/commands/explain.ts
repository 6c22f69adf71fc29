import { defineCommand } from "../command.js";
import { UsageError } from "../trouble.js";

export const command = defineCommand({
  operands: "",
  details: [],
  flags: {},
  examples: ["samewise explain"],
  run() {
    throw new UsageError("This command is not built yet");
  },
});
