// Reads one file, and asks the core what kind it is.
import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { callOnBytes, core, type FileKind } from "../binding.js";
import { RULES_FILE } from "../bundle-folder.js";
import { isConfigName } from "../config.js";
import { cannotRead, displayName, isFolder, readBytes, readOrdinary, readStart, TooLarge } from "../files.js";
import { Trouble } from "../trouble.js";
import type { ReportKind } from "./outcome.js";
import type { WalkedFile } from "./walk.js";

const MARKDOWN_NAME = /\.(md|markdown|mdown|mkd)$/i;
const DATA_NAME = /\.(json|ya?ml)$/i;
const NO_BYTES = Buffer.alloc(0);

export const OF_NO_KIND = "does not look like a pipeline, an intent or a behaviour profile";

export interface FoundFile {
  path: string;
  /** What output calls it. */
  name: string;
  bytes: Buffer;
  kind: ReportKind;
}

/** What takes the place of files on disk, such as an editor's texts, by absolute path. */
export type Unsaved = ReadonlyMap<string, Buffer>;

/** The kind that a file's path alone gives it. The folders that tell may lie above the current one. */
export function kindByName(path: string, isIncluded: boolean): FileKind | null {
  return isIncluded && MARKDOWN_NAME.test(path)
    ? "intent"
    : (detect(path, NO_BYTES) ?? detect(resolve(path), NO_BYTES));
}

export class Recognizer {
  /** `only` is what named files are, and all that is looked for among the others. */
  constructor(
    private readonly only: FileKind | undefined,
    private readonly unsaved: Unsaved | undefined,
  ) {}

  /** A file that the user named. Throws if it is of no kind. */
  named(path: string, bytes: Buffer): FoundFile {
    const name = displayName(path);
    // A name such as <stdin> or /dev/fd/63 says nothing.
    const telling = DATA_NAME.test(path) ? name : undefined;
    const byName = MARKDOWN_NAME.test(path) ? "intent" : isConfigName(path) ? "config" : undefined;
    const kind = this.only ?? byName ?? detect(telling, bytes);
    if (kind || (telling && isBroken(telling, bytes))) return { path, name, bytes, kind };
    const [cause, checkedAs] = bytes.length === 0 ? ["is empty", "it is"] : [OF_NO_KIND, "one"];
    throw new Trouble(`${name} ${cause}. To check it as ${checkedAs}, give --kind`);
  }

  /** A file that nobody named, if it is of a wanted kind. Throws if it seems to be, and cannot be read. */
  met(file: WalkedFile, isIncluded: boolean): FoundFile | undefined {
    const { path } = file;
    if (MARKDOWN_NAME.test(path)) {
      const kind = kindByName(path, isIncluded);
      const bytes = this.isWanted(kind) && this.contentOf(file, () => true);
      return bytes ? { path, name: path, bytes, kind } : undefined;
    }
    const isData = DATA_NAME.test(path);
    if (isData ? this.only === "intent" : !isIncluded) return undefined;
    const telling = isData ? path : undefined;
    try {
      const seemsOurs = (): boolean => isIncluded || basename(path) === RULES_FILE || kindByName(path, false) !== null;
      const bytes = this.contentOf(file, seemsOurs);
      if (!bytes) return undefined;
      const kind = detect(telling, bytes);
      const isReported = kind ? this.isWanted(kind) : isIncluded && isData && !this.only && isBroken(path, bytes);
      return isReported ? { path, name: path, bytes, kind } : undefined;
    } catch (error) {
      // A large file of other data is no concern of ours.
      if (error instanceof TooLarge && !this.isWanted(detect(telling, readStart(path)))) return undefined;
      throw error;
    }
  }

  read(path: string): Buffer {
    return this.unsaved?.get(resolve(path)) ?? readBytes(path);
  }

  /** Enough of a file to tell its kind; nothing for what is no file. */
  startOf(path: string): Buffer | undefined {
    return this.unsaved?.get(resolve(path)) ?? (isFile(path) ? readStart(path) : undefined);
  }

  private isWanted(kind: FileKind | null): boolean {
    return kind !== null && kind === (this.only ?? kind);
  }

  /** A broken link or a pipe has no content, which is a failure if its name says that it is one of our files. */
  private contentOf({ path, realPath }: WalkedFile, seemsOurs: () => boolean): Buffer | undefined {
    if (realPath) return readOrdinary(path);
    if (this.unsaved?.has(resolve(path)) || isFile(path)) return this.read(path);
    if (isFolder(path) || !seemsOurs()) return undefined;
    // Reading a pipe might never end. Whatever else this is, reading it fails and says why.
    if (existsSync(path)) throw cannotRead(path, new Error("it is a pipe or a device"));
    return readBytes(path);
  }
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
const isBroken = (name: string, bytes: Buffer): boolean => !core().data.parse(bytes, { name }).ok;

/** Without a name, the content alone decides. */
function detect(name: string | undefined, bytes: Buffer): FileKind | null {
  return callOnBytes<{ kind: FileKind | null }>("core.detect", { name: name ?? null }, bytes).kind;
}
