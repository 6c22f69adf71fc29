// Standard output, written synchronously: nothing is cut off at exit, and a slow reader holds the command back.
import { writeSync } from "node:fs";
import { reasonOf } from "./files.js";
import { isTerminal } from "./terminal.js";
import { Trouble } from "./trouble.js";

const FULL_PIPE_WAIT_MS = 1;

let readerLeft = false;

/** Whether the reader has gone, as `head` does. A command with endless input should then stop. */
export const outputClosed = (): boolean => readerLeft;

/** Writes as it is. Once the reader has gone it writes nothing, so the exit code still tells the verdict. */
export function write(content: string | Uint8Array): void {
  if (process.platform === "win32" && isTerminal(1)) {
    process.stdout.write(content); // Only the stream translates UTF-8 and colours for a console.
    return;
  }
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length && !readerLeft; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
      else if (code === "EPIPE" || code === "ECONNRESET" || code === "EOF") readerLeft = true;
      else throw new Trouble(`Cannot write the output: ${reasonOf(error)}`);
    }
  }
}

/** Writes a line. */
export function print(line = ""): void {
  write(`${line}\n`);
}
