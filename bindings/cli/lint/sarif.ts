// SARIF 2.1.0, which code-scanning services and editors read.
import { isAbsolute, normalize, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Diagnostic, Severity } from "../../js/src/diagnostic.js";
import { messageWithNotes } from "../diagnostics.js";
import type { Outcome } from "./outcome.js";

declare const BUILT_VERSION: string;

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Record<Severity, string> = { ERROR: "error", WARN: "warning", INFO: "note" };

export function sarifLog({ files, unchecked }: Outcome): object {
  const diagnostics = files.flatMap((file) => file.diagnostics);
  const codes = [...new Set(diagnostics.map(({ code }) => code))].sort();
  const rules = codes.map((id) => ({ id, shortDescription: { text: id.replaceAll("-", " ") } }));
  const notifications = [
    ...unchecked.map(({ file, message }) => notification("error", file, message)),
    ...files.flatMap(({ file, omitted }) =>
      omitted ? notification("warning", file, `${omitted} more are not listed`) : [],
    ),
  ];
  const run = {
    tool: { driver: { name: "samewise", version: BUILT_VERSION, rules } },
    invocations: [{ executionSuccessful: unchecked.length === 0, toolExecutionNotifications: notifications }],
    columnKind: "unicodeCodePoints",
    newlineSequences: ["\r\n", "\n", "\r"],
    results: diagnostics.map((diagnostic) => result(diagnostic, codes)),
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

function result(diagnostic: Diagnostic, codes: string[]): object {
  const { severity, code, file = "", line, column, endLine, endColumn, firstFile, firstLine, firstColumn } = diagnostic;
  const first = location(firstFile ?? file, { startLine: firstLine, startColumn: firstColumn });
  const hasFirst = firstLine !== undefined || firstFile !== undefined;
  return {
    ruleId: code,
    ruleIndex: codes.indexOf(code),
    level: LEVELS[severity],
    message: message(messageWithNotes(diagnostic).join("\n")),
    locations: [location(file, { startLine: line, startColumn: column, endLine, endColumn })],
    relatedLocations: hasFirst ? [{ id: 1, ...first, message: message("It first appears here") }] : undefined,
  };
}

function notification(level: string, file: string, text: string): object {
  return { level, message: message(text), locations: [location(file, {})] };
}

/** Viewers take `[text](target)` for a link and `{0}` for a placeholder, so users' text must form neither. */
function message(text: string): object {
  const unlinked = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: /\{\d+\}/.test(text) ? unlinked.replace(/[{}]/g, "$&$&") : unlinked };
}

function location(file: string, region: Record<string, number | undefined>): object {
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: region.startLine ? region : undefined },
  };
}

/** Relative to the current folder where it can be, which is how services match a file to their checkout. */
function uriOf(file: string): string {
  const path = isAbsolute(file) ? relative(".", file) : normalize(file);
  if (isAbsolute(path) || path.split(sep)[0] === "..") return pathToFileURL(file).href;
  return path.split(sep).map(encodeURIComponent).join("/") || ".";
}
