import { Byte, byteAt } from "./byte";
import { Diagnostic, Severity } from "./diagnostic";
import { DIAGNOSTICS_MAX, GOVERNED_MAX } from "./limits";
import { Source } from "./source";
import { spells, Text } from "./text";
import { Value } from "./value";

export const IGNORE_MARK = "samewise-ignore";

const OMITTED = new Diagnostic(Severity.Info, "", "");
OMITTED.isKept = false;

/** The findings of one call. A message is a sentence without its full stop. */
export class Diagnostics {
  errorCount: i32 = 0;
  private warningCount: i32 = 0;
  private infoCount: i32 = 0;
  private candidates: Diagnostic[] | null = null;
  /** Past this many, findings are only counted. */
  cap: i32 = DIAGNOSTICS_MAX;
  /** Whether repairs are being gathered. A reader then goes on after a slip, so that one round mends all. */
  isMending: bool = false;
  /** The spans of the comments that start with `IGNORE_MARK`, without their delimiters. */
  ignoreComments: Value[] | null = null;
  /** The spans of secret values. */
  secrets: Value[] | null = null;

  get isOk(): bool {
    return this.errorCount == 0;
  }

  get total(): i32 {
    return this.errorCount + this.warningCount + this.infoCount;
  }

  error(code: string, message: string): Diagnostic {
    return this.report(Severity.Error, code, message);
  }

  warn(code: string, message: string): Diagnostic {
    return this.report(Severity.Warn, code, message);
  }

  info(code: string, message: string): Diagnostic {
    return this.report(Severity.Info, code, message);
  }

  report(severity: Severity, code: string, message: string): Diagnostic {
    if (this.omit(severity)) return OMITTED;
    const diagnostic = new Diagnostic(severity, code, message);
    this.restore(diagnostic);
    return diagnostic;
  }

  /**
   * If a finding of this severity could no longer be shown, counts one as omitted and returns true. Ask before wording
   * a finding that an input can repeat a million times: the messages alone would exhaust the arena.
   */
  omit(severity: Severity): bool {
    let ahead = this.errorCount;
    if (severity != Severity.Error) ahead += this.warningCount;
    if (severity == Severity.Info) ahead += this.infoCount;
    if (ahead < this.cap) return false;
    this.count(severity);
    return true;
  }

  /** The findings that are kept among those reported since `total` was `sequence`. */
  since(sequence: i32): Diagnostic[] {
    const candidates = this.candidates;
    if (!candidates) return [];
    let from = candidates.length;
    while (from > 0 && candidates[from - 1].sequence >= sequence) from--;
    return candidates.slice(from);
  }

  gatherRepairs(): void {
    this.isMending = true;
    this.cap = GOVERNED_MAX;
  }

  /** Marks the errors reported since `total` was `sequence` as fatal. */
  markFatalSince(sequence: i32): void {
    const found = this.since(sequence);
    for (let i = 0; i < found.length; i++) found[i].isFatal = found[i].severity == Severity.Error;
  }

  /** Readers pass every comment here: the addresses of its text, without `#`, `<!--` or `-->`. */
  noteComment(source: Source, start: i32, end: i32): void {
    let at = start;
    while (at < end && byteAt(at) <= Byte.Space) at++;
    if (end - at < IGNORE_MARK.length || !spells(at, IGNORE_MARK)) return;
    const text = Text.between(at, end).trim();
    this.cap = GOVERNED_MAX;
    if (!this.ignoreComments) this.ignoreComments = [];
    this.ignoreComments!.push(Value.ofText(text).withSpan(source, text.address, text.limit));
  }

  /** Has the result list this span under `secrets`, and flag each repair whose edits hold its text. */
  markSecret(source: Source, start: i32, end: i32): void {
    if (!this.secrets) this.secrets = [];
    this.secrets!.push(Value.ofText(Text.between(start, end)).withSpan(source, start, end));
  }

  /** Takes the kept findings out. `restore` puts back those that stay, each with its severity as it then is. */
  takeAll(): Diagnostic[] {
    const found = this.since(0);
    this.candidates = [];
    for (let i = 0; i < found.length; i++) this.count(found[i].severity, -1);
    return found;
  }

  restore(diagnostic: Diagnostic): void {
    diagnostic.sequence = this.total;
    this.count(diagnostic.severity);
    if (!this.candidates) this.candidates = [];
    this.candidates!.push(diagnostic);
  }

  private count(severity: Severity, change: i32 = 1): void {
    if (severity == Severity.Error) this.errorCount += change;
    else if (severity == Severity.Warn) this.warningCount += change;
    else this.infoCount += change;
  }

  /** The findings to show, by file and position. If there are too many, the most severe are chosen. */
  shown(): Diagnostic[] {
    const shown = this.candidates;
    if (!shown) return [];
    if (shown.length > DIAGNOSTICS_MAX) shown.sort(bySeverity).length = DIAGNOSTICS_MAX;
    return shown.length > 1 ? shown.sort(byPlace) : shown;
  }
}

function bySeverity(left: Diagnostic, right: Diagnostic): i32 {
  return left.severity != right.severity ? left.severity - right.severity : left.sequence - right.sequence;
}

function byPlace(left: Diagnostic, right: Diagnostic): i32 {
  const leftFile = left.file;
  const rightFile = right.file;
  let order = leftFile && rightFile ? leftFile.compare(rightFile) : i32(leftFile != null) - i32(rightFile != null);
  if (order == 0) order = left.start - right.start;
  return order != 0 ? order : left.sequence - right.sequence;
}
