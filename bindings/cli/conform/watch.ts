// While subjects work: shows the progress, and survives a signal long enough to report.
import { constants } from "node:os";
import { clearProgress, showProgress } from "../progress.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const SIGNAL_EXIT_BASE = 128; // As shells report a signal.
const PROGRESS_TICK_MS = 200;
const PROGRESS_COLUMNS = 80;

interface Worker {
  interrupt(): void;
  close(): Promise<void>;
}

let received: (typeof SIGNALS)[number] | undefined;

export const isInterrupted = (): boolean => received !== undefined;

export function exitIfInterrupted(): void {
  if (received) process.exit(SIGNAL_EXIT_BASE + constants.signals[received]);
}

/** Closes the workers when `work` ends. `progress` gives a line that is safe to print. */
export async function watch(
  workers: readonly Worker[],
  progress: () => string,
  work: () => Promise<unknown>,
): Promise<void> {
  // These stay until the process ends, so that a second signal cannot cut the report short.
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      received ??= signal;
      for (const worker of workers) worker.interrupt();
    });
  }
  const ticker = setInterval(() => showProgress(fitted(progress())), PROGRESS_TICK_MS);
  try {
    await work();
  } finally {
    clearInterval(ticker);
    clearProgress();
    await Promise.all(workers.map((worker) => worker.close()));
  }
}

/** Cut to the terminal's width, since a line that wraps cannot be erased. */
function fitted(text: string): string {
  const columns = (process.stderr.columns || PROGRESS_COLUMNS) - 1;
  return [...text].slice(0, /^[ -~]*$/.test(text) ? columns : columns >> 1).join("");
}

/** Calls `work` for each item, for at most `jobs` at a time. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, lane));
  return results;
}
