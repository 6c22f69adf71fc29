// An editor's tool ids, which Automate files name in place of operations.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { BUILT_IN, describesBuiltInServer } from "./built-in";
import { readConditions } from "./catalog-build";
import { Catalog, Condition, includes } from "./model";
import { normalize } from "./normalize";

const EFFORT_PER_CONDITION = 50;

/** The operation that a tool runs, with the parameters that select its output. */
export class Routed {
  constructor(
    public operation: Text,
    public parameters: Value | null,
  ) {}
}

/** The parameter that keeps a tool from being routed, and the values that would let it go on. */
export class Obstacle {
  param: Text | null = null;
  allowed: Text[] = [];
}

export class Editor {
  constructor(private data: Value) {}

  /** The catalog's own tools; else the built-in ones, if it describes the same server. */
  static of(catalog: Catalog): Editor | null {
    const own = catalog.data.given("editor");
    if (own) return new Editor(own);
    return describesBuiltInServer(catalog) ? Editor.of(BUILT_IN) : null;
  }

  get tools(): Value {
    return this.data.field("tools");
  }

  /** `list` is `browserOnly` or `notAutomatable`. */
  lists(list: string, id: Text): bool {
    const ids = this.data.given(list);
    if (!ids) return false;
    spend(ids.count);
    for (let i = 0; i < ids.count; i++) if (ids.at(i).equals(id)) return true;
    return false;
  }

  /** Null if there is no such tool, or none of its routes fits. */
  route(id: Text, parameters: Value | null): Routed | null {
    const tool = this.tools.find(id);
    if (!tool) return null;
    if (tool.kind == Kind.String) return new Routed(tool, parameters);
    for (let i = 0; i < tool.count; i++) {
      const route = tool.at(i);
      if (!firstFailure(route, parameters)) return new Routed(route.field("operation"), translate(route, parameters));
    }
    return null;
  }

  /** For a tool that has no route: where those routes stop that get furthest. */
  obstacle(id: Text, parameters: Value | null): Obstacle {
    const routes = this.tools.find(id)!;
    const obstacle = new Obstacle();
    let furthest = -1;
    for (let i = 0; i < routes.count; i++) {
      const condition = firstFailure(routes.at(i), parameters)!;
      if (condition.position > furthest) {
        furthest = condition.position;
        obstacle.param = condition.field("param");
        obstacle.allowed = [];
      }
      if (condition.position < furthest || !condition.field("param").equals(obstacle.param!)) continue;
      const matches = condition.field("matches");
      spend(matches.count);
      for (let j = 0; j < matches.count; j++) {
        spend(obstacle.allowed.length);
        if (!includes(obstacle.allowed, matches.at(j))) obstacle.allowed.push(matches.at(j));
      }
    }
    return obstacle;
  }
}

/** The first of a route's conditions that does not hold, as it is written. */
function firstFailure(route: Value, parameters: Value | null): Value | null {
  const when = route.given("when");
  if (!when) return null;
  spend((when.count + 1) * EFFORT_PER_CONDITION);
  const conditions = readConditions(when);
  for (let i = 0; i < conditions.length; i++) if (!holds(conditions[i], parameters)) return when.at(i);
  return null;
}

/** Unlike a case's condition, a route's takes an empty value as not given, and holds for a list if an item does. */
function holds(condition: Condition, parameters: Value | null): bool {
  const given = memberAt(parameters, condition.param);
  if (given && given.kind == Kind.List) {
    for (let i = 0; i < given.count; i++) if (condition.holdsFor(normalize(given.at(i)))) return true;
    return false;
  }
  const value = given && given.length > 0 ? normalize(given) : condition.fallback;
  return value != null && condition.holdsFor(value);
}

/** Follows a name such as `imageOptions.singleOrMultiple`. */
function memberAt(object: Value | null, path: Text): Value | null {
  let member = object;
  let rest = path;
  for (let dot = rest.indexOf(Byte.Dot); member && dot >= 0; dot = rest.indexOf(Byte.Dot)) {
    member = member.find(rest.slice(0, dot));
    rest = rest.slice(dot + 1);
  }
  return member ? member.find(rest) : null;
}

/** The route's `sets` and `copies` win over the editor's parameters of the same name. */
function translate(route: Value, parameters: Value | null): Value {
  const translated = Value.create(Kind.Object);
  const copies = route.given("copies");
  addMissing(translated, route.given("sets"));
  for (let i = 0; copies && i < copies.count; i++) {
    spend(EFFORT_PER_CONDITION);
    const value = memberAt(parameters, copies.at(i));
    if (value) translated.put(copies.at(i).key!, value.share());
  }
  addMissing(translated, parameters);
  return translated;
}

function addMissing(object: Value, more: Value | null): void {
  if (!more) return;
  spend(more.count * EFFORT_PER_CONDITION);
  for (let i = 0; i < more.count; i++) object.put(more.at(i).key!, more.at(i).share());
}
