// From the paths on the command line to what is checked: what is a file of which kind, what a bundle, and what is skipped.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { core, type Document, type FileKind, SamewiseError } from "../binding.js";
import { foldersAround, isBundle, RULES_FILE } from "../bundle-folder.js";
import { isConfigName } from "../config.js";
import { cannotRead, displayName, isFolder, readBytes, readOrdinary, readStart, STDIN, TooLarge } from "../files.js";
import { clearProgress, showProgress } from "../progress.js";
import { counted, listed } from "../terminal.js";
import { Trouble } from "../trouble.js";
import type { ReportKind, Unchecked } from "./outcome.js";
import type { Scope } from "./scope.js";
import { type WalkedFile, walk } from "./walk.js";

const MARKDOWN_NAME = /\.(md|markdown|mdown|mkd)$/i;
const DATA_NAME = /\.(json|ya?ml)$/i;
const KIND_PLURALS = { pipeline: "pipelines", intent: "intents", behavior: "behaviour profiles" };

export const OF_NO_KIND = "does not look like a pipeline, an intent or a behaviour profile";

export interface FoundFile {
  path: string;
  /** What output calls it. */
  name: string;
  bytes: Buffer;
  kind: ReportKind;
}

/** A `Trouble` that one of these throws makes its path unchecked. */
export interface Visitor {
  file(found: FoundFile): void;
  /** Returns the paths of the files that were read. */
  bundle(folder: string): Iterable<string>;
}

export interface SearchOptions {
  scope: Scope;
  kind?: FileKind | undefined;
  /** Whether named files are treated like those found in a folder. */
  skipUnknown?: boolean | undefined;
  /** What an editor holds, by absolute path, in place of what is on disk. */
  unsaved?: ReadonlyMap<string, Buffer>;
}

/** The kind that a file's path alone gives it. The folders that tell may lie above the current one. */
export function kindByName(path: string, isIncluded: boolean): FileKind | null {
  return isIncluded && MARKDOWN_NAME.test(path) ? "intent" : (detect(path, "") ?? detect(resolve(path), ""));
}

export class Search {
  readonly unchecked: Unchecked[] = [];
  /** Real paths, so that nothing is checked twice by way of a link or of two arguments. */
  private readonly checked = new Set<string>();
  private readonly passedOver = new Set<string>();
  private readonly bundles = new Map<string, boolean>();

  constructor(
    private readonly visitor: Visitor,
    private readonly options: SearchOptions,
  ) {}

  get skipped(): number {
    return [...this.passedOver].filter((path) => !this.checked.has(path)).length;
  }

  /** Without a path, searches the current folder. To find nothing is a failure, unless `skipUnknown` is set. */
  run(paths: string[]): this {
    try {
      for (const path of paths.length > 0 ? paths : ["."]) this.add(path);
    } finally {
      clearProgress();
    }
    const { kind, skipUnknown } = this.options;
    if (this.checked.size + this.unchecked.length > 0 || skipUnknown) return this;
    const wanted = listed(kind ? [KIND_PLURALS[kind]] : Object.values(KIND_PLURALS), "or");
    const others = this.skipped > 0 ? ` (${counted(this.skipped, "other file")} skipped)` : "";
    const places = paths.length > 0 ? listed(paths, "or") : "this folder";
    this.unchecked.push({
      file: paths[0] ?? ".",
      message: `Nothing to check: found no ${wanted} in ${places}${others}`,
    });
    return this;
  }

  private add(path: string): void {
    if (path !== STDIN && this.options.scope.isExcluded(path)) return;
    if (path !== STDIN && isFolder(path)) this.addFolder(path);
    else if (this.options.skipUnknown && (this.unsaved(path) || existsSync(path))) {
      this.attempt(path, () => this.addFound({ path, realPath: undefined }, "."));
    } else this.attempt(path, () => this.addNamed(path));
  }

  private addFolder(root: string): void {
    const files = walk(root, identity(root), {
      isExcluded: (path) => this.options.scope.isExcluded(path, root),
      onUnreadable: (file, error) => this.unchecked.push({ file, message: cannotRead(file, error).message }),
    });
    for (const [index, file] of files.entries()) {
      showProgress(`Looking at ${index + 1} of ${counted(files.length, "file")}`);
      this.attempt(file.path, () => this.addFound(file, root));
    }
  }

  private addFound(file: WalkedFile, root: string): void {
    const { path, realPath = identity(path) } = file;
    const { kind: wanted, scope } = this.options;
    const isIncluded = scope.isIncluded(path);
    const bundles = this.bundlesAround(path);
    if (bundles.length > 0 && (wanted ?? "behavior") === "behavior") {
      for (const bundle of bundles) this.addBundle(bundle, root);
      return;
    }
    const found = bundles.length === 0 ? this.recognize(file, isIncluded) : undefined;
    if (!found) {
      if (!isConfigName(path)) this.passedOver.add(realPath);
    } else if (this.isNew(realPath)) this.visitor.file(found);
  }

