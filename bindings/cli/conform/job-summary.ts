// Adds to the Markdown that a CI service shows for a job.
import { appendFileSync } from "node:fs";
import { reasonOf } from "../files.js";
import { Trouble } from "../trouble.js";

const SUMMARY_BYTES_MAX = 900 << 10; // GitHub drops the whole of a summary that passes 1 MiB.

/** What is too long is cut at the end of a line. */
export function appendSummary(path: string, blocks: readonly string[]): void {
  const bytes = Buffer.from(`\n${blocks.join("\n\n")}\n`);
  const end = bytes.lastIndexOf("\n", SUMMARY_BYTES_MAX) + 1;
  const notice = end < bytes.length ? "\nThe rest is too long for this summary. The job's log has it.\n" : "";
  try {
    appendFileSync(path, bytes.subarray(0, end).toString() + notice);
  } catch (error) {
    throw new Trouble(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}
