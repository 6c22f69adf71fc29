// What stops a command with a message and exit code 2.
import type { Diagnostic } from "../js/src/diagnostic.js";
import { SamewiseError } from "../js/src/error.js";
import { errorLine, findingsText, type Sources } from "./diagnostics.js";
import { errorStyle, printable } from "./terminal.js";

/** The message is a sentence without its full stop. It is escaped when printed, so it may hold users' text. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly causes: { diagnostics?: readonly Diagnostic[]; omitted?: number | undefined; sources?: Sources } = {},
  ) {
    super(message);
  }
}

/** Also points to the command's help. */
export class UsageError extends Trouble {}

/** Runs `work`. If the core refuses the call, the diagnostics will be printed with their lines from `sources`. */
export function withSources<Result>(sources: Sources, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SamewiseError)) throw error;
    throw new Trouble(error.message, { diagnostics: error.diagnostics, omitted: error.omitted, sources });
  }
}

/** Prints any thrown value on standard error, never with a stack trace. */
export function printTrouble(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  const causes: Trouble["causes"] =
    error instanceof Trouble ? error.causes : error instanceof SamewiseError ? error : {};
  // A refusal's message quotes its first diagnostic, so diagnostics without a place would only repeat it.
  const { diagnostics = [], omitted, sources } = causes;
  const repeats = diagnostics.length === 1 && !diagnostics[0]?.line && message.includes(diagnostics[0]?.message ?? "");
  const findings = repeats ? "" : findingsText({ diagnostics, omitted }, sources, errorStyle());
  process.stderr.write(`${findings}${errorLine(printable(message))}\n`);
}
