// The shortest ways from some files to a goal. The search goes a step a round, by lint's own judgement of each
// handover, and keeps the five best ways to each kind of file.
import { ByteBuilder } from "../base/byte-builder";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { Cargo } from "./cargo";
import { Answer, Facts } from "./facts";
import { Fit } from "./flow";
import { Handover, Hitch } from "./handover";
import { NONE } from "./model";
import { asText, Doubt, Move, movesOf } from "./moves";
import { Server } from "./server";

const ROUTES_MAX = 5;
const EFFORT_PER_ROUTE = 10;
const EFFORT_PER_HANDOVER = 50;

/** A last step, and the route before it. The counts cover the whole route. */
export class Route {
  stepCount: i32 = 0;
  doubt: i32 = 0;
  isLastResort: bool = false;
  anyCount: i32 = 0;
  settingCount: i32 = 0;
  acceptedCount: i32 = 0;

  /** The route without steps has no move. */
  constructor(
    public move: Move | null,
    public before: Route | null,
    /** What it ends with. */
    public cargo: Cargo,
  ) {}

  /** The routes that end with each of its steps, from the first. */
  get stages(): Route[] {
    const stages: Route[] = [];
    for (let route: Route = this; route.move; route = route.before!) stages.push(route);
    return stages.reverse();
  }

  /** What the user must supply for its last step. */
  get needs(): Text[] {
    const move = this.move!;
    const lock = this.before!.cargo.lock;
    const password = lock && lock.isShut ? move.facts.fact("unlocks") : null;
    return password && !move.parameters.find(password) ? move.needs.concat([changetype<Text>(password)]) : move.needs;
  }

  /** The steps, as a reply gives them. */
  toValue(): Value {
    const steps = Value.create(Kind.List);
    const stages = this.stages;
    for (let i = 0; i < stages.length; i++) steps.push(stages[i].lastStep());
    return steps;
  }

  /** Why it may disappoint, as sentences. */
  get caveats(): Text[] {
    return this.stages.reduce<Text[]>((all: Text[], stage: Route): Text[] => all.concat(stage.move!.caveats), []);
  }

  private lastStep(): Value {
    const move = this.move!;
    const step = Value.create(Kind.Object);
    const values = move.values;
    const parameters = Value.create(Kind.Object);
    for (let i = 0; i < values.count; i++) parameters.put(values.at(i).key!, asText(values.at(i)));
    step.set("operation", Value.ofText(move.operation.name));
    if (parameters.count > 0 || move.facts.server.flag("needsParameters")) step.set("parameters", parameters);
    if (this.needs.length > 0) step.set("needs", Value.ofTexts(this.needs));
    return step;
  }
}

function extended(before: Route, move: Move): Route {
  spend(EFFORT_PER_ROUTE);
  const operation = move.operation;
  const route = new Route(move, before, move.made);
  route.stepCount = before.stepCount + 1;
  route.doubt = before.doubt + move.doubt;
  route.isLastResort = before.isLastResort || move.doubt >= Doubt.Lossy;
  route.anyCount = before.anyCount + i32(!operation.lists(before.cargo.flowInto(operation).arriving[0]));
  route.settingCount = before.settingCount + move.settingCount;
  route.acceptedCount = before.acceptedCount + operation.accepts.length;
  return route;
}

/** Of routes of one length, by the first operations that differ. */
function compareNames(left: Route, right: Route): i32 {
  let order = 0;
  let second = right;
  for (let first = left; first != second && first.move; first = first.before!, second = second.before!) {
    spend(1);
    const own = first.move!.operation.name.compare(second.move!.operation.name);
    if (own != 0) order = own;
  }
  return order;
}

function compare(left: Route, right: Route): i32 {
  if (left.doubt != right.doubt) return left.doubt - right.doubt;
  if (left.anyCount != right.anyCount) return left.anyCount - right.anyCount;
  if (left.settingCount != right.settingCount) return left.settingCount - right.settingCount;
  if (left.acceptedCount != right.acceptedCount) return left.acceptedCount - right.acceptedCount;
  return compareNames(left, right);
}

/** The place of the route that runs the same operations, or -1. */
function indexOfTwin(routes: Route[], route: Route): i32 {
  for (let i = 0; i < routes.length; i++) {
    if (routes[i].stepCount == route.stepCount && compareNames(routes[i], route) == 0) return i;
  }
  return -1;
}

/** Keeps `best`, whose routes are as long as this one, sorted and short. */
function offer(best: Route[], route: Route): void {
  const twin = indexOfTwin(best, route);
  if (twin >= 0 && compare(route, best[twin]) >= 0) return;
  let at = twin >= 0 ? twin : best.push(route) - 1;
  for (; at > 0 && compare(route, best[at - 1]) < 0; at--) best[at] = best[at - 1];
  best[at] = route;
  if (best.length > ROUTES_MAX) best.pop();
}

