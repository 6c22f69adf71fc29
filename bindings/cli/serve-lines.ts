import { lineGroups } from "./lines.js";
import { outputClosed, write } from "./output.js";

const NEWLINE = Buffer.from("\n");

/** Speaks the adapter protocol on standard input and output: one reply for each line, in order. */
export async function serveLines(answer: (lines: Buffer[]) => Uint8Array[] | Promise<Uint8Array[]>): Promise<void> {
  for await (const lines of lineGroups(process.stdin)) {
    const replies = await answer(lines);
    write(Buffer.concat(replies.flatMap((reply) => [reply, NEWLINE])));
    if (outputClosed()) return;
  }
}
