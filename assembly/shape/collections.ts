import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { identityOf } from "../base/equality";
import { Repair } from "../base/repair";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { counted } from "../base/wording";
import { KindShape } from "./scalars";
import { reportBadValue, Shape } from "./shape";

export class ListShape extends KindShape {
  private fewest: i32 = 0;
  private isDistinct: bool = false;

  constructor(public item: Shape) {
    super(Kind.List, "array", "a list");
  }

  atLeast(fewest: i32): ListShape {
    this.fewest = fewest;
    return this;
  }

  distinct(): ListShape {
    this.isDistinct = true;
    return this;
  }

  inspect(list: Value, diagnostics: Diagnostics): void {
    if (list.count < this.fewest && !diagnostics.omit(Severity.Error)) {
      const demand = `must have at least ${counted(this.fewest, "item")}`;
      reportBadValue(diagnostics, list, "count", demand).withInteger("min", this.fewest);
    }
    for (let i = 0; i < list.count; i++) this.item.check(list.at(i), diagnostics);
    if (this.isDistinct && list.count > 1) reportRepeats(list, diagnostics);
  }
}

function reportRepeats(list: Value, diagnostics: Diagnostics): void {
  const seen = new TextMap<Value>();
  for (let i = 0; i < list.count; i++) {
    const item = list.at(i);
    const first = seen.setIfAbsent(identityOf(item), item);
    if (first == item || diagnostics.omit(Severity.Error)) continue;
    reportBadValue(diagnostics, item, "repeated", `repeats item ${first.position + 1}. Remove it`)
      .firstSeen(first)
      .repair(Repair.safe("Remove the repeated item").remove(item));
  }
}

/** An object whose keys the user chooses. */
export class MapShape extends KindShape {
  private keyShape: Shape | null = null;

  constructor(public member: Shape) {
    super(Kind.Object, "object", "an object");
  }

  keys(keyShape: Shape): MapShape {
    this.keyShape = keyShape;
    return this;
  }

  inspect(object: Value, diagnostics: Diagnostics): void {
    const keyShape = this.keyShape;
    for (let i = 0; i < object.count; i++) {
      const member = object.at(i);
      if (keyShape) keyShape.check(keyAsMember(member), diagnostics);
      this.member.check(member, diagnostics);
    }
  }
}

/** A member's key in the member's place, so that a finding about it has the key's span and the member's path. */
function keyAsMember(member: Value): Value {
  const key = member.key!.share();
  key.key = member.key;
  key.parent = member.parent;
  return key;
}
