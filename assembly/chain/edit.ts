// chain.edit: one change to a saved pipeline, as edits in the file's own layout.
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Locator } from "../base/locator";
import { Edit, Repair } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { counted, quote } from "../base/wording";
import { Call } from "../call/call";
import { openDocument, withDocument } from "../document/document";
import { writeEdits } from "../json/diagnostics";
import { layOut } from "../json/layout";
import { draft } from "../repair/draft";
import { withEdits } from "../repair/saved";
import { Style } from "../repair/style";
import { ValueWriter } from "../repair/writer";
import { ANYTHING, integer, RecordShape, record, TEXT, tagged } from "../shape";
import { jsonTextOf } from "./binding";
import { Cargo } from "./cargo";
import { catalogOf, catalogParams } from "./catalog";
import { STEPS } from "./check";

import { Facts } from "./facts";
import { Catalog } from "./model";
import { editorPathOf, newStep, stepOf } from "./new-step";
import { Form, STEP_KEYS } from "./pipeline";
import { Reading } from "./reading";
import { Server } from "./server";

const INDEX = integer().atLeast(0).atMost(i32.MAX_VALUE);

function atIndex(): RecordShape {
  return record().required("index", INDEX);
}

const CHANGE = tagged("action")
  .variant("insert", atIndex().required("steps", STEPS))
  .variant("remove", atIndex())
  .variant("move", atIndex().required("to", INDEX))
  .variant("set", atIndex().required("parameter", TEXT).required("value", ANYTHING))
  .variant("unset", atIndex().required("parameter", TEXT));

export const EDIT_PARAMS = withDocument(catalogParams().required("change", CHANGE));

export function edit(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  if (call.params.given("steps")) {
    call.refuse('Only a file can be edited. The "steps" to insert belong in "change"');
    return;
  }
  const opened = openDocument(call.params, new Diagnostics());
  const change = new StepChange(call, call.params.field("change"));
  const isNew = opened != null && opened.trim().length == 0 && change.action.is("insert");
  const reading: Reading | null = isNew ? null : Reading.orRefusal(call, catalog);
  if (call.refusal) return;
  const source = reading ? reading.pipeline.steps.source! : opened!;
  const edits = reading ? change.editsOf(reading, source) : change.newFile(catalog, source);
  if (call.refusal) return;
  writeEdits(call.out.key("edits"), edits, new Locator(source));
  const content = withEdits(call.params, source, edits).at(0);
  call.out.textKey(content.key!).text(content);
}

/** Its methods refuse the call if the change cannot be made. */
class StepChange {
  action: Text;
  private repair: Repair = Repair.unsafe("");

  constructor(
    private call: Call,
    private data: Value,
  ) {
    this.action = data.field("action");
  }

  editsOf(reading: Reading, source: Source): Edit[] {
    const steps = reading.pipeline.steps;
    const repair = this.repair;
    const index = this.placeOf("index", steps.count, this.action.is("insert"));
    if (this.call.refusal) return [];
    if (this.action.is("insert")) {
      const written = this.written(reading.server, reading.cargoBefore(index, new Cargo()));
      for (let i = 0; i < written.count; i++) repair.insert(steps, written.at(i), index);
    } else if (this.action.is("remove")) repair.remove(steps.at(index));
    else if (this.action.is("move")) {
      const to = this.placeOf("to", steps.count, false);
      if (to != index) repair.move(steps.at(index), to + i32(to > index));
    } else this.changeParameter(reading, index);
    if (!this.call.refusal && repair.changes.length > 0 && !draft(repair, source)) {
      this.call.refuse("This change cannot be written into the file as it is laid out, as under a YAML alias");
    }
    return repair.edits;
  }

  private placeOf(name: string, count: i32, mayBeEnd: bool): i32 {
    const place = i32(Decimal.of(this.data.field(name)).toDouble());
    if (place >= count + i32(mayBeEnd)) {
      this.call.refuse(`"${name}" is ${place}, but the pipeline has ${counted(count, "step")}, counted from 0`);
    }
    return place;
  }

  /** The steps to insert, as the file must write them. */
  private written(server: Server, arriving: Cargo): Value {
    const steps = this.data.field("steps");
    const written = Value.create(Kind.List);
    let cargo = arriving;
    for (let i = 0; i < steps.count; i++) {
      const name = steps.at(i).field("operation");
      const given = steps.at(i).given("parameters");
      const parameters = Value.create(Kind.Object);
      for (let j = 0; given && j < given.count; j++) parameters.put(given.at(j).key!, given.at(j).share());
      const operation = server.operationNamed(name);
      const facts = operation ? new Facts(server, operation) : null;
      if (facts) facts.complete(parameters);
      const step = facts ? newStep(facts, parameters, cargo.extension) : stepOf(name, parameters);
      // A path with a variable keeps the value that it was given.
      if (step && !server.isRunByEditor) step.set("operation", name.share());
      if (step) written.push(step);
      else this.call.refuse(`No tool of the editor runs ${quote(name)} with these parameters`);
      cargo = facts && facts.operation.isDeclared ? cargo.through(facts, parameters, i) : new Cargo();
    }
    return written;
  }

  private changeParameter(reading: Reading, index: i32): void {
    const step = reading.resolver.resolve(index);
    const name = this.data.field("parameter");
    const path: Text[] | null = step && step.route ? editorPathOf(step.route!, name) : [changetype<Text>(name)];
    if (!step || !path) {
      this.call.refuse(
        step ? `The editor works ${quote(name)} out from other settings` : `Step ${index} cannot be read`,
      );
      return;
    }
    let present = step.data.given("parameters");
    for (let i = 0; present && i < path.length; i++) present = present.find(path[i]);
    const value = this.data.get("value");
    if (!value) {
      if (present) this.repair.remove(present);
    } else if (!present || !jsonTextOf(present).equals(jsonTextOf(value)))
      step.setting(this.repair, path, value.share());
  }

  newFile(catalog: Catalog, source: Source): Edit[] {
    const name = source.file ? source.file!.toLowerCase() : new Text(0, 0);
    const server = new Server(catalog);
    server.isRunByEditor = name.endsWith(".automate.json") && server.editor != null;
    this.placeOf("index", 0, true);
    const root = Value.create(Kind.Object);
    root.set("name", Value.ofString("New pipeline"));
    root.set(STEP_KEYS[server.isRunByEditor ? Form.Automate : Form.Classic], this.written(server, new Cargo()));
    const writer = new ValueWriter(new Style(source, root));
    const isYaml = name.endsWith(".yaml") || name.endsWith(".yml");
    for (let i = 0; i < root.count && isYaml; i++) {
      if (i > 0) writer.out.string("\n");
      writer.blockEntry(root.at(i).key, root.at(i), "");
    }
    if (!isYaml) writer.out.text(layOut(root));
    writer.out.string("\n");
    return [new Edit(source.address, source.limit, writer.out.toText())];
  }
}
