// SARIF 2.1.0, which code-scanning services and editors read.
import { createHash } from "node:crypto";
import { isAbsolute, normalize, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Diagnostic, Repair, Severity, Span } from "../binding.js";
import { CODES, explanation } from "../codes.js";
import { lineFinder, messageWithNotes } from "../diagnostics.js";
import { type FileReport, type Outcome, realFileFor } from "./outcome.js";

declare const BUILT_VERSION: string;

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Record<Severity, string> = { ERROR: "error", WARN: "warning", INFO: "note" };
const DEFAULT_LEVELS = { error: "error", warn: "warning", info: "note" };
const DESCRIPTION_LENGTH_MAX = 1024; // GitHub's limit.
const FINGERPRINT_DIGITS = 16;
const FILE_START: Span = { line: 1, column: 1, endLine: 1, endColumn: 1 };

export function sarifLog({ files, unchecked }: Outcome): object {
  const codes = [...new Set(files.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)))].sort();
  const notifications = [
    ...unchecked.map(({ file, message }) => notification("error", file, message)),
    ...files.flatMap(({ file, omitted }) =>
      omitted ? notification("warning", file, `${omitted} more are not listed`) : [],
    ),
  ];
  const run = {
    tool: { driver: { name: "samewise", version: BUILT_VERSION, rules: codes.map(rule) } },
    invocations: [{ executionSuccessful: unchecked.length === 0, toolExecutionNotifications: notifications }],
    columnKind: "unicodeCodePoints",
    newlineSequences: ["\r\n", "\n", "\r"],
    results: files.flatMap((report) => results(report, codes)),
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

function rule(id: string): object {
  const { summary = id, meaning = summary, severities: [severity = "warn"] = [] } = CODES.get(id) ?? {};
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: meaning.length > DESCRIPTION_LENGTH_MAX ? summary : meaning },
    help: { text: `${meaning} For examples, run: samewise explain ${id}`, markdown: explanation(id) },
    defaultConfiguration: { level: DEFAULT_LEVELS[severity] },
  };
}

function results(report: FileReport, codes: string[]): object[] {
  const linesOf = lineFinder(report.sources, report.secrets);
  const fingerprint = fingerprinter();
  return report.diagnostics.map((diagnostic) => {
    const { severity, code, reason, file = report.file, line, column = 1, repair } = diagnostic;
    const { firstFile, firstLine = 1, firstColumn } = diagnostic;
    const shownIn = line === undefined ? realFileFor(file, report) : file;
    const text = (shownIn === file ? "" : `${file}: `) + messageWithNotes(diagnostic).join("\n");
    const hasFirst = diagnostic.firstLine !== undefined || firstFile !== undefined;
    const first = location(firstFile ?? file, { startLine: firstLine, startColumn: firstColumn });
    const context =
      line === undefined ? diagnostic.message : linesOf(file)?.excerpt(line, column, undefined)?.text.trim();
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: LEVELS[severity],
      message: message(text),
      locations: [location(shownIn, region(line === undefined ? FILE_START : (diagnostic as Diagnostic & Span)))],
      relatedLocations: hasFirst ? [{ id: 1, ...first, message: message("It first appears here") }] : undefined,
      partialFingerprints: { primaryLocationLineHash: fingerprint([uriOf(shownIn), code, reason, context]) },
      fixes: repair && !repair.holdsSecret ? [fix(repair, file, linesOf(file)?.lineEnd ?? "\n")] : undefined,
    };
  });
}

/** A service follows an alert by this from commit to commit, so no line number goes into it. Repeats are numbered. */
function fingerprinter(): (parts: unknown[]) => string {
  const counts = new Map<string, number>();
  return (parts) => {
    const hash = createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, FINGERPRINT_DIGITS);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  };
}

function fix({ title, safe, edits }: Repair, file: string, lineEnd: string): object {
  const replacements = edits.map((edit) => ({
    deletedRegion: region(edit),
    insertedContent: { text: edit.text.replaceAll("\n", lineEnd) },
  }));
  return {
    description: message(safe ? title : `${title} (unsafe)`),
    artifactChanges: [{ artifactLocation: { uri: uriOf(file) }, replacements }],
    properties: { safe },
  };
}

function notification(level: string, file: string, text: string): object {
  return { level, message: message(text), locations: [location(file, undefined)] };
}

/** Viewers take `[text](target)` for a link and `{0}` for a placeholder, so users' text must form neither. */
function message(text: string): object {
  const unlinked = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: /\{\d+\}/.test(text) ? unlinked.replace(/[{}]/g, "$&$&") : unlinked };
}

function region({ line, column, endLine, endColumn }: Span): object {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function location(file: string, region: object | undefined): object {
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

/** Relative to the current folder where it can be, which is how services match a file to their checkout. */
function uriOf(file: string): string {
  const path = isAbsolute(file) ? relative(".", file) : normalize(file);
  if (isAbsolute(path) || path.split(sep)[0] === "..") return pathToFileURL(file).href;
  return path.split(sep).map(encodeURIComponent).join("/") || ".";
}
