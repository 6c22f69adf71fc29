// From the paths on the command line to the files and bundles that are checked, each once.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { type FileKind, profileFolder, SamewiseError } from "../binding.js";
import { foldersAround, isBundle } from "../bundle-folder.js";
import { isConfigName } from "../config.js";
import { cannotRead, displayName, isEntry, isFolder, STDIN } from "../files.js";
import { clearProgress, showProgress } from "../progress.js";
import { counted, listed } from "../terminal.js";
import { Trouble } from "../trouble.js";
import type { Unchecked } from "./outcome.js";
import { type FoundFile, Recognizer, type Unsaved } from "./recognize.js";
import type { Scope } from "./scope.js";
import { type WalkedFile, walk } from "./walk.js";

const KIND_PLURALS = { pipeline: "pipelines", intent: "intents", behavior: "behaviour profiles" };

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
  unsaved?: Unsaved;
}

export class Search {
  readonly unchecked: Unchecked[] = [];
  /** Real paths, so that nothing is checked twice by way of a link or of two arguments. */
  private readonly checked = new Set<string>();
  private readonly passedOver = new Set<string>();
  private readonly bundles = new Map<string, boolean>();
  private readonly recognizer: Recognizer;

  constructor(
    private readonly visitor: Visitor,
    private readonly options: SearchOptions,
  ) {
    this.recognizer = new Recognizer(options.kind, options.unsaved);
  }

  get skipped(): number {
    return [...this.passedOver].filter((path) => !this.checked.has(path)).length;
  }

  /** Without a path, searches the current folder. To find nothing is a failure, unless `skipUnknown` is set. */
  run(paths: string[]): this {
    try {
      for (const path of paths.length > 0 ? paths : ["."]) this.add(isEntry(path) ? path : profileFolder(path));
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
    else if (this.options.skipUnknown && (this.options.unsaved?.has(resolve(path)) || existsSync(path))) {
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
    const found = bundles.length === 0 ? this.recognizer.met(file, isIncluded) : undefined;
    if (!found) {
      if (!isConfigName(path)) this.passedOver.add(realPath);
    } else if (this.isNew(realPath)) this.visitor.file(found);
  }

  private addNamed(path: string): void {
    if (this.checked.has(identity(path))) return;
    const bytes = this.recognizer.read(path);
    const bundles = (this.options.kind ?? "behavior") === "behavior" ? this.bundlesAround(path) : [];
    for (const bundle of bundles) this.addBundle(bundle, ".");
    if (bundles.length === 0 && this.isNew(identity(path))) this.visitor.file(this.recognizer.named(path, bytes));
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
      if (!this.bundles.has(folder))
        this.bundles.set(
          folder,
          isBundle(folder, (file) => this.recognizer.startOf(file)),
        );
      return this.bundles.get(folder);
    });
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

function identity(path: string): string {
  try {
    return path === STDIN ? path : realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
