// The core runs here, so that no document can stall the page.
import type { CatalogData, CatalogSource, StepChange } from "samewise";
import { loadSync, wasmSha256 } from "samewise";
import type { Kind, Work } from "./drafts.js";
import { renderPage } from "./intent/render.js";
import { inPageWords, rewording, withTitles } from "./pipeline/wording.js";

const samewise = loadSync();
let catalogSource: CatalogSource = "stirling";
let catalog = samewise.catalog(catalogSource);
let catalogData: CatalogData = { operations: {} };

function timed<Result>(work: () => Result): { result: Result; milliseconds: number } {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

function optionsOf({ name, sourceFormat }: Work): { name: string | undefined; sourceFormat: string | undefined } {
  return { name: name || undefined, sourceFormat: sourceFormat || undefined };
}

const jobs = {
  hash: (): string => wasmSha256,

  /** What kind of file the bytes are, and their text with the editor's line ends. */
  inspect(bytes: Uint8Array, name: string) {
    const { diagnostics } = samewise.data.parse(bytes, { format: "json" });
    const unreadable = diagnostics.find(({ code }) => code === "bad-encoding");
    if (unreadable) throw new Error(`Line ${unreadable.line}: ${unreadable.message}`);
    const text = samewise.data.decode(bytes).text.replace(/\r\n?/g, "\n");
    return { kind: samewise.core.detect(bytes, { name }).kind, text };
  },

  /** Whether a text belongs on the other tab. The start of an intent counts too, which is too little for `detect`. */
  isMisplaced(text: string, tab: Kind): boolean {
    const { kind } = samewise.core.detect(text);
    if (kind === tab) return false;
    const { intent } = samewise.intent.normalize(text);
    const isIntent = kind === "intent" || Boolean(intent?.objective || intent?.outcomes);
    return tab === "pipeline" ? isIntent : kind === "pipeline" && !isIntent;
  },

  useCatalog(source: CatalogSource) {
    catalog = samewise.catalog(source);
    catalogSource = source;
    catalogData = catalog.catalog().catalog;
    return catalogData;
  },

  lintPipeline(work: Work) {
    const { result, milliseconds } = timed(() => catalog.lint(work.text, { ...optionsOf(work), fields: true }));
    const diagnostics = result.diagnostics.map((diagnostic) => inPageWords(diagnostic, catalogData));
    return { result: { ...result, diagnostics }, milliseconds };
  },

  next: (work: Work) => catalog.next(work.text.trim() ? work.text : [], { sourceFormat: optionsOf(work).sourceFormat }),

  plan(from: string, to: string) {
    const { routes, caveats = [] } = catalog.plan(from, to);
    return { routes, caveats: caveats.map((each) => each.map((caveat) => withTitles(caveat, catalogData))) };
  },

  edit(work: Work, change: StepChange) {
    const { edits, text = work.text } = catalog.edit(work.text, change, { name: optionsOf(work).name });
    return { edits, text };
  },

  fix(kind: Kind, work: Work, unsafe: boolean) {
    const options = kind === "pipeline" ? { ...optionsOf(work), catalog: catalogSource } : {};
    const { text = work.text, applied } = samewise.core.fix(work.text, { ...options, kind, unsafe });
    return {
      text,
      applied: applied.map((each) => ({ ...each, title: rewording(each.code, catalogData)(each.title) })),
    };
  },

  normalizeIntent: (text: string) => samewise.intent.normalize(text).intent,

  lintIntent(text: string) {
    const { result, milliseconds } = timed(() => samewise.intent.lint(text, { unread: true }));
    const page = result.intent && renderPage(text, result);
    return { result, milliseconds, page, readiness: samewise.intent.ready(text) };
  },
};

export type Jobs = typeof jobs;

function serve(port: MessagePort): void {
  port.onmessage = ({ data: { id, job, args } }: MessageEvent<{ id: number; job: keyof Jobs; args: [] }>) => {
    try {
      port.postMessage({ id, value: Reflect.apply(jobs[job], jobs, args) });
    } catch (error) {
      port.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
    }
  };
}

addEventListener("message", ({ data, ports: [port] }) => data === "connect" && port && serve(port));
