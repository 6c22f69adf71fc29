// The shortest ways to a format. The search runs backwards from the goal, a step a round, and each format and
// operation keeps its five best ways on.
import { spend } from "../base/effort";
import { Kind, Value } from "../base/value";
import { ANY, Catalog, Format, NONE, Operation } from "./model";
import { normalize } from "./normalize";
import { Setting, selectCase } from "./selection";

const ROUTES_MAX = 5;
const EFFORT_PER_ROUTE = 10;

/** One output of an operation, and how to get it. */
class Move {
  constructor(
    public operation: Operation,
    public settings: Setting[],
  ) {}
}

/** A first step and the rest. The counts cover the whole route. */
export class Route {
  stepCount: i32 = 0;
  anyCount: i32 = 0;
  settingCount: i32 = 0;
  acceptedCount: i32 = 0;

  /** The route without steps has no move. */
  constructor(
    public move: Move | null,
    public rest: Route | null,
  ) {}

  /** The steps, as a reply gives them. */
  toValue(): Value {
    const steps = Value.create(Kind.List);
    let route: Route = this;
    for (; route.move; route = route.rest!) steps.push(stepOf(route.move!));
    return steps;
  }
}

function stepOf(move: Move): Value {
  const step = Value.create(Kind.Object);
  const parameters = Value.create(Kind.Object);
  const needs = Value.create(Kind.List);
  for (let i = 0; i < move.settings.length; i++) {
    const setting = move.settings[i];
    if (setting.value) parameters.put(Value.ofText(setting.param), asText(setting.value!));
    else needs.push(Value.ofText(setting.param));
  }
  step.set("operation", Value.ofText(move.operation.name));
  if (parameters.count > 0) step.set("parameters", parameters);
  if (needs.count > 0) step.set("needs", needs);
  return step;
}

function asText(value: Value): Value {
  return Value.ofText(value.kind == Kind.String ? value : normalize(value));
}

function prepend(move: Move, rest: Route, isThroughAny: bool): Route {
  spend(EFFORT_PER_ROUTE);
  const route = new Route(move, rest);
  route.stepCount = rest.stepCount + 1;
  route.anyCount = rest.anyCount + i32(isThroughAny);
  route.settingCount = rest.settingCount + move.settings.length;
  route.acceptedCount = rest.acceptedCount + move.operation.accepts.length;
  return route;
}

function compare(left: Route, right: Route): i32 {
  if (left.stepCount != right.stepCount) return left.stepCount - right.stepCount;
  if (left.anyCount != right.anyCount) return left.anyCount - right.anyCount;
  if (left.settingCount != right.settingCount) return left.settingCount - right.settingCount;
  if (left.acceptedCount != right.acceptedCount) return left.acceptedCount - right.acceptedCount;
  let first = left;
  let second = right;
  for (; first != second && first.move && second.move; first = first.rest!, second = second.rest!) {
    spend(1);
    const order = first.move!.operation.name.compare(second.move!.operation.name);
    if (order != 0) return order;
  }
  return 0;
}

/** Keeps `best` sorted, short, and of one length. */
function offer(best: Route[], route: Route): void {
  if (best.length > 0 && route.stepCount > best[0].stepCount) return;
  if (best.length > 0 && route.stepCount < best[0].stepCount) best.length = 0;
  let at = best.push(route) - 1;
  for (; at > 0 && compare(route, best[at - 1]) < 0; at--) best[at] = best[at - 1];
  best[at] = route;
  if (best.length > ROUTES_MAX) best.pop();
}

function offerEach(best: Route[], routes: Route[], isThroughAny: bool): void {
  for (let i = 0; i < routes.length; i++) {
    offer(best, isThroughAny ? prepend(routes[i].move!, routes[i].rest!, true) : routes[i]);
  }
}

function emptyLists<T>(count: i32): T[][] {
  spend(count * EFFORT_PER_ROUTE);
  const lists: T[][] = [];
  for (let i = 0; i < count; i++) lists.push([]);
  return lists;
}

export class Planner {
  /** By the index of the format that they produce. Nothing relies on an ANY output. */
  private moves: Move[][];

  constructor(private catalog: Catalog) {
    const moves = emptyLists<Move>(catalog.formats.length);
    this.moves = moves;
    for (let i = 0; i < catalog.operations.length; i++) addMoves(moves, catalog.operations[i]);
  }

  /** The best routes whose first step takes all of `from`, and whose last produces one of `goals`. */
  plan(from: Format[], goals: Format[]): Route[] {
    const onward = this.searchBack(goals);
    const best: Route[] = [];
    for (let i = 0; i < onward.length; i++) {
      const operation = this.catalog.operations[i];
      let isListed: bool = true;
      for (let j = 0; j < from.length && isListed; j++) isListed = operation.lists(from[j]);
      if (isListed || (operation.acceptsAny && !from.includes(NONE))) offerEach(best, onward[i], !isListed);
    }
    return best;
  }

  /** For each operation, the best routes that start with it. */
  private searchBack(goals: Format[]): Route[][] {
    const formats = this.catalog.formats;
    const fromFormat = emptyLists<Route>(formats.length);
    const fromOperation = emptyLists<Route>(this.catalog.operations.length);
    let reached: Format[] = [];
    for (let i = 0; i < goals.length; i++) {
      if (goals[i].index < 0 || fromFormat[goals[i].index].length > 0) continue;
      fromFormat[goals[i].index].push(new Route(null, null));
      reached.push(goals[i]);
    }
    while (reached.length > 0) {
      const operations = this.reachOperations(reached, fromFormat, fromOperation);
      reached = this.reachFormats(operations, fromFormat, fromOperation);
    }
    return fromOperation;
  }

  private reachOperations(formats: Format[], fromFormat: Route[][], fromOperation: Route[][]): Operation[] {
    const reached: Operation[] = [];
    for (let i = 0; i < formats.length; i++) {
      const moves = this.moves[formats[i].index];
      const rests = fromFormat[formats[i].index];
      for (let j = 0; j < moves.length; j++) {
        const best = fromOperation[moves[j].operation.index];
        if (best.length == 0) reached.push(moves[j].operation);
        for (let k = 0; k < rests.length; k++) offer(best, prepend(moves[j], rests[k], false));
      }
    }
    return reached;
  }

  private reachFormats(operations: Operation[], fromFormat: Route[][], fromOperation: Route[][]): Format[] {
    const reached: Format[] = [];
    for (let i = 0; i < operations.length; i++) {
      const operation = operations[i];
      const formats = operation.acceptsAny ? this.catalog.formats : operation.accepts;
      for (let j = 0; j < formats.length; j++) {
        const format = formats[j];
        if (format == ANY || format == NONE || (!operation.acceptsAny && formats.indexOf(format) < j)) continue;
        spend(operation.accepts.length);
        if (fromFormat[format.index].length == 0) reached.push(format);
        offerEach(fromFormat[format.index], fromOperation[operation.index], !operation.lists(format));
      }
    }
    return reached;
  }
}

/** Adds, for each format that the operation can be made to produce, the way with the fewest parameters. */
function addMoves(movesByFormat: Move[][], operation: Operation): void {
  for (let i = 0; i < operation.cases.length; i++) {
    const format = operation.cases[i].produces;
    const settings: Setting[] | null = format == ANY ? null : selectCase(operation, i);
    if (!settings) continue;
    const moves = movesByFormat[format.index];
    const last = moves.length > 0 ? moves[moves.length - 1] : null;
    if (!last || last.operation != operation) moves.push(new Move(operation, settings));
    else if (settings.length < last.settings.length) last.settings = settings;
  }
}
