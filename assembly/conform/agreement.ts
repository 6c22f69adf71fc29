// Which implementations gave the same answer.
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Value } from "../base/value";
import { listOf, reportBadValue, Shape } from "../shape";
import { Answer, Outcome } from "./answer";
import { Comparison } from "./comparison";
import { Mismatch } from "./mismatch";

const IMPLEMENTATIONS_MAX = 64; // A set of them is the bits of one word.

/** A list with an item for each implementation. */
export function oneForEach(item: Shape): Shape {
  return listOf(item)
    .atLeast(1)
    .rule((list: Value, diagnostics: Diagnostics): void => {
      if (list.count <= IMPLEMENTATIONS_MAX) return;
      reportBadValue(diagnostics, list, "count", `must have at most ${IMPLEMENTATIONS_MAX} items`);
    });
}

export function bitOf(position: i32): u64 {
  return u64(1) << u64(position);
}

/** Where a result first differs from another; null if it does not. */
export function firstDifference(result: Value, other: Value, tolerances: Value | null): Mismatch | null {
  const shown = new Comparison().runExactly(result, other, tolerances).mismatches.shown;
  return shown.length > 0 ? shown[0] : null;
}

/** Two results agree if they are equal under the tolerances, and any two errors do. */
export class Agreement {
  /** For each answer, the set of those that agree with it. A crash agrees with nothing, not even itself. */
  private allies: u64[] = [];

  constructor(answers: Answer[], tolerances: Value | null) {
    const allies = this.allies;
    for (let i = 0; i < answers.length; i++) {
      allies.push(answers[i].value ? bitOf(i) : 0);
      for (let j = 0; j < i && answers[i].value; j++) {
        if (answers[i].outcome != answers[j].outcome) continue;
        if (answers[i].outcome == Outcome.RESULT && firstDifference(answers[i].value!, answers[j].value!, tolerances))
          continue;
        allies[i] |= bitOf(j);
        allies[j] |= bitOf(i);
      }
    }
  }

  alliesOf(position: i32): u64 {
    return this.allies[position];
  }

  /**
   * The set of more than half of the answers that all agree with each other; empty if there is none. Under a tolerance
   * there may be several, and then only the answers that are in all of the largest count.
   */
  majority(): u64 {
    const allies = this.allies;
    let size = allies.length >> 1;
    let majority: u64 = 0;
    for (let first = 0; first < allies.length; first++) {
      let party = bitOf(first);
      spend(allies.length);
      for (let i = 0; i < allies.length; i++) if ((allies[i] & party) == party) party |= bitOf(i);
      const count = i32(popcnt(party));
      if (count > size) majority = party;
      else if (count == size) majority &= party;
      size = max(size, count);
    }
    return majority;
  }
}
