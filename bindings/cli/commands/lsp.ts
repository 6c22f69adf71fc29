import { defineCommand } from "../command.js";

export const command = defineCommand({
  details: [
    "An editor starts this, and speaks the Language Server Protocol with it on standard input and output. It gives " +
      "lint's findings as you type, their repairs as quick fixes, and each code's explanation on hover.",
  ],
  flags: {
    stdio: { help: "Changes nothing: some editors always give it" },
    clientProcessId: { value: "ID", help: "End when this process does" },
  },
  run() {
    (require("./lsp.cjs") as typeof import("../lsp/server.js")).serve();
    // The protocol says when the server ends, and with which code.
    return new Promise(() => {});
  },
});
