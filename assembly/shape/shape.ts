import { Byte, byteAt, isDigit } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe, subject } from "../base/wording";
import { JsonReader } from "../json/reader";

const SCALAR_BYTES_MAX = 64;

/** A further check, run only on a value whose shape is right. */
export type Rule = (value: Value, diagnostics: Diagnostics) => void;

/**
 * What a value must look like. Shapes are built once, as constants; a value that passes `check` can be read with
 * `field` and `given` without further tests. This base takes anything.
 */
export class Shape {
  private rules: Rule[] | null = null;
  private advice: string | null = null;
  private isReference: bool = false;

  /** `type` is JSON Schema's word for the shape, and `noun` how a message names it. */
  constructor(
    public type: string = "any",
    public noun: string = "a value",
    /** A bit for each `Kind` that it takes. */
    public kinds: i32 = -1,
  ) {}

  /** This, `hint` and `reference` give a plain `Shape`, so they come last in a chain. */
  rule(rule: Rule): Shape {
    if (!this.rules) this.rules = [];
    this.rules!.push(rule);
    return this;
  }

  /** A sentence that ends the message about a wrong type. */
  hint(advice: string): Shape {
    this.advice = advice;
    return this;
  }

  /** Marks text that must name something. A number is then a wrong name, which quotes would not mend. */
  reference(): Shape {
    this.isReference = true;
    return this;
  }

  /** Reports all that is wrong, and returns whether there was no error. */
  check(value: Value, diagnostics: Diagnostics): bool {
    const errorCount = diagnostics.errorCount;
    if (this.takes(value)) this.inspect(value, diagnostics);
    else this.reportType(value, diagnostics);
    const rules = this.rules;
    if (rules && diagnostics.errorCount == errorCount) {
      for (let i = 0; i < rules.length; i++) rules[i](value, diagnostics);
    }
    return diagnostics.errorCount == errorCount;
  }

  takes(value: Value): bool {
    return ((this.kinds >> value.kind) & 1) != 0;
  }

  /** Checks a value of the right type. */
  inspect(_value: Value, _diagnostics: Diagnostics): void {}

  protected reportType(value: Value, diagnostics: Diagnostics): void {
    if (diagnostics.omit(Severity.Error)) return;
    const advice = this.advice ? this.advice : this.type == "string" ? adviceForText(value) : null;
    const message = `${subject(value)} must be ${this.noun}, not ${describe(value)}`;
    const diagnostic = diagnostics.error(Code.WRONG_TYPE, advice ? `${message}. ${advice}` : message);
    (value.start == value.end ? diagnostic.atKey(value) : diagnostic.at(value)).withString("expected", this.type);
    if (value.source) diagnostic.repair(this.retyping(value));
  }

  /** A repair only if the value then passes. */
  private retyping(value: Value): Repair | null {
    const written = Text.between(value.start, value.end);
    const isQuotable = value.kind == Kind.Number || value.kind == Kind.Boolean || isYamlPair(value);
    if (isQuotable && isPlainLine(written) && this.passes(Value.ofText(written))) {
      // With a pair, the author may have meant a structure, and with a boolean a switch.
      const isSafe = value.kind == Kind.Number && !this.isReference && !mayBeCutNumber(value);
      return new Repair("Put it in quotes", isSafe).replace(value, Value.ofText(written));
    }
    const unquoted: Value | null = value.kind == Kind.String ? scalarSpelledBy(value) : null;
    if (unquoted && this.passes(unquoted)) return Repair.safe("Remove the quotes").replace(value, unquoted);
    const list = Value.create(Kind.List);
    list.push(value.share());
    if (value.kind == Kind.Null || value.isCollection || !this.passes(list)) return null;
    return Repair.unsafe("Make it a list").replace(value, list);
  }

  private passes(value: Value): bool {
    return this.takes(value) && this.check(value, new Diagnostics());
  }
}

/** The 500 of `[At most $1,500,000]`. Quotes around it would hide that commas have cut the text. */
function mayBeCutNumber(value: Value): bool {
  const followsDigits = byteAt(value.start - 1) == Byte.Comma && isDigit(byteAt(value.start - 2));
  return followsDigits || (byteAt(value.end) == Byte.Comma && isDigit(byteAt(value.end + 1)));
}

function adviceForText(value: Value): string | null {
  if (value.kind == Kind.Number || value.kind == Kind.Boolean) return "Put it in quotes";
  return isYamlPair(value) ? "The colon made it a mapping: put the text in quotes" : null;
}

function isYamlPair(value: Value): bool {
  return value.kind == Kind.Object && value.count == 1 && value.source != null && byteAt(value.start) != Byte.LeftBrace;
}

/** Whether the source's text is all that the author wrote: one line, and no alias. */
function isPlainLine(written: Text): bool {
  return written.length > 0 && written.byte(0) != Byte.Asterisk && written.indexOf(Byte.LineFeed) < 0;
}

/** The number or boolean that a text would be without its quotes. */
function scalarSpelledBy(text: Text): Value | null {
  if (text.length > SCALAR_BYTES_MAX) return null;
  const padded = new ByteBuilder();
  padded.text(text);
  store<u64>(padded.reserve(0), 0);
  const value = new JsonReader(padded.toText(), null, new Diagnostics()).read();
  return value && (value.kind == Kind.Number || value.kind == Kind.Boolean) ? value : null;
}

/** Whether a value stands for the key of its parent's member, as those that a map's key shape is given do. */
export function isKey(value: Value): bool {
  return value.source != null && value.key != null && value.key!.start == value.start;
}

/** Reports that a value of the right type breaks a `demand` such as "must not be empty". */
export function reportBadValue(diagnostics: Diagnostics, value: Value, reason: string, demand: string): Diagnostic {
  const diagnostic = diagnostics.error(Code.BAD_VALUE, demand);
  if (diagnostic.isKept) diagnostic.message = `${subject(value)} ${demand}`;
  return diagnostic.at(value).reason(reason);
}

/** One of two shapes, which take different types. */
export class EitherShape extends Shape {
  constructor(
    public first: Shape,
    public second: Shape,
  ) {
    super(`${first.type}|${second.type}`, `${first.noun} or ${second.noun}`, first.kinds | second.kinds);
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    (this.first.takes(value) ? this.first : this.second).check(value, diagnostics);
  }
}
