// A step as a file must write it: with its operation's name, or for the editor with a tool's.
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { fieldsOf, hasItem } from "./binding";
import { namesIn, ToolRoute } from "./editor";
import { Facts } from "./facts";
import { normalize } from "./normalize";

/** Null if the editor is to run it, and has no tool for it. `arriving` is the extension of its input, if known. */
export function newStep(facts: Facts, parameters: Value, arriving: Text | null): Value | null {
  const server = facts.server;
  const editor = server.isRunByEditor ? server.editor : null;
  const typed = Value.create(Kind.Object);
  for (let i = 0; i < parameters.count; i++) {
    const parameter = facts.parameter(parameters.at(i).key!);
    typed.put(parameters.at(i).key!, parameter ? parameter.typed(parameters.at(i)) : parameters.at(i).share());
  }
  if (!editor) return stepOf(facts.operation.name, typed);
  const routes = editor.routesTo(facts.operation.name);
  let best: Value | null = null;
  for (let i = 0; i < routes.length; i++) {
    const id = routes[i].tool.key!;
    if (best && !best.field("operation").equals(id)) break;
    const settings: Value | null = editor.lists("notAutomatable", id) ? null : settingsFor(routes[i], typed, arriving);
    // Of a tool's routes, the one that decides least for the user.
    if (settings && (!best || settings.count < best.field("parameters").count)) best = stepOf(id, settings);
  }
  return best;
}

export function stepOf(name: Text, parameters: Value): Value {
  const step = Value.create(Kind.Object);
  step.set("operation", Value.ofText(name));
  step.set("parameters", parameters);
  return step;
}

/** The editor's parameters that take the route, and give the operation these; null if there are none. */
function settingsFor(route: ToolRoute, parameters: Value, arriving: Text | null): Value | null {
  const rest = Value.create(Kind.Object);
  const sets = route.data.given("sets");
  for (let i = 0; i < parameters.count; i++) {
    const member = parameters.at(i);
    const fixed = sets ? sets.find(member.key!) : null;
    const path = editorPathOf(route.data, member.key!);
    if (fixed ? !normalize(fixed).equals(normalize(member)) : !path) return null;
    if (!fixed) putAt(rest, path!, member.share());
  }
  const settings = Value.create(Kind.Object);
  const when = fieldsOf(route.data.given("when"));
  for (let i = 0; i < when.length; i++) {
    const matches = when[i].field("matches");
    const chosen = rest.find(when[i].field("param"));
    if (matches.count == 0 || (chosen && !hasItem(matches, chosen))) return null;
    const value = chosen ? chosen : arriving && hasItem(matches, arriving) ? Value.ofText(arriving) : matches.at(0);
    settings.put(when[i].field("param"), value.share());
  }
  for (let i = 0; i < rest.count; i++) settings.put(rest.at(i).key!, rest.at(i).share());
  return settings;
}

/** Where the editor keeps an operation's parameter; null if it works that out from other settings. */
export function editorPathOf(route: Value, name: Text): Text[] | null {
  const copies = route.given("copies");
  const copy = copies ? copies.find(name) : null;
  return !copy ? [name] : copy.kind == Kind.String ? namesIn(copy) : null;
}

/** Adds a member to an object that is being built, inside as many objects as `path` has further names. */
export function putAt(object: Value, path: Text[], member: Value): void {
  let holder = object;
  for (let i = 0; i < path.length - 1; i++) {
    const inner = Value.create(Kind.Object);
    const present = holder.put(Value.ofText(path[i]), inner);
    if (present && present.kind != Kind.Object) return;
    holder = present ? present : inner;
  }
  holder.put(Value.ofText(path[path.length - 1]), member);
}
