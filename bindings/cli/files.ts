// Reads and writes users' files, and says plainly why when it cannot.
import { closeSync, existsSync, lstatSync, openSync, readSync, statSync } from "node:fs";
import { writeFileWhole } from "./binding.js";
import { Trouble } from "./trouble.js";

/** The path that means standard input. */
export const STDIN = "-";

/** As base64, a longer file would pass the core's limit on a request. */
export const FILE_BYTES_MAX = 24 << 20;
const CHUNK_BYTES = 1 << 16;
const START_BYTES = 1 << 20;
/** Spares a walk one allocation for each file. */
const SHARED_CHUNK = Buffer.allocUnsafe(CHUNK_BYTES);
const EMPTY_PIPE_WAIT_MS = 5;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "its name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

/** Why a system call failed, as a clause. */
export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** What output calls the file. */
export function displayName(path: string): string {
  return path === STDIN ? "<stdin>" : path;
}

/** False for whatever cannot be examined. */
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether anything has this name, even a link that leads nowhere. False for whatever cannot be examined. */
export function isEntry(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

export function cannotRead(path: string, error: unknown): Trouble {
  return new Trouble(`Cannot read ${displayName(path) || '""'}: ${whyAbsent(path, error) ?? reasonOf(error)}`);
}

/** "There is no such file" would puzzle someone who sees it in its folder. */
function whyAbsent(path: string, error: unknown): string | undefined {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return undefined;
  if (isEntry(path)) return "it is a link that leads nowhere";
  return path.includes("\ufffd") ? "its name is not UTF-8. Rename it" : undefined;
}

export class TooLarge extends Trouble {}

/** The bytes of a file, or of standard input for `-`. Hand them to the core as they are: it works out the encoding. */
export function readBytes(path: string, bytesMax = FILE_BYTES_MAX): Buffer {
  const bytes = readStart(path, bytesMax);
  if (bytes.length <= bytesMax) return bytes;
  throw new TooLarge(`Cannot read ${displayName(path)}: it is larger than ${bytesMax >> 20} MiB`);
}

/** All of a file, or else somewhat more than `enough` bytes of it. */
export function readStart(path: string, enough = START_BYTES): Buffer {
  const chunks: Buffer[] = [];
  let length = 0;
  for (const chunk of readChunks(path)) {
    chunks.push(Buffer.from(chunk));
    length += chunk.length;
    if (length > enough) break;
  }
  return Buffer.concat(chunks, length);
}

/** As `readBytes`, and faster, for what is known to be an ordinary file: only its end makes a read come short. */
export function readOrdinary(path: string): Buffer {
  let length: number;
  try {
    const descriptor = openSync(path, "r");
    try {
      length = readSync(descriptor, SHARED_CHUNK, 0, CHUNK_BYTES, null);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  return length < CHUNK_BYTES ? Buffer.from(SHARED_CHUNK.subarray(0, length)) : readBytes(path);
}

/** A file, or standard input for `-`, piece by piece. Each piece is valid until the next is asked for. */
export function* readChunks(path: string): Generator<Buffer> {
  let descriptor = 0;
  try {
    if (path !== STDIN) descriptor = openSync(path, "r");
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length = readSome(descriptor, chunk); length > 0; length = readSome(descriptor, chunk)) {
      yield chunk.subarray(0, length);
    }
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function readSome(descriptor: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, EMPTY_PIPE_WAIT_MS);
    }
  }
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  try {
    writeFileWhole(path, content);
  } catch (error) {
    throw new Trouble(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}
