// Hands one file or bundle to the core.
import { basename, resolve } from "node:path";
import type { Catalog } from "../../js/src/chain.js";
import type { FileKind } from "../../js/src/core.js";
import type { Diagnostic, Verdict } from "../../js/src/diagnostic.js";
import type { Samewise } from "../../js/src/samewise.js";
import { BundleFolder, MANIFEST_FILE, RULES_FILE } from "../bundle-folder.js";
import type { FileReport } from "./outcome.js";

export interface CheckerOptions {
  catalog: Catalog;
  sourceFormat: string | undefined;
  inputs: string[] | undefined;
  shared: string | undefined;
  explain: boolean;
}

export class Checker {
  /** The first file that has each intent id. */
  private readonly idOwners = new Map<string, string>();

  constructor(
    private readonly samewise: Samewise,
    private readonly options: CheckerOptions,
  ) {}

  /** Without a name, the content alone decides. */
  detect(name: string | undefined, bytes: Buffer): FileKind | null {
    return this.samewise.core.detect(bytes, { name }).kind;
  }

  file(name: string, bytes: Buffer, kind: FileKind | null): FileReport {
    const report = ({ ok, diagnostics, omitted }: Verdict): FileReport => ({
      file: name,
      kind,
      ok,
      diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, file: name })),
      ...(omitted ? { omitted } : {}),
      sources: new Map([[name, bytes]]),
    });
    if (kind === "intent") return report(this.intent(name, bytes));
    if (kind === "behavior") return report(this.loneRules(name, bytes));
    if (kind === null) return report(this.samewise.data.parse(bytes, { name }));
    const { catalog, sourceFormat, inputs, explain } = this.options;
    const result = catalog.lint(bytes, { name, sourceFormat, inputs });
    return { ...report(result), pipeline: explain ? result : undefined };
  }

  bundle(path: string): FileReport {
    const bundle = new BundleFolder(path, this.options.shared);
    const result = this.samewise.behavior.lint(bundle.files, { folder: resolve(path) });
    const diagnostics = result.diagnostics
      .filter((each) => !bundle.isNeighbours(each))
      .map((each) => bundle.locate(each));
    return { file: path, kind: "behavior", ...result, diagnostics, sources: bundle.sources };
  }

  private intent(name: string, bytes: Buffer): Verdict {
    const result = this.samewise.intent.lint(bytes, { name });
    const id = result.intent?.id;
    if (typeof id !== "string") return result;
    const owner = this.idOwners.get(id);
    // Sending every id with every file would be quadratic, so only a file that repeats one is sent again.
    if (owner !== undefined) return this.samewise.intent.lint(bytes, { name, taken: { [id]: owner } });
    this.idOwners.set(id, name);
    return result;
  }

  private loneRules(name: string, bytes: Buffer): Verdict {
    const role = basename(name) === MANIFEST_FILE ? MANIFEST_FILE : RULES_FILE;
    const result = this.samewise.behavior.lint({ [role]: bytes });
    const renamed = (found: Diagnostic): Diagnostic => (found.firstFile ? { ...found, firstFile: name } : found);
    return { ...result, diagnostics: result.diagnostics.map(renamed) };
  }
}
