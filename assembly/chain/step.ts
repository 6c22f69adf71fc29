// From a step as it is written to the operation that runs.

import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { closestKey } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { ChainCode } from "./codes";
import { Editor, Obstacle } from "./editor";
import { aboutStep, NO_DECLARATION, reportUndeclared } from "./flow";
import { Catalog, Operation } from "./model";
import { closestOperation } from "./near-operation";
import { Output, resolvePossibleOutput } from "./output";
import { Form, Pipeline } from "./pipeline";

export class Step {
  /** The operation's name, which for an editor's tool is not what is written. */
  name: Text;
  /** As the operation gets them. */
  parameters: Value | null;
  /** Null if it is unknown. */
  operation: Operation | null = null;
  /** Null if the operation is unknown or undeclared. */
  output: Output | null = null;

  constructor(
    public index: i32,
    public data: Value,
    public written: Value,
  ) {
    this.name = written;
    this.parameters = data.given("parameters");
  }

  /** Points a finding at this step. */
  own(diagnostic: Diagnostic): Diagnostic {
    return aboutStep(diagnostic, this.index, this.name).at(this.written);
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

export class StepResolver {
  private editor: Editor | null;

  constructor(
    private catalog: Catalog,
    private pipeline: Pipeline,
    private diagnostics: Diagnostics,
  ) {
    this.editor = Editor.of(catalog);
  }

  /** Null for a step that cannot be read. Reports that, and an operation that is unknown or undeclared. */
  resolve(index: i32): Step | null {
    if (!this.pipeline.checkStep(index, this.diagnostics)) return null;
    const data = this.pipeline.steps.at(index);
    const step = new Step(index, data, data.field("operation"));
    const editor = this.pipeline.form == Form.Automate ? this.editor : null;
    const routed = editor ? editor.route(step.written, step.parameters) : null;
    if (routed) {
      step.name = routed.operation;
      step.parameters = routed.parameters;
    }
    const operation = this.catalog.operationsByName.get(step.name);
    step.operation = operation;
    if (operation && operation.isDeclared) step.output = resolvePossibleOutput(operation, step.parameters);
    else if (operation) this.reportUndeclared(step, NO_DECLARATION, "no-declaration");
    else if (editor && editor.lists("browserOnly", step.name)) {
      this.reportUndeclared(step, "runs only in the browser", "browser-only");
    } else if (!this.diagnostics.omit(Severity.Error)) this.reportUnknown(step);
    return step;
  }

  private reportUndeclared(step: Step, cause: string, reason: string): void {
    const diagnostic = reportUndeclared(this.diagnostics, step.index, step.name, cause);
    if (!diagnostic) return;
    diagnostic.at(step.written).reason(reason);
    if (step.operation) dateCatalog(diagnostic, this.catalog);
  }

  private reportUnknown(step: Step): void {
    const editor = this.editor;
    const isAutomate = this.pipeline.form == Form.Automate;
    const id = step.written;
    if (editor && editor.lists("browserOnly", id)) {
      this.refuse(step, "browser-only", "runs only in the browser, so a server cannot run this step. Remove it");
    } else if (editor && editor.lists("notAutomatable", id)) {
      this.refuse(step, "not-automatable", "needs a person at the editor, so it cannot be a step. Remove it");
    } else if (editor && step.name == id && editor.tools.find(id)) {
      if (isAutomate) this.reportNoRoute(step, editor.obstacle(id, step.parameters));
      else {
        const routed = editor.route(id, step.parameters);
        const diagnostic = this.refuse(step, "tool-id", "is the editor's name for a tool, and a server needs its path");
        if (routed && this.catalog.operationsByName.has(routed.operation)) diagnostic.suggest(routed.operation);
      }
    } else {
      const diagnostic = this.refuse(step, "not-in-catalog", "is not an operation of the catalog");
      if (step.name == id) {
        const tool = editor && isAutomate ? closestKey(id, editor.tools) : null;
        diagnostic.suggest(tool ? tool : closestOperation(id, this.catalog.operations));
      }
      dateCatalog(diagnostic, this.catalog);
    }
  }

  private reportNoRoute(step: Step, obstacle: Obstacle): void {
    const param = obstacle.param;
    const cure = param ? `: ${quote(param)} must be ${listed(obstacle.allowed)}` : "";
    const diagnostic = this.refuse(step, "no-route", `has no operation for these parameters${cure}`);
    if (param) diagnostic.withText("parameter", param).withTexts("allowed", obstacle.allowed);
  }

  private refuse(step: Step, reason: string, cause: string): Diagnostic {
    return step.own(this.diagnostics.error(ChainCode.UNKNOWN_OPERATION, `${quote(step.name)} ${cause}`)).reason(reason);
  }
}
