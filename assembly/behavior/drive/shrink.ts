// The search for the shortest story of a failure: each simpler scenario is played, and kept if it fails alike.
import { Archive } from "./archive";
import { Breach, Cases } from "./cases";
import { Contract } from "./contract";
import { Playback } from "./playback";
import { Scenario } from "./scenario";
import { simplifications } from "./simplify";

export const REPLAYS_MAX = 400;
export const REPLAYS_OF_CRASH_MAX = 20; // Each may cost a new start of the adapter.

export class Shrinking {
  /** The place of the next scenario among the simplifications of `best`. */
  private next: i32 = 0;
  /** Whether this pass over them has kept one, so that another pass may find more. */
  private hasGained: bool = false;

  constructor(
    public best: Playback,
    public breach: Breach,
    private replaysLeft: i32,
  ) {}

  transfer(archive: Archive, cases: Cases): void {
    this.best.transfer(archive);
    this.breach.transfer(archive, cases);
    this.replaysLeft = archive.integer(this.replaysLeft);
    this.next = archive.integer(this.next);
    this.hasGained = archive.flag(this.hasGained);
  }

  /** Null when `best` is the end of it. */
  nextScenario(contract: Contract): Scenario | null {
    const candidates = simplifications(this.best, contract);
    if (this.next >= candidates.length && this.hasGained) {
      this.next = 0;
      this.hasGained = false;
    }
    return this.next < candidates.length && this.replaysLeft-- > 0 ? candidates[this.next] : null;
  }

  /** `breaches` are those of the scenario that was just played, and cut short there. */
  consider(played: Playback, breaches: Breach[]): void {
    for (let i = 0; i < breaches.length; i++) {
      if (!breaches[i].isLike(this.breach)) continue;
      this.best = played;
      this.breach = breaches[i];
      this.hasGained = true;
      return;
    }
    this.next++;
  }
}
