// What stops a command with a message and exit code 2.
import { type Diagnostic, SamewiseError } from "./binding.js";
import { errorLine, type Findings, findingsText, type Sources } from "./diagnostics.js";
import { errorStyle, printable } from "./terminal.js";

/** The message is a sentence without its full stop. It is escaped when printed, so it may hold users' text. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly causes: Partial<Findings> & { sources?: Sources } = {},
  ) {
    super(message);
  }
}

/** Also points to the command's help. */
export class UsageError extends Trouble {}

/** Runs `work`. If the core refuses the call, the diagnostics will be printed with their lines from `sources`. */
export function withSources<Result>(sources: Sources, work: () => Result, secrets?: Findings["secrets"]): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SamewiseError)) throw error;
    throw new Trouble(error.message, { diagnostics: error.diagnostics, omitted: error.omitted, secrets, sources });
  }
}

/** The flags behind the core's parameters, by the start of a diagnostic's path. */
const FLAGS = new Map([
  ["sourceFormat", "--source"],
  ["schemaVersion", "--schema-version"],
  ["from", "--from"],
  ["to", "--to"],
  ["ignore", "--ignore"],
  ["vector", "--vector"],
]);

/** The flag that a refusal's diagnostic is about, if any. */
export function flagOf({ file, line, path }: Diagnostic): string | undefined {
  return file === undefined && line === undefined ? FLAGS.get(path?.split("/")[1] ?? "") : undefined;
}

/** Prints any thrown value on standard error, never with a stack trace. */
export function printTrouble(error: unknown): void {
  let message = error instanceof Error ? error.message : String(error);
  const causes: Trouble["causes"] =
    error instanceof Trouble ? error.causes : error instanceof SamewiseError ? error : {};
  let { diagnostics = [], omitted, secrets, sources } = causes;
  // A refusal's message quotes its first diagnostic, which is said only once here.
  const [first] = diagnostics;
  const quotedAt = first ? message.indexOf(`: ${first.message}`) : -1;
  if (first && flagOf(first)) [message, diagnostics] = [`${flagOf(first)}: ${first.message}`, []];
  else if (first?.line && quotedAt >= 0) message = message.slice(0, quotedAt).replace(/ at line \d+$/, "");
  else if (quotedAt >= 0 && diagnostics.length === 1) diagnostics = [];
  const findings = findingsText({ diagnostics, omitted, secrets }, sources, errorStyle());
  console.error("%s", findings + errorLine(printable(message)));
}
