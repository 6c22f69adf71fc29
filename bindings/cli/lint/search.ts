// From the paths on the command line to reports: what is a file of which kind, what a bundle, and what is skipped.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { FileKind } from "../../js/src/core.js";
import { SamewiseError } from "../../js/src/error.js";
import { BUNDLE_FILES, foldersAround, MANIFEST_FILE, RULES_FILE } from "../bundle-folder.js";
import { cannotRead, displayName, FILE_BYTES_MAX, isFolder, readBytes, STDIN } from "../files.js";
import { showProgress } from "../progress.js";
import { counted } from "../terminal.js";
import { Trouble } from "../trouble.js";
import type { Checker } from "./checker.js";
import type { FileReport, Unchecked } from "./outcome.js";

const MARKDOWN_NAME = /\.(md|markdown|mdown|mkd)$/i;
const DATA_NAME = /\.(json|ya?ml)$/i;
/** With this many of its seven files, a folder is a bundle whatever they hold. */
const BUNDLE_FILES_SURE = 5;

export interface SearchOptions {
  kind: FileKind | undefined;
  /** Whether named files are treated like those found in a folder. */
  skipUnknown: boolean;
  isExcluded(path: string, root: string): boolean;
}

export class Search {
  readonly reports: FileReport[] = [];
  readonly unchecked: Unchecked[] = [];
  /** Real paths, so that nothing is checked twice by way of a link or of two arguments. */
  private readonly checked = new Set<string>();
  private readonly passedOver = new Set<string>();
  private readonly bundles = new Map<string, boolean>();

  constructor(
    private readonly checker: Checker,
    private readonly options: SearchOptions,
  ) {}

  get skipped(): number {
    return [...this.passedOver].filter((path) => !this.checked.has(path)).length;
  }

  async add(path: string): Promise<void> {
    if (path !== STDIN && this.options.isExcluded(path, ".")) return;
    if (path !== STDIN && isFolder(path)) await this.addFolder(path);
    else if (this.options.skipUnknown && existsSync(path)) this.attempt(path, () => this.addFound(path, "."));
    else this.attempt(path, () => this.addNamed(path));
  }

  private async addFolder(root: string): Promise<void> {
    const { walk } = await import("./walk.js");
    const files = walk(root, {
      isExcluded: (path) => this.options.isExcluded(path, root),
      onUnreadable: (file, error) => this.unchecked.push({ file, message: cannotRead(file, error).message }),
    });
    for (const [index, path] of files.entries()) {
      showProgress(`Looking at ${index + 1} of ${counted(files.length, "file")}`);
      this.attempt(path, () => this.addFound(path, root));
    }
  }

  private addFound(path: string, root: string): void {
    const { kind: wanted } = this.options;
    const bundles = this.bundlesAround(path);
    if (bundles.length > 0 && (wanted ?? "behavior") === "behavior") {
      for (const bundle of bundles) this.addBundle(bundle, root);
      return;
    }
    const bytes = bundles.length === 0 && mayBeOfAKind(path) ? readBytes(path) : undefined;
    const kind = bytes ? this.checker.detect(path, bytes) : null;
    if (!bytes || !kind || kind !== (wanted ?? kind)) this.passedOver.add(identity(path));
    else if (this.isNew(path)) this.reports.push(this.checker.file(path, bytes, kind));
  }

  private addNamed(path: string): void {
    if (this.checked.has(identity(path))) return;
    const [name, bytes] = [displayName(path), readBytes(path)];
    const bundles = (this.options.kind ?? "behavior") === "behavior" ? this.bundlesAround(path) : [];
    for (const bundle of bundles) this.addBundle(bundle, ".");
    if (bundles.length > 0 || !this.isNew(path)) return;
    // A name such as <stdin> or /dev/fd/63 says nothing.
    const telling = DATA_NAME.test(path) ? name : undefined;
    const kind = this.options.kind ?? (MARKDOWN_NAME.test(path) ? "intent" : this.checker.detect(telling, bytes));
    const report = kind || telling ? this.checker.file(name, bytes, kind) : undefined;
    if (report && (kind || !report.ok)) this.reports.push(report);
    else {
      const cause = bytes.length === 0 ? "is empty" : "does not look like a pipeline, an intent or a behaviour profile";
      throw new Trouble(`${name} ${cause}. To check it as ${bytes.length === 0 ? "it is" : "one"}, give --kind`);
    }
  }

  private addBundle(folder: string, root: string): void {
    // A shared vector leads to bundles that the walk never met.
    if (this.options.isExcluded(folder, root) || !this.isNew(folder)) return;
    this.attempt(folder, () => {
      const report = this.checker.bundle(folder);
      for (const path of report.sources.keys()) this.checked.add(identity(path));
      this.reports.push(report);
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
    const present = BUNDLE_FILES.map((name) => join(folder, name)).filter(mayBeOfAKind);
    if (present.length >= BUNDLE_FILES_SURE) return true;
    const telling = present.length > 1 ? [MANIFEST_FILE, RULES_FILE] : [MANIFEST_FILE];
    return present.some(
      (path) => telling.includes(basename(path)) && this.checker.detect(path, readBytes(path)) === "behavior",
    );
  }

  private isNew(path: string): boolean {
    const { size } = this.checked;
    return this.checked.add(identity(path)).size > size;
  }

  /** One file that cannot be checked does not stop the others. A bad flag does: it would fail them all. */
  private attempt(path: string, work: () => void): void {
    const file = displayName(path);
    try {
      work();
    } catch (error) {
      if (error instanceof Trouble) this.unchecked.push({ file, message: error.message });
      else if (error instanceof SamewiseError && error.code !== "bad-request") {
        this.unchecked.push({ file, message: `Cannot check ${file}: ${error.message}` });
      } else throw error;
    }
  }
}

/** Spares the core pictures and programs, and spares us pipes, devices and broken links. */
function mayBeOfAKind(path: string): boolean {
  if (!(DATA_NAME.test(path) || MARKDOWN_NAME.test(path)) || !existsSync(path)) return false;
  const status = statSync(path);
  return status.isFile() && status.size <= FILE_BYTES_MAX;
}

function identity(path: string): string {
  try {
    return path === STDIN ? path : realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
