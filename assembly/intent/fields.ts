// What becomes of the items of each list section.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { VALUES_MAX } from "../base/limits";
import { reportTooManyValues } from "../base/reading";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { BlockKind } from "../markdown/block";
import { cutEdgeCase } from "./edge-case";
import { afterExpectedLabel, afterScenarioLabel } from "./halves";
import { Item } from "./item";
import { withoutKnownLabel } from "./known-labels";
import { isLabel, isLeadIn, Pair } from "./label";
import { Loss, lossOf } from "./lead-in";
import { ListReader } from "./list";
import { arrowRepair, inScopeRepair } from "./repairs/list";
import { Side, Sides, sideNamed, splitSide } from "./scope";
import { Heading } from "./sections";
import { Skip } from "./unread";

const SCENARIO = Value.ofString("scenario");
const EXPECTED_BEHAVIOR = Value.ofString("expectedBehavior");

/** Reads one list section. */
export class FieldReader extends ListReader {
  /** The section's items; for Scope, those in scope. */
  items: Value = Value.create(Kind.List);
  outOfScope: Value = Value.create(Kind.List);
  private sides: Sides = new Sides(Side.Unknown);
  /** An item that is only "Scenario: ...", whose "Expected: ..." may be the next. */
  private firstHalf: Item | null = null;

  protected enterSection(): void {
    const side = this.section.side;
    if (side != Side.Unknown || this.sides.heading != Side.Unknown) this.sides = new Sides(side);
  }

  protected leaveSection(): void {
    const firstHalf = this.firstHalf;
    this.firstHalf = null;
    if (firstHalf) this.ignoreEdgeCase(firstHalf);
  }

  /** An item of no side has a warning of its own. */
  protected get keepsNegation(): bool {
    return this.section.name == Heading.Scope && this.sides.current != Side.In;
  }

  protected passLabel(text: Text, level: i32): void {
    if (this.section.name != Heading.Scope) return;
    if (level > 0) this.sides.passHeading(text, level);
    else this.sides.passLabel(text);
  }

  protected take(item: Item): void {
    if (this.outline.valueCount > VALUES_MAX) return;
    const name = this.section.name;
    if (name == Heading.EdgeCases) this.takeEdgeCase(item);
    else if (name == Heading.Scope) this.takeScope(item);
    else this.add(this.items, item, name == Heading.Verification ? withoutKnownLabel(item) : item);
  }

  private create(kind: Kind, item: Item): Value {
    const source = this.outline.source;
    if (this.outline.valueCount++ == VALUES_MAX) reportTooManyValues(this.outline.diagnostics, source, item.start);
    return Value.create(kind, source, item.start, item.end);
  }

  private add(list: Value, item: Item, text: Text): void {
    if (text.length == 0) {
      this.skipItem(Skip.Frame, item);
      return;
    }
    list.push(this.create(Kind.String, item).withText(text));
    if (!(leadsIn(item) || leadsInToSiblings(item)) || lossOf(text, this.keepsNegation) != Loss.Negation) return;
    if (this.outline.diagnostics.omit(Severity.Warn)) return;
    const message = "The items under this one are read on their own, without its negation. Say it in each of them";
    this.outline
      .report(Severity.Warn, Code.IGNORED_CONTENT, message, this.section, item.start, item.end)
      .reason("negation");
  }

  /** Skips an item that is only a label for those that follow it. */
  private dropItem(item: Item, label: Text): void {
    const loss = this.lossAt(label, item.block);
    this.skipItem(loss == Loss.None ? Skip.Frame : Skip.Ignored, item);
    if (loss != Loss.None) this.warnOfLabel(loss, item.start, item.end);
  }

  private takeEdgeCase(item: Item): void {
    const firstHalf = this.firstHalf;
    const behavior = firstHalf ? afterExpectedLabel(item) : null;
    if (firstHalf && behavior && behavior.length > 0) {
      this.firstHalf = null;
      firstHalf.end = max(firstHalf.end, item.end);
      this.addEdgeCase(firstHalf, new Pair(afterScenarioLabel(firstHalf)!, behavior));
      return;
    }
    this.leaveSection();
    const pair = cutEdgeCase(item);
    const scenario = afterScenarioLabel(item);
    if (pair) this.addEdgeCase(item, pair);
    else if (scenario && scenario.length > 0) this.firstHalf = item;
    else if (leadsIn(item)) this.dropItem(item, item);
    else this.ignoreEdgeCase(item);
  }

  private addEdgeCase(item: Item, pair: Pair): void {
    const edgeCase = this.create(Kind.Object, item);
    edgeCase.put(SCENARIO, this.create(Kind.String, item).withText(pair.head));
    edgeCase.put(EXPECTED_BEHAVIOR, this.create(Kind.String, item).withText(pair.rest));
    this.items.push(edgeCase);
  }

  private ignoreEdgeCase(item: Item): void {
    this.skipItem(Skip.Ignored, item);
    const why = ': it has no expected behaviour. Write it as "scenario -> behaviour"';
    const warning = this.warn(item.start, item.end, "no-behavior", "item", why);
    if (warning) warning.repair(arrowRepair(item));
  }

  private takeScope(item: Item): void {
    const sides = this.sides;
    const labelled = splitSide(item);
    // Alone, `Included (with a licence)` is an item, whose remark must not be lost.
    const hasRemark = labelled.head.indexOf(Byte.LeftParenthesis) >= 0;
    let side = hasRemark && !item.hasNestedItems ? Side.Unknown : sideNamed(labelled.head);
    if (side != Side.Unknown && labelled.rest.length == 0) {
      sides.passLabel(labelled.head);
      this.dropItem(item, labelled.head);
      return;
    }
    const text = side == Side.Unknown ? item : labelled.rest;
    if (side == Side.Unknown) side = sides.current;
    else if (item.hasNestedItems) sides.current = side;
    sides.hasItems = true;
    if (side != Side.Unknown) this.add(side == Side.In ? this.items : this.outOfScope, item, text);
    else this.ignoreSideless(item);
  }

  private ignoreSideless(item: Item): void {
    this.skipItem(Skip.Ignored, item);
    const why = '. Put it under "**In scope:**" or "**Out of scope:**"';
    const warning = this.warn(item.start, item.end, "no-label", "item", why);
    // Under a label of the author's own, such as "Later", the side is anyone's guess.
    if (warning && item.block == this.section.heading.next) warning.repair(inScopeRepair(item.block));
  }
}

function leadsIn(item: Item): bool {
  return item.hasNestedItems && (isLeadIn(item) || isLabel(item));
}

/** `- The app must never:` with a bullet of its own, and the bans as the next items. */
function leadsInToSiblings(item: Item): bool {
  const block = item.block;
  return isLeadIn(item) && !block.first!.next && block.next != null && block.next!.kind == BlockKind.Item;
}
