// A line on standard error that shows that long work goes on, when that is a terminal.
import { isTerminal } from "./terminal.js";

const FIRST_SHOWN_MS = 700;
const UPDATE_MS = 150;
const ERASE_LINE = "\r\x1b[K";

let nextUpdate = Date.now() + FIRST_SHOWN_MS;
let shown = false;

export function showProgress(text: string): void {
  if (Date.now() < nextUpdate) return;
  shown = process.env.TERM !== "dumb" && isTerminal(2);
  nextUpdate = shown ? Date.now() + UPDATE_MS : Number.POSITIVE_INFINITY;
  if (shown) process.stderr.write(`${ERASE_LINE}${text}`);
}

/** Call it before printing anything else. */
export function clearProgress(): void {
  if (shown) process.stderr.write(ERASE_LINE);
  shown = false;
}
