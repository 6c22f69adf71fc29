// Hands one file or bundle to the core, to be linted or mended.
import { basename, resolve } from "node:path";
import {
  callOnBytes,
  core,
  type Diagnostic,
  type Document,
  type IntentLintResult,
  type MendedFile,
  type Verdict,
} from "../binding.js";
import { BundleFolder, MANIFEST_FILE, RULES_FILE } from "../bundle-folder.js";
import { ConfigFile } from "../config.js";
import { Trouble } from "../trouble.js";
import type { FileReport, Outcome } from "./outcome.js";
import type { FoundFile, Unsaved } from "./recognize.js";
import { Search, type SearchOptions, type Visitor } from "./search.js";
import { type FileSettings, Settings } from "./settings.js";
import { filesWith } from "./unsaved-bundle.js";

export interface CheckerOptions {
  inputs?: string[] | undefined;
  shared?: string | undefined;
  explain?: boolean;
  unsaved?: Unsaved;
}

/** What the repairs make of a file or a bundle. Nothing is written. */
export interface Mended {
  applied: number;
  /** The files that change, by their names in `FileReport.sources`. */
  contents: Map<string, Buffer>;
}

type Findings = Verdict & Pick<FileReport, "secrets" | "explained">;

export class Checker {
  /** The first file that has each intent id. */
  private readonly idOwners = new Map<string, string>();

  constructor(
    private readonly settings: Settings,
    private readonly options: CheckerOptions = {},
  ) {}

  file(found: FoundFile): FileReport {
    const { path, name, bytes, kind } = found;
    const settings = this.settings.of(path);
    const result = this.lint(found, settings);
    const { omitted, secrets, explained } = result;
    const diagnostics = result.diagnostics.map((diagnostic) => ({ ...diagnostic, file: name }));
    // A walk would otherwise hold every file until its end.
    const sources = diagnostics.length > 0 ? new Map([[name, bytes]]) : NO_SOURCES;
    return {
      file: name,
      kind,
      ok: passes(result, settings),
      diagnostics,
      ...(omitted ? { omitted } : {}),
      sources,
      secrets,
      explained,
    };
  }

  bundle(path: string): FileReport {
    const { bundle, files, params, settings } = this.open(path, this.options.unsaved ?? NO_SOURCES);
    const result = core().behavior.lint(files, params);
    const diagnostics = result.diagnostics.map((each) => bundle.locate(each));
    const read = Object.entries(files).filter(([, content]) => content !== "");
    const sources = new Map(read.map(([file, content]) => [bundle.pathOf(file), content]));
    return { file: path, kind: "behavior", ...result, ok: passes(result, settings), diagnostics, sources };
  }

  mendFile({ path, name, bytes, kind }: FoundFile, unsafe: boolean): Mended {
    const { catalogFile, source, rules } = this.settings.of(path);
    const forPipeline = { catalog: catalogFile, sourceFormat: source, inputs: this.options.inputs };
    const result = core().core.fix(bytes, { name, kind: kind ?? undefined, unsafe, rules, ...forPipeline });
    const applied = result.applied.length;
    return { applied, contents: new Map(applied > 0 ? [[name, bytesOf(result)]] : []) };
  }

  /** `read` holds the files as they were linted, so that a later change on disk is not taken for the original. */
  mendBundle(path: string, unsafe: boolean, read: FileReport["sources"]): Mended {
    const { bundle, files, params } = this.open(
      path,
      new Map(Array.from(read, ([file, content]) => [resolve(file), content])),
    );
    const { applied, files: changed = {} } = core().core.fix(files, { ...params, unsafe });
    const contents = Object.entries(changed).map(([file, each]) => [bundle.pathOf(file), bytesOf(each)] as const);
    return { applied: applied.length, contents: new Map(contents) };
  }

