// Workflow commands, which GitHub Actions turns into annotations.
import { relative, resolve, sep } from "node:path";
import type { Diagnostic, Severity } from "../binding.js";
import { messageWithNotes, placeOf } from "../diagnostics.js";
import { printable } from "../terminal.js";
import type { Outcome } from "./outcome.js";

const COMMANDS: Record<Severity, string> = { ERROR: "error", WARN: "warning", INFO: "notice" };

export function annotations({ files, unchecked }: Outcome): string {
  const lines = files.flatMap(({ file, diagnostics, omitted }) => [
    ...diagnostics.map(annotation),
    ...(omitted ? [omission(fromWorkspace(file), omitted)] : []),
  ]);
  for (const { message } of unchecked) lines.push(workflowCommand("error", { title: "samewise" }, [message]));
  return lines.join("");
}

function omission(file: string, count: number): string {
  return workflowCommand("notice", { file }, [`${file}: ${count} more are not listed`]);
}

function annotation(diagnostic: Diagnostic): string {
  const { severity, code, file = "", line, endLine = line, column, endColumn } = diagnostic;
  // GitHub takes columns only for an annotation on one line.
  const columns = endLine === line ? { col: column, endColumn } : {};
  const properties = { file: fromWorkspace(file), line, endLine, ...columns, title: code };
  // GitHub keeps ten annotations of a severity. Of the others, the log shows only the message.
  const [message, ...notes] = messageWithNotes(diagnostic);
  const placed = `${placeOf(properties.file, line, column)}: ${code}: ${message}`;
  return workflowCommand(COMMANDS[severity], properties, [placed, ...notes]);
}

function workflowCommand(name: string, properties: Record<string, unknown>, lines: string[]): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  const settings = given.map(([key, value]) => `${key}=${printable(percentEncode(String(value), /[%\r\n:,]/g))}`);
  return `::${name} ${settings.join(",")}::${percentEncode(lines.map(printable).join("\n"), /[%\n]/g)}\n`;
}

function percentEncode(text: string, special: RegExp): string {
  return text.replace(special, encodeURIComponent);
}

/** An annotation's path starts at the repository's top, whichever folder the step runs in. */
function fromWorkspace(file: string): string {
  const { GITHUB_WORKSPACE } = process.env;
  const inside = GITHUB_WORKSPACE ? relative(GITHUB_WORKSPACE, resolve(file)) : "";
  return (inside && !inside.startsWith(`..${sep}`) ? inside : file).replaceAll(sep, "/");
}
