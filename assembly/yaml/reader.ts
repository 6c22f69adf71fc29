// The place in the text, and what all the grammar's functions share.
//
// The first error moves the reader to the end of the text. Every loop stops there by itself, so no caller has to check
// for failure, and the values returned from then on are thrown away. Only while repairs are gathered does the block
// around a slip `resume` after it.
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { NESTING_MAX, VALUES_MAX } from "../base/limits";
import { reportTooDeep, reportTooManyValues } from "../base/reading";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { hex } from "../base/wording";
import { endsDocument, findLineEnd, isBlank, skipSpaces } from "./characters";
import { nextLine } from "./repairs";

/** The `indent` at a document marker and at the end, which closes every block. */
export const OUTSIDE = -1;

const UNREPORTED = new Diagnostic(Severity.Error, "", "");
UNREPORTED.isKept = false;

@unmanaged
export class Anchor {
  /** Null while the node is still being read. */
  value: Value | null = null;
  isAliased: bool = false;

  constructor(
    public name: Text,
    public older: Anchor | null,
  ) {}
}

/** A warning about a value, whose path is known only once the document is whole. */
@unmanaged
class Warning {
  constructor(
    public diagnostic: Diagnostic,
    public value: Value,
    public older: Warning | null,
  ) {}
}

@unmanaged
export class Reader {
  at: i32 = 0;
  lineStart: i32 = 0;
  /** The first byte of the line that is not white space. */
  lineContent: i32 = 0;
  /** How many spaces open the line, or `OUTSIDE`. */
  indent: i32 = 0;
  /** The last tab and the last comment that `skip` passed. */
  tabAt: i32 = 0;
  commentAt: i32 = 0;
  depth: i32 = 0;
  /** How many brackets are open. */
  flowDepth: i32 = 0;
  valueCount: i32 = 0;
  aliasedBytes: i32 = 0;
  hasFailed: bool = false;
  merges: bool = false;
  wasResumed: bool = false;
  warnsOfCutValues: bool = false;
  warnsOfSlips: bool = false;
  /** The first warning of a line that odd spaces indent. */
  oddIndentation: Diagnostic | null = null;
  /** An address on the line of the slip that stopped the reader, or 0. */
  private slipAt: i32 = 0;
  anchors: TextMap<Anchor> | null = null;
  newestAnchor: Anchor | null = null;
  /** The prefixes that `%TAG` gave to handles. */
  prefixes: TextMap<Text> | null = null;
  private newestWarning: Warning | null = null;

  constructor(
    public source: Source,
    public end: i32,
    public diagnostics: Diagnostics,
  ) {}

  get byte(): i32 {
    return byteAt(this.at);
  }

  /** Whether only white space precedes the reader on its line. True at the end too. */
  get opensLine(): bool {
    return this.at == this.lineContent;
  }

  /** The tab that precedes the reader on its line, or 0. */
  get leadingTab(): i32 {
    return this.tabAt >= this.lineStart ? this.tabAt : 0;
  }

  /** Moves past white space, comments and line breaks, to the next byte that matters. */
  skip(): void {
    const at = this.at;
    const byte = byteAt(at);
    if (byte == Byte.LineFeed) this.startLine(at + 1);
    else if (byte == Byte.Space && byteAt(at + 1) > Byte.Hash) this.at = at + 1;
    else if (byte <= Byte.Hash) {
      const next = this.skipOnLine(at);
      if (byteAt(next) == Byte.LineFeed || next == this.end) this.startLine(min(next + 1, this.end));
      else this.stopAt(next);
    }
  }

  /** As `skip`, from the start of a line. */
  startLine(start: i32): void {
    let line = start;
    let indented = inline.always(skipSpaces(line));
    let at = indented;
    while (byteAt(at) <= Byte.Hash) {
      this.lineStart = line;
      at = this.skipOnLine(at);
      if (byteAt(at) != Byte.LineFeed) break;
      line = at + 1;
      at = indented = skipSpaces(line);
    }
    this.lineStart = line;
    this.lineContent = at;
    this.indent = at == this.end || (at == line && endsDocument(at)) ? OUTSIDE : indented - line;
    this.stopAt(at);
  }

