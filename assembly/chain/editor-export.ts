// The editor exports a step with its own parameter names, which the server ignores. This finds what they stand for.
import { spend } from "../base/effort";
import { identityOf } from "../base/equality";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { listed } from "../base/wording";
import { fieldsOf, hasItem } from "./binding";
import { copied, firstFailure, namesIn, originOf, ToolRoute } from "./editor";
import { Facts, isBlank } from "./facts";
import { includes } from "./model";
import { ValueJudge } from "./value-fault";

export class EditorExport {
  /** For the whole step at once, since one setting may decide what another means. Null if they contradict its path. */
  repair: Repair | null = null;
  /** The paths of the editor's parameters that some route of the tool reads. */
  private paths: Text[] = [];
  private names: Text[] = [];
  private routes: Value[] = [];
  private added: Text[] = [];
  private renamed: Value[] = [];

  private constructor(
    private facts: Facts,
    private given: Value,
    private tool: Value,
  ) {
    for (let i = 0; i < tool.count; i++) this.notePaths(tool.at(i));
  }

  /** `strangers` are the members of `given` that the operation does not have. Null if none is the editor's. */
  static of(facts: Facts, given: Value, strangers: Value[]): EditorExport | null {
    const editor = facts.server.editor;
    const routes: ToolRoute[] = editor ? editor.routesTo(facts.operation.name) : [];
    for (let i = 0; i < routes.length; i++) {
      const found = new EditorExport(facts, given, routes[i].tool);
      const own: Value[] = [];
      for (let j = 0; j < strangers.length; j++) if (found.owns(strangers[j])) own.push(strangers[j]);
      if (own.length == 0) continue;
      for (let j = i; j < routes.length; j++) if (routes[j].tool == found.tool) found.routes.push(routes[j].data);
      found.translate(own);
      return found;
    }
    return null;
  }

  private notePaths(route: Value): void {
    const when = fieldsOf(route.given("when"));
    const copies = route.given("copies");
    for (let i = 0; i < when.length; i++) this.notePath(when[i].field("param"));
    for (let i = 0; copies && i < copies.count; i++) {
      this.notePath(originOf(copies.at(i)));
      if (copies.at(i).given("append")) this.notePath(copies.at(i).field("append"));
    }
  }

  private notePath(path: Text): void {
    spend(50);
    this.paths.push(path);
    this.names.push(namesIn(path)[0]);
  }

  owns(member: Value): bool {
    const name = member.key!;
    spend(this.names.length);
    const isOwn =
      includes(this.names, name) || hasItem(this.facts.server.editor!.ownParametersOf(this.tool.key!), name);
    return isOwn && member.parent == this.given;
  }

  /** Whether the repair gives the step this parameter. */
  gives(name: Text): bool {
    spend(this.added.length);
    return includes(this.added, name);
  }

  isRenamed(member: Value): bool {
    return this.renamed.includes(member) && this.serverNamesOf(member.key!).length == 1;
  }

  /** The operation's parameters that the editor makes of one of its own. */
  serverNamesOf(name: Text): Text[] {
    const found: Text[] = [];
    for (let i = 0; i < this.routes.length; i++) {
      const copies = this.routes[i].given("copies");
      const sets = this.routes[i].given("sets");
      const when = fieldsOf(this.routes[i].given("when"));
      for (let j = 0; copies && j < copies.count; j++) {
        const append = copies.at(j).given("append");
        const isRead = namesIn(originOf(copies.at(j)))[0].equals(name) || (append != null && append.equals(name));
        if (isRead) addOnce(found, copies.at(j).key!);
      }
      const decides = when.length > 0 && when[when.length - 1].field("param").equals(name);
      for (let j = 0; decides && sets && j < sets.count; j++) addOnce(found, sets.at(j).key!);
    }
    return found;
  }

  private firstRoute(isLenient: bool): Value | null {
    for (let i = 0; i < this.routes.length; i++)
      if (!firstFailure(this.routes[i], this.given, isLenient)) return this.routes[i];
    return null;
  }

  private translate(own: Value[]): void {
    const certain = this.firstRoute(false);
    const route = certain ? certain : this.firstRoute(true);
    if (!route) return;
    const repair = Repair.safe("Remove the editor's settings");
    this.repair = repair;
    const copies = route.given("copies");
    const sets = certain ? route.given("sets") : null;
    for (let i = 0; sets && i < sets.count; i++) this.write(sets.at(i), own[0], false);
    for (let i = 0; copies && i < copies.count; i++) {
      const copy = copies.at(i);
      const made = copied(copy, this.given);
      const origin = this.given.find(namesIn(originOf(copy))[0]);
      for (let j = 0; origin && j < made.count; j++) {
        const isOff = copy.given("has") != null && !made.at(j).isTrue;
        if (!isOff) this.write(made.at(j), origin, copy.equals(origin.key!) && own.includes(origin));
      }
    }
    for (let i = 0; i < own.length; i++) {
      if (!this.renamed.includes(own[i])) repair.remove(own[i]);
      if (this.holdsStranger(own[i])) repair.isSafe = false;
    }
    if (this.added.length > 0) repair.title = `Write ${listed(this.added, "and")} in place of the editor's settings`;
  }

  /** Gives the step a `member`, in the place of `origin`. */
  private write(member: Value, origin: Value, isRenaming: bool): void {
    const repair = this.repair!;
    const name = member.key!;
    const present = this.given.find(name);
    if (isBlank(member)) return;
    if (present && !isBlank(present)) {
      // The step says two things. What the server reads now stays.
      if (!identityOf(present).equals(identityOf(member))) repair.isSafe = false;
      return;
    }
    const parameter = this.facts.parameter(name);
    if (parameter && !new ValueJudge(this.facts, parameter, this.given).passes(member)) repair.isSafe = false;
    this.added.push(name);
    if (present) repair.replace(present, member.share());
    else if (!isRenaming || this.renamed.includes(origin))
      repair.add(this.given, name, member.share(), origin.position);
    else {
      repair.rename(origin, name);
      this.renamed.push(origin);
    }
  }

  /** Whether an object of settings has one that the editor does not know either, which would be lost unseen. */
  private holdsStranger(member: Value): bool {
    for (let i = 0; member.kind == Kind.Object && i < member.count; i++) {
      spend(this.paths.length + 50);
      if (!includes(this.paths, Text.of(`${member.key!.toString()}.${member.at(i).key!.toString()}`))) return true;
    }
    return false;
  }
}

function addOnce(names: Text[], name: Text): void {
  spend(names.length);
  if (!includes(names, name)) names.push(name);
}
