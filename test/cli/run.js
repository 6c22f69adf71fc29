// Runs the built command as a user does.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "bindings/cli/samewise.cjs");
export const ENV = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined };

/** Returns `{ status, stdout, stderr }`. The options are those of `spawnSync`, with `env` added to the usual one. */
export function samewise(args, { env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...ENV, ...env },
    ...options,
  });
  return { status, stdout, stderr };
}

let scratch;

/** A new folder that holds these files, by path. It is removed on exit. */
export function folderOf(files = {}) {
  if (!scratch) {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), "samewise-")));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