/** Whether a route may count on the step's taking the files. Of a format's extensions, it must take the usual one. */
export function takesCleanly(cargo: Cargo, facts: Facts, given: Value | null): bool {
  spend(EFFORT_PER_HANDOVER);
  const handover = new Handover(cargo, facts, given);
  if (handover.hitch != Hitch.None || handover.fit == Fit.Uncertain) return false;
  return !cargo.isEither || !cargo.extensions || facts.takes(cargo.extensions![0]) == Answer.Yes;
}

export abstract class Goal {
  abstract isMetBy(cargo: Cargo): bool;
}

export class Planner {
  /** By the index of a format that they list. */
  private movesFrom: Move[][] = [];
  private movesFromAny: Move[] = [];
  private destinationCount: i32;
  private hasLastResort: bool = false;
  moveCount: i32;

  constructor(server: Server) {
    const moves = movesOf(server);
    const destinations = new TextMap<Move>();
    for (let i = 0; i < server.catalog.formats.length; i++) this.movesFrom.push([]);
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const accepts = move.operation.accepts;
      move.destination = destinations.size;
      move.destination = destinations.setIfAbsent(kindOf(move.made), move).destination;
      if (move.doubt >= Doubt.Lossy) this.hasLastResort = true;
      if (move.operation.acceptsAny) this.movesFromAny.push(move);
      for (let j = 0; j < accepts.length; j++) this.movesFrom[accepts[j].index].push(move);
    }
    this.destinationCount = destinations.size;
    this.moveCount = moves.length;
  }

  /** The shortest routes that keep the whole document, and after them the shortest that do not. */
  plan(start: Cargo, goal: Goal): Route[] {
    const best = this.search(start, goal, false);
    const others: Route[] = this.hasLastResort ? this.search(start, goal, true) : [];
    for (let i = 0; i < others.length && best.length < ROUTES_MAX; i++) {
      if (others[i].isLastResort && indexOfTwin(best, others[i]) < 0) best.push(others[i]);
    }
    return best;
  }

  private search(start: Cargo, goal: Goal, takesLastResort: bool): Route[] {
    spend(this.destinationCount);
    const routesTo = new StaticArray<Route[] | null>(this.destinationCount);
    const best: Route[] = [];
    let reached = [[new Route(null, null, start)]];
    while (reached.length > 0 && best.length == 0) {
      const next: Route[][] = [];
      for (let i = 0; i < reached.length; i++) this.extendEach(reached[i], routesTo, next, takesLastResort);
      for (let i = 0; i < next.length; i++) {
        const routes = next[i];
        if (!goal.isMetBy(routes[0].cargo)) continue;
        for (let j = 0; j < routes.length; j++) offer(best, routes[j]);
      }
      reached = next;
    }
    return best;
  }

  /** `routes` all end with the same kind of file. Adds to `next` the routes to each kind that is newly reached. */
  private extendEach(
    routes: Route[],
    routesTo: StaticArray<Route[] | null>,
    next: Route[][],
    takesLastResort: bool,
  ): void {
    const cargo = routes[0].cargo;
    const moves = this.movesFor(cargo);
    for (let i = 0; i < moves.length && !cargo.isTorn; i++) {
      spend(1);
      const move = moves[i];
      let best = routesTo[move.destination];
      if ((best && best[0].stepCount <= routes[0].stepCount) || (move.doubt >= Doubt.Lossy && !takesLastResort))
        continue;
      // Other steps shed a restriction too, but that is not what they are for.
      if (cargo.lock && move.facts.isObserved && !move.facts.fact("unlocks")) continue;
      if (!takesCleanly(cargo, move.facts, move.parameters)) continue;
      if (!best) {
        best = [];
        routesTo[move.destination] = best;
        next.push(best);
      }
      for (let j = 0; j < routes.length; j++) offer(best, extended(routes[j], move));
    }
  }

  private movesFor(cargo: Cargo): Move[] {
    const formats = cargo.formats;
    let moves: Move[] = formats.includes(NONE) ? [] : this.movesFromAny;
    for (let i = 0; i < formats.length; i++)
      if (formats[i].index >= 0) moves = moves.concat(this.movesFrom[formats[i].index]);
    spend(moves.length);
    return moves;
  }
}

/** Text that is the same for two cargoes exactly if every step takes them alike. */
function kindOf(cargo: Cargo): Text {
  const kind = new ByteBuilder();
  const lock = cargo.lock;
  kind.string(`${cargo.output!.format.index} ${lock ? i32(lock.isShut) : -1} ${i32(cargo.isEither)}`);
  const extensions = cargo.isTorn ? cargo.packed : cargo.extensions;
  for (let i = 0; extensions && i < extensions.length; i++) kind.string(` ${extensions[i].toString()}`);
  spend(kind.length);
  return kind.toText();
}
