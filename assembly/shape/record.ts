import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { isRespelling, Suggester } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { ChoiceShape, KindShape } from "./scalars";
import { Shape } from "./shape";

/** What becomes of a member that a record does not list. */
export enum Unknown {
  Refused,
  RefusedIfMisspelt,
  WarnedIfMisspelt,
  Ignored,
}

class Field {
  constructor(
    public name: Text,
    public shape: Shape,
    public isRequired: bool,
  ) {}
}

/** An object with named fields. */
export class RecordShape extends KindShape {
  fields: Field[] = [];
  private requiredCount: i32 = 0;
  private skipsNull: bool = false;

  constructor(private unknown: Unknown) {
    super(Kind.Object, "object", "an object");
  }

  required(name: string, shape: Shape): RecordShape {
    this.requiredCount++;
    this.fields.push(new Field(Text.of(name), shape, true));
    return this;
  }

  optional(name: string, shape: Shape): RecordShape {
    this.fields.push(new Field(Text.of(name), shape, false));
    return this;
  }

  /** Lets an optional field be null. Read such fields with `given`. */
  nullable(): RecordShape {
    this.skipsNull = true;
    return this;
  }

  inspect(object: Value, diagnostics: Diagnostics): void {
    let requiredSeen = 0;
    for (let i = 0; i < object.count; i++) {
      const member = object.at(i);
      const field = this.fieldNamed(member.key!);
      if (!field) {
        if (this.unknown != Unknown.Ignored) this.reportUnknown(object, member, diagnostics);
      } else if (field.isRequired || member.kind != Kind.Null || !this.skipsNull) {
        requiredSeen += i32(field.isRequired);
        field.shape.check(member, diagnostics);
      }
    }
    if (requiredSeen == this.requiredCount) return;
    for (let i = 0; i < this.fields.length; i++) {
      const field = this.fields[i];
      if (field.isRequired && !object.find(field.name)) reportMissing(diagnostics, object, field.name);
    }
  }

  private fieldNamed(name: Text): Field | null {
    const fields = this.fields;
    for (let i = 0; i < fields.length; i++) {
      const field = unchecked(fields[i]);
      if (field.name.length == name.length && field.name.equals(name)) return field;
    }
    return null;
  }

  private reportUnknown(object: Value, member: Value, diagnostics: Diagnostics): void {
    if (this.unknown == Unknown.Refused && diagnostics.omit(Severity.Error)) return;
    const key = member.key!;
    const suggester = new Suggester(key);
    for (let i = 0; i < this.fields.length; i++) suggester.offer(this.fields[i].name);
    const meant = suggester.best;
    // Where any key is allowed, one beside the field that it resembles is no slip.
    if (this.unknown != Unknown.Refused && (!meant || object.find(meant))) return;
    const names = this.fields.map<Text>((field: Field): Text => field.name);
    const severity = this.unknown == Unknown.WarnedIfMisspelt ? Severity.Warn : Severity.Error;
    const cure = meant ? "" : `. Remove it, or use ${listed(names)}`;
    const diagnostic = diagnostics.report(severity, Code.UNKNOWN_FIELD, `There is no field ${quote(key)} here${cure}`);
    diagnostic.atKey(member).withText("field", key).suggest(meant);
    if (!meant) diagnostic.withTexts("allowed", names);
    else if (diagnostic.isKept) diagnostic.repair(this.renaming(member, meant));
  }

  /** It is safe if only case and separators differ, and the value suits the field. */
  private renaming(member: Value, meant: Text): Repair {
    const isSafe = isRespelling(member.key!, meant) && this.fieldNamed(meant)!.shape.check(member, new Diagnostics());
    return new Repair(`Rename it to ${quote(meant)}`, isSafe).rename(member, meant);
  }
}

export function reportMissing(diagnostics: Diagnostics, object: Value, name: Text): Diagnostic {
  const diagnostic = diagnostics.error(Code.MISSING_FIELD, "");
  if (!diagnostic.isKept) return diagnostic;
  diagnostic.message = `The field ${quote(name)} is missing`;
  return diagnostic.atKey(object).pathOf(object, name).withText("field", name);
}

/** An object whose other fields depend on one that names its kind. */
export class TaggedShape extends KindShape {
  /** In the order in which the variants were added. */
  tags: ChoiceShape = new ChoiceShape([]);
  private variants: RecordShape[] = [];

  constructor(private tagName: string) {
    super(Kind.Object, "object", "an object");
  }

  /** `fields` need not list the tag, and may serve several variants. */
  variant(tag: string, fields: RecordShape): TaggedShape {
    if (!this.variants.includes(fields)) fields.optional(this.tagName, this.tags);
    this.tags.choices.push(Text.of(tag));
    this.variants.push(fields);
    return this;
  }

  /** The place of a checked object's variant. */
  indexOf(object: Value): i32 {
    return this.tags.indexOf(object.field(this.tagName));
  }

  inspect(object: Value, diagnostics: Diagnostics): void {
    const tag = object.get(this.tagName);
    if (!tag) reportMissing(diagnostics, object, Text.of(this.tagName)).withTexts("allowed", this.tags.choices);
    else if (this.tags.check(tag, diagnostics)) this.variants[this.tags.indexOf(tag)].check(object, diagnostics);
  }
}
