// A saved pipeline: which of the three kinds of file it is, and its steps.
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { openData } from "../document/data";
import { demandOneInput, withDocumentFields } from "../document/document";
import { ANYTHING, LIST, OBJECT, RecordShape, record, reportMissing, Shape, TEXT, text, Unknown } from "../shape";
import { STEPS } from "./check";

/** In the order of `FORM_NAMES` and `STEP_KEYS`. */
export enum Form {
  Classic,
  Automate,
  Policy,
  BareSteps,
}

export const FORM_NAMES = ["classic", "automate", "policy"];
export const STEP_KEYS = ["pipeline", "operations", "steps"];

const MISSPELT_ROOT = record(Unknown.WarnedIfMisspelt)
  .optional("pipeline", ANYTHING)
  .optional("operations", ANYTHING)
  .optional("steps", ANYTHING);

const STEP = record(Unknown.WarnedIfMisspelt)
  .nullable()
  .required("operation", text(1))
  .optional("parameters", OBJECT)
  .optional("fileParameters", OBJECT)
  .rule(noticeStrayParameters);

/** `params` or `options` is too far from `parameters` for a near miss, and as surely ignored. */
function noticeStrayParameters(step: Value, diagnostics: Diagnostics): void {
  if (step.get("parameters")) return;
  for (let i = 0; i < step.count; i++) {
    const member = step.at(i);
    const key = member.key!;
    if (!(key.is("params") || key.is("options") || key.is("args")) || diagnostics.omit(Severity.Warn)) continue;
    const diagnostic = diagnostics.warn(Code.UNKNOWN_FIELD, `There is no field ${quote(key)} here`);
    diagnostic.atKey(member).withText("field", key).suggest(Text.of("parameters"));
  }
}

export class Pipeline {
  constructor(
    public form: Form,
    public steps: Value,
  ) {}

  /** Reports a step that cannot be read. */
  checkStep(position: i32, diagnostics: Diagnostics): bool {
    const sequence = diagnostics.total;
    const isReadable = this.inspect(this.steps.at(position), diagnostics);
    if (diagnostics.total == sequence) return isReadable;
    const found = diagnostics.since(sequence);
    for (let i = 0; i < found.length; i++) found[i].withInteger("stepIndex", position);
    return isReadable;
  }

  private inspect(step: Value, diagnostics: Diagnostics): bool {
    if (!STEP.check(step, diagnostics)) return false;
    const files = step.given("fileParameters");
    if (files && files.count > 0 && this.form == Form.Classic) {
      const message = 'Only a policy can send "fileParameters", so they would be ignored here';
      diagnostics.warn(Code.UNKNOWN_FIELD, message).atKey(files).withText("field", files.key!);
    }
    return true;
  }
}

/** Adds the parameters that give a pipeline: a document, or `steps`. */
export function withPipeline(params: RecordShape): Shape {
  return withDocumentFields(params)
    .optional("steps", STEPS)
    .optional("sourceFormat", TEXT)
    .rule((value: Value, diagnostics: Diagnostics): void => demandOneInput(value, "steps", diagnostics));
}

/** Null if the parameters hold nothing that has steps. */
export function readPipeline(params: Value, diagnostics: Diagnostics): Pipeline | null {
  const bare = params.given("steps");
  if (bare) return new Pipeline(Form.BareSteps, bare);
  const root = openData(params, diagnostics);
  if (!root || !OBJECT.check(root, diagnostics)) return null;
  let pipeline: Pipeline | null = null;
  let mistyped: Value | null = null;
  for (let form = 0; form < STEP_KEYS.length; form++) {
    const steps = root.get(STEP_KEYS[form]);
    if (!steps) continue;
    if (steps.kind != Kind.List) mistyped = mistyped ? mistyped : steps;
    else if (!pipeline) pipeline = new Pipeline(form, steps);
    else reportSecondList(diagnostics, pipeline.steps, steps);
  }
  if (pipeline) return pipeline;
  if (mistyped) LIST.check(mistyped, diagnostics);
  else {
    MISSPELT_ROOT.check(root, diagnostics);
    const missing = reportMissing(diagnostics, root, Text.of(STEP_KEYS[Form.Classic]));
    if (missing.isKept) missing.message = 'There are no steps. List them under "pipeline", "operations" or "steps"';
  }
  return null;
}

function reportSecondList(diagnostics: Diagnostics, first: Value, second: Value): void {
  const message = `There are steps under both ${quote(first.key!)} and ${quote(second.key!)}. Keep one list`;
  diagnostics.error(Code.BAD_VALUE, message).atKey(second).reason("conflict").firstSeen(first.key!);
}