  private lint(found: FoundFile, settings: FileSettings): Findings {
    const { name, bytes, kind } = found;
    if (kind === "intent") return this.intent(found, settings);
    if (kind === "pipeline") return this.pipeline(found, settings);
    if (kind === "behavior") return loneRules(found, settings);
    if (kind === "config") return configuration(found);
    // What is too broken to tell may be a pipeline, with a password on the line at fault.
    const { secrets } = core().chain.lint(bytes, { name });
    return { ...core().data.parse(bytes, { name }), secrets };
  }

  private pipeline({ path, name, bytes }: FoundFile, { catalog, source, rules }: FileSettings): Findings {
    const { inputs, explain } = this.options;
    try {
      const result = catalog.lint(bytes, { name, sourceFormat: source, inputs, rules });
      return { ...result, explained: explain ? { form: result.form, steps: result.steps, source } : undefined };
    } catch (error) {
      throw this.settings.blame(error, path);
    }
  }

  private intent({ name, bytes }: FoundFile, { rules }: FileSettings): Findings {
    const options = { name, rules, idOnly: true };
    const result = callOnBytes<IntentLintResult>("intent.lint", options, bytes);
    const id = result.intent?.id;
    if (typeof id !== "string") return result;
    const owner = this.idOwners.get(id) ?? name;
    this.idOwners.set(id, owner);
    // Sending every id with every file would be quadratic, so only a file that repeats one is sent again.
    return owner === name ? result : core().intent.lint(bytes, { ...options, taken: { [id]: owner } });
  }

  private open(path: string, standIns: ReadonlyMap<string, Document>) {
    const bundle = new BundleFolder(path, this.options.shared);
    const settings = this.settings.of(resolve(path, MANIFEST_FILE));
    const params = { folder: resolve(path), rules: settings.rules };
    return { bundle, files: filesWith(bundle, standIns), settings, params };
  }
}

/** Searches the paths, and reports on all that is found. */
export function checkAll(checker: Pick<Checker, "file" | "bundle">, paths: string[], options: SearchOptions): Outcome {
  const files: FileReport[] = [];
  const visitor: Visitor = {
    file: (found) => files.push(checker.file(found)),
    bundle(folder) {
      const report = checker.bundle(folder);
      files.push(report);
      return report.sources.keys();
    },
  };
  const { unchecked, skipped } = new Search(visitor, options).run(paths);
  return { ok: unchecked.length === 0 && files.every(({ ok }) => ok), files, unchecked, skipped };
}

const bytesOf = ({ text = "", base64 }: MendedFile): Buffer =>
  base64 === undefined ? Buffer.from(text) : Buffer.from(base64, "base64");

const NO_SOURCES = new Map<string, Buffer>();

/** The core omits the mildest findings, so an omitted warning always comes with a listed one, or with an error. */
function passes({ ok, diagnostics }: Verdict, { strict }: FileSettings): boolean {
  return ok && !(strict && diagnostics.some(({ severity }) => severity === "WARN"));
}

function loneRules({ name, bytes }: FoundFile, { rules }: FileSettings): Findings {
  const role = basename(name) === MANIFEST_FILE ? MANIFEST_FILE : RULES_FILE;
  const result = core().behavior.lint({ [role]: bytes }, { rules });
  const renamed = (found: Diagnostic): Diagnostic => (found.firstFile ? { ...found, firstFile: name } : found);
  return { ...result, diagnostics: result.diagnostics.map(renamed) };
}

/** A configuration that is not the one in use has its mistakes as ordinary findings. */
function configuration({ name, bytes }: FoundFile): Findings {
  try {
    const file = new ConfigFile(name, bytes);
    new Settings(file);
    return { ok: true, diagnostics: file.diagnostics };
  } catch (error) {
    const { diagnostics = [], omitted = 0 } = error instanceof Trouble ? error.causes : {};
    if (diagnostics[0]?.file !== name) throw error;
    return { ok: false, diagnostics: [...diagnostics], omitted };
  }
}
