// The page's side of the worker.
import type { Jobs } from "./worker.js";

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
}

const SCRIPT = "worker.js";

const { port1: port, port2: workerPort } = new MessageChannel();
const waiting = new Map<number, Waiting>();
let lastId = 0;
let failure: Error | undefined;

function fail(): void {
  failure = new Error(`The core could not start. The page needs WebAssembly, and its ${SCRIPT} beside it`);
  for (const { reject } of waiting.values()) reject(failure);
}

function startWorker(): void {
  const worker = new Worker(SCRIPT);
  worker.addEventListener("error", fail);
  worker.postMessage("connect", [workerPort]);
}

/** A page that was opened from disk may start no worker, so there the same script runs in the page. */
function startInPage(): void {
  const script = document.createElement("script");
  script.src = SCRIPT;
  script.addEventListener("error", fail);
  addEventListener("error", fail);
  script.addEventListener("load", () => {
    removeEventListener("error", fail);
    postMessage("connect", "*", [workerPort]);
  });
  document.head.append(script);
}

port.onmessage = ({ data: { id, value, error } }) => {
  if (error === undefined) waiting.get(id)?.resolve(value as never);
  else waiting.get(id)?.reject(new Error(error));
  waiting.delete(id);
};

if (location.protocol === "file:") startInPage();
else startWorker();

export function ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    waiting.set(++lastId, { resolve, reject });
    port.postMessage({ id: lastId, job, args });
  });
}
