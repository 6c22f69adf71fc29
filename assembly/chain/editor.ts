// An editor's tool ids, which Automate files name in place of operations.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { isRespelling } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { fieldsOf, hasItem, joined, jsonTextOf } from "./binding";
import { readConditions } from "./catalog-build";
import { Condition, includes } from "./model";
import { normalize } from "./normalize";

const EFFORT_PER_CONDITION = 50;

/** The operation that a tool runs, with the parameters that select its output. */
export class Routed {
  constructor(
    public operation: Text,
    public parameters: Value | null,
    public route: Value,
  ) {}
}

export class ToolRoute {
  constructor(
    /** The member of `tools`, whose key is the tool's id. */
    public tool: Value,
    /** Empty for a tool that is only an operation's name. */
    public data: Value,
  ) {}
}

/** The parameter that keeps a tool from being routed, and the values that would let it go on. */
export class Obstacle {
  param: Text | null = null;
  allowed: Text[] = [];
}

export class Editor {
  constructor(private data: Value) {}

  get tools(): Value {
    return this.data.field("tools");
  }

  get ids(): Text[] {
    const ids: Text[] = [];
    spend(this.tools.count);
    for (let i = 0; i < this.tools.count; i++) ids.push(this.tools.at(i).key!);
    return ids;
  }

  /** `list` is `browserOnly` or `notAutomatable`. */
  lists(list: string, id: Text): bool {
    return hasItem(this.data.given(list), id);
  }

  /** Whether a path ends in the name of a tool that only the browser has, as if a server had it too. */
  looksBrowserOnly(path: Text): bool {
    const ids = fieldsOf(this.data.given("browserOnly"));
    const segment = path.afterLast(Byte.Slash);
    for (let i = 0; i < ids.length; i++) if (isRespelling(segment, ids[i])) return true;
    return false;
  }

  /** The settings of a tool that none of its routes reads. */
  ownParametersOf(id: Text): Value | null {
    const all = this.data.given("ownParameters");
    return all ? all.find(id) : null;
  }

  /** Every route to the operation, in the order of the tools. */
  routesTo(operation: Text): ToolRoute[] {
    const found: ToolRoute[] = [];
    const tools = this.tools;
    for (let i = 0; i < tools.count; i++) {
      const tool = tools.at(i);
      spend(tool.count * 10 + 1);
      if (tool.equals(operation)) found.push(new ToolRoute(tool, Value.create(Kind.Object)));
      for (let j = 0; j < tool.count; j++) {
        if (tool.at(j).field("operation").equals(operation)) found.push(new ToolRoute(tool, tool.at(j)));
      }
    }
    return found;
  }

  /** Null if there is no such tool, or none of its routes fits. */
  route(id: Text, parameters: Value | null): Routed | null {
    const tool = this.tools.find(id);
    if (!tool) return null;
    if (tool.kind == Kind.String) return new Routed(tool, parameters, tool);
    for (let i = 0; i < tool.count; i++) {
      const route = tool.at(i);
      if (!firstFailure(route, parameters))
        return new Routed(route.field("operation"), translate(route, parameters), route);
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

/** The first of a route's conditions that does not hold, as it is written. If `isLenient`, absent parameters pass. */
export function firstFailure(route: Value, parameters: Value | null, isLenient: bool = false): Value | null {
  const when = route.given("when");
  if (!when) return null;
  spend((when.count + 1) * EFFORT_PER_CONDITION);
  const conditions = readConditions(when);
  for (let i = 0; i < conditions.length; i++) {
    if (isLenient && !memberAt(parameters, conditions[i].param)) continue;
    if (!holds(conditions[i], parameters)) return when.at(i);
  }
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

/** The names along such a path. */
export function namesIn(path: Text): Text[] {
  const names: Text[] = [];
  let rest = path;
  for (let dot = rest.indexOf(Byte.Dot); dot >= 0; dot = rest.indexOf(Byte.Dot)) {
    names.push(rest.slice(0, dot));
    rest = rest.slice(dot + 1);
  }
  names.push(rest);
  return names;
}

/** The path of the editor's parameter that a member of `copies` reads. */
export function originOf(copy: Value): Text {
  return copy.kind == Kind.String ? copy : copy.field("from");
}

/** The route's `sets` and `copies` win over the editor's parameters of the same name. */
function translate(route: Value, parameters: Value | null): Value {
  const translated = Value.create(Kind.Object);
  const copies = route.given("copies");
  addMissing(translated, route.given("sets"));
  for (let i = 0; copies && i < copies.count; i++) addMissing(translated, copied(copies.at(i), parameters));
  addMissing(translated, parameters);
  return translated;
}

/** The operation's parameters that one member of `copies` makes. */
export function copied(copy: Value, parameters: Value | null): Value {
  spend(EFFORT_PER_CONDITION);
  const made = Value.create(Kind.Object);
  const name = copy.key!;
  const value = memberAt(parameters, originOf(copy));
  const fields = fieldsOf(value);
  const has = copy.given("has");
  const each = copy.given("each");
  if (has) made.put(name, Value.ofBoolean(hasItem(value, has) || (value != null && value.equals(has))));
  else if (each) {
    for (let i = 0; i < fields.length; i++) {
      const member = fields[i].find(each);
      if (member) made.put(Value.ofString(name.toString().replace("#", (i + 1).toString())), member.share());
    }
  } else if (fields.length > 0) made.put(name, converted(copy, value!, parameters));
  return made;
}

function converted(copy: Value, value: Value, parameters: Value | null): Value {
  const separator = copy.given("join");
  const append = copy.given("append");
  const suffix = append && value.length > 0 ? memberAt(parameters, append) : null;
  if (suffix) return joined([value, suffix], new Text(0, 0));
  if (copy.flag("json") && value.isCollection) return Value.ofText(jsonTextOf(value));
  return (separator ? joined(fieldsOf(value), separator) : value).share();
}

function addMissing(object: Value, more: Value | null): void {
  if (!more) return;
  spend(more.count * EFFORT_PER_CONDITION);
  for (let i = 0; i < more.count; i++) object.put(more.at(i).key!, more.at(i).share());
}
