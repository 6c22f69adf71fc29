// The core runs here, so that no document can stall the page.
import type { Catalog, CatalogData, CatalogSource, Diagnostic, FileKind } from "samewise";
import { loadSync, wasmSha256 } from "samewise";
import { renderMarked } from "./intent/render.js";

const samewise = loadSync();
const builtIn = samewise.catalog();
let catalog: Catalog = builtIn;

function timed<Result>(work: () => Result): { result: Result; milliseconds: number } {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

const jobs = {
  hash: (): string => wasmSha256,

  /** What kind of file the bytes are, and why they cannot be read as text, if they cannot. */
  inspect(bytes: Uint8Array, name: string): { kind: FileKind | null; unreadable: Diagnostic | undefined } {
    const { diagnostics } = samewise.data.parse(bytes, { format: "json" });
    const unreadable = diagnostics.find(({ code }) => code === "bad-encoding");
    return { kind: samewise.core.detect(bytes, { name }).kind, unreadable };
  },

  /** A catalog without tools of its own is shown with the built-in ones, as the core checks it. */
  useCatalog(source: CatalogSource): CatalogData {
    catalog = samewise.catalog(source);
    return { editor: builtIn.catalog().catalog.editor, ...catalog.catalog().catalog };
  },

  lintPipeline(text: string, sourceFormat: string | undefined) {
    const { result, milliseconds } = timed(() => catalog.lint(text, { sourceFormat }));
    const next = result.form ? catalog.next(result.steps, { sourceFormat }).operations : [];
    return { result, milliseconds, next };
  },

  lintIntent(text: string) {
    const { result, milliseconds } = timed(() => samewise.intent.lint(text));
    return { result, milliseconds, html: result.intent ? renderMarked(text, result.diagnostics) : "" };
  },
};

export type Jobs = typeof jobs;

addEventListener("message", ({ data: { id, job, args } }: MessageEvent<{ id: number; job: keyof Jobs; args: [] }>) => {
  try {
    postMessage({ id, value: Reflect.apply(jobs[job], jobs, args) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
});
