// Words what is wrong with a handover.
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { listed, quote } from "../base/wording";
import { ChainCode } from "./codes";
import { Facts, withoutDoubt } from "./facts";
import { explain, Fit } from "./flow";
import { Handover, HITCH_REASONS, Hitch } from "./handover";
import { includes } from "./model";

const EXTENSIONS_SHOWN_MAX = 100; // Every step of a result repeats its list.

/** Null if there is nothing to say, or the finding is omitted. */
export function reportHandover(diagnostics: Diagnostics, stepIndex: i32, handover: Handover): Diagnostic | null {
  const cargo = handover.cargo;
  const operation = handover.facts.operation;
  const flow = cargo.flowInto(operation);
  const hitch = handover.hitch;
  if (hitch == Hitch.None) return flow.report(diagnostics, stepIndex, operation, handover.fit);
  const severity = handover.fails ? Severity.Error : Severity.Warn;
  if (diagnostics.omit(severity)) return null;
  const code = cargo.output ? ChainCode.FORMAT_MISMATCH : ChainCode.SOURCE_MISMATCH;
  const declared = explain(cargo.output ? Fit.Mismatch : Fit.SourceMismatch, operation, flow.arriving);
  const diagnostic = diagnostics.report(severity, code, word(handover, declared));
  flow.describe(diagnostic, stepIndex, operation).reason(HITCH_REASONS[hitch]);
  const extensions = cargo.extensions;
  return extensions ? diagnostic.withTexts("extensions", plainly(extensions)) : diagnostic;
}

/** `declared` says what the declarations have against it. */
function word(handover: Handover, declared: string): string {
  const hitch = handover.hitch;
  const cargo = handover.cargo;
  const name = quote(handover.facts.operation.name);
  if (hitch == Hitch.Format) return cargo.isTorn ? `${declared}, which the server unpacks` : declared;
  if (hitch == Hitch.Declaration) return `${declared}. The observed server ran this, but a later one may refuse it`;
  if (hitch == Hitch.Unpacking) return `Whether ${name} runs turns on whether the zip before it is unpacked`;
  if (hitch == Hitch.Locked || hitch == Hitch.Restricted) {
    const maker = cargo.lock!.stepIndex;
    if (hitch == Hitch.Restricted) return `${name} fails on a file that step ${maker + 1} has restricted`;
    return `${name} cannot open ${maker < 0 ? "a file that has a password" : `the file that step ${maker + 1} has locked`}`;
  }
  const origin = cargo.output ? "the step before it hands over" : "the pipeline starts with";
  const left = handover.left;
  if (hitch == Hitch.Skipped) return `${name} leaves out the ${filesWith(left, "and")} that ${origin}`;
  if (hitch == Hitch.Extension) return `${name} ${takesOnly(handover.facts, left)}, but ${origin} ${filesWith(left)}`;
  const risk = left.length > 0 ? `: it does not take ${filesWith(left)}` : "";
  return `Whether ${name} runs turns on what is in the files that ${origin}${risk}`;
}

/** Completes a sentence about an operation that does not take the extensions `left`. */
export function takesOnly(facts: Facts, left: Text[]): string {
  const taken = facts.takenExtensions;
  if (taken.length > 0) return `takes only ${filesWith(taken)}`;
  return facts.operation.acceptsAny ? `takes no ${filesWith(left)}` : "takes no file";
}

function filesWith(extensions: Text[], conjunction: string = "or"): string {
  const named = extensions.map<Text>((each: Text): Text => (each.length > 0 ? each : Text.of("extensionless")));
  return `${listed(named, conjunction)} files`;
}

/** Each once, and without its mark of doubt. */
export function plainly(extensions: Text[]): Text[] {
  const plain: Text[] = [];
  for (let i = 0; i < extensions.length && plain.length < EXTENSIONS_SHOWN_MAX; i++) {
    const extension = withoutDoubt(extensions[i]);
    if (!includes(plain, extension)) plain.push(extension);
  }
  return plain;
}
