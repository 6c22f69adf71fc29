// What one sequence dwells on. Calls that are spread evenly seldom meet what an earlier call left behind.
import { Random } from "../../base/random";
import { Value } from "../../base/value";
import { I128 } from "../evaluate/i128";
import { drawSize, landmark } from "./amounts";
import { withItem } from "./scenario";

const UNITS_MAX = 4;

export class Theme {
  /** Half of the calls are of the method that this number picks; -1 if none is favoured. */
  favourite: i32;
  /** Nearly all calls are meant to succeed, so that the state moves far. */
  isSmooth: bool;
  /** Most pairs of actors start with an allowance, so that a contract can take one for another. */
  isCrowded: bool;
  /** The ledger advances often, so that calls meet allowances at the end of their life. */
  isHurried: bool;
  /** The actors whom calls and opening allowances name: all, or only two. */
  private cast: Value;
  /** Amounts that are small multiples of one unit often coincide. */
  private unit: I128 | null;

  /** `sequence` counts from 0. Every other one takes the next landmark, since chance would miss many of them. */
  constructor(actors: Value, sequence: i32, random: Random) {
    let cast = actors;
    if (random.chance(2)) while (cast.count > 2) cast = withItem(cast, random.below(cast.count), null);
    this.cast = cast;
    this.favourite = random.chance(2) ? random.below(i32.MAX_VALUE) : -1;
    this.isSmooth = random.chance(3);
    this.isCrowded = random.chance(3);
    this.isHurried = random.chance(4);
    this.unit = sequence % 2 == 1 ? landmark(sequence / 2) : random.chance(4) ? drawSize(random) : null;
  }

  drawActor(random: Random): Value {
    return this.cast.at(random.below(this.cast.count));
  }

  drawSize(random: Random): I128 {
    const unit = this.unit;
    if (!unit) return drawSize(random);
    return random.chance(3) ? unit : unit.times(I128.of(1 + random.below(UNITS_MAX)))!;
  }
}
