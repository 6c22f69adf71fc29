import { Decimal } from "../base/decimal";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { closest, isRespelling } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { SEQUENCE_BYTES_MAX } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { counted, excerpt, listed, quote } from "../base/wording";
import { isKey, reportBadValue, Shape } from "./shape";

/** Any value of one kind. */
export class KindShape extends Shape {
  constructor(kind: Kind, type: string, noun: string) {
    super(type, noun, 1 << kind);
  }
}

export type Pattern = (text: Text) => bool;

export class TextShape extends KindShape {
  private pattern: Pattern | null = null;
  private patternNoun: string = "";

  /** The lengths are in code points. */
  constructor(
    private shortest: i32,
    private longest: i32,
  ) {
    super(Kind.String, "string", "text");
  }

  /** `noun` completes "must be": "lower-case words joined by hyphens". */
  matching(pattern: Pattern, noun: string): TextShape {
    this.pattern = pattern;
    this.patternNoun = noun;
    return this;
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    const pattern = this.pattern;
    if (pattern && !pattern(value)) {
      if (diagnostics.omit(Severity.Error)) return;
      reportBadValue(diagnostics, value, "pattern", `must be ${this.patternNoun}, not ${quote(value)}`);
    } else if (value.length > this.longest || value.length < this.shortest * SEQUENCE_BYTES_MAX) {
      this.inspectLength(value, diagnostics);
    }
  }

  private inspectLength(value: Value, diagnostics: Diagnostics): void {
    const length = value.countCodePoints();
    const isShort = length < this.shortest;
    if ((!isShort && length <= this.longest) || diagnostics.omit(Severity.Error)) return;
    const bound = isShort ? this.shortest : this.longest;
    const demand = `must have at ${isShort ? "least" : "most"} ${counted(bound, "character")}, not ${length}`;
    reportBadValue(diagnostics, value, "length", demand).withInteger(isShort ? "min" : "max", bound);
  }
}

export class ChoiceShape extends KindShape {
  choices: Text[];

  constructor(choices: string[]) {
    super(Kind.String, "string", "text");
    this.choices = textsOf(choices);
  }

  /** The place of `text` among the choices, or -1. List them in the order of an enum to read one. */
  indexOf(text: Text): i32 {
    for (let i = 0; i < this.choices.length; i++) if (this.choices[i].equals(text)) return i;
    return -1;
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    if (this.indexOf(value) >= 0 || diagnostics.omit(Severity.Error)) return;
    const meant = closest(value, this.choices);
    const diagnostic = reportBadValue(
      diagnostics,
      value,
      "choice",
      `must be ${listed(this.choices)}, not ${quote(value)}`,
    )
      .withTexts("allowed", this.choices)
      .suggest(meant);
    if (!meant) return;
    const repair = new Repair(`Write ${quote(meant)}`, isRespelling(value, meant));
    diagnostic.repair(
      isKey(value) ? repair.rename(value.parent!.find(value)!, meant) : repair.replace(value, Value.ofText(meant)),
    );
  }
}

export class NumberShape extends KindShape {
  private least: Value | null = null;
  private most: Value | null = null;

  constructor(private isWhole: bool) {
    super(Kind.Number, isWhole ? "integer" : "number", isWhole ? "a whole number" : "a number");
  }

  atLeast(least: i32): NumberShape {
    this.least = Value.ofInteger(least);
    return this;
  }

  atMost(most: i32): NumberShape {
    this.most = Value.ofInteger(most);
    return this;
  }

  inspect(value: Value, diagnostics: Diagnostics): void {
    if (this.isWhole && !Decimal.of(value).isInteger) this.reportType(value, diagnostics);
    else this.inspectRange(value, diagnostics);
  }

  private inspectRange(value: Value, diagnostics: Diagnostics): void {
    const least = this.least;
    const most = this.most;
    const isLow = least != null && Decimal.of(value).compare(Decimal.of(least)) < 0;
    const isHigh = most != null && Decimal.of(value).compare(Decimal.of(most)) > 0;
    if (!(isLow || isHigh) || diagnostics.omit(Severity.Error)) return;
    const bound = isLow ? least! : most!;
    const demand = `must be at ${isLow ? "least" : "most"} ${excerpt(bound)}, not ${excerpt(value)}`;
    reportBadValue(diagnostics, value, "range", demand).withValue(isLow ? "min" : "max", bound);
  }
}
