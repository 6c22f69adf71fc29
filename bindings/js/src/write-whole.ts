// Writes a file whole or not at all.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";

/**
 * Writes through a symbolic link, keeps the file's mode, and makes its folder if need be.
 * @internal
 */
export function writeFileWhole(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false }); // Throws on a loop of links.
  // Renaming would replace a device or a pipe, such as /dev/stdout.
  if (existing && !existing.isFile()) writeFileSync(path, content);
  else replace(existing ? realpathSync.native(path) : endOfLinks(path), content, existing?.mode);
}

/** Where a file that does not exist yet belongs. Paths are never normalized, since `..` after a link leaves its target. */
function endOfLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = readlinkSync(path);
  return endOfLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

function replace(path: string, content: string | Uint8Array, mode: number | undefined): void {
  makeFolder(dirname(path));
  const draft = `${dirname(path)}${sep}.samewise-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    writeFileSync(draft, content, { flag: "wx", mode });
    if (mode !== undefined) chmodSync(draft, mode); // The umask may have taken bits away.
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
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
