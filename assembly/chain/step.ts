// One step of a pipeline, once it is known what it runs.
import { Diagnostic } from "../base/diagnostic";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { Facts } from "./facts";
import { aboutStep } from "./flow";
import { Catalog } from "./model";
import { putAt } from "./new-step";
import { PARAMETERS } from "./pipeline";

export class Step {
  /** The operation's name, which for an editor's tool is not what is written. */
  name: Text;
  /** As the operation gets them. */
  parameters: Value | null;
  /** Null if the operation is unknown. */
  facts: Facts | null = null;
  /** The route of the editor's tool, if it names one. */
  route: Value | null = null;
  /** The members of `parameters` that are secrets, or hold one. */
  secrets: Value[] = [];
  /** The repair of an unknown name, whose first change writes the right one. */
  renaming: Repair | null = null;

  constructor(
    public index: i32,
    public data: Value,
    public written: Value,
  ) {
    this.name = written;
    this.parameters = data.given("parameters");
  }

  /** Null unless it is known what the operation takes and produces. */
  get declared(): Facts | null {
    const facts = this.facts;
    return facts && facts.operation.isDeclared ? facts : null;
  }

  /** The name that its `renaming` writes. */
  get meantName(): Value | null {
    const renaming = this.renaming;
    return renaming ? renaming.changes[0].value : null;
  }

  isSecret(member: Value): bool {
    return this.secrets.includes(member);
  }

  /** Points a finding at this step. */
  own(diagnostic: Diagnostic): Diagnostic {
    return aboutStep(diagnostic, this.index, this.name).at(this.written);
  }

  /** Has `repair` write a value at `path` among the step's parameters, with whichever objects it lacks on the way. */
  setting(repair: Repair, path: Text[], value: Value): Repair {
    const names = [PARAMETERS].concat(path);
    let holder = this.data;
    let depth = 0;
    let member = holder.find(PARAMETERS);
    while (depth < path.length && member && member.kind == Kind.Object) {
      holder = member;
      member = holder.find(names[++depth]);
    }
    const written = depth == path.length ? value : Value.create(Kind.Object);
    if (written != value) putAt(written, names.slice(depth + 1), value);
    return member ? repair.replace(member, written) : repair.add(holder, names[depth], written);
  }
}

/** Ends a message that rests on the built-in catalog, which a newer server may have outgrown. */
export function dateCatalog(diagnostic: Diagnostic, catalog: Catalog): Diagnostic {
  if (!catalog.isBuiltIn || !diagnostic.isKept) return diagnostic;
  const date = catalog.data.field("asOf");
  const advice = "give your server's OpenAPI description as the catalog (--catalog) if it is newer";
  const stop = diagnostic.suggestion ? "" : ".";
  diagnostic.message = `${diagnostic.message}${stop} The built-in catalog is from ${date.toString()}: ${advice}`;
  return diagnostic.withText("catalogAsOf", date);
}
