// A bundle's seven files, read and indexed.

import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { closestKey } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { Kept } from "../call/call";
import { FILE, openDocument } from "../document/document";
import { ANYTHING, either, mapOf, Shape, text } from "../shape";
import { readYamlDocument } from "../yaml";
import { BehaviorCode } from "./codes";
import { Findings } from "./findings";
import { collection } from "./format/common";
import { ASSERTIONS_FILE } from "./format/formulas";
import { AUTHORIZATION, EVENT, METHOD } from "./format/interface";
import { MANIFEST } from "./format/manifest";
import { BEHAVIOR, FAILURE, INVARIANT } from "./format/rules";
import { VECTOR } from "./format/vector";
import { Names } from "./names";
import { grantSteps, sizeOf } from "./steps";

export const FILES: Shape = mapOf(FILE);

/** A shipped profile is files beside the core, so a host must put those in the place of its name. */
export const FILES_OF_PROFILE: Shape = either(
  FILES,
  text().rule((name: Value, diagnostics: Diagnostics): void => {
    const cure = 'Node, Python and Java know "token"; a browser imports samewise/profiles/token.json';
    diagnostics
      .error(Code.WRONG_TYPE, `Give the profile's files, not ${quote(name)}. ${cure}`)
      .at(name)
      .withString("expected", "object");
  }),
);

/** One of the six files that hold a collection. */
class Part {
  usualFile: Text;
  shape: Shape;

  /** `name` is its key in `includes`, and `key` that of the collection in the file. */
  constructor(
    public name: string,
    public key: string,
    entry: Shape,
  ) {
    this.usualFile = Text.of(`${name}.yaml`);
    this.shape = collection(key, entry);
  }
}

const METHODS = new Part("methods", "methods", METHOD);
const AUTHORIZATIONS = new Part("authorization", "authorization_rules", AUTHORIZATION);
const EVENTS = new Part("events", "events", EVENT);
const RULES = new Part("behavior", "behaviors", BEHAVIOR);
const INVARIANTS = new Part("invariants", "invariants", INVARIANT);
const FAILURES = new Part("failures", "failures", FAILURE);
const PARTS = [METHODS, AUTHORIZATIONS, EVENTS, RULES, INVARIANTS, FAILURES];
const MANIFEST_FILE = Text.of("profile.yaml");

/** A method, with all that governs it. */
export class Signature {
  args: Names = new Names("argument");
  rules: Value[] = [];
  authorizations: Value[] = [];
  /** Those that name it in their scope. */
  invariants: Value[] = [];

  /** Those that it lists, and those that list it. */
  failures: Value[] = [];

  /** `method` is null if the profile lacks it. */
  constructor(
    public id: Text,
    public method: Value | null,
  ) {}

  get name(): Value {
    return this.method!.field("name");
  }

  /** The type of its result. */
  get returns(): Value {
    return this.method!.field("returns").field("type");
  }

  get isRequired(): bool {
    return this.method!.field("requirement").is("required");
  }

  get isForbidden(): bool {
    return this.method!.field("requirement").is("forbidden");
  }

  get isReadonly(): bool {
    return this.method != null && this.method!.field("mutability").is("readonly");
  }

  demandArgument(name: Value, findings: Findings): void {
    if (!this.args.find(name)) this.args.reportUnknown(name, findings, this.id);
  }
}

export class Profile extends Kept {
  /** Null if profile.yaml is missing or wrong. */
  manifest: Value | null = null;
  /** Whether all seven files are there and fit their schemas. */
  isWhole: bool = true;
  /** Of the seven files, in bytes. */
  size: i32 = 0;
  /** Tells this profile's files from another's. */
  fingerprint: i32 = 0;
  /** What it was kept with, for each call that names no vector or ignores no rules. */
  keptVector: Value | null = null;
  keptIgnore: Value | null = null;
  methods: Names = new Names("method");
  /** The methods again, by the names that reads and recorded calls use. */
  methodNames: Names = new Names("method");
  authorizations: Names = new Names("authorization rule", "authorization-rule");
  events: Names = new Names("event");
  rules: Names = new Names("rule");
  invariants: Names = new Names("invariant");
  failures: Names = new Names("failure");
  /** One for each method, in their order. */
  signatures: Signature[] = [];
  /** Those whose scope is `*`. */
  commonInvariants: Value[] = [];

