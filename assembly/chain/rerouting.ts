// The cures for a step that cannot take what arrives: other steps before it, a later lock, or no such step.
import { Diagnostic } from "../base/diagnostic";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { listed } from "../base/wording";
import { Cargo } from "./cargo";
import { Facts } from "./facts";
import { Handover, Hitch } from "./handover";
import { NONE } from "./model";
import { newStep } from "./new-step";
import { Goal, Planner, Route, takesCleanly } from "./routes";
import { Server } from "./server";
import { Step } from "./step";

// Each fix searches the whole catalog, so a call's fixes stop once they have had this many moves to try.
const MOVES_TRIED_MAX = 50_000;

class StepGoal extends Goal {
  constructor(private step: Step) {
    super();
  }

  isMetBy(cargo: Cargo): bool {
    return !cargo.isTorn && takesCleanly(cargo, this.step.facts!, this.step.parameters);
  }
}

/** A finding that a lock caused. */
class EarlyLock {
  constructor(
    public diagnostic: Diagnostic,
    public stepIndex: i32,
    public maker: Facts,
  ) {}
}

export class Rerouter {
  private planner: Planner | null = null;
  private movesTried: i32 = 0;
  private earlyLocks: EarlyLock[] = [];
  private lastUnlocking: i32 = -1;

  constructor(
    private server: Server,
    private steps: Value,
  ) {}

  /** Call it for each declared step, with the finding about its handover if there is one. */
  visit(step: Step, handover: Handover, made: Cargo, diagnostic: Diagnostic | null): void {
    const cargo = handover.cargo;
    const lock = cargo.lock;
    if (handover.facts.fact("unlocks")) this.lastUnlocking = step.index;
    if (!diagnostic || handover.hitch == Hitch.None) return;
    const route = handover.fails ? this.routeTo(step, cargo) : null;
    if (route) diagnostic.withValue("fix", route.toValue());
    // Unlocking would leave the result unprotected.
    if (lock && lock.maker) this.earlyLocks.push(new EarlyLock(diagnostic, lock.stepIndex, lock.maker!));
    else if (handover.fails && isIdle(cargo, made)) {
      diagnostic.repair(Repair.unsafe("Remove this step: the files are already what it makes").remove(step.data));
    } else if (route && !route.isLastResort) diagnostic.repair(this.inserting(route, step));
  }

  /** `result` is what the last step makes. A lock can move there only if that can be locked, and was meant to be. */
  finish(result: Cargo): void {
    for (let i = 0; i < this.earlyLocks.length && !result.lock && result.output; i++) {
      const early = this.earlyLocks[i];
      if (early.stepIndex < this.lastUnlocking || !takesCleanly(result, early.maker, null)) continue;
      const repair = Repair.unsafe(`Move step ${early.stepIndex + 1}, which locks the file, to the end`);
      early.diagnostic.repair(repair.move(this.steps.at(early.stepIndex), this.steps.count));
    }
  }

  private routeTo(step: Step, cargo: Cargo): Route | null {
    // No step can follow one that leaves no file.
    if ((cargo.output && cargo.formats.includes(NONE)) || this.movesTried > MOVES_TRIED_MAX) return null;
    if (!this.planner) this.planner = new Planner(this.server);
    this.movesTried += this.planner!.moveCount + this.server.catalog.formats.length;
    const routes = this.planner!.plan(cargo, new StepGoal(step));
    return routes.length > 0 ? routes[0] : null;
  }

  /** Null if a step needs what only the user can supply. */
  private inserting(route: Route, step: Step): Repair | null {
    const stages = route.stages;
    const names: Text[] = [];
    const repair = Repair.unsafe("");
    for (let i = 0; i < stages.length; i++) {
      const move = stages[i].move!;
      const written = newStep(move.facts, move.values, stages[i].before!.cargo.extension);
      if (!written || stages[i].needs.length > 0) return null;
      names.push(written.field("operation"));
      repair.insert(this.steps, written, step.index);
    }
    repair.title = `Insert ${listed(names, "and")} before this step`;
    return repair;
  }
}

/** Whether a step would convert the files to the format that they have. */
function isIdle(cargo: Cargo, made: Cargo): bool {
  const extension = cargo.extension;
  return !cargo.lock && !made.lock && extension != null && made.extension != null && extension.equals(made.extension!);
}
