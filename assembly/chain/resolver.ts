// From a step as it is written to the operation that runs.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { isRespelling } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { ChainCode } from "./codes";
import { Editor } from "./editor";
import { Facts } from "./facts";
import { NO_DECLARATION, reportUndeclared } from "./flow";
import { isTemplate, Operation } from "./model";
import { Guess, OperationGuesser } from "./near-operation";
import { newStep } from "./new-step";
import { Form, PARAMETERS, Pipeline } from "./pipeline";
import { meantName } from "./resemblance";
import { canBeSecret, Secrets } from "./secrets";
import { Server } from "./server";
import { dateCatalog, Step } from "./step";

export class StepResolver {
  private guesser: OperationGuesser | null = null;

  constructor(
    private server: Server,
    private pipeline: Pipeline,
    private secrets: Secrets,
    private diagnostics: Diagnostics,
  ) {}

  /** Null for a step that cannot be read. Reports that, and an operation that is unknown or undeclared. */
  resolve(index: i32): Step | null {
    const data = this.pipeline.steps.at(index);
    const sequence = this.diagnostics.total;
    const isReadable = this.pipeline.checkStep(data, this.diagnostics);
    const isSound = this.diagnostics.total == sequence;
    if (!isSound) this.adopt(sequence, index, data);
    if (!isReadable) return null;
    const step = new Step(index, data, data.field("operation"));
    step.name = this.withoutSecret(step.written);
    this.findOperation(step);
    this.findSecrets(step);
    if (!step.parameters && this.pipeline.form == Form.Classic) this.demandParameters(step, isSound);
    return step;
  }

  /** The step as its `renaming` would leave it. The new name is in no file, so findings about it have no source. */
  resolveRenamed(step: Step, trial: Diagnostics): Step {
    const renamed = new Step(step.index, step.data, step.meantName!.share());
    new StepResolver(this.server, this.pipeline, this.secrets, trial).findOperation(renamed);
    return renamed;
  }

  /** Ties the findings of a step's shape to the step. */
  private adopt(sequence: i32, index: i32, data: Value): void {
    const found = this.diagnostics.since(sequence);
    const written = data.get("operation");
    this.diagnostics.markFatalSince(sequence);
    this.secrets.hush(found);
    for (let i = 0; i < found.length; i++) {
      found[i].withInteger("stepIndex", index);
      if (!written || written.kind != Kind.String || written.length == 0) continue;
      const name = this.withoutSecret(written);
      found[i].withText("operation", name).message = `In ${quote(name)}: ${found[i].message}`;
    }
  }

  /** Cuts a query that holds a secret from a name. */
  withoutSecret(name: Text): Text {
    return this.secrets.findInText(name, null) ? name.slice(0, name.indexOf(Byte.Question) + 1) : name;
  }

  private findOperation(step: Step): void {
    const server = this.server;
    const editor = server.isRunByEditor ? server.editor : null;
    const isAutomatable = editor != null && !editor.lists("notAutomatable", step.written);
    const routed = isAutomatable ? editor!.route(step.written, step.parameters) : null;
    if (routed) {
      step.name = routed.operation;
      step.parameters = routed.parameters;
      step.route = routed.route;
    }
    const operation = server.operationNamed(step.name);
    if (operation && !isTemplate(step.name) && (editor || server.canCall(step.name))) {
      step.facts = new Facts(server, operation);
      if (editor && !routed) this.reportPath(step, step.facts!);
      if (!step.declared) this.reportUndeclared(step, NO_DECLARATION, "no-declaration");
    } else if (editor && editor.lists("browserOnly", step.name)) {
      this.reportUndeclared(step, "runs only in the browser", "browser-only");
    } else if (!this.diagnostics.omit(Severity.Error)) this.reportUnknown(step, operation);
  }

  /** In an operation that has a secret, a parameter of no known name may be that one, misspelt beyond recognition. */
  private findSecrets(step: Step): void {
    const given = step.parameters;
    const meant = step.meantName ? this.server.operationNamed(step.meantName!) : null;
    const facts = meant ? new Facts(this.server, meant) : step.facts;
    for (let i = 0; given && i < given.count; i++) {
      const member = given.at(i);
      if (this.secrets.search(member, false)) step.secrets.push(member);
      else if (facts && !member.isCollection && canBeSecret(member) && facts.mayBeSecret(member.key!)) {
        step.secrets.push(member);
        this.secrets.mark(member);
      }
    }
  }

  /** The repair is left out where the parameters may stand elsewhere in the step, which it would hide. */
  private demandParameters(step: Step, isSound: bool): void {
    if (!this.server.flag("needsParameters") || this.diagnostics.omit(Severity.Error)) return;
    const message = `${quote(step.name)} has no "parameters", which crashes the server. Even {} will do`;
    const diagnostic = step.own(this.diagnostics.error(Code.MISSING_FIELD, message));
    diagnostic.pathOf(step.data, PARAMETERS).withText("field", PARAMETERS);
    const data = step.data;
    const parameters = Value.create(Kind.Object);
    const strays: Value[] = [];
    for (let i = 0; step.facts && i < data.count; i++)
      if (step.facts!.parameter(data.at(i).key!)) strays.push(data.at(i));
    const repair =
      strays.length == 0 ? Repair.safe('Add "parameters": {}') : Repair.unsafe('Gather them in "parameters"');
    for (let i = 0; i < strays.length; i++) {
      parameters.put(strays[i].key!, strays[i].share());
      repair.remove(strays[i]);
    }
    if (isSound) diagnostic.repair(step.setting(repair, [], parameters));
  }

