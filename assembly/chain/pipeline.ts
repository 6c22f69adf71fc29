// A saved pipeline: which of the three kinds of file it is, and its steps.
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { readData } from "../document/data";
import { demandOneInput, openDocument, withDocumentFields } from "../document/document";
import { ANYTHING, LIST, OBJECT, RecordShape, record, reportMissing, Shape, TEXT, text, Unknown } from "../shape";
import { STEPS } from "./check";
import { Secrets } from "./secrets";

/** In the order of `FORM_NAMES` and `STEP_KEYS`. */
export enum Form {
  Classic,
  Automate,
  Policy,
  BareSteps,
}

export const FORM_NAMES = ["classic", "automate", "policy"];
export const STEP_KEYS = ["pipeline", "operations", "steps"];

export const PARAMETERS = Text.of("parameters");

const MISSPELT_ROOT = record(Unknown.WarnedIfMisspelt)
  .optional("pipeline", ANYTHING)
  .optional("operations", ANYTHING)
  .optional("steps", ANYTHING);

const STEP = record(Unknown.WarnedIfMisspelt)
  .nullable()
  .required("operation", text(1).reference())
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
    diagnostic.atKey(member).withText("field", key).suggest(PARAMETERS);
    diagnostic.repair(Repair.unsafe('Rename it to "parameters"').rename(member, PARAMETERS));
  }
}

export class Pipeline {
  constructor(
    public form: Form,
    public steps: Value,
  ) {}

  /** Reports a step that cannot be read. */
  checkStep(step: Value, diagnostics: Diagnostics): bool {
    if (!STEP.check(step, diagnostics)) return false;
    const files = step.given("fileParameters");
    if (files && files.count > 0 && this.form == Form.Classic) {
      const message = 'Only a policy can send "fileParameters", so they would be ignored here';
      diagnostics
        .warn(Code.UNKNOWN_FIELD, message)
        .atKey(files)
        .withText("field", files.key!)
        .repair(Repair.unsafe('Remove "fileParameters"').remove(files));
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

/** Null if the parameters hold nothing that has steps. Marks the secrets that a file's keys give away. */
export function readPipeline(params: Value, secrets: Secrets, diagnostics: Diagnostics): Pipeline | null {
  const bare = params.given("steps");
  if (bare) return new Pipeline(Form.BareSteps, bare);
  const source = openDocument(params, diagnostics);
  if (!source) return null;
  const root = readData(source, diagnostics);
  // After a repeated key or an ignored tag, the values are not all that the text holds.
  if (!root || diagnostics.total > 0) secrets.findInText(source, source);
  if (root) secrets.search(root, true);
  const pipeline = root && !secrets.isCut && OBJECT.check(root, diagnostics) ? findSteps(root, diagnostics) : null;
  secrets.hush(diagnostics.since(0));
  if (!pipeline) diagnostics.markFatalSince(0);
  return pipeline;
}

function findSteps(root: Value, diagnostics: Diagnostics): Pipeline | null {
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
  diagnostics.error(Code.BAD_VALUE, message).atKey(second).reason("conflict").firstSeen(first.key!).fatal();
}
