// What an implementation says that it supports.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { closest } from "../base/suggestion";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { Selection } from "./selection";

export class Features {
  private supported: TextMap<Value> = new TextMap<Value>();

  /** Without a list, everything is supported. */
  constructor(private given: Value | null) {
    if (given) for (let i = 0; i < given.count; i++) this.supported.set(given.at(i), given);
  }

  has(feature: Text): bool {
    return !this.given || this.supported.has(feature);
  }

  /** A feature that no case names, beside a similar one whose cases are skipped, is a slip that would hide them. */
  reportNearMisses(selection: Selection, diagnostics: Diagnostics): void {
    const given = this.given;
    if (!given) return;
    const named = new TextMap<Value>();
    const lacking: Text[] = [];
    for (let i = 0; i < selection.chosen.length; i++) {
      const feature = selection.chosen[i].entry.given("feature");
      if (feature && named.setIfAbsent(feature, feature) == feature && !this.has(feature)) lacking.push(feature);
    }
    for (let i = 0; i < selection.cases.length; i++) {
      const feature = selection.cases[i].entry.given("feature");
      if (feature) named.set(feature, feature);
    }
    for (let i = 0; i < given.count; i++) {
      const feature = given.at(i);
      const meant = closest(feature, lacking);
      if (!meant || named.has(feature)) continue;
      const message = `No case needs the feature ${quote(feature)}, and those that need ${quote(meant)} would be skipped`;
      diagnostics.error(Code.UNKNOWN_REFERENCE, message).at(feature).withText("id", feature).suggest(meant);
    }
  }
}
