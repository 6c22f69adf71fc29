// Stirling PDF's chain cases and IntentSpec's two corpora, as suites for the methods that replace their subjects.
import { Diagnostics } from "../base/diagnostics";
import { Kind, Value } from "../base/value";
import { listOf, OBJECT, RecordShape, record, Shape, TEXT, TEXTS, text, Unknown } from "../shape";
import { ABSENT, EXACT, NUMBER } from "./expectation";
import { objectOf } from "./mismatch";

export enum Format {
  Pdftract,
  Stirling,
  Normalization,
  Anchors,
}

export const FORMAT_NAMES = ["pdftract", "stirling", "intentspec-normalization", "intentspec-anchors"];
const METHOD_NAMES = ["", "chain.check", "intent.normalize", "intent.lint"];

function open(): RecordShape {
  return record(Unknown.Ignored).nullable();
}

function corpusOf(entry: RecordShape): RecordShape {
  return open().required("cases", listOf(entry.required("name", text(1))).atLeast(1));
}

const STEP = open().optional("spec", TEXT).optional("parameters", OBJECT);
const FINDING = open().required("stepIndex", NUMBER).required("severity", TEXT).required("code", TEXT);
const SHAPES: Shape[] = [
  OBJECT,
  corpusOf(open().required("steps", listOf(STEP)).required("expected", listOf(FINDING))).required("specs", OBJECT),
  corpusOf(open().required("markdown", TEXT).required("normalized", OBJECT)).required("comparedFields", TEXTS),
  corpusOf(open().required("spec", OBJECT).required("expectedErrors", TEXTS)),
];

export function formatOf(root: Value): Format {
  if (root.get("schema_version")) return Format.Pdftract;
  if (root.get("specs")) return Format.Stirling;
  if (root.get("comparedFields")) return Format.Normalization;
  const cases = root.get("cases");
  return cases && cases.count > 0 && cases.at(0).get("expectedErrors") ? Format.Anchors : Format.Pdftract;
}

/** The same cases in pdftract's format; null after an error. */
export function translate(root: Value, format: Format, diagnostics: Diagnostics): Value | null {
  if (!SHAPES[format].check(root, diagnostics)) return null;
  const given = root.field("cases");
  const cases = Value.create(Kind.List);
  for (let i = 0; i < given.count; i++) {
    const entry = objectOf("method", Value.ofString(METHOD_NAMES[format]));
    copy(entry, "id", given.at(i), "name");
    if (format == Format.Stirling) translateChain(given.at(i), root, entry);
    else if (format == Format.Normalization) translateNormalization(given.at(i), root, entry);
    else {
      entry.set("options", objectOf("intent", given.at(i).field("spec").share()));
      entry.set("expected", objectOf("diagnostics", given.at(i).field("expectedErrors").share()));
    }
    cases.push(entry);
  }
  const suite = objectOf("cases", cases);
  suite.set("version", Value.ofInteger(1));
  suite.set("schema_version", Value.ofInteger(1));
  copy(suite, "version", root, "version");
  copy(suite, "schema_version", root, "specVersion");
  return suite;
}

function copy(target: Value, name: string, origin: Value, originName: string = name): void {
  const member = origin.given(originName);
  if (member) target.set(name, member.share());
}

function translateChain(given: Value, root: Value, entry: Value): void {
  const steps = Value.create(Kind.List);
  const givenSteps = given.field("steps");
  for (let i = 0; i < givenSteps.count; i++) {
    // A null `spec` stands for an operation that nothing declares.
    const step = objectOf("operation", Value.ofString("(undeclared)"));
    copy(step, "operation", givenSteps.at(i), "spec");
    copy(step, "parameters", givenSteps.at(i));
    steps.push(step);
  }
  const options = objectOf("steps", steps);
  copy(options, "sourceFormat", given);
  copy(options, "catalog", root, "specs");
  entry.set("options", options);

  const findings = Value.create(Kind.List);
  const givenFindings = given.field("expected");
  for (let i = 0; i < givenFindings.count; i++) {
    const finding = Value.create(Kind.Object);
    copy(finding, "stepIndex", givenFindings.at(i));
    copy(finding, "severity", givenFindings.at(i));
    copy(finding, "code", givenFindings.at(i));
    findings.push(finding);
  }
  entry.set("expected", objectOf("diagnostics", findings));
}

/** Every compared field is demanded: exactly as given, or absent. */
function translateNormalization(given: Value, root: Value, entry: Value): void {
  const fields = root.field("comparedFields");
  const intent = Value.create(Kind.Object);
  for (let i = 0; i < fields.count; i++) {
    const field = given.field("normalized").find(fields.at(i));
    intent.put(fields.at(i), field ? objectOf(EXACT, field.share()) : objectOf(ABSENT, Value.ofBoolean(true)));
  }
  entry.set("options", objectOf("text", given.field("markdown").share()));
  entry.set("expected", objectOf("intent", intent));
}
