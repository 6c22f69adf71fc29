// chain.lint: all that can be known about a saved pipeline without running it.

import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { Call } from "../call/call";
import { withRules } from "../call/method";
import { JsonWriter } from "../json/writer";
import { TEXTS } from "../shape";
import { catalogOf, catalogParams, formatParam } from "./catalog";
import { ChainCode } from "./codes";
import { Encryption, extensionsOf, InputFile } from "./files";
import { Fit, Flow } from "./flow";
import { Catalog, Format, givesMany, NONE, namesOf, Operation, takesMany } from "./model";
import { ParameterCheck } from "./parameters";
import { FORM_NAMES, Form, Pipeline, readPipeline, withPipeline } from "./pipeline";
import { Planner } from "./routes";
import { Step, StepResolver } from "./step";

// Each fix searches the whole catalog, so a call's fixes stop once they have visited this many operations.
const FIX_VISITS_MAX = 200_000;

export const LINT_PARAMS = withPipeline(withRules(catalogParams()).optional("inputs", TEXTS));

export function lint(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const flow = new Flow(formatParam(call, catalog, "sourceFormat"));
  const diagnostics = new Diagnostics();
  call.govern(diagnostics);
  const pipeline = readPipeline(call.params, diagnostics);
  const steps = new JsonWriter().beginList();
  if (pipeline) new Linter(catalog, flow, diagnostics).walk(pipeline, call.params.given("inputs"), steps);
  call.writeVerdict(diagnostics);
  if (pipeline && pipeline.form != Form.BareSteps) call.out.key("form").word(FORM_NAMES[pipeline.form]);
  call.out.key("steps").raw(steps.endList().bytes.toText());
}

class Linter {
  private planner: Planner | null = null;
  private fixVisits: i32 = 0;
  /** Whether several files are under way. Unlike the finding `fan-out`, this lasts until a step gathers them. */
  private isFannedOut: bool = false;

  constructor(
    private catalog: Catalog,
    private flow: Flow,
    private diagnostics: Diagnostics,
  ) {}

  walk(pipeline: Pipeline, inputs: Value | null, out: JsonWriter): void {
    const resolver = new StepResolver(this.catalog, pipeline, this.diagnostics);
    for (let i = 0; i < pipeline.steps.count; i++) {
      const step = resolver.resolve(i);
      const operation = step ? step.operation : null;
      if (step && operation) {
        if (operation.isDeclared) this.checkFlow(step, operation);
        if (operation.isDeclared && i == 0 && inputs) this.checkInputs(step, operation, inputs);
        if (operation.parameters && pipeline.form != Form.Automate) {
          const files: Value | null = pipeline.form == Form.Classic ? null : step.data.given("fileParameters");
          new ParameterCheck(this.catalog, step, operation.parameters!, this.diagnostics).run(files);
        }
      }
      this.writeStep(out, step, pipeline.steps.at(i).get("operation"));
      this.flow.advance(step ? step.output : null);
    }
  }

  private checkFlow(step: Step, operation: Operation): void {
    const fit = this.flow.fitOf(operation);
    const diagnostic = this.flow.report(this.diagnostics, step.index, operation, fit);
    if (!diagnostic) return;
    diagnostic.at(step.written);
    if (fit >= Fit.Mismatch) this.addFix(diagnostic, operation);
  }

  private addFix(diagnostic: Diagnostic, operation: Operation): void {
    const arriving = this.flow.arriving;
    // No step can follow one that leaves no file.
    if ((this.flow.previous && arriving.includes(NONE)) || this.fixVisits > FIX_VISITS_MAX) return;
    this.fixVisits += this.catalog.operations.length + this.catalog.formats.length;
    if (!this.planner) this.planner = new Planner(this.catalog);
    const goals = operation.accepts.filter((format: Format): bool => format != NONE);
    const routes = this.planner!.plan(arriving, goals);
    if (routes.length > 0) diagnostic.withValue("fix", routes[0].toValue());
  }

  private checkInputs(step: Step, operation: Operation, inputs: Value): void {
    for (let i = 0; i < inputs.count; i++) {
      const name = inputs.at(i);
      if (new InputFile(this.catalog, name, null, Encryption.Unknown).isTakenBy(operation)) continue;
      if (this.diagnostics.omit(Severity.Error)) continue;
      const extensions = extensionsOf(operation);
      const takes = extensions.length > 0 ? `only ${listed(extensions)} files` : "no file";
      step
        .own(this.diagnostics.error(ChainCode.INPUT_REJECTED, `This step would drop ${quote(name)}: it takes ${takes}`))
        .withText("input", name)
        .withTexts("extensions", extensions);
    }
  }

  /** A step that cannot be read still shows its operation, if that is `written`. */
  private writeStep(out: JsonWriter, step: Step | null, written: Value | null): void {
    const name: Text = step ? step.name : written ? changetype<Text>(written) : new Text(0, 0);
    out.beginObject().key("operation").text(name);
    if (step && step.name != step.written) out.key("tool").text(step.written);
    out.key("parameters");
    if (step && step.parameters) out.value(step.parameters);
    else out.beginObject().endObject();
    const output = step ? step.output : null;
    const gathers = output != null && takesMany(step!.operation!.ownCase.arity);
    if (output) {
      output.write(out.key("accepts").texts(namesOf(step!.operation!.accepts)));
      if (this.isFannedOut) out.key("fan").word(gathers ? "in" : "out");
    }
    this.isFannedOut = output != null && (givesMany(output.chosen.arity) || (this.isFannedOut && !gathers));
    out.endObject();
  }
}
