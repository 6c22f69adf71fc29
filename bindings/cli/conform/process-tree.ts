// Ends an adapter with everything that it started. The adapter leads a process group of its own.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export const HAS_GROUPS = process.platform !== "win32";

/** Those that left the group are found only this way, and only on Linux. Ask while their parents live. */
export function descendantsOf(pid: number): number[] {
  const found = [pid];
  for (const parent of found) found.push(...childrenOf(parent));
  return found.slice(1);
}

function childrenOf(pid: number): number[] {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const lists = threads.map((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8"));
    return (lists.join(" ").match(/\d+/g) ?? []).map(Number);
  } catch {
    return []; // It has just ended, or there is no /proc.
  }
}

export function killTree(pid: number, descendants: readonly number[]): void {
  if (!HAS_GROUPS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    return;
  }
  for (const target of [-pid, ...descendants]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}
