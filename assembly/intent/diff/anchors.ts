// An anchor names an item by its number, so a change to the list can point it at another.
import { Severity } from "../../base/diagnostic";
import { Diagnostics } from "../../base/diagnostics";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { quote } from "../../base/wording";
import { indexOf, KINDS, kindOf, renumberingRepair } from "../anchors";
import { IntentCode } from "../codes";
import { Matching } from "./match";

/** The anchors of one piece of evidence, each in one spelling. */
class Anchors {
  values: Value[] = [];
  names: Text[] = [];
  private all: TextMap<Text> = new TextMap<Text>();

  constructor(evidence: Value | null) {
    const list = evidence ? evidence.get("anchors") : null;
    for (let i = 0; list && i < list.count; i++) {
      const anchor = list.at(i);
      this.values.push(anchor);
      this.add(isNumbered(anchor) ? nameOf(kindOf(anchor), indexOf(anchor)) : anchor);
    }
  }

  add(name: Text): void {
    this.names.push(name);
    this.all.set(name, name);
  }

  has(name: Text): bool {
    return this.all.has(name);
  }

  hasAll(other: Anchors): bool {
    for (let i = 0; i < other.names.length; i++) if (!this.has(other.names[i])) return false;
    return true;
  }

  equals(other: Anchors): bool {
    return this.hasAll(other) && other.hasAll(this);
  }
}

function isNumbered(anchor: Text): bool {
  return kindOf(anchor) >= 0 && indexOf(anchor) >= 0;
}

function nameOf(kind: i32, index: i32): Text {
  return Text.of(`${KINDS[kind]}:${index}`);
}

export class AnchorCheck {
  constructor(
    /** For each of `KINDS`, the matching of its list. */
    private lists: Matching[],
    private diagnostics: Diagnostics,
  ) {}

  /** Warns of the anchors that were left behind. Returns whether the author tied the evidence to something else. */
  compare(oldEvidence: Value, newEvidence: Value): bool {
    const old = new Anchors(oldEvidence);
    const now = new Anchors(newEvidence);
    const followed = new Anchors(null); // What the old anchors would be, had they followed their items.
    for (let i = 0; i < old.names.length; i++) {
      const name = old.names[i];
      const place = this.placeOf(name);
      if (place >= 0) followed.add(isNumbered(name) ? nameOf(kindOf(name), place) : name);
    }
    const hasFollowed = now.hasAll(followed);
    for (let i = 0; i < now.names.length; i++) {
      const name = now.names[i];
      if (!isNumbered(name) || !old.has(name) || this.placeOf(name) == indexOf(name)) continue;
      // An old number may be in use again: for an item that shifted to it, or as an anchor that was added.
      const isUntouched = i < old.names.length && old.names[i].equals(name);
      const isMeant = followed.has(name)
        ? hasFollowed || !isUntouched
        : hasFollowed && now.names.length > old.names.length;
      if (!isMeant) this.report(now.values[i]);
    }
    return !now.equals(old) && !(now.equals(followed) && now.names.length == old.names.length);
  }

  /** The new number of an old anchor's item, or -1 if that is gone. An anchor that had no item keeps its number. */
  private placeOf(anchor: Text): i32 {
    if (!isNumbered(anchor)) return 0;
    const list = this.lists[kindOf(anchor)];
    const index = indexOf(anchor);
    const stays = index >= list.before.length || (index < list.after.length && list.isSame(index, index));
    return stays ? index : list.before.partners[index];
  }

  private report(anchor: Value): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const list = this.lists[kindOf(anchor)];
    const index = indexOf(anchor);
    const place = this.placeOf(anchor);
    const was = quoteItem(list.before.items[index]);
    const is = index < list.after.length ? quoteItem(list.after.items[index]) : "nothing";
    const cure =
      place >= 0
        ? `Write ${quote(nameOf(kindOf(anchor), place))}`
        : "That item is gone: remove the anchor, or choose another";
    this.diagnostics
      .warn(IntentCode.ANCHOR_MOVED, `${quote(anchor)} pointed at ${was}, and now points at ${is}. ${cure}`)
      .at(anchor)
      .reason(place >= 0 ? "shifted" : "removed")
      .withText("anchor", anchor)
      .repair(place >= 0 ? renumberingRepair(anchor, place) : null);
  }
}

function quoteItem(item: Value): string {
  const scenario = item.get("scenario");
  return quote(scenario ? scenario : item.kind == Kind.String ? item : Text.between(item.start, item.end));
}
