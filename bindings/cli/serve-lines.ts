import { once } from "node:events";
import { lineGroups } from "./lines.js";

const NEWLINE = Buffer.from("\n");

/** Speaks the adapter protocol on standard input and output: one reply for each line, in order. */
export async function serveLines(answer: (lines: Buffer[]) => Uint8Array[] | Promise<Uint8Array[]>): Promise<void> {
  for await (const lines of lineGroups(process.stdin)) {
    const replies = await answer(lines);
    if (!process.stdout.write(Buffer.concat(replies.flatMap((reply) => [reply, NEWLINE])))) {
      await once(process.stdout, "drain");
    }
  }
}
