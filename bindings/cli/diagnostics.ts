// Diagnostics as text for people.
import type { Diagnostic, PlannedStep, Severity, Span } from "./binding.js";
import { SourceLines } from "./excerpt.js";
import { counted, errorStyle, printable, type Style, style } from "./terminal.js";

/** The content of each file that diagnostics may name. */
export type Sources = ReadonlyMap<string, string | Uint8Array | SourceLines>;

export interface Findings {
  diagnostics: readonly Diagnostic[];
  omitted?: number | undefined;
  /** What no excerpt may show. */
  secrets?: readonly Span[] | undefined;
}

const SEVERITIES: Record<Severity, [word: string, colour: keyof Style]> = {
  ERROR: ["error", "red"],
  WARN: ["warning", "yellow"],
  INFO: ["info", "blue"],
};

/** For a message that is already printable. */
export function errorLine(message: string): string {
  const { bold, red } = errorStyle();
  return `${bold(red("samewise:"))} ${message}`;
}

/** Says something on standard error that does not change the exit code. */
export function warn(message: string): void {
  console.error("%s", `${errorStyle().yellow("warning:")} ${printable(message)}`);
}

/** Gives the lines of each file, which are split when they are first asked for. */
export function lineFinder(
  sources: Sources | undefined,
  secrets: Findings["secrets"],
): (file: string | undefined) => SourceLines | undefined {
  const split = new Map<string, SourceLines>();
  return (file = "") => {
    const content = sources?.get(file);
    if (content instanceof SourceLines) return content;
    if (content !== undefined && !split.has(file)) split.set(file, new SourceLines(content, 1, secrets));
    return split.get(file);
  };
}

/** Each diagnostic with its source line and notes, and a blank line after it. */
export function findingsText({ diagnostics, omitted, secrets }: Findings, sources?: Sources, paint = style): string {
  const linesOf = lineFinder(sources, secrets);
  const blocks = diagnostics.map((diagnostic) => diagnosticLines(diagnostic, linesOf(diagnostic.file), paint));
  if (omitted) blocks.push([paint.dim(`… and ${counted(omitted, "more finding")}, not listed`)]);
  return blocks.map((lines) => `${lines.join("\n")}\n\n`).join("");
}

function diagnosticLines(diagnostic: Diagnostic, source: SourceLines | undefined, paint: Style): string[] {
  const { severity, code, message, file, line, column, endLine = line, endColumn = column } = diagnostic;
  const [word, colour] = SEVERITIES[severity];
  const place = placeOf(file, line, column);
  const label = paint.bold(paint[colour](word)) + paint[colour](` ${printable(code)}:`);
  const lines = [`${place && `${paint.bold(`${printable(place)}:`)} `}${label} ${printable(message)}`];
  const excerpt = line ? source?.excerpt(line, column ?? 1, endLine === line ? endColumn : undefined) : undefined;
  if (excerpt?.text) {
    const mark = " ".repeat(excerpt.markStart) + paint.bold(paint[colour]("^".repeat(excerpt.markWidth)));
    lines.push(`  ${paint.dim(`${line} |`)} ${excerpt.text}`);
    lines.push(`  ${paint.dim(`${" ".repeat(String(line).length)} |`)} ${mark}`);
  }
  for (const [name, text] of notesOf(diagnostic)) lines.push(`  ${paint.cyan(`${name}:`)} ${printable(text)}`);
  return lines;
}

/** What a diagnostic's members add to its message. */
function notesOf(diagnostic: Diagnostic): [name: string, text: string][] {
  const { suggestion, fix, repair, file, firstFile = file, firstLine, firstColumn } = diagnostic;
  const notes: [string, string][] = [];
  if (repair) notes.push([repair.safe ? "fix" : "unsafe fix", repair.title]);
  else if (suggestion !== undefined) notes.push(["suggestion", suggestion]);
  else if (Array.isArray(fix) && fix.length > 0) {
    notes.push(["fix", `before this step, insert ${fix.map(stepText).join(", then ")}`]);
  }
  const first = firstLine !== undefined || firstFile !== file;
  if (first) notes.push(["note", `it first appears at ${placeOf(firstFile, firstLine, firstColumn)}`]);
  return notes;
}

/** `/convert/pdf/text (outputFormat=txt; needs password)`. */
export function stepText({ operation, parameters = {}, needs = [] }: PlannedStep): string {
  const settings = Object.entries(parameters).map(([name, value]) => `${name}=${value}`);
  const notes = [settings.join(", "), needs.length > 0 && `needs ${needs.join(", ")}`].filter(Boolean);
  return notes.length > 0 ? `${operation} (${notes.join("; ")})` : operation;
}

export function placeOf(...parts: (string | number | undefined)[]): string {
  return parts.filter((part) => part !== undefined).join(":");
}

/** The lines of an annotation, for formats that show the source themselves. */
export function messageWithNotes(diagnostic: Diagnostic): string[] {
  return [diagnostic.message, ...notesOf(diagnostic).map(([name, text]) => `${name}: ${text}`)];
}
