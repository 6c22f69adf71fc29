import { Code } from "./codes";
import { pointerTo } from "./pointer";
import { Repair } from "./repair";
import { Source } from "./source";
import { Text } from "./text";
import { Value } from "./value";
import { quote } from "./wording";

export enum Severity {
  Error,
  Warn,
  Info,
}

/** A further member of a diagnostic. */
export class Detail {
  constructor(
    public name: string,
    public value: Value,
  ) {}
}

/** One finding. Each setter returns it, and does nothing on a finding that will be omitted. */
export class Diagnostic {
  isKept: bool = true;
  /** The order of reporting, which breaks ties. */
  sequence: i32 = 0;
  suggestion: Text | null = null;
  details: Detail[] | null = null;
  path: Text | null = null;
  file: Text | null = null;
  source: Source | null = null;
  start: i32 = 0; // An address in `source`.
  end: i32 = 0; // The address after the last byte.
  /** What a repeated thing repeats. */
  first: Value | null = null;
  cure: Repair | null = null;
  isFatal: bool = false;
  /** The member `reason`. */
  cause: string | null = null;

  constructor(
    public severity: Severity,
    public code: string,
    public message: string,
  ) {}

  /** Whether it means that the text could not be read. */
  get stopsReader(): bool {
    const code = this.code;
    const isOfReading =
      code == Code.SYNTAX || code == Code.BAD_ENCODING || code == Code.LIMIT_EXCEEDED || code == Code.DUPLICATE_KEY;
    return this.severity == Severity.Error && isOfReading;
  }

  /** Whether part of the file went unread or unjudged for it, so that no rule or comment may lower it. */
  get isBinding(): bool {
    return this.stopsReader || (this.isFatal && this.severity == Severity.Error);
  }

  span(source: Source | null, start: i32, end: i32): Diagnostic {
    if (!this.isKept || !source) return this;
    this.source = source;
    this.file = source.file;
    this.start = start;
    this.end = end;
    return this;
  }

  /** Takes the value's span and path. */
  at(value: Value): Diagnostic {
    return this.pathOf(value).span(value.source, value.start, value.end);
  }

  /** Takes the member's path, and the span of its key if it has one. */
  atKey(member: Value): Diagnostic {
    const key = member.key;
    return key && key.source ? this.pathOf(member).span(key.source, key.start, key.end) : this.at(member);
  }

  /** Takes the path of a value, or of a member `name` that it would have. */
  pathOf(value: Value, name: Text | null = null): Diagnostic {
    if (this.isKept) this.path = pointerTo(value, name);
    return this;
  }

  /** For a finding about a whole file, or one that is missing. */
  inFile(file: Text | null): Diagnostic {
    if (this.isKept) this.file = file;
    return this;
  }

  /** Adds `firstLine` and `firstColumn`, or `firstFile` for a value in another file. */
  firstSeen(value: Value): Diagnostic {
    if (this.isKept) this.first = value;
    return this;
  }

  /** Gives text that can replace the span, and asks "Did you mean" in the message. */
  suggest(suggestion: Text | null): Diagnostic {
    if (!this.isKept || !suggestion) return this;
    this.suggestion = suggestion;
    this.message = `${this.message}. Did you mean ${quote(suggestion)}?`;
    return this;
  }

  repair(repair: Repair | null): Diagnostic {
    if (this.isKept) this.cure = repair;
    return this;
  }

  /** Marks an error that stopped the reading or the checking of its file. */
  fatal(): Diagnostic {
    if (this.isKept) this.isFatal = true;
    return this;
  }

  reason(reason: string): Diagnostic {
    if (this.isKept) this.cause = reason;
    return this.withString("reason", reason);
  }

  withValue(name: string, value: Value): Diagnostic {
    if (!this.isKept) return this;
    if (!this.details) this.details = [];
    this.details!.push(new Detail(name, value));
    return this;
  }

  withText(name: string, text: Text): Diagnostic {
    return this.isKept ? this.withValue(name, Value.ofText(text)) : this;
  }

  withString(name: string, text: string): Diagnostic {
    return this.isKept ? this.withValue(name, Value.ofString(text)) : this;
  }

  withInteger(name: string, integer: i32): Diagnostic {
    return this.isKept ? this.withValue(name, Value.ofInteger(integer)) : this;
  }

  withTexts(name: string, texts: Text[]): Diagnostic {
    return this.isKept ? this.withValue(name, Value.ofTexts(texts)) : this;
  }
}
