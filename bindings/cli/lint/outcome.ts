// What a run of `lint` found, for each format to print.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Document, FileKind, PipelineLintResult, Severity, Span, Verdict } from "../binding.js";
import { MANIFEST_FILE } from "../bundle-folder.js";
import { Exit } from "../command.js";
import { isFolder } from "../files.js";
import { counted, listed, printable, type Style } from "../terminal.js";

/** Null for JSON or YAML that is too broken to tell. */
export type ReportKind = FileKind | "config" | null;

export interface FileReport extends Verdict {
  /** For a bundle, its folder. */
  file: string;
  kind: ReportKind;
  /** What was read. A sound file that stands alone need not be here. */
  sources: ReadonlyMap<string, Document>;
  secrets?: Span[] | undefined;
  /** How many repairs --fix made. The findings are then those that remain. */
  fixed?: number | undefined;
  /** What --explain draws. */
  explained?: (Pick<PipelineLintResult, "form" | "steps"> & { source: string | undefined }) | undefined;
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

export function exitOf({ ok, unchecked }: Outcome): Exit {
  return unchecked.length > 0 ? Exit.Trouble : ok ? Exit.Clean : Exit.Findings;
}

const NAMES_LISTED_MAX = 3;
const KIND_NAMES = new Map<ReportKind, string>([
  ["pipeline", "pipeline"],
  ["intent", "intent"],
  ["behavior", "profile"],
  ["config", "configuration"],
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

/** `--fix would mend 2 findings, and --fix --unsafe 1 more`; nothing if no finding has a repair. */
export function repairsLine({ files }: Outcome, isMended: boolean): string | undefined {
  const repairs = files.flatMap(({ diagnostics }) => diagnostics.flatMap(({ repair }) => repair ?? []));
  const unsafe = repairs.filter(({ safe }) => !safe).length;
  const safe = isMended ? 0 : repairs.length - unsafe;
  const atLeast = files.some(({ omitted }) => omitted) ? "at least " : "";
  if (safe === 0) return unsafe > 0 ? `--fix --unsafe would mend ${atLeast}${counted(unsafe, "finding")}` : undefined;
  return `--fix would mend ${atLeast}${counted(safe, "finding")}${unsafe > 0 ? `, and --fix --unsafe ${unsafe} more` : ""}`;
}

/** `Made 3 repairs in 2 files`, or for --diff what would be made. */
export function mendedLine({ files }: Outcome, isDone: boolean): string {
  const mended = files.filter(({ fixed }) => fixed);
  if (mended.length === 0) return "Nothing to mend";
  const repairs = counted(
    mended.reduce((sum, { fixed = 0 }) => sum + fixed, 0),
    "repair",
  );
  const names = mended.map(({ file }) => printable(file));
  const places = names.length > NAMES_LISTED_MAX ? counted(names.length, "file") : listed(names, "and");
  return isDone ? `Made ${repairs} in ${places}` : `Would make ${repairs} in ${places}, after which:`;
}

/** A service or an editor shows nothing at a folder or a missing file, so a bundle's manifest stands in for those. */
export function realFileFor(file: string, { sources }: FileReport): string {
  if (sources.has(file) || (existsSync(file) && !isFolder(file))) return file;
  const read = [...sources.keys()];
  return read.find((path) => basename(path) === MANIFEST_FILE) ?? read[0] ?? file;
}
