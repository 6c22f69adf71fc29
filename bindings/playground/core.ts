// The page's side of the worker.
import type { Jobs } from "./worker.js";

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
}

const worker = new Worker("worker.js");
const waiting = new Map<number, Waiting>();
let lastId = 0;
let failure: Error | undefined;

worker.addEventListener("message", ({ data: { id, value, error } }) => {
  if (error === undefined) waiting.get(id)?.resolve(value as never);
  else waiting.get(id)?.reject(new Error(error));
  waiting.delete(id);
});

worker.addEventListener("error", () => {
  failure = new Error("The core could not start. The page needs WebAssembly, and its worker.js beside it");
  for (const { reject } of waiting.values()) reject(failure);
});

export function ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, job, args });
  });
}
