// Writes a file whole or not at all.
import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Makes the file's folder if need be.
 * @internal
 */
export function writeFileWhole(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a device or a pipe, such as /dev/stdout.
  if (existing && !existing.isFile()) writeFileSync(path, content);
  else replace(existing ? realpathSync(path) : path, content, existing?.mode);
}

function replace(path: string, content: string | Uint8Array, mode: number | undefined): void {
  makeFolder(dirname(path));
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content);
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Node's `recursive` option never returns where a folder that exists answers ENOENT, as virtual file systems do. */
function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path)) throw error; // Another run may have just made it.
  }
}
