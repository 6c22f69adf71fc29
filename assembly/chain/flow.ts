// The six findings about what flows from one step to the next.

import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { listed, quote } from "../base/wording";
import { ChainCode } from "./codes";
import { Format, givesMany, NONE, namesOf, Operation, takesMany } from "./model";
import { Output } from "./output";

export enum Fit {
  Clean,
  FanOut,
  FanIn,
  Uncertain,
  Mismatch,
  SourceMismatch,
}

const CODES = [
  "",
  ChainCode.FAN_OUT,
  ChainCode.FAN_IN,
  ChainCode.OUTPUT_UNCERTAIN,
  ChainCode.FORMAT_MISMATCH,
  ChainCode.SOURCE_MISMATCH,
];

/** Walks a chain, remembering what the next step will be given. */
export class Flow {
  /** Null at the start, and after a step whose output is not known. */
  previous: Output | null = null;

  /** `source` enters the first step only. */
  constructor(public source: Format | null) {}

  /** Moves past a step. */
  advance(output: Output | null): void {
    this.source = null;
    this.previous = output;
  }

  /** The formats that may arrive. */
  get arriving(): Format[] {
    const previous = this.previous;
    if (!previous) return [this.source!];
    return previous.possible ? previous.possible! : [previous.format];
  }

  fitOf(operation: Operation): Fit {
    const previous = this.previous;
    if (!previous) return this.source && !operation.takes(this.source!) ? Fit.SourceMismatch : Fit.Clean;
    const fit = previous.possible ? fitOfSet(previous.possible!, operation) : fitOfFlag(previous, operation);
    if (fit != Fit.Clean || !givesMany(previous.chosen.arity)) return fit;
    return takesMany(operation.ownCase.arity) ? Fit.FanIn : Fit.FanOut;
  }

  /** Null if the fit is clean, or the finding is omitted. */
  report(diagnostics: Diagnostics, stepIndex: i32, operation: Operation, fit: Fit): Diagnostic | null {
    const severity = fit >= Fit.Mismatch ? Severity.Error : fit == Fit.Uncertain ? Severity.Warn : Severity.Info;
    if (fit == Fit.Clean || diagnostics.omit(severity)) return null;
    const message = explain(fit, operation, this.arriving);
    return this.describe(diagnostics.report(severity, CODES[fit], message), stepIndex, operation);
  }

  /** Gives a finding the members that tell both sides. */
  describe(diagnostic: Diagnostic, stepIndex: i32, operation: Operation): Diagnostic {
    const arriving = this.arriving;
    aboutStep(diagnostic, stepIndex, operation.name)
      .withTexts("accepts", namesOf(operation.accepts))
      .withText("produced", arriving[0].name);
    return arriving.length > 1 ? diagnostic.withTexts("possible", namesOf(arriving)) : diagnostic;
  }
}

function fitOfFlag(previous: Output, operation: Operation): Fit {
  if (previous.format == NONE) return Fit.Mismatch;
  if (!previous.isCertain) return Fit.Uncertain;
  return operation.takes(previous.format) ? Fit.Clean : Fit.Mismatch;
}

function fitOfSet(possible: Format[], operation: Operation): Fit {
  let taken = 0;
  for (let i = 0; i < possible.length; i++) taken += i32(possible[i] != NONE && operation.takes(possible[i]));
  return taken == possible.length ? Fit.Clean : taken == 0 ? Fit.Mismatch : Fit.Uncertain;
}

export function explain(fit: Fit, operation: Operation, arriving: Format[]): string {
  const name = quote(operation.name);
  if (fit == Fit.FanOut) return `${name} runs once for each file of the step before it`;
  if (fit == Fit.FanIn) return `${name} takes all files of the step before it together`;
  const accepts = namesOf(operation.accepts);
  const takesNothing = accepts.length == 0 || (accepts.length == 1 && accepts[0] == NONE.name);
  const takes = `${name} takes ${takesNothing ? "no file" : listed(accepts)}`;
  const given = arriving.length == 1 && arriving[0] == NONE ? "no file" : listed(namesOf(arriving));
  if (fit == Fit.SourceMismatch) return `${takes}, but the pipeline starts with ${given}`;
  if (fit == Fit.Mismatch) return `${takes}, but the step before it produces ${given}`;
  return `${takes}, and the step before it may produce ${given}. Give that step the parameter that selects its output`;
}

export function aboutStep(diagnostic: Diagnostic, stepIndex: i32, operation: Text): Diagnostic {
  return diagnostic.withInteger("stepIndex", stepIndex).withText("operation", operation);
}

/** `cause` completes a sentence that starts with the operation's name. Null if the finding is omitted. */
export function reportUndeclared(
  diagnostics: Diagnostics,
  stepIndex: i32,
  name: Text,
  cause: string,
): Diagnostic | null {
  if (diagnostics.omit(Severity.Warn)) return null;
  const message = `${quote(name)} ${cause}, so what enters and leaves this step is not checked`;
  return aboutStep(diagnostics.warn(ChainCode.UNDECLARED_OPERATION, message), stepIndex, name);
}

export const NO_DECLARATION = "has no declaration in the catalog";