  private reportUndeclared(step: Step, cause: string, reason: string): void {
    const diagnostic = reportUndeclared(this.diagnostics, step.index, step.name, cause);
    if (!diagnostic) return;
    diagnostic.at(step.written).reason(reason);
    if (step.facts) dateCatalog(diagnostic, this.server.catalog);
  }

  private reportPath(step: Step, facts: Facts): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const message = `${quote(step.name)} is a path, and the editor wants the name of its tool`;
    const diagnostic = step.own(this.diagnostics.warn(ChainCode.UNKNOWN_OPERATION, message)).reason("path");
    this.offerTool(diagnostic, step, facts, true);
  }

  private offerTool(diagnostic: Diagnostic, step: Step, facts: Facts, isCertain: bool): void {
    const given = step.parameters;
    const meant = newStep(facts, given ? given : Value.create(Kind.Object), null);
    if (!meant) return;
    const id = meant.field("operation");
    const settings = meant.field("parameters");
    const isAlone = settings.count == 0;
    const repair = new Repair(`Write ${quote(id)}`, isCertain && isAlone).replace(step.written, Value.ofText(id));
    if (!step.facts) step.renaming = repair;
    diagnostic.suggest(id).repair(isAlone ? repair : step.setting(repair, [], settings.share()));
  }

  /** `known` is the catalog's operation of that name, if it has one that cannot be called so. */
  private reportUnknown(step: Step, known: Operation | null): void {
    const editor = this.server.editor;
    const id = step.written;
    const isAutomate = this.server.isRunByEditor;
    if (known && isTemplate(step.name) && this.server.canName(known)) {
      this.refuse(step, "path-parameter", "has a variable in braces. Write its value there");
    } else if (known) this.refuse(step, "not-callable", "is a path that no pipeline may call");
    else if (editor && !isAutomate && editor.looksBrowserOnly(id)) {
      this.refuseAndRemove(step, "browser-only", "runs only in the browser, so a server cannot run this step");
    } else if (editor && editor.lists("notAutomatable", id)) {
      this.refuseAndRemove(step, "not-automatable", "needs a person at the editor, so it cannot be a step");
    } else if (editor && !step.route && editor.tools.find(id)) {
      if (isAutomate) this.reportNoRoute(step, editor);
      else this.reportToolId(step, editor);
    } else this.reportStranger(step);
  }

  private reportToolId(step: Step, editor: Editor): void {
    const routed = editor.route(step.written, step.parameters);
    const diagnostic = this.refuse(step, "tool-id", "is the editor's name for a tool, and a server needs its path");
    if (routed && this.server.operationNamed(routed.operation)) offerName(diagnostic, step, routed.operation, true);
  }

  private reportNoRoute(step: Step, editor: Editor): void {
    const obstacle = editor.obstacle(step.written, step.parameters);
    const param = obstacle.param;
    const cure = param ? `: ${quote(param)} must be ${listed(obstacle.allowed)}` : "";
    const diagnostic = this.refuse(step, "no-route", `has no operation for these parameters${cure}`);
    if (param) diagnostic.withText("parameter", param).withTexts("allowed", obstacle.allowed);
  }

  private reportStranger(step: Step): void {
    const server = this.server;
    const editor = server.isRunByEditor ? server.editor : null;
    const id = step.written;
    if (server.catalog.operations.length == 0) {
      this.refuse(step, "empty-catalog", "cannot be looked up, since the catalog has no operations");
      return;
    }
    if (!this.guesser) this.guesser = new OperationGuesser(server);
    const tool = editor && !step.route ? meantName(id, editor.ids) : null;
    const guess: Guess | null = tool || step.route ? null : this.guesser!.guess(id);
    if (!tool && !guess && !editor && id.startsWith("/") && !server.canCall(id)) {
      this.refuse(step, "not-callable", "lies outside the paths that a pipeline may call");
      return;
    }
    const diagnostic = this.refuse(step, "not-in-catalog", "is not an operation of the catalog");
    if (tool) offerName(diagnostic, step, tool, isRespelling(id, tool));
    else if (guess && editor) this.offerTool(diagnostic, step, new Facts(server, guess.operation), guess.isCertain);
    else if (guess) offerName(diagnostic, step, guess.operation.name, guess.isCertain);
    if (!guess || !guess.isCertain) dateCatalog(diagnostic, server.catalog);
  }

  private refuseAndRemove(step: Step, reason: string, cause: string): void {
    this.refuse(step, reason, `${cause}. Remove it`).repair(Repair.unsafe("Remove this step").remove(step.data));
  }

  private refuse(step: Step, reason: string, cause: string): Diagnostic {
    return step.own(this.diagnostics.error(ChainCode.UNKNOWN_OPERATION, `${quote(step.name)} ${cause}`)).reason(reason);
  }
}

function offerName(diagnostic: Diagnostic, step: Step, name: Text, isSafe: bool): void {
  step.renaming = new Repair(`Write ${quote(name)}`, isSafe).replace(step.written, Value.ofText(name));
  diagnostic.suggest(name).repair(step.renaming);
}
