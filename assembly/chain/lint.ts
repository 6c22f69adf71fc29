// chain.lint: all that can be known about a saved pipeline without running it.
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt, listed, quote } from "../base/wording";
import { Call } from "../call/call";
import { withRules } from "../call/method";
import { JsonWriter } from "../json/writer";
import { BOOLEAN, TEXTS } from "../shape";
import { Cargo } from "./cargo";
import { catalogOf, catalogParams } from "./catalog";
import { ChainCode } from "./codes";
import { Answer, Facts, variableOf } from "./facts";
import { FieldWriter } from "./fields";
import { extensionOf } from "./files";
import { FolderScanning } from "./folder-scanning";
import { Handover, Hitch } from "./handover";
import { plainly, reportHandover, takesOnly } from "./handover-finding";
import { givesMany, namesOf } from "./model";
import { ParameterCheck } from "./parameters";
import { FORM_NAMES, Form, withPipeline } from "./pipeline";
import { Reading } from "./reading";
import { Rerouter } from "./rerouting";
import { Server } from "./server";
import { Step } from "./step";

export const LINT_PARAMS = withPipeline(
  withRules(catalogParams()).optional("inputs", TEXTS).optional("fields", BOOLEAN),
);

export function lint(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const diagnostics = new Diagnostics();
  call.govern(diagnostics);
  const reading = Reading.of(call, catalog, diagnostics);
  const source = Cargo.named(call, reading ? reading.server : new Server(catalog), "sourceFormat");
  if (call.refusal) return;
  const steps = new JsonWriter().beginList();
  if (reading) new Linter(reading, source, call.params, steps, diagnostics).run();
  call.writeVerdict(diagnostics);
  if (reading && reading.pipeline.form != Form.BareSteps) call.out.key("form").word(FORM_NAMES[reading.pipeline.form]);
  call.out.key("steps").raw(steps.endList().bytes.toText());
}

class Linter {
  private rerouter: Rerouter;
  private fields: FieldWriter | null;
  private scanning: FolderScanning | null;
  /** The operation of the step before. */
  private previous: Text | null = null;
  /** Whether several files are under way. Unlike the finding `fan-out`, this lasts until a step gathers them. */
  private isFannedOut: bool = false;

  constructor(
    private reading: Reading,
    /** What arrives at the step at hand. */
    private cargo: Cargo,
    private params: Value,
    private out: JsonWriter,
    private diagnostics: Diagnostics,
  ) {
    this.rerouter = new Rerouter(reading.server, reading.pipeline.steps);
    this.fields = params.flag("fields") ? new FieldWriter(out) : null;
    const scanningFacts = reading.pipeline.form == Form.Classic ? reading.server.fact("folderScanning") : null;
    this.scanning = scanningFacts
      ? FolderScanning.of(scanningFacts, reading.pipeline.steps.parent!, diagnostics)
      : null;
  }

  run(): void {
    const reading = this.reading;
    const steps = reading.pipeline.steps;
    if (this.scanning) this.scanning!.checkFields();
    for (let i = 0; i < steps.count; i++) {
      const step = reading.resolver.resolve(i);
      const made = step && step.declared ? this.checkFiles(step, step.facts!) : new Cargo();
      if (step && step.facts) this.checkStep(step, this.diagnostics);
      if (step && step.renaming && step.renaming!.isSafe) this.tryRenaming(step, step.renaming!);
      this.writeStep(step, steps.at(i), made);
      this.cargo = made;
      this.previous = step ? step.name : null;
    }
    this.rerouter.finish(this.cargo);
  }

  /** Returns what the step makes. */
  private checkFiles(step: Step, facts: Facts): Cargo {
    const handover = new Handover(this.cargo, facts, step.parameters);
    const diagnostic = reportHandover(this.diagnostics, step.index, handover);
    if (diagnostic) diagnostic.at(step.written);
    // One finding about a lock is enough.
    const made = (handover.hitch == Hitch.Locked ? new Cargo() : this.cargo).through(
      facts,
      step.parameters,
      step.index,
    );
    this.rerouter.visit(step, handover, made, diagnostic);
    if (made.isTorn) this.reportTorn(step, made);
    return made;
  }

