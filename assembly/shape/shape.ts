import { Byte, byteAt } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Kind, Value } from "../base/value";
import { describe, subject } from "../base/wording";

/** A further check, run only on a value whose shape is right. */
export type Rule = (value: Value, diagnostics: Diagnostics) => void;

/**
 * What a value must look like. Shapes are built once, as constants; a value that passes `check` can be read with
 * `field` and `given` without further tests. This base takes anything.
 */
export class Shape {
  private rules: Rule[] | null = null;
  private advice: string | null = null;

  /** `type` is JSON Schema's word for the shape, and `noun` how a message names it. */
  constructor(
    public type: string = "any",
    public noun: string = "a value",
    /** A bit for each `Kind` that it takes. */
    public kinds: i32 = -1,
  ) {}

  /** This and `hint` give a plain `Shape`, so they come last in a chain. */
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
  }
}

function adviceForText(value: Value): string | null {
  if (value.kind == Kind.Number || value.kind == Kind.Boolean) return "Put it in quotes";
  const isYamlPair = value.kind == Kind.Object && value.count == 1 && value.source != null;
  if (isYamlPair && byteAt(value.start) != Byte.LeftBrace) return "The colon made it a mapping: put the text in quotes";
  return null;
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
    private first: Shape,
    private second: Shape,
  ) {
    super(`${first.type}|${second.type}`, `${first.noun} or ${second.noun}`, first.kinds | second.kinds);
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    (this.first.takes(value) ? this.first : this.second).check(value, diagnostics);
  }
}