  constructor(public files: Value) {
    super();
  }

  /** Checks a file by itself, with the schema that its top-level keys call for. Rules are the default. */
  readLone(file: Value, findings: Findings): Value | null {
    this.isWhole = false;
    const total = findings.total;
    const root = readFile(file, ANYTHING, findings);
    if (!root || !shapeOfLone(root).check(root, findings)) {
      findings.markFatalSince(total);
      return null;
    }
    const rules = root.get(RULES.key);
    if (rules) this.rules.addAll(rules, "id", findings);
    for (let i = 0; i < PARTS.length; i++) {
      const entries = root.get(PARTS[i].key);
      if (entries && entries != rules) new Names("entry").addAll(entries, "id", findings);
    }
    return root;
  }

  readAll(findings: Findings): void {
    this.manifest = this.readNamed(MANIFEST_FILE, MANIFEST, findings);
    this.readPart(METHODS, this.methods, findings);
    this.readPart(AUTHORIZATIONS, this.authorizations, findings);
    this.readPart(EVENTS, this.events, findings);
    this.readPart(RULES, this.rules, findings);
    this.readPart(INVARIANTS, this.invariants, findings);
    this.readPart(FAILURES, this.failures, findings);
    const methods = this.methods.entries;
    this.methodNames.addAll(methods, "name", findings);
    for (let i = 0; i < methods.count; i++) {
      const signature = new Signature(methods.at(i).field("id"), methods.at(i));
      signature.args.addAll(methods.at(i).field("args"), "name", findings);
      this.signatures.push(signature);
    }
  }

  get hasReads(): bool {
    return this.signatures.some((signature: Signature): bool => signature.isReadonly);
  }

  signatureOf(method: Value | null): Signature | null {
    return method ? this.signatures[method.position] : null;
  }

  private readPart(part: Part, names: Names, findings: Findings): void {
    const manifest = this.manifest;
    const named = manifest ? manifest.field("includes").field(part.name) : null;
    if (named && !named.equals(part.usualFile)) {
      const message = `Estamora's validator reads only ${quote(part.usualFile)}, whatever is named here. Use that name`;
      findings
        .warnAt(named, BehaviorCode.BUNDLE_LAYOUT, message)
        .reason("renamed-file")
        .withText("usual", part.usualFile);
    }
    const root = this.readNamed(named ? named : part.usualFile, part.shape, findings);
    if (root) names.addAll(root.field(part.key), "id", findings);
  }

  private readNamed(path: Text, shape: Shape, findings: Findings): Value | null {
    const file = this.files.find(path);
    const root = file ? readFile(file, shape, findings) : null;
    if (file) this.size += sizeOf(file);
    else {
      const near = closestKey(path, this.files);
      const cure = near ? `Rename ${quote(near)} to that` : "Add it: a profile needs all of its seven files";
      const diagnostic = findings.misplaced(
        Severity.Error,
        "missing-file",
        path,
        `The bundle has no ${quote(path)}. ${cure}`,
      );
      diagnostic.withText("name", path).fatal();
      if (near) diagnostic.withText("found", near);
    }
    if (!root) this.isWhole = false;
    return root;
  }
}

function shapeOfLone(root: Value): Shape {
  for (let i = 0; i < PARTS.length; i++) if (root.get(PARTS[i].key)) return PARTS[i].shape;
  if (root.get("estamora_spec_version") || root.get("includes")) return MANIFEST;
  if (root.get("fixtures") || root.get("expected")) return VECTOR;
  return root.get("assertions") ? ASSERTIONS_FILE : RULES.shape;
}

/** The usual names of a bundle's seven files, with the manifest first. */
export function bundleFileNames(): Text[] {
  return [MANIFEST_FILE].concat(PARTS.map<Text>((part: Part): Text => part.usualFile));
}

/** The content of a member of `files`; null unless it is one YAML document that fits `shape`. */
export function readFile(file: Value, shape: Shape, findings: Findings): Value | null {
  const errorCount = findings.errorCount;
  const total = findings.total;
  const source = openDocument(file, findings, file.key);
  const root = source ? readYamlDocument(source, findings) : null;
  grantSteps(sizeOf(file));
  if (root && shape.check(root, findings) && findings.errorCount == errorCount) return root;
  findings.markFatalSince(total);
  return null;
}
