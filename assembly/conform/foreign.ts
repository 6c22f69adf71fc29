// Stirling PDF's chain cases and IntentSpec's two corpora, as suites for the methods that replace their subjects.
import { Diagnostics } from "../base/diagnostics";
import { Kind, Value } from "../base/value";
import { listOf, OBJECT, RecordShape, record, Shape, TEXT, TEXTS, text, Unknown } from "../shape";
import { ABSENT, EXACT, NUMBER } from "./expectation";
import { objectOf } from "./mismatch";

export const OWN_FORMAT = "pdftract";
export const NORMALIZATION_FORMAT = "intentspec-normalization";
export const ANCHORS_FORMAT = "intentspec-anchors";

export class ForeignFormat {
  constructor(
    public name: string,
    /** What its cases call. */
    public method: string,
    public shape: Shape,
    /** Gives `entry` the options and the expectation of the case `given`. */
    public translateCase: (given: Value, root: Value, entry: Value) => void,
  ) {}
}

function open(): RecordShape {
  return record(Unknown.Ignored).nullable();
}

function corpusOf(entry: RecordShape): RecordShape {
  return open().required("cases", listOf(entry.required("name", text(1))).atLeast(1));
}

const STEP = open().optional("spec", TEXT).optional("parameters", OBJECT);
const FINDING = open().required("stepIndex", NUMBER).required("severity", TEXT).required("code", TEXT);
const STIRLING = new ForeignFormat(
  "stirling",
  "chain.check",
  corpusOf(open().required("steps", listOf(STEP)).required("expected", listOf(FINDING))).required("specs", OBJECT),
  translateChain,
);
const NORMALIZATION = new ForeignFormat(
  NORMALIZATION_FORMAT,
  "intent.normalize",
  corpusOf(open().required("markdown", TEXT).required("normalized", OBJECT)).required("comparedFields", TEXTS),
  translateNormalization,
);
const ANCHORS = new ForeignFormat(
  ANCHORS_FORMAT,
  "intent.lint",
  corpusOf(open().required("spec", OBJECT).required("expectedErrors", TEXTS)),
  translateAnchors,
);

/** Null for pdftract's own. */
export function foreignFormatOf(root: Value): ForeignFormat | null {
  if (root.get("schema_version")) return null;
  if (root.get("specs")) return STIRLING;
  if (root.get("comparedFields")) return NORMALIZATION;
  const cases = root.get("cases");
  return cases && cases.count > 0 && cases.at(0).get("expectedErrors") ? ANCHORS : null;
}

/** The same cases in pdftract's format; null after an error. */
export function translate(root: Value, format: ForeignFormat, diagnostics: Diagnostics): Value | null {
  if (!format.shape.check(root, diagnostics)) return null;
  const given = root.field("cases");
  const cases = Value.create(Kind.List);
  for (let i = 0; i < given.count; i++) {
    const entry = objectOf("method", Value.ofString(format.method));
    copy(entry, "id", given.at(i), "name");
    format.translateCase(given.at(i), root, entry);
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

function translateAnchors(given: Value, _root: Value, entry: Value): void {
  entry.set("options", objectOf("intent", given.field("spec").share()));
  entry.set("expected", objectOf("diagnostics", given.field("expectedErrors").share()));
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
