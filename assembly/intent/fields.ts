// What becomes of the items of each list section.
import { Byte } from "../base/byte";
import { VALUES_MAX } from "../base/limits";
import { reportTooManyValues } from "../base/reading";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { cutEdgeCase } from "./edge-case";
import { withoutKnownLabel } from "./known-labels";
import { isLabel, isLeadIn } from "./label";
import { Item, ListReader } from "./list";
import { Side, Sides, sideNamed, splitSide } from "./scope";
import { Heading, Section } from "./sections";

const SCENARIO = Value.ofString("scenario");
const EXPECTED_BEHAVIOR = Value.ofString("expectedBehavior");

/** Reads the list sections of one body. */
export class FieldReader extends ListReader {
  /** The items of the section read last; for Scope, those in scope. */
  items: Value = Value.create(Kind.List);
  outOfScope: Value = Value.create(Kind.List);
  private section: Heading = Heading.Outcomes;
  private sides: Sides = new Sides();
  private valueCount: i32 = 0;

  readItems(section: Section): Value {
    const heading = section.heading;
    this.section = section.name;
    this.items = Value.create(Kind.List, this.outline.source, heading.start, heading.end);
    this.read(section);
    return this.items;
  }

  protected passLabel(text: Text, level: i32): void {
    if (this.section != Heading.Scope) return;
    if (level > 0) this.sides.passHeading(text, level);
    else this.sides.passLabel(text);
  }

  protected take(item: Item): void {
    if (this.valueCount > VALUES_MAX) return;
    if (this.section == Heading.EdgeCases) this.takeEdgeCase(item);
    else if (this.section == Heading.Scope) this.takeScope(item);
    else this.add(this.items, item, this.section == Heading.Verification ? withoutKnownLabel(item) : item);
  }

  private create(kind: Kind, item: Item): Value {
    const source = this.outline.source;
    if (this.valueCount++ == VALUES_MAX) reportTooManyValues(this.outline.diagnostics, source, item.start);
    return Value.create(kind, source, item.start, item.end);
  }

  private add(list: Value, item: Item, text: Text): void {
    if (text.length > 0) list.push(this.create(Kind.String, item).withText(text));
  }

  private takeEdgeCase(item: Item): void {
    const pair = cutEdgeCase(item);
    if (pair) {
      const edgeCase = this.create(Kind.Object, item);
      edgeCase.put(SCENARIO, this.create(Kind.String, item).withText(pair.head));
      edgeCase.put(EXPECTED_BEHAVIOR, this.create(Kind.String, item).withText(pair.rest));
      this.items.push(edgeCase);
    } else if (!item.hasNestedItems || !(isLeadIn(item) || isLabel(item))) {
      const why = ': it has no expected behaviour. Write it as "scenario -> behaviour"';
      this.ignore(item.start, item.end, "no-behavior", "item", why);
    }
  }

  private takeScope(item: Item): void {
    const sides = this.sides;
    const labelled = splitSide(item);
    // Alone, `Included (with a licence)` is an item, whose remark must not be lost.
    const hasRemark = labelled.head.indexOf(Byte.LeftParenthesis) >= 0;
    let side = hasRemark && !item.hasNestedItems ? Side.Unknown : sideNamed(labelled.head);
    if (side != Side.Unknown && labelled.rest.length == 0) {
      sides.passLabel(labelled.head);
      return;
    }
    const text = side == Side.Unknown ? item : labelled.rest;
    if (side == Side.Unknown) side = sides.current;
    else if (item.hasNestedItems) sides.current = side;
    sides.hasItems = true;
    if (side != Side.Unknown) this.add(side == Side.In ? this.items : this.outOfScope, item, text);
    else this.ignore(item.start, item.end, "no-label", "item", '. Put it under "**In scope:**" or "**Out of scope:**"');
  }
}
