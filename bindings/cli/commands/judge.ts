import { core, type Diagnostic, type Profile, SamewiseError } from "../binding.js";
import { BundleFolder, SHARED_FLAG } from "../bundle-folder.js";
import { defineCommand, Exit } from "../command.js";
import { SourceLines } from "../excerpt.js";
import { displayName, STDIN } from "../files.js";
import { jsonPrinter, type Printer, textPrinter } from "../judge/printers.js";
import { callsOf, type RecordedCall } from "../judge/recording.js";
import { Tally } from "../judge/tally.js";
import { outputClosed } from "../output.js";
import { clearProgress, showProgress } from "../progress.js";
import { counted, listed } from "../terminal.js";
import { printTrouble, Trouble } from "../trouble.js";

export const command = defineCommand({
  operands: "PROFILE OBSERVATIONS...",
  details: [
    "PROFILE is a bundle's folder, or token for the SEP-41 profile that ships with Samewise. Each file of OBSERVATIONS, or - for standard input, holds one recorded call or a " +
      "list of them in JSON or YAML, or any number in JSON Lines.",
    "Exits 1 if a call fails, cannot be evaluated or is malformed.",
  ],
  flags: {
    format: { choices: ["text", "json"], default: "text", help: "How to print the verdicts" },
    strict: { help: "Also fail on a warning, and on a call that no rule applies to" },
    ignore: { value: "RULE", repeats: true, help: "Judge without the rule that has this id" },
    vector: { value: "ID", help: "The vector that supplies what each observation leaves out" },
    shared: SHARED_FLAG,
  },
  examples: ["samewise judge token calls.jsonl", "./record | samewise judge --strict my-profile -"],
  run({ flags, operands: [folder = "", ...paths] }) {
    const options = { vector: flags.vector, ignore: flags.ignore.flatMap((ids) => ids.split(",")) };
    const profile = BundleFolder.named(folder, flags.shared).use((files) => core().profile(files, options));
    const printer = flags.format === "json" ? jsonPrinter() : textPrinter;
    const tally = new Tally();
    const troubles: Trouble[] = [];
    for (const path of paths) {
      try {
        for (const call of callsOf(path)) {
          judge(call, profile, tally, printer);
          showProgress(`Judged ${counted(tally.judged, "call")}`);
          // With nobody reading, only the exit code is left to find, and standard input may never end.
          if (outputClosed() && !tally.isClean(flags.strict)) return Exit.Findings;
          if (outputClosed() && path === STDIN) return Exit.Trouble;
        }
      } catch (error) {
        if (error instanceof Trouble) troubles.push(error);
        else if (!(error instanceof SamewiseError)) throw error;
        else troubles.push(new Trouble(`Cannot read ${displayName(path)}: ${error.message}`));
      }
    }
    if (tally.judged + troubles.length === 0) {
      const cause = tally.malformed > 0 ? "could be read" : "is recorded";
      troubles.push(new Trouble(`Nothing to judge: no call ${cause} in ${listed(paths.map(displayName), "or")}`));
    }
    const ok = troubles.length === 0 && tally.isClean(flags.strict);
    clearProgress();
    printer.finish(tally, ok);
    troubles.forEach(printTrouble);
    return troubles.length > 0 ? Exit.Trouble : ok ? Exit.Clean : Exit.Findings;
  },
});

function judge(call: RecordedCall, profile: Profile, tally: Tally, printer: Printer): void {
  const { place } = call;
  try {
    if ("fault" in call) throw new SamewiseError({ code: "limit-exceeded", message: call.fault });
    const result = profile.judge(call.document, { name: call.name });
    tally.add(result);
    printer.judged(place, result);
  } catch (error) {
    if (!(error instanceof SamewiseError)) throw error;
    const { code, message, omitted, diagnostics } = error;
    const faults: Diagnostic[] = diagnostics.length > 0 ? diagnostics : [{ severity: "ERROR", code, message }];
    const lines = "document" in call ? [[place.file, new SourceLines(call.document, place.line)] as const] : [];
    tally.malformed++;
    const findings = { diagnostics: faults.map((fault) => locate(fault, call)), omitted: omitted || undefined };
    printer.malformed(place, findings, new Map(lines));
  }
}

/** With its position in the user's file, in place of that in the piece which the core saw. */
function locate(diagnostic: Diagnostic, { place: { file, line, item } }: RecordedCall): Diagnostic {
  const { line: _, column, endLine, endColumn, firstFile, firstLine, firstColumn, ...unplaced } = diagnostic;
  if (item) return { ...unplaced, file };
  if (!line) return { ...diagnostic, file };
  return { ...diagnostic, file, line, ...(endLine && { endLine: line }), ...(firstLine && { firstLine: line }) };
}
