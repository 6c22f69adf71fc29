// lint --fix: has the core mend each file, and writes what changed.
import { accessSync, constants, statSync } from "node:fs";
import { resolve } from "node:path";
import { core } from "../binding.js";
import { readBytes, reasonOf, STDIN, writeWhole } from "../files.js";
import { write } from "../output.js";
import { Trouble } from "../trouble.js";
import type { Checker, Mended } from "./checker.js";
import type { FileReport } from "./outcome.js";
import { type FoundFile, OF_NO_KIND } from "./recognize.js";
import { unifiedDiff } from "./unified-diff.js";

export interface MenderOptions {
  unsafe: boolean;
  /** Whether to print the changes, and write nothing. */
  diff: boolean;
  /** The checker's own. What is mended and not written goes here, since bundles share files. */
  unsaved: Map<string, Buffer>;
}

/** Each report that it gives is of the mended file. */
export class Mender {
  constructor(
    private readonly checker: Checker,
    private readonly options: MenderOptions,
  ) {}

  file(found: FoundFile): FileReport {
    const before = this.checker.file(found);
    const mended = this.mayMend(before) ? this.checker.mendFile(found, this.options.unsafe) : undefined;
    const bytes = mended?.contents.get(found.name) ?? found.bytes;
    // A broken file may show its kind only once it can be read.
    const kind = found.kind ?? core().core.detect(bytes, { name: found.name }).kind;
    const after = bytes === found.bytes ? before : this.checker.file({ ...found, bytes, kind });
    if (found.path === STDIN && !this.options.diff) passOn(bytes, after);
    else if (mended) this.finish(mended, before, after);
    if (kind === null && after.ok) throw new Trouble(`With its syntax mended, ${found.name} ${OF_NO_KIND}`);
    return { ...after, fixed: mended?.applied ?? 0 };
  }

  bundle(folder: string): FileReport {
    const before = this.checker.bundle(folder);
    if (!this.mayMend(before)) return { ...before, fixed: 0 };
    const mended = this.checker.mendBundle(folder, this.options.unsafe, before.sources);
    this.finish(mended, before, before);
    if (this.options.diff) for (const [path, bytes] of mended.contents) this.options.unsaved.set(resolve(path), bytes);
    return { ...this.checker.bundle(folder), fixed: mended.applied };
  }

  private mayMend({ diagnostics, omitted }: FileReport): boolean {
    return Boolean(omitted) || diagnostics.some(({ repair }) => repair && (repair.safe || this.options.unsafe));
  }

  private finish({ contents }: Mended, before: FileReport, after: FileReport): void {
    const changes = Array.from(contents, ([path, bytes]) => ({ path, bytes, read: before.sources.get(path) ?? "" }));
    if (this.options.diff) {
      for (const { path, bytes, read } of changes) {
        write(
          unifiedDiff(path, { content: read, secrets: before.secrets }, { content: bytes, secrets: after.secrets }),
        );
      }
      return;
    }
    // A bundle's repairs may belong together, so no file of it is written unless all can be.
    for (const { path, read } of changes) demandReplaceable(path, Buffer.from(read));
    for (const { path, bytes } of changes) writeWhole(path, bytes);
  }
}

function demandReplaceable(path: string, read: Buffer): void {
  try {
    if (!statSync(path).isFile()) throw new Error("it is a pipe or a device");
    // The new file takes the old one's place, which its permissions alone would not prevent.
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new Trouble(`Cannot mend ${path}: ${reasonOf(error)}`);
  }
  if (!readBytes(path).equals(read)) throw new Trouble(`Cannot mend ${path}: it changed meanwhile, and is left alone`);
}

/** Standard input goes on to standard output. With a mask for its password, a pipeline would be ruined. */
function passOn(bytes: Buffer, { secrets }: FileReport): void {
  if (secrets?.length) throw new Trouble("Cannot print the mended pipeline, as it holds a secret. Name its file");
  write(bytes);
}
