// What a run of `lint` found, for each format to print.
import type { PipelineLintResult } from "../../js/src/chain.js";
import type { FileKind } from "../../js/src/core.js";
import type { Diagnostic, Severity, Verdict } from "../../js/src/diagnostic.js";
import type { Sources } from "../diagnostics.js";
import { counted, type Style } from "../terminal.js";

export interface FileReport extends Verdict {
  /** For a bundle, its folder. */
  file: string;
  /** Null for JSON or YAML that is too broken to tell. */
  kind: FileKind | null;
  sources: Sources;
  /** The core's whole result, if it is to be explained. */
  pipeline?: PipelineLintResult | undefined;
}

/** A path that could not be checked. */
export interface Unchecked {
  file: string;
  message: string;
}

export interface Outcome {
  ok: boolean;
  files: FileReport[];
  unchecked: Unchecked[];
  /** How many files in the walked folders are of no kind that is checked. */
  skipped: number;
}

const RANKS: Record<Severity, number> = { ERROR: 2, WARN: 1, INFO: 0 };

/** The report without the ignored codes, and with `ok` as --strict and --ignore make it. */
export function applyFlags(report: FileReport, ignored: ReadonlySet<string>, strict: boolean): FileReport {
  const fails = ({ severity }: Diagnostic): boolean => RANKS[severity] >= (strict ? RANKS.WARN : RANKS.ERROR);
  const diagnostics = report.diagnostics.filter(({ code }) => !ignored.has(code));
  // The core omits the mildest findings. If every listed one would fail, so might those, whose codes are unknown.
  const omittedMayFail = Boolean(report.omitted) && report.diagnostics.every(fails);
  return { ...report, diagnostics, ok: !diagnostics.some(fails) && !omittedMayFail };
}

const KIND_NAMES = new Map<FileKind | null, string>([
  ["pipeline", "pipeline"],
  ["intent", "intent"],
  ["behavior", "profile"],
  [null, "other file"],
]);

/** `Checked 2 pipelines, 1 intent: 1 error, 2 warnings (3 other files skipped)`. */
export function summaryLine({ ok, files, unchecked, skipped }: Outcome, paint: Style): string {
  const all = files.flatMap(({ diagnostics }) => diagnostics);
  const some = (count: number, name: string): string => (count > 0 ? counted(count, name) : "");
  const of = (wanted: Severity): number => all.filter(({ severity }) => severity === wanted).length;
  const omitted = files.reduce((sum, file) => sum + (file.omitted ?? 0), 0);
  const kinds = Array.from(KIND_NAMES, ([kind, name]) => some(files.filter((file) => file.kind === kind).length, name));
  const findings = [
    paint.red(some(of("ERROR"), "error")),
    paint.yellow(some(of("WARN"), "warning")),
    paint.blue(some(of("INFO"), "note")),
    omitted > 0 ? `${omitted} more not listed` : "",
  ];
  const rest = [
    skipped > 0 ? `${counted(skipped, "other file")} skipped` : "",
    unchecked.length > 0 ? `${counted(unchecked.length, "path")} could not be checked` : "",
  ];
  const joined = (parts: string[]): string => parts.filter(Boolean).join(", ");
  const mark = ok ? paint.green("✓") : paint.red("✗");
  const aside = joined(rest) && paint.dim(` (${joined(rest)})`);
  return `${mark} Checked ${joined(kinds) || "nothing"}: ${joined(findings) || "no findings"}${aside}`;
}
