// What a form needs to know to edit a step.
import { Locator } from "../base/locator";
import { Value } from "../base/value";
import { writeSpan } from "../json/diagnostics";
import { JsonWriter } from "../json/writer";
import { hasItem } from "./binding";
import { Cargo } from "./cargo";
import { Facts } from "./facts";
import { editorPathOf } from "./new-step";
import { Parameter } from "./parameter";
import { Step } from "./step";

export class FieldWriter {
  private locator: Locator | null = null;

  constructor(private out: JsonWriter) {}

  /** Writes the member `span`, if the step is in a file. */
  writeSpan(data: Value): void {
    if (!data.source) return;
    if (!this.locator) this.locator = new Locator(data.source!);
    writeSpan(this.out.key("span").beginObject(), this.locator!, data.start, data.end);
    this.out.endObject();
  }

  /** Writes the member `fields`, if the operation's parameters are known. `cargo` is what arrives at the step. */
  writeFields(step: Step, cargo: Cargo): void {
    const facts = step.facts;
    if (!facts || !facts.operation.parameters) return;
    const parameters = facts.parameters;
    const route = step.route;
    const idle = facts.server.fact("idleParameters");
    const fixed = route ? route.given("sets") : null;
    const password = cargo.lock && cargo.lock!.isShut ? facts.fact("unlocks") : null;
    this.out.key("fields").beginList();
    for (let i = 0; i < parameters.length; i++) {
      const name = parameters[i].name;
      if (hasItem(idle, name) || (fixed && fixed.find(name)) || (route && !editorPathOf(route, name))) continue;
      this.writeField(facts, parameters[i], step.parameters, password != null && password.equals(name));
    }
    this.out.endList();
  }

  private writeField(facts: Facts, parameter: Parameter, given: Value | null, opensLock: bool): void {
    const out = this.out.beginObject().key("name").text(parameter.name);
    out.key("needed").boolean(opensLock || facts.isNeeded(parameter, given) || facts.isRequired(parameter));
    this.writeIfGiven("type", parameter.typeName);
    if (parameter.isList) out.key("list").boolean(true);
    if (parameter.flag("secret")) out.key("secret").boolean(true);
    this.writeIfGiven("values", parameter.choices);
    if (parameter.isLimited) out.key("enforced").boolean(true);
    const least = parameter.ruled("min");
    const most = parameter.ruled("max");
    this.writeIfGiven("min", least || most ? least : parameter.said("min"));
    this.writeIfGiven("max", least || most ? most : parameter.said("max"));
    this.writeIfGiven("default", parameter.said("default"));
    this.writeIfGiven("offer", parameter.offer);
    this.writeIfGiven("description", parameter.said("description"));
    this.writeIfGiven("value", given ? given.find(parameter.name) : null);
    out.endObject();
  }

  private writeIfGiven(name: string, value: Value | null): void {
    if (value) this.out.key(name).value(value);
  }
}
