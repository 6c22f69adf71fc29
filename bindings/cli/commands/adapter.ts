import { core } from "../binding.js";
import { defineCommand, Exit } from "../command.js";
import { serveLines } from "../serve-lines.js";

export const command = defineCommand({
  details: ["Each line goes to the core, and each reply comes back as one line, in order and untouched."],
  flags: {},
  examples: [`echo '{"id":1,"method":"core.info"}' | samewise adapter`],
  async run() {
    const samewise = core();
    await serveLines((lines) => lines.map(samewise.send));
    return Exit.Clean;
  },
});
