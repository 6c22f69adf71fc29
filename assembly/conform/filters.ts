// The choice of cases by patterns for their ids.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { sequenceLength } from "../base/utf8";
import { Value } from "../base/value";
import { quote } from "../base/wording";

export class Filters {
  /** For each pattern, how many cases it has matched. */
  private hits: i32[] = [];

  constructor(private patterns: Value) {
    for (let i = 0; i < patterns.count; i++) this.hits.push(0);
  }

  /** A case runs if no `!` pattern matches it, and one of the others does, should there be any. */
  admits(id: Text, shortId: Text): bool {
    let isWanted = false;
    let hasWishes = false;
    let isExcluded = false;
    for (let i = 0; i < this.patterns.count; i++) {
      const excludes = this.patterns.at(i).startsWith("!");
      const glob = this.patterns.at(i).slice(i32(excludes));
      if (!excludes) hasWishes = true;
      if (!matchesGlob(glob, id) && (shortId == id || !matchesGlob(glob, shortId))) continue;
      this.hits[i]++;
      if (excludes) isExcluded = true;
      else isWanted = true;
    }
    return !isExcluded && (isWanted || !hasWishes);
  }

  /** A filter that matches nothing is a slip, which would otherwise pass for a clean run. */
  reportIdle(diagnostics: Diagnostics): void {
    for (let i = 0; i < this.patterns.count; i++) {
      const pattern = this.patterns.at(i);
      if (this.hits[i] > 0) continue;
      const message = `The filter ${quote(pattern)} matches no case. It must match a whole id, with * for any text`;
      diagnostics.error(Code.UNKNOWN_REFERENCE, message).at(pattern).withText("filter", pattern);
    }
  }
}

/** `*` is any text, and `?` any one character. After a mismatch, only the last star takes more. */
export function matchesGlob(glob: Text, id: Text): bool {
  let inGlob = 0;
  let inId = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inId < id.length || inGlob < glob.length) {
    spend(1);
    const byte = inGlob < glob.length ? glob.byte(inGlob) : -1;
    inGlob++;
    if (byte == Byte.Asterisk) {
      afterStar = inGlob;
      starEnd = inId;
    } else if (inId == id.length) return false;
    else if (byte == Byte.Question) inId += sequenceLength(id.byte(inId));
    else if (byte == id.byte(inId)) inId++;
    else if (afterStar < 0) return false;
    else {
      starEnd += sequenceLength(id.byte(starEnd));
      inId = starEnd;
      inGlob = afterStar;
    }
  }
  return true;
}