  private skipOnLine(start: i32): i32 {
    let at = start;
    for (; isSpaceOrTab(byteAt(at)); at++) if (byteAt(at) == Byte.Tab) this.tabAt = at;
    if (byteAt(at) != Byte.Hash || (at != this.lineStart && !isBlank(byteAt(at - 1)))) return at;
    return this.passComment(at);
  }

  private passComment(hash: i32): i32 {
    const end = findLineEnd(hash);
    if (hash > this.commentAt) this.diagnostics.noteComment(this.source, hash + 1, end);
    this.commentAt = hash;
    return end;
  }

  private stopAt(at: i32): void {
    this.at = at;
    if (isBlank(byteAt(at))) this.refuseControl(at);
  }

  /** Fails if a scan that stopped at `at` did so for a control character. */
  refuseControl(at: i32): void {
    const byte = byteAt(at);
    if (byte >= Byte.Space || byte == Byte.LineFeed || byte == Byte.Tab || at >= this.end || this.hasFailed) return;
    const code = hex(byte, 2);
    const message = `Remove the control character U+00${code}, or write it as \\x${code} in double quotes`;
    this.stop(Code.SYNTAX, message, at, at + 1);
  }

  /** A value that is a view of the source. */
  create(kind: Kind, start: i32, end: i32): Value {
    const value = Value.create(kind, this.source, start, end);
    value.address = start;
    value.length = end - start;
    return value;
  }

  /** A collection, one level deeper. Lower `depth` again when it is whole. */
  open(kind: Kind, start: i32): Value {
    if (++this.depth > NESTING_MAX && this.abandon()) reportTooDeep(this.diagnostics, this.source, start);
    return this.create(kind, start, start);
  }

  /** Counts the value that starts at `start`. */
  count(start: i32): void {
    if (++this.valueCount > VALUES_MAX && this.abandon()) reportTooManyValues(this.diagnostics, this.source, start);
  }

  warn(code: string, message: string, value: Value, start: i32, end: i32): Diagnostic {
    if (this.hasFailed) return UNREPORTED;
    const warning = this.diagnostics.warn(code, message).span(this.source, start, end);
    if (warning.isKept) this.newestWarning = new Warning(warning, value, this.newestWarning);
    return warning;
  }

  placeWarnings(): void {
    let warning = this.newestWarning;
    while (warning) {
      if (warning.value.parent) warning.diagnostic.pathOf(warning.value);
      warning = warning.older;
    }
  }

  /** A syntax error. A control character that stopped the reader is the likelier cause, and is reported instead. */
  fail(message: string, start: i32, end: i32): Diagnostic {
    this.refuseControl(this.at);
    return this.stop(Code.SYNTAX, message, start, end);
  }

  /** A syntax error about the rest of the line. */
  failHere(message: string): Diagnostic {
    return this.fail(message, this.at, findLineEnd(this.at));
  }

  /** Gives an error a repair that changes only its line. */
  mend(error: Diagnostic, repair: Repair): void {
    if (!error.isKept) return;
    error.repair(repair);
    if (this.diagnostics.isMending) this.slipAt = error.start;
  }

  /** After a slip, goes on at the next line that is indented by at most `column`. Tells whether it does. */
  resume(column: i32): bool {
    if (this.slipAt == 0) return false;
    let line = nextLine(this.slipAt, this.end);
    while (line < this.end) {
      const content = skipSpaces(line);
      if (content - line <= column && byteAt(content) != Byte.LineFeed && byteAt(content) != Byte.Hash) break;
      line = nextLine(line, this.end);
    }
    this.slipAt = 0;
    this.hasFailed = false;
    this.wasResumed = true;
    this.startLine(line);
    return true;
  }

  stop(code: string, message: string, start: i32, end: i32): Diagnostic {
    return this.abandon() ? this.diagnostics.error(code, message).span(this.source, start, end).fatal() : UNREPORTED;
  }

  /** Ends the reading, and tells whether this is the first failure. */
  private abandon(): bool {
    const isFirst = !this.hasFailed;
    this.hasFailed = true;
    this.at = this.lineContent = this.end;
    this.indent = OUTSIDE;
    return isFirst;
  }
}