  /** A file that nobody named, if it is of a wanted kind. Throws if it seems to be, and cannot be read. */
  private recognize({ path, realPath }: WalkedFile, isIncluded: boolean): FoundFile | undefined {
    const isWanted = (kind: FileKind | null): boolean => kind !== null && kind === (this.options.kind ?? kind);
    const [isMarkdown, isData] = [MARKDOWN_NAME.test(path), DATA_NAME.test(path)];
    if (!isMarkdown && !isData && !isIncluded) return undefined;
    const named = isData && realPath ? null : kindByName(path, isIncluded);
    if ((isMarkdown || named) && !isWanted(named)) return undefined;
    if (!isMarkdown && this.options.kind === "intent" && isData) return undefined;
    if (!realPath && !this.isFile(path)) {
      if (!named && !isIncluded && basename(path) !== RULES_FILE) return undefined;
      if (isFolder(path)) return undefined;
      // Reading a pipe might never end. Whatever else this is, reading it fails and says why.
      if (existsSync(path)) throw cannotRead(path, new Error("it is a pipe or a device"));
    }
    const telling = isData ? path : undefined;
    try {
      const bytes = realPath ? readOrdinary(path) : this.read(path);
      const kind = named ?? detect(telling, bytes);
      const isBrokenData = !kind && isIncluded && isData && !this.options.kind && isBroken(path, bytes);
      return isWanted(kind) || isBrokenData ? { path, name: path, bytes, kind } : undefined;
    } catch (error) {
      // A large file of other data is no concern of ours.
      if (error instanceof TooLarge && !named && !isWanted(detect(telling, readStart(path)))) return undefined;
      throw error;
    }
  }

  private addNamed(path: string): void {
    if (this.checked.has(identity(path))) return;
    const [name, bytes] = [displayName(path), this.read(path)];
    const bundles = (this.options.kind ?? "behavior") === "behavior" ? this.bundlesAround(path) : [];
    for (const bundle of bundles) this.addBundle(bundle, ".");
    if (bundles.length > 0 || !this.isNew(identity(path))) return;
    // A name such as <stdin> or /dev/fd/63 says nothing.
    const telling = DATA_NAME.test(path) ? name : undefined;
    const byName = MARKDOWN_NAME.test(path) ? "intent" : isConfigName(path) ? "config" : undefined;
    const kind = this.options.kind ?? byName ?? detect(telling, bytes);
    if (kind || (telling && isBroken(telling, bytes))) this.visitor.file({ path, name, bytes, kind });
    else {
      const cause = bytes.length === 0 ? "is empty" : OF_NO_KIND;
      throw new Trouble(`${name} ${cause}. To check it as ${bytes.length === 0 ? "it is" : "one"}, give --kind`);
    }
  }

  private addBundle(folder: string, root: string): void {
    // A shared vector leads to bundles that the walk never met.
    if (this.options.scope.isExcluded(folder, root) || !this.isNew(identity(folder))) return;
    this.attempt(folder, () => {
      for (const path of this.visitor.bundle(folder)) this.checked.add(identity(path));
    });
  }

  /** The bundles that a file is part of. */
  private bundlesAround(path: string): string[] {
    if (!/\.ya?ml$/.test(path)) return [];
    return foldersAround(path).filter((folder) => {
      if (!this.bundles.has(folder)) this.bundles.set(folder, this.isBundle(folder));
      return this.bundles.get(folder);
    });
  }

  private isBundle(folder: string): boolean {
    return isBundle(folder, (path) => (this.isFile(path) ? (this.unsaved(path) ?? readStart(path)) : undefined));
  }

  private unsaved(path: string): Buffer | undefined {
    return this.options.unsaved?.get(resolve(path));
  }

  private read(path: string): Buffer {
    return this.unsaved(path) ?? readBytes(path);
  }

  private isFile(path: string): boolean {
    return this.unsaved(path) !== undefined || (existsSync(path) && statSync(path).isFile());
  }

  private isNew(realPath: string): boolean {
    const { size } = this.checked;
    return this.checked.add(realPath).size > size;
  }

  /** One file that cannot be checked does not stop the others. A bad flag or setting does: it would fail them all. */
  private attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      const file = displayName(path);
      if (error instanceof Trouble && !error.causes.diagnostics) this.unchecked.push({ file, message: error.message });
      else if (error instanceof SamewiseError && error.code !== "bad-request") {
        this.unchecked.push({ file, message: `Cannot check ${file}: ${error.message}` });
      } else throw error;
    }
  }
}

const isBroken = (name: string, bytes: Buffer): boolean => !core().data.parse(bytes, { name }).ok;

/** Without a name, the content alone decides. */
function detect(name: string | undefined, content: Document): FileKind | null {
  return core().core.detect(content, { name }).kind;
}

function identity(path: string): string {
  try {
    return path === STDIN ? path : realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