  private reportTorn(step: Step, made: Cargo): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const verb = this.reading.server.mayNotUnpack ? "may unpack" : "unpacks";
    const message = `${quote(step.name)} makes ${listed(made.packed!)}, which the server ${verb} into its parts, as any zip`;
    step
      .own(this.diagnostics.warn(ChainCode.OUTPUT_UNPACKED, message))
      .withTexts("extensions", plainly(made.extensions!))
      .repair(keepingWhole(step, step.facts!));
  }

  /** All of a known operation's step but the files that the step before hands over. */
  private checkStep(step: Step, diagnostics: Diagnostics): void {
    const form = this.reading.pipeline.form;
    const inputs = step.index == 0 && step.declared ? this.params.given("inputs") : null;
    for (let i = 0; inputs && i < inputs.count; i++) checkInput(step, inputs.at(i), diagnostics);
    if (this.scanning && step.index == 0) this.scanning!.checkFirstStep(step, diagnostics);
    if (form == Form.Automate) return;
    const check = new ParameterCheck(
      step,
      form == Form.Classic ? null : step.data.given("fileParameters"),
      diagnostics,
    );
    if (step.facts!.operation.parameters) check.run();
    check.checkPassword(this.cargo);
    check.checkCaveats(this.previous);
  }

  /** The right name may bring errors to its place. Its repair mends those too, or else is for a person to look at. */
  private tryRenaming(step: Step, repair: Repair): void {
    const trial = new Diagnostics();
    const renamed = this.reading.resolver.resolveRenamed(step, trial);
    if (renamed.declared && new Handover(this.cargo, renamed.facts!, renamed.parameters).fails) repair.isSafe = false;
    if (renamed.facts) this.checkStep(renamed, trial);
    const found = trial.since(0);
    for (let i = 0; i < found.length; i++) {
      const cure = found[i].cure;
      if (found[i].severity != Severity.Error || found[i].source) continue;
      if (!cure || !cure.isSafe || cure.changes.length == 0) repair.isSafe = false;
      else if (!repair.changes.includes(cure.changes[0])) repair.changes = repair.changes.concat(cure.changes);
    }
  }

  /** A step that cannot be read still shows its operation, if it has one. */
  private writeStep(step: Step | null, data: Value, made: Cargo): void {
    const written = data.get("operation");
    const name = step ? step.name : this.reading.resolver.withoutSecret(written ? written : Value.ofString(""));
    const out = this.out.beginObject().key("operation").text(name);
    if (step && step.route) out.key("tool").text(step.written);
    out.key("parameters");
    if (step && step.parameters) out.value(step.parameters);
    else out.beginObject().endObject();
    if (step && step.secrets.length > 0) {
      out.key("secretParameters").texts(step.secrets.map<Text>((member: Value): Text => member.key!));
    }
    const output = made.output;
    const gathers = output != null && step!.facts!.gathers;
    if (output) {
      out.key("accepts").texts(namesOf(step!.facts!.operation.accepts));
      output.write(out, made.extensions && !made.isEither ? plainly(made.extensions!) : null);
      if (this.isFannedOut) out.key("fan").word(gathers ? "in" : "out");
    }
    this.isFannedOut =
      output != null && (givesMany(output.chosen.arity) || made.packed != null || (this.isFannedOut && !gathers));
    const fields = this.fields;
    if (fields) fields.writeSpan(data);
    if (fields && step) fields.writeFields(step, this.cargo);
    out.endObject();
  }
}

function checkInput(step: Step, name: Text, diagnostics: Diagnostics): void {
  const facts = step.facts!;
  const extension = extensionOf(name);
  const answer = facts.takes(extension);
  const isRefused = answer == Answer.No;
  const severity = isRefused ? Severity.Error : Severity.Warn;
  if (answer == Answer.Yes || diagnostics.omit(severity)) return;
  const message = isRefused
    ? `${quote(step.name)} cannot take ${quote(name)}: it ${takesOnly(facts, [extension])}`
    : `Whether ${quote(step.name)} can take ${quote(name)} turns on what is in that file`;
  step
    .own(diagnostics.report(severity, ChainCode.INPUT_REJECTED, message))
    .reason(isRefused ? "extension" : "content")
    .withText("input", name)
    .withTexts("extensions", facts.takenExtensions);
}

/** Has the step make its offered kind of document, if the server leaves that one whole. */
function keepingWhole(step: Step, facts: Facts): Repair | null {
  const gives = facts.fact("gives");
  const name = gives ? variableOf(gives.at(0)) : null;
  const parameter = name ? facts.parameter(name) : null;
  const offer = parameter ? parameter.fact("offer") : null;
  if (!offer || offer.kind != Kind.String || facts.server.fact("parts")!.find(offer)) return null;
  return step.setting(Repair.unsafe(`Set ${quote(name!)} to ${excerpt(offer)}`), [name!], offer.share());
}
